//! A level in characters, two to a cell so that it keeps its shape in a terminal.

use underdelve::site::Level;
use underdelve::{Cell, Site, Tile};

pub fn level(site: &Site, level: &Level) -> String {
    let glyphs = |cell: Cell| match level.tile(cell) {
        Tile::Rock
            if (-1..=1).any(|dy| {
                (-1..=1).any(|dx| level.tile(Cell::new(cell.x + dx, cell.y + dy)) != Tile::Rock)
            }) =>
        {
            "##"
        }
        Tile::Rock => "  ",
        Tile::Water => "~~",
        Tile::Up => "< ",
        Tile::Down => "> ",
        Tile::Door => "+ ",
        Tile::SecretDoor => "S ",
        _ => ". ",
    };
    let mut rows: Vec<Vec<char>> = (0..level.height as i32)
        .map(|y| (0..level.width as i32).flat_map(|x| glyphs(Cell::new(x, y)).chars()).collect())
        .collect();
    for room in site.rooms.iter().filter(|room| room.level == level.id) {
        let Some(at) = room.at else { continue };
        rows[at.y as usize][2 * at.x as usize..]
            .iter_mut()
            .zip(room.label.chars())
            .for_each(|(slot, letter)| *slot = letter);
    }
    let lines = rows
        .iter()
        .map(|row| row.iter().collect::<String>().trim_end().to_string())
        .filter(|line| !line.is_empty());
    lines.map(|line| line + "\n").collect()
}
