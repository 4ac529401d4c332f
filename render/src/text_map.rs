//! A level in characters, two to a cell so that it keeps its shape in a terminal.

use crate::page::printable;
use crate::raster::{Raster, area, block};
use crate::view::Known;
use std::collections::BTreeSet;
use underdelve::site::{Category, DoorState, Level, Symbol};
use underdelve::{Cell, Tile};

const LEGEND: &[(char, &str)] = &[
    ('<', "up or out"),
    ('>', "down"),
    ('+', "door"),
    ('\'', "open door"),
    ('/', "broken door"),
    ('S', "secret door"),
    ('~', "water"),
    ('=', "rails"),
    (':', "rubble"),
    ('A', "hut"),
    ('o', "pit"),
    ('&', "lava"),
    ('"', "window"),
    ('m', "monster"),
    ('^', "trap"),
    ('$', "treasure"),
    ('%', "remains"),
    ('?', "unexplored"),
];

/// The map, and under it a legend of the marks that it uses.
pub fn level(known: &Known, level: &Level) -> String {
    let marks = marks(known, level);
    let mut rows = vec![Vec::new(); level.height as usize];
    let mut used = BTreeSet::new();
    for cell in area(level).cells() {
        let tile = level.tile(cell);
        let glyphs = match (tile, marks.get(cell)) {
            (Tile::Door | Tile::SecretDoor, Some(mark @ ('\'' | '/'))) => [mark, ' '],
            (Tile::Up | Tile::Down | Tile::Door | Tile::SecretDoor, _) => [tile.as_char(), ' '],
            (_, Some(mark)) => [mark, ' '],
            (Tile::Rock, _) if block(cell).all(|near| level.tile(near) == Tile::Rock) => [' '; 2],
            (Tile::Rock | Tile::Water, _) => [tile.as_char(); 2],
            _ => ['.', ' '],
        };
        used.insert(glyphs[0]);
        rows[cell.y as usize].extend(glyphs);
    }
    for room in known.rooms_on(level) {
        let Some(at) = room.at else { continue };
        let slots = rows[at.y as usize][2 * at.x as usize..].iter_mut();
        slots.zip(printable(&room.label)).for_each(|(slot, letter)| *slot = letter);
    }
    let indent = |row: &Vec<char>| row.iter().position(|&glyph| glyph != ' ');
    let margin = rows.iter().filter_map(indent).min().unwrap_or(0);
    let lines: Vec<String> =
        rows.iter().map(|row| String::from_iter(&row[margin..]).trim_end().into()).collect();
    format!("{}\n\n{}", lines.join("\n").trim_matches('\n'), legend(&used))
}

fn marks(known: &Known, level: &Level) -> Raster<Option<char>> {
    let mut marks = Raster::over(level);
    for feature in known.site.features.iter().filter(|feature| feature.level == level.id) {
        let mark = match feature.kind {
            Symbol::Rails => '=',
            Symbol::Rubble => ':',
            Symbol::Hut => 'A',
            Symbol::Pit | Symbol::SlimePit => 'o',
            Symbol::Lava => '&',
            Symbol::Window => '"',
            _ => continue,
        };
        feature.cells.iter().for_each(|&cell| marks.set(cell, Some(mark)));
    }
    for content in known.rooms_on(level).flat_map(|room| &room.contents) {
        let mark = match content.category() {
            Category::Monster => 'm',
            Category::Trap => '^',
            Category::Treasure => '$',
            Category::Corpse => '%',
            _ => continue,
        };
        content.cells.iter().for_each(|&cell| marks.set(cell, Some(mark)));
    }
    for door in known.site.doors.iter().filter(|door| door.level == level.id) {
        match door.state {
            DoorState::Open => marks.set(door.at, Some('\'')),
            DoorState::Broken => marks.set(door.at, Some('/')),
            _ => {}
        }
    }
    let ends = known.frontier.iter().filter(|end| end.0 == level.id);
    ends.for_each(|&(_, cell): &(u32, Cell)| marks.set(cell, Some('?')));
    marks
}

fn legend(used: &BTreeSet<char>) -> String {
    let shown = LEGEND.iter().filter(|(mark, _)| used.contains(mark));
    let mut items = vec![". 5 feet".to_string()];
    items.extend(shown.map(|(mark, meaning)| format!("{mark} {meaning}")));
    items.chunks(6).map(|line| line.join("   ") + "\n").collect()
}
