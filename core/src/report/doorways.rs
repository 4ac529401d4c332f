//! The doors and arches of worked stone, as a room's exits tell them.

use crate::base::{Cell, Side};
use crate::kinds::System;
use crate::model::Site;
use crate::model::site::{Door, DoorState, Link, LinkKind, Lock, Material, Room};

/// The wall of a room that a cell lies in.
pub(super) fn wall(site: &Site, room: &Room, at: Cell) -> Side {
    let faces_floor = |side: &Side| {
        let inside = at.step(side.turned(2));
        site.room_at(room.level, inside.x, inside.y) == Some(room.id)
    };
    match room.bounds {
        // Only a room that is not a rectangle has a wall within its bounds.
        Some(bounds) if bounds.contains(at) => {
            Side::ALL.into_iter().find(faces_floor).unwrap_or(Side::North)
        }
        Some(bounds) if at.x < bounds.x => Side::West,
        Some(bounds) if at.x >= bounds.x + bounds.width => Side::East,
        Some(bounds) if at.y > bounds.y => Side::South,
        _ => Side::North,
    }
}

/// The name of the opening `at`, which tells it from the room's other `openings`.
pub(super) fn doorway(
    site: &Site,
    room: &Room,
    (link, at): (&Link, Cell),
    door: Option<&Door>,
    openings: impl Iterator<Item = Cell>,
) -> String {
    let side = wall(site, room, at);
    let noun = match door {
        _ if link.kind == LinkKind::Window => "window",
        Some(door) if door.secret => "secret door",
        Some(_) => "door",
        None => "arch",
    };
    let (mut before, mut after) = (false, false);
    for other in openings.filter(|&other| wall(site, room, other) == side) {
        (before, after) = (before || other < at, after || other > at);
    }
    let across = matches!(side, Side::North | Side::South);
    let place = match (before, after) {
        (false, false) => return format!("{side} {noun}"),
        (true, true) => "middle",
        (false, true) => ["northern", "western"][usize::from(across)],
        (true, false) => ["southern", "eastern"][usize::from(across)],
    };
    format!("{side} {noun} ({place})")
}

/// A door that is described in another room's entry.
pub(super) fn far_door(door: &Door) -> &'static str {
    match door.state {
        DoorState::Open if door.secret => "an open secret door",
        DoorState::Broken => "a broken door",
        _ if door.secret => "a secret door",
        DoorState::Open => "an open door",
        DoorState::Shut => "a door",
        DoorState::Locked => "a locked door",
        DoorState::Barred => "a barred door",
    }
}

/// How hard a door's lock is to pick, or its bar to force.
pub(super) fn difficulty(door: &Door, system: System) -> Option<String> {
    /// The difficulty of a bar that was fitted in play.
    const MAKESHIFT: u32 = 15;
    let (dc, lock) = match door.state {
        DoorState::Barred if door.lock != Lock::Barred => {
            (door.bar_side.map(|_| MAKESHIFT)?, Lock::Barred)
        }
        _ => (door.dc?, door.lock),
    };
    Some(match (system, lock) {
        (System::Bx, Lock::Barred) if dc <= 15 => "forced on 2 in 6".into(),
        (System::Bx, Lock::Barred) if dc <= 20 => "forced on 1 in 6".into(),
        (System::Bx, Lock::Barred) => "too strong to force".into(),
        (System::Bx, _) if dc.saturating_sub(door.level) >= 20 => "-20% to pick".into(),
        (System::Bx, _) => return None,
        (_, Lock::Barred) => format!("DC {} Strength", system.dc(dc)),
        _ => format!("DC {} to pick", system.dc(dc)),
    })
}

/// A door as it is for someone who stands on one side of it.
pub(super) fn door_in_words(site: &Site, door: &Door, standing: Side) -> String {
    let material = match door.material {
        Material::RottingWood => "rotting wood",
        Material::HeavyWood => "heavy wood",
        material => material.name(),
    };
    // Its difficulty is that of its own lock or bar, and a barred door's text tells of the bar.
    let is_as_made = door.state == door.lock.fastened();
    let dc =
        difficulty(door, site.system).filter(|_| is_as_made || door.state == DoorState::Barred);
    let dc = dc.map(|words| format!(" ({words})")).unwrap_or_default();
    let how = if door.lock == Lock::Barred && !is_as_made { "" } else { &door.text };
    let how = how.trim_end_matches('.');
    let mut letters = how.chars();
    let how: String =
        letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
    let fastening = match (door.state, door.key_room) {
        (DoorState::Open, _) => "open".into(),
        (DoorState::Broken, _) => "broken down".into(),
        (DoorState::Shut, _) if door.secret => return how,
        (DoorState::Shut, _) if door.lock == Lock::Barred => "unbarred".into(),
        (DoorState::Shut, _) => "unlocked".into(),
        (DoorState::Locked, Some(room)) => format!("locked{dc}, key in {}", site[room].label),
        (DoorState::Locked, None) if door.key.is_some() => {
            format!("locked{dc}, and the party has the key")
        }
        (DoorState::Locked, None) => format!("locked{dc}"),
        (DoorState::Barred, _) if door.bar_side.is_none() => "barred".into(),
        (DoorState::Barred, _) if door.bar_side == Some(standing) => {
            return format!("{material}, barred on this side");
        }
        (DoorState::Barred, _) => format!("barred from the other side{dc}"),
    };
    [material, ", ", &fastening, if how.is_empty() { "" } else { "; " }, &how].concat()
}

/// What is said of a door in a mine or cave, whose exits do not name a wall.
pub(super) fn door_note(door: &Door) -> String {
    match door.state {
        DoorState::Shut => door.text.clone(),
        state => format!("{} It is {state}.", door.text).trim_start().into(),
    }
}
