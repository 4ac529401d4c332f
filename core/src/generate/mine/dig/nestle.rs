//! Sets a cave close against the caves that it is linked to, so that every passage is short.

use super::canvas::{GAP, Placed};
use super::footprint::{Footprint, heading};
use super::grow::{Grown, Step};
use super::route::{Course, route};
use super::throat::{Girth, throat};
use crate::base::Cell;
use crate::base::rng::Rng;
use crate::generate::mine::plan::{Plan, PlannedRoom};
use crate::kinds::Shape;
use crate::model::site::LinkKind;

/// How many places are weighed for a cave, and how many are tried to find them.
const CANDIDATES: usize = 3;
const MAX_TRIES: usize = 16;
/// The most steps from a cave to the one before it, and to one across a side path.
const MAX_SPAN: i32 = 7;
const MAX_SIDE_SPAN: i32 = 12;
/// How far a cave slides outwards in search of space.
const MAX_SLIDE: i32 = 18;

impl Grown {
    /// Places a cave, and digs its passages to those already there.
    pub(super) fn nestle(&mut self, step: &Step, plan: &Plan<'_>, rng: &mut Rng) -> Option<()> {
        let cave = self.best_place(step, plan, rng)?;
        self.add_room(step.room, plan, cave);
        for (index, &(from, to, kind)) in plan.links.iter().enumerate() {
            if from != step.room && to != step.room {
                continue;
            }
            let [Some(start), Some(end)] = [from, to].map(|room| self.placed(room, plan)) else {
                continue;
            };
            let is_tight = [from, to].iter().any(|&room| plan.rooms[room].has(Shape::Squeeze));
            let girth = if is_tight { Girth::Slender } else { Girth::Ample };
            let passage = match kind {
                // A secret door needs a mouth of one cell, with rock on both sides.
                LinkKind::Secret => route(&self.canvas, start, end, Course::Direct, 2, rng)
                    .filter(|path| path.len() <= MAX_SIDE_SPAN as usize),
                _ if span(start.closest_cells(end)) > MAX_SIDE_SPAN => None,
                _ => [girth, girth, Girth::Slender]
                    .into_iter()
                    .find_map(|girth| throat(&self.canvas, start, end, girth, rng)),
            };
            self.add_passage(index, passage?);
        }
        Some(())
    }

    fn best_place(&self, step: &Step, plan: &Plan<'_>, rng: &mut Rng) -> Option<Placed> {
        let room = &plan.rooms[step.room];
        let anchor = self.placed(step.anchor, plan)?;
        let across = plan.links.iter().find_map(|&(from, to, kind)| {
            let is_ours = kind == LinkKind::SidePath && (from == step.room || to == step.room);
            let other = Some(from + to).filter(|_| is_ours)? - step.room;
            self.placed(other, plan).filter(|_| other != step.anchor)
        });
        let partner = across.or_else(|| self.placed(step.partner?, plan));
        let (ahead, spread) = match partner {
            Some(partner) => (bearing(anchor.centre(), partner.centre()), 5),
            // Beyond its first cave a tunnel may turn any way, which keeps the map compact.
            None if step.spread > 1 => (step.heading, 8),
            None => (step.heading, step.spread),
        };
        let way_in = self.mouth_of(step.anchor, plan).filter(|_| is_long(&plan.rooms[step.anchor]));
        let (middle, is_entered_by_an_end) = (self.middle(), is_long(room));
        let wanted = if partner.is_some() { 2 * CANDIDATES } else { CANDIDATES };

        let footprint = Footprint::of(room, plan.floors[self.floor].walls, rng);
        let mut cave = Placed { footprint, corner: Cell::default() };
        let (mut best, mut found) = (None::<(i32, Cell)>, 0);
        for tries in 0..MAX_TRIES {
            let spread = if tries < MAX_TRIES / 2 { spread } else { spread + 2 };
            let facing = ahead + rng.between(-spread, spread);
            let Some(corner) = self.slide_out(anchor, &cave.footprint, facing) else { continue };
            cave.corner = corner;
            let (out, into) = anchor.closest_cells(&cave);
            let apart = partner.map_or(0, |partner| span(partner.closest_cells(&cave)));
            if span((out, into)) > MAX_SPAN || across.is_some() && apart > MAX_SIDE_SPAN {
                continue;
            }
            // A long cave is walked from end to end, not passed by at one of them.
            let walk = way_in.map_or(0, |mouth| span((mouth, out)))
                + if is_entered_by_an_end { span((into, cave.centre())) } else { 0 };
            let score = 2 * span((cave.centre(), middle)) + rng.between(0, 4) - 2 * walk
                + if across.is_some() { 8 * apart } else { 5 * apart.max(MAX_SPAN - 1) };
            best = best.filter(|&(least, _)| least <= score).or(Some((score, corner)));
            found += 1;
            if found == wanted {
                break;
            }
        }
        Some(Placed { corner: best?.1, ..cave })
    }

    /// Where the passage from the cave before it opens into a cave.
    fn mouth_of(&self, room: usize, plan: &Plan<'_>) -> Option<Cell> {
        let (_, cells) = self.passages.iter().find(|(link, _)| plan.links[*link].1 == room)?;
        cells.last().copied()
    }

    /// Moves a footprint away from the anchor until it has space, and returns its corner.
    fn slide_out(&self, anchor: &Placed, footprint: &Footprint, facing: i32) -> Option<Cell> {
        let (dx, dy) = heading(facing);
        let base = anchor.centre().shifted(-footprint.width / 2, -footprint.height / 2);
        let across = anchor.footprint.width + footprint.width;
        let nearest = GAP + across.min(anchor.footprint.height + footprint.height) / 3;
        // Two cells at a stride is quicker, and leaves gaps of differing widths.
        let distances = (nearest..nearest + MAX_SLIDE).step_by(2);
        distances
            .map(|distance| base.shifted(dx * distance / 16, dy * distance / 16))
            .find(|&corner| self.canvas.has_space(footprint, corner))
    }
}

fn is_long(room: &PlannedRoom<'_>) -> bool {
    room.has(Shape::Squeeze) || room.has(Shape::Winding)
}

fn span((from, to): (Cell, Cell)) -> i32 {
    from.distance_squared(to).isqrt()
}

/// The heading, in sixteenths of a turn, that points most nearly from one cell to another.
fn bearing(from: Cell, to: Cell) -> i32 {
    let agreement = |&facing: &i32| {
        let (dx, dy) = heading(facing);
        dx * (to.x - from.x) + dy * (to.y - from.y)
    };
    (0..16).max_by_key(agreement).unwrap_or_default()
}
