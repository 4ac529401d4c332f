//! The cells of one level while it is dug, and the rule that keeps a wall round everything.

use crate::base::{Cell, Rect, Side, Tile};
use crate::model::site::Footprint;

const ROCK: u8 = Tile::Rock as u8;
const FLOOR: u8 = Tile::Floor as u8;
const PASSAGE: u8 = Tile::Passage as u8;
/// A passage cell that opens into a room with no door. Like a door, it keeps rock on two sides.
const ARCH: u8 = b'^';
/// Rock within a shaped room's bounds. A curved wall is drawn through it, so nothing else may be.
const MASONRY: u8 = b'%';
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

    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    /// The change of index for one step in a direction, and for one step across it.
    #[inline(always)]
    fn strides(&self, heading: Side) -> (isize, usize) {
        let width = self.width as isize;
        let (ahead, across) = [(-width, 1), (1, width), (width, 1), (-1, width)][heading as usize];
        (ahead, across as usize)
    }

    /// The tile at an index, and the two that flank it.
    #[inline(always)]
    fn row(&self, middle: usize, across: usize) -> (u8, [u8; 2]) {
        (self.tiles[middle], [self.tiles[middle - across], self.tiles[middle + across]])
    }

    /// Looks at `cell`, which a corridor would enter going `heading`.
    #[inline(always)]
    pub fn probe(&self, cell: Cell, heading: Side) -> Ahead {
        let (here, (ahead, across)) = (self.index(cell), self.strides(heading));
        if !self.area.contains(cell) || self.row(here, across) != (ROCK, [ROCK; 2]) {
            return Ahead::Barrier;
        }
        let next = here.wrapping_add_signed(ahead);
        let (front, flanks) = self.row(next, across);
        let is_wall = |flank: u8| flank == ROCK || flank == MASONRY && front == FLOOR;
        if flanks.iter().any(|&flank| !is_wall(flank) && flank != front) {
            return Ahead::Barrier;
        }
        self.what_is_at(next)
    }

    #[inline(always)]
    fn what_is_at(&self, index: usize) -> Ahead {
        match (self.tiles[index], self.owners[index]) {
            (ROCK, _) => Ahead::Rock,
            (FLOOR, room) => Ahead::Room(room.into()),
            (PASSAGE, passage) if passage != UNFINISHED => Ahead::Passage(passage.into()),
            _ => Ahead::Barrier,
        }
    }

    /// The length of a straight corridor from `cell` to the first open cell within `reach`, and
    /// what that is. It is much quicker than probing, since it ignores the walls on the way.
    #[inline(always)]
    pub fn sight(&self, cell: Cell, heading: Side, reach: i32) -> Option<(usize, Ahead)> {
        self.sights(cell, heading, reach)(0)
    }

    /// The same from any cell of a wall, by how far it is to the right of or below `first`.
    #[inline(always)]
    pub fn sights(
        &self,
        first: Cell,
        heading: Side,
        reach: i32,
    ) -> impl Fn(i32) -> Option<(usize, Ahead)> {
        let (start, (ahead, across)) = (self.index(first), self.strides(heading));
        let reach = reach.min(space_to(self.area, first, heading) + 1).max(0) as usize;
        move |along| {
            let mut index = start + along as usize * across;
            for length in 1..reach + 1 {
                index = index.wrapping_add_signed(ahead);
                if self.tiles[index] != ROCK {
                    return Some((length, self.what_is_at(index)));
                }
            }
            None
        }
    }

    /// Whether a door at `cell`, on one side of a room, would be clear of its stairs and of any
    /// door round the corner.
    #[inline(always)]
    pub fn may_open(&self, cell: Cell, side: Side) -> bool {
        self.area.contains(cell) && {
            let (ahead, across) = self.strides(side);
            let (behind, flanks) = self.row(self.index(cell).wrapping_add_signed(-ahead), across);
            behind == FLOOR && flanks.iter().all(|&flank| matches!(flank, ROCK | FLOOR | MASONRY))
        }
    }

    /// Whether a door may open at `cell`, with rock beyond it.
    #[inline(always)]
    pub fn may_dig(&self, cell: Cell, side: Side) -> bool {
        self.may_open(cell, side) && self.probe(cell, side) == Ahead::Rock
    }

    /// What a door at `cell`, on one side of a room, opens from.
    pub fn behind(&self, cell: Cell, side: Side) -> Ahead {
        self.what_is_at(self.index(cell.step(side.turned(2))))
    }

    /// Whether a room fits, with a wall all round that is broken only at `mouth`.
    pub fn fits(&self, room: Rect, mouth: Option<Cell>) -> bool {
        let is_rock = |tiles: &[u8]| tiles.iter().all(|&tile| tile == ROCK);
        let is_clear = |y: i32| {
            let row =
                &self.tiles[self.index(Cell::new(room.x - 1, y))..][..room.width as usize + 2];
            match mouth.filter(|mouth| mouth.y == y).map(|mouth| (mouth.x - room.x + 1) as usize) {
                Some(gap) => is_rock(&row[..gap]) && is_rock(&row[gap + 1..]),
                None => is_rock(row),
            }
        };
        // Most places that fail do so at a corner.
        let inside = corners(room)
            .into_iter()
            .all(|cell| self.area.contains(cell) && self.tiles[self.index(cell)] == ROCK);
        inside && (room.y - 1..room.y + room.height + 1).all(is_clear)
    }

    pub fn carve(&mut self, room: Rect, owner: usize) {
        for y in room.y..room.y + room.height {
            let start = self.index(Cell::new(room.x, y));
            let row = start..start + room.width as usize;
            self.tiles[row.clone()].fill(FLOOR);
            self.owners[row].fill(owner as u16);
        }
    }

    /// Fills in the parts of a carved room's bounds that its shape does not cover.
    pub fn trim(&mut self, plan: Footprint) {
        let [files, ranks] = plan.size();
        for rank in 0..ranks {
            for file in (0..plan.inset(rank)).flat_map(|file| [file, files - 1 - file]) {
                let index = self.index(plan.cell(file, rank));
                self.tiles[index] = MASONRY;
            }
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

    /// Keeps everything else out of a rectangle.
    pub fn wall_off(&mut self, bounds: Rect) {
        for cell in bounds.cells() {
            let index = self.index(cell);
            self.tiles[index] = MASONRY;
        }
    }

    /// The smallest rectangle that holds all that has been dug.
    pub fn extent(&self) -> Rect {
        let ([first, last], is_dug) = (corners(self.area), |tile: &u8| *tile != ROCK);
        Rect::around((first.y..=last.y).flat_map(|y| {
            let row = &self.tiles[self.index(Cell::new(first.x, y))..][..self.area.width as usize];
            let ends = [row.iter().position(is_dug), row.iter().rposition(is_dug)];
            ends.into_iter().flatten().map(move |x| Cell::new(first.x + x as i32, y))
        }))
    }

    /// The characters of the tiles, row after row.
    pub fn into_tiles(mut self, extent: Rect) -> Vec<u8> {
        let [first, last] = corners(extent).map(|corner| self.index(corner));
        for tile in &mut self.tiles[first..=last] {
            *tile = if *tile == ARCH { PASSAGE } else { *tile };
            *tile = if *tile == MASONRY { ROCK } else { *tile };
        }
        self.tiles
    }
}

/// The rectangle with `margin` more cells on every side.
pub(crate) fn grown(rect: Rect, margin: i32) -> Rect {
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

/// The number of cells from one to the edge of an area.
#[inline(always)]
pub(super) fn space_to(area: Rect, at: Cell, side: Side) -> i32 {
    let [first, last] = corners(area);
    [at.y - first.y, last.x - at.x, last.y - at.y, at.x - first.x][side as usize]
}

pub(super) fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

pub(crate) fn corners(rect: Rect) -> [Cell; 2] {
    [Cell::new(rect.x, rect.y), Cell::new(rect.x + rect.width - 1, rect.y + rect.height - 1)]
}

pub(crate) fn wall_length(room: Rect, side: Side) -> i32 {
    if matches!(side, Side::North | Side::South) { room.width } else { room.height }
}

/// The cell of a room's wall that is `along` cells from its top or left end.
pub(crate) fn wall_cell(room: Rect, side: Side, along: i32) -> Cell {
    match side {
        Side::North => Cell::new(room.x + along, room.y - 1),
        Side::South => Cell::new(room.x + along, room.y + room.height),
        Side::West => Cell::new(room.x - 1, room.y + along),
        Side::East => Cell::new(room.x + room.width, room.y + along),
    }
}
