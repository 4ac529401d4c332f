//! Puts the stairs down in their rooms, and finds where they come out on the level below.

use super::canvas::overlap;
use super::{Chamber, Floor};
use crate::base::{Cell, Tile};
use crate::model::site::RoomKind;

const STAIRS_APART: i32 = 12;

fn are_apart(a: Cell, b: Cell) -> bool {
    (a.x - b.x).abs().max((a.y - b.y).abs()) >= STAIRS_APART
}

impl Floor {
    /// Puts stairs in the stairs rooms, and opens up to `most`. Returns the cells of the open ones.
    pub(super) fn add_stairs(&mut self, most: usize) -> Vec<Cell> {
        let chambers = &self.chambers;
        let mut rooms = Vec::from_iter(
            (0..chambers.len()).filter(|&room| chambers[room].plan.kind == RoomKind::Stairs),
        );
        if rooms.is_empty() && most > 0 {
            let remoteness = |&room: &usize| {
                let Chamber { plan, distance, .. } = &chambers[room];
                (!plan.purpose.in_rows, *distance)
            };
            rooms.extend((0..chambers.len()).max_by_key(remoteness));
        }
        rooms.sort_by_key(|&room| std::cmp::Reverse(chambers[room].distance));
        let mut open: Vec<Cell> = Vec::new();
        for room in rooms {
            let at = self.stair_cell(&self.chambers[room]);
            self.chambers[room].down = Some(at);
            if open.len() < most && open.iter().all(|&other| are_apart(other, at)) {
                open.push(at);
                self.ways_down.push(room);
            }
        }
        open
    }

    /// Opens further stairs, up to `most` in all, where they stand over a room of the level below.
    pub(super) fn open_stairs_to(&mut self, below: &mut Self, most: usize) {
        for room in 0..self.chambers.len() {
            let upper = &self.chambers[room];
            if upper.down.is_none()
                || self.ways_down.contains(&room)
                || self.ways_down.len() >= most
            {
                continue;
            }
            let is_spare = |&(_, lower): &(usize, &Chamber)| {
                let is_kept = lower.plan.purpose.is_goal || lower.plan.purpose.in_rows;
                let has_stairs = lower.up.is_some() || lower.plan.kind == RoomKind::Stairs;
                overlap(lower.bounds, upper.bounds) && !is_kept && !has_stairs
            };
            let is_clear = |&(_, at): &(usize, Cell)| {
                let mut others = self.ways_down.iter().filter_map(|&room| self.chambers[room].down);
                [&*self, below]
                    .iter()
                    .all(|floor| floor.tile(at) == Tile::Floor && !floor.is_in_the_way(at))
                    && others.all(|other| are_apart(other, at))
            };
            let shared =
                below.chambers.iter().enumerate().filter(is_spare).flat_map(|(index, lower)| {
                    upper
                        .bounds
                        .cells()
                        .filter(|&at| lower.bounds.contains(at))
                        .map(move |at| (index, at))
                });
            let by_walls = |&(_, at): &(usize, Cell)| {
                let is_by_wall =
                    |floor: &&Self| at.neighbours().iter().any(|&by| floor.tile(by) == Tile::Rock);
                [&*self, below].into_iter().filter(is_by_wall).count()
            };
            if let Some((lower, at)) = shared.filter(is_clear).max_by_key(by_walls) {
                (self.chambers[room].down, below.chambers[lower].up) = (Some(at), Some(at));
                below.tiles[(at.y * below.frame.width + at.x) as usize] = Tile::Up as u8;
                self.ways_down.push(room);
            }
        }
    }

    fn tile(&self, at: Cell) -> Tile {
        Tile::from_byte(self.tiles[(at.y * self.frame.width + at.x) as usize]).unwrap_or(Tile::Rock)
    }

    fn is_in_the_way(&self, at: Cell) -> bool {
        at.neighbours().into_iter().any(|beside| self.tile(beside).is_passage())
    }

    /// The cell farthest from the way in that is not in front of a door. In a room that was built
    /// on a centre line, it is at an end of one.
    fn stair_cell(&self, chamber: &Chamber) -> Cell {
        let way_in = chamber.up.or(chamber.approach.map(|(_, mouth)| mouth.at)).unwrap_or_default();
        let ends = crate::base::Side::ALL.map(|side| chamber.door_line(side).step(side.turned(2)));
        let free = chamber.bounds.cells().filter(|&cell| self.tile(cell) == Tile::Floor);
        free.max_by_key(|&cell| {
            let is_centred = chamber.facing.is_some() && ends.contains(&cell);
            (!self.is_in_the_way(cell), is_centred, cell.distance_squared(way_in))
        })
        .expect("a room has at least nine cells")
    }
}
