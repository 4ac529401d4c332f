//! Tables with columns, from a spreadsheet or a page.
//!
//! `cut` parts a sheet into grids of one header each. `turn` brings the other layouts to one with its
//! rolls down a column, and `read` finds those columns.

mod column;
mod cut;
mod even;
mod nested;
mod read;
mod turn;

use super::heading::{names_rolls, names_shares};
use super::{Found, Remark, list};
use crate::base::error::quoted;
use crate::base::tabular::{self, Layout, Row, Sheet};
use crate::tables::spec::MAX_ASSUMPTIONS;

/// The rows under one header.
#[derive(Clone, Default)]
struct Grid {
    title: String,
    layout: Layout,
    header: Option<Row>,
    body: Vec<Row>,
    notes: Vec<Remark>,
}

/// The tables of a sheet. Without `has_columns`, only rolls or weights show that it is a table.
pub(super) fn tables(sheet: &Sheet, has_columns: bool) -> Vec<Found> {
    let mut sheet = sheet.clone();
    sheet.rows.retain(|row| !row.cells.iter().all(|cell| is_rule(cell)));
    let is_markup = matches!(sheet.layout, Layout::Markup { .. });
    if !is_markup && sheet.rows.iter().all(|row| filled(row) == 1) {
        return if has_columns { list::of_column(&sheet) } else { Vec::new() };
    }
    if !is_markup {
        let cells = sheet.rows.iter_mut().flat_map(|row| &mut row.cells);
        cells.for_each(|cell| *cell = tabular::words(cell));
    }
    let grids = cut::grids(&sheet);
    let read = Vec::from_iter(grids.iter().map(read::tables));
    if read.iter().any(Option::is_some) {
        let parts = grids.iter().zip(read);
        return parts
            .flat_map(|(grid, read)| read.unwrap_or_else(|| vec![even::of_grid(grid)]))
            .collect();
    }
    // Commas in a list's lines do not make columns of them.
    let numbered = sheet.rows.iter().filter(|row| is_numbered(row.cell(0))).count();
    match sheet.layout {
        _ if !has_columns => Vec::new(),
        Layout::Delimited(_) if numbered * 2 > sheet.rows.len() => Vec::new(),
        _ => vec![even::of_sheet(&sheet)],
    }
}

/// The lines as a sheet, if runs of spaces set them out in columns.
pub(super) fn aligned(prose: &[(usize, String)]) -> Option<Sheet> {
    let row = |(number, line): &(usize, String)| {
        let cells = line
            .trim_start_matches("# ")
            .split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty());
        Row::new(*number, cells.take(tabular::MAX_COLUMNS).map(String::from).collect())
    };
    let rows = Vec::from_iter(prose.iter().filter_map(row));
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    let full = Vec::from_iter(rows.iter().filter(|row| row.cells.len() == width));
    let is_halves = full.iter().all(|row| row.cells.iter().all(|cell| is_numbered(cell)));
    let is_table = (width > 2 || (width == 2 && is_halves))
        && full.len() > 1
        && full.len() + 1 >= rows.iter().filter(|row| row.cells.len() > 1).count()
        && full.len() * 2 > rows.len();
    is_table.then(|| Sheet { title: String::new(), layout: Layout::Delimited('\t'), rows })
}

/// Whether a cell only says that there is nothing there.
pub(super) fn is_dash(cell: &str) -> bool {
    cell.chars().all(|letter| "-–—−‒.·".contains(letter)) || cell.eq_ignore_ascii_case("n/a")
}

fn is_rule(cell: &str) -> bool {
    cell.is_empty() || (cell.len() > 2 && cell.chars().all(|letter| "-=+:".contains(letter)))
}

fn is_numbered(cell: &str) -> bool {
    list::head(cell).is_some_and(|head| !head.text.is_empty())
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn first_cell(row: &Row) -> &str {
    row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str)
}

fn names_odds(cell: &str) -> bool {
    (names_rolls(cell) || names_shares(cell)) && !cut::is_odds(cell)
}

impl Grid {
    /// The same table, with nothing in it yet.
    fn blank(&self) -> Self {
        Self { title: self.title.clone(), layout: self.layout, ..Self::default() }
    }

    fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| tabular::short(header.cell(column)))
    }

    fn width(&self) -> usize {
        self.header.iter().chain(&self.body).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn leave_out(&mut self, row: &Row) {
        if self.notes.len() > MAX_ASSUMPTIONS {
            return;
        }
        let words = quoted(
            &Vec::from_iter(row.cells.iter().filter(|it| !it.is_empty()).cloned()).join(", "),
        );
        self.notes
            .push((row.line, format!("{words} is not a row with a roll, so it was left out")));
    }
}
