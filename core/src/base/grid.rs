//! Cells, sides and tiles of the square grid.
//!
//! The small functions of hot loops are always inlined, since a build for size would call them.

use serde::{Deserialize, Serialize};

/// A five-foot square, counted from 0 at the top left. In JSON it is `[x, y]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// The cell at a column and row.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The neighbour on one side.
    #[must_use]
    #[inline(always)]
    pub fn step(self, side: Side) -> Self {
        let (dx, dy) = side.offset();
        self.shifted(dx, dy)
    }

    /// The four cells that share a side with this one, clockwise from north.
    #[inline(always)]
    pub fn neighbours(self) -> [Self; 4] {
        [self.shifted(0, -1), self.shifted(1, 0), self.shifted(0, 1), self.shifted(-1, 0)]
    }

    #[inline(always)]
    pub(crate) fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    #[inline(always)]
    pub(crate) fn distance_squared(self, other: Self) -> i32 {
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        dx * dx + dy * dy
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

/// A rectangle of cells. In JSON it is `[x, y, width, height]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[i32; 4]", into = "[i32; 4]")]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// Whether the cell lies inside.
    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        (self.x..self.x + self.width).contains(&cell.x)
            && (self.y..self.y + self.height).contains(&cell.y)
    }

    /// Every cell inside, row by row.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.y..self.y + self.height)
            .flat_map(move |y| (self.x..self.x + self.width).map(move |x| Cell::new(x, y)))
    }

    /// The smallest rectangle that holds the cells, of which there must be at least one.
    pub(crate) fn around(cells: impl Iterator<Item = Cell>) -> Self {
        let extremes = (i32::MAX, i32::MAX, i32::MIN, i32::MIN);
        let (x, y, right, bottom) = cells.fold(extremes, |(left, top, right, bottom), cell| {
            (left.min(cell.x), top.min(cell.y), right.max(cell.x), bottom.max(cell.y))
        });
        Self { x, y, width: right - x + 1, height: bottom - y + 1 }
    }

    pub(crate) fn centre(self) -> Cell {
        Cell::new(self.x + self.width / 2, self.y + self.height / 2)
    }
}

impl From<[i32; 4]> for Rect {
    fn from([x, y, width, height]: [i32; 4]) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Rect> for [i32; 4] {
    fn from(rect: Rect) -> Self {
        [rect.x, rect.y, rect.width, rect.height]
    }
}

named_enum! {
    /// One of a cell's or a room's four sides. North is up.
    pub enum Side {
        /// Towards row 0.
        North = "north",
        /// Away from column 0.
        East = "east",
        /// Away from row 0.
        South = "south",
        /// Towards column 0.
        West = "west",
    }
}

impl Side {
    /// The four sides, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The change in column and row of one step this way.
    #[inline(always)]
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The side that lies `quarters` quarter turns clockwise.
    #[must_use]
    #[inline(always)]
    pub fn turned(self, quarters: i32) -> Self {
        Self::ALL[(self as i32 + quarters).rem_euclid(4) as usize]
    }
}

/// What a cell is. Its value is its character in a level's `tiles`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
#[non_exhaustive]
pub enum Tile {
    /// Solid rock.
    Rock = b'#',
    /// A room's floor.
    Floor = b'.',
    /// Water in a room.
    Water = b'~',
    /// A way up or out, in a room.
    Up = b'<',
    /// A way down, in a room.
    Down = b'>',
    /// A passage.
    Passage = b',',
    /// A door, which is part of a passage.
    Door = b'+',
    /// A secret door, which is part of a passage.
    SecretDoor = b'S',
}

impl Tile {
    /// The tile that a character stands for.
    #[inline(always)]
    pub fn from_byte(byte: u8) -> Option<Self> {
        const BY_BYTE: [Option<Tile>; 256] = {
            use Tile::*;
            let tiles = [Rock, Floor, Water, Up, Down, Passage, Door, SecretDoor];
            let (mut table, mut index) = ([None; 256], 0);
            while index < tiles.len() {
                table[tiles[index] as usize] = Some(tiles[index]);
                index += 1;
            }
            table
        };
        BY_BYTE[usize::from(byte)]
    }

    /// The tile's character.
    pub fn as_char(self) -> char {
        char::from(self as u8)
    }

    /// Whether it belongs to a room.
    #[inline(always)]
    pub fn is_room(self) -> bool {
        matches!(self, Self::Floor | Self::Water | Self::Up | Self::Down)
    }

    /// Whether it belongs to a passage, as doors do.
    #[inline(always)]
    pub fn is_passage(self) -> bool {
        matches!(self, Self::Passage | Self::Door | Self::SecretDoor)
    }
}
