//! The dice and numbers of settlements, read once.

use super::Preset;
use crate::dice::Dice;
use crate::tables::Ranged;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// `region-rules.toml` says what each number means.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rules {
    pub infantry: u32,
    pub cavalry: u32,
    pub full: u32,
    pub stables_from: u32,
    pub shrink_floor: u32,
    pub hit_from: u32,
    pub approach_on: u32,
    pub investigate_within: u32,
    pub settlers: Dice,
    pub settle: Dice,
    pub settle_from: i64,
    pub days_out: Dice,
    pub give_up_after: u32,
    pub disband_after: u32,
    pub men_per_chit: u32,
    pub men_come_from_within: u32,
    pub troglodytes_per_chit: u32,
    pub troglodytes_return_after: u32,
    pub behaviour: Ranged<BehaviourRow>,
    pub party: Ranged<Chits>,
    pub diplomacy: Diplomacy,
    pub presets: BTreeMap<Preset, Customs>,
    pub terrain: Shares,
}

#[derive(Deserialize)]
pub(super) struct BehaviourRow {
    pub does: Behaviour,
}

named_enum! {
    pub(super) enum Behaviour {
        Patrol = "patrol",
        Hunt = "hunt",
        Settle = "settle",
        Grow = "grow",
        Shrink = "shrink",
        Investigate = "investigate",
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(super) struct Chits {
    pub infantry: u32,
    pub cavalry: u32,
}

impl Chits {
    pub fn total(self) -> u32 {
        self.infantry + self.cavalry
    }
}

impl std::fmt::Display for Chits {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.infantry, self.cavalry) {
            (0, 0) => f.write_str("nobody"),
            (infantry, 0) => write!(f, "{infantry} infantry"),
            (0, cavalry) => write!(f, "{cavalry} cavalry"),
            (infantry, cavalry) => write!(f, "{infantry} infantry and {cavalry} cavalry"),
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Diplomacy {
    pub dice: Dice,
    pub war_up_to: i64,
    pub hostile_up_to: i64,
    pub friendly_up_to: i64,
}

/// What differs between the presets.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Customs {
    pub groups_return: bool,
    pub garrison: u32,
    pub spacing: u32,
    pub cavalry_grows: bool,
    pub razing: bool,
    pub lapse_after: Option<u32>,
    pub secede_on: u32,
}

#[derive(Deserialize)]
pub(super) struct Shares {
    pub water: usize,
    pub mountains: usize,
    pub hills: usize,
    pub forest: usize,
    pub swamp: usize,
}

pub(super) fn rules() -> &'static Rules {
    static RULES: OnceLock<Rules> = OnceLock::new();
    RULES.get_or_init(|| {
        toml::from_str(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tables/region-rules.toml"
        )))
        .expect("the rules are valid")
    })
}
