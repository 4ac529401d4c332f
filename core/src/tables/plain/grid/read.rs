//! Finds the columns that give a grid its odds, and reads the rows by them.

use super::column::{Column, rolls};
use super::{Grid, is_dash, nested, turn};
use crate::base::error::quoted;
use crate::base::tabular::{Layout, Row, is_date};
use crate::kinds::creature::creature_id;
use crate::tables::plain::heading::{dice_in, names_bounds, names_index, names_results};
use crate::tables::plain::{Found, Line, Standing, list, run_on, shares};
use crate::tables::range::run_on as runs_on;
use crate::tables::read::MAX_BYTES;

pub(super) const MAX_CELLS: usize = 400_000;

/// The tables of a grid, unless nothing in it gives odds.
pub(super) fn tables(grid: &Grid) -> Option<Vec<Found>> {
    let mut found = upright(grid).or_else(|| upright(&turn::unpacked(grid)?))?;
    for table in &mut found {
        table.notes.splice(..0, grid.notes.iter().cloned());
    }
    Some(found)
}

fn upright(grid: &Grid) -> Option<Vec<Found>> {
    if let Some(refused) = too_large(grid, 1) {
        return Some(refused);
    }
    let columns = Column::all(grid);
    let turned = || {
        let (turned, notes) = turn::turned(grid, &columns)?;
        let columns = Column::all(&turned);
        let mut found = by_terrain(&turned, &columns).or_else(|| by_rolls(&turned, &columns))?;
        found[0].notes.extend(notes);
        Some(found)
    };
    let nested = roll_column(&columns).and_then(|first| nested::table(grid, &columns, first));
    (nested.map(|table| vec![table]))
        .or_else(|| by_terrain(grid, &columns))
        .or_else(turned)
        .or_else(|| by_shares(grid, &columns))
        .or_else(|| by_rolls(grid, &columns))
}

/// A fault in place of so many tables, if together they would be too large.
fn too_large(grid: &Grid, tables: usize) -> Option<Vec<Found>> {
    let bytes: usize = grid.body.iter().flat_map(|row| &row.cells).map(String::len).sum();
    let is_over = tables * grid.body.len() * grid.width() > MAX_CELLS || tables * bytes > MAX_BYTES;
    let line = grid.body.first().filter(|_| is_over)?.line;
    let faults =
        vec![(line, format!("it is over the limit of {MAX_CELLS} cells or {MAX_BYTES} bytes"))];
    Some(vec![Found { faults, ..grid.found(&[]) }])
}

/// The column that a heading names for rolls, or else the first, or else one that runs on from 1.
fn roll_column<'c, 'g>(columns: &'c [Column<'g>]) -> Option<&'c Column<'g>> {
    let first = columns.iter().find(|column| !column.is_empty())?;
    let named = |column: &&Column<'_>| column.names_rolls && column.has_rolls;
    let is_plain = |column: &&Column<'_>| {
        column.is_whole()
            && column.has_wide_rolls()
            && column.ranges.len() > 1
            && column.lowest() == 1
    };
    let leads = first.is_whole() && first.heading.is_empty();
    (Some(first).filter(|_| leads))
        .or_else(|| columns.iter().find(named).filter(|it| it.runs_on || !first.is_whole()))
        .or(Some(first).filter(|first| first.has_rolls && first.runs_on))
        .or_else(|| columns.iter().find(is_plain))
        .or(Some(first).filter(|first| first.has_rolls))
}

fn by_rolls(grid: &Grid, columns: &[Column<'_>]) -> Option<Vec<Found>> {
    let first = roll_column(columns)?;
    if let Some(table) = nested::table(grid, columns, first) {
        return Some(vec![table]);
    }
    let mut starts = vec![first];
    for column in &columns[first.index + 1..] {
        if starts_half(column, &starts, columns) {
            starts.push(column);
        }
    }
    // Results stand to the left of their rolls where the last column has the rolls.
    let are_before = starts.len() > 1
        && columns[starts[starts.len() - 1].index + 1..].iter().all(Column::is_empty);
    let mut found: Vec<Found> = Vec::new();
    for (index, start) in starts.iter().enumerate() {
        let before = index.checked_sub(1).map_or(0, |before| starts[before].index + 1);
        let next = starts.get(index + 1).map_or(usize::MAX, |next| next.index);
        let span = if are_before {
            before..start.index
        } else if index == 0 {
            0..next
        } else {
            start.index..next
        };
        let half = half(grid, columns, start, span);
        match found.last_mut().filter(|_| start.lowest() > starts[index.saturating_sub(1)].lowest())
        {
            Some(table) => table.absorb(half),
            None => found.push(half),
        }
    }
    found.iter_mut().for_each(run_on::part);
    let may_be_scores = !first.has_wide_rolls() || !first.is_whole();
    let is_named = first.names_rolls || first.heading.is_empty() || names_index(first.heading);
    if may_be_scores && !is_named && dice_in(&grid.title).is_none() {
        let (table, heading) = (&mut found[0], quoted(first.heading));
        table.note(table.line(), format!("the numbers under {heading} were taken as rolls"));
        table.standing = Standing::Numbered;
    }
    Some(found)
}

/// Whether a column has the rolls of a table, or of the rest of one, that stands to the side.
fn starts_half(column: &Column<'_>, starts: &[&Column<'_>], columns: &[Column<'_>]) -> bool {
    let (first, last) = (starts[0], starts[starts.len() - 1]);
    let has_words = |from: usize, to: usize| columns[from..to].iter().any(|it| !it.is_empty());
    let so_far = starts.iter().chain([&column]).flat_map(|it| it.ranges.iter().copied());
    let goes_on = column.lowest() > last.lowest() && runs_on(so_far);
    let is_headed =
        column.names_rolls || (!column.heading.is_empty() && column.heading == first.heading);
    let has_results = has_words(column.index + 1, columns.len());
    column.has_rolls
        && has_words(last.index + 1, column.index)
        && (has_results || (has_words(0, first.index) && (is_headed || goes_on)))
        && match is_headed {
            true => goes_on || column.runs_on || column.heading == first.heading,
            false => {
                column.heading.is_empty()
                    && (goes_on || (column.is_whole() && column.ranges.len() > 1))
            }
        }
}

/// The table that one column of rolls gives, with its results among the columns of `span`.
fn half(
    grid: &Grid,
    columns: &[Column<'_>],
    start: &Column<'_>,
    span: std::ops::Range<usize>,
) -> Found {
    let second = columns.get(start.index + 1).filter(|next| are_bounds(grid, start, next));
    let is_result = |column: &&Column<'_>| {
        span.contains(&column.index)
            && column.index != start.index
            && second.is_none_or(|second| second.index != column.index)
    };
    let results = grid.results(columns.iter().filter(is_result));
    let mut table = Found { dice: dice_in(start.heading), ..grid.found(&results) };
    if second.is_some() && !names_bounds(start.heading, grid.heading(start.index + 1)) {
        table.note(grid.body[0].line, "the first two numbers of each row were taken as a range");
    }
    for row in &grid.body {
        let roll = match second.map(|second| row.cell(second.index)) {
            Some(high) if !is_dash(high) => format!("{}-{high}", row.cell(start.index)),
            _ => row.cell(start.index).into(),
        };
        table.add_row(row, &roll, grid.cells(row, &results));
    }
    table
}

/// Whether two columns hold the least and the greatest of each row's rolls.
fn are_bounds(grid: &Grid, low: &Column<'_>, high: &Column<'_>) -> bool {
    let pairs = || low.ranges.iter().zip(&high.ranges);
    let is_unheaded = high.heading.is_empty() || high.heading == low.heading;
    names_bounds(low.heading, high.heading)
        || (is_unheaded
            && !low.has_wide_rolls()
            && [low, high]
                .iter()
                .all(|it| it.ranges.len() == grid.body.len() && it.ranges.len() > 1)
            && pairs().any(|(low, high)| low.low < high.low)
            && low.ranges[1..].iter().zip(&high.ranges).all(|(next, high)| next.follows(high)))
}

/// A table for each column of rolls, where the rows have one for each terrain or level.
fn by_terrain(grid: &Grid, columns: &[Column<'_>]) -> Option<Vec<Found>> {
    let is_part =
        |column: &&Column<'_>| column.is_whole() && (column.has_wide_rolls() || column.has_blanks);
    let first = columns.iter().find(is_part).filter(|_| turn::runs_across(grid).is_none())?;
    let is_like = |column: &Column<'_>| {
        // A column with a slip in it is still one of the set, and its fault is then told.
        let rises = column.ranges.is_sorted_by(|a, b| a.low < b.low) && column.lowest() <= 4;
        column.has_rolls
            && (column.is_whole() || (rises && column.has_wide_rolls()))
            && column.names_rolls == first.names_rolls
    };
    let is_between = |column: &&Column<'_>| is_like(column) || column.is_empty();
    let from = first.index - columns[..first.index].iter().rev().take_while(is_between).count();
    let parts =
        Vec::from_iter(columns[from..].iter().take_while(is_between).filter(|it| !it.is_empty()));
    let others = || columns.iter().filter(|it| parts.iter().all(|part| part.index != it.index));
    let has_other_rolls = others().any(|it| it.is_whole() && (it.names_rolls || it.index == 0));
    if parts.len() < 2 || grid.body.len() < 2 || has_other_rolls || !others().any(Column::has_words)
    {
        return None;
    }
    if are_bounds(grid, parts[0], parts[1]) || parts.iter().filter(|it| is_part(it)).count() < 2 {
        return None;
    }
    let results = grid.results(others().filter(|it| !it.is_empty()));
    let table = |(number, part): (usize, &&Column<'_>)| {
        let mut table = Found {
            dice: dice_in(part.heading),
            part: part_name(part, number),
            ..grid.found(&results)
        };
        for row in grid.body.iter().filter(|row| !is_dash(row.cell(part.index))) {
            table.add_row(row, row.cell(part.index), grid.cells(row, &results));
        }
        table
    };
    let tables = || parts.iter().enumerate().map(table).collect();
    Some(too_large(grid, parts.len()).unwrap_or_else(tables))
}

fn part_name(column: &Column<'_>, index: usize) -> String {
    if creature_id(column.heading).is_empty() {
        (index + 1).to_string()
    } else {
        column.heading.into()
    }
}

/// A table for each column of weights or chances.
fn by_shares(grid: &Grid, columns: &[Column<'_>]) -> Option<Vec<Found>> {
    let mut parts = Vec::from_iter(columns.iter().filter(|column| column.has_shares()));
    // Beside a column of rolls, a weight is how heavy the thing is.
    let is_rolled = |it: &&Column<'_>| {
        (it.names_rolls || it.runs_on) && !it.has_shares() && !names_index(it.heading)
    };
    if parts.is_empty() || roll_column(columns).filter(is_rolled).is_some() {
        return None;
    }
    let is_result = |it: &&Column<'_>| !(it.has_shares() || names_index(it.heading) && it.runs_on);
    let results = grid.results(columns.iter().filter(is_result));
    if let Some(weight) = parts.iter().position(|part| creature_id(part.heading) == "weight") {
        parts = vec![parts[weight]];
    }
    let body = Vec::from_iter(grid.body.iter().filter(|row| !is_total(row)));
    let table = |(number, part): (usize, &&Column<'_>)| {
        let line = |row: &&Row| Line {
            number: row.line,
            rolls: Vec::new(),
            cells: grid.cells(row, &results),
        };
        let name = if parts.len() > 1 { part_name(part, number) } else { String::new() };
        let mut table =
            Found { rows: body.iter().map(line).collect(), part: name, ..grid.found(&results) };
        if results.len() > 1 && creature_id(part.heading) == "weight" {
            table.note(
                table.line(),
                "the weights were taken as odds, and not as how heavy things are",
            );
        }
        for row in body.iter().filter(|row| row.cell(part.index).is_empty() && parts.len() == 1) {
            table
                .faults
                .push((row.line, "the row has no weight; write a number such as 3 or 25%".into()));
        }
        shares::weigh(&mut table, &Vec::from_iter(body.iter().map(|row| row.cell(part.index))));
        table
    };
    let tables = || parts.iter().enumerate().map(table).collect();
    Some(too_large(grid, parts.len()).unwrap_or_else(tables))
}

fn is_total(row: &Row) -> bool {
    matches!(creature_id(super::first_cell(row)).as_str(), "total" | "totals" | "sum")
        || row.cells.iter().any(|cell| cell.eq_ignore_ascii_case("total"))
}

impl Grid {
    /// The columns that go into results. Each is one column, but for cells past the last heading,
    /// which come of an unquoted comma and belong to the last.
    pub(super) fn results<'c>(
        &self,
        columns: impl Iterator<Item = &'c Column<'c>>,
    ) -> Vec<Vec<usize>> {
        let mut results: Vec<Vec<usize>> = Vec::new();
        let headed = self.header.as_ref().map_or(0, |header| header.cells.len());
        for column in columns.filter(|column| !(column.is_empty() && column.heading.is_empty())) {
            match results.last_mut().filter(|_| column.index >= headed) {
                Some(last) => last.push(column.index),
                None => results.push(vec![column.index]),
            }
        }
        results
    }

    pub(super) fn cells(&self, row: &Row, results: &[Vec<usize>]) -> Vec<String> {
        let between = if self.layout == Layout::Delimited(',') { ", " } else { "; " };
        let cell = |columns: &Vec<usize>| {
            let parts = columns.iter().map(|&column| row.cell(column)).filter(|it| !it.is_empty());
            Vec::from_iter(parts).join(between)
        };
        results.iter().map(cell).collect()
    }

    /// A table with this grid's names, and no rows yet.
    pub(super) fn found(&self, results: &[Vec<usize>]) -> Found {
        let columns = Vec::from_iter(results.iter().map(|it| self.heading(it[0]).to_owned()));
        let label = columns.iter().find(|it| !names_results(it)).cloned().unwrap_or_default();
        Found { title: self.title.clone(), label, columns, ..Found::default() }
    }
}

impl Found {
    fn add_row(&mut self, row: &Row, roll: &str, cells: Vec<String>) {
        let (number, is_blank) = (row.line, cells.iter().all(|cell| is_dash(cell)));
        let in_one_cell = list::head(roll).filter(|head| is_blank && !head.text.is_empty());
        match (rolls(roll), in_one_cell, self.rows.last_mut()) {
            (Some(rolls), ..) => self.rows.push(Line { number, rolls, cells }),
            (_, Some(head), _) if !is_date(roll) => {
                self.rows.push(Line::of_text(number, head.rolls, head.text))
            }
            _ if (is_dash(roll) && is_blank) || is_total(row) => {}
            (.., Some(above)) if roll.is_empty() => {
                above.cells.resize(above.cells.len().max(cells.len()), String::new());
                for (cell, more) in above.cells.iter_mut().zip(cells).filter(|it| !it.1.is_empty())
                {
                    cell.extend([" ", &more]);
                }
                self.note(
                    number,
                    "the row has no roll, so it was read as the rest of the one above",
                );
            }
            // A dash says that it never comes.
            _ if is_dash(roll) && !roll.is_empty() => {}
            _ => self.faults.push((number, not_a_roll(roll))),
        }
    }
}

pub(super) fn not_a_roll(cell: &str) -> String {
    match cell {
        "" => "the row has no roll; write a number or a range such as 1-3".into(),
        date if is_date(date) => format!(
            "{} is a range that a spreadsheet has turned into a date; format the column as text, and type it again",
            quoted(date)
        ),
        other => format!("{} is not a roll; write a number or a range such as 1-3", quoted(other)),
    }
}
