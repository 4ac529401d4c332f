//! The gazetteer and the chronicle, which tells what matters and sums up the rest.

use super::{capitalised, counted, text_map};
use crate::page::{Block, Line, Page, Table};
use std::collections::BTreeMap;
use underdelve::region::{Census, FactionId, MONTH, Standing};
use underdelve::{Event, EventKind, Region};

const SEASON: u32 = 3 * MONTH;
const YEAR: u32 = 4 * SEASON;
/// More foundings than this in one chapter are summed up by faction.
const MOST_FOUNDINGS_TOLD: usize = 3;
const MOST_NAMED: usize = 8;

pub fn subtitle(land: &Region, is_gm: bool) -> String {
    let seed = if is_gm { format!(" · seed {}", land.seed) } else { String::new() };
    let (villages, factions) =
        (counted(land.villages.len(), "village"), counted(ranking(land).len(), "faction"));
    format!("Day {} · {villages} · {factions}{seed}", land.day)
}

/// The living factions, the greatest first.
pub fn ranking(land: &Region) -> Vec<Census> {
    let mut rows = land.census();
    rows.retain(|row| land[row.faction].fell.is_none());
    rows.sort_by_key(|row| std::cmp::Reverse((row.villages, row.infantry + row.cavalry)));
    rows
}

pub fn page(land: &Region, is_gm: bool, map: Vec<Block>) -> Page {
    let mut blocks = map;
    let mut chapter = |title: &str, body: Vec<Block>| {
        if !body.is_empty() {
            blocks.push(Block::Heading(title.into()));
            blocks.extend(body);
        }
    };
    chapter("Factions", factions(land, is_gm));
    if is_gm {
        let sites = land.sites.iter().map(|it| {
            let (kind, rooms) = (it.site.kind, counted(it.site.rooms.len(), "room"));
            Line::led(
                format!("Site {}, {}.", it.id, it.site.name),
                &format!("Hex {}; {kind}, {rooms}.", it.hex),
            )
        });
        chapter("Sites", list(sites));
        chapter("Chronicle", chapters(land));
        chapter("Notes on the map", list(land.assumptions.iter().map(Line::plain)));
    }
    Page { title: land.name.clone(), subtitle: subtitle(land, is_gm), blocks }
}

fn list(lines: impl Iterator<Item = Line>) -> Vec<Block> {
    let lines: Vec<Line> = lines.collect();
    if lines.is_empty() { Vec::new() } else { vec![Block::List(lines)] }
}

/// "a, b and c", cut short after a few.
fn in_words(names: &[&str]) -> String {
    match names {
        [] => String::new(),
        [only] => (*only).into(),
        _ if names.len() > MOST_NAMED + 1 => {
            format!("{} and {} more", names[..MOST_NAMED].join(", "), names.len() - MOST_NAMED)
        }
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

fn factions(land: &Region, is_gm: bool) -> Vec<Block> {
    let mut ties: BTreeMap<(FactionId, Standing), Vec<&str>> = BTreeMap::new();
    for relation in &land.relations {
        let [one, other] = relation.factions;
        ties.entry((one, relation.standing)).or_default().push(&land[other].name);
        ties.entry((other, relation.standing)).or_default().push(&land[one].name);
    }
    let mut holdings: BTreeMap<FactionId, Vec<Vec<String>>> = BTreeMap::new();
    for it in &land.villages {
        let mut row = vec![it.hex.to_string(), it.name.clone()];
        row.extend([it.infantry, it.cavalry].iter().filter(|_| is_gm).map(u32::to_string));
        row.push(it.farmland.len().to_string());
        holdings.entry(it.faction).or_default().push(row);
    }
    let mut blocks = Vec::new();
    for row in ranking(land) {
        let (id, mut text) = (row.faction, counted(row.villages, "village"));
        if is_gm {
            let groups = counted(row.groups, "group");
            text += &format!(
                " and {groups} in the field, with {} infantry and {} cavalry",
                row.infantry, row.cavalry
            );
        }
        text.push('.');
        let phrases = [
            (Standing::War, "At war with"),
            (Standing::Alliance, "Allied with"),
            (Standing::Hostile, "Hostile to"),
            (Standing::Friendly, "Friendly with"),
        ];
        for (standing, phrase) in phrases {
            text.extend(
                ties.get(&(id, standing)).map(|names| format!(" {phrase} {}.", in_words(names))),
            );
        }
        blocks.push(Block::Subheading(format!(
            "{} ({})",
            capitalised(&land[id].name),
            text_map::letter(id)
        )));
        blocks.push(Block::Paragraph(Line::plain(text)));
        let head: &[&str] = if is_gm {
            &["Hex", "Village", "Infantry", "Cavalry", "Farms"]
        } else {
            &["Hex", "Village", "Farms"]
        };
        let head = head.iter().map(|&title| title.into()).collect();
        blocks.extend(holdings.remove(&id).map(|rows| Block::Table(Table { head, rows })));
    }
    blocks
}

/// A chapter for each season, or for each year in a long history.
fn chapters(land: &Region) -> Vec<Block> {
    let span = if land.day <= 2 * YEAR { SEASON } else { YEAR };
    let today = land.census();
    let mut censuses =
        land.months.iter().chain(today.iter().filter(|row| row.day % MONTH != 0)).peekable();
    let (mut entries, mut tallies) = (land.chronicle.as_slice(), BTreeMap::new());
    let mut blocks = Vec::new();
    for first in (1..=land.day).step_by(span as usize) {
        let last = (first + span - 1).min(land.day);
        let told;
        (told, entries) =
            entries.split_at(entries.partition_point(|it| it.day.unwrap_or(0) <= last));
        let [mut fights, mut slain, mut villages, mut chits] = [0_u64; 4];
        let mut is_counted = false;
        while let Some(row) = censuses.next_if(|row| row.day <= last) {
            let before = tallies.insert(row.faction, (row.fights, row.slain)).unwrap_or((0, 0));
            fights += u64::from(row.fights.saturating_sub(before.0));
            slain += u64::from(row.slain.saturating_sub(before.1));
            if row.day == last {
                villages += u64::from(row.villages);
                chits += u64::from(row.infantry) + u64::from(row.cavalry);
                is_counted = true;
            }
        }
        if told.is_empty() && !is_counted {
            continue;
        }
        blocks.push(Block::Subheading(format!("Days {first} to {last}")));
        blocks.extend(list(tell(land, told).into_iter()));
        // Both sides count each fight.
        let strife = match fights / 2 {
            0 => "There is no fighting.".into(),
            fights => format!(
                "Fighting costs {} in {}.",
                counted(slain, "chit"),
                counted(fights, "fight")
            ),
        };
        let (villages, chits) = (counted(villages, "village"), counted(chits, "chit"));
        let summary = format!("{strife} Day {last} ends with {villages} and {chits}.");
        blocks.extend(is_counted.then(|| Block::Paragraph(Line::plain(summary))));
    }
    blocks
}

fn tell(land: &Region, entries: &[Event]) -> Vec<Line> {
    let founding = |entry| founder_and_name(land, entry);
    let is_summed = entries.iter().filter_map(founding).count() > MOST_FOUNDINGS_TOLD;
    let (mut lines, mut founded) = (Vec::new(), BTreeMap::<FactionId, Vec<&str>>::new());
    for entry in entries {
        match founding(entry).filter(|_| is_summed) {
            Some((faction, name)) => founded.entry(faction).or_default().push(name),
            None => lines.push(Line::led(format!("Day {}.", entry.day.unwrap_or(0)), &entry.text)),
        }
    }
    lines.extend(founded.iter().map(|(&faction, names)| {
        Line::plain(format!("{} founds {}.", capitalised(&land[faction].name), in_words(names)))
    }));
    lines
}

fn founder_and_name<'a>(land: &Region, entry: &'a Event) -> Option<(FactionId, &'a str)> {
    let EventKind::Founded { name, .. } = &entry.kind else { return None };
    Some((land.faction(entry.faction?)?.id, name))
}
