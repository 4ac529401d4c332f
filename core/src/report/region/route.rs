//! The party's way to a hex, before it sets out.

use crate::base::english::counted;
use crate::base::{Hex, HexRef, Result};
use crate::model::Region;
use crate::stock::land::rules::rules;
use crate::stock::land::ways::Ways;
use serde::{Deserialize, Serialize};

/// The party's quickest way to a hex, and how long it takes if nothing stops it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RouteTo {
    /// The hex, such as 0304.
    pub hex: HexRef,
}

impl RouteTo {
    /// The way to a hex.
    pub fn new(hex: impl Into<HexRef>) -> Self {
        Self { hex: hex.into() }
    }
}

/// A way across the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Route {
    /// The hexes that it enters, in order.
    pub hexes: Vec<Hex>,
    /// The days that it takes if nothing stops the party.
    pub days: u32,
    /// All of it, in a sentence.
    pub text: String,
}

impl Region {
    /// The way that `travel` would take.
    pub fn route(&self, to: &RouteTo) -> Result<Route> {
        let goal = self.find_land(&to.hex)?;
        let legs = Ways::of(self).for_party(self, goal)?;
        let (hexes, hours): (Vec<Hex>, Vec<u32>) = legs.into_iter().unzip();
        let days = hours.iter().sum::<u32>().div_ceil(rules().march.hours_a_day);
        let labels: Vec<String> = hexes.iter().map(Hex::to_string).collect();
        let text = match days {
            0 => format!("The party is already at {goal}."),
            _ => format!(
                "From {} it is {} to {goal}: {}.",
                self.party.hex,
                counted(days, "day"),
                labels.join(", ")
            ),
        };
        Ok(Route { hexes, days, text })
    }
}
