//! What a site remembers for play: the game master's settings, and the rules' own ledger.

use super::RoomId;
use crate::Result;
use crate::error::within;
use std::collections::BTreeMap;

record! {
    /// How a site restocks and how its corpses breed.
    #[derive(Default)]
    pub struct Settings {
        /// The restocking rule, in place of the one that its size implies.
        #[optional] pub restock_as: Option<RestockClass>,
        /// How corpses breed.
        #[optional] pub spawn: SpawnRules,
    }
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

record! {
    /// Changes to the rules by which corpses breed. What is absent has its usual value.
    #[derive(Default)]
    pub struct SpawnRules {
        /// The highest d6 roll on which a corpse breeds, from 0 to 6. Usually 3.
        #[optional] pub spawn_on: Option<u32>,
        /// The highest d6 roll that continues the run to a higher order, from 0 to 5. Usually 1.
        #[optional] pub raise_on: Option<u32>,
        /// The hit points of corpse that make one hit die of brood. Usually 2.
        #[optional] pub hp_per_die: Option<u32>,
        /// The corpses in each pile when there are more than five: 5 or 10. Usually 5.
        #[optional] pub pile: Option<u32>,
        /// Both rolls are 1 better for each so many levels below the first. Usually 0, for no bonus.
        #[optional] pub depth_step: Option<u32>,
        /// How much better both rolls are in a shrine. Usually 1.
        #[optional] pub shrine_bonus: Option<u32>,
        /// Whether drow, duergar and soulless berserkers and cultists can rise. Usually not.
        #[optional] pub dark_folk: Option<bool>,
    }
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
            Some(other) => Err(crate::Error::option(format!(
                "pile: {other} is not allowed; it must be 5 or 10"
            ))),
        }
    }
}

record! {
    /// What play keeps track of between actions.
    #[derive(Default)]
    pub struct Ledger {
        /// How many actions have rolled dice. Each takes its stream from this count.
        #[optional] pub actions: u32,
        /// The room that the party last entered on this visit.
        #[optional] pub party: Option<RoomId>,
        /// The game day of the last restocking roll.
        #[optional] pub restocked_on: Option<i64>,
        /// For each region, by its first room, the time of its last roll for a take-over.
        #[optional] pub region_rolls: Vec<(RoomId, i64)>,
        /// The bounds on its growth, fixed when play first changes who lives here.
        #[optional] pub population: Option<Population>,
    }
}

record! {
    /// The bounds on a site's growth.
    pub struct Population {
        /// The hit dice that it was first stocked with.
        pub hit_dice: u64,
        /// For each kind, the number at which recruits stop.
        pub ceilings: BTreeMap<String, u32>,
    }
}
