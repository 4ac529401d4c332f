//! Each faction's totals through time, as columns.
use crate::model::Region;
use crate::model::region::Census;
use serde::{Deserialize, Serialize};

/// The monthly totals as columns of equal length, ready for a data frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct History {
    /// The day.
    pub day: Vec<u32>,
    /// The faction's id.
    pub faction: Vec<u32>,
    /// Its name.
    pub name: Vec<String>,
    /// Its villages.
    pub villages: Vec<u32>,
    /// Its hexes of farmland.
    pub farmland: Vec<u32>,
    /// Its groups in the field.
    pub groups: Vec<u32>,
    /// Its infantry chits.
    pub infantry: Vec<u32>,
    /// Its cavalry chits.
    pub cavalry: Vec<u32>,
    /// The fights that it has had so far.
    pub fights: Vec<u32>,
    /// The chits that it has lost in them so far.
    pub slain: Vec<u32>,
}

impl Region {
    /// The monthly totals as columns.
    pub fn history(&self) -> History {
        let column = |of: fn(&Census) -> u32| self.months.iter().map(of).collect();
        History {
            day: column(|row| row.day),
            faction: column(|row| row.faction.0),
            name: self.months.iter().map(|row| self[row.faction].name.clone()).collect(),
            villages: column(|row| row.villages),
            farmland: column(|row| row.farmland),
            groups: column(|row| row.groups),
            infantry: column(|row| row.infantry),
            cavalry: column(|row| row.cavalry),
            fights: column(|row| row.fights),
            slain: column(|row| row.slain),
        }
    }
}
