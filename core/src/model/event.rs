//! What actions report.

use super::site::{ContentId, RoomId};
use crate::base::Roll;
use crate::base::writing::is_default;
use serde::{Deserialize, Serialize};

/// Something that happened, or a roll that came to nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Event {
    /// What sort of thing happened, such as `"trap"` or `"moved_in"`. Later versions add kinds.
    pub kind: String,
    /// What happened, in a sentence.
    pub text: String,
    /// When it happened, in a site's or a cat's game time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seconds: Option<i64>,
    /// The day when it happened, in a region.
    #[serde(default, skip_serializing_if = "is_default")]
    pub day: Option<u32>,
    /// The hex where it happened.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hex: Option<crate::base::Hex>,
    /// The room where it happened.
    #[serde(default, skip_serializing_if = "is_default")]
    pub room: Option<RoomId>,
    /// The entry that it made or changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub content: Option<ContentId>,
    /// Its figures and ids by name, such as `count` or `damage`. Each kind has its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub details: std::collections::BTreeMap<String, serde_json::Value>,
    /// The dice behind it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rolls: Vec<Roll>,
}

impl Event {
    pub(crate) fn new(kind: &str, text: impl Into<String>) -> Self {
        Self {
            kind: kind.into(),
            text: text.into(),
            seconds: None,
            day: None,
            hex: None,
            room: None,
            content: None,
            details: Default::default(),
            rolls: Vec::new(),
        }
    }

    pub(crate) fn with(self, name: &str, value: impl Into<serde_json::Value>) -> Self {
        self.with_value(name, value.into())
    }

    fn with_value(mut self, name: &str, value: serde_json::Value) -> Self {
        self.details.insert(name.into(), value);
        self
    }
}
