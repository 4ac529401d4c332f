//! Levels, the features laid over them, and questions about cells.

use super::{ContentId, Grid, Room, RoomId};
use crate::base::writing::is_default;
use crate::base::{Cell, Side, Tile};
use crate::kinds::Symbol;
use crate::model::Site;
use serde::{Deserialize, Serialize};

id! {
    /// Identifies a feature within its site. It is never reused.
    FeatureId
}

/// One floor of a site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Level {
    /// Its id, which is its depth counted from 1.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// How its walls were made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub walls: Option<Walls>,
    /// The number of columns. A level with no map has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub width: u32,
    /// The number of rows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub height: u32,
    /// One string a row and one character a cell. Tiles never change.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tiles: Vec<String>,
    /// The `>` of an open bottom, which leads to a level that is not part of this site.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stairs_down: Option<Cell>,
}

named_enum! {
    /// How a level's walls were made.
    pub enum Walls {
        /// By water.
        Natural = "natural",
        /// By miners' picks.
        Dug = "dug",
        /// By masons.
        Worked = "worked",
    }
}

/// Something laid over the tiles, such as furniture, rails or rubble.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Feature {
    /// Its id.
    pub id: FeatureId,
    /// What it is.
    pub kind: Symbol,
    /// The id of its level.
    pub level: u32,
    /// The cells that it covers.
    pub cells: Vec<Cell>,
    /// Whether it stops anyone from walking there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocks: bool,
    /// The way that its front faces. Where it has none, furniture has its back to the wall.
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<Side>,
    /// The trap that left it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub content: Option<ContentId>,
}

impl Level {
    /// An unnamed level of a key that has no map.
    pub(crate) fn unmapped(id: u32) -> Self {
        Self { walls: None, width: 0, ..Self::mapped(id, Walls::Worked, 1, &[]) }
    }

    /// An unnamed level, from its tiles' characters row after row.
    pub(crate) fn mapped(id: u32, walls: Walls, width: u32, tiles: &[u8]) -> Self {
        let text = std::str::from_utf8(tiles).expect("tiles are ASCII");
        let tiles: Vec<String> = (0..text.len())
            .step_by(width as usize)
            .map(|start| text[start..start + width as usize].into())
            .collect();
        Self {
            id,
            name: String::new(),
            walls: Some(walls),
            width,
            height: tiles.len() as u32,
            tiles,
            stairs_down: None,
        }
    }

    /// The tile at a cell. Everything beyond the edge is rock.
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Tile {
        let byte =
            self.tiles.get(cell.y as usize).and_then(|row| row.as_bytes().get(cell.x as usize));
        byte.and_then(|&byte| Tile::from_byte(byte)).unwrap_or(Tile::Rock)
    }

    /// The cells of a room on this level, nearest its `at` first.
    pub fn room_cells(&self, room: &Room) -> Vec<Cell> {
        self.map_room(room, |cell, _, _| cell)
    }

    /// Something for each of those cells, from its tile and the four beside it.
    #[inline]
    pub(crate) fn map_room<T>(
        &self,
        room: &Room,
        each: impl Fn(Cell, Tile, [Tile; 4]) -> T,
    ) -> Vec<T> {
        let (Some(at), Some(bounds)) = (room.at, room.bounds) else { return Vec::new() };
        // The tiles of its bounds and of a border, each with whether it is yet to be reached.
        let (stride, corner) = (bounds.width as usize + 2, Cell::new(bounds.x - 1, bounds.y - 1));
        let mut window = Vec::with_capacity(stride * (bounds.height as usize + 2));
        for y in corner.y..bounds.y + bounds.height + 1 {
            window.extend((corner.x..bounds.x + bounds.width + 1).map(|x| {
                let tile = self.tile(Cell::new(x, y));
                (tile, tile.is_room() && bounds.contains(Cell::new(x, y)))
            }));
        }
        let area = (bounds.width * bounds.height) as usize;
        let (mut reached, mut found) = (Vec::with_capacity(area), Vec::with_capacity(area));
        let first = (at.y - corner.y) as usize * stride + (at.x - corner.x) as usize;
        window[first].1 = false;
        reached.push((at, first));
        while let Some(&(cell, here)) = reached.get(found.len()) {
            let mut step = |side: Side, index: usize| {
                let (tile, is_waiting) = &mut window[index];
                if std::mem::take(is_waiting) {
                    reached.push((cell.step(side), index));
                }
                *tile
            };
            let beside = [
                step(Side::North, here - stride),
                step(Side::East, here + 1),
                step(Side::South, here + stride),
                step(Side::West, here - 1),
            ];
            found.push(each(cell, window[here].0, beside));
        }
        found
    }
}

impl Site {
    /// The tile at a cell. Everything off the map is rock.
    pub fn tile(&self, level: u32, x: i32, y: i32) -> Tile {
        self.level(level).map_or(Tile::Rock, |level| level.tile(Cell::new(x, y)))
    }

    /// Whether a party can stand on a cell: not on rock, an unfound secret door or a feature that
    /// blocks. Other doors count as open, whatever their locks.
    pub fn walkable(&self, level: u32, x: i32, y: i32) -> bool {
        let is_clear = |(grid, index): (&Grid, usize)| {
            grid.flags[index] & (Grid::BLOCKED | Grid::SECRET) == 0
                && (grid.flags[index] & Grid::WALKABLE != 0 || grid.doors[index] != 0)
        };
        self.on_grid(level, x, y).is_some_and(is_clear)
    }

    fn on_grid(&self, level: u32, x: i32, y: i32) -> Option<(&Grid, usize)> {
        let grid = self.grid(level).ok()?;
        Some((grid, grid.index(Cell::new(x, y))?))
    }

    /// As [`Self::room_at`], without a search. The site must be complete.
    pub(crate) fn room_on_grid(&self, level: u32, x: i32, y: i32) -> Option<RoomId> {
        let (grid, index) = self.on_grid(level, x, y)?;
        self.room(RoomId(grid.rooms[index])).map(|room| room.id)
    }

    /// The room that a cell belongs to. Passages and doors belong to none.
    pub fn room_at(&self, level: u32, x: i32, y: i32) -> Option<RoomId> {
        let cell = Cell::new(x, y);
        let level = self.level(level).filter(|level| level.tile(cell).is_room())?;
        let near = |room: &&Room| {
            room.level == level.id && room.bounds.is_some_and(|bounds| bounds.contains(cell))
        };
        self.rooms
            .iter()
            .filter(near)
            .find(|room| level.room_cells(room).contains(&cell))
            .map(|room| room.id)
    }

    pub(crate) fn add_feature(
        &mut self,
        kind: Symbol,
        level: u32,
        cells: Vec<Cell>,
        blocks: bool,
    ) -> FeatureId {
        self.last_feature += 1;
        let id = FeatureId(self.last_feature);
        self.features.push(Feature { id, kind, level, cells, blocks, facing: None, content: None });
        id
    }
}
