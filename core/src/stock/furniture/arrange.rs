//! Where each kind of furniture stands.

use super::space::{Piece, Space};
use crate::base::rng::Rng;
use crate::base::{Cell, Rect, Side};
use crate::kinds::{RoomShape, Symbol};

/// A cost that is paid only when there is no other place.
const ADRIFT: i32 = 1_000;

impl Space {
    pub fn arrange(&mut self, kind: Symbol, count: Option<u32>, rng: &mut Rng) {
        use Symbol::*;
        let (least, most) = (self.files.min(self.ranks), count.map_or(usize::MAX, |n| n as usize));
        let some = |usual: i32| count.unwrap_or(usual as u32);
        // A piece in the middle is even or odd as the room is, so that it is truly central.
        let centred = |span: i32, wanted: i32| (wanted - (span - wanted).rem_euclid(2)).max(1);
        let square = |wanted: i32| [centred(least, wanted); 2];
        match kind {
            Dais => self.dais(),
            Channel => self.channel(),
            Pillar if most > 1 => self.colonnade(most),
            Bench => self.pews(most),
            Altar | Throne | Lectern => self.at_head(i32::from(kind != Throne && self.ranks > 6)),
            Statue if most == 1 || count.is_none() && least < 5 => self.at_head(0),
            Brazier | Candle | Statue if some(2) == 2 && (kind != Statue || most == 2) => {
                self.flanking();
            }
            Tomb if most > 1 && self.files >= 7 => self.along_walls([2, 1], 2, most),
            Tomb if self.first_rank() > 2 => self.in_apse(),
            Tomb => self.in_middle([1, centred(self.ranks, 3).max(2)]),
            Table if most > 1 && self.files >= 7 && self.ranks >= 7 => self.long_tables(),
            Table => self.in_middle([1, (self.ranks - 4).clamp(1, 5)]),
            Pool => self.in_middle([self.files, self.ranks].map(|n| centred(n, (n - 4).min(5)))),
            Circle => self.in_middle(square(if least >= 11 { 5 } else { 3.min(least - 1) })),
            Fountain | Machine => self.in_middle(square(if least >= 7 { 3 } else { 1 })),
            Well | Cauldron | Grate | Pit | Tree | Anvil | Pillar | Brazier if some(1) == 1 => {
                self.in_middle([1, 1]);
            }
            Shelves | Rack => {
                self.along_walls([1, 1], 1, most.min(if kind == Rack { 4 } else { 24 }))
            }
            Coffin | Bed | Statue | Cage | Chains | Brazier | Candle => {
                self.along_walls([1, 1], 2, most.min(if kind == Chains { 4 } else { 12 }));
            }
            Hearth | Painting | Mirror | Winch => (0..some(1)).for_each(|_| self.on_wall()),
            Crates | Barrels | Straw | Fungus => self.heap(some((least - 1).clamp(2, 5)), rng),
            _ => self.heap(some(1 + least / 5), rng),
        }
        if self.pieces.is_empty() {
            self.on_wall();
        }
    }

    /// Twice the distance of a piece's middle from the axis.
    fn off_axis(&self, piece: Rect) -> i32 {
        (2 * piece.x + piece.width - self.files).abs()
    }

    /// The first rank of the room's body, which is all of it but an apse.
    fn first_rank(&self) -> i32 {
        if self.plan.shape == RoomShape::Apse { self.plan.apse_depth() } else { 0 }
    }

    fn at_head(&mut self, rank: i32) {
        let rank = rank.max(i32::from(self.first_rank() > 2));
        self.facing = Some(self.plan.facing.turned(2));
        self.put_best([1, 1], |space, piece| {
            // Just inside a door at the head, it would stand in everyone's way.
            let is_by_door = piece.y == 1 && !space.fits(Rect { y: 0, ..piece });
            4 * space.off_axis(piece) + (piece.y - rank).abs() + 3 * i32::from(is_by_door)
        });
    }

    /// A tomb lies with its head in the apse.
    fn in_apse(&mut self) {
        self.facing = Some(self.plan.facing.turned(2));
        self.put_best([1, 3], |space, piece| 4 * space.off_axis(piece) + (piece.y - 1).abs());
    }

    fn in_middle(&mut self, size: [i32; 2]) {
        let middle = match self.plan.shape {
            RoomShape::Cross => 2 * self.plan.crossing() + 1,
            _ => self.first_rank() + self.ranks,
        };
        let cost = |space: &Self, piece: Rect| {
            2 * space.off_axis(piece) + (2 * piece.y + piece.height - middle).abs()
        };
        self.facing = Some(self.plan.facing.turned(2));
        let _ = self.put_best(size.map(|side| side.max(1)), cost) || self.put_best([1, 1], cost);
    }

    /// In the middle of a wall, the head's if it can be.
    fn on_wall(&mut self) {
        self.facing = None;
        self.put_best([1, 1], |space, piece| {
            let off_centre = space.off_axis(piece).min((2 * piece.y + 1 - space.ranks).abs());
            let adrift = if space.walls_at(piece.x, piece.y) == 0 { ADRIFT } else { 0 };
            adrift + 2 * off_centre + i32::from(piece.y > 0)
        });
    }

    /// A piece and its image across the axis, or neither.
    fn put_pair(&mut self, piece: Rect) -> bool {
        let image = Rect { x: self.files - piece.x - piece.width, ..piece };
        piece.x + piece.width < image.x && self.fits(image) && self.put(piece) && self.put(image)
    }

    fn flanking(&mut self) {
        let file = (self.files - 1) / 2 - if self.files >= 9 { 2 } else { 1 };
        let mut places = (self.first_rank()..self.ranks).flat_map(|y| [(file, y), (file - 1, y)]);
        places.any(|(x, y)| self.put_pair(Rect { x, y, width: 1, height: 1 }));
    }

    /// The apse, or else the first ranks but for a margin at the sides.
    fn dais(&mut self) {
        let (depth, margin) = match self.first_rank() {
            0 if self.plan.shape == RoomShape::Cross => (self.plan.cut(), 0),
            0 => ((self.ranks / 3).clamp(1, 3), (self.files - 3).clamp(0, self.files / 2) / 2),
            depth => (depth, 0),
        };
        let (width, is_round) = (self.files - 2 * margin, self.plan.shape == RoomShape::Round);
        self.facing = Some(self.plan.facing.turned(2));
        for Cell { x, y } in (Rect { x: margin, y: 0, width, height: depth }).cells() {
            if self.is_floor(x, y) && (!is_round || self.files >= 5) {
                let (cell, facing) = (self.plan.cell(x, y), self.facing);
                self.pieces.push(Piece { cell, blocks: false, facing });
            }
        }
    }

    /// Down the axis, short of any door at either end.
    fn channel(&mut self) {
        self.facing = Some(self.plan.facing);
        for y in self.first_rank()..self.ranks {
            self.put(Rect { x: self.files / 2, y, width: 1, height: 1 });
        }
    }

    /// The ranks of a row whose pieces are `step` apart, spaced alike from both ends.
    fn spaced(first: i32, last: i32, step: i32) -> impl Iterator<Item = i32> {
        let slack = (last - first).rem_euclid(step);
        (first + slack / 2..=last).step_by(step as usize)
    }

    /// Two rows down the room, or a ring in a round one.
    fn colonnade(&mut self, most: usize) {
        let (files, ranks, shape) = (self.files, self.ranks, self.plan.shape);
        let mut places = Vec::new();
        if matches!(shape, RoomShape::Round | RoomShape::Octagon) && files == ranks && files >= 7 {
            let (near, far) = (files / 2 - 1 - files / 11, 1 + i32::from(files >= 11));
            let ring = if files < 9 { vec![(2, 2)] } else { vec![(near, far), (far, near)] };
            places.extend(ring.into_iter().flat_map(|(x, y)| [(x, y), (x, ranks - 1 - y)]));
        } else {
            let aisle = if matches!(shape, RoomShape::Cross | RoomShape::Alcoves) {
                self.plan.cut()
                    + i32::from(files - 2 * self.plan.cut() >= 7 || shape == RoomShape::Alcoves)
            } else {
                i32::from(files >= 5) + i32::from(files >= 11)
            };
            let rows = Self::spaced(self.first_rank() + 1, ranks - 2, 2);
            places.extend(rows.map(|rank| (aisle, rank)));
        }
        for (x, y) in places {
            if self.pieces.len() + 2 <= most {
                self.put_pair(Rect { x, y, width: 1, height: 1 });
            }
        }
    }

    /// Rows that face the head, on both sides of an aisle.
    fn pews(&mut self, most: usize) {
        let half = (self.files - 1) / 2;
        let mut rows = 0;
        self.facing = Some(self.plan.facing);
        for y in (self.first_rank().max(2) + self.ranks / 8..self.ranks - 1).take(5) {
            let mut pews = (1..=half.min(3)).rev().map(|width| (half - width, width));
            let aisle = i32::from(half > 2);
            let put = |(x, width)| x >= aisle && self.put_pair(Rect { x, y, width, height: 1 });
            rows += usize::from(rows * 2 < most && pews.any(put));
        }
    }

    fn long_tables(&mut self) {
        let y = self.first_rank().max(2);
        let height = (self.ranks - 2 - y).min(7);
        let files = [self.files / 4, self.files / 4 + 1];
        if !files.into_iter().any(|x| self.put_pair(Rect { x, y, width: 1, height })) {
            self.in_middle([1, height]);
        }
    }

    /// Against both side walls, every `step` ranks. In a room with niches, those are the places.
    fn along_walls(&mut self, [width, height]: [i32; 2], step: i32, most: usize) {
        let has_niches = self.plan.shape == RoomShape::Alcoves;
        let margin = i32::from(self.ranks > 5 && step > 1);
        let mut ranks: Vec<i32> = match has_niches {
            true => (0..self.ranks).filter(|&rank| self.is_floor(0, rank)).collect(),
            false => {
                Self::spaced(self.first_rank() + margin, self.ranks - 1 - margin, step).collect()
            }
        };
        // A few pieces stand about the middle of the wall.
        ranks.sort_by_key(|rank| (2 * rank + 1 - self.first_rank() - self.ranks).abs());
        let sides: &[bool] = if self.files > 3 { &[false, true] } else { &[false] };
        let mut placed = 0;
        for (y, &right) in ranks.into_iter().flat_map(|y| sides.iter().map(move |side| (y, side))) {
            let Some(file) = self.wall_file(y, right) else { continue };
            let x = if right { file + 1 - width } else { file };
            self.facing = Some(self.plan.facing.turned(if right { -1 } else { 1 }));
            placed += usize::from(placed < most && self.put(Rect { x, y, width, height }));
        }
        self.pieces.sort_by_key(|piece| piece.facing);
    }

    /// Close together in one corner.
    fn heap(&mut self, count: u32, rng: &mut Rng) {
        let (across, along) = rng.pick(&Side::ALL).offset();
        let (right, foot) = (across + along > 0, across - along > 0);
        let corner =
            Cell::new(i32::from(right) * (self.files - 1), i32::from(foot) * (self.ranks - 1));
        for _ in 0..count {
            self.put_best([1, 1], |_, piece| corner.distance_squared(Cell::new(piece.x, piece.y)));
        }
    }
}
