//! What an operation gives back.

use super::Document;
use super::site::{Grid, Room};
use crate::base::writing::{to_json, to_value};
use crate::base::{Cell, DiceRoll};
use serde::Serialize;
use std::sync::Arc;

/// What an operation gives back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reply {
    /// Something to keep, act on and save.
    Document(Box<Document>),
    /// A roll of dice.
    Roll(DiceRoll),
    /// Plain data.
    Value(serde_json::Value),
    /// A room, whose `data` a loose value would not keep exactly.
    Room(Box<Room>),
    /// A level's arrays, which a host can lend without converting each number.
    Grid(#[serde(serialize_with = "shared")] Arc<Grid>),
    /// A list of cells.
    Cells(Vec<Cell>),
}

impl Reply {
    /// The reply as JSON. Every host writes the same bytes.
    pub fn to_json(&self) -> String {
        to_json(self)
    }

    pub(crate) fn value(value: impl Serialize) -> Self {
        Self::Value(to_value(&value))
    }

    pub(crate) fn document(document: impl Into<Document>) -> Self {
        Self::Document(Box::new(document.into()))
    }
}

fn shared<S: serde::Serializer>(grid: &Arc<Grid>, serializer: S) -> Result<S::Ok, S::Error> {
    Grid::serialize(grid, serializer)
}
