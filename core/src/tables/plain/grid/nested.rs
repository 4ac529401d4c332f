//! Tables of two rolls, where the first picks a group of rows and the second a row in it.

use super::column::{Column, rolls};
use super::read::{MAX_CELLS, not_a_roll};
use super::{Grid, is_dash};
use crate::base::tabular::Row;
use crate::tables::plain::heading::dice_in;
use crate::tables::plain::shares::common_factor;
use crate::tables::plain::{Found, Line, odds};
use crate::tables::range::Range;
use crate::tables::read::MAX_BYTES;

const MAX_GROUPS: i64 = 100;
const MAX_SIDES: i64 = 999;

/// The two dice are read as the digits of one number, as a d66's are.
pub(super) fn table(grid: &Grid, columns: &[Column<'_>], first: &Column<'_>) -> Option<Found> {
    let is_second = |column: &&Column<'_>| {
        let is_beside = column.index == first.index + 1 && column.heading.is_empty();
        let starts = column.ranges.iter().filter(|range| range.low == 1).count();
        column.has_rolls
            && (column.names_rolls || is_beside)
            && starts > usize::from(!column.names_rolls)
    };
    let second = columns[first.index + 1..].iter().find(is_second)?;
    let goes_on = |above: &Row, row: &Row| {
        let roll = row.cell(first.index);
        (roll.is_empty() || roll == above.cell(first.index))
            && rolls(row.cell(second.index)).is_some()
    };
    let groups = Vec::from_iter(grid.body.chunk_by(goes_on));
    let inner = |row: &Row| rolls(row.cell(second.index)).and_then(|it| it.first().copied());
    let counts_up = |group: &&[Row]| {
        group.len() == 1
            || inner(&group[0])
                .zip(inner(&group[1]))
                .is_some_and(|(a, b)| a.low == 1 && b.follows(&a))
    };
    let top =
        |group: &&[Row]| group.iter().filter_map(inner).map(|range| range.high).max().unwrap_or(1);
    let sides = groups.iter().map(top).try_fold(1, |sides: i64, top| {
        Some(sides / common_factor(sides as u64, top.max(1) as u64) as i64 * top)
            .filter(|it| (1..=MAX_SIDES).contains(it))
    })?;
    let highest = first.ranges.iter().map(|range| range.high).max()?;
    let named = dice_in(first.heading)
        .filter(|dice| odds::extremes(dice) == Some((first.lowest(), highest)));
    let is_bounded = first.ranges.iter().all(|range| 1 <= range.low && range.low <= range.high)
        && highest <= MAX_GROUPS;
    // Each row gets a copy of its group's words, and a range for each of its group's totals.
    let shared = |group: &&[Row]| {
        group[0].cells.iter().take(second.index).map(String::len).sum::<usize>() * group.len()
    };
    let is_bounded = is_bounded
        && groups.iter().map(shared).sum::<usize>() <= MAX_BYTES
        && second.ranges.len() * (highest as usize) * 2 <= MAX_CELLS;
    if groups.len() == grid.body.len() || !groups.iter().all(counts_up) || !is_bounded {
        return None;
    }

    let place = 10_i64.pow(sides.ilog10() + 1);
    let results =
        grid.results(columns.iter().filter(|it| ![first.index, second.index].contains(&it.index)));
    let mut table = grid.found(&results);
    let lowest = if named.is_some() { first.lowest() } else { 1 };
    let outer = named.unwrap_or_else(|| format!("1d{highest}"));
    let outer = if outer.contains(['+', '-']) { format!("({outer})") } else { outer };
    table.dice = Some(format!("{outer}*{place}+1d{sides}"));
    table.totals = (lowest..=highest)
        .flat_map(|tens| (1..=sides).map(move |ones| tens * place + ones))
        .collect();
    for group in &groups {
        let (head, scale) = (&group[0], sides / top(group));
        let Some(tens) = rolls(head.cell(first.index)) else {
            table.faults.push((head.line, not_a_roll(head.cell(first.index))));
            continue;
        };
        for row in *group {
            let typed = row.cell(second.index);
            let Some(ones) = rolls(if is_dash(typed) { "1" } else { typed }) else {
                table.faults.push((row.line, not_a_roll(typed)));
                continue;
            };
            let spread = |tens: i64| {
                ones.iter().map(move |it| {
                    Range::new(
                        tens * place + (it.low - 1) * scale + 1,
                        tens * place + it.high * scale,
                    )
                })
            };
            let rolls = tens.iter().flat_map(|it| it.low..=it.high).flat_map(spread).collect();
            // What stands before the second roll is said once for its whole group.
            let mut cells = grid.cells(row, &results);
            for ((cell, above), columns) in
                cells.iter_mut().zip(grid.cells(head, &results)).zip(&results)
            {
                if cell.is_empty() && columns[0] < second.index {
                    *cell = above;
                }
            }
            table.rows.push(Line { number: row.line, rolls, cells });
        }
    }
    if groups.iter().any(|group| group.len() > 1 && top(group) != sides) {
        table.note(
            table.line(),
            format!("the second rolls differ, so each was spread over 1d{sides}"),
        );
    }
    Some(table)
}
