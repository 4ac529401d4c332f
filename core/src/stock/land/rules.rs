//! The dice and numbers of settlements, read once.

use crate::base::dice::Dice;
use crate::model::region::{Chits, Preset, Terrain};
use crate::tables::Ranged;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// `region-rules.toml` says what each number means.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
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
    pub march: March,
    pub talk: Talk,
}

/// The party's pace.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct March {
    pub hours_a_day: u32,
    pub hours: BTreeMap<Terrain, u32>,
    pub sixths: BTreeMap<String, u32>,
}

/// How rumours spread.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Talk {
    pub days_a_hex: u32,
    pub days_told: u32,
    pub news_within: u32,
    pub sites_known_within: u32,
    pub true_within: u32,
    pub most_false: u32,
}

#[derive(Deserialize)]
pub(crate) struct BehaviourRow {
    pub does: Behaviour,
}

named_enum! {
    pub(crate) enum Behaviour {
        Patrol = "patrol",
        Hunt = "hunt",
        Settle = "settle",
        Grow = "grow",
        Shrink = "shrink",
        Investigate = "investigate",
    }
}

#[derive(Deserialize)]
pub(crate) struct Diplomacy {
    pub dice: Dice,
    pub war_up_to: i64,
    pub hostile_up_to: i64,
    pub friendly_up_to: i64,
}

/// What differs between the presets.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Customs {
    pub groups_return: bool,
    pub garrison: u32,
    pub spacing: u32,
    pub settlers_one_in: Option<u32>,
    pub settlers_from: u32,
    pub cavalry_grows: bool,
    pub razing: bool,
    pub lapse_after: Option<u32>,
    pub secede_on: u32,
}

#[derive(Deserialize)]
pub(crate) struct Shares {
    pub water: usize,
    pub mountains: usize,
    pub hills: usize,
    pub forest: usize,
    pub swamp: usize,
}

pub(crate) fn rules() -> &'static Rules {
    static RULES: OnceLock<Rules> = OnceLock::new();
    RULES.get_or_init(|| {
        toml::from_str(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tables/region-rules.toml"
        )))
        .expect("the rules are valid")
    })
}
