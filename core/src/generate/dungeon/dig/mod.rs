//! The second pass: lays the rolled rooms out, level under level in one frame.

mod annex;
pub(crate) mod canvas;
mod chamber;
mod digger;
mod formal;
mod grow;
mod join;
mod routes;
mod secrets;
mod stairs;

pub(super) use canvas::{corners, grown, wall_cell, wall_length};

pub(super) use annex::{Annex, Pose};
pub(super) use chamber::Chamber;

use super::DungeonOptions;
use super::options::MAX_SIDE;
use super::plan::{PlannedRoom, give_purposes};
use super::prefabs::Prefabs;
use crate::base::rng::{Key, Rng};
use crate::base::{Cell, Error, Rect, Result, Side};
use crate::model::site::RoomId;
use crate::stock::theme::Planner;
use canvas::pushed_into;
use digger::Digger;
use formal::{Commission, LARGEST};

const MAX_ATTEMPTS: u32 = 200;
/// How many finished levels may turn out to have no place for their prefabs.
const MAX_MISFITS: u32 = 24;
/// From this attempt on, a level has one landing and ever smaller rooms.
const PLAIN_ATTEMPT: u32 = 8;
const MAX_STAIRS: usize = 4;
/// Landings need rooms round them if they are to grow together.
const ROOMS_PER_LANDING: usize = 6;

/// One level, laid out. Its rooms are in the order of the key, and are known by their index.
pub(super) struct Floor {
    pub level: u32,
    pub first_room: RoomId,
    /// The whole grid that `tiles` covers, border and all.
    pub frame: Rect,
    pub tiles: Vec<u8>,
    /// The part of the frame that is open.
    pub extent: Rect,
    pub chambers: Vec<Chamber>,
    pub passages: Vec<Passage>,
    /// Its prefabs, whose rooms follow the chambers in the key.
    pub annexes: Vec<Annex>,
    /// The rooms whose stairs lead on down. The stairs of any other are blocked.
    pub ways_down: Vec<usize>,
}

/// One patch of corridor, or a single door between two rooms.
pub(super) struct Passage {
    /// The one that a party from the first landing reaches first comes first.
    pub mouths: Vec<Mouth>,
    pub secret: bool,
}

/// Where a passage meets a room.
#[derive(Clone, Copy)]
pub(super) struct Mouth {
    pub at: Cell,
    pub room: usize,
    pub side: Side,
    /// Whether this room has a door here. A door between two rooms belongs to one of them.
    pub door: bool,
}

impl Floor {
    pub fn id(&self, room: usize) -> RoomId {
        RoomId(self.first_room.0 + room as u32)
    }
}

/// What every attempt at one level is given.
#[derive(Clone, Copy)]
struct Brief<'a> {
    key: Key,
    options: &'a DungeonOptions,
    frame: Rect,
    prefabs: &'a Prefabs,
    /// Which of the dungeon's levels it is, from 0.
    index: u32,
}

pub(super) fn lay_out(
    key: Key,
    options: &DungeonOptions,
    prefabs: &Prefabs,
    planner: &mut Planner<'_>,
) -> Result<Vec<Floor>> {
    floors(key, options, prefabs, planner).ok_or_else(|| match prefabs.all.is_empty() {
        true => {
            Error::option("the rooms could not be laid out; give a larger \"width\" and \"height\"")
        }
        false => prefabs.refusal(options, |options| {
            floors(key, options, prefabs, &mut Planner::new(planner.theme)).is_some()
        }),
    })
}

fn floors(
    key: Key,
    options: &DungeonOptions,
    prefabs: &Prefabs,
    planner: &mut Planner<'_>,
) -> Option<Vec<Floor>> {
    let (frame, is_formal) = (frame(options, prefabs.margin()), !planner.theme.is_plain());
    let corridors = planner.theme.bends().corridors;
    let most_stairs = (options.rooms as usize / ROOMS_PER_LANDING).clamp(1, MAX_STAIRS);
    let mut middle = options.entrance.unwrap_or(frame.centre());
    let mut landings = Vec::from_iter(options.entrance);
    let mut floors: Vec<Floor> = Vec::with_capacity(options.levels as usize);
    for index in 0..options.levels {
        let level = options.depth + index;
        let (key, has_goal) =
            (key.index(level), index + 1 == options.levels && !options.open_bottom);
        let rooms = options.rooms - prefabs.rooms_on(index);
        landings.truncate((rooms as usize / ROOMS_PER_LANDING).max(1));
        let roll = |index: u32| {
            let landing = (index as usize) < landings.len().max(1);
            PlannedRoom::roll(&mut key.child("room").index(index).rng(), landing)
        };
        let mut plans: Vec<PlannedRoom> = (0..rooms).map(roll).collect();
        give_purposes(&mut plans, landings.len().max(1), has_goal, planner, key.child("purposes"));
        let stairs = landings.first().copied();
        let commission = Commission { stairs, middle, largest: LARGEST[0], corridors };
        let brief = Brief { key, options, frame, prefabs, index };
        let formal = is_formal.then(|| compose_floor(brief, &plans, commission));
        let mut floor = match formal.flatten() {
            Some(floor) => floor,
            None => dig_floor(brief, plans, middle, &mut landings)?,
        };
        (floor.level, floor.first_room) = (level, RoomId(index * options.rooms + 1));
        if let Some(above) = floors.last_mut() {
            above.ways_down.truncate(landings.len());
            if is_formal {
                above.open_stairs_to(&mut floor, most_stairs);
            }
        }
        let ways_down = match index + 1 == options.levels {
            true => usize::from(options.open_bottom),
            // A formal level is built from one stair, and meets the others where it can.
            false if is_formal => 1,
            false => most_stairs,
        };
        landings = floor.add_stairs(ways_down);
        middle = if index == 0 { floor.extent.centre() } else { middle };
        floors.push(floor);
    }
    Some(floors)
}

/// The grid asked for, or else one with room to spare, which is trimmed afterwards.
fn frame(options: &DungeonOptions, margin: u32) -> Rect {
    let (width, height) = options.grid().unwrap_or_else(|| {
        let side = (options.rooms * 150).isqrt() + 46 + margin;
        let at = options.entrance.unwrap_or_default();
        let reach = |side: u32, at: i32| side.max(at as u32 + side / 2).min(MAX_SIDE);
        (reach(side * 4 / 3, at.x), reach(side, at.y))
    });
    Rect { x: 0, y: 0, width: width as i32, height: height as i32 }
}

/// Lays one level out round an axis, with ever smaller rooms while it does not fit its grid.
fn compose_floor(
    Brief { key, options, frame, prefabs, index }: Brief<'_>,
    plans: &[PlannedRoom],
    commission: Commission,
) -> Option<Floor> {
    (0_u32..).zip(LARGEST).find_map(|(attempt, largest)| {
        let largest = options.grid().map_or(commission.largest, |_| largest);
        let mut digger =
            Digger::new(plans, frame, grown(frame, -1), key.child("plan").index(attempt).rng());
        let is_laid = digger.compose(Commission { largest, ..commission })
            && digger.add_loops(options.loops_wanted())
            && digger.annex_all(prefabs.on(index));
        is_laid.then(|| {
            digger.turn_heads();
            digger.finish()
        })
    })
}

/// Digs one level by the corridor table round its `landings`, and drops those that it cannot join.
fn dig_floor(
    Brief { key, options, frame, prefabs, index }: Brief<'_>,
    mut plans: Vec<PlannedRoom>,
    middle: Cell,
    landings: &mut Vec<Cell>,
) -> Option<Floor> {
    let mut misfits = 0;
    for attempt in 0..MAX_ATTEMPTS {
        if attempt >= PLAIN_ATTEMPT {
            landings.truncate(1);
            plans.iter_mut().for_each(|plan| shrink(&mut plan.size));
        }
        let mut rng = key.child("attempt").index(attempt).rng();
        let area = area(&plans, grown(frame, -1), middle, landings);
        let start = [first_stairs(area, &mut rng)];
        let mut digger = Digger::new(&plans, frame, area, rng);
        if digger.grow(if landings.is_empty() { &start } else { landings })
            && digger.unite()
            && digger.add_loops(options.loops_wanted())
        {
            if digger.annex_all(prefabs.on(index)) {
                return Some(digger.finish());
            }
            misfits += 1;
            if misfits == MAX_MISFITS {
                break;
            }
        }
    }
    None
}

/// Takes a square off the longer side, down to the smallest size on the table.
fn shrink(size: &mut [i32; 2]) {
    let longer = &mut size[usize::from(size[1] > size[0])];
    *longer = (*longer - 1).max(3);
}

/// A page-shaped part of the frame that the rooms will just about fill. Growing within it keeps a
/// level compact, and brings the rooms round each landing together.
fn area(plans: &[PlannedRoom], inside: Rect, middle: Cell, landings: &[Cell]) -> Rect {
    let cells: i32 = plans.iter().map(|plan| (plan.size[0] + 3) * (plan.size[1] + 3)).sum();
    let cells = cells + cells / 8;
    let longest = plans.iter().map(|plan| plan.size[0].max(plan.size[1])).max().unwrap_or(0);
    let height = (cells * 3 / 4).isqrt().max(cells / inside.width).max(longest).min(inside.height);
    let width = (cells / height).max(longest);
    let centred = Rect { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
    let over_landings = landings.iter().fold(centred, |area, &at| {
        let x = area.x.clamp(at.x + 1 - width, at.x);
        Rect { x, y: area.y.clamp(at.y + 1 - height, at.y), ..area }
    });
    let corners = corners(pushed_into(over_landings, inside));
    Rect::around(corners.into_iter().chain(landings.iter().copied()))
}

/// Starting from an edge gives a level a near end and a far one.
fn first_stairs(area: Rect, rng: &mut Rng) -> Cell {
    let side = *rng.pick(&Side::ALL);
    let along = rng.between(0, wall_length(area, side) / 2) + wall_length(area, side) / 4;
    wall_cell(area, side, along).step(side.turned(2))
}
