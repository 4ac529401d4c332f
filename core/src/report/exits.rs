//! The ways out of a room, as its key entry lists them.

use super::doorways::{door_note, doorway, far_door, wall};
use crate::base::Cell;
use crate::model::Site;
use crate::model::site::{
    Door, DoorId, Entrance, EntranceKind, Level, Link, LinkId, LinkKind, Room, RoomId, Walls,
};
use crate::report::doorways::door_in_words;
use std::collections::BTreeMap;

/// One way out of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exit {
    /// The link, unless it leaves the site.
    pub link: Option<LinkId>,
    /// The door in this room's wall, if there is one.
    pub door: Option<DoorId>,
    /// Its opening in a wall of worked stone. Exits that share one lead down the same corridor.
    pub opening: Option<Cell>,
    /// The room that it leads to, unless it leaves the site.
    pub to: Option<RoomId>,
    /// The way itself, such as "north" or "stairs down".
    pub way: String,
    /// Where it leads: a room's label, or "the surface".
    pub place: String,
    /// Anything more to know, such as that rubble blocks it.
    pub note: Option<String>,
    /// The door at the far end of its corridor, such as "a locked door".
    pub far_door: Option<&'static str>,
}

impl std::fmt::Display for Exit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} to {}", self.way, self.place)?;
        self.far_door.map_or(Ok(()), |door| write!(f, " by {door}"))?;
        self.note.as_ref().map_or(Ok(()), |note| write!(f, " ({note})"))
    }
}

/// The links that touch one room, and the doors at either end of them.
#[derive(Clone, Default)]
struct Ways<'s>(Vec<(&'s Link, [Option<&'s Door>; 2])>);

impl Site {
    /// The ways out of a room. A falling floor is a trap, and is not among them. An opening that
    /// leads to several rooms is listed for each.
    pub fn exits(&self, room: &Room) -> Vec<Exit> {
        let touching = self.links.iter().filter_map(|link| {
            let ends = [room.id, link.other_end(room.id)?];
            Some((link, ends.map(|end| self.door_on(link, end))))
        });
        exits_by(self, room, Ways(touching.collect()))
    }

    /// The [exits](Self::exits) of every room, in order of id. For a large site this is much
    /// quicker than asking room by room.
    pub fn all_exits(&self) -> Vec<Vec<Exit>> {
        let doors =
            BTreeMap::from_iter(self.doors.iter().map(|door| ((door.level, door.at), door)));
        let mut ways = vec![Ways::default(); self.rooms.len()];
        for link in &self.links {
            let [from, to] = [link.from, link.to].map(|end| {
                let at = link.cell_at(end).filter(|_| !link.kind.is_vertical())?;
                doors.get(&(self[end].level, at)).copied()
            });
            ways[link.from.0 as usize - 1].0.push((link, [from, to]));
            ways[link.to.0 as usize - 1].0.push((link, [to, from]));
        }
        self.rooms.iter().zip(ways).map(|(room, ways)| exits_by(self, room, ways)).collect()
    }
}

fn below(level: &Level) -> String {
    format!("level {}", level.id.saturating_add(1))
}

fn way(link: &Link, room: &Room) -> String {
    let (noun, bearing) = match link.kind {
        LinkKind::Stairs | LinkKind::Descent => {
            let noun = if link.kind == LinkKind::Stairs { "stairs" } else { "a climb" };
            (noun, Some(if link.from == room.id { "down" } else { "up" }))
        }
        kind => {
            let noun = match kind {
                LinkKind::SidePath => "side path",
                LinkKind::Secret => "secret door",
                LinkKind::Window => "window",
                _ => "passage",
            };
            (noun, link.cell_at(room.id).and_then(|cell| bearing(room, cell)))
        }
    };
    match bearing {
        Some(bearing) if link.kind == LinkKind::Passage => bearing.into(),
        Some(bearing) => format!("{noun} {bearing}"),
        None => noun.into(),
    }
}

/// The wall that a cell beside a room lies in, or the corner for a cave's slanting wall.
fn bearing(room: &Room, cell: Cell) -> Option<&'static str> {
    let bounds = room.bounds?;
    // Twice the distance from the middle, scaled as though the room were square.
    let east = i64::from(2 * (cell.x - bounds.x) + 1 - bounds.width) * i64::from(bounds.height);
    let south = i64::from(2 * (cell.y - bounds.y) + 1 - bounds.height) * i64::from(bounds.width);
    let slanting =
        bounds.contains(cell) && east.abs().max(south.abs()) < 2 * east.abs().min(south.abs());
    Some(match (slanting, east.abs() > south.abs(), east > 0, south > 0) {
        (true, _, true, true) => "south-east",
        (true, _, true, false) => "north-east",
        (true, _, false, true) => "south-west",
        (true, _, false, false) => "north-west",
        (_, true, true, _) => "east",
        (_, true, false, _) => "west",
        (.., true) => "south",
        _ => "north",
    })
}

fn exits_by(site: &Site, room: &Room, Ways(mut ways): Ways<'_>) -> Vec<Exit> {
    let rubble = |blocked: bool| blocked.then(|| "blocked by rubble".to_string());
    let away = |way: &str, place, note| Exit {
        link: None,
        door: None,
        opening: None,
        to: None,
        way: way.into(),
        place,
        note,
        far_door: None,
    };
    let mut exits: Vec<Exit> = (site.entrances.iter())
        .filter(|entrance| entrance.room == room.id)
        .map(|way| {
            let shut = site.is_shut(way).then(|| "shut, and opens only from inside".into());
            let noun = if way.kind == EntranceKind::Stairs { "stairs up" } else { way.kind.noun() };
            away(noun, beyond(site, way), rubble(way.blocked).or(shut))
        })
        .collect();
    ways.retain(|(link, _)| link.kind != LinkKind::Fall);
    let is_worked = site.level(room.level).is_some_and(|level| level.walls == Some(Walls::Worked));
    let opening =
        |link: &Link| link.cell_at(room.id).filter(|_| is_worked && !link.kind.is_vertical());
    // Clockwise from the north, and then the stairs.
    ways.sort_by_key(|(link, _)| {
        opening(link).map_or((4, None, None), |at| {
            (wall(site, room, at) as u8, Some(at), link.other_end(room.id))
        })
    });
    for &(link, [near, far]) in &ways {
        let Some(to) = link.other_end(room.id) else { continue };
        let (way, note) = match opening(link) {
            Some(at) => {
                let others = ways.iter().filter_map(|(other, _)| opening(other));
                let standing = wall(site, room, at).turned(2);
                let note = near.map(|door| door_in_words(site, door, standing));
                (doorway(site, room, (link, at), near, others), note)
            }
            None => (way(link, room), near.map(door_note)),
        };
        exits.push(Exit {
            link: Some(link.id),
            door: near.map(|door| door.id),
            opening: opening(link),
            far_door: far
                .filter(|door| opening(link).is_some_and(|at| at != door.at))
                .map(far_door),
            to: Some(to),
            way,
            place: site[to].label.clone(),
            note: rubble(link.blocked).or(with_remark(note, link)),
        });
    }
    let level = site.level(room.level).filter(|level| {
        level.stairs_down.zip(room.bounds).is_some_and(|(at, bounds)| bounds.contains(at))
    });
    exits.extend(level.map(|level| away("stairs down", below(level), None)));
    exits
}

fn with_remark(note: Option<String>, link: &Link) -> Option<String> {
    let parts = note.iter().chain([&link.remark]).filter(|part| !part.is_empty());
    Some(Vec::from_iter(parts.map(String::as_str)).join("; ")).filter(|note| !note.is_empty())
}

/// Where an entrance leads.
pub(crate) fn beyond(site: &Site, entrance: &Entrance) -> String {
    if let Some(place) = &entrance.to {
        return place.clone();
    }
    match (entrance.kind, site[entrance.room].level) {
        (EntranceKind::Stairs, level @ 2..) => format!("level {}", level - 1),
        _ => "the surface".into(),
    }
}

/// Each room whose stairs lead below the site, and where they lead.
pub(crate) fn open_bottoms(site: &Site) -> impl Iterator<Item = (RoomId, String)> {
    site.levels.iter().filter_map(|level| {
        let at = level.stairs_down?;
        Some((site.room_at(level.id, at.x, at.y)?, below(level)))
    })
}
