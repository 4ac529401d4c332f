//! A room's floor while it is furnished, and the rule that keeps all of it within reach.

use crate::base::{Cell, Rect, Side, Tile};
use crate::kinds::RoomShape;
use crate::model::Site;
use crate::model::site::{Footprint, Level, Room};
use crate::stock::spots::Spots;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Square {
    /// It is not the room's floor.
    Outside,
    Free,
    /// Free to the eye, but a secret door opens on to it. A gap here would give the door away, so
    /// it takes furniture that does not block.
    Screen,
    /// It can be walked on, but takes no furniture.
    Kept,
    Blocked,
}

/// One cell of furniture.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub cell: Cell,
    pub blocks: bool,
    pub facing: Option<Side>,
}

/// Places are `[file, rank]`, and a `Rect` has files for columns and ranks for rows.
pub(super) struct Space {
    pub plan: Footprint,
    pub files: i32,
    pub ranks: i32,
    squares: Vec<Square>,
    /// Whether the kind being placed blocks.
    blocks: bool,
    /// How many more cells may be blocked.
    allowance: i32,
    pub pieces: Vec<Piece>,
    /// The way that the next pieces face, unless that follows from the walls.
    pub facing: Option<Side>,
}

impl Space {
    pub fn of(site: &Site, room: &Room, spots: &Spots, blocks: bool) -> Option<Self> {
        let (level, bounds) = (site.level(room.level)?, room.bounds?);
        let facing = room.facing.unwrap_or_else(|| head_of(level, bounds));
        let plan = Footprint { shape: room.shape.unwrap_or(RoomShape::Rectangle), bounds, facing };
        let [files, ranks] = plan.size();
        let mut squares = vec![Square::Outside; (files * ranks) as usize];
        let mut allowance = spots.all().len() as i32 / 3;
        for spot in spots.all() {
            let [file, rank] = plan.place_of(spot.cell);
            allowance -= i32::from(spot.is_blocked());
            squares[(rank * files + file) as usize] = match spot {
                _ if spot.is_blocked() => Square::Blocked,
                _ if spot.is_taken() || spot.by_way || spot.tile != Tile::Floor => Square::Kept,
                _ if spot.by_secret_door => Square::Screen,
                _ => Square::Free,
            };
        }
        let pieces = Vec::with_capacity(24);
        Some(Self { plan, files, ranks, squares, blocks, allowance, pieces, facing: None })
    }

    pub fn square(&self, file: i32, rank: i32) -> Square {
        let is_inside = (0..self.files).contains(&file) && (0..self.ranks).contains(&rank);
        if is_inside { self.squares[(rank * self.files + file) as usize] } else { Square::Outside }
    }

    pub fn is_floor(&self, file: i32, rank: i32) -> bool {
        self.square(file, rank) != Square::Outside
    }

    /// The number of walls that a place touches.
    pub fn walls_at(&self, file: i32, rank: i32) -> i32 {
        let beside = Cell::new(file, rank).neighbours();
        beside.into_iter().filter(|by| !self.is_floor(by.x, by.y)).count() as i32
    }

    /// The file of the first floor in a rank, counted from the left wall or from the right.
    pub fn wall_file(&self, rank: i32, right: bool) -> Option<i32> {
        let mut floor = (0..self.files).filter(|&file| self.is_floor(file, rank));
        if right { floor.next_back() } else { floor.next() }
    }

    fn is_free(&self, piece: Rect) -> bool {
        piece.cells().all(|at| matches!(self.square(at.x, at.y), Square::Free | Square::Screen))
    }

    pub fn fits(&self, piece: Rect) -> bool {
        self.is_free(piece)
            && (!self.blocks
                || piece.width * piece.height <= self.allowance
                    && !(self.may_part(piece) && self.parts(piece)))
    }

    fn is_open(&self, at: Cell) -> bool {
        !matches!(self.square(at.x, at.y), Square::Outside | Square::Blocked)
    }

    /// Whether a piece would cut some of the floor off from the rest.
    fn parts(&self, piece: Rect) -> bool {
        let all = Rect { x: 0, y: 0, width: self.files, height: self.ranks };
        let mut left =
            Vec::from_iter(all.cells().map(|at| self.is_open(at) && !piece.contains(at)));
        let mut waiting = Vec::from_iter(all.cells().zip(&left).find(|it| *it.1).map(|it| it.0));
        while let Some(at) = waiting.pop() {
            if all.contains(at) && std::mem::take(&mut left[(at.y * self.files + at.x) as usize]) {
                waiting.extend(at.neighbours());
            }
        }
        left.contains(&true)
    }

    /// Whether a piece breaks the ring of floor round it. If it does not, any way that led across
    /// it can lead round it, which is quick to see.
    fn may_part(&self, piece: Rect) -> bool {
        let Rect { x, y, width, height } = piece;
        let (mut at, mut runs, mut was_open) = (Cell::new(x - 1, y - 1), 0, false);
        let mut first = None;
        let sides = [
            (Side::East, width),
            (Side::South, height),
            (Side::West, width),
            (Side::North, height),
        ];
        for (heading, length) in sides {
            for step in 0..=length {
                // A corner only joins the cells on either side of it.
                let open =
                    self.is_open(at) && (step > 0 || was_open || self.is_open(at.step(heading)));
                runs += i32::from(open && !was_open);
                (was_open, at) = (open, at.step(heading));
                first.get_or_insert(open);
            }
        }
        runs - i32::from(was_open && first == Some(true)) > 1
    }

    /// Takes a place if it fits.
    pub fn put(&mut self, piece: Rect) -> bool {
        let fits = self.fits(piece);
        if fits {
            let is_screen = piece.cells().any(|at| self.square(at.x, at.y) == Square::Screen);
            for Cell { x: file, y: rank } in piece.cells() {
                self.squares[(rank * self.files + file) as usize] =
                    if self.blocks && !is_screen { Square::Blocked } else { Square::Kept };
                self.allowance -= i32::from(self.blocks);
                let (cell, blocks) = (self.plan.cell(file, rank), self.blocks && !is_screen);
                self.pieces.push(Piece { cell, blocks, facing: self.facing });
            }
        }
        fits
    }

    /// Takes the place of least cost for a piece of some size.
    pub fn put_best(&mut self, size: [i32; 2], cost: impl Fn(&Self, Rect) -> i32) -> bool {
        // The cheapest free place nearly always fits, and is much quicker to find.
        [Self::is_free, Self::fits].into_iter().any(|is_allowed| {
            self.cheapest(size, &cost, is_allowed).is_some_and(|piece| self.put(piece))
        })
    }

    fn cheapest(
        &self,
        [width, height]: [i32; 2],
        cost: impl Fn(&Self, Rect) -> i32,
        is_allowed: fn(&Self, Rect) -> bool,
    ) -> Option<Rect> {
        let (mut best, mut least) = (None, i32::MAX);
        for y in 0..self.ranks - height + 1 {
            for x in 0..self.files - width + 1 {
                let piece = Rect { x, y, width, height };
                let cost = cost(self, piece);
                if cost < least && is_allowed(self, piece) {
                    (best, least) = (Some(piece), cost);
                }
            }
        }
        best
    }
}

/// The end of a room's longer axis that has the fewer openings in plain sight.
fn head_of(level: &Level, bounds: Rect) -> Side {
    let openings = |&facing: &Side| {
        let plan = Footprint { shape: RoomShape::Rectangle, bounds, facing };
        let [files, ranks] = plan.size();
        let is_way =
            |&file: &i32| matches!(level.tile(plan.cell(file, -1)), Tile::Passage | Tile::Door);
        (ranks < files, (0..files).filter(is_way).count())
    };
    Side::ALL.into_iter().min_by_key(openings).unwrap_or(Side::North)
}
