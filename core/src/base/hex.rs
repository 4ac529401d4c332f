//! Flat-topped hexes in columns, with the even columns half a hex lower.

use super::error::quoted;
use super::{Error, Result};
use serde::de::SeqAccess;
use serde::de::value::SeqAccessDeserializer;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Far inside `i32`, so that no sum of coordinates overflows.
pub(crate) const MAX_COORDINATE: i32 = 9_999;

/// A hex as `[column, row]`. `[1, 1]` is shown as `0101`, and `[100, 7]` as `100.07`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "[i32; 2]", into = "[i32; 2]")]
pub struct Hex {
    /// The column, which grows to the east.
    pub column: i32,
    /// The row, which grows to the south.
    pub row: i32,
}

impl Hex {
    /// The hex in a column and row.
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// The six hexes that touch it, clockwise from the north.
    #[inline]
    pub fn neighbours(self) -> [Self; 6] {
        let Self { column, row } = self;
        let upper = row - (column & 1);
        [
            Self::new(column, row - 1),
            Self::new(column + 1, upper),
            Self::new(column + 1, upper + 1),
            Self::new(column, row + 1),
            Self::new(column - 1, upper + 1),
            Self::new(column - 1, upper),
        ]
    }

    /// The steps to another hex, as the crow flies.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        let (across, along) = (other.column - self.column, other.slant() - self.slant());
        (across.unsigned_abs() + along.unsigned_abs() + (across + along).unsigned_abs()) / 2
    }

    /// The row on an axis that slants down to the east, along which steps add up.
    #[inline]
    fn slant(self) -> i32 {
        self.row - ((self.column + 1) >> 1)
    }

    /// Every hex within `radius` steps, itself included.
    pub(crate) fn within(self, radius: u32) -> impl Iterator<Item = Self> {
        let radius = radius as i32;
        (-radius..=radius).flat_map(move |across| {
            let column = self.column + across;
            let level = self.slant() + ((column + 1) >> 1);
            (-radius.min(radius + across)..=radius.min(radius - across))
                .map(move |along| Self::new(column, level + along))
        })
    }

    /// The nearest of the eight compass points to the way to another hex.
    pub(crate) fn bearing(self, to: Self) -> &'static str {
        let half_rows = |hex: Self| 2 * hex.row - (hex.column & 1);
        // A column is 26 wide where half a row is 15 high, and 5/12 is the tangent of 22.5 degrees.
        let (east, south) =
            (26 * (to.column - self.column), 15 * (half_rows(to) - half_rows(self)));
        let leaning =
            |this: i32, other: i32| (12 * this.abs() > 5 * other.abs()).then_some(this > 0);
        match (leaning(south, east), leaning(east, south)) {
            (Some(false), Some(true)) => "north-east",
            (Some(false), Some(false)) => "north-west",
            (Some(true), Some(true)) => "south-east",
            (Some(true), Some(false)) => "south-west",
            (None, Some(true)) => "east",
            (None, Some(false)) => "west",
            (Some(true), None) => "south",
            (_, None) => "north",
        }
    }

    /// Reads `0304`, `-01-02` or `100.07` from the start of a text, and gives what follows.
    pub(crate) fn read(text: &str) -> Option<(Self, &str)> {
        fn number(text: &str, width: Option<usize>) -> Option<(i32, &str)> {
            let sign = usize::from(text.starts_with('-'));
            let digits = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
            let taken = width.unwrap_or(digits);
            let (number, rest) = (taken <= digits).then(|| text.split_at(sign + taken))?;
            Some((number.parse().ok()?, rest))
        }
        let dotted = number(text, None)
            .and_then(|(column, rest)| Some((column, number(rest.strip_prefix('.')?, None)?)));
        let (column, (row, rest)) = dotted.or_else(|| {
            number(text, Some(2)).and_then(|(column, rest)| Some((column, number(rest, Some(2))?)))
        })?;
        Some((Self::try_from([column, row]).ok()?, rest))
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |number: i32| if number < 0 { "-" } else { "" };
        let (column, row) = (self.column.unsigned_abs(), self.row.unsigned_abs());
        let dot = if column.max(row) > 99 { "." } else { "" };
        write!(f, "{}{column:02}{dot}{}{row:02}", sign(self.column), sign(self.row))
    }
}

impl TryFrom<[i32; 2]> for Hex {
    type Error = Error;

    fn try_from([column, row]: [i32; 2]) -> Result<Self> {
        if column.unsigned_abs().max(row.unsigned_abs()) > MAX_COORDINATE as u32 {
            return Err(Error::option(format!(
                "[{column}, {row}] is no hex; each number must be from -{MAX_COORDINATE} to {MAX_COORDINATE}"
            )));
        }
        Ok(Self::new(column, row))
    }
}

impl From<Hex> for [i32; 2] {
    fn from(hex: Hex) -> Self {
        [hex.column, hex.row]
    }
}

/// A hex, as the map labels it, such as `"0304"`, or as `[column, row]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum HexRef {
    /// As `0304`, `100.07` or `3,4`.
    Label(String),
    /// As its column and row.
    Pair(Vec<i32>),
}

deserialize_by_visitor! {
    HexRef, "a hex's label in a string, such as \"0304\", or [column, row]",
    fn visit_str<E>(self, label: &str) -> std::result::Result<HexRef, E> {
        Ok(label.into())
    }
    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> std::result::Result<HexRef, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(HexRef::Pair)
    }
}

impl HexRef {
    pub(crate) fn hex(&self) -> Result<Hex> {
        let found = match self {
            Self::Pair(pair) => match pair[..] {
                [column, row] => return Hex::try_from([column, row]),
                _ => Err(format!("a list of {}", pair.len())),
            },
            Self::Label(label) => {
                let pair = label.split_once(',').and_then(|(column, row)| {
                    Hex::try_from([column.trim().parse().ok()?, row.trim().parse().ok()?]).ok()
                });
                let whole = Hex::read(label.trim()).filter(|(_, rest)| rest.is_empty());
                pair.or(whole.map(|(hex, _)| hex)).ok_or_else(|| quoted(label))
            }
        };
        found.map_err(|given| {
            Error::option(format!("{given} is no hex; write column 3, row 4 as \"0304\" or [3, 4]"))
        })
    }
}

impl From<Hex> for HexRef {
    fn from(hex: Hex) -> Self {
        Self::Pair(vec![hex.column, hex.row])
    }
}

impl From<&str> for HexRef {
    fn from(label: &str) -> Self {
        Self::Label(label.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn even_columns_sit_lower() {
        let labels = |hex: Hex| hex.neighbours().map(|next| next.to_string());
        assert_eq!(labels(Hex::new(3, 3)), ["0302", "0402", "0403", "0304", "0203", "0202"]);
        assert_eq!(labels(Hex::new(2, 3)), ["0202", "0303", "0304", "0204", "0104", "0103"]);
    }

    #[test]
    fn distance_neighbours_and_discs_agree_on_both_sides_of_zero() {
        for centre in Hex::new(0, 0).within(3) {
            assert!(centre.neighbours().iter().all(|&next| centre.distance(next) == 1));
            assert_eq!(centre.within(5).filter(|&hex| centre.distance(hex) <= 5).count(), 91);
            assert_eq!(
                centre.neighbours().map(|next| centre.bearing(next)),
                ["north", "north-east", "south-east", "south", "south-west", "north-west"]
            );
            assert_eq!(centre.bearing(Hex::new(centre.column + 2, centre.row)), "east");
        }
    }

    #[test]
    fn labels_read_back() {
        for (hex, label) in [([1, 1], "0101"), ([-1, -2], "-01-02"), ([100, -7], "100.-07")] {
            let hex = Hex::try_from(hex).unwrap();
            assert_eq!((hex.to_string().as_str(), HexRef::from(label).hex()), (label, Ok(hex)));
        }
        for label in ["", "304", "03045", "3.", "é304", "99999.1"] {
            assert!(HexRef::from(label).hex().is_err(), "{label}");
        }
    }
}
