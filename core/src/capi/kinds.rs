//! The C values of the core's enums.
//!
//! A value is pinned here for good. The core's variants are matched by their spelling, so one that
//! has no constant yet reads as `Other`.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

/// The constant for a spelling.
pub(super) fn named<'a, T: Deserialize<'a>>(name: &str) -> T {
    T::deserialize(StrDeserializer::<Error>::new(name)).expect("every kind has an Other")
}

/// What a document is.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_document_kind {
    None = 0,
    Site = 1,
    Region = 2,
    Cat = 3,
    #[serde(other)]
    Other = 255,
}

/// How a door stands.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_door_state {
    Open = 1,
    Shut = 2,
    Locked = 3,
    Barred = 4,
    Broken = 5,
    #[serde(other)]
    Other = 255,
}

/// What made a site.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_site_kind {
    Mine = 1,
    Cavern = 2,
    Dungeon = 3,
    Temple = 4,
    Imported = 5,
    #[serde(other)]
    Other = 255,
}

/// How a level's walls were made.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_walls {
    None = 0,
    Natural = 1,
    Dug = 2,
    Worked = 3,
    #[serde(other)]
    Other = 255,
}

/// What sort of place a room is.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_room_kind {
    Hub = 1,
    Shaft = 2,
    Cave = 3,
    Hamlet = 4,
    Village = 5,
    Normal = 6,
    Lair = 7,
    Empty = 8,
    Trapped = 9,
    Stairs = 10,
    Keyed = 11,
    #[serde(other)]
    Other = 255,
}

/// What sort of way an entrance is.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_entrance_kind {
    Adit = 1,
    Shaft = 2,
    Mouth = 3,
    Exit = 4,
    Gate = 5,
    Hidden = 6,
    Stairs = 7,
    #[serde(other)]
    Other = 255,
}

/// What sort of way a link is. A window cannot be walked, and a fall leads only down.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_link_kind {
    Passage = 1,
    SidePath = 2,
    Secret = 3,
    Window = 4,
    Stairs = 5,
    Descent = 6,
    Fall = 7,
    #[serde(other)]
    Other = 255,
}

/// A side of a room. North is towards row 0.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_side {
    None = 0,
    North = 1,
    East = 2,
    South = 3,
    West = 4,
    #[serde(other)]
    Other = 255,
}

/// What a door is made of.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_material {
    RottingWood = 1,
    HeavyWood = 2,
    Stone = 3,
    Metal = 4,
    #[serde(other)]
    Other = 255,
}

/// How a door is fastened.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_lock {
    Unlocked = 1,
    Barred = 2,
    Locked = 3,
    #[serde(other)]
    Other = 255,
}

/// What sort of thing an entry is.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_content_kind {
    Scenery = 1,
    Trap = 2,
    Monster = 3,
    Treasure = 4,
    Exit = 5,
    Corpse = 6,
    Special = 7,
    #[serde(other)]
    Other = 255,
}

/// What a trap does besides damage.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_effect {
    None = 0,
    Collapse = 1,
    Fall = 2,
    Blackdamp = 3,
    #[serde(other)]
    Other = 255,
}

/// How play brought an entry to its room.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_origin {
    None = 0,
    Moved = 1,
    Vermin = 2,
    Wildlife = 3,
    Immigrant = 4,
    Spawned = 5,
    Added = 6,
    #[serde(other)]
    Other = 255,
}

/// The standing of a monster among its kind.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_role {
    None = 0,
    Leader = 1,
    Shaman = 2,
    #[serde(other)]
    Other = 255,
}

/// A denomination: 1 pp = 10 gp = 100 sp = 1,000 cp.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_coin {
    None = 0,
    #[serde(rename = "cp")]
    Copper = 1,
    #[serde(rename = "sp")]
    Silver = 2,
    #[serde(rename = "gp")]
    Gold = 3,
    #[serde(rename = "pp")]
    Platinum = 4,
    #[serde(other)]
    Other = 255,
}

/// A creature's rank among the things that corpses breed.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_order {
    Slime = 1,
    Vermin = 2,
    Animal = 3,
    Humanoid = 4,
    Man = 5,
    Monster = 6,
    #[serde(rename = "monster*")]
    Monster1 = 7,
    #[serde(rename = "monster**")]
    Monster2 = 8,
    #[serde(rename = "monster***")]
    Monster3 = 9,
    #[serde(other)]
    Other = 255,
}

/// How well a creature thinks.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_intelligence {
    Mindless = 1,
    Animal = 2,
    Semi = 3,
    Intelligent = 4,
    #[serde(other)]
    Other = 255,
}

/// Something that a map can show.
#[repr(u32)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ud_symbol {
    None = 0,
    Props = 1,
    Timbers = 2,
    Cracks = 3,
    Barrow = 4,
    Lantern = 5,
    Hollow = 6,
    Ladder = 7,
    Rubble = 8,
    Rails = 9,
    Ore = 10,
    Gems = 11,
    Fossil = 12,
    Stalagmites = 13,
    LowRoof = 14,
    Waterfall = 15,
    Puddle = 16,
    Hut = 17,
    Hearth = 18,
    Cliff = 19,
    Slope = 20,
    Pit = 21,
    Lava = 22,
    Platform = 23,
    Window = 24,
    Statue = 25,
    Altar = 26,
    Pillar = 27,
    Coffin = 28,
    Bones = 29,
    Tree = 30,
    Painting = 31,
    Winch = 32,
    Eggs = 33,
    Tools = 34,
    Candle = 35,
    Stairs = 36,
    SlimePit = 37,
    Dais = 38,
    Throne = 39,
    Tomb = 40,
    Well = 41,
    Fountain = 42,
    Pool = 43,
    Table = 44,
    Bench = 45,
    Bed = 46,
    Shelves = 47,
    Crates = 48,
    Barrels = 49,
    Brazier = 50,
    Cage = 51,
    Anvil = 52,
    Rack = 53,
    Cauldron = 54,
    Circle = 55,
    Grate = 56,
    Chains = 57,
    Lectern = 58,
    Channel = 59,
    Mirror = 60,
    Machine = 61,
    Straw = 62,
    Webs = 63,
    Fungus = 64,
    #[serde(other)]
    Other = 255,
}

#[cfg(all(test, feature = "schema"))]
#[test]
fn every_variant_in_the_schema_has_a_constant() {
    use crate::base::{Coin, Side};
    use crate::kinds::*;
    use crate::kinds::{Intelligence, Order};
    use crate::model::DocumentKind;
    use crate::model::site::*;

    macro_rules! check {
        ($($core:ty => $c:ty,)*) => {$(
            let schema = schemars::schema_for!($core);
            for variant in schema.get("oneOf").unwrap().as_array().unwrap() {
                let name = variant["const"].as_str().unwrap();
                let pinned = named::<$c>(name) as u32 != <$c>::Other as u32;
                assert!(pinned, "{} needs a constant for {name:?}", stringify!($c));
            }
        )*};
    }
    check! {
        DocumentKind => ud_document_kind,
        SiteKind => ud_site_kind,
        Walls => ud_walls,
        RoomKind => ud_room_kind,
        EntranceKind => ud_entrance_kind,
        LinkKind => ud_link_kind,
        Side => ud_side,
        Material => ud_material,
        Lock => ud_lock,
        DoorState => ud_door_state,
        Category => ud_content_kind,
        Effect => ud_effect,
        Origin => ud_origin,
        Role => ud_role,
        Coin => ud_coin,
        Order => ud_order,
        Intelligence => ud_intelligence,
        Symbol => ud_symbol,
        crate::model::region::Terrain => super::region_records::ud_terrain,
        crate::model::region::Standing => super::region_records::ud_standing,
        crate::model::region::VillageKind => super::region_records::ud_village_kind,
        crate::model::region::Purpose => super::region_records::ud_purpose,
    }
}
