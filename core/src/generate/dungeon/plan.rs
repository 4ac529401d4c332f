//! The first pass: rolls each room's kind, size and exits on the layout tables.

use crate::base::Roll;
use crate::base::dice::{Dice, MAX_REROLLS};
use crate::base::rng::Rng;
use crate::model::site::{Lock, Material, RoomKind};
use crate::tables::Ranged;
use serde::Deserialize;
use std::sync::OnceLock;

#[derive(Deserialize)]
pub(super) struct Layout {
    /// The length of one straight run of corridor.
    pub segment: Dice,
    pub room: Ranged<KindRow>,
    pub size: Ranged<SizeRow>,
    pub exits: Ranged<ExitsRow>,
    pub corridor: Ranged<CorridorRow>,
    pub door: Ranged<DoorRow>,
    pub lock: Ranged<LockRow>,
}

#[derive(Deserialize)]
pub(super) struct KindRow {
    pub kind: RoomKind,
}

#[derive(Deserialize)]
pub(super) struct SizeRow {
    squares: Option<[i32; 2]>,
    feature: Option<Relief>,
    /// The feature's height or depth. For a slope, 1 is up and 2 is down.
    measure: Option<Dice>,
}

#[derive(Deserialize)]
pub(super) struct ExitsRow {
    pub exits: u32,
}

#[derive(Deserialize)]
pub(super) struct CorridorRow {
    pub then: Course,
}

#[derive(Deserialize)]
pub(super) struct DoorRow {
    pub material: Material,
    /// The difficulty of forcing it when it is barred.
    pub force_dc: u32,
}

#[derive(Deserialize)]
pub(super) struct LockRow {
    pub lock: Lock,
    /// The difficulty of picking it, before the level is added.
    pub dc: Option<u32>,
}

named_enum! {
    /// What a corridor does at the end of a segment.
    pub(super) enum Course {
        Room = "room",
        Left = "left",
        Right = "right",
        Fork = "fork",
        DeadEnd = "dead_end",
    }
}

named_enum! {
    /// What is odd about a room's floor or ceiling.
    pub(super) enum Relief {
        Tall = "tall",
        Short = "short",
        Cliff = "cliff",
        Slope = "slope",
        Water = "water",
    }
}

pub(super) fn layout() -> &'static Layout {
    static LAYOUT: OnceLock<Layout> = OnceLock::new();
    LAYOUT.get_or_init(|| {
        toml::from_str(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tables/dungeon-layout.toml"
        )))
        .expect("the layout tables are valid")
    })
}

/// A roll on a layout table, which costs nothing to keep until a site records it.
#[derive(Clone, Copy)]
pub(super) struct Noted(&'static str, &'static Dice, i64);

impl From<Noted> for Roll {
    fn from(Noted(purpose, dice, result): Noted) -> Self {
        Self::new(purpose, dice.as_str(), result)
    }
}

/// Rolls for a row of a layout table.
pub(super) fn roll<R>(
    purpose: &'static str,
    table: &'static Ranged<R>,
    rng: &mut Rng,
) -> (Noted, &'static R) {
    let (total, row) = table.roll(rng);
    (Noted(purpose, &table.dice, total), row)
}

/// Rolls again until a row is `wanted`, and in the end takes the first row, which always is.
fn roll_until<R>(
    purpose: &'static str,
    table: &'static Ranged<R>,
    rng: &mut Rng,
    wanted: impl Fn(&R) -> bool,
) -> (Noted, &'static R) {
    let (band, first) = table.band(0);
    (0..=MAX_REROLLS)
        .map(|_| roll(purpose, table, rng))
        .find(|(_, row)| wanted(row))
        .unwrap_or((Noted(purpose, &table.dice, band.low), first))
}

#[derive(Clone, Copy)]
pub(super) struct PlannedRoom {
    pub kind: RoomKind,
    /// Its sides in squares, the shorter first.
    pub size: [i32; 2],
    /// Its feature, with that feature's measure.
    pub relief: Option<(Relief, i64)>,
    /// The exits that it has besides the way in.
    pub exits: u32,
    /// The rolls for its kind, feature, measure, size and exits.
    pub rolls: [Option<Noted>; 5],
}

impl PlannedRoom {
    /// A `landing` has the stairs from above in it, and is never itself a stairs room.
    pub fn roll(rng: &mut Rng, landing: bool) -> Self {
        let tables = layout();
        let (kind_roll, &KindRow { kind }) = roll_until("room type", &tables.room, rng, |row| {
            !landing || row.kind != RoomKind::Stairs
        });
        let (first_roll, first) = roll("room size", &tables.size, rng);
        let measure = first.measure.as_ref().map(|dice| Noted("feature", dice, dice.roll(rng)));
        let footprint = first
            .feature
            .map(|_| roll_until("room size", &tables.size, rng, |row| row.squares.is_some()));
        let squares = footprint.map_or(first, |(_, row)| row).squares.expect("it is a size");
        let exits = (kind != RoomKind::Stairs).then(|| roll("exits", &tables.exits, rng));
        Self {
            kind,
            size: squares.map(|side| if kind == RoomKind::Lair { 2 * side } else { side }),
            relief: first.feature.zip(measure.map(|Noted(.., result)| result)),
            exits: exits.map_or(0, |(_, row)| row.exits),
            rolls: [
                Some(kind_roll),
                Some(first_roll),
                measure.filter(|Noted(_, dice, _)| !dice.is_fixed()),
                footprint.map(|(noted, _)| noted),
                exits.map(|(noted, _)| noted),
            ],
        }
    }
}
