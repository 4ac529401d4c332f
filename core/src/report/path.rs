//! The shortest way between two cells, by A*.

use crate::base::{Cell, Result};
use crate::model::Site;
use crate::model::site::{DoorId, Grid};
use serde::{Deserialize, Serialize};

/// Each step with its cost. A diagonal counts as one and a half, as at the table.
const STEPS: [(i32, i32, u32); 8] =
    [(0, -1, 2), (1, 0, 2), (0, 1, 2), (-1, 0, 2), (1, -1, 3), (1, 1, 3), (-1, 1, 3), (-1, -1, 3)];
/// More than one step can add to an estimate, so a ring of this many stacks serves as the queue.
const RING: usize = 8;

/// The cells of a shortest way on one level, with both its ends. It is empty if there is no way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Path {
    /// The level's id.
    pub level: u32,
    /// The first cell.
    pub start: Cell,
    /// The last cell.
    pub goal: Cell,
    /// Which doors it may pass. It never passes rubble, furniture or an unfound secret door.
    #[serde(default)]
    pub doors: Doors,
    /// Whether it may step diagonally, which counts as a step and a half and never cuts a corner.
    #[serde(default)]
    pub diagonal: bool,
    /// The most steps that it may take, which bounds the search.
    pub limit: Option<u32>,
    /// Cells that it must keep off, such as those where others stand. The goal is never one.
    #[serde(default)]
    pub avoid: Vec<Cell>,
}

named_enum! {
    /// The doors that a path may pass.
    #[derive(Default)]
    pub enum Doors {
        /// Those that are open or broken.
        #[default]
        Open = "open",
        /// Also those that are only shut.
        Unlocked = "unlocked",
        /// Also those that are locked or barred.
        All = "all",
    }
}

impl Path {
    /// The way from edge to edge of cells that can be walked on now.
    pub fn new(level: u32, start: Cell, goal: Cell) -> Self {
        let (doors, diagonal) = (Doors::Open, false);
        Self { level, start, goal, doors, diagonal, limit: None, avoid: Vec::new() }
    }

    /// The cost of the rest of the way from a cell, if nothing were in it.
    #[inline]
    fn estimate(&self, from: Cell) -> u32 {
        let (across, down) = (from.x.abs_diff(self.goal.x), from.y.abs_diff(self.goal.y));
        2 * (across + down) - if self.diagonal { across.min(down) } else { 0 }
    }
}

impl Site {
    /// The cells of a shortest way on one level, with both its ends, or none if there is no way.
    pub fn path(&self, path: &Path) -> Result<Vec<Cell>> {
        let grid = self.grid(path.level)?;
        let start = grid.find(path.start).map_err(|error| error.at("start"))?;
        let goal = grid.find(path.goal).map_err(|error| error.at("goal"))?;
        let mut search = Search { site: self, grid, path, costs: vec![0; grid.flags.len()] };
        if start != goal && search.open(path.goal).is_none() {
            return Ok(Vec::new());
        }
        for index in path.avoid.iter().filter_map(|&cell| grid.index(cell)) {
            search.costs[index] = if index == goal { 0 } else { AVOIDED };
        }
        search.costs[start] = AT_START;
        Ok(if search.reaches_goal() { search.way_back() } else { Vec::new() })
    }
}

// A cost of 0 means not reached. An avoided cell seems reached so cheaply that no way improves on
// it, yet too cheaply to be a step before the start or anything after it.
const AVOIDED: u32 = 1;
const AT_START: u32 = 8;

struct Search<'s> {
    site: &'s Site,
    grid: &'s Grid,
    path: &'s Path,
    /// The least cost yet of reaching each cell.
    costs: Vec<u32>,
}

impl Search<'_> {
    /// A cell's place in the grid, if the way may cross it.
    #[inline]
    fn open(&self, cell: Cell) -> Option<usize> {
        self.grid.index(cell).filter(|&index| {
            self.grid.flags[index] & Grid::WALKABLE != 0
                || self.path.doors != Doors::Open && self.can_open(index)
        })
    }

    fn can_open(&self, index: usize) -> bool {
        let door = self.site.door(DoorId(self.grid.doors[index]));
        self.grid.flags[index] & (Grid::BLOCKED | Grid::SECRET) == 0
            && door.is_some_and(|door| self.path.doors == Doors::All || !door.state.is_fastened())
    }

    fn steps(&self) -> &'static [(i32, i32, u32)] {
        &STEPS[..if self.path.diagonal { 8 } else { 4 }]
    }

    #[inline]
    fn cuts_corner(&self, from: Cell, dx: i32, dy: i32) -> bool {
        dx * dy != 0 && self.open(from.shifted(dx, 0)).and(self.open(from.shifted(0, dy))).is_none()
    }

    fn reaches_goal(&mut self) -> bool {
        let path = self.path;
        let most =
            path.limit.map_or(u32::MAX, |steps| steps.saturating_mul(2).saturating_add(AT_START));
        let mut estimate = AT_START + path.estimate(path.start);
        let mut ring: [Vec<(Cell, u32)>; RING] = Default::default();
        ring[estimate as usize % RING].push((path.start, AT_START));
        while estimate <= most && ring.iter().any(|stack| !stack.is_empty()) {
            while let Some((cell, cost)) = ring[estimate as usize % RING].pop() {
                if cell == path.goal {
                    return true;
                }
                for &(dx, dy, step) in self.steps() {
                    let (next, cost) = (cell.shifted(dx, dy), cost + step);
                    let Some(index) = self.open(next) else { continue };
                    let is_better = self.costs[index] == 0 || cost < self.costs[index];
                    if is_better && !self.cuts_corner(cell, dx, dy) {
                        self.costs[index] = cost;
                        ring[(cost + path.estimate(next)) as usize % RING].push((next, cost));
                    }
                }
            }
            estimate += 1;
        }
        false
    }

    fn way_back(&self) -> Vec<Cell> {
        let cost_of = |cell: Cell| self.grid.index(cell).map_or(0, |index| self.costs[index]);
        let step_back = |&cell: &Cell| {
            let leads_here = |&&(dx, dy, step): &&(i32, i32, u32)| {
                cost_of(cell.shifted(dx, dy)) + step == cost_of(cell)
                    && !self.cuts_corner(cell, dx, dy)
            };
            self.steps().iter().find(leads_here).map(|&(dx, dy, _)| cell.shifted(dx, dy))
        };
        let mut cells: Vec<Cell> = std::iter::successors(Some(self.path.goal), step_back).collect();
        cells.reverse();
        cells
    }
}
