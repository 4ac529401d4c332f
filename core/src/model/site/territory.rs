//! The groups that share a dungeon level.

use super::RoomId;
use serde::{Deserialize, Serialize};

/// The creatures of one kind on one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Territory {
    /// What they are called, such as "the Split Tooth goblins".
    pub name: String,
    /// Their id in the site's `creatures`.
    pub creature: String,
    /// Their chief room.
    pub lair: RoomId,
    /// All their rooms.
    pub rooms: Vec<RoomId>,
    /// What they want, as a phrase that follows "they want".
    pub want: String,
    /// How they stand towards their neighbours, as phrases that follow "they are", with
    /// semicolons between.
    pub stance: String,
}
