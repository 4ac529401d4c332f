//! Each faction's totals through time.

use super::FactionId;
use crate::model::Region;
use serde::{Deserialize, Serialize};

/// One faction's totals on one day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Census {
    /// The day.
    pub day: u32,
    /// The faction.
    pub faction: FactionId,
    /// Its villages.
    pub villages: u32,
    /// Its hexes of farmland.
    pub farmland: u32,
    /// Its groups in the field.
    pub groups: u32,
    /// Its infantry chits: at home, on its farms and in the field.
    pub infantry: u32,
    /// Its cavalry chits, likewise.
    pub cavalry: u32,
    /// The fights that it has had so far.
    pub fights: u32,
    /// The chits that it has lost in them so far.
    pub slain: u32,
}

impl Region {
    /// Today's totals for each faction that lives, or that fell within the last 30 days.
    pub fn census(&self) -> Vec<Census> {
        let rows = self.factions.iter().map(|faction| Census {
            day: self.day,
            faction: faction.id,
            fights: faction.fights,
            slain: faction.slain,
            ..Census::default()
        });
        let mut rows: Vec<Census> = rows.collect();
        for village in &self.villages {
            let row = &mut rows[village.faction.0 as usize - 1];
            row.villages += 1;
            row.farmland += village.farmland.len() as u32;
            row.infantry += village.people().infantry;
            row.cavalry += village.people().cavalry;
        }
        for group in &self.groups {
            let row = &mut rows[group.faction.0 as usize - 1];
            row.groups += 1;
            row.infantry += group.infantry;
            row.cavalry += group.cavalry;
        }
        let is_recent = |fell: u32| fell > 0 && fell + super::MONTH > self.day;
        rows.retain(|row| self[row.faction].fell.is_none_or(is_recent));
        rows
    }
}
