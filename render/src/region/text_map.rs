//! The hex map in plain characters.

use super::{farms, sites};
use crate::page::{Block, Line};
use std::collections::{BTreeMap, BTreeSet};
use underdelve::region::{FactionId, Terrain};
use underdelve::{Hex, Region};

/// A wider map would wrap in any terminal.
const MOST_COLUMNS: u32 = 60;

/// The letter that stands for a faction.
pub fn letter(faction: FactionId) -> char {
    char::from(b'A' + (faction.0.saturating_sub(1) % 26) as u8)
}

/// The map and its legend. Each row takes two lines, the second for the lower, even columns.
pub fn blocks(land: &Region, is_gm: bool) -> Vec<Block> {
    if land.width > MOST_COLUMNS {
        return vec![Block::Paragraph(Line::plain(
            "The map is too wide for text; render it as svg or png.",
        ))];
    }
    let marks = marks(land, is_gm);
    let columns = land.origin.column..land.origin.column + land.width as i32;
    let numbers: String =
        columns.clone().map(|column| format!("{:02} ", column.abs() % 100)).collect();
    let mut map = format!("      {}\n", numbers.trim_end());
    for row in land.origin.row..land.origin.row + land.height as i32 {
        for (parity, label) in [(1, format!("{row:02}")), (0, String::new())] {
            let cell = |hex: Hex| match (land.terrain(hex), marks.get(&hex)) {
                (Some(_), Some(mark)) if hex.column & 1 == parity => mark.clone(),
                (Some(Terrain::Water), _) if hex.column & 1 == parity => "~~~".into(),
                (Some(terrain), _) if hex.column & 1 == parity => format!(" {} ", terrain.letter()),
                _ => "   ".into(),
            };
            let cells: String = columns.clone().map(|column| cell(Hex::new(column, row))).collect();
            map += format!("{label:>4} {cells}").trim_end();
            map.push('\n');
        }
    }
    let kinds: BTreeSet<Terrain> = land.all_hexes().map(|(_, terrain)| terrain).collect();
    let mut key: Vec<String> =
        kinds.iter().map(|it| format!("{} {}", it.letter(), it.name().replace('_', " "))).collect();
    key.push("[A] a village of faction A, = farmland, x ruin, <1> site 1, @ the party".into());
    key.extend(is_gm.then(|| "(a) one of A's groups".into()));
    vec![Block::Preformatted(map), Block::Paragraph(Line::led("Key:", &(key.join(", ") + ".")))]
}

/// Three characters for each hex that holds something. Later marks cover earlier ones.
fn marks(land: &Region, is_gm: bool) -> BTreeMap<Hex, String> {
    let ruins = land.ruins.iter().map(|ruin| (ruin.hex, " x ".into()));
    let farms = farms(land, is_gm).into_iter().map(|(hex, _)| (hex, " = ".into()));
    let groups = land.groups.iter().filter(|_| is_gm);
    let groups =
        groups.map(|it| (it.hex, format!("({})", letter(it.faction).to_ascii_lowercase())));
    let sites = sites(land, is_gm).into_iter();
    let sites = sites.map(|it| (it.hex, format!("<{}>", it.id).chars().take(3).collect()));
    let villages = land.villages.iter().map(|it| (it.hex, format!("[{}]", letter(it.faction))));
    let mut marks: BTreeMap<Hex, String> =
        ruins.chain(farms).chain(groups).chain(sites).chain(villages).collect();
    let party = marks.entry(land.party.hex).or_insert_with(|| "   ".into());
    party.replace_range(..1, "@");
    marks
}
