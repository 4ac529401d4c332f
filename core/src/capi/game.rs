//! What a running game asks of a site.

use super::boundary::{Failure, Outcome, emptied, fill, fill_array, guard, read, required};
use super::document::{Loans, site_of, ud_document};
use super::error::{ud_error, ud_status};
use super::records::ud_cell;
use crate::base::Cell;
use crate::model::site::{Data, Grid, MemberId};
use crate::report::path::{Doors, Path};
use crate::report::sight::Visible;
use std::ffi::c_char;

/// A flag of a cell: it can be walked on now. A door's can when it is open or broken.
pub const UD_CELL_WALKABLE: u8 = 1;
/// It blocks sight: rock, a door that is not open, or a pillar, shelves, a tree or rubble that fills it.
pub const UD_CELL_OPAQUE: u8 = 2;
/// It is water.
pub const UD_CELL_WATER: u8 = 4;
/// Furniture or rubble fills it.
pub const UD_CELL_BLOCKED: u8 = 8;
/// It is a secret door that has not been found.
pub const UD_CELL_SECRET: u8 = 16;

// The header needs the numbers spelt out.
const _: () = assert!(
    UD_CELL_WALKABLE == Grid::WALKABLE
        && UD_CELL_OPAQUE == Grid::OPAQUE
        && UD_CELL_WATER == Grid::WATER
        && UD_CELL_BLOCKED == Grid::BLOCKED
        && UD_CELL_SECRET == Grid::SECRET
);

/// A path passes the doors that are open or broken.
pub const UD_DOORS_OPEN: u32 = 0;
/// It also passes those that are only shut.
pub const UD_DOORS_UNLOCKED: u32 = 1;
/// It also passes those that are locked or barred.
pub const UD_DOORS_ALL: u32 = 2;

/// A level as it stands now. Each array has one number a cell, at `y * width + x`.
#[repr(C)]
pub struct ud_grid {
    pub struct_size: usize,
    /// The `UD_CELL_` flags.
    pub flags: *const u8,
    /// The id of the cell's room, or 0 for rock, a passage or a door.
    pub rooms: *const u32,
    /// The id of the cell's door, or 0.
    pub doors: *const u32,
    pub level: u32,
    pub width: u32,
    pub height: u32,
}

/// One living creature.
#[repr(C)]
pub struct ud_member {
    pub struct_size: usize,
    /// The id of its kind, for `ud_site_find_creature`.
    pub creature: *const c_char,
    /// Its own name, if it has one.
    pub name: *const c_char,
    pub id: u32,
    pub hp: u32,
    /// Its hit points when unhurt.
    pub max_hp: u32,
    /// The id of its level.
    pub level: u32,
    pub at: ud_cell,
    /// The id of the room whose key lists it. In a passage, that is the room that it last left.
    pub room: u32,
    /// The id of its group's entry.
    pub content: u32,
    pub asleep: bool,
}

/// The far end of stairs. Where there are none, `level` is 0.
#[repr(C)]
pub struct ud_landing {
    pub struct_size: usize,
    pub level: u32,
    pub room: u32,
    pub at: ud_cell,
    /// Whether rubble has closed the way.
    pub blocked: bool,
}

/// How a path may go. You fill this one in, starting from `UD_INIT`.
#[repr(C)]
pub struct ud_path_rules {
    pub struct_size: usize,
    /// `avoid_count` cells that it must keep off, such as those where others stand.
    pub avoid: *const ud_cell,
    pub avoid_count: usize,
    /// One of the `UD_DOORS_` constants.
    pub doors: u32,
    /// The most steps that it may take, or 0 for any number.
    pub limit: u32,
    /// Whether it may step diagonally, which counts as a step and a half and never cuts a corner.
    pub diagonal: bool,
}

/// A level or a cell that the site does not have.
fn out_of_range(error: crate::base::Error) -> Failure {
    Failure::range(error.to_string())
}

/// Lends a level's arrays. They are made once and actions keep them true, so ask again freely.
///
/// Ownership: `document` lends the arrays until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_grid(
    document: Option<&ud_document>,
    level_id: u32,
    out: *mut ud_grid,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let grid = site_of(document)?.0.grid(level_id).map_err(out_of_range)?;
        let record = ud_grid {
            struct_size: 0,
            flags: grid.flags.as_ptr(),
            rooms: grid.rooms.as_ptr(),
            doors: grid.doors.as_ptr(),
            level: grid.level,
            width: grid.width,
            height: grid.height,
        };
        unsafe { fill(out, record) }
    })
}

/// Finds the cells that can be seen from one, row by row, with the walls and doors that end the
/// view. A `radius` of `UINT32_MAX` is no limit. It copies up to `capacity` of them into `cells`,
/// and sets `*out` to how many there are. `cells` may be NULL if `capacity` is 0.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_visible(
    document: Option<&ud_document>,
    level_id: u32,
    x: i32,
    y: i32,
    radius: u32,
    cells: *mut ud_cell,
    capacity: usize,
    out: *mut usize,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (site, _)) = (unsafe { emptied(out) }?, site_of(document)?);
        let view = Visible { level: level_id, x, y, radius: Some(radius) };
        let seen = site.visible(&view).map_err(out_of_range)?.into_iter().map(ud_cell::from);
        *out = unsafe { fill_array("cells", cells, capacity, seen) }?;
        Ok(())
    })
}

unsafe fn ruled(path: Path, rules: *const ud_path_rules) -> Outcome<Path> {
    if rules.is_null() {
        return Ok(path);
    }
    let rules = unsafe { read("rules", rules) }?;
    let doors = match rules.doors {
        UD_DOORS_OPEN => Doors::Open,
        UD_DOORS_UNLOCKED => Doors::Unlocked,
        UD_DOORS_ALL => Doors::All,
        other => {
            let fault = format!("rules->doors is {other}, which is not a UD_DOORS_ constant");
            return Err(Failure::argument(fault));
        }
    };
    let mut avoid = Vec::new();
    if rules.avoid_count > 0 {
        let first = required("rules->avoid", Some(rules.avoid).filter(|it| !it.is_null()))?;
        let cells = unsafe { std::slice::from_raw_parts(first, rules.avoid_count) };
        avoid.extend(cells.iter().map(|&cell| Cell::from(cell)));
    }
    let limit = (rules.limit > 0).then_some(rules.limit);
    Ok(Path { doors, diagonal: rules.diagonal, limit, avoid, ..path })
}

/// Finds a shortest way on one level, with both its ends. It copies the first `capacity` cells into
/// `cells`, and sets `*out` to how many there are, which is 0 if there is no way. With NULL `rules`
/// it steps from edge to edge of walkable cells. `cells` may be NULL if `capacity` is 0.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_path(
    document: Option<&ud_document>,
    level_id: u32,
    start: ud_cell,
    goal: ud_cell,
    rules: *const ud_path_rules,
    cells: *mut ud_cell,
    capacity: usize,
    out: *mut usize,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (site, _)) = (unsafe { emptied(out) }?, site_of(document)?);
        let path = unsafe { ruled(Path::new(level_id, start.into(), goal.into()), rules) }?;
        let way = site.path(&path).map_err(out_of_range)?.into_iter().map(ud_cell::from);
        *out = unsafe { fill_array("cells", cells, capacity, way) }?;
        Ok(())
    })
}

/// Says where the stairs on a cell lead. An entrance, or an open bottom, leads to no landing.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_stairs(
    document: Option<&ud_document>,
    level_id: u32,
    x: i32,
    y: i32,
    out: *mut ud_landing,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let far = site_of(document)?.0.stairs(level_id, Cell::new(x, y)).map_err(out_of_range)?;
        let record = ud_landing {
            struct_size: 0,
            level: far.map_or(0, |far| far.level),
            room: far.map_or(0, |far| far.room.0),
            at: far.map(|far| far.at).into(),
            blocked: far.is_some_and(|far| far.blocked),
        };
        unsafe { fill(out, record) }
    })
}

/// Finds the ids of the living creatures on a level, or with a `level_id` of 0 on all, in rising
/// order. It copies up to `capacity` of them into `ids`, and sets `*out` to how many there are.
/// `ids` may be NULL if `capacity` is 0.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_members(
    document: Option<&ud_document>,
    level_id: u32,
    ids: *mut u32,
    capacity: usize,
    out: *mut usize,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (site, _)) = (unsafe { emptied(out) }?, site_of(document)?);
        let members = site.members((level_id != 0).then_some(level_id)).map_err(out_of_range)?;
        *out = unsafe { fill_array("ids", ids, capacity, members.iter().map(|it| it.id.0)) }?;
        Ok(())
    })
}

/// Copies the creature that has an id. One that is dead or gone is `UD_ERROR_RANGE`.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_member(
    document: Option<&ud_document>,
    member_id: u32,
    out: *mut ud_member,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, Loans { strings, .. }) = site_of(document)?;
        let missing = || Failure::range(format!("there is no living member {member_id}"));
        let member = site.member(MemberId(member_id)).ok_or_else(missing)?;
        let record = ud_member {
            struct_size: 0,
            creature: strings.lend(&member.creature),
            name: strings.optional(&member.name),
            id: member.id.0,
            hp: member.hp,
            max_hp: member.max_hp,
            level: member.level,
            at: member.at.into(),
            room: member.room.0,
            content: member.content.0,
            asleep: member.asleep,
        };
        unsafe { fill(out, record) }
    })
}

/// Lends the JSON that `ud_set_data` kept on a room, or with a `room_id` of 0 on the site. It is as
/// you gave it, less the white space between values, and "" if there is none.
///
/// Ownership: `document` lends the string until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_data(
    document: Option<&ud_document>,
    room_id: u32,
    out: *mut *const c_char,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (site, Loans { strings, .. })) = (unsafe { emptied(out) }?, site_of(document)?);
        let data = match room_id {
            0 => &site.data,
            id => &site[site.find_room(&id.into()).map_err(out_of_range)?].data,
        };
        *out = strings.lend(data.as_ref().map_or("", Data::json));
        Ok(())
    })
}
