//! A level as flat arrays, for a game's own loops.

use super::{Door, Level, Site};
use crate::base::{Cell, Error, Result, Tile};
use crate::kinds::Symbol;
use serde::Serialize;
use std::sync::{Arc, OnceLock};

/// A level as it stands now. Each list has one number a cell, at `y * width + x`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Grid {
    /// The level's id.
    pub level: u32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The sum of 1 if it can be walked on now, 2 if it blocks sight, 4 if it is water, 8 if
    /// furniture or rubble fills it, and 16 if it is a secret door that has not been found.
    pub flags: Vec<u8>,
    /// The id of its room, or 0 for rock, a passage or a door.
    pub rooms: Vec<u32>,
    /// The id of its door, or 0.
    pub doors: Vec<u32>,
}

impl Grid {
    /// The cell can be walked on now. A door's can when it is open or broken.
    pub const WALKABLE: u8 = 1;
    /// The cell blocks sight: rock, a door that is not open, or a pillar, shelves, a tree or rubble
    /// that fills it.
    pub const OPAQUE: u8 = 2;
    /// The cell is water.
    pub const WATER: u8 = 4;
    /// Furniture or rubble fills the cell.
    pub const BLOCKED: u8 = 8;
    /// The cell is a secret door that has not been found.
    pub const SECRET: u8 = 16;

    fn of(site: &Site, level: &Level) -> Self {
        let tiles = level.tiles.iter().flat_map(|row| row.bytes());
        let flags: Vec<u8> = tiles
            .map(|byte| match Tile::from_byte(byte) {
                None | Some(Tile::Rock | Tile::SecretDoor) => Self::OPAQUE,
                Some(Tile::Water) => Self::WALKABLE | Self::WATER,
                Some(_) => Self::WALKABLE,
            })
            .collect();
        let (rooms, doors) = (vec![0; flags.len()], vec![0; flags.len()]);
        let Level { id, width, height, .. } = *level;
        let mut grid = Self { level: id, width, height, flags, rooms, doors };
        for room in site.rooms.iter().filter(|room| room.level == id) {
            for cell in level.room_cells(room) {
                grid.index(cell).into_iter().for_each(|index| grid.rooms[index] = room.id.0);
            }
        }
        for feature in site.features.iter().filter(|feature| feature.level == id) {
            for &cell in &feature.cells {
                let Some(index) = grid.index(cell) else { continue };
                let flags = &mut grid.flags[index];
                if feature.blocks {
                    *flags = *flags & !Self::WALKABLE | Self::BLOCKED;
                }
                match feature.kind {
                    Symbol::Window => *flags &= !Self::OPAQUE,
                    Symbol::Pillar | Symbol::Rubble | Symbol::Shelves | Symbol::Tree
                        if feature.blocks =>
                    {
                        *flags |= Self::OPAQUE;
                    }
                    _ => {}
                }
            }
        }
        site.doors.iter().filter(|door| door.level == id).for_each(|door| grid.hang(door));
        grid
    }

    /// Marks a door's cell by the door's present state. Whatever blocks a doorway fills it.
    pub(crate) fn hang(&mut self, door: &Door) {
        let Some(index) = self.index(door.at) else { return };
        let (blocked, is_hidden) = (self.flags[index] & Self::BLOCKED, door.secret && !door.found);
        self.doors[index] = door.id.0;
        self.flags[index] = match door.state.is_open() && blocked == 0 {
            _ if is_hidden => Self::OPAQUE | Self::SECRET | blocked,
            true => Self::WALKABLE,
            false => Self::OPAQUE | blocked,
        };
    }

    /// A cell's place in the lists, unless it is off the map.
    #[inline]
    pub fn index(&self, Cell { x, y }: Cell) -> Option<usize> {
        let is_inside = (x as u32) < self.width && (y as u32) < self.height;
        is_inside.then(|| y as usize * self.width as usize + x as usize)
    }

    #[inline]
    pub(crate) fn cell(&self, index: u32) -> Cell {
        Cell::new((index % self.width) as i32, (index / self.width) as i32)
    }

    /// The place of a cell that a caller names.
    pub(crate) fn find(&self, cell: Cell) -> Result<usize> {
        let Self { level, width, height, .. } = self;
        self.index(cell).ok_or_else(|| {
            Error::option(format!(
                "the cell [{}, {}] is off level {level}, whose cells run from [0, 0] to [{}, {}]",
                cell.x,
                cell.y,
                width - 1,
                height - 1
            ))
        })
    }
}

impl Site {
    /// The level that a caller means, with its place in the list.
    pub(crate) fn find_level(&self, id: u32) -> Result<(usize, &Level)> {
        self.levels.iter().enumerate().find(|(_, level)| level.id == id).ok_or_else(|| {
            let ids: Vec<_> = self.levels.iter().map(|level| level.id.to_string()).collect();
            Error::option(format!("there is no level {id}; the levels are {}", ids.join(", ")))
        })
    }

    /// A level as flat arrays. They are made once, and actions keep them up to date.
    pub fn grid(&self, level: u32) -> Result<&Arc<Grid>> {
        let (place, level) = self.find_level(level)?;
        let grids = self.memo.grids.get_or_init(|| vec![OnceLock::new(); self.levels.len()]);
        match grids.get(place).filter(|_| level.width > 0 && level.height > 0) {
            Some(grid) => Ok(grid.get_or_init(|| Arc::new(Grid::of(self, level)))),
            None => Err(Error::action(format!("level {} has no map", level.id))),
        }
    }
}
