//! Reads a key that is written as prose: a heading or a numbered paragraph for each room.
//!
//! A room keeps its words whole. Its monsters, treasure and exits are picked out of them.

mod lines;
mod outline;
#[cfg(test)]
mod tests;
mod ways;

use super::Faults;
use super::draft::{Draft, MAX_TEXT, prose, title};
use super::key::cells;
use super::key::exits::Exits;
use super::monsters::Given;
use crate::base::tabular::place;
use crate::base::{Result, Source, english};
use crate::model::site::{Content, RoomId};
use lines::Line;
use outline::Entry;
pub(super) use outline::Outline;
use std::collections::{BTreeMap, BTreeSet};

const MONSTER_LABELS: [&str; 7] =
    ["monster", "monsters", "creature", "creatures", "occupants", "inhabitants", "enemies"];
const TREASURE_LABELS: [&str; 3] = ["treasure", "treasures", "loot"];
const OTHER_LABELS: [&str; 4] = ["exit", "exits", "trap", "traps"];

pub(super) fn read(source: &Source, outline: &Outline, draft: &mut Draft) -> Result<()> {
    draft.assume(
        None,
        "monsters, treasure and exits were picked out of the prose, so look them over",
    );
    outline.notes.iter().for_each(|clause| draft.assume(None, clause));
    let name = outline.title.as_deref().and_then(|name| title("name", name).ok());
    draft.site.name = name.filter(|name| !name.is_empty()).unwrap_or(draft.site.name.clone());
    let others = english::single_spaced(&paragraphs(&outline.others).join(" "));
    draft.site.description = others.chars().take(MAX_TEXT).collect();
    if draft.site.description.len() < others.len() {
        draft.assume(None, format!("the text outside the rooms was cut at {MAX_TEXT} characters"));
    }

    let (mut faults, mut exits) = (Faults::default(), Exits::default());
    let at =
        |entry: &Entry| format!("{} (room {})", place(source, entry.lines[0].number), entry.label);
    for (entry, label) in outline.rooms.iter().zip(labels(&outline.rooms, draft)) {
        faults.note(entry.lines[0].number, || {
            describe(draft, entry, &label).map_err(|error| error.at(at(entry)))
        });
    }
    std::mem::take(&mut faults).finish()?;
    for (entry, room) in outline.rooms.iter().zip((1..).map(RoomId)) {
        faults.note(entry.lines[0].number, || {
            stock(draft, &mut exits, room, entry).map_err(|error| error.at(at(entry)))
        });
    }
    draft.finish_unmapped();
    faults.finish()
}

/// A label for each room that no other has.
fn labels(rooms: &[Entry], draft: &mut Draft) -> Vec<String> {
    let mut levels = BTreeMap::new();
    let by_level =
        rooms.iter().any(|room| *levels.entry(&room.label).or_insert(room.level) != room.level);
    if by_level {
        draft.assume(
            None,
            "room numbers repeat between levels, so each label starts with its level, as in 2-1",
        );
    }
    let mut seen = BTreeMap::<String, u32>::new();
    let label = |room: &Entry| {
        let label =
            if by_level { format!("{}-{}", room.level, room.label) } else { room.label.clone() };
        let times = *seen.entry(label.to_lowercase()).and_modify(|times| *times += 1).or_insert(1);
        if times == 1 {
            return label;
        }
        draft.assume(
            None,
            "some room numbers come twice, so the later rooms are labelled as in 3/2",
        );
        format!("{label}/{times}")
    };
    rooms.iter().map(label).collect()
}

/// The label of a line such as "Treasure: 40 gp", and what follows it.
fn field(text: &str) -> Option<(String, &str)> {
    let (label, rest) = text.split_once(':')?;
    let label = label.trim().to_lowercase();
    let mut known = MONSTER_LABELS.iter().chain(&TREASURE_LABELS).chain(&OTHER_LABELS);
    known.any(|known| *known == label).then(|| (label, rest.trim()))
}

/// Joins the lines that were only wrapped. A heading ends in a colon, since it leads into the next.
fn paragraphs<'l>(lines: impl IntoIterator<Item = &'l Line>) -> Vec<String> {
    let mut paragraphs = Vec::<String>::new();
    for line in lines.into_iter().filter(|line| !line.text.is_empty()) {
        match paragraphs.last_mut().filter(|_| !line.starts_block && field(&line.text).is_none()) {
            Some(paragraph) => paragraph.extend([" ", &line.text]),
            None if line.heading.is_some() => {
                paragraphs.push(format!("{}:", line.text.trim_end_matches(':')))
            }
            None => paragraphs.push(line.text.clone()),
        }
    }
    paragraphs
}

fn describe(draft: &mut Draft, entry: &Entry, label: &str) -> Result<()> {
    let id = draft.add_room(label, entry.level)?;
    let stopped = |text: &String| {
        [text.as_str(), if text.ends_with(char::is_alphanumeric) { "." } else { "" }].concat()
    };
    let text = Vec::from_iter(paragraphs(&entry.lines).iter().map(stopped)).join(" ");
    draft.site[id].name = title("name", &entry.name)?;
    draft.site[id].text = prose("the text", &text)?;
    Ok(())
}

fn stock(draft: &mut Draft, exits: &mut Exits, room: RoomId, entry: &Entry) -> Result<()> {
    let paragraphs = paragraphs(entry.lines.iter().filter(|line| !line.is_code));
    let (mut monsters, mut treasures, mut rest) = (Vec::new(), Vec::new(), Vec::new());
    for paragraph in &paragraphs {
        match field(paragraph).filter(|(_, words)| !words.is_empty()) {
            Some((_, words)) if cells::filled(words).is_none() => {}
            Some((label, words)) if MONSTER_LABELS.contains(&label.as_str()) => {
                monsters.push(words)
            }
            Some((label, words)) if TREASURE_LABELS.contains(&label.as_str()) => {
                treasures.push(words)
            }
            labelled => {
                if labelled.is_some_and(|(label, _)| label.starts_with("trap")) {
                    draft.assume(
                        Some(room),
                        "the trap is kept as text, and \"enter\" will not spring it",
                    );
                }
                rest.push(paragraph.as_str());
            }
        }
    }
    let prose = rest.join("\n");
    for words in &monsters {
        let bands = draft.bands(room, words.trim_end_matches('.'), &Given::default());
        bands.iter().try_for_each(|band| draft.introduce(band))?;
        draft.add_bands(room, &bands, &Given::default())?;
    }
    // Where a line lists the monsters, the prose only speaks of the same ones.
    if !draft.site[room].contents.iter().any(Content::is_monster) {
        let headings =
            entry.lines.iter().filter(|line| line.heading.is_some()).map(|line| &line.text);
        let bold = entry.lines.iter().flat_map(|line| &line.bold).chain(headings);
        let bold = BTreeSet::from_iter(
            bold.filter(|words| !words.contains(&entry.name) || entry.name.is_empty()).cloned(),
        );
        // In "3. Two ghouls. They are hungry." what passed for the name is what is there.
        let is_counted = entry.name.split(' ').next().and_then(crate::phrase::amount).is_some();
        let text = if is_counted { format!("{}\n{prose}", entry.name) } else { prose.clone() };
        draft.pick_monsters(room, &text, &Vec::from_iter(bold))?;
    }
    treasures.iter().try_for_each(|words| draft.add_treasure(room, words).map(drop))?;
    if treasures.is_empty() {
        draft.pick_treasure(room, &prose)?;
    } else if crate::phrase::goods_in_prose(&prose).is_ok_and(|reading| !reading.found.is_empty()) {
        draft.assume(
            Some(room),
            "the text names sums outside its treasure line, which were not counted",
        );
    }
    exits.read_prose(draft, room, &[entry.name.as_str(), "\n", &prose].concat())
}
