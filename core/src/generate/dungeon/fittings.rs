//! Lays cliffs, slopes and blocked stairs over a built floor, and records each room's relief.

use super::dig::canvas::{wall_cell, wall_length};
use super::dig::{Chamber, Floor};
use crate::base::{Cell, Rect, Side, Tile};
use crate::kinds::Symbol;
use crate::model::Site;
use crate::model::site::{Relief, ReliefKind};

pub(super) fn fit(site: &mut Site, floor: &Floor) {
    for (room, chamber) in floor.chambers.iter().enumerate() {
        if let Some((kind, measure)) = chamber.plan.relief {
            let drop = drop_of(site, floor.level, chamber, kind, measure);
            let feet = if kind == ReliefKind::Slope { 0 } else { measure as u32 };
            let low = drop.as_ref().map(|&(low, ..)| low);
            site[floor.id(room)].relief = Some(Relief { kind, feet, low });
            if let Some((_, symbol, cells)) = drop.filter(|(.., cells)| !cells.is_empty()) {
                site.add_feature(symbol, floor.level, cells, false);
            }
        }
        if let Some(at) = chamber.down.filter(|_| !floor.ways_down.contains(&room)) {
            site.add_feature(Symbol::Stairs, floor.level, vec![at], false);
        }
    }
}

/// The low side of a cliff or a slope, and what the map shows of it.
fn drop_of(
    site: &Site,
    level: u32,
    chamber: &Chamber,
    kind: ReliefKind,
    measure: i64,
) -> Option<(Side, Symbol, Vec<Cell>)> {
    let bounds = chamber.bounds;
    let way_in = chamber.approach.map_or(Side::North, |(_, mouth)| mouth.side);
    // Of some lines of cells, the one that crosses the fewest stairs and doorways, or the number.
    let clearest = |lines: &mut dyn Iterator<Item = Vec<Cell>>| {
        let tile = |cell: Cell| site.tile(level, cell.x, cell.y);
        let busy = |&&cell: &&Cell| {
            [chamber.up, chamber.down, Some(bounds.centre())].contains(&Some(cell))
                || cell.neighbours().into_iter().map(tile).any(Tile::is_passage)
        };
        lines.min_by_key(|line| line.iter().filter(busy).count()).unwrap_or_default()
    };
    match kind {
        ReliefKind::Cliff => {
            let low = if bounds.width > bounds.height { Side::East } else { Side::South };
            Some((low, Symbol::Cliff, clearest(&mut lines_from(bounds, low.turned(1)))))
        }
        ReliefKind::Slope => {
            let low = if measure == 1 { way_in } else { way_in.turned(2) };
            Some((low, Symbol::Slope, clearest(&mut lines_from(bounds, low.turned(2)))))
        }
        _ => None,
    }
}

/// The lines of cells that cross a room from one wall, the middle ones first. None hugs a wall.
fn lines_from(bounds: Rect, side: Side) -> impl Iterator<Item = Vec<Cell>> {
    let (length, heading) = (wall_length(bounds, side), side.turned(2));
    let mut alongs: Vec<i32> = (1..length - 1).collect();
    alongs.sort_by_key(|along| (2 * along + 1 - length).abs());
    alongs.into_iter().map(move |along| {
        let first = wall_cell(bounds, side, along).step(heading);
        let line = std::iter::successors(Some(first), |cell| Some(cell.step(heading)));
        line.take_while(|&cell| bounds.contains(cell)).collect()
    })
}
