//! Mutations, and the characters who undergo them.
mod character;

pub use character::{Character, Stat};

use crate::base::writing::is_default;
use serde::{Deserialize, Serialize};

named_enum! {
    /// What a result of the table does.
    pub enum MutationKind {
        /// Maximum hit points rise.
        GainHp = "gain_hp",
        /// Maximum hit points fall, which can kill.
        LoseHp = "lose_hp",
        /// A stat rises.
        GainStat = "gain_stat",
        /// A stat falls.
        LoseStat = "lose_stat",
        /// A spell can be cast at will.
        Spell = "spell",
        /// Every earlier mutation is undone.
        Negation = "negation",
        /// Tentacles grow.
        Tentacles = "tentacles",
        /// A row of another table, which is only its text.
        Other = "other",
    }
}

/// One result of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MutationEffect {
    /// What it does.
    pub kind: MutationKind,
    /// What happens, in words.
    pub text: String,
    /// The change in hit points, stat or tentacles. A loss is negative.
    #[serde(default, skip_serializing_if = "is_default")]
    pub amount: Option<i32>,
    /// The stat that changes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stat: Option<Stat>,
    /// The spell that is gained.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell: Option<String>,
    /// Whether a negation later in the same roll undid it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub negated: bool,
}
