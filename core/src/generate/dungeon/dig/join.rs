//! Corridors between rooms that are already placed: first to make a level whole, then to give it
//! loops.

use super::canvas::{Ahead, wall_cell, wall_length};
use super::digger::{Digger, Joining};
use crate::base::{Cell, Side};
use std::collections::VecDeque;

/// The longest corridors that unite the parts of a level, tried in turn.
const UNITING_REACH: [i32; 2] = [5, 12];
/// How far an exit that was never opened looks for something to join.
const SPARE_EXIT_REACH: i32 = 3;
/// Short loops between distant rooms are the best, so they are tried first.
const LOOP_SEARCHES: [(Joining, Route); 5] = [
    (Joining::Distant, Route::Straight(5)),
    (Joining::Distant, Route::Elbow),
    (Joining::Distant, Route::Straight(9)),
    (Joining::Unlinked, Route::Elbow),
    (Joining::Unlinked, Route::Straight(9)),
];
/// A corridor that stops at a blank wall gives a secret door away, so thin walls are tried first.
const THIN_WALL_SEARCHES: [(Joining, Route); 2] =
    [(Joining::Distant, Route::Straight(1)), (Joining::Unlinked, Route::Straight(1))];
const TIE_SEARCHES: [(Joining, Route); 2] =
    [(Joining::Distant, Route::Centred), (Joining::Distant, Route::Elbow)];
/// The longest leg of a corridor between centre lines.
const LEG: i32 = 9;
/// A level has an open loop for each ten rooms at the least, up to two.
const ROOMS_PER_SURE_LOOP: u32 = 10;
/// The rolled exits that are left unopened for each tie that a formal level gets in their place.
const EXITS_PER_TIE: u32 = 12;

#[derive(Clone, Copy)]
enum Route {
    /// From anywhere in a wall, for at most so many cells.
    Straight(i32),
    /// Straight from one room's centre line to another's.
    Centred,
    /// The same, round one corner.
    Elbow,
}

/// A corridor that may be dug: its door, and the heading and length of each leg.
#[derive(Clone, Copy)]
struct Way {
    door: Cell,
    legs: [(Side, usize); 2],
}

impl Way {
    fn straight(door: Cell, side: Side, length: usize) -> Self {
        Self { door, legs: [(side, length), (side, 0)] }
    }

    /// Each cell, with the heading that enters it.
    fn cells(self) -> impl Iterator<Item = (Cell, Side)> {
        let steps =
            self.legs.into_iter().flat_map(|(side, length)| std::iter::repeat_n(side, length));
        steps.scan(self.door.step(self.legs[0].0.turned(2)), |at, heading| {
            *at = at.step(heading);
            Some((*at, heading))
        })
    }

    /// Its image across the line that runs through a cell towards a side.
    fn mirrored(self, (through, along): (Cell, Side)) -> Self {
        let Cell { x, y } = self.door;
        let is_upright = matches!(along, Side::North | Side::South);
        let door = if is_upright {
            Cell::new(2 * through.x - x, y)
        } else {
            Cell::new(x, 2 * through.y - y)
        };
        Self {
            door,
            legs: self
                .legs
                .map(|(side, length)| (along.turned(along as i32 - side as i32), length)),
        }
    }
}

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
                self.join_from(room, Joining::Unreached, Route::Straight(reach), false);
            }
        }
        is_whole(&self.parts)
    }

    /// Joins some of a formal level's wings, as the corridor table's corridors would have by chance.
    pub fn tie(&mut self) {
        let exits: u32 = self.plans.iter().map(|plan| plan.exits).sum();
        let rooms = self.shuffled_rooms();
        self.search(
            &rooms,
            &TIE_SEARCHES,
            exits.saturating_sub(rooms.len() as u32) / EXITS_PER_TIE,
            false,
        );
    }

    /// Adds up to `wanted` loops. Returns whether the level has as many as it must.
    pub fn add_loops(&mut self, wanted: u32) -> bool {
        while let Some(room) = self.exits.pop_front() {
            let (bounds, side) = (self.chambers[room].bounds, *self.rng.pick(&Side::ALL));
            let at = wall_cell(bounds, side, self.rng.between(1, wall_length(bounds, side) - 2));
            self.join_straight(room, (at, side), Joining::Distant, SPARE_EXIT_REACH, false);
        }
        let mut rooms = self.shuffled_rooms();
        let open = wanted - secret_share(wanted);
        let secrets = self.search(&rooms, &THIN_WALL_SEARCHES, wanted - open, true);
        rooms.reverse();
        self.search(&rooms, &LOOP_SEARCHES, open, false);
        if secrets > 0 {
            // Another loop is dug in the open for each door that is hidden.
            let dug = secrets - self.search(&rooms, &LOOP_SEARCHES, secrets, false);
            self.hide_doors(dug);
        }
        self.open_loops >= open.min(2).min(rooms.len() as u32 / ROOMS_PER_SURE_LOOP)
    }

    fn shuffled_rooms(&mut self) -> Vec<usize> {
        let mut rooms = Vec::from_iter(0..self.chambers.len());
        self.rng.shuffle(&mut rooms);
        rooms
    }

    /// Digs loops, and returns how many are still wanted.
    fn search(
        &mut self,
        rooms: &[usize],
        ways: &[(Joining, Route)],
        mut wanted: u32,
        secret: bool,
    ) -> u32 {
        for &(joining, route) in ways {
            // A room that takes a loop comes round again, and one that cannot drops out.
            let mut hopeful = VecDeque::from_iter(rooms.iter().copied().filter(|_| wanted > 0));
            while let Some(room) = hopeful.pop_front().filter(|_| wanted > 0) {
                let Some(way) = self.join_from(room, joining, route, secret) else { continue };
                wanted -= 1;
                hopeful.push_back(room);
                let image =
                    self.axis.filter(|_| wanted > 0 && !secret).map(|axis| way.mirrored(axis));
                wanted -= u32::from(image.is_some_and(|image| self.join_by(image, joining, false)));
            }
        }
        wanted
    }

    /// Digs one corridor from any wall of a room, if one can be dug.
    fn join_from(
        &mut self,
        room: usize,
        joining: Joining,
        route: Route,
        secret: bool,
    ) -> Option<Way> {
        let (bounds, first) = (self.chambers[room].bounds, *self.rng.pick(&Side::ALL));
        // A cell has one door, unless the other is a secret.
        if self.chambers[room].plan.purpose.in_rows && !secret {
            return None;
        }
        (0..4).map(|turns| first.turned(turns)).find_map(|side| match route {
            Route::Straight(reach) => {
                let length = wall_length(bounds, side);
                (0..length).find_map(|step| {
                    let along = length / 2 + if step % 2 == 0 { step / 2 } else { -1 - step / 2 };
                    self.join_straight(
                        room,
                        (wall_cell(bounds, side, along), side),
                        joining,
                        reach,
                        secret,
                    )
                })
            }
            Route::Centred => self.join_centres(room, side, false, joining),
            Route::Elbow => self.axis.and_then(|_| self.join_centres(room, side, true, joining)),
        })
    }

    fn join_straight(
        &mut self,
        room: usize,
        (door, side): (Cell, Side),
        joining: Joining,
        reach: i32,
        secret: bool,
    ) -> Option<Way> {
        if !self.canvas.may_open(door, side) {
            return None;
        }
        let (length, ahead) = self.canvas.sight(door, side, reach)?;
        self.begin(room, door, side);
        let way = Way::straight(door, side, length);
        (self.may_join(ahead, joining) && self.join_by(way, joining, secret)).then_some(way)
    }

    fn join_centres(
        &mut self,
        room: usize,
        side: Side,
        bends: bool,
        joining: Joining,
    ) -> Option<Way> {
        let door = self.chambers[room].door_line(side);
        if !self.canvas.may_open(door, side) {
            return None;
        }
        let to_centre = |this: &Self, from: Cell, heading: Side| {
            let (length, Ahead::Room(far)) = this.canvas.sight(from, heading, LEG)? else {
                return None;
            };
            let line = this.chambers[far].door_line(heading.turned(2));
            (line.x == from.x || line.y == from.y).then_some(length)
        };
        if !bends {
            let way = Way::straight(door, side, to_centre(self, door, side)?);
            return self.join_by(way, joining, false).then_some(way);
        }
        for (run, (corner, _)) in (1..).zip(Way::straight(door, side, LEG as usize).cells()) {
            if self.canvas.probe(corner, side) != Ahead::Rock {
                break;
            }
            for heading in [side.turned(1), side.turned(-1)].into_iter().filter(|_| run > 1) {
                let Some(length) = to_centre(self, corner.step(heading), heading) else { continue };
                let way = Way { door, legs: [(side, run), (heading, length)] };
                if self.join_by(way, joining, false) {
                    return Some(way);
                }
            }
        }
        None
    }

    /// Digs a way, if it leads through rock from one room to something that it may join.
    fn join_by(&mut self, way: Way, joining: Joining, secret: bool) -> bool {
        let (door, side) = (way.door, way.legs[0].0);
        if !self.canvas.may_open(door, side) {
            return false;
        }
        let Ahead::Room(room) = self.canvas.behind(door, side) else { return false };
        let (mut last, mut ahead) = ((door, side), Ahead::Rock);
        for (at, heading) in way.cells() {
            if ahead != Ahead::Rock {
                return false;
            }
            (last, ahead) = ((at, heading), self.canvas.probe(at, heading));
        }
        let opens = |room: usize, at: Cell, side: Side| {
            let chamber = &self.chambers[room];
            chamber.takes_door(at, side) && (secret || !chamber.plan.purpose.in_rows)
        };
        let arrives = match ahead {
            Ahead::Room(far) => opens(far, last.0, last.1.turned(2)),
            _ => !secret,
        };
        if !arrives || !opens(room, door, side) {
            return false;
        }
        self.begin(room, door, side);
        if !self.may_join(ahead, joining) {
            return false;
        }
        way.cells().for_each(|(cell, _)| self.dig(cell));
        self.join(ahead, last.1);
        self.commit(secret);
        true
    }
}
