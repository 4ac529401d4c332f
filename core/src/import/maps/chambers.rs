//! Finds the rooms in bare floor.
//!
//! Floor is roomy where a block of three by three fits. Roomy floor is then flooded from its most
//! open places outwards, and two floods that meet at a narrows stay two chambers:
//!
//! ```text
//! .....##.....      11111##22222
//! ............  ->  111111,22222
//! ............      111111,22222
//! ............      111111,22222
//! .....##.....      11111##22222
//! ```

use super::plan::{Plan, Raster, is_door, patches};
use crate::base::{Cell, Rect, Tile};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The most cells in a nook, which is part of the one room that it opens from.
const LARGEST_NOOK: usize = 6;
/// The longest side of a room that is only two cells wide. Anything longer is a corridor.
const LONGEST_CLOSET: i32 = 4;
const SMALLEST_CHAMBER: usize = 16;
/// A chamber with no narrows and more cells than this is cut into squares.
const LARGEST_CHAMBER: usize = 1_600;
const SQUARE: i32 = 30;
/// The most dead ends of a maze that become rooms.
const MOST_DEAD_ENDS: usize = 40;

/// Marks the zones of a plan. Says whether a hall had to be cut into squares.
pub(super) fn mark(plan: &mut Plan) -> bool {
    let roomy = in_blocks(plan, 3);
    let mut chambers = flood(plan, &roomy);
    let is_cut = chambers.iter().any(|cells| cells.len() > LARGEST_CHAMBER);
    chambers = chambers.into_iter().flat_map(squares).collect();
    let narrow = in_blocks(plan, 2);
    let mut closets = patches(plan.area(), |cell| narrow.get(cell).then_some(()));
    closets.retain(|cells| {
        let bounds = Rect::around(cells.iter().copied());
        let is_small = bounds.width.max(bounds.height) <= LONGEST_CLOSET;
        is_small
            && cells.len() as i32 == bounds.width * bounds.height
            && !cells.iter().any(|&cell| roomy.get(cell))
    });
    chambers.extend(closets);
    if chambers.is_empty() {
        chambers = dead_ends(plan);
    }
    for (cells, zone) in chambers.iter().zip(1..) {
        cells.iter().for_each(|&cell| plan.zones.set(cell, Some(zone)));
    }
    take_in_nooks(plan);
    is_cut
}

/// The cells that lie in some square block of floor.
fn in_blocks(plan: &Plan, side: i32) -> Raster<bool> {
    let mut covered = Raster::new(plan.area(), false);
    for Cell { x, y } in plan.area().cells() {
        let block = Rect { x, y, width: side, height: side };
        if block.cells().all(|cell| plan.tiles.get(cell).is_room()) {
            block.cells().for_each(|cell| covered.set(cell, true));
        }
    }
    covered
}

/// Each cell's distance from the nearest wall, with 2 for a straight step and 3 for a slanting one.
fn clearances(plan: &Plan) -> Raster<i32> {
    let mut clearances = Raster::new(plan.area(), 0);
    let floor = plan.cells_of(Tile::is_room);
    floor.iter().for_each(|&cell| clearances.set(cell, i32::MAX / 2));
    let mut sweep = |cell: Cell, way: i32| {
        let steps = [(-1, 0, 2), (0, -1, 2), (-1, -1, 3), (1, -1, 3)];
        let near =
            steps.map(|(dx, dy, cost)| clearances.get(cell.shifted(way * dx, way * dy)) + cost);
        clearances.set(cell, near.into_iter().fold(clearances.get(cell), i32::min));
    };
    floor.iter().for_each(|&cell| sweep(cell, 1));
    floor.iter().rev().for_each(|&cell| sweep(cell, -1));
    clearances
}

/// A flood from one open place.
struct Basin {
    /// The basin that it has run into, or itself.
    joined: usize,
    peak: i32,
}

fn root(basins: &mut [Basin], mut basin: usize) -> usize {
    while basins[basin].joined != basin {
        basins[basin].joined = basins[basins[basin].joined].joined;
        basin = basins[basin].joined;
    }
    basin
}

fn flood(plan: &Plan, roomy: &Raster<bool>) -> Vec<Vec<Cell>> {
    let clearances = clearances(plan);
    let mut rings = BTreeMap::<_, Vec<Cell>>::new();
    for cell in plan.area().cells().filter(|&cell| roomy.get(cell)) {
        rings.entry(Reverse(clearances.get(cell))).or_default().push(cell);
    }
    let (mut basins, mut owners) =
        (Vec::<Basin>::new(), Raster::<Option<usize>>::new(plan.area(), None));
    for (Reverse(clearance), ring) in rings {
        // What touches a flood joins it first, step by step, so that two floods meet halfway.
        let touches =
            |cell: &Cell| cell.neighbours().into_iter().any(|by| owners.get(by).is_some());
        let mut waiting =
            std::collections::VecDeque::from_iter(ring.iter().copied().filter(touches));
        let mut rest = ring.iter().copied();
        while let Some(cell) = waiting.pop_front().or_else(|| rest.next()) {
            if owners.get(cell).is_some() {
                continue;
            }
            let mut near =
                Vec::from_iter(cell.neighbours().into_iter().filter_map(|by| owners.get(by)));
            near.iter_mut().for_each(|basin| *basin = root(&mut basins, *basin));
            let highest =
                near.iter().copied().max_by_key(|&basin| (basins[basin].peak, Reverse(basin)));
            let own = highest.unwrap_or_else(|| {
                basins.push(Basin { joined: basins.len(), peak: clearance });
                basins.len() - 1
            });
            for other in near {
                // A narrows is under three quarters as wide as the smaller chamber.
                if 4 * clearance >= 3 * basins[other].peak {
                    basins[other].joined = own;
                }
            }
            owners.set(cell, Some(own));
            waiting.extend(
                cell.neighbours()
                    .into_iter()
                    .filter(|&by| roomy.get(by) && clearances.get(by) == clearance),
            );
        }
    }
    let mut chambers = BTreeMap::<usize, Vec<Cell>>::new();
    for (cell, basin) in plan.area().cells().filter_map(|cell| Some((cell, owners.get(cell)?))) {
        chambers.entry(root(&mut basins, basin)).or_default().push(cell);
    }
    // A scrap beside a chamber is part of it.
    for basin in Vec::from_iter(chambers.keys().copied()) {
        let cells = Some(&chambers[&basin]).filter(|cells| cells.len() < SMALLEST_CHAMBER);
        let around = cells
            .into_iter()
            .flatten()
            .flat_map(|cell| cell.neighbours())
            .filter_map(|by| owners.get(by));
        if let Some(other) =
            around.map(|other| root(&mut basins, other)).find(|&other| other != basin)
        {
            basins[basin].joined = other;
            let cells = chambers.remove(&basin).unwrap_or_default();
            chambers.entry(other).or_default().extend(cells);
        }
    }
    chambers.into_values().collect()
}

fn squares(cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    if cells.len() <= LARGEST_CHAMBER {
        return vec![cells];
    }
    let bounds = Rect::around(cells.iter().copied());
    let share = |place: i32, length: i32| place * ((length + SQUARE - 1) / SQUARE) / length;
    let mut squares = BTreeMap::<_, Vec<Cell>>::new();
    for cell in cells {
        let square =
            (share(cell.y - bounds.y, bounds.height), share(cell.x - bounds.x, bounds.width));
        squares.entry(square).or_default().push(cell);
    }
    squares.into_values().collect()
}

/// A maze has no rooms, so some of its dead ends stand in for them.
fn dead_ends(plan: &Plan) -> Vec<Vec<Cell>> {
    let floor = plan.cells_of(Tile::is_room);
    let is_end =
        |cell: &&Cell| cell.neighbours().into_iter().filter(|&by| plan.is_open(by)).count() == 1;
    let mut ends = Vec::from_iter(floor.iter().filter(is_end));
    if ends.is_empty() {
        ends.extend(floor.first());
    }
    let step = ends.len().div_ceil(MOST_DEAD_ENDS).max(1);
    ends.into_iter().step_by(step).map(|&cell| vec![cell]).collect()
}

fn take_in_nooks(plan: &mut Plan) {
    let is_spare = |cell: Cell| plan.tiles.get(cell).is_room() && plan.zones.get(cell).is_none();
    for nook in patches(plan.area(), |cell| is_spare(cell).then_some(())) {
        let around = || nook.iter().flat_map(|cell| cell.neighbours());
        let zones = BTreeSet::from_iter(around().filter_map(|by| plan.zones.get(by)));
        let is_way = around().any(|by| {
            plan.tiles.get(by) == Tile::Passage || is_door(plan.tiles.get(by)) && nook.len() > 1
        });
        // A cave's ragged edge is long, but all of it lies along the room.
        let lines_room = nook
            .iter()
            .all(|cell| cell.neighbours().into_iter().any(|by| plan.zones.get(by).is_some()));
        if zones.len() == 1 && !is_way && (nook.len() <= LARGEST_NOOK || lines_room) {
            nook.iter().for_each(|&cell| plan.zones.set(cell, zones.first().copied()));
        }
    }
}
