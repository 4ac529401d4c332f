//! Decides on a table's dice, from those that it names and the rolls that it has.

use super::heading::dice_in;
use super::{Found, Range};
use crate::base::dice::Dice;
use crate::base::english;
use crate::tables::ranged::span;

const USUAL_SIDES: [i64; 7] = [4, 6, 8, 10, 12, 20, 100];

/// A title that is shared with the table before says nothing sure of this one's dice.
pub(super) fn settle(table: &mut Found, shares_title: bool) {
    let in_title = dice_in(&table.title).filter(|_| table.dice.is_none());
    let Some((low, high)) = ends(table) else { return even(table, in_title, shares_title) };
    let fits = |named: &String| extremes(named) == Some((low, high));
    let named = table.dice.take().or(in_title.filter(|named| !shares_title || fits(named)));
    let line = table.line();
    let (low, high) = zero_as_ten(table, named.as_deref()).unwrap_or((low, high));
    let digits = digits(table, named.as_deref(), low, high);
    let dice = match digits.or(named) {
        Some(named) if low == 0 && named == format!("1d{}", high + 1) => format!("{named}-1"),
        Some(named) => named,
        None => {
            let dice = implied(table, low, high);
            if low != 1 || dice != format!("1d{high}") {
                let rolls = span(low, high);
                table.note(
                    line,
                    format!("no dice are named, so the rolls {rolls} were taken for {dice}"),
                );
            }
            dice
        }
    };
    if !table.totals.is_empty() {
        check_totals(table);
    } else if let Some((least, most)) = extremes(&dice).filter(|_| !table.has_gaps) {
        let is_open = table.ranges().any(|range| range.open_below || range.open_above);
        if !is_open && low <= least && high >= most && (low, high) != (least, most) && least < most
        {
            open_ends(table, low, high);
            let (rolls, reach) = (span(low, high), span(least, most));
            let sentence = format!(
                "the rows cover {rolls} and {dice} gives {reach}, so the rest need a modifier"
            );
            table.note(line, sentence);
        }
    }
    table.dice = Some(dice);
}

fn ends(table: &Found) -> Option<(i64, i64)> {
    table.ranges().map(|it| it.low).min().zip(table.ranges().map(|it| it.high).max())
}

pub(super) fn extremes(dice: &str) -> Option<(i64, i64)> {
    dice.parse::<Dice>().ok().map(|dice| (dice.min(), dice.max()))
}

/// Rows with no rolls take the totals in turn, so that eleven under "2d6" are a bell curve.
fn even(table: &mut Found, in_title: Option<String>, shares_title: bool) {
    let is_sure = table.dice.is_some() || !shares_title;
    let Some(named) = table.dice.take().or(in_title) else { return };
    let count = table.rows.len() as i64;
    if named == "1d66" && count == 36 {
        let totals = (1..=6).flat_map(|tens| (1..=6).map(move |ones| tens * 10 + ones));
        let rows = table.rows.iter_mut().zip(totals);
        rows.for_each(|(row, total)| row.rolls = vec![Range::new(total, total)]);
        table.dice = Some(named);
        settle(table, false);
    } else if extremes(&named).is_some_and(|(least, most)| most - least + 1 == count) {
        table.dice = Some(named);
    } else if is_sure {
        let rows = english::counted(count, "row");
        table
            .note(table.line(), format!("{named} does not fit {rows}, so each was made as likely"));
    }
}

/// A ten-sided die shows 0 for 10, and its table ends with it.
fn zero_as_ten(table: &mut Found, named: Option<&str>) -> Option<(i64, i64)> {
    let [.., before, last] = table.rows.as_mut_slice() else { return None };
    let top = before.rolls.last()?.high + 1;
    let is_top = last.rolls == [Range::new(0, 0)]
        && matches!(top, 10 | 100)
        && named.is_none_or(|named| named == format!("1d{top}"));
    is_top.then(|| last.rolls = vec![Range::new(top, top)])?;
    ends(table)
}

/// The dice of a d66, a d666 or a d48, which are read as the digits of one number.
fn digits(table: &mut Found, named: Option<&str>, low: i64, high: i64) -> Option<String> {
    let sides = Vec::from_iter(high.to_string().bytes().map(|digit| i64::from(digit) - 48));
    let is_possible = |total: i64| {
        let digits = total.to_string().into_bytes();
        digits.len() == sides.len()
            && digits
                .iter()
                .zip(&sides)
                .all(|(&it, &most)| (1..=most).contains(&(i64::from(it) - 48)))
    };
    let is_named = |named: &str| {
        let pair = format!("{}d{}", sides.len(), sides[0]);
        named == format!("1d{high}") || named == pair || named == format!("1d{}", sides[0])
    };
    let is_digits = table.totals.is_empty()
        && !table.has_gaps
        && matches!((low, sides.len()), (11, 2) | (111, 3))
        && sides.iter().all(|most| (2..=9).contains(most))
        && named.map_or_else(
            || table.ranges().all(|it| is_possible(it.low) && is_possible(it.high)),
            is_named,
        );
    if !is_digits {
        return None;
    }
    table.totals = (low..=high).filter(|&total| is_possible(total)).collect();
    let places = ["*100", "*10", ""][3 - sides.len()..].iter();
    let dice = sides.iter().zip(places).map(|(most, place)| format!("1d{most}{place}"));
    Some(dice.collect::<Vec<_>>().join("+"))
}

/// Such dice skip totals, so the gaps that matter are looked for here.
fn check_totals(table: &mut Found) {
    let mut ranges = Vec::from_iter(table.ranges());
    ranges.sort_unstable();
    let is_covered = |total: i64| {
        let before = ranges.partition_point(|range| range.low <= total).checked_sub(1);
        before.is_some_and(|index| ranges[index].high >= total)
    };
    let missing = table.totals.iter().filter(|&&total| !is_covered(total)).take(24);
    let missing = Vec::from_iter(missing.map(i64::to_string));
    if !missing.is_empty() {
        table.faults.push((table.line(), format!("no row covers {}", english::list(missing))));
    }
    table.has_gaps = true;
}

/// The dice that rolls from `low` to `high` are likeliest to be meant for.
fn implied(table: &Found, low: i64, high: i64) -> String {
    let open_below = table.ranges().any(|range| range.open_below);
    let open_above = table.ranges().any(|range| range.open_above);
    let curve = |count: &i64| USUAL_SIDES.iter().any(|sides| sides * count == high && high < 200);
    match Some(low).filter(|low| (2..=4).contains(low)).filter(curve) {
        Some(count) => format!("{count}d{}", high / count),
        None if open_below
            && (0..=6).contains(&low)
            && (high == 12 || (open_above && (9..=15).contains(&high))) =>
        {
            "2d6".into()
        }
        None if low == 1 || (open_below && low > 1) => {
            let usual = USUAL_SIDES.into_iter().find(|&sides| open_above && sides >= high);
            format!("1d{}", usual.unwrap_or(high))
        }
        None => format!("1d{}{:+}", high - low + 1, low - 1),
    }
}

fn open_ends(table: &mut Found, low: i64, high: i64) {
    for range in table.rows.iter_mut().flat_map(|row| &mut row.rolls) {
        range.open_above = range.high == high && range.low > low;
        range.open_below = range.low == low && range.high < high;
    }
}
