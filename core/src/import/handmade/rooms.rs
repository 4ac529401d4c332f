//! Finds the rooms and features of a text map.

use super::map::{Map, patches};
use crate::base::{Cell, Rect, Result, Tile};
use crate::import::draft::Draft;
use crate::kinds::Symbol;
use crate::model::site::RoomId;
use std::collections::BTreeSet;

const MAX_AREA: usize = 2_500;

pub(super) fn mark_out(map: &mut Map<'_>, draft: &mut Draft) -> Result<()> {
    for patch in map.patches_of(Tile::is_room) {
        let labels: Vec<(Cell, RoomId)> =
            patch.iter().filter_map(|&cell| Some((cell, *map.labels.get(&cell)?))).collect();
        match labels[..] {
            [] => make_passage(map, &patch, draft)?,
            [(at, room)] => place_room(map, &patch, at, room, draft)?,
            [(_, first), (at, second), ..] => {
                let [first, second] = [first, second].map(|room| &draft.site[room].label);
                let fault = format!(
                    "the labels {first} and {second} are on the same floor; put a door (+) or a \
                     passage (,) between two rooms"
                );
                return Err(map.fault(at, fault));
            }
        }
    }
    let symbols = BTreeSet::from_iter(map.marks.values().copied());
    for &symbol in symbols.iter() {
        let marked = map.marks.iter().filter(|&(_, &mark)| mark == symbol);
        for cells in patches(marked.map(|(&cell, _)| cell)) {
            draft.site.add_feature(symbol, map.id, cells, symbol == Symbol::Lava);
        }
    }
    Ok(())
}

fn place_room(
    map: &mut Map<'_>,
    patch: &[Cell],
    at: Cell,
    id: RoomId,
    draft: &mut Draft,
) -> Result<()> {
    let room = &mut draft.site[id];
    if room.at.is_some() {
        return Err(map.fault(at, format!("room {} is on the map twice", room.label)));
    }
    if patch.len() > MAX_AREA {
        return Err(
            map.fault(at, format!("room {} is over the limit of {MAX_AREA} cells", room.label))
        );
    }
    (room.level, room.at, room.bounds) =
        (map.id, Some(at), Some(Rect::around(patch.iter().copied())));
    map.owners.extend(patch.iter().map(|&cell| (cell, id)));
    Ok(())
}

/// Floor with no label is a corridor, as most people draw one.
fn make_passage(map: &mut Map<'_>, patch: &[Cell], draft: &mut Draft) -> Result<()> {
    if let Some(&cell) = patch.iter().find(|&&cell| map.tile(cell) != Tile::Floor) {
        let tile = map.tile(cell).as_char();
        return Err(
            map.fault(cell, format!("{tile} must be in a room; write a label on this floor"))
        );
    }
    if let Some(&cell) = patch.iter().find(|cell| !map.marks.contains_key(cell)) {
        let place = map.place_of(cell);
        draft.assume(None, format!("the floor at {place} has no label, so it is a passage"));
    }
    map.tiles.extend(patch.iter().map(|&cell| (cell, Tile::Passage)));
    Ok(())
}
