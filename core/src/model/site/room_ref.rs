//! How a caller names a room.

use super::RoomId;
use crate::base::error::{quoted, unknown};
use crate::base::{Error, Result};
use crate::model::Site;
use serde::Serialize;

/// A room, by its id if an integer or by its label if a string.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum RoomRef {
    /// By id.
    Id(u32),
    /// By the label on the map, in any letter case.
    Label(String),
}

id_or_text!(
    RoomRef::Label,
    "a room's id, which is a whole number, or its label, which is a string"
);

impl From<u32> for RoomRef {
    fn from(id: u32) -> Self {
        Self::Id(id)
    }
}

impl From<RoomId> for RoomRef {
    fn from(id: RoomId) -> Self {
        Self::Id(id.0)
    }
}

impl From<&str> for RoomRef {
    fn from(label: &str) -> Self {
        Self::Label(label.into())
    }
}

impl Site {
    /// The id of the room that a caller means.
    pub fn find_room(&self, wanted: &RoomRef) -> Result<RoomId> {
        let label = match wanted {
            RoomRef::Id(id) => {
                let fault = || {
                    Error::option(format!(
                        "there is no room {id}; ids run from 1 to {}",
                        self.rooms.len()
                    ))
                };
                return self.room(RoomId(*id)).map(|room| room.id).ok_or_else(fault);
            }
            RoomRef::Label(label) => label.trim(),
        };
        let exact = self.rooms.iter().find(|room| room.label == label);
        let found =
            exact.or_else(|| self.rooms.iter().find(|room| room.label.eq_ignore_ascii_case(label)));
        found.map(|room| room.id).ok_or_else(|| {
            let labels = self.rooms.iter().map(|room| room.label.as_str());
            Error::option(match self.rooms.iter().all(|room| room.label == room.id.to_string()) {
                true => format!(
                    "there is no room {}; the rooms run from 1 to {}",
                    quoted(label),
                    self.rooms.len()
                ),
                false => unknown("room", label, labels),
            })
        })
    }
}
