//! A level in the making, and the one corridor that is being dug in it.

use super::canvas::{Ahead, Canvas};
use super::{Annex, Chamber, MAX_STAIRS, Mouth, Passage};
use crate::base::rng::Rng;
use crate::base::{Cell, Rect, Side, Tile};
use crate::generate::dungeon::plan::PlannedRoom;
use std::collections::VecDeque;

/// More rooms than this on one corridor make a key hard to follow.
pub(super) const MAX_MOUTHS: usize = 4;

pub(super) struct Digger<'p> {
    pub plans: &'p [PlannedRoom],
    pub frame: Rect,
    pub canvas: Canvas,
    pub rng: Rng,
    pub chambers: Vec<Chamber>,
    pub passages: Vec<Passage>,
    pub annexes: Vec<Annex>,
    /// The rooms yet to place: each one's index in `plans`, and its size.
    pub waiting: VecDeque<(usize, [i32; 2])>,
    /// The rooms with an exit yet to open, once for each exit.
    pub exits: VecDeque<usize>,
    /// The landing that each room grew from.
    pub origins: Vec<usize>,
    /// Landings that are joined have the same number here.
    pub parts: [usize; MAX_STAIRS],
    /// The number of loops with no secret door.
    pub open_loops: u32,
    /// The cells and the mouths of the corridor being dug.
    pub trail: Vec<Cell>,
    pub mouths: Vec<Mouth>,
    /// The older passage that it has run into.
    pub merged: Option<usize>,
    /// A cell on a formal level's axis, and the way that it runs.
    pub axis: Option<(Cell, Side)>,
}

/// Which rooms a corridor may join.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joining {
    /// Those that no way leads to yet.
    Unreached,
    /// Those that are three or more links away, so that the loop is worth having.
    Distant,
    /// Any that it has no link to.
    Unlinked,
}

impl<'p> Digger<'p> {
    pub fn new(plans: &'p [PlannedRoom], frame: Rect, area: Rect, rng: Rng) -> Self {
        Self {
            plans,
            frame,
            canvas: Canvas::new(frame, area),
            rng,
            chambers: Vec::with_capacity(plans.len()),
            passages: Vec::with_capacity(plans.len() * 3 / 2),
            annexes: Vec::new(),
            waiting: plans.iter().map(|plan| plan.size).enumerate().collect(),
            exits: VecDeque::new(),
            origins: Vec::with_capacity(plans.len()),
            parts: std::array::from_fn(|landing| landing),
            open_loops: 0,
            trail: Vec::new(),
            mouths: Vec::new(),
            merged: None,
            axis: None,
        }
    }

    /// Digs out the room that waits at `place` in the queue.
    pub fn add_room(&mut self, place: usize, bounds: Rect, origin: usize) -> usize {
        let (rolled, _) = self.waiting.remove(place).expect("the room is waiting");
        let room = self.set_room(rolled, bounds, origin);
        self.exits.extend((0..self.plans[rolled].exits).map(|_| room));
        room
    }

    /// Digs out one of the planned rooms, to the whole of its bounds.
    pub fn set_room(&mut self, rolled: usize, bounds: Rect, origin: usize) -> usize {
        self.canvas.carve(bounds, self.chambers.len());
        self.origins.push(origin);
        self.chambers.push(Chamber::new(self.plans[rolled], bounds));
        self.chambers.len() - 1
    }

    pub fn part(&self, room: usize) -> usize {
        self.parts[self.origins[room]]
    }

    /// Starts a corridor at a door that is not yet dug.
    pub fn begin(&mut self, room: usize, at: Cell, side: Side) {
        self.trail.clear();
        self.mouths.clear();
        self.mouths.push(Mouth { at, room, side, door: true });
        self.merged = None;
    }

    pub fn dig(&mut self, cell: Cell) {
        self.canvas.set(cell, if self.trail.is_empty() { Tile::Door } else { Tile::Passage });
        self.trail.push(cell);
    }

    /// Fills the corridor in again until it has `length` cells.
    pub fn back_up(&mut self, length: usize) {
        self.trail.drain(length..).for_each(|cell| self.canvas.set(cell, Tile::Rock));
    }

    /// Opens the corridor's last cell, dug going `heading`, into a room.
    pub fn enter(&mut self, room: usize, heading: Side) {
        let at = self.trail[self.trail.len() - 1];
        self.canvas.arch(at);
        self.mouths.push(Mouth { at, room, side: heading.turned(2), door: false });
    }

    /// Whether a corridor that opens into `rooms` may join what is `ahead` of it.
    pub fn may_join(
        &self,
        rooms: impl ExactSizeIterator<Item = usize> + Clone,
        ahead: Ahead,
        joining: Joining,
    ) -> bool {
        let allowed = |target: usize| {
            rooms.clone().all(|room| {
                let (near, far) = (&self.chambers[room].beside, &self.chambers[target].beside);
                let unlinked = room != target && !near.contains(&target);
                match joining {
                    Joining::Unreached => self.part(room) != self.part(target),
                    Joining::Distant => unlinked && !near.iter().any(|other| far.contains(other)),
                    Joining::Unlinked => unlinked,
                }
            })
        };
        match ahead {
            Ahead::Room(room) => rooms.len() < MAX_MOUTHS && allowed(room),
            Ahead::Passage(passage) => {
                let Passage { mouths, secret } = &self.passages[passage];
                !secret
                    && mouths.len() + rooms.len() <= MAX_MOUTHS
                    && mouths.iter().all(|mouth| allowed(mouth.room))
            }
            Ahead::Rock | Ahead::Barrier => false,
        }
    }

    /// Joins the corridor's last cell to what is `ahead` of it.
    pub fn join(&mut self, ahead: Ahead, heading: Side) {
        let target = match ahead {
            Ahead::Room(room) => {
                self.enter(room, heading);
                room
            }
            Ahead::Passage(passage) => {
                self.merged = Some(passage);
                self.passages[passage].mouths[0].room
            }
            Ahead::Rock | Ahead::Barrier => return,
        };
        let (ours, theirs) = (self.part(self.mouths[0].room), self.part(target));
        self.open_loops += u32::from(ours == theirs);
        self.parts.iter_mut().filter(|part| **part == theirs).for_each(|part| *part = ours);
    }

    /// Keeps the corridor, and links every two rooms on it.
    pub fn commit(&mut self, secret: bool) {
        let index = self.merged.unwrap_or(self.passages.len());
        if self.merged.is_none() {
            self.passages.push(Passage { mouths: Vec::new(), secret });
        }
        if secret {
            self.canvas.set(self.trail[0], Tile::SecretDoor);
            self.open_loops -= 1;
        }
        self.trail.iter().for_each(|&cell| self.canvas.own(cell, index));
        let mouths = &mut self.passages[index].mouths;
        for &mouth in &self.mouths {
            for other in mouths.iter() {
                self.chambers[other.room].beside.push(mouth.room);
                self.chambers[mouth.room].beside.push(other.room);
            }
            mouths.push(mouth);
        }
    }
}
