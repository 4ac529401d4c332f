//! One creature, as a game sees it.

use super::{Content, ContentId, MemberId, Room, RoomId, Site};
use crate::base::writing::is_default;
use crate::base::{Cell, Error, Result};
use serde::Serialize;

/// One living creature, gathered from its group's entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Member {
    /// Its id.
    pub id: MemberId,
    /// Its kind's id in the site's `creatures`.
    pub creature: String,
    /// Its own name, if it has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// Its hit points.
    pub hp: u32,
    /// Its hit points when unhurt.
    pub max_hp: u32,
    /// The id of its level.
    pub level: u32,
    /// Its cell, where the level has a map.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Cell>,
    /// The room whose key lists it. In a passage, that is the room that it last left.
    pub room: RoomId,
    /// Its group's entry.
    pub content: ContentId,
    /// Whether it is asleep.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asleep: bool,
}

/// Where a creature is kept: its room, its entry's place there, and its own place in the entry.
#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub room: RoomId,
    pub place: usize,
    pub index: usize,
}

impl Member {
    fn of(room: &Room, content: &Content, index: usize) -> Option<Self> {
        let group = content.monsters()?;
        Some(Self {
            id: *group.members.get(index)?,
            creature: group.creature.clone(),
            name: group.name.clone().filter(|_| index == 0),
            hp: *group.hp.get(index)?,
            max_hp: *group.full_hp().get(index)?,
            level: room.level,
            at: content.cells.get(index).copied(),
            room: room.id,
            content: content.id,
            asleep: group.asleep,
        })
    }
}

impl Room {
    pub(crate) fn seat(&self, id: MemberId) -> Option<Seat> {
        self.contents.iter().enumerate().find_map(|(place, content)| {
            let index = content.members().iter().position(|&member| member == id)?;
            Some(Seat { room: self.id, place, index })
        })
    }
}

impl Site {
    fn seat(&self, id: MemberId) -> Option<Seat> {
        self.room(*self.lookup().members.get(&id)?)?.seat(id)
    }

    /// Where the creature that a caller means is kept.
    pub(crate) fn find_member(&self, id: MemberId) -> Result<Seat> {
        self.seat(id).ok_or_else(|| match (1..=self.last_member).contains(&id.0) {
            true => Error::action(format!("member {id} is dead or gone")),
            false => Error::option(format!(
                "there is no member {id}; each group of monsters lists its ids as \"members\""
            )),
        })
    }

    /// The creature with an id, while it lives.
    pub fn member(&self, id: MemberId) -> Option<Member> {
        let Seat { room, place, index } = self.seat(id)?;
        Member::of(&self[room], &self[room].contents[place], index)
    }

    /// The living creatures of one level or of all, in order of id.
    pub fn members(&self, level: Option<u32>) -> Result<Vec<Member>> {
        level.map(|id| self.find_level(id)).transpose()?;
        let rooms = self.rooms.iter().filter(|room| level.is_none_or(|id| id == room.level));
        let mut members = Vec::new();
        for room in rooms {
            for content in &room.contents {
                let places = 0..content.members().len();
                members.extend(places.filter_map(|index| Member::of(room, content, index)));
            }
        }
        members.sort_by_key(|member| member.id);
        Ok(members)
    }
}
