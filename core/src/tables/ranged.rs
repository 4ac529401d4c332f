//! Rows picked by a roll, with exactly one row for each total.

use crate::base::dice::Dice;
use crate::base::error::quoted;
use crate::base::reading::Scalar;
use crate::base::rng::Rng;
use crate::base::{Error, Result};

use serde::Deserialize;

const MAX_WEIGHT: u32 = 10_000;

/// Dice and their rows. The rules' own private tables are read as these.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Written<R>")]
pub(crate) struct Ranged<R> {
    pub dice: Dice,
    /// In order of roll.
    bands: Vec<Band>,
    /// As they were written.
    rows: Vec<R>,
}

/// The totals that give a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Band {
    pub low: i64,
    pub high: i64,
    row: usize,
}

/// The totals that a row asks for.
pub(super) struct Claim {
    /// What errors call the row.
    pub number: u32,
    pub roll: Option<Scalar>,
    /// How many totals it takes when it has no roll.
    pub weight: Option<u32>,
}

impl Claim {
    fn range(&self, next: i64) -> Result<(i64, i64)> {
        match (&self.roll, self.weight) {
            (Some(_), Some(_)) => Err(Error::table("it can have a `roll` or a `weight`, not both")),
            (Some(roll), None) => parse_range(&roll.0),
            (None, weight) => {
                let weight = weight.unwrap_or(1);
                crate::base::error::within("weight", weight, 1..=MAX_WEIGHT)?;
                Ok((next, next + i64::from(weight) - 1))
            }
        }
    }
}

#[derive(Deserialize)]
struct Written<R> {
    dice: Dice,
    rows: Vec<(Scalar, R)>,
}

impl<R> TryFrom<Written<R>> for Ranged<R> {
    type Error = Error;

    fn try_from(written: Written<R>) -> Result<Self> {
        let (mut claims, mut rows) = (Vec::new(), Vec::new());
        for (number, (roll, row)) in (1..).zip(written.rows) {
            claims.push(Claim { number, roll: Some(roll), weight: None });
            rows.push(row);
        }
        Self::new(Some(written.dice), &claims, rows)
    }
}

impl<R> Ranged<R> {
    /// Each row has a claim. One with no roll takes the next number. With no dice, one die spans
    /// the rows.
    pub(super) fn new(dice: Option<Dice>, claims: &[Claim], rows: Vec<R>) -> Result<Self> {
        let (dice, bands) = settle(dice, claims)?;
        Ok(Self { dice, bands, rows })
    }

    #[inline]
    pub fn roll(&self, rng: &mut Rng) -> (i64, &R) {
        let total = self.dice.roll(rng);
        (total, self.band(self.bands.partition_point(|band| band.high < total)).1)
    }

    /// The row that is at an index in order of roll.
    #[inline]
    pub fn band(&self, index: usize) -> (Band, &R) {
        let band = self.bands[index];
        (band, &self.rows[band.row])
    }

    /// In order of roll.
    pub fn bands(&self) -> impl ExactSizeIterator<Item = (Band, &R)> + Clone {
        self.bands.iter().map(|&band| (band, &self.rows[band.row]))
    }
}

fn settle(dice: Option<Dice>, claims: &[Claim]) -> Result<(Dice, Vec<Band>)> {
    let mut next = dice.as_ref().map_or(1, Dice::min);
    let mut bands = Vec::with_capacity(claims.len());
    for (row, claim) in claims.iter().enumerate() {
        let range = claim.range(next);
        let (low, high) = range.map_err(|error| error.at(format!("row {}", claim.number)))?;
        next = next.max(high + 1);
        bands.push(Band { low, high, row });
    }
    bands.sort_by_key(|band| band.low);
    let Some(last) = bands.last() else { return Err(Error::table("it has no rows")) };
    let dice = match dice {
        Some(dice) => dice,
        None => format!("1d{}", last.high).parse()?,
    };
    check_cover(&dice, &bands, claims)?;
    Ok((dice, bands))
}

fn check_cover(dice: &Dice, bands: &[Band], claims: &[Claim]) -> Result<()> {
    let refuse = |fault: String| {
        Err(Error::table(format!("{fault}; each roll of {dice} needs exactly one row")))
    };
    let mut next = dice.min();
    for (index, band) in bands.iter().enumerate() {
        let number = claims[band.row].number;
        let range = || span(band.low, band.high);
        if band.low < dice.min() || band.high > dice.max() {
            return refuse(format!(
                "row {number}: \"{}\" lies outside {}",
                range(),
                span(dice.min(), dice.max())
            ));
        }
        if band.low < next {
            let earlier = bands[index - 1];
            let other = claims[earlier.row].number;
            return refuse(format!(
                "row {number}: \"{}\" overlaps row {other} (\"{}\") at {}",
                range(),
                span(earlier.low, earlier.high),
                span(band.low, band.high.min(earlier.high))
            ));
        }
        if band.low > next {
            return refuse(format!(
                "row {number}: no row before it covers {}",
                span(next, band.low - 1)
            ));
        }
        next = band.high + 1;
    }
    if next <= dice.max() {
        let last = bands.last().map_or(0, |band| claims[band.row].number);
        refuse(format!("row {last} is the last, and no row covers {}", span(next, dice.max())))
    } else {
        Ok(())
    }
}

pub(crate) fn span(low: i64, high: i64) -> String {
    if low == high { low.to_string() } else { format!("{low}-{high}") }
}

/// Reads `4`, `1-3`, `-2--1` or `97-00`, where `00` means 100.
fn parse_range(typed: &str) -> Result<(i64, i64)> {
    let number = |text: &str| {
        if text.trim() == "00" { Some(100) } else { text.trim().parse::<i32>().ok().map(i64::from) }
    };
    let text = typed.trim();
    let dash = text.char_indices().skip(1).find(|&(_, letter)| matches!(letter, '-' | '–'));
    let (low, high) =
        dash.map_or((text, text), |(at, dash)| (&text[..at], &text[at + dash.len_utf8()..]));
    match (number(low), number(high)) {
        (Some(low), Some(high)) if low <= high => Ok((low, high)),
        _ => Err(Error::table(format!(
            "{} is not a roll; write a number or a rising range such as 1-3",
            quoted(typed)
        ))),
    }
}
