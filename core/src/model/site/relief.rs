//! What is odd about a room's floor or ceiling.

use crate::base::Side;
use crate::base::writing::is_default;
use crate::kinds::{Condition, Truths};
use serde::{Deserialize, Serialize};

/// A room's odd floor or ceiling, with its measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Relief {
    /// What is odd.
    pub kind: ReliefKind,
    /// The height of the ceiling or the cliff, or the depth of the water. A slope has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub feet: u32,
    /// The low side of a cliff or a slope.
    #[serde(default, skip_serializing_if = "is_default")]
    pub low: Option<Side>,
}

named_enum! {
    /// What is odd about a room's floor or ceiling.
    pub enum ReliefKind {
        /// The ceiling is high.
        Tall = "tall",
        /// The ceiling is low.
        Short = "short",
        /// Part of the floor has dropped.
        Cliff = "cliff",
        /// The floor tilts.
        Slope = "slope",
        /// Water stands in the room.
        Water = "water",
    }
}

impl Truths {
    /// These, and what follows from a room's relief and its measure in feet.
    pub(crate) fn of_relief(self, relief: Option<(ReliefKind, u32)>) -> Self {
        let (kind, feet) = relief.unzip();
        let ceiling = feet.filter(|_| matches!(kind, Some(ReliefKind::Tall | ReliefKind::Short)));
        self.under(ceiling.unwrap_or(10))
            .either(kind == Some(ReliefKind::Water), Condition::Wet, Condition::Dry)
            .and(Condition::Level, !matches!(kind, Some(ReliefKind::Cliff | ReliefKind::Slope)))
    }
}
