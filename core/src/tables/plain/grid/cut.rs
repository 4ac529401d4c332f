//! Cuts a sheet at each header, since a spreadsheet may hold one table under another.

use super::column::rolls;
use super::{Grid, filled, first_cell, is_dash, is_numbered, names_odds, turn};
use crate::base::tabular::{Layout, Row, Sheet, is_date, short};
use crate::tables::plain::heading::{dice_in, names_rolls};
use crate::tables::plain::shares::share;
use crate::tables::range::Range;

/// How many rows of titles can stand above a header.
const MAX_PREAMBLE: usize = 12;
/// More lone cells than this above a table are not all its titles.
const MAX_TITLES: usize = 4;

pub(super) fn grids(sheet: &Sheet) -> Vec<Grid> {
    let new = |title: &str| Grid { title: title.into(), layout: sheet.layout, ..Grid::default() };
    let starts = sheet.rows.iter().filter_map(|row| row.cells.iter().position(|it| !it.is_empty()));
    let left = starts.min().unwrap_or(0);
    let (mut grids, mut grid, mut lone) =
        (Vec::new(), new(short(&sheet.title)), Vec::<&Row>::new());
    let rows = grid.open(&sheet.rows);
    for (index, row) in rows.iter().enumerate() {
        let next = rows.get(index + 1);
        if grid.is_lone(row, left) {
            lone.push(row);
            continue;
        }
        let is_repeat = grid.header.as_ref().is_some_and(|old| old.cells == row.cells);
        if is_repeat && lone.is_empty() && !next.is_some_and(|next| grid.is_restarted_by(next)) {
            continue;
        }
        let is_heading = grid.is_headed_by(row, next);
        let counts_up = roll(row).zip(next.and_then(roll)).is_some_and(|(a, b)| b.follows(&a));
        let restarts =
            grid.is_restarted_by(row) && (!lone.is_empty() || (counts_up && starts_at_one(row)));
        if !grid.body.is_empty() && (is_heading || restarts) {
            let next = new(&grid.title);
            grids.push(std::mem::replace(&mut grid, next));
        }
        if grid.body.is_empty() && (is_heading || grid.header.is_none()) {
            // Of several titles, the one that names dice is the table's.
            let titles = lone.split_off(lone.len().saturating_sub(MAX_TITLES));
            let title = titles.iter().find(|row| dice_in(first_cell(row)).is_some());
            grid.title =
                title.or(titles.last()).map_or(grid.title, |row| short(first_cell(row)).into());
        }
        lone.drain(..).for_each(|row| grid.leave_out(row));
        if is_heading { grid.head_with(row) } else { grid.body.push(row.clone()) }
    }
    lone.into_iter().for_each(|row| grid.leave_out(row));
    grids.push(grid);
    grids
}

/// The rolls that a row starts with.
fn roll(row: &Row) -> Option<Range> {
    rolls(first_cell(row))?.first().copied()
}

fn starts_at_one(row: &Row) -> bool {
    roll(row).is_some_and(|range| range.low == 1)
}

pub(super) fn is_odds(cell: &str) -> bool {
    rolls(cell).is_some() || is_date(cell) || share(cell).is_some()
}

fn is_data(row: &Row) -> bool {
    row.cells.iter().any(|cell| is_odds(cell)) || is_numbered(first_cell(row))
}

/// Whether a row is surely a header: it names rolls or weights, and has none but along the top.
fn is_header(row: &Row) -> bool {
    match is_data(row) {
        true => turn::rolls_along(row).is_some() && names_odds(first_cell(row)),
        false => filled(row) > 1 && row.cells.iter().any(|cell| names_odds(cell)),
    }
}

impl Grid {
    /// Takes a header that the markup sets out, or titles that could pass for rows. Gives the rest.
    fn open<'r>(&mut self, rows: &'r [Row]) -> &'r [Row] {
        if let [first, rest @ ..] = rows
            && self.layout == (Layout::Markup { has_header: true })
            && roll(first).is_none()
            && !is_numbered(first_cell(first))
        {
            self.header = Some(first.clone());
            return rest;
        }
        let at = rows.iter().take(MAX_PREAMBLE).position(is_header).unwrap_or(0);
        let wide = Vec::from_iter(rows[..at].iter().filter(|row| filled(row) > 1));
        let are_titles = wide.len() <= MAX_TITLES && wide.iter().all(|row| roll(row).is_none());
        if !(are_titles && rows[..at].iter().any(is_data)) {
            return rows;
        }
        rows[..at].iter().for_each(|row| self.leave_out(row));
        &rows[at..]
    }

    /// Whether a row is one cell that stands apart, as a title does. A roll with no words is not:
    /// it is a row that gives nothing.
    fn is_lone(&self, row: &Row, left: usize) -> bool {
        let is_first = self.body.is_empty();
        filled(row) == 1
            && !is_numbered(first_cell(row))
            && (is_first || !row.cell(left).is_empty())
            && (roll(row).is_none() || (is_first && self.header.is_none()))
    }

    /// Whether a row is this grid's header, or that of the next.
    fn is_headed_by(&self, row: &Row, next: Option<&Row>) -> bool {
        let old = self.header.as_ref();
        let Some(first) = self.body.first() else {
            let is_settled = |old: &Row| is_header(old) || turn::rolls_along(old).is_some();
            return match is_data(row) {
                true => {
                    turn::rolls_along(row).is_some()
                        && old.is_none_or(|it| filled(it) < filled(row))
                }
                false => is_dice_alone(row) || old.is_none_or(|old| !is_settled(old)),
            };
        };
        if is_data(row) {
            return old.is_some_and(|old| turn::goes_on_along(old, row));
        }
        let names_again = |(column, cell): (usize, &String)| {
            names_odds(cell)
                && is_odds(first.cell(column))
                && (column == 0 || names_odds(self.heading(column)))
        };
        let has_no_rolls = self.body.iter().rev().take(2).all(|row| roll(row).is_none());
        filled(row) > 1
            && (row.cells.iter().enumerate().any(names_again)
                || next.is_some_and(|next| self.is_restarted_by(next))
                || (has_no_rolls
                    && self.body.len() > 1
                    && next.and_then(roll).is_some_and(|it| it.low <= 1)))
    }

    /// Whether a row's first cell goes back to where dice start.
    fn is_restarted_by(&self, row: &Row) -> bool {
        let ends = self.body.last().and_then(roll).zip(roll(row));
        ends.is_some_and(|(last, next)| (next.low <= 3 || next.low == 11) && next.low < last.low)
    }

    /// Dice below a header are part of it. Any other header takes the place of the one before.
    fn head_with(&mut self, row: &Row) {
        match self.header.take() {
            Some(mut old) if is_dice_alone(row) => {
                old.cells.resize(old.cells.len().max(row.cells.len()), String::new());
                for (heading, dice) in
                    old.cells.iter_mut().zip(&row.cells).filter(|it| !is_dash(it.1))
                {
                    *heading = format!("{heading} {dice}").trim().into();
                }
                self.header = Some(old);
            }
            old => {
                old.iter().filter(|old| filled(old) > 1).for_each(|old| self.leave_out(old));
                self.header = Some(row.clone());
            }
        }
    }
}

fn is_dice_alone(row: &Row) -> bool {
    row.cells.iter().all(|cell| is_dash(cell) || (names_rolls(cell) && !cell.contains(' ')))
}
