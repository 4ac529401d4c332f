//! A figure is one corridor with the rooms on it, planned whole before any of it is dug:
//!
//! ```text
//!              .....            ... ...
//!   ...+...    .....            ... ...
//!                ,               +   +
//!           ...+,,          ...,,,,,,,
//!                                +   +
//!   straight   elbow            ... ...  gallery
//! ```

use super::forms::Form;
use super::{Architect, Stance};
use crate::base::{Cell, Rect, Side, Tile};
use crate::generate::dungeon::dig::Mouth;
use crate::generate::dungeon::dig::canvas::{corners, grown, overlap};
use crate::model::site::Footprint;

/// A wall that a figure may start from.
#[derive(Clone, Copy)]
pub(super) struct Shoot {
    pub room: usize,
    pub side: Side,
    /// 1, or -1 to build the figure's mirror image.
    pub hand: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Figure<'a> {
    /// The length of the straight corridor from the wall, its doorway included.
    pub stem: i32,
    pub arms: &'a [Arm],
}

/// A way from the stem to one room.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    /// The cell of the stem that it starts from.
    pub from: i32,
    /// Quarter turns to the right.
    pub turn: i32,
    pub length: i32,
    pub form: Form,
    /// Whether the room is entered by its side and not by its foot.
    pub across: bool,
}

impl Arm {
    pub fn ahead(stem: i32, form: Form, across: bool) -> Self {
        Self { from: stem - 1, turn: 0, length: 0, form, across }
    }
}

/// Where a figure starts.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub door: Cell,
    pub shoot: Shoot,
}

impl Origin {
    fn cell(self, along: i32, aside: i32) -> Cell {
        let ((dx, dy), aside) = (self.shoot.side.offset(), aside * self.shoot.hand);
        self.door.shifted(dx * along - dy * aside, dy * along + dx * aside)
    }

    /// An arm's last cell, its heading, and the room beyond.
    fn end_of(self, arm: &Arm) -> (Cell, Side, Footprint) {
        let (hand, Form { shape, size: [breadth, length] }) = (self.shoot.hand, arm.form);
        let mouth = self.cell(arm.from, arm.turn * arm.length);
        let heading = self.shoot.side.turned(arm.turn * hand);
        let (facing, size) = match arm.across {
            true => (heading.turned(hand), [length, breadth]),
            false => (heading, [breadth, length]),
        };
        (mouth, heading, Footprint { shape, bounds: beyond(mouth, heading, size), facing })
    }

    /// The rectangles that a figure takes, the likeliest to be refused first.
    fn parts(self, figure: Figure<'_>) -> impl Iterator<Item = Rect> {
        let run = |from: Cell, to: Cell| Rect::around([from, to].into_iter());
        let rooms = figure.arms.iter().map(move |arm| self.end_of(arm).2.bounds);
        let stem = (figure.stem > 1).then(|| run(self.cell(1, 0), self.cell(figure.stem - 1, 0)));
        let arms = figure.arms.iter().filter(|arm| arm.length > 1);
        let arms = arms.map(move |arm| run(self.cell(arm.from, 0), self.end_of(arm).0));
        rooms.chain(stem).chain(arms)
    }
}

/// The room of some breadth and depth that is entered from `mouth` at the middle of a wall.
pub(super) fn beyond(mouth: Cell, heading: Side, size: [i32; 2]) -> Rect {
    crate::generate::dungeon::dig::grow::beyond(mouth, heading, size, size[0] / 2)
}

impl Architect<'_, '_> {
    /// The doorway that is `offset` cells from a wall's centre line, if one may be made there.
    pub fn doorway(&self, shoot: Shoot, offset: i32) -> Option<Origin> {
        let chamber = &self.digger.chambers[shoot.room];
        let door = Origin { door: chamber.door_line(shoot.side), shoot }.cell(0, offset);
        let is_free =
            chamber.takes_door(door, shoot.side) && self.digger.canvas.may_dig(door, shoot.side);
        is_free.then_some(Origin { door, shoot })
    }

    /// Builds a figure from one doorway, or from each of two, if all of it fits. `rooms` has the
    /// rooms of each one's arms in turn.
    pub fn build(&mut self, origins: &[Origin], figure: Figure<'_>, rooms: &[usize]) -> bool {
        // Another figure may have taken a doorway since it was found.
        let fits = |origin: &Origin| {
            origin.parts(figure).all(|part| self.digger.canvas.fits(part, None))
                && self.digger.canvas.may_dig(origin.door, origin.shoot.side)
        };
        if !origins.iter().all(fits) {
            return false;
        }
        if let [first, second] = *origins {
            let extent = |origin: Origin| Rect::around(origin.parts(figure).flat_map(corners));
            if overlap(grown(extent(first), 1), extent(second)) {
                return false;
            }
        }
        let first = self.stances.len();
        for (&origin, rooms) in origins.iter().zip(rooms.chunks(figure.arms.len())) {
            self.dig(origin, figure, rooms);
        }
        let is_mirrored = matches!(figure.arms, [left, right, ..] if left.from == right.from);
        if origins.len() == 2 || is_mirrored {
            (self.stances[first].twin, self.stances[first + 1].twin) =
                (Some(first + 1), Some(first));
            self.stances[first + 1].hand = -self.stances[first].hand;
        }
        true
    }

    /// A corridor to one room has its door where it starts. One to several has a door for each.
    fn dig(&mut self, origin: Origin, figure: Figure<'_>, rooms: &[usize]) {
        let (Shoot { room, side, hand }, is_shared) = (origin.shoot, figure.arms.len() > 1);
        self.digger.begin(room, origin.door, side);
        (0..figure.stem).for_each(|along| self.digger.dig(origin.cell(along, 0)));
        if is_shared {
            self.digger.canvas.set(origin.door, Tile::Passage);
            self.digger.canvas.arch(origin.door);
            self.digger.mouths[0].door = false;
        }
        for (arm, &rolled) in figure.arms.iter().zip(rooms) {
            (1..=arm.length)
                .for_each(|step| self.digger.dig(origin.cell(arm.from, arm.turn * step)));
            let (at, heading, plan) = origin.end_of(arm);
            let room = self.add_room(rolled, plan, Stance { heading, hand, twin: None });
            if is_shared {
                self.digger.canvas.set(at, Tile::Door);
            }
            self.digger.canvas.arch(at);
            self.digger.mouths.push(Mouth { at, room, side: heading.turned(2), door: is_shared });
        }
        self.digger.commit(false);
    }
}
