//! Lists with one row a line: numbered, bulleted or bare, among headings and prose.

mod bare;
mod numbered;

use super::heading::{dice_in, is_about_rolling};
use super::{Found, Range, Standing, joined, run_on};
use crate::base::tabular::{self, Sheet};
use crate::tables::range;

const BULLETS: [&str; 8] = ["- ", "* ", "+ ", "• ", "•\t", "· ", "◦ ", "▪ "];
/// A line longer than this is a sentence, and names no table.
const MAX_LABEL: usize = 60;

/// The rolls that start a line.
#[derive(Clone)]
pub(super) struct Head<'a> {
    pub rolls: Vec<Range>,
    /// What parts them from the text: `.`, `)`, `:`, `-` or only a space.
    mark: char,
    /// Whether the number starts with a zero, as no amount does.
    is_padded: bool,
    pub text: &'a str,
}

impl Head<'_> {
    /// Whether it could as well be an amount, as in "3 goblins".
    pub fn is_bare(&self) -> bool {
        self.mark == ' ' && !self.is_padded && matches!(self.rolls[..], [only] if !only.is_wide())
    }
}

/// Reads "1-3 Rats", "4. Bats", "**5-6:** Nothing", or rolls that are alone on their line.
pub(super) fn head(line: &str) -> Option<Head<'_>> {
    let line = line.trim_start_matches(['*', '(', '[']);
    if !line.starts_with(|first: char| first.is_ascii_digit() || "-–−+<>≤≥".contains(first))
    {
        return None;
    }
    let (mut rolls, mut rest) = Range::leading_list(line)?;
    // In "4 - 3 wolves" the dash makes no range.
    if rolls[0].low > rolls[0].high
        && let Some((roll, _)) = line[..line.len() - rest.len()].split_once(" - ")
    {
        (rolls, rest) = (Range::list(roll)?, &line[roll.len()..]);
    }
    let rest = rest.strip_prefix('%').filter(|_| rolls[0].is_wide()).unwrap_or(rest);
    let after = rest.trim_start_matches(['*', ')', ']', '.', ':']);
    let is_apart = after.is_empty()
        || after.starts_with(char::is_whitespace)
        || (after.len() < rest.len() && after.starts_with(char::is_alphabetic));
    let text = after.trim_start();
    let parted =
        ["- ", "– ", "— ", ": ", "= ", "| "].iter().find_map(|mark| text.strip_prefix(mark));
    let mark = rest[..rest.len() - after.len()].chars().next();
    let mark =
        mark.or(parted.map(|_| '-')).or(after.starts_with('\t').then_some('\t')).unwrap_or(' ');
    let is_padded =
        line.starts_with('0') && line[1..].starts_with(|next: char| next.is_ascii_digit());
    is_apart.then(|| Head { rolls, mark, is_padded, text: parted.unwrap_or(text).trim_start() })
}

struct Item<'a> {
    number: usize,
    indent: usize,
    /// Without its bullet.
    text: &'a str,
    head: Option<Head<'a>>,
    has_bullet: bool,
    is_heading: bool,
    /// Whether a blank line comes before it.
    is_set_off: bool,
}

/// The lines under one heading.
#[derive(Default)]
struct Section<'a> {
    title: &'a str,
    items: Vec<Item<'a>>,
}

/// The numbered and bulleted lists among a page's prose.
pub(super) fn marked(prose: &[(usize, String)]) -> Vec<Found> {
    finished(sections(prose).iter().flat_map(Section::lists))
}

/// The numbered and bulleted lists. In text that has neither, every line is a row.
pub(super) fn any(prose: &[(usize, String)]) -> Vec<Found> {
    let sections = sections(prose);
    let lists = Vec::from_iter(sections.iter().map(Section::lists));
    let has_lists = lists.iter().any(|lists| !lists.is_empty());
    let parts = sections.iter().zip(lists).flat_map(|(section, lists)| match lists.is_empty() {
        true if !has_lists => bare::lines(section),
        // Beside lists, bare lines are prose, unless there is one for each roll of their dice.
        true => Vec::from_iter(bare::lines(section).into_iter().filter(bare::fits_its_dice)),
        false => lists,
    });
    finished(parts)
}

/// The lists in a spreadsheet of one column.
pub(super) fn of_column(sheet: &Sheet) -> Vec<Found> {
    let line = |row: &tabular::Row| (row.line, row.cells.concat());
    let titled = |table: Found| match table.title.is_empty() {
        true => Found { title: tabular::short(&sheet.title).into(), ..table },
        false => table,
    };
    any(&Vec::from_iter(sheet.rows.iter().map(line))).into_iter().map(titled).collect()
}

/// Whether most lines start with rolls that run on, and have words after a space.
pub(super) fn is_numbered(prose: &[(usize, String)]) -> bool {
    let lines =
        Vec::from_iter(prose.iter().map(|(_, line)| line.trim()).filter(|it| !it.is_empty()));
    let heads = Vec::from_iter(lines.iter().filter_map(|line| head(line)));
    heads.len() * 2 > lines.len() && range::run_on(heads.into_iter().flat_map(|head| head.rolls))
}

fn finished(parts: impl Iterator<Item = Found>) -> Vec<Found> {
    let parted = |mut table: Found| {
        run_on::part(&mut table);
        let cells = table.rows.iter_mut().flat_map(|row| &mut row.cells);
        cells.chain([&mut table.title, &mut table.label]).for_each(|it| *it = tabular::words(it));
        table
    };
    let ranked = |table: Found| {
        let shows_dice = table.dice.is_some()
            || dice_in(&table.title).is_some()
            || (table.rows.len() > 1 && table.ranges().any(|range| range.is_wide()));
        Found { standing: if shows_dice { Standing::Rolled } else { Standing::Prose }, ..table }
    };
    joined(parts.map(parted)).into_iter().map(ranked).collect()
}

fn sections(prose: &[(usize, String)]) -> Vec<Section<'_>> {
    let are_rows = headings_are_rows(prose);
    let (mut sections, mut current, mut previous) = (Vec::new(), Section::default(), 0);
    for (number, whole) in prose {
        // A spreadsheet pads a lone column with separators.
        let mut line = whole.trim_end_matches([',', ';', '\t']).trim();
        line = line.strip_prefix("> ").unwrap_or(line).trim_start();
        if line.starts_with("```") || line.chars().all(|letter| "-=*_>".contains(letter)) {
            continue;
        }
        let is_set_off =
            *number > std::mem::replace(&mut previous, number + line.matches('\n').count()) + 1;
        let is_heading = title(line).is_some();
        if let Some(title) = title(line) {
            if are_rows && head(title).is_some() {
                line = title;
            } else {
                // A heading straight below a table's dice only describes that table.
                let title = match &current.items[..] {
                    [only]
                        if !is_set_off
                            && is_about_rolling(only.text)
                            && only.head.is_none()
                            && !only.has_bullet =>
                    {
                        current.items.remove(0).text
                    }
                    _ => title,
                };
                sections.push(std::mem::replace(
                    &mut current,
                    Section { title: tabular::short(title), items: Vec::new() },
                ));
                continue;
            }
        }
        let bulleted = BULLETS.iter().find_map(|mark| line.strip_prefix(mark));
        let text = bulleted.unwrap_or(line).trim();
        let text = text.strip_prefix("[ ] ").unwrap_or(text);
        // A list that is copied from a program has its lines as strings.
        let string = whole.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix("\","));
        let text = string.unwrap_or(text);
        let margin = whole.chars().take_while(|letter| letter.is_whitespace());
        let indent = margin.map(|letter| if letter == '\t' { 4 } else { 1 }).sum();
        let (number, has_bullet) = (*number, bulleted.is_some());
        let head = head(text);
        current.items.push(Item { number, indent, text, head, has_bullet, is_heading, is_set_off });
    }
    sections.push(current);
    sections.iter_mut().for_each(Section::part_dashes);
    sections
}

fn title(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ')
}

/// Whether the rows are headings such as "## 1. A camp", each above its own paragraphs.
fn headings_are_rows(prose: &[(usize, String)]) -> bool {
    let heads = Vec::from_iter(prose.iter().filter_map(|(_, line)| head(title(line)?)));
    let is_listed = |line: &str| {
        BULLETS.iter().any(|mark| line.starts_with(mark))
            || head(line).is_some_and(|it| !it.is_bare())
    };
    heads.len() > 1
        && !prose.iter().any(|(_, line)| is_listed(line))
        && range::run_on(heads.into_iter().flat_map(|head| head.rolls))
}

impl Section<'_> {
    /// Where a dash parts most rolls from their words, "2 - 3 orcs" is no range.
    fn part_dashes(&mut self) {
        let marks =
            Vec::from_iter(self.items.iter().filter_map(|item| Some(item.head.as_ref()?.mark)));
        if marks.iter().filter(|&&mark| mark == '-').count() * 2 < marks.len() {
            return;
        }
        for item in &mut self.items {
            if let Some(head) = item.head.as_mut().filter(|head| head.mark == ' ')
                && let Some((roll, text)) = item.text.split_once(" - ")
                && let Some(rolls) = Range::list(roll)
            {
                *head = Head { rolls, mark: '-', text, ..head.clone() };
            }
        }
    }

    fn lists(&self) -> Vec<Found> {
        let (mut found, prose) = numbered::tables(self);
        found.extend(bare::bullets(self, &prose));
        found.sort_by_key(Found::line);
        found
    }

    /// A table with no rows yet, named by the lines that lead to it.
    fn table(&self, lead: &[&Item<'_>]) -> Found {
        let mut lines = lead.iter().rev().map(|item| item.text).filter(|it| !it.contains("[["));
        let dice = lines.clone().take(3).filter(|line| is_about_rolling(line)).find_map(dice_in);
        let label = lines.next().filter(|line| line.len() <= MAX_LABEL).unwrap_or_default();
        let dice = dice.filter(|_| dice_in(self.title).is_none() || dice_in(label).is_some());
        Found { title: self.title.into(), label: label.into(), dice, ..Found::default() }
    }
}
