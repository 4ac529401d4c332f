//! The first pass: rolls each room's kind, size and exits on the layout tables.

use crate::base::Roll;
use crate::base::dice::{Dice, MAX_REROLLS};
use crate::base::rng::{Key, Rng};
use crate::kinds::{Condition, Truths};
use crate::model::site::{Lock, Material, ReliefKind, RoomKind};
use crate::stock::theme::{Outline, Planner, Purpose};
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
    feature: Option<ReliefKind>,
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
    pub relief: Option<(ReliefKind, i64)>,
    /// The exits that it has besides the way in.
    pub exits: u32,
    pub purpose: Purpose,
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
            purpose: Purpose::default(),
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

/// Gives a level's rooms their purposes, and bends their sizes and exits to suit. The first
/// `landings` have stairs from above in them.
pub(super) fn give_purposes(
    plans: &mut [PlannedRoom],
    landings: usize,
    has_goal: bool,
    planner: &mut Planner<'_>,
    key: Key,
) {
    let grandeur = |&room: &usize| {
        let PlannedRoom { kind, size, relief, .. } = plans[room];
        let is_held = matches!(kind, RoomKind::Lair | RoomKind::Normal);
        let is_fit = relief.is_none_or(|(relief, _)| relief == ReliefKind::Tall);
        (room >= landings, is_held, is_fit, size[0] * size[1])
    };
    let goal = (0..plans.len()).max_by_key(grandeur);
    let goal = goal.filter(|_| has_goal && !planner.theme.is_plain());
    let outline = |(room, plan): (usize, &PlannedRoom)| {
        let is_goal = goal == Some(room);
        let relief = plan.relief.map(|(kind, feet)| (kind, feet as u32));
        let [width, height] = if is_goal { plan.size.map(|side| side.max(6)) } else { plan.size };
        let truths = Truths::of_size(width, height)
            .of_relief(relief)
            .and(Condition::Stairs, plan.kind == RoomKind::Stairs);
        let is_bare = relief.is_none() && !matches!(plan.kind, RoomKind::Stairs | RoomKind::Lair);
        let may_join_row = is_bare && room >= landings && truths.has(Condition::Small);
        Outline { truths, is_goal, may_join_row }
    };
    let outlines: Vec<Outline> = plans.iter().enumerate().map(outline).collect();
    for (plan, purpose) in plans.iter_mut().zip(planner.level(&outlines, key)) {
        let least = if purpose.is_goal { 6 } else { 3 };
        plan.size = plan.size.map(|side| (side + purpose.grow).max(least));
        if plan.kind != RoomKind::Stairs {
            plan.exits = plan.exits.saturating_add_signed(purpose.exits).min(4);
        }
        plan.purpose = purpose;
    }
}
