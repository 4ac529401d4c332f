//! What actions report.

use crate::Roll;
use crate::site::{ContentId, RoomId};

record! {
    /// Something that happened, or a roll that came to nothing.
    pub struct Event {
        /// What sort of thing happened, such as `"trap"` or `"moved_in"`. Later versions add kinds.
        pub kind: String,
        /// What happened, in a sentence.
        pub text: String,
        /// When it happened, in a site's or a cat's game time.
        #[optional] pub seconds: Option<i64>,
        /// The day when it happened, in a region.
        #[optional] pub day: Option<u32>,
        /// The hex where it happened.
        #[optional] pub hex: Option<crate::Hex>,
        /// The room where it happened.
        #[optional] pub room: Option<RoomId>,
        /// The entry that it made or changed.
        #[optional] pub content: Option<ContentId>,
        /// Its figures and ids by name, such as `count` or `damage`. Each kind has its own.
        #[optional] pub details: std::collections::BTreeMap<String, serde_json::Value>,
        /// The dice behind it.
        #[optional] pub rolls: Vec<Roll>,
    }
}

impl Event {
    #[inline(never)]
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

    #[inline(never)]
    fn with_value(mut self, name: &str, value: serde_json::Value) -> Self {
        self.details.insert(name.into(), value);
        self
    }
}
