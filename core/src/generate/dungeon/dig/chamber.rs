//! One room of a level while it is dug, and where its walls can take a door.

use super::Mouth;
use crate::base::{Cell, Rect, Side};
use crate::generate::dungeon::plan::PlannedRoom;
use crate::kinds::RoomShape;
use crate::model::site::Footprint;

pub(in super::super) struct Chamber {
    pub plan: PlannedRoom,
    pub bounds: Rect,
    pub shape: RoomShape,
    /// The side where its head is. A room that the corridor table placed has none.
    pub facing: Option<Side>,
    pub up: Option<Cell>,
    pub down: Option<Cell>,
    /// The rooms that a passage links it to.
    pub beside: Vec<usize>,
    /// The room before it on the shortest way from the first landing, and the opening from there.
    pub approach: Option<(usize, Mouth)>,
    /// The number of rooms before it on that way.
    pub distance: u32,
}

impl Chamber {
    pub fn new(plan: PlannedRoom, bounds: Rect) -> Self {
        Self {
            plan,
            bounds,
            shape: RoomShape::Rectangle,
            facing: None,
            up: None,
            down: None,
            beside: Vec::new(),
            approach: None,
            distance: 0,
        }
    }

    pub fn footprint(&self) -> Footprint {
        Footprint {
            shape: self.shape,
            bounds: self.bounds,
            facing: self.facing.unwrap_or(Side::North),
        }
    }

    /// The cell of a wall that is on the room's centre line.
    pub fn door_line(&self, side: Side) -> Cell {
        let plan = self.footprint();
        let [files, ranks] = plan.size();
        match (side as i32 - plan.facing as i32).rem_euclid(4) {
            0 => plan.cell(files / 2, -1),
            1 => plan.cell(files, plan.crossing()),
            2 => plan.cell(files / 2, ranks),
            _ => plan.cell(-1, plan.crossing()),
        }
    }

    /// Whether a door would look right in a cell of a wall. An apse and the head of the goal's room
    /// have none, and no door is in a corner or part of the way round a curve.
    pub fn takes_door(&self, at: Cell, side: Side) -> bool {
        let Some(facing) = self.facing else { return true };
        let is_flat = || {
            let inside = at.step(side.turned(2));
            let flanks = [1, -1].map(|turn| inside.step(side.turned(turn)));
            self.shape != RoomShape::Round && flanks.iter().all(|&by| self.footprint().covers(by))
        };
        let is_kept =
            side == facing && (self.shape == RoomShape::Apse || self.plan.purpose.is_goal);
        !is_kept && (at == self.door_line(side) || is_flat())
    }
}
