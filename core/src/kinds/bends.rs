//! What a theme asks of the map.

use super::RoomShape;
use crate::base::writing::is_default;
use serde::{Deserialize, Serialize};

/// What a theme, or one of its rooms, asks of the map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Bends {
    /// The shapes that the room may take, the best first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shapes: Vec<RoomShape>,
    /// The squares added to each side of the room, from -3 to 3.
    #[serde(default, skip_serializing_if = "is_default")]
    pub grow: i32,
    /// Whether such rooms come side by side, as cells do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_rows: bool,
    /// What is added to the rolled number of exits, from -3 to 3.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exits: i32,
    /// The squares added to each straight run of corridor, from -3 to 3.
    #[serde(default, skip_serializing_if = "is_default")]
    pub corridors: i32,
}
