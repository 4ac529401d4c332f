//! What can be seen from a cell, by symmetric shadowcasting.
//!
//! Each quarter of the view is swept row by row, between two slopes that walls narrow. A floor is
//! seen only if its centre lies between them, which is what makes sight mutual. The slopes are
//! fractions, so every platform agrees.

use crate::base::{Cell, Result, Side};
use crate::model::Site;
use crate::model::site::Grid;
use serde::{Deserialize, Serialize};

/// No map is this wide from corner to corner.
const FURTHEST: u32 = 6_000;

/// The cells that can be seen from one, row by row, with the walls and doors that end the view.
/// If one open cell sees another, then that sees it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Visible {
    /// The level's id.
    pub level: u32,
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
    /// How many cells the light reaches, if it has a limit.
    pub radius: Option<u32>,
}

impl Visible {
    /// The view from a cell, however far it reaches.
    pub fn new(level: u32, Cell { x, y }: Cell) -> Self {
        Self { level, x, y, radius: None }
    }
}

/// Columns across for rows ahead.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

impl Slope {
    fn is_left_of(self, other: Self) -> bool {
        self.0 * other.1 < other.0 * self.1
    }
}

impl Site {
    /// The cells that can be seen from one, row by row.
    pub fn visible(&self, view: &Visible) -> Result<Vec<Cell>> {
        let (grid, eye) = (self.grid(view.level)?, Cell::new(view.x, view.y));
        let radius = view.radius.unwrap_or(FURTHEST).min(FURTHEST) as i32;
        let mut seen = Vec::with_capacity(256);
        seen.push(grid.find(eye)? as u32);
        Side::ALL.into_iter().for_each(|side| sweep(grid, eye, side, radius, &mut seen));
        // The quarters share their diagonals.
        seen.sort_unstable();
        seen.dedup();
        Ok(seen.into_iter().map(|index| grid.cell(index)).collect())
    }
}

fn sweep(grid: &Grid, eye: Cell, side: Side, radius: i32, seen: &mut Vec<u32>) {
    let (ahead, across) = (side.offset(), side.turned(1).offset());
    let index = |row: i32, column: i32| {
        grid.index(
            eye.shifted(row * ahead.0 + column * across.0, row * ahead.1 + column * across.1),
        )
    };
    let blocks = |index: Option<usize>| index.is_none_or(|at| grid.flags[at] & Grid::OPAQUE != 0);
    // What a run of floor lets through to the next row. Two walls that meet at a corner leave no gap.
    let beyond = |row: i32, [left, right]: [i32; 2], start: Slope, end: Slope| {
        let corner = |column: i32, way: i32| {
            let is_pinched = blocks(index(row + 1, column))
                && blocks(index(row, column + way))
                && !blocks(index(row + 1, column + way));
            is_pinched.then_some(Slope(2 * column + way, 2 * row + 2))
        };
        let start = corner(left, -1).filter(|edge| start.is_left_of(*edge)).unwrap_or(start);
        let end = corner(right, 1).filter(|edge| edge.is_left_of(end)).unwrap_or(end);
        (!end.is_left_of(start)).then_some((row + 1, start, end))
    };
    let mut rows = Vec::from_iter(beyond(0, [0, 0], Slope(-1, 1), Slope(1, 1)));
    while let Some((row, mut start, end)) = rows.pop() {
        if row > radius {
            continue;
        }
        // Where each slope crosses the row, with ties rounded inwards.
        let first = (2 * row * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * row * end.0).div_euclid(2 * end.1);
        let (mut was_wall, mut left) = (None, first);
        for column in first..=last {
            let index = index(row, column);
            let is_wall = blocks(index);
            let is_between = column * start.1 >= row * start.0 && column * end.1 <= row * end.0;
            // Half a cell more of reach rounds the circle off.
            if (is_wall || is_between) && row * row + column * column <= radius * (radius + 1) {
                seen.extend(index.map(|index| index as u32));
            }
            let edge = Slope(2 * column - 1, 2 * row);
            match (was_wall, is_wall) {
                (Some(true), false) => (start, left) = (edge, column),
                (Some(false), true) => rows.extend(beyond(row, [left, column - 1], start, edge)),
                _ => {}
            }
            was_wall = Some(is_wall);
        }
        if was_wall == Some(false) {
            rows.extend(beyond(row, [left, last], start, end));
        }
    }
}
