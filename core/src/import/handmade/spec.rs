//! A hand-made site as it is written in its TOML file.

use crate::base::reading::Scalar;
use crate::kinds::{Creature, HitDice, Order, Symbol};
use crate::model::site::{EntranceKind, Lock, Material, RestockClass, Walls, WorkingKind};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SiteSpec {
    pub name: Option<Spanned<String>>,
    pub description: Option<Spanned<String>>,
    pub restock_as: Option<RestockClass>,
    #[serde(default)]
    pub legend: BTreeMap<String, Spanned<Symbol>>,
    pub levels: Vec<LevelSpec>,
    pub rooms: Vec<Spanned<RoomSpec>>,
    #[serde(default)]
    pub creatures: BTreeMap<String, Creature>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelSpec {
    #[serde(default)]
    pub name: String,
    pub walls: Option<Walls>,
    pub map: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RoomSpec {
    pub room: Scalar,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub notes: String,
    pub region: Option<String>,
    #[serde(default)]
    pub shrine: bool,
    /// The room that its `>` leads to.
    pub down: Option<Scalar>,
    pub entrance: Option<EntranceSpec>,
    #[serde(default)]
    pub doors: Vec<Spanned<DoorSpec>>,
    #[serde(default)]
    pub monsters: Vec<Spanned<MonsterSpec>>,
    #[serde(default)]
    pub traps: Vec<Spanned<TrapSpec>>,
    #[serde(default)]
    pub treasure: Vec<Spanned<String>>,
    #[serde(default)]
    pub workings: Vec<Spanned<WorkingSpec>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EntranceSpec {
    pub kind: Option<EntranceKind>,
    pub to: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DoorSpec {
    pub to: Scalar,
    pub material: Option<Material>,
    pub lock: Option<Lock>,
    pub key_room: Option<Scalar>,
    #[serde(default)]
    pub text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MonsterSpec {
    pub monster: String,
    pub count: Option<Scalar>,
    pub hd: Option<HitDice>,
    pub hp: Option<u32>,
    pub original: Option<u16>,
    pub order: Option<Order>,
    pub intelligent: Option<bool>,
    #[serde(default)]
    pub text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TrapSpec {
    pub text: String,
    pub damage: Option<Scalar>,
    pub save: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WorkingSpec {
    pub kind: WorkingKind,
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    pub text: String,
    pub news: Option<String>,
    pub monster: Option<String>,
    pub item: Option<String>,
    pub count: Option<Scalar>,
    pub dice: Option<Scalar>,
    pub to: Option<Scalar>,
    pub table: Option<String>,
    pub falls: Option<u32>,
    pub worth_dead: Option<u32>,
    pub worth_alive: Option<u32>,
    pub lethal: Option<bool>,
}
