//! A region's page: its map, its gazetteer and its chronicle.

use super::{Marker, annals, sites, text_map};
use crate::page::{Block, Line, Page, Table};
use crate::words::{capitalised, counted};
use std::collections::BTreeMap;
use underdelve::Region;
use underdelve::region::{Census, FactionId, Standing};

const MOST_NAMED: usize = 8;

pub fn subtitle(land: &Region, is_gm: bool) -> String {
    let Region { day, party, seed, .. } = land;
    if !is_gm {
        return format!("Day {day} · as far as it is explored · party at {}", party.hex);
    }
    let (villages, factions) =
        (counted(land.villages.len(), "village"), counted(ranking(land).len(), "faction"));
    format!("Day {day} · {villages} · {factions} · party at {} · seed {seed}", party.hex)
}

/// The living factions, the greatest first.
pub fn ranking(land: &Region) -> Vec<Census> {
    let mut rows = land.census();
    rows.retain(|row| row.villages + row.groups > 0);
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
    let site = |it: Marker<'_>| {
        let lead = format!("Site {}, {}.", it.id, it.name);
        let placed = land.sites.iter().find(|placed| placed.id == it.id);
        let rooms = placed.map(|placed| format!(", {}", counted(placed.site.rooms.len(), "room")));
        Line::led(lead, &format!("Hex {}; {}{}.", it.hex, it.kind, rooms.unwrap_or_default()))
    };
    chapter("Sites", list(sites(land, is_gm).into_iter().map(site)));
    if is_gm {
        chapter("Chronicle", annals::chapters(land));
        chapter("Notes on the map", list(land.assumptions.iter().map(Line::plain)));
    }
    Page { title: land.name.clone(), subtitle: subtitle(land, is_gm), blocks }
}

fn list(lines: impl Iterator<Item = Line>) -> Vec<Block> {
    let lines: Vec<Line> = lines.collect();
    if lines.is_empty() { Vec::new() } else { vec![Block::List(lines)] }
}

/// "a, b and c", cut short after a few.
pub fn in_words(names: &[impl AsRef<str>]) -> String {
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    match &names[..] {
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
        let farmers = it.farmers.iter().map(|farm| farm.infantry + farm.cavalry).sum();
        match land.party.last_saw(it.hex).filter(|_| !is_gm) {
            Some(seen) => row.push(format!("Day {}", seen.day)),
            None => row.extend(
                [it.infantry, it.cavalry, it.farmland.len() as u32, farmers]
                    .map(|count| count.to_string()),
            ),
        }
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
            &["Hex", "Village", "Infantry", "Cavalry", "Farms", "Farmers"]
        } else {
            &["Hex", "Village", "Last seen"]
        };
        let head = head.iter().map(|&title| title.into()).collect();
        blocks.extend(holdings.remove(&id).map(|rows| Block::Table(Table { head, rows })));
    }
    blocks
}
