//! What one column of a grid holds.

use super::{Grid, is_dash};
use crate::base::tabular::is_date;
use crate::tables::plain::heading::{names_rolls, names_shares};
use crate::tables::plain::shares::share;
use crate::tables::range::{Range, run_on};

/// The rolls in a cell. "1/3/2024" is a date, but "1/2/3" is not.
pub(super) fn rolls(cell: &str) -> Option<Vec<Range>> {
    Range::list(cell).filter(|ranges| ranges.len() == 1 || !is_date(cell))
}

pub(super) struct Column<'g> {
    pub index: usize,
    pub heading: &'g str,
    /// The cells that have something in them.
    pub cells: Vec<&'g str>,
    /// Those of the cells that are rolls, from the top down.
    pub ranges: Vec<Range>,
    /// Whether it is mostly rolls, or dates that once were.
    pub has_rolls: bool,
    /// Whether those are a table's, and not amounts: they run on from one to the next.
    pub runs_on: bool,
    pub has_blanks: bool,
    pub names_rolls: bool,
}

impl<'g> Column<'g> {
    pub fn all(grid: &'g Grid) -> Vec<Self> {
        (0..grid.width()).map(|index| Self::new(grid, index)).collect()
    }

    fn new(grid: &'g Grid, index: usize) -> Self {
        let cells = grid.body.iter().map(|row| row.cell(index)).filter(|cell| !is_dash(cell));
        let cells = Vec::from_iter(cells);
        let lists = Vec::from_iter(cells.iter().filter_map(|cell| rolls(cell)));
        let count = lists.len() + cells.iter().filter(|cell| is_date(cell)).count();
        let (heading, ranges) = (grid.heading(index), lists.concat());
        let names_rolls = names_rolls(heading);
        let has_rolls = count > 0 && count * 2 + usize::from(names_rolls) > cells.len();
        let runs_on = has_rolls && run_on(ranges.iter().copied());
        let has_blanks = cells.len() < grid.body.len();
        Self { index, heading, cells, ranges, has_rolls, runs_on, has_blanks, names_rolls }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn has_words(&self) -> bool {
        !self.is_empty() && !self.has_rolls
    }

    pub fn has_wide_rolls(&self) -> bool {
        self.ranges.iter().any(Range::is_wide)
    }

    pub fn lowest(&self) -> i64 {
        self.ranges.iter().map(|range| range.low).min().unwrap_or(0)
    }

    /// Whether its rolls run on from where dice start.
    pub fn is_whole(&self) -> bool {
        self.runs_on && (self.lowest() <= 4 || self.lowest() == 11)
    }

    /// Whether it gives each row a weight or a chance.
    pub fn has_shares(&self) -> bool {
        let shares = Vec::from_iter(self.cells.iter().filter_map(|cell| share(cell)));
        let are_chances = shares.iter().all(|share| share.is_chance) && !self.names_rolls;
        shares.len() * 2 > self.cells.len()
            && (names_shares(self.heading) || are_chances)
            && !self.cells.iter().any(|cell| share(cell).is_none() && rolls(cell).is_some())
            && !(self.heading == "%" && self.is_whole() && self.ranges.len() > 20)
    }
}
