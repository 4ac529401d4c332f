//! Sets a prefab against a dug level, turned or mirrored to lie as close as it can.

use super::Mouth;
use super::canvas::{corners, grown, wall_cell, wall_length};
use super::digger::Digger;
use crate::base::{Cell, Rect, Side, Tile};
use crate::import::{Prefab, WayIn};
use crate::model::site::RoomKind;

/// The most cells between the prefab's bounds and the wall that leads to it.
const REACH: i32 = 12;
// A place costs one for each cell that it adds to the level's extent, and these besides.
const PER_CELL_OF_CORRIDOR: i32 = 30;
const OFF_CENTRE: i32 = 150;
const OFF_A_DEAD_END: i32 = 1_000_000;

/// A prefab in its place.
pub(in super::super) struct Annex {
    /// Its index among the dungeon's prefabs.
    pub prefab: usize,
    pub pose: Pose,
    /// The way in that is used, in the prefab's own cells.
    pub way: WayIn,
    /// The other end of the corridor from there.
    pub host: Mouth,
}

/// Takes a prefab's cells to a level's: mirrored, then turned clockwise, then moved.
#[derive(Clone, Copy)]
pub(in super::super) struct Pose {
    pub mirrored: bool,
    turns: i32,
    pub origin: Cell,
}

impl Pose {
    /// The pose that puts a way in at a cell, to be entered going `heading`.
    fn entered(way: WayIn, at: Cell, heading: Side, mirrored: bool) -> Self {
        let upright = Self { mirrored, turns: 0, origin: Cell::default() };
        let turns = (heading as i32 + 2 - upright.side(way.side) as i32).rem_euclid(4);
        let Cell { x, y } = Self { turns, ..upright }.cell(way.at);
        Self { mirrored, turns, origin: at.shifted(-x, -y) }
    }

    pub fn cell(self, Cell { x, y }: Cell) -> Cell {
        let [east, south] = [Side::East, Side::South].map(|side| self.side(side).offset());
        self.origin.shifted(x * east.0 + y * south.0, x * east.1 + y * south.1)
    }

    pub fn side(self, side: Side) -> Side {
        let quarters = if self.mirrored { -(side as i32) } else { side as i32 };
        Side::North.turned(quarters + self.turns)
    }

    pub fn rect(self, rect: Rect) -> Rect {
        Rect::around(corners(rect).into_iter().map(|corner| self.cell(corner)))
    }
}

impl Digger<'_> {
    /// Returns whether there was room for them all. Each is a dead end, so that nothing in it can
    /// bar the way to the rest of the level.
    pub fn annex_all<'p>(
        &mut self,
        mut prefabs: impl Iterator<Item = (usize, &'p Prefab)>,
    ) -> bool {
        prefabs.all(|(index, prefab)| self.annex(index, prefab))
    }

    fn annex(&mut self, index: usize, prefab: &Prefab) -> bool {
        self.canvas.area = grown(self.frame, -1);
        let Some(annex) = self.best_place(index, prefab) else { return false };
        let (Annex { pose, way, host, .. }, level) = (&annex, &prefab.site.levels[0]);
        self.canvas.wall_off(pose.rect(prefab.bounds));
        for cell in prefab.bounds.cells().filter(|&cell| level.tile(cell) != Tile::Rock) {
            self.canvas.set(pose.cell(cell), level.tile(cell));
        }
        let corridor = Rect::around([host.at, pose.cell(way.at)].into_iter());
        corridor.cells().for_each(|cell| self.canvas.set(cell, Tile::Passage));
        self.canvas.set(pose.cell(way.at), way.tile);
        self.annexes.push(annex);
        true
    }

    fn best_place(&mut self, index: usize, prefab: &Prefab) -> Option<Annex> {
        let (extent, hand) = (self.canvas.extent(), self.rng.chance(1, 2));
        let (mut best, mut least) = (None, i32::MAX);
        for (host, cost) in self.hosts() {
            let (dx, dy) = host.side.offset();
            for &way in &prefab.ways {
                // A door may lie deep in the prefab's bounds, and a secret one shuns a corridor.
                let steps = 0..=REACH + prefab.bounds.width.max(prefab.bounds.height);
                let per_cell =
                    PER_CELL_OF_CORRIDOR * if way.tile == Tile::SecretDoor { 9 } else { 1 };
                for (step, mirrored) in steps.flat_map(|step| [(step, hand), (step, !hand)]) {
                    let cost = cost + step * per_cell;
                    let door = host.at.shifted(dx * step, dy * step);
                    let corridor = Rect::around([host.at.step(host.side), door].into_iter());
                    if cost >= least || step > 0 && !self.canvas.fits(corridor, None) {
                        break;
                    }
                    let pose = Pose::entered(way, door, host.side, mirrored);
                    let bounds = pose.rect(prefab.bounds);
                    let both = Rect::around([extent, bounds].into_iter().flat_map(corners));
                    let cost = cost + both.width * both.height - extent.width * extent.height;
                    if cost < least && self.canvas.fits(bounds, None) {
                        (best, least) = (Some(Annex { prefab: index, pose, way, host }), cost);
                    }
                }
            }
        }
        best
    }

    /// Each cell of a wall that a corridor may start from, and what that costs.
    fn hosts(&mut self) -> Vec<(Mouth, i32)> {
        let mut hosts = Vec::new();
        for (room, chamber) in self.chambers.iter().enumerate() {
            let (bounds, purpose) = (chamber.bounds, chamber.plan.purpose);
            let is_end =
                purpose.is_goal || purpose.in_rows || chamber.plan.kind == RoomKind::Stairs;
            let cost = self.rng.between(0, OFF_CENTRE) + i32::from(is_end) * OFF_A_DEAD_END;
            for side in Side::ALL {
                let wall = (0..wall_length(bounds, side)).map(|at| wall_cell(bounds, side, at));
                let is_free =
                    |&at: &Cell| self.canvas.may_dig(at, side) && chamber.takes_door(at, side);
                hosts.extend(wall.filter(is_free).map(|at| {
                    let off_centre = i32::from(at != chamber.door_line(side)) * OFF_CENTRE;
                    (Mouth { at, room, side, door: false }, cost + off_centre)
                }));
            }
        }
        hosts
    }
}
