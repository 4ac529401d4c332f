//! The kinds and structs that a region is copied into. A field is only ever added, and at the end.

use super::kinds::ud_site_kind;
use crate::base::Hex;
use serde::Deserialize;
use std::ffi::c_char;

/// What covers a hex.
#[repr(u32)]
#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_terrain {
    #[default]
    None = 0,
    Water = 1,
    Plain = 2,
    Forest = 3,
    Hills = 4,
    WoodedHills = 5,
    Mountains = 6,
    Swamp = 7,
    Desert = 8,
    Tundra = 9,
    Jungle = 10,
    #[serde(other)]
    Other = 255,
}

/// How two factions stand.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_standing {
    War = 1,
    Hostile = 2,
    Friendly = 3,
    Alliance = 4,
    #[serde(other)]
    Other = 255,
}

/// How a settlement is drawn.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_village_kind {
    Village = 1,
    Town = 2,
    City = 3,
    Keep = 4,
    Lair = 5,
    #[serde(other)]
    Other = 255,
}

/// What a group set out to do.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_purpose {
    Patrol = 1,
    Hunters = 2,
    Settlers = 3,
    Investigators = 4,
    #[serde(other)]
    Other = 255,
}

/// A flat-topped hex. Even columns sit half a hex lower.
#[repr(C)]
#[derive(Default)]
pub struct ud_hex {
    pub column: i32,
    pub row: i32,
}

impl From<Hex> for ud_hex {
    fn from(Hex { column, row }: Hex) -> Self {
        Self { column, row }
    }
}

/// A region as a whole, and how many records of each sort it has.
#[repr(C)]
pub struct ud_countryside {
    pub struct_size: usize,
    pub name: *const c_char,
    /// The seed that makes it again.
    pub seed: *const c_char,
    pub faction_count: usize,
    pub relation_count: usize,
    pub village_count: usize,
    pub group_count: usize,
    pub site_count: usize,
    /// The hex at the top left.
    pub origin: ud_hex,
    pub width: u32,
    pub height: u32,
    /// The days that have passed since it was made.
    pub day: u32,
    /// The revision of the generator that made it.
    pub revision: u32,
}

/// A people, whose villages share their friends and enemies.
#[repr(C)]
pub struct ud_faction {
    pub struct_size: usize,
    /// As it stands within a sentence, such as "the Amber League".
    pub name: *const c_char,
    pub id: u32,
    /// The fights that it has had in all.
    pub fights: u32,
    /// The chits that it has lost in them.
    pub slain: u32,
    /// Whether it came up from below, and makes war on all whom it meets.
    pub menace: bool,
    /// Whether it has nobody left.
    pub fallen: bool,
}

/// How two factions that have met stand with each other.
#[repr(C)]
pub struct ud_relation {
    pub struct_size: usize,
    /// The lower of their ids.
    pub faction: u32,
    pub other: u32,
    pub standing: ud_standing,
    /// What is added to their next roll.
    pub modifier: i32,
    /// The day when it was last rolled or set.
    pub since: u32,
}

/// A settlement, with the chits that are at home.
#[repr(C)]
pub struct ud_village {
    pub struct_size: usize,
    pub name: *const c_char,
    pub farmland_count: usize,
    pub id: u32,
    pub kind: ud_village_kind,
    pub faction: u32,
    pub hex: ud_hex,
    pub infantry: u32,
    pub cavalry: u32,
    /// The day when it was founded.
    pub founded: u32,
}

/// Chits in the field.
#[repr(C)]
pub struct ud_group {
    pub struct_size: usize,
    /// The name of the village that it set out from.
    pub origin: *const c_char,
    pub id: u32,
    pub faction: u32,
    pub hex: ud_hex,
    pub infantry: u32,
    pub cavalry: u32,
    pub purpose: ud_purpose,
    /// The id of the village that it belongs to, or 0.
    pub home: u32,
    /// The day when it set out.
    pub since: u32,
    /// Whether it is on its way home.
    pub returning: bool,
}

/// A site's place in a region.
#[repr(C)]
pub struct ud_placed_site {
    pub struct_size: usize,
    pub name: *const c_char,
    pub id: u32,
    pub kind: ud_site_kind,
    pub hex: ud_hex,
    /// The id of the faction that its troglodytes came out as, or 0.
    pub faction: u32,
}
