//! The rolls at the head of a row, as people write them, and the dice that they imply.

use super::Line;
use crate::base::dice::Dice;

const DASHES: [char; 6] = ['-', '–', '—', '−', '‐', '‑'];
const USUAL_SIDES: [i64; 6] = [4, 6, 8, 10, 12, 20];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Range {
    pub low: i64,
    pub high: i64,
    /// It also takes every lower total, as "2 or less" does.
    pub open_below: bool,
    /// It also takes every higher total, as "13+" does.
    pub open_above: bool,
}

impl Range {
    pub fn new(low: i64, high: i64) -> Self {
        Self { low, high, open_below: false, open_above: false }
    }

    /// Reads a cell that holds nothing else.
    pub fn whole(cell: &str) -> Option<Self> {
        // A spreadsheet's user writes '1-3 or ="1-3" to keep it from becoming a date.
        let cell =
            cell.trim_matches(['\'', '=', '"', '*', '(', ')', '[', ']', '.', ':', '%']).trim();
        let cell = cell.strip_suffix(".0").or(cell.strip_suffix(".00")).unwrap_or(cell);
        let listed = cell.split([',', '/', '&']).map(|part| part.trim().parse::<i32>().ok());
        match listed.collect::<Option<Vec<_>>>().as_deref() {
            Some(all @ [low, .., high])
                if all.windows(2).all(|two| two[0].checked_add(1) == Some(two[1])) =>
            {
                Some(Self::new((*low).into(), (*high).into()))
            }
            _ => Self::leading(&cell.replace(",000", "000"))
                .and_then(|(range, rest)| rest.is_empty().then_some(range)),
        }
    }

    /// Reads the range that starts a text, and returns what follows it.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        for (sign, shift, open_below) in [
            ("<=", 0, true),
            ("≤", 0, true),
            ("<", -1, true),
            (">=", 0, false),
            ("≥", 0, false),
            (">", 1, false),
        ] {
            if let Some((end, rest)) = text.strip_prefix(sign).and_then(number) {
                let end = end + shift;
                return Some((
                    Self { low: end, high: end, open_below, open_above: !open_below },
                    rest,
                ));
            }
        }
        let (low, rest) = number(text)?;
        let between = rest.trim_start();
        let after = ["to", "..", "--"].iter().find_map(|word| between.strip_prefix(word));
        let second =
            between.strip_prefix(DASHES).and_then(number).filter(|&(high, _)| high >= 0 || low < 0);
        if let Some((high, after)) = second.or_else(|| number(after?)) {
            let zeros = rest[..rest.len() - after.len()].bytes().filter(u8::is_ascii_digit).count();
            let high = if high == 0 && low > 0 { 10_i64.pow(zeros as u32) } else { high };
            return Some((Self::new(low, high), after));
        }
        let ending = |words: &[&str]| words.iter().find_map(|word| rest.strip_prefix(word));
        let above = ending(&["+", " or more", " or higher", " or above", " and up", " or over"]);
        let below = ending(&[" or less", " or lower", " or below", " or fewer", " or under"]);
        let low = if text.starts_with("00") && low == 0 {
            10_i64.pow((text.len() - rest.len()) as u32)
        } else {
            low
        };
        let range =
            Self { low, high: low, open_below: below.is_some(), open_above: above.is_some() };
        Some((range, above.or(below).unwrap_or(rest)))
    }
}

/// A signed number of up to seven digits, which is not the start of a word such as "2d6".
fn number(text: &str) -> Option<(i64, &str)> {
    let text = text.trim_start();
    let (sign, text) = match text.strip_prefix(DASHES) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let stands_alone = digits.len() <= 7 && !rest.starts_with(char::is_alphabetic);
    digits.parse::<i64>().ok().filter(|_| stands_alone).map(|number| (sign * number, rest))
}

/// Decides on the dice, and fits open ranges to them. `None` is one die that spans the rows.
pub(super) fn settle(named: Option<String>, rows: &mut Vec<Line>) -> Option<String> {
    let ranges = || rows.iter().filter_map(|line| line.range);
    let (Some(low), Some(high)) =
        (ranges().map(|range| range.low).min(), ranges().map(|range| range.high).max())
    else {
        // A bare list under "2d6" is a bell curve, but weights need a die of their own.
        return named.filter(|_| rows.iter().all(|line| line.weight.is_none()));
    };
    if (low, high) == (11, 66) && matches!(named.as_deref(), None | Some("1d66")) {
        // Two dice read as digits never give 17 to 20, so the row before takes those.
        for range in rows.iter_mut().filter_map(|line| line.range.as_mut()) {
            range.high += if range.high % 10 == 6 && range.high < high { 4 } else { 0 };
        }
        return Some("1d6*10+1d6".into());
    }
    let typed = match named {
        Some(named) if low == 0 && named == format!("1d{}", high + 1) => format!("{named}-1"),
        Some(named) => named,
        None if low < 1 => format!("1d{}-{}", high - low + 1, 1 - low),
        None if (2..=4).contains(&low) && USUAL_SIDES.iter().any(|sides| sides * low == high) => {
            format!("{low}d{}", high / low)
        }
        None => format!("1d{high}"),
    };
    if let Ok(dice) = typed.parse::<Dice>() {
        close_ends(&dice, rows);
    }
    Some(typed)
}

/// A table with an open end is meant for a modifier, so it may go past what the bare dice give.
fn close_ends(dice: &Dice, rows: &mut Vec<Line>) {
    if !rows.iter().filter_map(|line| line.range).any(|range| range.open_below || range.open_above)
    {
        return;
    }
    rows.retain_mut(|line| {
        let Some(range) = line.range.as_mut().filter(|range| range.low <= range.high) else {
            return true;
        };
        range.low = if range.open_below { dice.min() } else { range.low.max(dice.min()) };
        range.high = if range.open_above { dice.max() } else { range.high.min(dice.max()) };
        range.low <= range.high
    });
}
