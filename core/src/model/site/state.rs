//! What a site remembers for play: the game master's settings, and the rules' own ledger.

use super::RoomId;
use super::Site;
use crate::base::Result;
use crate::base::error::within;
use crate::base::writing::is_default;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The events that a history keeps, so that a long campaign's save stays small.
pub(crate) const KEPT_EVENTS: usize = 2_000;

/// How a site restocks and how its corpses breed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The restocking rule, in place of the one that its size implies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub restock_as: Option<RestockClass>,
    /// Whether a return makes one roll, however long the party was away. Usually there is one for
    /// each full 30 days.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll_once: bool,
    /// Whether a dungeon's groups act while the party is away. Usually they do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub groups_act: Option<bool>,
    /// How corpses breed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spawn: SpawnRules,
}

named_enum! {
    /// A restocking rule.
    pub enum RestockClass {
        /// One roll for each empty room, and a pass brings a new monster.
        Quick = "quick",
        /// Wildlife moves in, and immigrants may after a season. Implied by up to 3 rooms.
        SmallLair = "small_lair",
        /// Survivors recruit and spread. Implied by up to 50 rooms.
        SmallDungeon = "small_dungeon",
        /// Each cleared area is a lair, unless undead that breed survive.
        Tomb = "tomb",
        /// A tomb that makes new undead by itself.
        CursedTomb = "cursed_tomb",
        /// Each level restocks from itself or a neighbour. Implied by up to 200 rooms.
        LargeDungeon = "large_dungeon",
        /// Each region restocks from itself or a neighbour, and any may be taken over.
        Megadungeon = "megadungeon",
    }
}

/// Changes to the rules by which corpses breed. What is absent has its usual value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SpawnRules {
    /// The highest d6 roll on which a corpse breeds, from 0 to 6. Usually 3.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spawn_on: Option<u32>,
    /// The highest d6 roll that continues the run to a higher order, from 0 to 5. Usually 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub raise_on: Option<u32>,
    /// The hit points of corpse that make one hit die of brood. Usually 2.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp_per_die: Option<u32>,
    /// The corpses in each pile when there are more than five: 5 or 10. Usually 5.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pile: Option<u32>,
    /// Both rolls are 1 better for each so many levels below the first. Usually 0, for no bonus.
    #[serde(default, skip_serializing_if = "is_default")]
    pub depth_step: Option<u32>,
    /// How much better both rolls are in a shrine. Usually 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shrine_bonus: Option<u32>,
    /// Whether drow, duergar and soulless berserkers and cultists can rise. Usually not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dark_folk: Option<bool>,
}

impl SpawnRules {
    pub(crate) fn check(&self) -> Result<()> {
        let limits = [
            ("spawn_on", self.spawn_on, 0..=6),
            ("raise_on", self.raise_on, 0..=5),
            ("hp_per_die", self.hp_per_die, 1..=100),
            ("depth_step", self.depth_step, 0..=100),
            ("shrine_bonus", self.shrine_bonus, 0..=5),
        ];
        limits.into_iter().try_for_each(|(name, value, allowed)| {
            value.map_or(Ok(()), |value| within(name, value, allowed))
        })?;
        match self.pile {
            None | Some(5 | 10) => Ok(()),
            Some(other) => Err(crate::base::Error::option(format!(
                "pile: {other} is not allowed; it must be 5 or 10"
            ))),
        }
    }
}

/// What play keeps track of between actions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ledger {
    /// How many actions have rolled dice. Each takes its stream from this count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub actions: u32,
    /// The room that the party last entered on this visit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub party: Option<RoomId>,
    /// The number of people who last entered a room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub party_size: Option<u32>,
    /// The game day of the last restocking roll.
    #[serde(default, skip_serializing_if = "is_default")]
    pub restocked_on: Option<i64>,
    /// For each region, by its first room, the time of its last roll for a take-over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub region_rolls: Vec<(RoomId, i64)>,
    /// The hit dice that raids between groups have killed, and that are not yet made good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub raid_losses: u64,
    /// The bounds on its growth, fixed when play first changes who lives here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub population: Option<Population>,
}

/// The bounds on a site's growth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Population {
    /// The hit dice that it was first stocked with.
    pub hit_dice: u64,
    /// For each kind, the number at which recruits stop.
    pub ceilings: BTreeMap<String, u32>,
}

impl Site {
    /// The restocking rule: the one that was set, or else the one that the site's size implies.
    pub fn restock_class(&self) -> RestockClass {
        self.settings.restock_as.unwrap_or(match self.rooms.len() {
            0..=3 => RestockClass::SmallLair,
            4..=50 => RestockClass::SmallDungeon,
            51..=200 => RestockClass::LargeDungeon,
            _ => RestockClass::Megadungeon,
        })
    }
}
