//! Finds where each room's entry starts and ends in a page.

use super::lines::{self, Head, Line};
use crate::base::english;
use crate::base::tabular::Page;
use crate::import::draft::MAX_TEXT;
use crate::import::key::cells;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Words in a heading over a numbered list, or on a section, that is not of rooms.
const NOT_ROOMS: &str = "rumour rumours rumor rumors wandering random hook hooks table contents \
    introduction background overview summary appendix credits notes factions d4 d6 d8 d10 d12 d20 \
    1d4 1d6 1d8 1d10 1d12 1d20 2d6";
/// Labels within a room's entry, which start no room of their own.
const FIELDS: &str = "monster monsters creature creatures treasure loot exit exits trap traps note";

/// A page that is a key.
pub(in crate::import) struct Outline {
    pub title: Option<String>,
    pub(super) rooms: Vec<Entry>,
    /// What belongs to no room.
    pub(super) others: Vec<Line>,
    pub notes: Vec<String>,
}

pub(super) struct Entry {
    pub label: String,
    pub name: String,
    pub level: u32,
    /// Its first line, without the label and the name, and those that follow.
    pub lines: Vec<Line>,
}

/// Each room's first line, by its place among the lines.
type Heads = BTreeMap<usize, Head>;

fn has_word(text: &str, words: &str) -> bool {
    let lower = text.to_lowercase();
    lower
        .split(|letter: char| !letter.is_alphanumeric())
        .any(|word| words.split(' ').any(|one| one == word))
}

/// "Level 2" or "Dungeon level 2: the crypts", on a line of its own.
fn level(line: &Line) -> Option<u32> {
    let lower = line.text.to_lowercase();
    let at = lower.find("level ").filter(|&at| {
        line.heading.is_some()
            || (at == 0 || lower[..at] == *"dungeon ") && line.starts_block && lower.len() < 60
    })?;
    cells::level(&lower[at..].replace([')', '—'], " ")).ok()
}

impl Outline {
    /// None if the page has nothing that starts rooms.
    pub fn of(page: &Page, source: &str) -> Option<Self> {
        let (lines, mut notes) = (lines::of(page, source), Vec::new());
        let (headed, listed) = (numbered_headings(&lines), numbered_paragraphs(&lines, &mut notes));
        // A few numbered headings over many numbered paragraphs are chapters.
        let lettered = lettered_series(&lines);
        let mut heads = match headed.len() {
            _ if lettered.len() > headed.len().max(2) && lettered.len() >= listed.len() => {
                notes.clear();
                lettered
            }
            // One line that starts with "4" is no key.
            0 if listed.len() == 1 && listed.values().all(|head| ordinal(&head.label) > 1) => {
                Heads::new()
            }
            0 => listed,
            1..4 if listed.len() > 3 * headed.len() && !has_lists_within(&listed) => listed,
            _ => {
                notes.clear();
                headed
            }
        };
        if heads.is_empty() {
            heads = unnumbered(&lines, key_section(&lines))
                .or_else(|| unnumbered(&lines, 0..lines.len()))?;
            notes.push("the rooms have no numbers, so they were numbered in order".into());
        }
        let tables = Vec::from_iter(page.sheets.iter().map(|sheet| sheet.rows[0].line.to_string()));
        if !tables.is_empty() {
            let tables = english::list(&tables);
            notes.push(format!("a table that is no key is left out, as at line {tables}"));
        }
        if lines.iter().any(|line| line.is_code) {
            notes
                .push("a fenced block keeps only its words, and nothing was picked from it".into());
        }
        let mut outline = Self { title: None, rooms: Vec::new(), others: Vec::new(), notes };
        outline.fill(lines, heads);
        outline.title = outline
            .title
            .take()
            .filter(|title| !title.contains("{{"))
            .or_else(|| front_title(source));
        Some(outline)
    }

    fn fill(&mut self, lines: Vec<Line>, mut heads: Heads) {
        // The depth of the open room's heading. A room that has none ends at any heading.
        let (mut open, mut on_level) = (None::<usize>, 1);
        let (mut section, mut length) = (None::<String>, 0);
        for (index, mut line) in lines.into_iter().enumerate() {
            let head = heads.remove(&index).or_else(|| line.section_head(section.as_ref()?));
            if let Some(Head { label, name, rest }) = head {
                (section, length) = (None, rest.len() + 2);
                open = Some(line.heading.unwrap_or(usize::MAX));
                (line.text, line.heading, line.starts_block) = (rest, None, true);
                self.rooms.push(Entry { label, name, level: on_level, lines: vec![line] });
                continue;
            }
            let is_outer = line.heading.zip(open).is_some_and(|(depth, open)| depth <= open);
            let is_aside = line.text.to_lowercase().starts_with("wandering monster")
                && open == Some(usize::MAX);
            let level =
                level(&line).filter(|_| is_outer || open.is_none_or(|open| open == usize::MAX));
            let letter = line.section().filter(|_| open.is_none_or(|open| open == usize::MAX));
            section = letter.map(String::from).or(section);
            if is_outer || is_aside || level.is_some() || letter.is_some() {
                open = None;
            }
            on_level = level.unwrap_or(on_level);
            // With no heading to end it, a room would take in all the rest of a book.
            length += line.text.len() + 2;
            if let Some(room) = self.rooms.last().filter(|_| open.is_some() && length > MAX_TEXT) {
                let (label, number) = (&room.label, line.number);
                self.notes.push(format!(
                    "room {label} is too long, so it was ended before line {number}"
                ));
                open = None;
            }
            match self.rooms.last_mut().filter(|_| open.is_some()) {
                Some(room) => room.lines.push(line),
                None if index == 0
                    && level.is_none_or(|_| line.text.len() > 9)
                    && (line.heading.is_some()
                        || line.text.len() < 60 && !line.text.contains(['.', ':'])) =>
                {
                    self.title = Some(line.text);
                }
                None => self.others.extend(level.is_none().then_some(line)),
            }
        }
    }
}

fn front_title(source: &str) -> Option<String> {
    let front = source.strip_prefix("---\n")?.lines().take_while(|line| *line != "---");
    front
        .filter_map(|line| line.strip_prefix("title:"))
        .map(|title| title.trim().trim_matches(['"', '\'']).into())
        .next()
}

fn has_lists_within(heads: &Heads) -> bool {
    BTreeSet::from_iter(heads.values().map(|head| &head.label)).len() < heads.len()
}

fn numbered_headings(lines: &[Line]) -> Heads {
    let headings = lines.iter().enumerate().filter(|(_, line)| line.heading.is_some());
    let mut heads =
        Heads::from_iter(headings.filter_map(|(index, line)| Some((index, line.head()?))));
    // "A. Orc lair" over rooms 1 to 9 is a section, and "### 3 Goblins" within a room is no room.
    let has_digit = |head: &Head| head.label.contains(|letter: char| letter.is_ascii_digit());
    if heads.values().filter(|head| has_digit(head)).count() > 1 {
        heads.retain(|_, head| has_digit(head));
    }
    let mut depths = BTreeMap::<_, usize>::new();
    heads.keys().for_each(|&index| *depths.entry(lines[index].heading).or_default() += 1);
    let usual =
        depths.into_iter().rev().max_by_key(|&(_, count)| count).and_then(|(depth, _)| depth);
    heads.retain(|&index, head| {
        lines[index].heading == usual
            || head.label.parse::<u32>().is_err() && lines[index].heading > usual
    });
    heads
}

/// Lines that start like "C3. Bat cave", which no list or chapter does.
fn lettered_series(lines: &[Line]) -> Heads {
    let is_lettered =
        |head: &Head| head.label.starts_with(char::is_alphabetic) && ordinal(&head.label) > 0;
    let heads = lines.iter().enumerate().filter(|(_, line)| line.starts_block);
    let heads = heads.filter_map(|(index, line)| Some((index, line.head().filter(is_lettered)?)));
    // A list of contents may name them first, so the last of each is the room.
    let last = BTreeMap::from_iter(heads.map(|(index, head)| (head.label.clone(), (index, head))));
    last.into_values().collect()
}

/// The number that a label ends with, such as 4 for `1-4` or `B4a`.
fn ordinal(label: &str) -> u32 {
    let digits = label
        .trim_end_matches(char::is_alphabetic)
        .rsplit(|letter: char| !letter.is_ascii_digit())
        .next();
    digits.and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

/// Rooms count upwards. Of the lists that start again on one level, the one with most text is the key.
fn numbered_paragraphs(lines: &[Line], notes: &mut Vec<String>) -> Heads {
    let (mut runs, mut on_level, mut is_aside) = (Vec::<(u32, Heads)>::new(), 1, false);
    // The number that a list within a room would go on with.
    let mut inner = None;
    for (index, line) in lines.iter().enumerate() {
        let head = line.head().filter(|_| line.heading.is_none());
        let Some(mut head) = head else {
            on_level = level(line).unwrap_or(on_level);
            if line.heading.is_some()
                || line.starts_block && line.text.len() < 50 && !line.text.ends_with('.')
            {
                is_aside =
                    has_word(&line.text, NOT_ROOMS) && !has_word(&line.text, "key rooms areas");
            }
            continue;
        };
        let number = ordinal(&head.label);
        if line.is_indented && inner.is_some_and(|next| number == next || number == 1) {
            inner = Some(number + 1);
            continue;
        }
        inner = (!line.is_indented).then_some(1);
        // How many numbers a run would skip to reach this label.
        let gap = |(level, run): &(u32, Heads)| {
            let (&place, last) = run.last_key_value().filter(|_| *level == on_level)?;
            let is_new_series = head.label.parse::<u32>().is_err()
                && run.values().rev().take(50).all(|known| known.label != head.label);
            let is_lazy = head.label == "1"
                && lines[place].text.starts_with("1.")
                && line.text.starts_with("1.")
                && !line.is_indented
                && lines[place..index].iter().all(|line| line.heading.is_none());
            number.checked_sub(ordinal(&last.label) + 1).or((is_new_series || is_lazy).then_some(0))
        };
        let recent = runs.len().saturating_sub(20);
        let best = (recent..runs.len())
            .rev()
            .filter_map(|run| Some((gap(&runs[run])?, run)))
            .min_by_key(|&(gap, _)| gap);
        let is_marked = head.name.len() > 2 || line.starts_block;
        match best {
            _ if is_aside && best.is_none_or(|(gap, _)| gap > 0)
                || line.is_indented && !runs.is_empty() && best.is_none_or(|(gap, _)| gap > 0) => {}
            Some((gap, run)) if gap == 0 || is_marked && gap < 20 => {
                let run = &mut runs[run].1;
                // Markdown numbers a list itself, so people type "1." for every item.
                if head.label == "1" {
                    head.label = (run.len() + 1).to_string();
                }
                run.insert(index, head);
            }
            _ if number <= 1 || is_marked && runs.iter().all(|(level, _)| *level != on_level) => {
                runs.push((on_level, Heads::from([(index, head)])))
            }
            _ => {}
        }
    }
    let size = |run: &Heads| {
        run.keys().next().zip(run.keys().last()).map_or(0, |(&first, &last)| {
            lines[first..=last].iter().map(|line| line.text.len()).sum()
        })
    };
    runs.sort_by_cached_key(|(_, run)| std::cmp::Reverse::<usize>(size(run)));
    let (mut heads, mut levels) = (Heads::new(), BTreeSet::new());
    for (level, run) in runs {
        if levels.insert(level) {
            heads.extend(run);
        } else if let Some(&first) = run.keys().next().filter(|_| run.len() > 1) {
            notes.push(format!("the numbers start again at line {}, so that list was kept as text and not as rooms", lines[first].number));
        }
    }
    heads
}

/// The lines under a heading such as "Map key", or else all of them.
fn key_section(lines: &[Line]) -> Range<usize> {
    let is_key = |line: &Line| {
        let last = line.text.rsplit(' ').next().unwrap_or_default();
        line.heading.is_some() && has_word(last, "key rooms areas locations")
    };
    let Some(start) = lines.iter().position(is_key) else { return 0..lines.len() };
    let ends =
        |&at: &usize| lines[at].heading.is_some() && lines[at].heading <= lines[start].heading;
    start + 1..(start + 1..lines.len()).find(ends).unwrap_or(lines.len())
}

/// The headings of the commonest depth, or else the paragraphs that start in bold type.
fn unnumbered(lines: &[Line], within: Range<usize>) -> Option<Heads> {
    let heads = within.filter(|&index| cells::level(&lines[index].text).is_err());
    let heads =
        Vec::from_iter(heads.filter_map(|index| Some((index, lines[index].unnumbered_head()?))));
    let mut times = BTreeMap::<String, usize>::new();
    heads.iter().for_each(|(_, head)| *times.entry(head.name.clone()).or_default() += 1);
    let mut styles = BTreeMap::<Option<usize>, Heads>::new();
    for (index, head) in heads {
        // What comes again and again is a label within the rooms.
        let is_field = times[&head.name] > 2
            || FIELDS.split(' ').any(|field| head.name.eq_ignore_ascii_case(field));
        if !is_field && !has_word(&head.name, NOT_ROOMS) {
            styles.entry(lines[index].heading).or_default().insert(index, head);
        }
    }
    let styles = styles.into_iter().filter(|(_, heads)| heads.len() > 1).rev();
    let (_, mut heads) = styles.max_by_key(|(depth, heads)| (depth.is_some(), heads.len()))?;
    for (head, number) in heads.values_mut().zip(1_u32..) {
        head.label = number.to_string();
    }
    Some(heads)
}
