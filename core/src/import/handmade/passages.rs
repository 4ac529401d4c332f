//! Finds the links, doors and windows of a text map.

use super::keyed_room;
use super::map::{Map, patches};
use super::spec::DoorSpec;
use crate::base::{Cell, Error, Result, Side, Tile};
use crate::import::draft::{Draft, paragraph};
use crate::kinds::Symbol;
use crate::model::Site;
use crate::model::site::{Door, DoorId, LinkKind, Lock, Material, RoomId};
use std::collections::BTreeMap;

/// Every pair of them is a link, so the key's exits grow with the square of this.
const MAX_ROOMS_ON_A_PASSAGE: usize = 40;

/// A passage cell beside a room.
#[derive(Clone, Copy)]
struct Opening {
    at: Cell,
    /// The stretch between secret doors that it is part of, unless it is one.
    stretch: Option<usize>,
}

pub(super) fn join(map: &Map<'_>, draft: &mut Draft) -> Result<()> {
    for patch in map.patches_of(Tile::is_passage) {
        let openings = openings(map, &patch);
        if !(1..=MAX_ROOMS_ON_A_PASSAGE).contains(&openings.len()) {
            let fault = format!(
                "this passage touches {} rooms; it must touch from 1 to {MAX_ROOMS_ON_A_PASSAGE}",
                openings.len()
            );
            return Err(map.fault(patch[0], fault));
        }
        for (index, (&from, near)) in openings.iter().enumerate() {
            for (&to, far) in openings.iter().skip(index + 1) {
                let mut pairs = near.iter().flat_map(|near| far.iter().map(move |far| (near, far)));
                let open =
                    pairs.find(|(near, far)| near.stretch.is_some() && near.stretch == far.stretch);
                let kind = if open.is_some() { LinkKind::Passage } else { LinkKind::Secret };
                let (near, far) = open.unwrap_or((&near[0], &far[0]));
                draft.site.add_link(kind, (from, near.at), (to, far.at));
            }
        }
        for &at in patch.iter().filter(|&&cell| map.tile(cell) != Tile::Passage) {
            let door = door(map, at, &openings, DoorId(draft.site.doors.len() as u32 + 1))?;
            draft.site.doors.push(door);
        }
    }
    for (&at, _) in map.marks.iter().filter(|&(_, &mark)| mark == Symbol::Window) {
        let [north, east, south, west] = at.neighbours().map(|cell| map.owners.get(&cell).copied());
        let rooms = north.zip(south).or(east.zip(west)).filter(|(one, other)| one != other);
        let Some((one, other)) = rooms else {
            return Err(
                map.fault(at, "a window must be in a wall one cell thick, between two rooms")
            );
        };
        draft.site.add_link(LinkKind::Window, (one.min(other), at), (one.max(other), at));
    }
    Ok(())
}

/// For each room that a passage touches, its first opening on to each stretch.
fn openings(map: &Map<'_>, patch: &[Cell]) -> BTreeMap<RoomId, Vec<Opening>> {
    let (secret, plain): (Vec<Cell>, Vec<Cell>) =
        patch.iter().partition(|&&cell| map.tile(cell) == Tile::SecretDoor);
    let stretches =
        patches(plain).into_iter().enumerate().map(|(index, cells)| (Some(index), cells));
    let mut openings: BTreeMap<RoomId, Vec<Opening>> = BTreeMap::new();
    for (stretch, cells) in [(None, secret)].into_iter().chain(stretches) {
        for at in cells {
            for &room in at.neighbours().iter().filter_map(|cell| map.owners.get(cell)) {
                let known = openings.entry(room).or_default();
                if known.last().is_none_or(|last| last.stretch != stretch) {
                    known.push(Opening { at, stretch });
                }
            }
        }
    }
    openings
}

/// A door belongs to the room beside it, or else to the nearest on its passage.
fn door(
    map: &Map<'_>,
    at: Cell,
    openings: &BTreeMap<RoomId, Vec<Opening>>,
    id: DoorId,
) -> Result<Door> {
    let tile = |side: Side| map.tile(at.step(side));
    let is_jamb = |side: Side| matches!(tile(side), Tile::Rock | Tile::Door | Tile::SecretDoor);
    let leads = |&side: &Side| {
        [0, 2]
            .iter()
            .all(|&turn| tile(side.turned(turn)) != Tile::Rock && is_jamb(side.turned(turn + 1)))
    };
    let sides = || Side::ALL.into_iter().filter(leads);
    let beside =
        sides().filter_map(|side| Some((*map.owners.get(&at.step(side.turned(2)))?, side)));
    let distance = |(_, openings): &(&RoomId, &Vec<Opening>)| openings[0].at.distance_squared(at);
    let nearest =
        || openings.iter().min_by_key(distance).map(|(&room, _)| room).zip(sides().next());
    let Some((room, side)) = beside.min().or_else(nearest) else {
        return Err(
            map.fault(at, "a door needs a wall at each side, and open cells before and behind")
        );
    };
    let secret = map.tile(at) == Tile::SecretDoor;
    let material = if secret { Material::Stone } else { Material::HeavyWood };
    Ok(Door { secret, material, ..Door::new(id, map.id, at, room, side) })
}

/// The door on the way between two rooms, which is the one nearer the first if there are two.
pub(super) fn door_between(site: &Site, room: RoomId, other: RoomId) -> Result<DoorId> {
    let links = || site.links.iter().filter(|link| link.other_end(room) == Some(other));
    let door =
        [room, other].into_iter().find_map(|end| links().find_map(|link| site.door_on(link, end)));
    door.map(|door| door.id).ok_or_else(|| {
        let [room, other] = [room, other].map(|id| &site[id].label);
        Error::table(format!("to: neither room {room} nor room {other} has a door in its wall that leads to the other"))
    })
}

pub(super) fn fit_door(draft: &mut Draft, room: RoomId, spec: &DoorSpec) -> Result<()> {
    let id = door_between(&draft.site, room, keyed_room(draft, "to", &spec.to)?)?;
    let key_room = spec.key_room.as_ref().map(|label| keyed_room(draft, "key_room", label));
    let door = &mut draft.site.doors[id.0 as usize - 1];
    door.key_room = key_room.transpose()?;
    door.material = spec.material.unwrap_or(door.material);
    door.lock = spec.lock.or(door.key_room.map(|_| Lock::Locked)).unwrap_or(door.lock);
    let inside = if door.room == room { door.side.turned(2) } else { door.side };
    door.bar_side = (door.lock == Lock::Barred).then_some(inside);
    door.text = paragraph("text", &spec.text)?;
    Ok(())
}
