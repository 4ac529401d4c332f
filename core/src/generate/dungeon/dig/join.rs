//! Straight corridors between rooms that are already placed: first to make a level whole, then to
//! give it loops.

use super::canvas::{Ahead, wall_cell, wall_length};
use super::digger::{Digger, Joining};
use crate::base::{Cell, Side};
use std::collections::VecDeque;

/// The longest corridors that unite the parts of a level, tried in turn.
const UNITING_REACH: [i32; 2] = [5, 12];
/// How far an exit that was never opened looks for something to join.
const SPARE_EXIT_REACH: i32 = 3;
/// Short loops between distant rooms are the best, so they are tried first.
const LOOP_SEARCHES: [(Joining, i32); 3] =
    [(Joining::Distant, 5), (Joining::Distant, 9), (Joining::Unlinked, 9)];
/// A corridor that stops at a blank wall gives a secret door away, so thin walls are tried first.
const SECRET_SEARCHES: [(Joining, i32); 4] =
    [(Joining::Distant, 1), (Joining::Unlinked, 1), (Joining::Distant, 3), (Joining::Unlinked, 9)];
/// A level has an open loop for each ten rooms at the least, up to two.
const ROOMS_PER_SURE_LOOP: u32 = 10;

/// Of every three added loops, the second is behind a secret door.
fn secret_share(loops: u32) -> u32 {
    (loops + 1) / 3
}

impl Digger<'_> {
    /// Joins the rooms that grew from different landings. Returns whether the level is whole.
    pub fn unite(&mut self) -> bool {
        let landings = self.chambers.iter().take_while(|chamber| chamber.up.is_some()).count();
        let is_whole = |parts: &[usize]| parts[..landings].iter().all(|&part| part == parts[0]);
        for reach in UNITING_REACH {
            for room in (0..self.chambers.len()).rev() {
                if is_whole(&self.parts) {
                    return true;
                }
                self.join_from(room, Joining::Unreached, reach, false);
            }
        }
        is_whole(&self.parts)
    }

    /// Adds up to `wanted` loops. Returns whether the level has as many as it must.
    pub fn add_loops(&mut self, wanted: u32) -> bool {
        while let Some(room) = self.exits.pop_front() {
            let (bounds, side) = (self.chambers[room].bounds, *self.rng.pick(&Side::ALL));
            let at = wall_cell(bounds, side, self.rng.between(1, wall_length(bounds, side) - 2));
            self.join_at(room, (at, side), Joining::Distant, SPARE_EXIT_REACH, false);
        }
        let mut rooms: Vec<usize> = (0..self.chambers.len()).collect();
        self.rng.shuffle(&mut rooms);
        let open = wanted - secret_share(wanted);
        self.search(&rooms, &SECRET_SEARCHES, wanted - open, true);
        rooms.reverse();
        self.search(&rooms, &LOOP_SEARCHES, open, false);
        self.open_loops >= open.min(2).min(rooms.len() as u32 / ROOMS_PER_SURE_LOOP)
    }

    fn search(&mut self, rooms: &[usize], ways: &[(Joining, i32)], mut wanted: u32, secret: bool) {
        for &(joining, reach) in ways {
            // A room that takes a loop comes round again, and one that cannot drops out.
            let mut hopeful = VecDeque::from(rooms.to_vec());
            while let Some(room) = hopeful.pop_front().filter(|_| wanted > 0) {
                if self.join_from(room, joining, reach, secret) {
                    wanted -= 1;
                    hopeful.push_back(room);
                }
            }
        }
    }

    /// Digs one corridor from any wall of a room, if one can be dug.
    fn join_from(&mut self, room: usize, joining: Joining, reach: i32, secret: bool) -> bool {
        let (bounds, first) = (self.chambers[room].bounds, *self.rng.pick(&Side::ALL));
        (0..4).map(|turns| first.turned(turns)).any(|side| {
            let length = wall_length(bounds, side);
            (0..length).any(|step| {
                let at = wall_cell(bounds, side, (length / 2 + step) % length);
                self.join_at(room, (at, side), joining, reach, secret)
            })
        })
    }

    fn join_at(
        &mut self,
        room: usize,
        (door, side): (Cell, Side),
        joining: Joining,
        reach: i32,
        secret: bool,
    ) -> bool {
        if !self.canvas.may_open(door, side) {
            return false;
        }
        let Some((length, ahead)) = self.canvas.sight(door, side, reach) else { return false };
        self.begin(room, door, side);
        if !self.may_join(ahead, joining) || secret && !matches!(ahead, Ahead::Room(_)) {
            return false;
        }
        let line = std::iter::successors(Some(door), |cell| Some(cell.step(side)));
        if line.clone().take(length).any(|at| self.canvas.probe(at, side) == Ahead::Barrier) {
            return false;
        }
        line.take(length).for_each(|cell| self.dig(cell));
        self.join(ahead, side);
        self.commit(secret);
        true
    }
}
