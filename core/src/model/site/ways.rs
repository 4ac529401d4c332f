//! Entrances, links and doors.

use super::{ContentId, RoomId};
use crate::base::writing::is_default;
use crate::base::{Cell, Roll, Side};
use crate::model::Site;
use serde::{Deserialize, Serialize};

id! {
    /// Identifies a link within its site.
    LinkId
}

id! {
    /// Identifies a door within its site.
    DoorId
}

/// A way between the surface and a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Entrance {
    /// The room that it opens into.
    pub room: RoomId,
    /// Its `<` tile.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Cell>,
    /// What sort of way it is.
    pub kind: EntranceKind,
    /// Where it leads, where a hand-made site says so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Option<String>,
    /// Whether rubble has closed it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocked: bool,
}

named_enum! {
    /// What sort of way an entrance is.
    pub enum EntranceKind {
        /// A level tunnel into a hillside.
        Adit = "adit",
        /// A vertical shaft with a ladder.
        Shaft = "shaft",
        /// The main opening of a cave.
        Mouth = "mouth",
        /// A further way out, found from inside.
        Exit = "exit",
        /// A built doorway.
        Gate = "gate",
        /// A way in that is hidden from outside.
        Hidden = "hidden",
        /// Stairs from the surface, or from a level above that is not part of this site.
        Stairs = "stairs",
    }
}

/// A way between two rooms. One between levels runs from the upper room to the lower.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Link {
    /// Its id.
    pub id: LinkId,
    /// The room at one end.
    pub from: RoomId,
    /// The room at the other.
    pub to: RoomId,
    /// What sort of way it is.
    pub kind: LinkKind,
    /// Where it leaves `from`: on a level the passage cell beside the room, else a room cell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from_at: Option<Cell>,
    /// Where it reaches `to`, likewise.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_at: Option<Cell>,
    /// What a key with no map says of it, such as "locked".
    #[serde(default, skip_serializing_if = "is_default")]
    pub remark: String,
    /// Whether rubble has closed it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocked: bool,
}

named_enum! {
    /// What sort of way a link is.
    pub enum LinkKind {
        /// A passage on one level.
        Passage = "passage",
        /// A passage across from one tunnel or row of caves to another.
        SidePath = "side_path",
        /// A passage behind a secret door.
        Secret = "secret",
        /// An opening to look through, not to walk through.
        Window = "window",
        /// Stairs between levels.
        Stairs = "stairs",
        /// A climb from a mine into the caverns, and back.
        Descent = "descent",
        /// A falling floor, which leads only down.
        Fall = "fall",
    }
}

impl LinkKind {
    /// Whether it joins two levels.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Stairs | Self::Descent | Self::Fall)
    }

    /// Whether a party can walk it both ways.
    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Window | Self::Fall)
    }
}

impl Link {
    /// An open way that is not on a map.
    pub(crate) fn new(id: LinkId, from: RoomId, to: RoomId, kind: LinkKind) -> Self {
        let remark = String::new();
        Self { id, from, to, kind, from_at: None, to_at: None, remark, blocked: false }
    }

    /// The room at the far end from `room`, if the link touches `room`.
    pub fn other_end(&self, room: RoomId) -> Option<RoomId> {
        (self.from == room).then_some(self.to).or((self.to == room).then_some(self.from))
    }

    /// The link's cell at the end where `room` is.
    pub fn cell_at(&self, room: RoomId) -> Option<Cell> {
        if self.from == room { self.from_at } else { self.to_at }
    }
}

/// A door in a room's wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Door {
    /// Its id.
    pub id: DoorId,
    /// The id of its level.
    pub level: u32,
    /// Its `+` or `S` tile.
    pub at: Cell,
    /// The room whose wall it is in.
    pub room: RoomId,
    /// The side of that room.
    pub side: Side,
    /// What it is made of.
    pub material: Material,
    /// What it has to fasten it. Whether it is fastened now is its `state`.
    pub lock: Lock,
    /// How it stands now.
    #[serde(default)]
    pub state: DoorState,
    /// The difficulty class of picking its lock or forcing its bar.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dc: Option<u32>,
    /// The id of the entry that is its key. One key may fit several doors.
    #[serde(default, skip_serializing_if = "is_default")]
    pub key: Option<ContentId>,
    /// The room where that key is, until the party takes it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub key_room: Option<RoomId>,
    /// The side of the door that its bar is on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bar_side: Option<Side>,
    /// Whether it is a secret door.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// Whether the party has found a secret door.
    #[serde(default, skip_serializing_if = "is_default")]
    pub found: bool,
    /// How it is found or opened, in a sentence.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    /// The dice that made it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rolls: Vec<Roll>,
}

impl Door {
    /// A plain, unlocked stone door.
    pub(crate) fn new(id: DoorId, level: u32, at: Cell, room: RoomId, side: Side) -> Self {
        let (material, lock) = (Material::Stone, Lock::Unlocked);
        Self {
            id,
            level,
            at,
            room,
            side,
            material,
            lock,
            state: DoorState::Shut,
            dc: None,
            key: None,
            key_room: None,
            bar_side: None,
            secret: false,
            found: false,
            text: String::new(),
            rolls: Vec::new(),
        }
    }
}

named_enum! {
    /// What a door is made of.
    pub enum Material {
        /// Rotting wood.
        RottingWood = "rotting_wood",
        /// Heavy wood.
        HeavyWood = "heavy_wood",
        /// Stone.
        Stone = "stone",
        /// Metal.
        Metal = "metal",
    }
}

named_enum! {
    /// How a door is fastened.
    pub enum Lock {
        /// It is not.
        Unlocked = "unlocked",
        /// By a bar on the side further from the entrance.
        Barred = "barred",
        /// By a lock.
        Locked = "locked",
    }
}

impl Lock {
    /// The state of a door that is fastened by it.
    pub(crate) fn fastened(self) -> DoorState {
        match self {
            Self::Unlocked => DoorState::Shut,
            Self::Barred => DoorState::Barred,
            Self::Locked => DoorState::Locked,
        }
    }
}

named_enum! {
    /// How a door stands.
    #[derive(Default)]
    pub enum DoorState {
        /// It stands open.
        Open = "open",
        /// It is shut, and anyone can open it.
        #[default]
        Shut = "shut",
        /// It is shut and locked.
        Locked = "locked",
        /// It is shut and barred.
        Barred = "barred",
        /// It is broken down, and stops nothing.
        Broken = "broken",
    }
}

impl DoorState {
    /// Whether one can see and walk through the doorway.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open | Self::Broken)
    }

    /// Whether it is locked or barred.
    pub fn is_fastened(self) -> bool {
        matches!(self, Self::Locked | Self::Barred)
    }
}

impl Site {
    /// The door at one end of a link.
    pub(crate) fn door_on(&self, link: &Link, room: RoomId) -> Option<&Door> {
        let at = link.cell_at(room).filter(|_| !link.kind.is_vertical())?;
        self.doors.iter().find(|door| door.at == at && door.level == self[room].level)
    }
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
            Self::Stairs => "a stair up",
        }
    }
}

impl super::Site {
    /// Adds an open way between two rooms, each with its cell if it is on a map.
    pub(crate) fn add_link<At: Into<Option<Cell>>>(
        &mut self,
        kind: LinkKind,
        (from, from_at): (RoomId, At),
        (to, to_at): (RoomId, At),
    ) {
        let link = Link::new(LinkId(self.links.len() as u32 + 1), from, to, kind);
        self.links.push(Link { from_at: from_at.into(), to_at: to_at.into(), ..link });
    }
}
