//! The shapes of rooms: squared chambers, and caves made of overlapping discs.

use crate::base::rng::Rng;
use crate::generate::mine::plan::PlannedRoom;
use crate::kinds::Shape;
use crate::model::site::{RoomKind, Walls};

pub const SIDE: i32 = 32;
/// Discs are measured in these fractions of a cell, so that no two rasterise alike.
pub const FINE: i32 = 8;

/// A square of cells, with a bit for each.
pub type Rows = [u32; SIDE as usize];

/// Unit steps in sixteen directions, clockwise from north, in sixteenths of a cell.
pub fn heading(sixteenths: i32) -> (i32, i32) {
    const SINES: [i32; 16] = [0, 6, 11, 15, 16, 15, 11, 6, 0, -6, -11, -15, -16, -15, -11, -6];
    (SINES[(sixteenths & 15) as usize], -SINES[((sixteenths + 4) & 15) as usize])
}

/// A side-connected patch of cells in which no two meet only at a corner.
#[derive(Clone)]
pub struct Footprint {
    rows: Rows,
    pub width: i32,
    pub height: i32,
}

/// How a cave is grown: a wandering string of discs, with smaller ones on their rims.
struct Growth {
    discs: i32,
    radius: (i32, i32),
    stride: i32,
    /// The most that the string turns at each disc, in sixteenths.
    wander: i32,
    /// A steady turn that changes hands halfway, which makes an S.
    bend: i32,
    lumps: i32,
}

impl Footprint {
    pub fn of(room: &PlannedRoom<'_>, walls: Walls, rng: &mut Rng) -> Self {
        let mut footprint = Self::of_rows([0; SIDE as usize]);
        if walls == Walls::Dug {
            footprint.square(room, rng);
        } else {
            footprint.grow(&Growth::of(room, rng), rng);
            if !room.has(Shape::Squeeze) {
                footprint.smooth();
            }
        }
        footprint.fill_corners();
        footprint.trimmed()
    }

    /// A whole square, which is not trimmed.
    pub fn of_rows(rows: Rows) -> Self {
        Self { rows, width: SIDE, height: SIDE }
    }

    pub fn all_rows(&self) -> &Rows {
        &self.rows
    }

    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.height as usize]
    }

    fn square(&mut self, room: &PlannedRoom<'_>, rng: &mut Rng) {
        let (long, short) = match rng.die(6) {
            _ if room.kind == RoomKind::Hub => (rng.between(6, 9), rng.between(5, 7)),
            _ if room.has(Shape::Squeeze) => (rng.between(6, 9), 1),
            1 => (rng.between(7, 10), 3),
            2 => (rng.between(3, 4), 3),
            3 => (rng.between(6, 8), rng.between(5, 6)),
            _ => (rng.between(4, 6), rng.between(3, 5)),
        };
        let (width, height) = if rng.chance(1, 2) { (long, short) } else { (short, long) };
        self.rectangle(8, 8, width, height);
        // A stall, where the miners followed the ore a little way into a wall.
        if short > 1 && rng.chance(2, 5) {
            let (depth, span) = (rng.between(1, 2), rng.between(2, 3));
            let (x, y) = (8 + rng.between(0, width - span), 8 + rng.between(0, height - span));
            match rng.die(4) {
                1 => self.rectangle(x, 8 - depth, span, depth),
                2 => self.rectangle(x, 8 + height, span, depth),
                3 => self.rectangle(8 - depth, y, depth, span),
                _ => self.rectangle(8 + width, y, depth, span),
            }
        }
    }

    fn rectangle(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.rows[y as usize..(y + height) as usize]
            .iter_mut()
            .for_each(|row| *row |= ((1 << width) - 1) << x);
    }

    fn grow(&mut self, growth: &Growth, rng: &mut Rng) {
        let mut facing = rng.between(0, 15);
        let hand = if rng.chance(1, 2) { growth.bend } else { -growth.bend };
        // Start behind the middle, so that the string is centred on it.
        let back = growth.stride * (growth.discs - 1) / 3;
        let (dx, dy) = heading(facing);
        let mut at = (
            SIDE * FINE / 2 - dx * back / 16 + rng.between(0, FINE),
            SIDE * FINE / 2 - dy * back / 16 + rng.between(0, FINE),
        );
        let mut last = at;
        for disc in 0..growth.discs {
            let radius = rng.between(growth.radius.0, growth.radius.1);
            self.disc(last, at, radius);
            for _ in 0..growth.lumps {
                let (dx, dy) = heading(rng.between(0, 15));
                self.disc(
                    at,
                    (at.0 + dx * radius / 16, at.1 + dy * radius / 16),
                    rng.between(FINE, FINE + radius / 3),
                );
            }
            facing += rng.between(-growth.wander, growth.wander)
                + if 2 * disc + 1 < growth.discs { hand } else { -hand };
            let (dx, dy) = heading(facing);
            let inside = |fine: i32| fine.clamp(5 * FINE, (SIDE - 5) * FINE);
            (last, at) = (
                at,
                (inside(at.0 + dx * growth.stride / 16), inside(at.1 + dy * growth.stride / 16)),
            );
        }
    }

    /// Stamps a disc, and a line of cells that joins it to an earlier one's centre.
    pub fn disc(&mut self, from: (i32, i32), (x, y): (i32, i32), radius: i32) {
        let cell = |fine: i32| (fine / FINE).clamp(1, SIDE - 2);
        let (from_x, from_y, to_x, to_y) = (cell(from.0), cell(from.1), cell(x), cell(y));
        self.rectangle(from_x.min(to_x), from_y, (from_x - to_x).abs() + 1, 1);
        self.rectangle(to_x, from_y.min(to_y), 1, (from_y - to_y).abs() + 1);
        for row in cell(y - radius)..=cell(y + radius) {
            let rise = row * FINE + FINE / 2 - y;
            let Some(reach) =
                (radius * radius - rise * rise).checked_isqrt().filter(|&reach| reach >= FINE / 2)
            else {
                continue;
            };
            // Each row includes the centre's column, which keeps the disc in one piece.
            let (left, right) =
                (cell(x - reach + FINE / 2).min(to_x), cell(x + reach - FINE / 2).max(to_x));
            self.rectangle(left, row, right - left + 1, 1);
        }
    }

    /// Fills one-cell notches and pillars, and wears off one-cell spikes, which would read as noise.
    fn smooth(&mut self) {
        self.fill_notches();
        self.fill_notches();
        self.reshape(|row, [up, down, left, right]| {
            row & (up & down | left & right | (up | down) & (left | right))
        });
    }

    /// Fills each cell that has floor on three sides.
    pub fn fill_notches(&mut self) {
        self.reshape(|row, [up, down, left, right]| {
            row | up & down & (left | right) | left & right & (up | down)
        });
    }

    /// Makes each row anew from itself and its cells' four neighbours.
    fn reshape(&mut self, rule: impl Fn(u32, [u32; 4]) -> u32) {
        let old = self.rows;
        for y in 1..old.len() - 1 {
            self.rows[y] = rule(old[y], [old[y - 1], old[y + 1], old[y] << 1, old[y] >> 1]);
        }
    }

    /// A tabletop's line of sight slips between diagonal neighbours, so they are joined:
    /// ```text
    ///   .#      ..
    ///   #.  ->  #.
    /// ```
    pub fn fill_corners(&mut self) {
        let mut y = 0;
        while y + 1 < self.rows.len() {
            let (upper, lower) = (self.rows[y], self.rows[y + 1]);
            let (only_upper, only_lower) = (upper & !lower, lower & !upper);
            let missing = only_lower & (only_upper << 1 | only_upper >> 1);
            self.rows[y] |= missing;
            // Each step back has added a cell, so the steps are bounded by the area.
            y = if missing == 0 { y + 1 } else { y.saturating_sub(1) };
        }
    }

    fn trimmed(self) -> Self {
        let all = self.rows.iter().fold(0, |all, row| all | row);
        let mut trimmed = Self {
            rows: [0; SIDE as usize],
            width: SIDE - (all.leading_zeros() + all.trailing_zeros()) as i32,
            height: 0,
        };
        for row in self.rows.into_iter().filter(|&row| row != 0) {
            trimmed.rows[trimmed.height as usize] = row >> all.trailing_zeros();
            trimmed.height += 1;
        }
        trimmed
    }
}

impl Growth {
    fn of(room: &PlannedRoom<'_>, rng: &mut Rng) -> Self {
        let round = |discs, radius: (i32, i32)| Self {
            discs,
            radius,
            stride: radius.1,
            wander: 4,
            bend: 0,
            lumps: 2,
        };
        let (squeeze, winding) = (room.has(Shape::Squeeze), room.has(Shape::Winding));
        match room.kind {
            RoomKind::Village => round(3, (30, 36)),
            RoomKind::Hamlet => round(2, (26, 30)),
            _ if squeeze && winding => {
                Self { discs: 8, radius: (4, 6), stride: 13, wander: 0, bend: 2, lumps: 0 }
            }
            _ if squeeze => Self {
                discs: rng.between(5, 6),
                radius: (5, 7),
                stride: 13,
                wander: 1,
                bend: 0,
                lumps: 0,
            },
            _ if winding => Self {
                discs: rng.between(8, 9),
                radius: (11, 14),
                stride: 19,
                wander: 0,
                bend: 3,
                lumps: 0,
            },
            _ if room.has(Shape::Pool) => round(rng.between(2, 3), (20, 30)),
            RoomKind::Hub => round(3, (20, 26)),
            _ => match rng.die(8) {
                1 | 2 => round(1, (14, 18)),
                3..=5 => round(2, (15, 20)),
                6 | 7 => round(3, (16, 22)),
                _ => round(rng.between(3, 4), (22, 30)),
            },
        }
    }
}
