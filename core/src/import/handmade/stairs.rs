//! Joins the levels of a hand-made site to each other and to the surface.

use super::map::{Map, patches};
use super::spec::RoomSpec;
use super::{File, keyed_room};
use crate::base::{Cell, Error, Result, Tile};
use crate::import::draft::{Draft, title};
use crate::model::site::{Entrance, EntranceKind, LinkKind, RoomId};
use std::collections::BTreeMap;
use std::mem::take;
use toml::Spanned;

/// The cells of one tile that are not yet spoken for, by room.
type Ends = BTreeMap<RoomId, Vec<Cell>>;

fn ends(maps: &[Map<'_>], tile: Tile) -> Ends {
    let mut ends = Ends::new();
    for map in maps {
        for (&cell, &room) in map.owners.iter().filter(|&(&cell, _)| map.tile(cell) == tile) {
            ends.entry(room).or_default().push(cell);
        }
    }
    ends
}

pub(super) fn join(
    file: File<'_>,
    maps: &[Map<'_>],
    rooms: &[Spanned<RoomSpec>],
    draft: &mut Draft,
) -> Result<()> {
    let (mut downs, mut ups) = (ends(maps, Tile::Down), ends(maps, Tile::Up));
    for (spec, room) in rooms.iter().zip((1..).map(RoomId)) {
        file.with(spec, |spec| descend(spec, room, &mut downs, &mut ups, draft))?;
    }
    for (room, cells) in downs {
        let level = draft.site[room].level as usize;
        for at in cells {
            let below = maps.get(level).and_then(|map| map.owners.get(&at).copied());
            let foot =
                below.filter(|below| ups.get(below).is_some_and(|cells| cells.contains(&at)));
            let bottom = &mut draft.site.levels[level - 1].stairs_down;
            if let Some(below) = foot {
                ups.entry(below).or_default().retain(|&cell| cell != at);
                draft.site.add_link(LinkKind::Stairs, (room, at), (below, at));
            } else if level < maps.len() || bottom.replace(at).is_some() {
                let fault = "these stairs lead nowhere; put a < at the same place on the next \
                             level, or give this room a \"down\" that names a room with one";
                return Err(maps[level - 1].fault(at, fault));
            }
        }
    }
    rooms.iter().zip((1..).map(RoomId)).try_for_each(|(spec, room)| {
        file.with(spec, |spec| open(spec, room, take(ups.entry(room).or_default()), draft))
    })
}

fn descend(
    spec: &RoomSpec,
    room: RoomId,
    downs: &mut Ends,
    ups: &mut Ends,
    draft: &mut Draft,
) -> Result<()> {
    let Some(label) = &spec.down else { return Ok(()) };
    let below = keyed_room(draft, "down", label)?;
    let (top, foot) =
        (downs.get_mut(&room).and_then(Vec::pop), ups.get_mut(&below).and_then(Vec::pop));
    let Some((top, foot)) =
        top.zip(foot).filter(|_| draft.site[room].level < draft.site[below].level)
    else {
        let label = &draft.site[below].label;
        return Err(Error::table(format!(
            "down: this room needs a >, and room {label} a < on a lower level"
        )));
    };
    draft.site.add_link(LinkKind::Stairs, (room, top), (below, foot));
    Ok(())
}

/// Each run of `<` that no stairs reach is an entrance.
fn open(spec: &RoomSpec, room: RoomId, cells: Vec<Cell>, draft: &mut Draft) -> Result<()> {
    let given = spec.entrance.as_ref();
    if given.is_some() && cells.is_empty() {
        return Err(Error::table("entrance: this room has no < on the map for it"));
    }
    let usual = if draft.site[room].level == 1 { EntranceKind::Stairs } else { EntranceKind::Exit };
    let kind = given.and_then(|entrance| entrance.kind).unwrap_or(usual);
    let to =
        given.and_then(|entrance| entrance.to.as_deref()).map(|to| title("to", to)).transpose()?;
    for run in patches(cells) {
        let at = Some(run[run.len() / 2]);
        draft.site.entrances.push(Entrance { room, at, kind, to: to.clone(), blocked: false });
    }
    Ok(())
}
