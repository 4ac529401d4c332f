//! Turns a rolled size into one that can be built on a centre line, and gives it a shape.

use crate::base::rng::Rng;
use crate::generate::dungeon::plan::PlannedRoom;
use crate::kinds::RoomShape::{self, *};
use crate::model::site::ReliefKind;

/// The shapes for a room whose purpose asks for none, at their odds.
const SQUARE_SHAPES: [RoomShape; 8] =
    [Rectangle, Rectangle, Rectangle, Rectangle, Round, Round, Octagon, Cross];
const OBLONG_SHAPES: [RoomShape; 8] =
    [Rectangle, Rectangle, Rectangle, Rectangle, Apse, Apse, Alcoves, CutCorners];
const GRAND_SHAPES: [RoomShape; 6] = [Apse, Apse, Cross, Round, Octagon, Alcoves];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Form {
    pub shape: RoomShape,
    /// Its breadth and its length, which is no less. Both are odd, so that it has a middle cell.
    pub size: [i32; 2],
}

impl PlannedRoom {
    /// Whether its purpose and its floor would suit a shape. Anything suits a rectangle.
    pub(super) fn suits(&self, shape: RoomShape) -> bool {
        let mut asked = self.purpose.shapes.iter().peekable();
        let has_floor = match self.relief {
            Some((ReliefKind::Cliff | ReliefKind::Slope, _)) => false,
            Some((ReliefKind::Water, _)) => matches!(shape, Round | Octagon | CutCorners),
            _ => true,
        };
        shape == Rectangle || has_floor && (asked.peek().is_none() || asked.any(|it| it == shape))
    }

    /// One of the shapes that its purpose asks for, most often the first, or else one of `usual`.
    fn roll_shape(&self, usual: &[RoomShape], rng: &mut Rng) -> RoomShape {
        let count = self.purpose.shapes.iter().count();
        let asked = self.purpose.shapes.iter().nth(rng.index(count + 1).saturating_sub(1));
        Some(asked.unwrap_or_else(|| *rng.pick(usual)))
            .filter(|&it| self.suits(it))
            .unwrap_or_default()
    }
}

impl Form {
    pub fn roll(plan: &PlannedRoom, largest: [i32; 2], rng: &mut Rng) -> Self {
        let [short, long] = [plan.size[0].min(plan.size[1]), plan.size[0].max(plan.size[1])];
        let breadth = if short > 4 && short < long { (short - 1) | 1 } else { short | 1 };
        let size = [breadth.min(largest[0]), (long | 1).min(largest[1])];
        let usual = if size[0] == size[1] { &SQUARE_SHAPES } else { &OBLONG_SHAPES };
        let plain = Self { shape: Rectangle, size };
        plain
            .shaped(plan.roll_shape(usual, rng))
            .filter(|it| it.is_within(largest))
            .unwrap_or(plain)
    }

    /// The form of a room with more floor than one of `rival` cells.
    pub fn grandest(plan: &PlannedRoom, rival: i32, largest: [i32; 2], rng: &mut Rng) -> Self {
        let shape = plan.roll_shape(&GRAND_SHAPES, rng);
        let sizes = [[5, 7], [7, 9], [7, 11], [9, 11], [9, 13], [11, 13], [11, 15], [13, 15]];
        let least = if plan.purpose.is_goal { largest[0] } else { largest[0] - 2 };
        let sizes = sizes.into_iter().filter(|size| size[0] >= least);
        let mut forms = sizes.filter_map(|size| Self { shape: Rectangle, size }.shaped(shape));
        forms.find(|form| form.floor() > rival).unwrap_or(Self { shape: Rectangle, size: [11, 15] })
    }

    /// A rectangle made into another shape, with the bounds that this needs to look well.
    pub fn shaped(self, shape: RoomShape) -> Option<Self> {
        let [breadth, length] = self.size;
        let side = ((breadth + length) / 2) | 1;
        let size = match shape {
            Rectangle => self.size,
            _ if length < 5 => return None,
            Apse => [breadth, length.max(breadth + 2)],
            Round => [side; 2],
            _ if breadth < 5 => return None,
            Cross if length >= breadth + 4 => [breadth + 2, length + 2],
            Octagon | Cross => [side.max(7); 2],
            Alcoves => [breadth.max(7), length.max(7)],
            CutCorners => self.size,
        };
        Some(Self { shape, size })
    }

    pub fn is_within(self, largest: [i32; 2]) -> bool {
        self.size[0] <= largest[0] && self.size[1] <= largest[1]
    }

    /// Whether its head and its foot are alike.
    pub fn is_reversible(self) -> bool {
        self.shape != Apse && (self.shape != Cross || self.size[0] == self.size[1])
    }

    /// The number of its cells.
    pub fn floor(self) -> i32 {
        let (shape, [width, height]) = (self.shape, self.size);
        if shape == Rectangle {
            return width * height;
        }
        let bounds = [0, 0, width, height].into();
        let plan = super::Footprint { shape, bounds, facing: super::Side::North };
        (0..height).map(|rank| width - 2 * plan.inset(rank)).sum()
    }

    /// The next size down.
    pub fn shrunk(self) -> Self {
        let [breadth, length] = self.size;
        let size =
            if length > breadth { [breadth, length - 2] } else { [(breadth - 2).max(3), length] };
        let plain = Self { shape: Rectangle, size };
        plain
            .shaped(self.shape)
            .filter(|it| it.size != self.size && it.is_within(self.size))
            .unwrap_or(plain)
    }
}
