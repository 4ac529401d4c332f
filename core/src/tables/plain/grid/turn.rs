//! Brings other layouts to the usual one, which has its rolls down a column.

use super::column::{Column, rolls};
use super::{Grid, is_dash};
use crate::base::tabular::Row;
use crate::tables::plain::heading::{dice_in, names_rolls};
use crate::tables::plain::{Remark, list};
use crate::tables::range::{Range, run_on};

fn roll(cell: &str) -> Option<Range> {
    rolls(cell)?.first().copied()
}

/// The column from which a row is all rolls, each after the last, if only words come before.
pub(super) fn rolls_along(row: &Row) -> Option<usize> {
    let start = row.cells.iter().position(|cell| roll(cell).is_some())?;
    let ranges: Vec<Vec<Range>> =
        row.cells[start..].iter().map(|cell| rolls(cell)).collect::<Option<_>>()?;
    let rises = ranges.is_sorted_by(|a, b| a[0].low < b[0].low);
    (ranges.len() > 1 + usize::from(start > 1) && rises && run_on(ranges.concat())).then_some(start)
}

/// Whether a row has the next rolls of a header that has them along it.
pub(super) fn goes_on_along(header: &Row, row: &Row) -> bool {
    let Some(start) = rolls_along(header) else { return false };
    let ends = header.cells.last().and_then(|cell| roll(cell)).zip(roll(row.cell(start)));
    row.cells.get(..start) == header.cells.get(..start)
        && row.cells.iter().skip(start).all(|cell| roll(cell).is_some())
        && ends.is_some_and(|(last, next)| next.follows(&last))
}

/// A grid with its rolls along the top, or along two sides, as one that has them in columns.
pub(super) fn turned(grid: &Grid, columns: &[Column<'_>]) -> Option<(Grid, Vec<Remark>)> {
    if let Some(paired) = paired_digits(grid, columns) {
        return Some((paired, Vec::new()));
    }
    let header = grid.header.as_ref()?;
    if let Some(turned) = results_along_the_top(grid, header) {
        return Some((turned, Vec::new()));
    }
    let start = rolls_along(header)
        .or_else(|| (header.cells.len() == 1).then(|| roll(header.cell(0)).map(|_| 0))?)?;
    let (corner, side) = (header.cell(0), &columns[0]);
    let new = |header: Vec<String>, body: Vec<Row>| Grid {
        header: Row::new(grid.body[0].line, header),
        body,
        ..grid.blank()
    };
    if grid.body.is_empty() {
        return None;
    }
    if start == 1 && side.runs_on && side.ranges.len() > 1 {
        let dice = corner.split(['/', '\\', ',', '×', ' ']).filter_map(dice_in).count();
        // Under one die, the numbers along the top are levels or the like.
        let ends = [side.ranges.last().copied(), header.cells.last().and_then(|cell| roll(cell))];
        let digits = String::from_iter(ends.iter().flatten().map(|range| range.high.to_string()));
        if !(is_dash(corner) || dice > 1 || corner.contains(&digits)) {
            return None;
        }
        let cells = grid.body.iter().flat_map(|row| {
            let cell =
                |column| [row.cell(0), header.cell(column), row.cell(column)].map(String::from);
            (1..header.cells.len())
                .filter_map(move |column| Row::new(row.line, cell(column).into()))
        });
        let note =
            (header.line, "one die was taken to pick the row, and another the column".into());
        return Some((new(vec!["roll".into(), "roll".into()], cells.collect()), vec![note]));
    }
    let label = |row: &Row| if start == 0 { "" } else { row.cell(0) }.to_owned();
    let corner = if start > 0 && names_rolls(corner) { corner } else { "roll" };
    let headings = [corner.to_owned()].into_iter().chain(grid.body.iter().map(label)).collect();
    let row = |column: usize| {
        let cells = [header].into_iter().chain(&grid.body).map(|row| row.cell(column).into());
        Row::new(header.line, cells.collect())
    };
    Some((new(headings, (start..header.cells.len()).filter_map(row).collect()), Vec::new()))
}

/// The column from which most rows have a whole run of rolls, if they do.
pub(super) fn runs_across(grid: &Grid) -> Option<usize> {
    let start = usize::from(!grid.body.iter().all(|row| is_run(&row.cells)));
    let runs = grid.body.iter().filter(|row| is_run(&row.cells[start..])).count();
    (runs * 3 > grid.body.len() * 2).then_some(start)
}

/// A grid in which each row has the rolls for the results in its header.
fn results_along_the_top(grid: &Grid, header: &Row) -> Option<Grid> {
    let start = runs_across(grid)?;
    let name = |words: &str, label: &str| match roll(label) {
        Some(_) => format!("{words} {label}").trim().to_owned(),
        None => label.into(),
    };
    let label =
        |row: &Row| if start == 0 { String::new() } else { name(header.cell(0), row.cell(0)) };
    let headings = ["result".into()].into_iter().chain(grid.body.iter().map(label)).collect();
    let row = |column: usize| {
        let rolls = grid.body.iter().map(|row| row.cell(column).into());
        Row::new(
            header.line,
            [name("Column", header.cell(column))].into_iter().chain(rolls).collect(),
        )
    };
    let body = (start..grid.width()).filter_map(row).collect();
    Some(Grid { header: Row::new(header.line, headings), body, ..grid.blank() })
}

/// Whether some cells are a table's rolls, in order from where dice start.
fn is_run(cells: &[String]) -> bool {
    let lists: Option<Vec<_>> =
        cells.iter().filter(|it| !is_dash(it)).map(|it| rolls(it)).collect();
    let ranges = lists.unwrap_or_default().concat();
    ranges.len() > 1
        && (0..=3).contains(&ranges[0].low)
        && ranges.iter().any(Range::is_wide)
        && ranges.windows(2).all(|two| two[1].follows(&two[0]))
}

/// A d66 whose rolls are written "1-1" to "6-6", with them as "11" to "66".
fn paired_digits(grid: &Grid, columns: &[Column<'_>]) -> Option<Grid> {
    let pair = |cell: &str| {
        let letters = Vec::from_iter(cell.chars().filter(|letter| *letter != ' '));
        let [tens @ '1'..='9', '-' | '–' | ',' | '.' | '/' | ':', ones @ '1'..='9'] = letters[..]
        else {
            return None;
        };
        Some([tens, ones])
    };
    let is_paired = |column: &&Column<'_>| {
        let pairs: Option<Vec<_>> = column.cells.iter().map(|cell| pair(cell)).collect();
        pairs.is_some_and(|pairs| {
            pairs.len() > 3 && pairs.is_sorted() && pairs.iter().any(|[tens, ones]| tens > ones)
        })
    };
    let paired = Vec::from_iter(columns.iter().filter(is_paired));
    paired.first().filter(|first| first.index == 0)?;
    let mut grid = grid.clone();
    for (row, column) in
        (0..grid.body.len()).flat_map(|row| paired.iter().map(move |it| (row, it.index)))
    {
        if let Some(cell) = grid.body[row].cells.get_mut(column) {
            *cell = String::from_iter(pair(cell).into_iter().flatten());
        }
    }
    Some(grid)
}

/// A grid whose cells hold a roll and its result, as "1. Sword" does, with a column for each.
pub(super) fn unpacked(grid: &Grid) -> Option<Grid> {
    let head = |cell| list::head(cell).filter(|head| !head.text.is_empty());
    let ranges = |column: usize| {
        let cells =
            Vec::from_iter(grid.body.iter().map(|row| row.cell(column)).filter(|it| !is_dash(it)));
        let heads = Vec::from_iter(cells.iter().filter_map(|cell| head(cell)));
        let is_numbered = !heads.is_empty() && heads.len() * 5 >= cells.len() * 4;
        is_numbered.then(|| Vec::from_iter(heads.into_iter().flat_map(|head| head.rolls)))
    };
    let all = Vec::from_iter((0..grid.width()).map(ranges));
    let together = Vec::from_iter(all.iter().flatten().flatten().copied());
    let are_one = together.len() > 1 && run_on(together);
    let is_packed = |ranges: &Option<Vec<Range>>| {
        ranges.as_ref().is_some_and(|it| are_one || (it.len() > 1 && run_on(it.iter().copied())))
    };
    let packed = Vec::from_iter(all.iter().map(is_packed));
    let spread = |row: &Row, split: &dyn Fn(&str) -> [String; 2]| {
        let cells =
            packed.iter().enumerate().flat_map(|(column, &is_packed)| match row.cell(column) {
                cell if is_packed => Vec::from(split(cell)),
                cell => vec![cell.into()],
            });
        Row::new(row.line, cells.collect())
    };
    let roll_apart = |cell: &str| match list::head(cell) {
        Some(head) => {
            [Vec::from_iter(head.rolls.iter().map(Range::to_string)).join(", "), head.text.into()]
        }
        None => [String::new(), cell.into()],
    };
    let dice_apart = |cell: &str| [dice_in(cell).unwrap_or("roll".into()), cell.into()];
    packed.contains(&true).then(|| Grid {
        header: grid.header.as_ref().and_then(|header| spread(header, &dice_apart)),
        body: grid.body.iter().filter_map(|row| spread(row, &roll_apart)).collect(),
        ..grid.blank()
    })
}
