//! Reads a site and its map.

use super::boundary::{emptied, fill, guard, nth};
use super::document::{Loans, site_of, ud_document};
use super::error::{ud_error, ud_status};
use super::kinds::named;
use super::lender::c_string;
use super::records::*;
use crate::model::site::Level;

/// Copies a site's name and counts. Like every `ud_site_` call, it refuses other documents.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_info(
    document: Option<&ud_document>,
    out: *mut ud_site,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, Loans { strings, .. }) = site_of(document)?;
        let record = ud_site {
            struct_size: 0,
            name: strings.lend(&site.name),
            description: strings.lend(&site.description),
            seconds: site.seconds,
            kind: named(site.kind.name()),
            revision: site.revision,
            seed: strings.lend(site.seed.as_str()),
            level_count: site.levels.len(),
            room_count: site.rooms.len(),
            door_count: site.doors.len(),
            link_count: site.links.len(),
            entrance_count: site.entrances.len(),
            feature_count: site.features.len(),
            carried_count: site.carried.len(),
            creature_count: site.creatures.len(),
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the level at `index`, counted from 0 at the top.
///
/// Ownership: `document` lends the name and tiles until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_level(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_level,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, Loans { strings, tiles, .. }) = site_of(document)?;
        let level = nth("levels", &site.levels, index)?;
        let joined = |level: &Level| c_string(&level.tiles.concat());
        let tiles = tiles.get_or_init(|| site.levels.iter().map(joined).collect());
        let record = ud_level {
            struct_size: 0,
            name: strings.lend(&level.name),
            id: level.id,
            width: level.width,
            height: level.height,
            walls: named(level.walls.map_or("none", |walls| walls.name())),
            tiles: tiles[index].as_ptr(),
            stairs_down: level.stairs_down.into(),
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the room at `index`, which is its id less 1.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_room(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_room,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, Loans { strings, .. }) = site_of(document)?;
        let room = nth("rooms", &site.rooms, index)?;
        let record = ud_room {
            struct_size: 0,
            label: strings.lend(&room.label),
            name: strings.lend(&room.name),
            text: strings.lend(&room.text),
            note: strings.lend(&room.note),
            id: room.id.0,
            level: room.level,
            kind: named(room.kind.name()),
            at: room.at.into(),
            entered: room.entered,
            changed: room.changed,
            bounds: room.bounds.unwrap_or_default().into(),
            content_count: room.contents.len(),
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the door at `index`.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_door(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_door,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, Loans { strings, .. }) = site_of(document)?;
        let door = nth("doors", &site.doors, index)?;
        let record = ud_door {
            struct_size: 0,
            text: strings.lend(&door.text),
            id: door.id.0,
            level: door.level,
            at: door.at.into(),
            room: door.room.0,
            side: named(door.side.name()),
            material: named(door.material.name()),
            lock: named(door.lock.name()),
            dc: door.dc.unwrap_or(0),
            key_room: door.key_room.unwrap_or_default().0,
            bar_side: named(door.bar_side.map_or("none", |side| side.name())),
            secret: door.secret,
            found: door.found,
            state: named(door.state.name()),
            key: door.key.unwrap_or_default().0,
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the link at `index`.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_link(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_link,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, _) = site_of(document)?;
        let link = nth("links", &site.links, index)?;
        let record = ud_link {
            struct_size: 0,
            id: link.id.0,
            kind: named(link.kind.name()),
            from: link.from.0,
            to: link.to.0,
            from_at: link.from_at.into(),
            to_at: link.to_at.into(),
            blocked: link.blocked,
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the entrance at `index`. The first is the main way in.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_entrance(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_entrance,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, _) = site_of(document)?;
        let entrance = nth("entrances", &site.entrances, index)?;
        let record = ud_entrance {
            struct_size: 0,
            room: entrance.room.0,
            kind: named(entrance.kind.name()),
            at: entrance.at.into(),
            blocked: entrance.blocked,
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the feature at `index`.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_feature(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_feature,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, _) = site_of(document)?;
        let feature = nth("features", &site.features, index)?;
        let record = ud_feature {
            struct_size: 0,
            id: feature.id.0,
            kind: named(feature.kind.name()),
            level: feature.level,
            blocks: feature.blocks,
            cell_count: feature.cells.len(),
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the cell at `index` of the feature at `feature_index`.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_feature_cell(
    document: Option<&ud_document>,
    feature_index: usize,
    index: usize,
    out: *mut ud_cell,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (site, _)) = (unsafe { emptied(out) }?, site_of(document)?);
        let feature = nth("features", &site.features, feature_index)?;
        *out = (*nth("cells", &feature.cells, index)?).into();
        Ok(())
    })
}

/// Whether a party can stand on a cell: not off the map, nor on rock, an unfound secret door or a
/// feature that blocks. Other doors count as open, whatever their locks.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_walkable(
    document: Option<&ud_document>,
    level_id: u32,
    x: i32,
    y: i32,
    out: *mut bool,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (site, _)) = (unsafe { emptied(out) }?, site_of(document)?);
        *out = site.walkable(level_id, x, y);
        Ok(())
    })
}

/// The id of the room that a cell belongs to: 0 for a passage, a door, rock or off the map.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_room_at(
    document: Option<&ud_document>,
    level_id: u32,
    x: i32,
    y: i32,
    out: *mut u32,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (site, _)) = (unsafe { emptied(out) }?, site_of(document)?);
        *out = site.room_on_grid(level_id, x, y).map_or(0, |id| id.0);
        Ok(())
    })
}
