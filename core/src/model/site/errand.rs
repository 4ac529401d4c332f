//! Why a mine was abandoned, and why anyone would go down it or a cavern now.

use super::ContentId;
use crate::base::writing::is_default;
use serde::{Deserialize, Serialize};

/// What closed a mine. The site's `description` tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Downfall {
    /// What sort of thing it was.
    pub cause: Cause,
    /// The entry that shows it. Play may have removed it since.
    pub content: ContentId,
}

named_enum! {
    /// What sort of thing closed a mine.
    pub enum Cause {
        /// Something that lives in the caves.
        Beast = "beast",
        /// Deadly air.
        Blackdamp = "blackdamp",
        /// Passages that cave in.
        Collapse = "collapse",
        /// A floor that drops into the caves.
        Fall = "fall",
        /// A miner who lost his wits.
        Madness = "madness",
        /// The ore ran out.
        WorkedOut = "worked_out",
    }
}

/// What a patron wants from a mine or cavern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Errand {
    /// What sort of thing is wanted.
    pub kind: ErrandKind,
    /// The offer, as the party hears it.
    pub text: String,
    /// The entry that it is about. Play may have removed it since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub content: Option<ContentId>,
}

named_enum! {
    /// What sort of thing a patron wants.
    pub enum ErrandKind {
        /// A crazed miner, brought out alive.
        Rescue = "rescue",
        /// The strongest thing in the caves, dead.
        Bounty = "bounty",
        /// Proof of a vein in the mine.
        Assay = "assay",
        /// A fossil or relic from the caves.
        Curio = "curio",
        /// A way through to another opening.
        Passage = "passage",
        /// A map.
        Survey = "survey",
    }
}
