//! The cells of one level while it is dug, and the rule that keeps a wall round everything.

use crate::{Cell, Rect, Side, Tile};

const ROCK: u8 = Tile::Rock as u8;
const FLOOR: u8 = Tile::Floor as u8;
const PASSAGE: u8 = Tile::Passage as u8;
/// A passage cell that opens into a room with no door. Like a door, it keeps rock on two sides.
const ARCH: u8 = b'^';
/// The owner of the cells of a corridor that is still being dug.
const UNFINISHED: u16 = u16::MAX;

pub(super) struct Canvas {
    width: i32,
    tiles: Vec<u8>,
    /// The index of the room or passage that each open cell belongs to.
    owners: Vec<u16>,
    /// Where digging is allowed. It never reaches the border.
    pub area: Rect,
}

/// What lies beyond a cell that a corridor would take.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ahead {
    Rock,
    Room(usize),
    Passage(usize),
    /// The cell cannot be dug without breaking a wall.
    Barrier,
}

impl Canvas {
    pub fn new(frame: Rect, area: Rect) -> Self {
        let size = (frame.width * frame.height) as usize;
        Self { width: frame.width, tiles: vec![ROCK; size], owners: vec![0; size], area }
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    /// The tile next to `cell` on one side, and the two that flank that one.
    #[inline]
    fn row(&self, cell: Cell, side: Side) -> (u8, [u8; 2]) {
        let middle = self.index(cell.step(side));
        let across =
            if matches!(side, Side::North | Side::South) { 1 } else { self.width as usize };
        (self.tiles[middle], [self.tiles[middle - across], self.tiles[middle + across]])
    }

    /// Looks at `cell`, which a corridor would enter going `heading`.
    #[inline]
    pub fn probe(&self, cell: Cell, heading: Side) -> Ahead {
        if !self.area.contains(cell)
            || self.row(cell.step(heading.turned(2)), heading) != (ROCK, [ROCK; 2])
        {
            return Ahead::Barrier;
        }
        let (front, flanks) = self.row(cell, heading);
        if flanks.iter().any(|&flank| flank != ROCK && flank != front) {
            return Ahead::Barrier;
        }
        match (front, self.owners[self.index(cell.step(heading))]) {
            (ROCK, _) => Ahead::Rock,
            (FLOOR, room) => Ahead::Room(room.into()),
            (PASSAGE, passage) if passage != UNFINISHED => Ahead::Passage(passage.into()),
            _ => Ahead::Barrier,
        }
    }

    /// Whether a door at `cell`, on one side of a room, would be clear of its stairs and of any
    /// door round the corner.
    pub fn may_open(&self, cell: Cell, side: Side) -> bool {
        self.area.contains(cell) && {
            let (behind, flanks) = self.row(cell, side.turned(2));
            behind == FLOOR && flanks.iter().all(|&flank| flank == ROCK || flank == FLOOR)
        }
    }

    /// Whether a room fits, with a wall all round that is broken only at `mouth`.
    pub fn fits(&self, room: Rect, mouth: Option<Cell>) -> bool {
        let corner = Cell::new(room.x, room.y);
        let inside = self.area.contains(corner)
            && self.area.contains(corner.shifted(room.width - 1, room.height - 1));
        inside
            && (room.y - 1..=room.y + room.height).all(|y| {
                let start = self.index(Cell::new(room.x - 1, y));
                let row = &self.tiles[start..start + room.width as usize + 2];
                let open = row.iter().filter(|&&tile| tile != ROCK).count();
                open == usize::from(mouth.is_some_and(|mouth| mouth.y == y))
            })
    }

    pub fn carve(&mut self, room: Rect, owner: usize) {
        for y in room.y..room.y + room.height {
            let start = self.index(Cell::new(room.x, y));
            let row = start..start + room.width as usize;
            self.tiles[row.clone()].fill(FLOOR);
            self.owners[row].fill(owner as u16);
        }
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        (self.tiles[index], self.owners[index]) = (tile as u8, UNFINISHED);
    }

    /// Marks the end of a corridor as a room's opening, unless a door already stands there.
    pub fn arch(&mut self, cell: Cell) {
        let index = self.index(cell);
        if self.tiles[index] == PASSAGE {
            self.tiles[index] = ARCH;
        }
    }

    pub fn own(&mut self, cell: Cell, passage: usize) {
        let index = self.index(cell);
        self.owners[index] = passage as u16;
    }

    /// The characters of the tiles, row after row.
    pub fn into_tiles(mut self) -> Vec<u8> {
        self.tiles.iter_mut().for_each(|tile| *tile = if *tile == ARCH { PASSAGE } else { *tile });
        self.tiles
    }
}

/// The rectangle with `margin` more cells on every side.
pub(in crate::dungeon) fn grown(rect: Rect, margin: i32) -> Rect {
    let Rect { x, y, width, height } = rect;
    Rect { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
}

/// The rectangle moved as little as will put it inside `bounds`, and cut to their size.
pub(super) fn pushed_into(rect: Rect, bounds: Rect) -> Rect {
    let (width, height) = (rect.width.min(bounds.width), rect.height.min(bounds.height));
    Rect {
        x: rect.x.clamp(bounds.x, bounds.x + bounds.width - width),
        y: rect.y.clamp(bounds.y, bounds.y + bounds.height - height),
        width,
        height,
    }
}

pub(in crate::dungeon) fn corners(rect: Rect) -> [Cell; 2] {
    [Cell::new(rect.x, rect.y), Cell::new(rect.x + rect.width - 1, rect.y + rect.height - 1)]
}

pub(in crate::dungeon) fn wall_length(room: Rect, side: Side) -> i32 {
    if matches!(side, Side::North | Side::South) { room.width } else { room.height }
}

/// The cell of a room's wall that is `along` cells from its top or left end.
pub(in crate::dungeon) fn wall_cell(room: Rect, side: Side, along: i32) -> Cell {
    match side {
        Side::North => Cell::new(room.x + along, room.y - 1),
        Side::South => Cell::new(room.x + along, room.y + room.height),
        Side::West => Cell::new(room.x - 1, room.y + along),
        Side::East => Cell::new(room.x + room.width, room.y + along),
    }
}
