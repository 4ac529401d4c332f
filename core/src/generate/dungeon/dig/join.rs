//! Corridors between rooms that are already placed: first to make a level whole, then to give it
//! loops.

use super::canvas::{Ahead, wall_cell, wall_length};
use super::digger::{Digger, Joining};
use crate::base::{Cell, Side};
use std::collections::VecDeque;
use std::iter::{once, successors};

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

/// What is asked of a corridor.
#[derive(Clone, Copy)]
struct Terms {
    joining: Joining,
    secret: bool,
}

/// A way that has been found sound, with the room that it leaves and what it comes to.
struct Tie {
    way: Way,
    room: usize,
    ahead: Ahead,
    heading: Side,
    secret: bool,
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
                let terms = Terms { joining: Joining::Unreached, secret: false };
                self.join_from(room, Route::Straight(reach), terms);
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
            let along = once(self.rng.between(1, wall_length(bounds, side) - 2));
            let terms = Terms { joining: Joining::Distant, secret: false };
            if let Some(tie) = self.straight_way(room, side, along, SPARE_EXIT_REACH, terms) {
                self.dig_tie(tie);
            }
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
            let terms = Terms { joining, secret };
            // A room that takes a loop comes round again, and one that cannot drops out.
            let mut hopeful = VecDeque::from(rooms.to_vec());
            while let Some(room) = hopeful.pop_front().filter(|_| wanted > 0) {
                let Some(way) = self.join_from(room, route, terms) else { continue };
                wanted -= 1;
                hopeful.push_back(room);
                let image =
                    self.axis.filter(|_| wanted > 0 && !secret).map(|axis| way.mirrored(axis));
                if let Some(tie) = image.and_then(|image| self.check(image, terms)) {
                    self.dig_tie(tie);
                    wanted -= 1;
                }
            }
        }
        wanted
    }

    /// Digs one corridor from any wall of a room, if one can be dug.
    fn join_from(&mut self, room: usize, route: Route, terms: Terms) -> Option<Way> {
        let (bounds, first) = (self.chambers[room].bounds, *self.rng.pick(&Side::ALL));
        // A cell has one door, unless the other is a secret.
        if self.chambers[room].plan.purpose.in_rows && !terms.secret {
            return None;
        }
        let found = (0..4).map(|turns| first.turned(turns)).find_map(|side| match route {
            Route::Straight(reach) => {
                let length = wall_length(bounds, side);
                let from_middle = |step| if step % 2 == 0 { step / 2 } else { -1 - step / 2 };
                let alongs = (0..length).map(|step| length / 2 + from_middle(step));
                self.straight_way(room, side, alongs, reach, terms)
            }
            Route::Centred => self.centred_way(room, side, terms),
            Route::Elbow => self.axis.and_then(|_| self.elbow_way(room, side, terms)),
        });
        found.map(|tie| self.dig_tie(tie))
    }

    /// A way from the first of some cells of a wall that has one.
    fn straight_way(
        &self,
        room: usize,
        side: Side,
        mut alongs: impl Iterator<Item = i32>,
        reach: i32,
        terms: Terms,
    ) -> Option<Tie> {
        let bounds = self.chambers[room].bounds;
        let sight = self.canvas.sights(wall_cell(bounds, side, 0), side, reach);
        // Cells side by side mostly see the same thing.
        let mut refused = Ahead::Barrier;
        alongs.find_map(|along| {
            let (length, ahead) = sight(along).filter(|&(_, ahead)| ahead != refused)?;
            if !self.may_join(once(room), ahead, terms.joining) {
                refused = ahead;
                return None;
            }
            self.check(Way::straight(wall_cell(bounds, side, along), side, length), terms)
        })
    }

    fn centred_way(&self, room: usize, side: Side, terms: Terms) -> Option<Tie> {
        let door = self.centre_door(room, side)?;
        self.check(Way::straight(door, side, self.to_centre(room, door, side, terms)?), terms)
    }

    fn elbow_way(&self, room: usize, side: Side, terms: Terms) -> Option<Tie> {
        let door = self.centre_door(room, side)?;
        let corners = successors(Some(door), |at| Some(at.step(side))).take(LEG as usize);
        let corners = corners.take_while(|&corner| self.canvas.probe(corner, side) == Ahead::Rock);
        (1..).zip(corners).skip(1).find_map(|(run, corner)| {
            let turning = |heading: Side| {
                let length = self.to_centre(room, corner.step(heading), heading, terms)?;
                self.check(Way { door, legs: [(side, run), (heading, length)] }, terms)
            };
            turning(side.turned(1)).or_else(|| turning(side.turned(-1)))
        })
    }

    fn centre_door(&self, room: usize, side: Side) -> Option<Cell> {
        Some(self.chambers[room].door_line(side)).filter(|&door| self.canvas.may_open(door, side))
    }

    /// The length of a leg that ends on the centre line of a room which `room` may join.
    fn to_centre(&self, room: usize, from: Cell, heading: Side, terms: Terms) -> Option<usize> {
        let (length, ahead @ Ahead::Room(far)) = self.canvas.sight(from, heading, LEG)? else {
            return None;
        };
        let line = self.chambers[far].door_line(heading.turned(2));
        let is_centred = line.x == from.x || line.y == from.y;
        (is_centred && self.may_join(once(room), ahead, terms.joining)).then_some(length)
    }

    /// Whether a way leads through rock from one room to something that it may join.
    fn check(&self, way: Way, Terms { joining, secret }: Terms) -> Option<Tie> {
        let (door, side) = (way.door, way.legs[0].0);
        if !self.canvas.may_open(door, side) {
            return None;
        }
        let Ahead::Room(room) = self.canvas.behind(door, side) else { return None };
        let (mut last, mut ahead) = ((door, side), Ahead::Rock);
        for (at, heading) in way.cells() {
            if ahead != Ahead::Rock {
                return None;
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
        (arrives && opens(room, door, side) && self.may_join(once(room), ahead, joining))
            .then_some(Tie { way, room, ahead, heading: last.1, secret })
    }

    fn dig_tie(&mut self, Tie { way, room, ahead, heading, secret }: Tie) -> Way {
        self.begin(room, way.door, way.legs[0].0);
        way.cells().for_each(|(cell, _)| self.dig(cell));
        self.join(ahead, heading);
        self.commit(secret);
        way
    }
}
