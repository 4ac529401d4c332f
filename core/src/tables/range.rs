//! The rolls at the head of a row, as people write them.

use std::fmt;

const DASHES: [char; 7] = ['-', '–', '—', '−', '‐', '‑', '‒'];
const SIGNS: [(&str, i64, bool); 7] = [
    ("<=", 0, true),
    ("≤", 0, true),
    ("up to ", 0, true),
    ("<", -1, true),
    (">=", 0, false),
    ("≥", 0, false),
    (">", 1, false),
];
const ABOVE: [&str; 8] =
    ["+", " or more", " or higher", " or above", " or greater", " or over", " and up", " +"];
const BELOW: [&str; 5] = [" or less", " or lower", " or below", " or fewer", " or under"];
const BETWEEN: [&str; 8] = [", or ", ", and ", ",", "or ", "and ", "/", "&", ";"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// Whether it has more than one total.
    pub fn is_wide(&self) -> bool {
        self.low != self.high || self.open_below || self.open_above
    }

    /// Whether it starts where `earlier` ends. With dice read as digits, 21 comes after 16.
    pub fn follows(&self, earlier: &Self) -> bool {
        let carries = |place: i64, ones: i64| {
            earlier.high > place
                && (2..=8).contains(&(earlier.high % 10))
                && self.low == (earlier.high / place + 1) * place + ones
        };
        self.low == earlier.high + 1 || carries(10, 1) || carries(100, 11)
    }

    /// Reads a cell that holds nothing but rolls, such as `01-04` or `1, 3 or 5`.
    pub fn list(cell: &str) -> Option<Vec<Self>> {
        // A spreadsheet's user writes '1-3 or ="1-3" to keep it from becoming a date.
        let cell =
            cell.trim_matches(['\'', '=', '"', '*', '(', ')', '[', ']', '.', ':', '%']).trim();
        let cell =
            [".0", ".00", ",0"].iter().find_map(|end| cell.strip_suffix(end)).unwrap_or(cell);
        let cell = cell.replace(",000", "000").replace('%', "").to_ascii_lowercase();
        match Self::leading_list(&cell)? {
            (ranges, "") => Some(ranges),
            (mut ranges, "-" | "–" | "−") if ranges.len() == 1 && !ranges[0].is_wide() => {
                ranges[0].open_below = true;
                Some(ranges)
            }
            _ => None,
        }
    }

    /// Reads the rolls that start a text, and returns what follows them.
    pub fn leading_list(text: &str) -> Option<(Vec<Self>, &str)> {
        let (mut last, mut rest) = Self::leading(text)?;
        let mut ranges = Vec::new();
        while let Some((next, after)) = BETWEEN
            .iter()
            .find_map(|word| Self::leading(rest.trim_start().strip_prefix(word)?))
            .filter(|(next, _)| next.low > last.high)
        {
            if next.low == last.high + 1 {
                last = Self { high: next.high, open_above: next.open_above, ..last };
            } else {
                ranges.push(std::mem::replace(&mut last, next));
            }
            rest = after;
        }
        ranges.push(last);
        Some((ranges, rest))
    }

    fn leading(text: &str) -> Option<(Self, &str)> {
        let text = text.trim_start();
        for (sign, shift, open_below) in SIGNS {
            if let Some((end, rest)) = text.strip_prefix(sign).and_then(number) {
                let (low, high) = (end + shift, end + shift);
                return Some((Self { low, high, open_below, open_above: !open_below }, rest));
            }
        }
        let (low, rest) = number(text)?;
        let between = rest.trim_start();
        let words = ["to", "through", "..", "--", "~"];
        let after = words.iter().find_map(|word| between.strip_prefix(word));
        let second =
            between.strip_prefix(DASHES).and_then(number).filter(|&(high, _)| high >= 0 || low < 0);
        // Zeros stand for the top of the die, as in "97-00".
        let top = |typed: &str| {
            10_i64.pow(typed.bytes().filter(u8::is_ascii_digit).count().min(9) as u32)
        };
        if let Some((high, after)) = second.or_else(|| number(after?)) {
            let typed = &rest[..rest.len() - after.len()];
            let range = Self::new(low, if high == 0 && low > 0 { top(typed) } else { high });
            let more = after.strip_prefix('+');
            return Some((Self { open_above: more.is_some(), ..range }, more.unwrap_or(after)));
        }
        let ending = |words: &[&str]| {
            let after = words.iter().find_map(|word| rest.strip_prefix(word));
            // In "3 +1 sword" the sign belongs to the sword.
            after.filter(|after| !after.starts_with(|first: char| first.is_ascii_digit()))
        };
        let (above, below) = (ending(&ABOVE), ending(&BELOW));
        let is_top = low == 0 && text.starts_with("00");
        let low = if is_top { top(&text[..text.len() - rest.len()]) } else { low };
        let range =
            Self { low, high: low, open_below: below.is_some(), open_above: above.is_some() };
        Some((range, above.or(below).unwrap_or(rest)))
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { low, open_above: true, .. } => write!(f, "{low}+"),
            Self { high, open_below: true, .. } => write!(f, "{high} or less"),
            Self { low, high, .. } if low == high => write!(f, "{low}"),
            Self { low, high, .. } => write!(f, "{low}-{high}"),
        }
    }
}

/// A signed number, which is not the start of a word such as "2d6".
fn number(text: &str) -> Option<(i64, &str)> {
    let text = text.trim_start();
    let (sign, text) = match text.strip_prefix(DASHES) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse::<i32>().ok().filter(|_| !rest.starts_with(char::is_alphabetic))?;
    Some((sign * i64::from(number), rest))
}

/// Whether most of these, once in order, each start where the one before ends.
pub(super) fn run_on(ranges: impl IntoIterator<Item = Range>) -> bool {
    let mut ranges = Vec::from_iter(ranges);
    ranges.sort_unstable();
    let steps = ranges.windows(2).filter(|two| two[1].follows(&two[0])).count();
    !ranges.is_empty() && steps * 3 >= (ranges.len() - 1) * 2
}
