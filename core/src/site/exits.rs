//! The ways out of a room, as its key entry lists them.

use super::{Door, EntranceKind, Link, LinkId, LinkKind, Room, RoomId, Site};
use crate::Cell;

/// One way out of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exit {
    /// The link, unless it leads to the surface.
    pub link: Option<LinkId>,
    /// The room that it leads to, unless it leads to the surface.
    pub to: Option<RoomId>,
    /// The way itself, such as "north" or "stairs down".
    pub way: String,
    /// Where it leads: a room's label, or "the surface".
    pub place: String,
    /// Anything more to know, such as that rubble blocks it.
    pub note: Option<String>,
}

impl std::fmt::Display for Exit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} to {}", self.way, self.place)?;
        self.note.as_ref().map_or(Ok(()), |note| write!(f, " ({note})"))
    }
}

impl Site {
    /// The ways out of a room. A falling floor is a trap, and is not among them.
    pub fn exits(&self, room: &Room) -> Vec<Exit> {
        let rubble = |blocked: bool| blocked.then(|| "blocked by rubble".to_string());
        let outside =
            self.entrances.iter().filter(|entrance| entrance.room == room.id).map(|entrance| {
                Exit {
                    link: None,
                    to: None,
                    way: entrance.kind.noun().into(),
                    place: "the surface".into(),
                    note: rubble(entrance.blocked),
                }
            });
        let inside =
            self.links.iter().filter(|link| link.kind != LinkKind::Fall).filter_map(|link| {
                let to = link.other_end(room.id)?;
                let how_found = self
                    .door_on(link, room.id)
                    .map(|door| door.text.clone())
                    .filter(|text| !text.is_empty());
                let note = rubble(link.blocked).or(how_found);
                Some(Exit {
                    link: Some(link.id),
                    to: Some(to),
                    way: way(link, room),
                    place: self[to].label.clone(),
                    note,
                })
            });
        outside.chain(inside).collect()
    }

    /// The door at one end of a link.
    pub(crate) fn door_on(&self, link: &Link, room: RoomId) -> Option<&Door> {
        let at = link.cell_at(room).filter(|_| !link.kind.is_vertical())?;
        self.doors.iter().find(|door| door.at == at && door.level == self[room].level)
    }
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

impl EntranceKind {
    /// The way as a key names it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Adit => "an adit",
            Self::Shaft => "a laddered shaft",
            Self::Mouth => "the cave mouth",
            Self::Exit => "a natural opening",
            Self::Gate => "a gate",
            Self::Hidden => "a hidden passage",
        }
    }
}
