//! Lays a level out as an architect would: a line of halls from the stairs to the grandest room,
//! wings that mirror each other across it, and doors on the rooms' centre lines.

mod figure;
mod forms;
mod suites;
mod wings;

use super::canvas::{corners, grown, pushed_into, space_to};
use super::digger::Digger;
use crate::base::{Cell, Rect, Side, Tile};
use crate::kinds::RoomShape;
use crate::model::site::Footprint;
use figure::{Arm, Figure, Shoot, beyond};
use forms::Form;
use std::collections::VecDeque;
use suites::{Suite, Suites};
use wings::Bud;

/// The largest room but the grandest, by how often the level has failed to fit its grid.
pub(super) const LARGEST: [[i32; 2]; 8] =
    [[9, 11], [9, 11], [7, 9], [7, 7], [5, 7], [5, 5], [5, 5], [3, 5]];

/// What the architect is asked for.
#[derive(Clone, Copy)]
pub(super) struct Commission {
    /// The cell of the stairs from above, where that is fixed.
    pub stairs: Option<Cell>,
    /// The cell that the level should lie round.
    pub middle: Cell,
    pub largest: [i32; 2],
    /// The squares that the theme adds to each corridor.
    pub corridors: i32,
}

/// How a room stands to the rooms before it.
#[derive(Clone, Copy)]
struct Stance {
    /// The way that it was entered.
    heading: Side,
    /// 1, or -1 in a mirror image.
    hand: i32,
    twin: Option<usize>,
}

struct Architect<'d, 'p> {
    digger: &'d mut Digger<'p>,
    commission: Commission,
    waiting: VecDeque<Suite>,
    /// The walls that may yet take a wing.
    buds: VecDeque<Bud>,
    stances: Vec<Stance>,
    /// The columns and the rows that are some room's centre line.
    lines: [Vec<bool>; 2],
}

impl Digger<'_> {
    /// Places every room round an axis. Returns whether they all fitted.
    pub fn compose(&mut self, commission: Commission) -> bool {
        let Suites { landing, halls, wings, has_hub } =
            Suites::of(self.plans, commission.largest, &mut self.rng);
        let lines = [self.frame.width, self.frame.height].map(|side| vec![false; side as usize]);
        let (buds, stances) = (VecDeque::new(), Vec::with_capacity(self.plans.len()));
        let mut architect =
            Architect { digger: self, commission, waiting: wings, buds, stances, lines };
        let length: i32 = halls.iter().map(|hall| hall.form.size[1] + 2).sum();
        if !architect.add_landing(landing, length + landing.size[1]) {
            return false;
        }
        architect.add_halls(&halls);
        architect.stake_out(has_hub);
        let is_whole = architect.add_wings();
        if is_whole {
            self.tie();
        }
        is_whole
    }

    /// Turns each room that is the same at both ends, so that no plain door is at its head.
    pub fn turn_heads(&mut self) {
        let mut opened = vec![[false; 4]; self.chambers.len()];
        for passage in self.passages.iter().filter(|passage| !passage.secret) {
            passage.mouths.iter().for_each(|mouth| opened[mouth.room][mouth.side as usize] = true);
        }
        self.annexes.iter().for_each(|it| opened[it.host.room][it.host.side as usize] = true);
        for (chamber, opened) in self.chambers.iter_mut().zip(opened) {
            let (plan, is_landing) = (chamber.footprint(), chamber.up.is_some());
            let form = Form { shape: plan.shape, size: plan.size() };
            let is_square = form.size[0] == form.size[1] && form.shape != RoomShape::Alcoves;
            let turns: &[i32] = if is_square { &[0, 2, 1, 3] } else { &[0, 2] };
            let mut heads = turns.iter().map(|&turn| plan.facing.turned(turn));
            if form.is_reversible() && !is_landing {
                chamber.facing = heads.find(|&head| !opened[head as usize]).or(chamber.facing);
            }
        }
    }
}

impl Architect<'_, '_> {
    /// Puts the first room at the foot of an axis of about `length` cells, with the stairs in it.
    fn add_landing(&mut self, form: Form, length: i32) -> bool {
        let (area, Commission { stairs, middle, .. }) = (self.digger.canvas.area, self.commission);
        let start = |heading: Side| {
            let (dx, dy) = heading.turned(2).offset();
            let back = (length / 2).min(space_to(area, middle, heading.turned(2)));
            stairs.unwrap_or(middle.shifted(dx * back, dy * back))
        };
        let rng = &mut self.digger.rng;
        let heading = Side::ALL.into_iter().max_by_key(|&heading| {
            let (at, (dx, dy)) = (start(heading), heading.offset());
            let aside = [1, -1].map(|turn| space_to(area, at, heading.turned(turn)));
            let inward = stairs.map_or(0, |_| (middle.x - at.x) * dx + (middle.y - at.y) * dy);
            let space =
                2 * aside[0].min(aside[1]).min(16) + space_to(area, at, heading).min(length);
            2 * space + inward + rng.between(0, 5)
        });
        let facing = heading.expect("there are four sides");
        let at = start(facing);
        let wanted = beyond(at.step(facing.turned(2)), facing, form.size);
        let bounds = pushed_into(wanted, area);
        if (bounds.width, bounds.height) != (wanted.width, wanted.height) {
            return false;
        }
        let shape = if bounds == wanted { form.shape } else { RoomShape::Rectangle };
        let stance = Stance { heading: facing, hand: 1, twin: None };
        self.add_room(0, Footprint { shape, bounds, facing }, stance);
        self.digger.chambers[0].up = Some(at);
        self.digger.canvas.set(at, Tile::Up);
        self.digger.axis = Some((bounds.centre(), facing));
        true
    }

    /// Sets the halls in line. The last is the grandest, and the others give way to it.
    fn add_halls(&mut self, halls: &[Suite]) {
        let heading = self.stances[0].heading;
        let last_length = halls.last().map_or(0, |hall| hall.form.size[1] + 1);
        let mut room = 0;
        for (index, &hall) in halls.iter().enumerate() {
            let (shoot, is_last) =
                (Shoot { room, side: heading, hand: 1 }, index + 1 == halls.len());
            let door = self.digger.chambers[room].door_line(heading);
            let space = space_to(self.digger.canvas.area, door, heading) + 1;
            let spare = space - hall.form.size[1] - if is_last { 0 } else { last_length };
            let stem = self.roll_stem().min(spare);
            let across = !is_last && hall.form.is_reversible() && self.digger.rng.chance(1, 3);
            let arms = [Arm::ahead(stem, hall.form, across)];
            if self.add_crossing(shoot, hall, spare)
                || stem > 0 && self.build_centred(shoot, Figure { stem, arms: &arms }, hall.rooms())
            {
                room = self.stances.len() - 1;
            } else {
                self.waiting.push_front(hall);
            }
        }
    }

    /// Now and then, leads on to a hall by a corridor with two small rooms facing across it.
    fn add_crossing(&mut self, shoot: Shoot, hall: Suite, spare: i32) -> bool {
        let is_small = |suite: &Suite| suite.is_pair() && suite.form.size[0] <= 5;
        let place = self.waiting.iter().take(16).position(is_small);
        let Some(place) = place.filter(|_| self.digger.rng.chance(1, 5)) else { return false };
        let pair = self.waiting[place];
        let stem = pair.form.size[0] + 2;
        let aside = |turn| Arm { from: stem / 2, turn, length: 1, form: pair.form, across: false };
        let arms = [aside(-1), aside(1), Arm::ahead(stem, hall.form, false)];
        let rooms = [pair.rooms()[0], pair.rooms()[1], hall.rooms()[0]];
        let is_built =
            stem <= spare && self.build_centred(shoot, Figure { stem, arms: &arms }, &rooms);
        if is_built {
            self.waiting.remove(place);
        }
        is_built
    }

    fn build_centred(&mut self, shoot: Shoot, figure: Figure<'_>, rooms: &[usize]) -> bool {
        self.doorway(shoot, 0).is_some_and(|origin| self.build(&[origin], figure, rooms))
    }

    /// Narrows the digging to a strip along the axis, which makes the wings turn and close up.
    fn stake_out(&mut self, has_hub: bool) {
        let chambers = &self.digger.chambers;
        let axis = Rect::around(chambers.iter().flat_map(|chamber| corners(chamber.bounds)));
        let cells = |suite: &Suite| {
            suite.rooms().len() as i32 * (suite.form.size[0] + 2) * (suite.form.size[1] + 2)
        };
        let cells: i32 = self.waiting.iter().map(cells).sum();
        let reach = cells * if has_hub { 5 } else { 3 } / (4 * axis.width.max(axis.height)) + 2;
        let (dx, dy) = self.stances[0].heading.offset();
        let (wider, taller) = (reach * dy.abs(), reach * dx.abs());
        let strip = Rect {
            x: axis.x - wider,
            y: axis.y - taller,
            width: axis.width + 2 * wider,
            height: axis.height + 2 * taller,
        };
        self.digger.canvas.area = pushed_into(strip, grown(self.digger.frame, -1));
    }

    fn add_room(&mut self, rolled: usize, plan: Footprint, stance: Stance) -> usize {
        let room = self.digger.set_room(rolled, plan.bounds, 0);
        let chamber = &mut self.digger.chambers[room];
        (chamber.shape, chamber.facing) = (plan.shape, Some(plan.facing));
        self.digger.canvas.trim(plan);
        let middle = plan.cell(plan.size()[0] / 2, plan.crossing());
        (self.lines[0][middle.x as usize], self.lines[1][middle.y as usize]) = (true, true);
        self.stances.push(stance);
        room
    }

    /// The length of a corridor. One of a single cell is a door in a shared wall.
    fn roll_stem(&mut self) -> i32 {
        let rolled = *self.digger.rng.pick(&[-1, 0, 1, 1, 1, 3, 3, 4]);
        match rolled + self.commission.corridors {
            2 => 3,
            length => length.max(1),
        }
    }
}
