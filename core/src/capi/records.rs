//! The structs that a site's map is copied into. A field is only ever added, and at the end.

use super::kinds::*;
use crate::base::{Cell, Rect};
use std::ffi::c_char;

/// A five-foot square, counted from 0 at the top left. Both are -1 where a site has no map.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ud_cell {
    pub x: i32,
    pub y: i32,
}

impl From<Cell> for ud_cell {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { x, y }
    }
}

impl From<ud_cell> for Cell {
    fn from(ud_cell { x, y }: ud_cell) -> Self {
        Self { x, y }
    }
}

impl From<Option<Cell>> for ud_cell {
    fn from(cell: Option<Cell>) -> Self {
        cell.unwrap_or(Cell::new(-1, -1)).into()
    }
}

/// A rectangle of cells. All are 0 where a site has no map.
#[repr(C)]
pub struct ud_rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl From<Rect> for ud_rect {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        Self { x, y, width, height }
    }
}

/// A site as a whole, and how many records of each sort it has.
#[repr(C)]
pub struct ud_site {
    pub struct_size: usize,
    pub name: *const c_char,
    /// The seed that makes it again.
    pub seed: *const c_char,
    /// What this place is, in a paragraph.
    pub description: *const c_char,
    /// The game time since it was made.
    pub seconds: i64,
    pub level_count: usize,
    pub room_count: usize,
    pub door_count: usize,
    pub link_count: usize,
    pub entrance_count: usize,
    pub feature_count: usize,
    pub creature_count: usize,
    pub kind: ud_site_kind,
    /// The revision of the generator that made it.
    pub revision: u32,
    /// The number of entries that the party carries, which `ud_site_content` reads as room 0.
    pub carried_count: usize,
}

/// One floor of a site.
#[repr(C)]
pub struct ud_level {
    pub struct_size: usize,
    pub name: *const c_char,
    /// `width * height` of the `UD_TILE_` characters, then a NUL. The tile at a cell is
    /// `tiles[y * width + x]`. No action changes a tile.
    pub tiles: *const c_char,
    /// Its depth, counted from 1.
    pub id: u32,
    /// The number of columns, or 0 if it has no map.
    pub width: u32,
    pub height: u32,
    pub walls: ud_walls,
    /// The stairs of an open bottom, which are the next level's "entrance". Otherwise -1, -1.
    pub stairs_down: ud_cell,
}

/// A keyed place on a level.
#[repr(C)]
pub struct ud_room {
    pub struct_size: usize,
    /// What the map shows, such as "12a".
    pub label: *const c_char,
    pub name: *const c_char,
    /// What the room itself is like, apart from what it holds.
    pub text: *const c_char,
    /// The game master's own note.
    pub note: *const c_char,
    pub content_count: usize,
    /// Always its index plus 1.
    pub id: u32,
    /// The id of its level.
    pub level: u32,
    pub kind: ud_room_kind,
    /// A cell near its middle.
    pub at: ud_cell,
    pub bounds: ud_rect,
    /// Whether the party has been here.
    pub entered: bool,
    /// Whether something moved in, grew or rose here while the party was last away.
    pub changed: bool,
}

/// A door in a room's wall.
#[repr(C)]
pub struct ud_door {
    pub struct_size: usize,
    /// How it is found or opened.
    pub text: *const c_char,
    pub id: u32,
    /// The id of its level.
    pub level: u32,
    pub at: ud_cell,
    /// The id of the room whose wall it is in.
    pub room: u32,
    pub side: ud_side,
    pub material: ud_material,
    pub lock: ud_lock,
    /// The difficulty class of picking its lock or forcing its bar, or 0.
    pub dc: u32,
    /// The id of the room where the key to its lock lies, or 0.
    pub key_room: u32,
    /// The side of the door that its bar is on, or `UD_SIDE_NONE`.
    pub bar_side: ud_side,
    pub secret: bool,
    /// Whether the party has found a secret door.
    pub found: bool,
    /// How it stands now. `lock` is only what it has to fasten it.
    pub state: ud_door_state,
    /// The id of the entry that is its key, or 0. With a `key_room` of 0, the party carries it.
    pub key: u32,
}

/// A way between two rooms. One between levels runs from the upper room to the lower.
#[repr(C)]
pub struct ud_link {
    pub struct_size: usize,
    pub id: u32,
    pub kind: ud_link_kind,
    /// The id of the room at one end.
    pub from: u32,
    /// The id of the room at the other.
    pub to: u32,
    /// Where it leaves `from`: on a level the passage cell beside the room, else a room cell.
    pub from_at: ud_cell,
    /// Where it reaches `to`, likewise.
    pub to_at: ud_cell,
    /// Whether rubble has closed it.
    pub blocked: bool,
}

/// A way between the surface and a room.
#[repr(C)]
pub struct ud_entrance {
    pub struct_size: usize,
    /// The id of the room that it opens into.
    pub room: u32,
    pub kind: ud_entrance_kind,
    pub at: ud_cell,
    /// Whether rubble has closed it.
    pub blocked: bool,
}

/// Something laid over the tiles, such as rails or rubble.
#[repr(C)]
pub struct ud_feature {
    pub struct_size: usize,
    pub cell_count: usize,
    pub id: u32,
    pub kind: ud_symbol,
    /// The id of its level.
    pub level: u32,
    /// Whether it stops anyone from walking there.
    pub blocks: bool,
}
