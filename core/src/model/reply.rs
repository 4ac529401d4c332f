//! What an operation gives back.

use super::Document;
use crate::base::DiceRoll;
use crate::base::writing::{to_json, to_value};
use serde::Serialize;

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
