//! Tables with no rolls or weights, whose rows are all as likely.

use super::column::Column;
use super::{Grid, filled, first_cell, names_odds};
use crate::base::error::quoted;
use crate::base::tabular::{Layout, Row, Sheet};
use crate::tables::plain::heading::{dice_in, names_results, names_shares};
use crate::tables::plain::{Found, Line, Standing};

pub(super) fn of_sheet(sheet: &Sheet) -> Found {
    let mut grid = Grid { title: sheet.title.clone(), layout: sheet.layout, ..Grid::default() };
    // "2d4" heads a column only if the cells below are not dice too.
    let names_column = |(column, cell): (usize, &String)| {
        let dice = sheet.rows.iter().take(20).filter(|row| dice_in(row.cell(column)).is_some());
        names_results(cell)
            || names_shares(cell)
            || (names_odds(cell) && !cell.contains(' ') && dice.count() < 2)
    };
    let is_header = |row: &Row| filled(row) > 1 && row.cells.iter().enumerate().any(names_column);
    let header = match sheet.layout {
        Layout::Markup { has_header: true } => Some(0),
        _ => sheet.rows.iter().take(3).position(is_header),
    };
    let (above, body) = sheet.rows.split_at(header.map_or(0, |at| at + 1));
    (grid.header, grid.body) = (above.last().cloned(), body.into());
    above.iter().rev().skip(1).filter(|row| filled(row) > 1).for_each(|row| grid.leave_out(row));
    let mut table = of_grid(&grid);
    if let Some(first) = body.first().filter(|first| header.is_none() && filled(first) > 1) {
        let cell = quoted(first_cell(first));
        table.note(first.line, format!("{cell} was taken to start a result, and not a header"));
    }
    table
}

pub(super) fn of_grid(grid: &Grid) -> Found {
    let columns = Column::all(grid);
    let results = grid.results(columns.iter());
    let line =
        |row: &Row| Line { number: row.line, rolls: Vec::new(), cells: grid.cells(row, &results) };
    let mut table = Found {
        rows: grid.body.iter().map(line).collect(),
        notes: grid.notes.clone(),
        ..grid.found(&results)
    };
    let is_list = columns.iter().filter(|column| !column.is_empty()).count() == 1;
    table.dice = dice_in(&table.label).filter(|_| is_list);
    table.standing = if table.dice.is_some() { Standing::Rolled } else { Standing::Even };
    match &grid.header {
        Some(header)
            if grid.body.is_empty() && header.cells.iter().any(|cell| names_odds(cell)) =>
        {
            table.faults.push((header.line, "the header has no rows below it".into()));
        }
        _ if is_list => {}
        _ => table.note(
            table.line(),
            "no column has rolls, or numbers under \"weight\", so each row was made as likely",
        ),
    }
    table
}
