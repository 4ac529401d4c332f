//! A floor's cells as rows of bits, so that a whole row is tested or stamped at once.

use super::footprint::Footprint;
use crate::base::{Cell, Rect};

pub const SIZE: i32 = 128;
/// Rooms keep this far from the edge, which leaves space for passages, alcoves and the border.
const MARGIN: i32 = 8;
/// The rock between two rooms: just enough for a passage to thread between them.
pub const GAP: i32 = 3;

/// A footprint with its top left corner at a cell.
#[derive(Clone)]
pub struct Placed {
    pub footprint: Footprint,
    pub corner: Cell,
}

impl Placed {
    pub fn bounds(&self) -> Rect {
        Rect {
            x: self.corner.x,
            y: self.corner.y,
            width: self.footprint.width,
            height: self.footprint.height,
        }
    }

    pub fn centre(&self) -> Cell {
        self.bounds().centre()
    }

    /// Its cells in one row of the canvas.
    pub fn row(&self, y: i32) -> u128 {
        self.footprint
            .rows()
            .get((y - self.corner.y) as usize)
            .map_or(0, |&row| u128::from(row) << self.corner.x)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let Cell { x, y } = cell.shifted(-self.corner.x, -self.corner.y);
        self.bounds().contains(cell) && self.footprint.rows()[y as usize] >> x & 1 == 1
    }

    /// One of its cells and one of another's that face each other across the least rock, or nearly.
    pub fn closest_cells(&self, other: &Self) -> (Cell, Cell) {
        let first = self.closest_to(other.centre());
        let theirs = other.closest_to(first);
        let ours = self.closest_to(theirs);
        (ours, if ours == first { theirs } else { other.closest_to(ours) })
    }

    /// Of equally close cells, the topmost.
    fn closest_to(&self, cell: Cell) -> Cell {
        let (rows, cell) = (self.footprint.rows(), cell.shifted(-self.corner.x, -self.corner.y));
        let column = cell.x.clamp(0, self.footprint.width - 1);
        let in_row = |y: i32| {
            let right = (rows[y as usize] >> column).trailing_zeros() as i32;
            let left = (rows[y as usize] << (31 - column)).leading_zeros() as i32;
            let own = Cell::new(if right < left { column + right } else { column - left }, y);
            (own.distance_squared(cell), own)
        };
        // The rows are searched outwards from the nearest, for as long as one could be closer.
        let at_least = |y: i32| Cell::new(column, y).distance_squared(cell);
        let nearest = cell.y.clamp(0, self.footprint.height - 1);
        let mut best = in_row(nearest);
        for y in (0..nearest).rev() {
            if at_least(y) > best.0 {
                break;
            }
            best = std::cmp::min_by_key(in_row(y), best, |it| it.0);
        }
        for y in nearest + 1..self.footprint.height {
            if at_least(y) >= best.0 {
                break;
            }
            best = std::cmp::min_by_key(best, in_row(y), |it| it.0);
        }
        self.corner.shifted(best.1.x, best.1.y)
    }

    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity((self.footprint.width * self.footprint.height) as usize);
        for (y, &row) in (0..).zip(self.footprint.rows()) {
            cells.extend(set_bits(row.into()).map(|x| self.corner.shifted(x, y)));
        }
        cells
    }
}

/// The positions of the ones in a row, from the left.
pub fn set_bits(mut row: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let position = (row != 0).then(|| row.trailing_zeros() as i32)?;
        row &= row - 1;
        Some(position)
    })
}

pub struct Canvas {
    /// Every cell dug so far.
    pub open: [u128; SIZE as usize],
    /// Cells too near those for a new room.
    near: [u128; SIZE as usize],
}

impl Canvas {
    pub fn new() -> Self {
        Self { open: [0; SIZE as usize], near: [0; SIZE as usize] }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open[cell.y as usize] >> cell.x & 1 == 1
    }

    /// Whether a cell is far enough from the edge to be dug.
    pub fn holds(cell: Cell) -> bool {
        Rect { x: 3, y: 3, width: SIZE - 6, height: SIZE - 6 }.contains(cell)
    }

    #[inline]
    pub fn has_space(&self, footprint: &Footprint, corner: Cell) -> bool {
        let inside = |start: i32, length: i32| start >= MARGIN && start + length <= SIZE - MARGIN;
        let is_clear = |(y, &row): (usize, &u32)| {
            (self.near[corner.y as usize + y] >> corner.x) as u32 & row == 0
        };
        let (rows, middle) = (footprint.rows(), footprint.height as usize / 2);
        // Most places that fail do so at the widest part.
        inside(corner.x, footprint.width)
            && inside(corner.y, footprint.height)
            && is_clear((middle, &rows[middle]))
            && rows.iter().enumerate().all(is_clear)
    }

    pub fn dig_room(&mut self, room: &Placed) {
        for y in room.corner.y..room.corner.y + room.footprint.height {
            self.dig_row(y, room.row(y), GAP);
        }
    }

    pub fn dig_cell(&mut self, cell: Cell) {
        self.dig_row(cell.y, 1 << cell.x, 2);
    }

    fn dig_row(&mut self, y: i32, row: u128, clearance: i32) {
        self.open[y as usize] |= row;
        let widened = (0..clearance).fold(row, |row, _| row | row << 1 | row >> 1);
        self.near[(y - clearance) as usize..=(y + clearance) as usize]
            .iter_mut()
            .for_each(|near| *near |= widened);
    }

    /// Whether digging `cell` would join it only to cells that are `own`, and to none by a corner alone.
    pub fn can_extend(&self, cell: Cell, own: impl Fn(Cell) -> bool) -> bool {
        let fits = |dx: i32, dy: i32| {
            let other = cell.shifted(dx, dy);
            let shares_side = dx == 0
                || dy == 0
                || self.is_open(cell.shifted(dx, 0))
                || self.is_open(cell.shifted(0, dy));
            !self.is_open(other) || shares_side && own(other)
        };
        Self::holds(cell)
            && !self.is_open(cell)
            && (-1..=1).all(|dy| (-1..=1).all(|dx| fits(dx, dy)))
    }
}
