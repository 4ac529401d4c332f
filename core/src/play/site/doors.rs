//! Opening, fastening and finding doors.

use super::Turn;
use crate::base::{Error, Result, english};
use crate::model::site::{Door, DoorId, DoorState, RoomId, RoomRef};
use crate::model::{Event, EventKind, Site};
use serde::{Deserialize, Serialize};

/// Open, shut, lock, bar or break a door. It records what happened, and so asks for no key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SetDoor {
    /// The door's id.
    pub door: DoorId,
    /// How it stands from now on. A secret door that is opened or broken has been found.
    pub state: DoorState,
}

impl SetDoor {
    /// A door's new state.
    pub fn new(door: DoorId, state: DoorState) -> Self {
        Self { door, state }
    }
}

/// Find a secret door, by its id or by a room on either side of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Reveal {
    /// The door's id.
    pub door: Option<DoorId>,
    /// A room that it leads to or from.
    pub room: Option<RoomRef>,
}

impl Site {
    /// The door that a caller means.
    pub(crate) fn find_door(&self, id: DoorId) -> Result<&Door> {
        self.door(id).ok_or_else(|| {
            Error::option(match self.doors.len() {
                0 => format!("there is no door {id}; this site has no doors"),
                count => format!("there is no door {id}; ids run from 1 to {count}"),
            })
        })
    }
}

impl Turn<'_> {
    pub(super) fn set_door(
        &mut self,
        &SetDoor { door: id, state }: &SetDoor,
    ) -> Result<Vec<Event>> {
        let Door { room, side, secret, key, key_room, state: was, .. } = *self.find_door(id)?;
        let noun = if secret { "secret door" } else { "door" };
        if was == state {
            let news = format!("the {side} {noun} is already {state}");
            return Ok(vec![self.room_event(EventKind::NoChange, room, news)]);
        }
        let deed = match (was, state) {
            (DoorState::Locked, DoorState::Open) if key.is_some() && key_room.is_none() => {
                "opened with its key"
            }
            (DoorState::Locked, DoorState::Open) => "unlocked and opened",
            (DoorState::Barred, DoorState::Open) => "unbarred and opened",
            (DoorState::Locked, DoorState::Shut) => "unlocked",
            (DoorState::Barred, DoorState::Shut) => "unbarred",
            (DoorState::Broken, DoorState::Open) => "mended and left open",
            (DoorState::Broken, DoorState::Shut) => "mended and shut",
            (_, DoorState::Open) => "opened",
            (_, DoorState::Broken) => "broken down",
            (_, state) => state.name(),
        };
        let door = self.door_mut(id);
        door.state = state;
        door.found |= secret && state.is_open();
        let kind = EventKind::DoorSet { door: id, state, was };
        Ok(vec![self.room_event(kind, room, format_args!("the {side} {noun} is {deed}"))])
    }

    pub(super) fn reveal(&mut self, reveal: &Reveal) -> Result<Vec<Event>> {
        let room = reveal.room.as_ref().map(|room| self.find_room(room)).transpose()?;
        let is_hidden = |door: &&Door| {
            door.secret && !door.found && room.is_none_or(|room| self.leads_to(door, room))
        };
        let hidden = || self.doors.iter().filter(is_hidden);
        let chosen = match reveal.door {
            Some(id) => self.door(id).filter(is_hidden),
            None => hidden().next().filter(|_| room.is_some() && hidden().count() == 1),
        };
        let Some(&Door { id, room, side, .. }) = chosen else {
            let choices = english::list(hidden().take(30).map(|door| {
                format!("{} ({} wall of room {})", door.id, door.side, self[door.room].label)
            }));
            let asked = reveal.door.map_or("pick one with the option \"door\"".into(), |id| {
                format!("door {id} is not one of them")
            });
            return Err(Error::action(match choices.is_empty() {
                true => format!(
                    "there is no unfound secret door {}",
                    room.map_or("here".into(), |room| format!("at room {}", self[room].label))
                ),
                false => format!("the unfound secret doors are {choices}; {asked}"),
            }));
        };
        self.door_mut(id).found = true;
        let news = format!("the party finds a secret door in the {side} wall");
        Ok(vec![self.room_event(EventKind::Revealed { door: id }, room, news)])
    }

    fn leads_to(&self, door: &Door, room: RoomId) -> bool {
        let mut links = self.links_of(room).filter(|link| link.other_end(door.room).is_some());
        door.room == room || links.any(|link| link.cell_at(door.room) == Some(door.at))
    }
}
