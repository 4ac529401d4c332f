//! Which cells of its bounds a shaped room covers.

use super::Room;
use crate::base::{Cell, Rect, Side};
use crate::kinds::RoomShape;

/// The floor plan of a built room.
///
/// Every shape is the same on both sides of its axis, which runs from its foot to its head. A
/// *rank* is a line of cells across that axis, and ranks count from 0 at the head. A *file* is a
/// line along it, and files count from 0 on the left of someone who faces the head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// Its shape.
    pub shape: RoomShape,
    /// The smallest rectangle that holds it.
    pub bounds: Rect,
    /// The side where its head is.
    pub facing: Side,
}

impl Room {
    /// Its floor plan, if it has a `shape`.
    pub fn footprint(&self) -> Option<Footprint> {
        let facing = self.facing.unwrap_or(Side::North);
        Some(Footprint { shape: self.shape?, bounds: self.bounds?, facing })
    }
}

impl Footprint {
    /// The numbers of files and of ranks.
    #[inline]
    pub fn size(self) -> [i32; 2] {
        let Rect { width, height, .. } = self.bounds;
        if matches!(self.facing, Side::North | Side::South) {
            [width, height]
        } else {
            [height, width]
        }
    }

    /// The cell in a file and a rank, which may lie outside the bounds.
    #[inline]
    pub fn cell(self, file: i32, rank: i32) -> Cell {
        let Rect { x, y, width, height } = self.bounds;
        match self.facing {
            Side::North => Cell::new(x + file, y + rank),
            Side::East => Cell::new(x + width - 1 - rank, y + file),
            Side::South => Cell::new(x + width - 1 - file, y + height - 1 - rank),
            Side::West => Cell::new(x + rank, y + height - 1 - file),
        }
    }

    /// The file and the rank of a cell.
    #[inline]
    pub fn place_of(self, cell: Cell) -> [i32; 2] {
        let Rect { x, y, width, height } = self.bounds;
        let (column, row) = (cell.x - x, cell.y - y);
        match self.facing {
            Side::North => [column, row],
            Side::East => [row, width - 1 - column],
            Side::South => [width - 1 - column, height - 1 - row],
            Side::West => [height - 1 - row, column],
        }
    }

    /// Whether a cell is floor. The middle of such a cell is well inside the curved walls.
    pub fn covers(self, cell: Cell) -> bool {
        let ([file, rank], [files, _]) = (self.place_of(cell), self.size());
        self.bounds.contains(cell) && file.min(files - 1 - file) >= self.inset(rank)
    }

    /// How far the shape cuts into its bounds: the side of a cut corner or of the notch between a
    /// cross's arms, the shoulder beside an apse, or the depth of a niche.
    pub fn cut(self) -> i32 {
        let least = self.bounds.width.min(self.bounds.height);
        match self.shape {
            RoomShape::Rectangle | RoomShape::Round => 0,
            RoomShape::Octagon => (3 * least + 4) / 10,
            RoomShape::Cross => (least + 1) / 4,
            RoomShape::Apse => (self.size()[0] - 2) / 5,
            RoomShape::Alcoves => 1,
            RoomShape::CutCorners => 1 + least / 11,
        }
    }

    /// The number of ranks that an apse takes.
    pub fn apse_depth(self) -> i32 {
        (self.size()[0] - 2 * self.cut() + 1) / 2
    }

    /// The number of cells of rock at each end of a rank.
    #[inline]
    pub(crate) fn inset(self, rank: i32) -> i32 {
        let ([files, ranks], cut) = (self.size(), self.cut());
        let from_end = rank.min(ranks - 1 - rank);
        match self.shape {
            RoomShape::Rectangle => 0,
            RoomShape::Round => inset_of_circle(files.min(ranks), from_end),
            RoomShape::Octagon | RoomShape::CutCorners => (cut - from_end).max(0),
            RoomShape::Cross if (cut..files.min(ranks) - cut).contains(&rank) => 0,
            RoomShape::Cross => cut,
            RoomShape::Apse if rank >= self.apse_depth() => 0,
            RoomShape::Apse => cut + inset_of_circle(files - 2 * cut, rank),
            RoomShape::Alcoves => i32::from(from_end == 0 || (rank - ranks / 2) % 2 != 0),
        }
    }

    /// The rank where doors in the side walls belong: the middle of the widest part.
    pub(crate) fn crossing(self) -> i32 {
        let [files, ranks] = self.size();
        match self.shape {
            RoomShape::Cross => files.min(ranks) / 2,
            RoomShape::Apse => (self.apse_depth() + ranks) / 2,
            _ => ranks / 2,
        }
    }
}

/// The cells at each end of a circle's row whose middles are not a quarter of a cell inside it.
fn inset_of_circle(diameter: i32, row: i32) -> i32 {
    // In half cells from the centre.
    let reach = |place: i32| (diameter - 1 - 2 * place).max(0);
    let is_outside =
        |&file: &i32| reach(file).pow(2) + reach(row).pow(2) > diameter * (diameter - 1);
    (0..diameter / 2).take_while(is_outside).count() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(shape: RoomShape, [width, height]: [i32; 2], facing: Side) -> String {
        let plan = Footprint { shape, bounds: Rect { x: 3, y: 4, width, height }, facing };
        let mark = |x, y| if plan.covers(Cell::new(3 + x, 4 + y)) { '.' } else { '#' };
        let rows = (0..height).map(|y| String::from_iter((0..width).map(|x| mark(x, y))));
        Vec::from_iter(rows).join(" ")
    }

    #[test]
    fn each_shape_covers_its_cells() {
        use {RoomShape::*, Side::*};
        assert_eq!(drawn(Round, [5, 5], North), "#...# ..... ..... ..... #...#");
        assert_eq!(drawn(CutCorners, [5, 3], West), "#...# ..... #...#");
        assert_eq!(drawn(Cross, [7, 5], East), "###...# ....... ....... ....... ###...#");
        assert_eq!(drawn(Alcoves, [7, 5], West), "#.#.#.# ....... ....... ....... #.#.#.#");
        assert_eq!(drawn(Apse, [7, 5], South), "....... ....... #.....# #.....# ##...##");
    }
}
