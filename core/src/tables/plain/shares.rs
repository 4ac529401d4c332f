//! Odds that are given as weights or chances, in place of rolls.

use super::{Found, Range};
use crate::base::error::quoted;

/// Shares are counted in these parts of one, which 12.5% and 1 in 36 both divide.
const UNIT: u64 = 10_000 * 7 * 9 * 8;
const MAX_SIDES: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub(super) struct Share {
    parts: u64,
    /// Whether it is a number per cent, and not only a weight.
    pub is_chance: bool,
}

/// Reads `3`, `0.25`, `12,5 %`, `1 in 6` or `2/6`.
pub(super) fn share(cell: &str) -> Option<Share> {
    let cell = cell.trim().trim_start_matches(['\'', '~']);
    if let Some((some, all)) = [" in ", "-in-", "/"].iter().find_map(|word| cell.split_once(word)) {
        let parts = (decimal(some)? * 100).checked_div(all.trim().parse().ok()?)?;
        return Some(Share { parts, is_chance: true });
    }
    let number = cell.strip_suffix('%');
    Some(Share { parts: decimal(number.unwrap_or(cell))?, is_chance: number.is_some() })
}

/// Whether a number is like "1,200" or "1.200", which countries read differently.
fn may_be_thousands(text: &str) -> bool {
    text.trim()
        .rsplit_once(['.', ',', ' '])
        .is_some_and(|(before, after)| after.len() == 3 && !before.starts_with('0'))
}

fn decimal(text: &str) -> Option<u64> {
    let marks: &[char] = if may_be_thousands(text) { &[' ', '\u{a0}', ','] } else { &['\u{a0}'] };
    let text = text.trim().replace(marks, "");
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((&text, ""));
    let is_digits = |part: &str| part.bytes().all(|letter| letter.is_ascii_digit());
    if !is_digits(whole)
        || !is_digits(fraction)
        || whole.len() > 7
        || !text.contains(char::is_numeric)
    {
        return None;
    }
    let ten_thousandths: u64 = format!("{whole}{fraction:0<4.4}").parse().ok()?;
    Some(ten_thousandths * (UNIT / 10_000))
}

/// Whether chances add up to all, give or take their rounding.
pub(super) fn are_whole(shares: &[Share]) -> bool {
    shares.iter().map(|share| share.parts).sum::<u64>().abs_diff(100 * UNIT) <= UNIT
}

/// Gives each row the rolls that its share earns, and drops those with none.
pub(super) fn weigh(table: &mut Found, typed: &[&str]) {
    let mut shares = Vec::with_capacity(typed.len());
    for (row, cell) in table.rows.iter().zip(typed) {
        let read = if super::grid::is_dash(cell) { share("0") } else { share(cell) };
        if read.is_none() {
            let fault = format!("the weight {} must be a number, such as 3 or 25%", quoted(cell));
            table.faults.push((row.number, fault));
        }
        shares.extend(read);
    }
    if !table.faults.is_empty() {
        return;
    }
    let (line, mut parts) = (table.line(), Vec::from_iter(shares.iter().map(|it| it.parts)));
    let unsure = table
        .rows
        .iter()
        .zip(typed)
        .zip(&shares)
        .find(|((_, cell), share)| !share.is_chance && may_be_thousands(cell));
    if let Some((number, cell)) = unsure.map(|((row, cell), _)| (row.number, quoted(cell))) {
        table.note(
            number,
            format!("in {cell} and the like, a comma sets off thousands and a point a fraction"),
        );
    }
    if parts.len() > 2 && parts.last() == Some(&(100 * UNIT)) && parts.is_sorted_by(|a, b| a < b) {
        (1..parts.len()).rev().for_each(|index| parts[index] -= parts[index - 1]);
        table.note(line, "the chances rise to 100, so each was taken to include those above it");
    } else if shares.iter().any(|share| share.is_chance) && !are_whole(&shares) {
        let sum = (parts.iter().sum::<u64>() + UNIT / 2) / UNIT;
        table.note(line, format!("the chances add up to {sum}%, so they were taken as weights"));
    }
    // Whole numbers stay as they are, so that chances per cent are rolled on a d100.
    let unit = parts.iter().fold(UNIT, |unit, &part| common_factor(unit, part));
    let sum: u64 = parts.iter().sum();
    let unit = if sum / unit > MAX_SIDES { sum.div_ceil(MAX_SIDES / 2) } else { unit };
    let mut last = 0;
    for (row, part) in table.rows.iter_mut().zip(parts).filter(|&(_, part)| part > 0) {
        let high = last + (part / unit).max(1) as i64;
        row.rolls = vec![Range::new(std::mem::replace(&mut last, high) + 1, high)];
    }
    table.rows.retain(|row| !row.rolls.is_empty());
    table.dice = Some(format!("1d{last}"));
    if last == 0 {
        table.faults.push((line, "no row has a weight above 0".into()));
    }
}

pub(super) fn common_factor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_factor(b, a % b) }
}
