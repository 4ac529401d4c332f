//! Grows a level breadth first from its landings, by the corridor table.

use super::canvas::{Ahead, grown, pushed_into, wall_cell, wall_length};
use super::digger::{Digger, Joining, MAX_MOUTHS};
use super::shrink;
use crate::base::rng::Rng;
use crate::base::{Cell, Rect, Side, Tile};
use crate::generate::dungeon::plan::{Course, layout};
use crate::model::site::RoomKind;

const CORRIDOR_ROLLS: u32 = 12;
/// How many of the waiting rooms a corridor tries, so that a large one does not hold up the rest.
const LOOK_AHEAD: usize = 3;
const MAX_STUB: usize = 3;
/// How often growth may stall before the attempt is given up.
const MAX_STALLS: u32 = 80;
/// Enough to shrink the largest lair to the smallest room, and to try that often.
const LANDING_TRIES: u32 = 100;

impl Digger<'_> {
    /// Places every room. Returns whether they all fitted.
    pub fn grow(&mut self, landings: &[Cell]) -> bool {
        if !(0..landings.len()).all(|landing| self.add_landing(landings, landing)) {
            return false;
        }
        // Lairs come up a little early, while there is still space for them.
        let plans = self.plans;
        self.waiting.make_contiguous().sort_by_key(|&(rolled, _)| {
            rolled * if plans[rolled].kind == RoomKind::Lair { 2 } else { 3 }
        });
        for stalls in 0..MAX_STALLS {
            self.fill_area();
            if self.waiting.is_empty() {
                return true;
            }
            let area = self.canvas.area;
            let margin = 1 + (stalls as i32 / 4) + area.width.min(area.height) / 64;
            self.canvas.area = pushed_into(grown(area, margin), grown(self.frame, -1));
            if self.canvas.area == area {
                self.waiting.iter_mut().for_each(|(_, size)| shrink(size));
            }
        }
        false
    }

    /// Puts a room round the stairs from above, shrinking it until it leaves space for the others.
    fn add_landing(&mut self, landings: &[Cell], landing: usize) -> bool {
        let (at, (_, mut size)) = (landings[landing], self.waiting[0]);
        for tries in 1..LANDING_TRIES {
            let [width, height] = either_way(size, &mut self.rng)[0];
            let (x, y) = (self.rng.between(1, width - 2), self.rng.between(1, height - 2));
            let bounds = Rect { x: at.x - x, y: at.y - y, width, height };
            let bounds = pushed_into(bounds, self.canvas.area);
            let crowds = |&other: &Cell| grown(bounds, 4).contains(other);
            if self.canvas.fits(bounds, None) && !landings[landing + 1..].iter().any(crowds) {
                let room = self.add_room(0, bounds, landing);
                self.chambers[room].up = Some(at);
                self.canvas.set(at, Tile::Up);
                return true;
            }
            if tries % 3 == 0 {
                shrink(&mut size);
            }
        }
        false
    }

    /// Opens the rolled exits in turn. When they run out, the latest room that can take another
    /// gets one.
    fn fill_area(&mut self) {
        let (mut hopeful, mut known) = (Vec::new(), 0);
        // Each turn uses up an exit, a waiting room or a hopeful one.
        while !self.waiting.is_empty() {
            if let Some(room) = self.exits.pop_front() {
                self.open_exit(room);
                continue;
            }
            hopeful.extend(known..self.chambers.len());
            known = self.chambers.len();
            let Some(&room) = hopeful.last() else { return };
            if self.chambers[room].plan.kind == RoomKind::Stairs || !self.force_exit(room) {
                hopeful.pop();
            }
        }
    }

    /// A cell for a door in one wall, away from the corners, if there is rock behind it.
    fn door_cell(&mut self, room: usize, side: Side) -> Option<Cell> {
        let bounds = self.chambers[room].bounds;
        let at = wall_cell(bounds, side, self.rng.between(1, wall_length(bounds, side) - 2));
        (self.canvas.may_open(at, side) && self.canvas.probe(at, side) != Ahead::Barrier)
            .then_some(at)
    }

    fn open_exit(&mut self, room: usize) {
        let rolled = *self.rng.pick(&Side::ALL);
        for side in (0..4).map(|turns| rolled.turned(turns)) {
            let Some(at) = self.door_cell(room, side) else { continue };
            self.begin(room, at, side);
            if self.corridor(at, side, &mut { CORRIDOR_ROLLS }) {
                return self.commit(false);
            }
        }
    }

    /// Tries each wall for a straight way to a new room.
    fn force_exit(&mut self, room: usize) -> bool {
        let first = *self.rng.pick(&Side::ALL);
        for side in (0..8).map(|turns| first.turned(turns)) {
            let Some(at) = self.door_cell(room, side) else { continue };
            self.begin(room, at, side);
            let length = layout().segment.roll(&mut self.rng);
            self.segment(at, side, length);
            if self.end_in_room(0, side) {
                self.commit(false);
                return true;
            }
        }
        false
    }

    /// Digs up to `length` cells from `at`. Returns the next cell, and what stopped it there.
    fn segment(&mut self, mut at: Cell, heading: Side, length: i64) -> (Cell, Ahead) {
        for _ in 0..length {
            match self.canvas.probe(at, heading) {
                Ahead::Rock => self.dig(at),
                ahead => return (at, ahead),
            }
            at = at.step(heading);
        }
        (at, Ahead::Rock)
    }

    /// Digs a segment from `start` and rolls for what follows. What leads nowhere is filled in
    /// again, but for a short blind arm at a fork. Returns whether anything is left.
    fn corridor(&mut self, start: Cell, heading: Side, rolls: &mut u32) -> bool {
        if *rolls == 0 || self.merged.is_some() {
            return false;
        }
        *rolls -= 1;
        let mark = self.trail.len();
        let length = layout().segment.roll(&mut self.rng);
        let (next, ahead) = self.segment(start, heading, length);
        if self.may_join(self.mouths.iter().map(|mouth| mouth.room), ahead, Joining::Distant) {
            self.dig(next);
            self.join(ahead, heading);
            return true;
        }
        let (end, can_turn) = (next.step(heading.turned(2)), self.trail.len() >= mark + 2);
        let course = layout().corridor.roll(&mut self.rng).1.then;
        let turns: &[i32] = match course {
            Course::DeadEnd => {
                let is_arm = can_turn && self.mouths.len() > 1;
                self.back_up(if is_arm { self.trail.len().min(mark + MAX_STUB) } else { mark });
                return is_arm;
            }
            Course::Left if can_turn => &[-1],
            Course::Right if can_turn => &[1],
            Course::Fork if can_turn => &[-1, 1],
            _ => &[],
        };
        let mut leads_on = false;
        let before = self.mouths.len();
        for side in turns.iter().map(|&turn| heading.turned(turn)) {
            // A blind arm has no branches of its own.
            let arm = self.trail.len();
            leads_on |= self.corridor(end.step(side), side, rolls);
            if self.mouths.len() == before && self.merged.is_none() {
                self.back_up(arm);
                leads_on = false;
            }
        }
        leads_on || self.end_in_room(mark, heading)
    }

    /// Puts a room at the corridor's end, shortening it as far as `mark` to make space.
    fn end_in_room(&mut self, mark: usize, heading: Side) -> bool {
        while self.trail.len() > mark && self.mouths.len() < MAX_MOUTHS {
            if let Some((place, bounds)) = self.space_at(self.trail[self.trail.len() - 1], heading)
            {
                let room = self.add_room(place, bounds, self.origins[self.mouths[0].room]);
                self.enter(room, heading);
                return true;
            }
            self.back_up(self.trail.len() - 1);
        }
        self.back_up(mark);
        false
    }

    /// The first waiting room that fits beyond `mouth`, and where.
    fn space_at(&mut self, mouth: Cell, heading: Side) -> Option<(usize, Rect)> {
        if !self.canvas.fits(beyond(mouth, heading, [3, 3], 1), Some(mouth)) {
            return None;
        }
        for (place, &(_, size)) in self.waiting.iter().enumerate().take(LOOK_AHEAD) {
            for size @ [across, _] in either_way(size, &mut self.rng) {
                let (first, last) = (1, across - 2);
                let alongs = [self.rng.between(first, last), first, last];
                let mut places =
                    alongs.into_iter().map(|along| beyond(mouth, heading, size, along));
                if let Some(bounds) = places.find(|&bounds| self.canvas.fits(bounds, Some(mouth))) {
                    return Some((place, bounds));
                }
            }
        }
        None
    }
}

fn either_way([a, b]: [i32; 2], rng: &mut Rng) -> [[i32; 2]; 2] {
    if rng.chance(1, 2) { [[a, b], [b, a]] } else { [[b, a], [a, b]] }
}

/// The room that is entered from `mouth`, which lies `along` cells from the end of its wall.
pub(super) fn beyond(mouth: Cell, heading: Side, [across, deep]: [i32; 2], along: i32) -> Rect {
    let Cell { x, y } = mouth;
    match heading {
        Side::North => [x - along, y - deep, across, deep],
        Side::South => [x - along, y + 1, across, deep],
        Side::West => [x - deep, y - along, deep, across],
        Side::East => [x + 1, y - along, deep, across],
    }
    .into()
}
