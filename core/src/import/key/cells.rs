//! Reads the values in a key's cells, as people type them and spreadsheets save them.

use crate::base::error::{quoted, unknown};
use crate::base::tabular::is_date;
use crate::base::{Error, Result};
use crate::kinds::{HitDice, Order};
use crate::phrase::{Amount, Armour, amount};

/// The cell, unless it is one of the ways to write "nothing".
pub(crate) fn filled(cell: &str) -> Option<&str> {
    let bare = cell.trim_matches(['-', '–', '—', '(', ')', '.']).to_lowercase();
    (!["", "none", "empty", "nothing", "n/a", "nil"].contains(&bare.as_str())).then_some(cell)
}

/// "12" for "12.0" or "1.2E+01". Anything else stays as it is.
pub(crate) fn plain_number(cell: &str) -> String {
    let (mantissa, exponent) = cell.split_once(['e', 'E']).unwrap_or((cell, "0"));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    let is_number = !whole.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    // Three digits after the mark may be thousands.
    let is_clear = mantissa.len() < cell.len() || fraction.len() != 3;
    let point =
        exponent.parse::<i8>().ok().map(|shift| whole.len().checked_add_signed(shift.into()));
    let Some(point) = point.flatten().filter(|_| is_number && is_clear) else { return cell.into() };
    let digits = format!("{digits}{}", "0".repeat(point.saturating_sub(digits.len())));
    let whole = Some(digits[..point].trim_start_matches('0')).filter(|whole| !whole.is_empty());
    match (whole.unwrap_or("0"), digits[point..].trim_end_matches('0')) {
        (whole, "") => whole.into(),
        (whole, fraction) => format!("{whole}.{fraction}"),
    }
}

pub(super) fn whole(cell: &str, low: u32, high: u32) -> Result<u32> {
    let number = plain_number(cell).parse().ok().filter(|number| (low..=high).contains(number));
    number.ok_or_else(|| {
        Error::table(format!("{} must be a whole number from {low} to {high}", quoted(cell)))
    })
}

/// A level's number, alone or as in "Level 2: The Crypts".
pub(crate) fn level(cell: &str) -> Result<u32> {
    let lower = cell.to_lowercase();
    let named = lower.strip_prefix("level").map(str::trim_start);
    let number = named.and_then(|rest| rest.split([' ', ':', ',', '.']).next());
    whole(number.unwrap_or(cell), 1, 100)
}

/// Refuses what a spreadsheet has made of a range such as 2-8, or of hit dice such as 1/2.
fn not_a_date(cell: &str, meant: &str) -> Result<()> {
    if !is_date(cell) {
        return Ok(());
    }
    Err(Error::table(format!(
        "{} is a date, which a spreadsheet makes of {meant}; format the column as text, and type \
         it again",
        quoted(cell)
    )))
}

/// A number, dice, or a range such as "2-8".
pub(crate) fn count(cell: &str) -> Result<Amount> {
    not_a_date(cell, "a range such as 2-8")?;
    let bare = cell.trim_start_matches(['x', '×']).trim_end_matches(['x', '×']).trim();
    let dice = || bare.parse().ok().filter(|_| bare.contains(['d', 'D'])).map(Amount::of);
    amount(&plain_number(bare)).or_else(|| amount(cell)).or_else(dice).ok_or_else(|| {
        let allowed = "write a whole number, dice such as 2d6, or a range such as 2-8";
        Error::table(format!("{} is not a count; {allowed}", quoted(cell)))
    })
}

pub(super) fn armour(cell: &str) -> Result<Armour> {
    Armour::read(&plain_number(cell)).ok_or_else(|| {
        Error::table(format!("{} is not an armour class; write it like 7 or 7 [12]", quoted(cell)))
    })
}

pub(super) fn hit_dice(cell: &str) -> Result<HitDice> {
    not_a_date(cell, "hit dice such as 1/2 or 1-1")?;
    let text = cell.to_lowercase().replace("d8", "").replace("hd", "");
    match plain_number(text.trim()).as_str() {
        "d4" | "1d4" | "<1" => "1/2".parse(),
        plain => plain.parse().or_else(|_| cell.parse()),
    }
}

/// None if the cell is more than a list of numbers.
pub(super) fn hit_points(cell: &str) -> Option<Vec<u32>> {
    let lower = cell.to_lowercase();
    let bare = lower.strip_suffix(".0").unwrap_or(&lower);
    let words = bare.split([',', ';', ' ']).filter(|word| !["", "each", "hp"].contains(word));
    words.map(|word| word.parse().ok()).collect()
}

pub(super) fn yes_or_no(cell: &str) -> Result<bool> {
    match plain_number(cell).to_lowercase().as_str() {
        "yes" | "y" | "true" | "t" | "1" | "x" | "✓" => Ok(true),
        "no" | "n" | "false" | "f" | "0" => Ok(false),
        _ => Err(Error::table(format!("{} must be yes or no", quoted(cell)))),
    }
}

pub(super) fn order(cell: &str) -> Result<Order> {
    use Order::*;
    let orders = [Slime, Vermin, Animal, Humanoid, Man, Monster, Monster1, Monster2, Monster3];
    let typed = cell.to_lowercase().replace(' ', "");
    let name = match typed.trim_end_matches('s') {
        "men" | "human" => "man",
        name => name,
    };
    let found = orders.into_iter().find(|order| order.name() == name);
    found.ok_or_else(|| Error::table(unknown("order", cell, orders.map(Order::name))))
}
