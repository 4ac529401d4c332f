//! Rows picked by a roll, with at most one row for each total.

use super::range::Range;
use crate::base::dice::{Dice, MAX_REROLLS};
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
    /// In order of roll, and cut to what the bare dice give.
    bands: Vec<Band>,
    /// The same, with the totals that only a modifier reaches.
    whole: Vec<(Range, usize)>,
    /// As they were written.
    rows: Vec<R>,
}

/// Totals that give a row.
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
    fn ranges(&self, next: i64) -> Result<Vec<Range>> {
        match (&self.roll, self.weight) {
            (Some(_), Some(_)) => Err(Error::table("it can have a `roll` or a `weight`, not both")),
            (Some(Scalar(typed)), None) => Range::list(typed)
                .filter(|ranges| ranges.iter().all(|range| range.low <= range.high))
                .ok_or_else(|| {
                    Error::table(format!(
                        "{} is not a roll; write a number or a rising range such as 1-3",
                        quoted(typed)
                    ))
                }),
            (None, weight) => {
                let weight = weight.unwrap_or(1);
                crate::base::error::within("weight", weight, 1..=MAX_WEIGHT)?;
                Ok(vec![Range::new(next, next + i64::from(weight) - 1)])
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
        Self::new(Some(written.dice), &claims, rows, false).map_err(Error::listing)
    }
}

impl<R> Ranged<R> {
    /// Each row has a claim. One with no roll takes the next number. With no dice, one die spans
    /// the rows.
    pub(super) fn new(
        dice: Option<Dice>,
        claims: &[Claim],
        rows: Vec<R>,
        may_have_gaps: bool,
    ) -> std::result::Result<Self, Vec<Error>> {
        let (mut next, mut faults) = (dice.as_ref().map_or(1, Dice::min), Vec::new());
        let mut whole = Vec::with_capacity(claims.len());
        for (row, claim) in claims.iter().enumerate() {
            match claim.ranges(next) {
                Ok(ranges) => {
                    next = ranges.iter().map(|range| range.high + 1).fold(next, i64::max);
                    whole.extend(ranges.into_iter().map(|range| (range, row)));
                }
                Err(fault) => faults.push(fault.at(format!("row {}", claim.number))),
            }
        }
        whole.sort_by_key(|(range, _)| range.low);
        let Some(&(last, _)) = whole.last() else {
            return Err(if faults.is_empty() {
                vec![Error::table("it has no rows")]
            } else {
                faults
            });
        };
        let dice = match dice {
            Some(dice) => dice,
            None => format!("1d{}", last.high).parse().map_err(|fault| vec![fault])?,
        };
        for (range, _) in &mut whole {
            range.low = if range.open_below { range.low.min(dice.min()) } else { range.low };
            range.high = if range.open_above { range.high.max(dice.max()) } else { range.high };
        }
        whole.sort_by_key(|(range, _)| range.low);
        // A row that could not be read would seem to leave a gap.
        faults.extend(cover_faults(&dice, &whole, claims, may_have_gaps || !faults.is_empty()));
        let cut = |&(range, row): &(Range, usize)| {
            let (low, high) = (range.low.max(dice.min()), range.high.min(dice.max()));
            (low <= high).then_some(Band { low, high, row })
        };
        let bands = Vec::from_iter(whole.iter().filter_map(cut));
        if bands.is_empty() && faults.is_empty() {
            faults.push(Error::table(format!("no row has a total that {dice} can give")));
        }
        if faults.is_empty() { Ok(Self { dice, bands, whole, rows }) } else { Err(faults) }
    }

    #[inline]
    pub fn roll(&self, rng: &mut Rng) -> (i64, &R) {
        let total = self.dice.roll(rng);
        match self.bands.get(self.bands.partition_point(|band| band.high < total)) {
            Some(band) if band.low <= total => (total, &self.rows[band.row]),
            _ => self.draw(rng, 0, |_| true).expect("loading checks that the dice reach a row"),
        }
    }

    /// Rolls, with a modifier, until a `wanted` row comes. None if no such row can.
    pub fn draw(
        &self,
        rng: &mut Rng,
        modifier: i64,
        wanted: impl Fn(&R) -> bool,
    ) -> Option<(i64, &R)> {
        for _ in 0..MAX_REROLLS {
            let total = self.dice.roll(rng) + modifier;
            if let Some(row) = self.row_for(total).filter(|row| wanted(row)) {
                return Some((total, row));
            }
        }
        // What is left is rare, so one of its totals is taken. For a single die the odds are exact.
        let (least, most) = (self.dice.min() + modifier, self.dice.max() + modifier);
        let left = (0..self.whole.len()).filter_map(|index| {
            let (low, high, row) = self.stretched(index);
            let (low, high) = (low.max(least), high.min(most));
            (low <= high && wanted(row)).then(|| (low, (high - low + 1) as u64, row))
        });
        let mut place = rng.bits().checked_rem(left.clone().map(|(_, width, _)| width).sum())?;
        let (low, _, row) = left
            .into_iter()
            .find(|&(_, width, _)| place.checked_sub(width).map(|rest| place = rest).is_none())?;
        Some((low + place as i64, row))
    }

    /// The row for a total. One that is past an end of the table gives the row at that end.
    pub fn row_for(&self, total: i64) -> Option<&R> {
        let index = self.whole.partition_point(|(range, _)| range.high < total);
        let (low, high, row) = self.stretched(index.min(self.whole.len() - 1));
        (low..=high).contains(&total).then_some(row)
    }

    /// The row that is written for a total.
    pub fn look_up(&self, total: i64) -> Result<&R> {
        let (first, last) = (self.whole[0].0, self.whole[self.whole.len() - 1].0);
        if (total < first.low && !first.open_below) || (total > last.high && !last.open_above) {
            crate::base::error::within("roll", total, first.low..=last.high)?;
        }
        let fault = || Error::option(format!("roll: no row has {total}; roll again"));
        self.row_for(total).ok_or_else(fault)
    }

    /// A row's totals, which have no end where the table has its end.
    fn stretched(&self, index: usize) -> (i64, i64, &R) {
        let (Range { low, high, .. }, row) = self.whole[index];
        let is_bottom = index == 0 && low <= self.dice.min();
        let is_top = index + 1 == self.whole.len() && high >= self.dice.max();
        (
            if is_bottom { i64::MIN } else { low },
            if is_top { i64::MAX } else { high },
            &self.rows[row],
        )
    }

    /// The row that is at an index in order of roll.
    #[inline]
    pub fn band(&self, index: usize) -> (Band, &R) {
        let band = self.bands[index];
        (band, &self.rows[band.row])
    }

    /// In order of roll. A row for `1, 3, 5` has three.
    pub fn bands(&self) -> impl ExactSizeIterator<Item = (Band, &R)> + Clone {
        self.bands.iter().map(|&band| (band, &self.rows[band.row]))
    }

    /// The rows as they were written.
    pub fn written(&self) -> &[R] {
        &self.rows
    }
}

fn cover_faults(
    dice: &Dice,
    whole: &[(Range, usize)],
    claims: &[Claim],
    may_have_gaps: bool,
) -> Vec<Error> {
    // A table with an open end is meant for a modifier, so it may go past what the bare dice give.
    let may_go_past =
        may_have_gaps || whole.iter().any(|(range, _)| range.open_below || range.open_above);
    let (mut faults, mut highest) = (Vec::new(), None::<(Range, u32)>);
    for &(range, row) in whole {
        let (number, shown) = (claims[row].number, || span(range.low, range.high));
        let next = highest.map_or(dice.min(), |(earlier, _)| earlier.high + 1);
        if !may_go_past && (range.low < dice.min() || range.high > dice.max()) {
            let all = span(dice.min(), dice.max());
            faults.push(format!("row {number}: \"{}\" lies outside {all}", shown()));
        } else if let Some((earlier, other)) = highest.filter(|_| range.low < next) {
            faults.push(format!(
                "row {number}: \"{}\" overlaps row {other} (\"{}\") at {}",
                shown(),
                span(earlier.low, earlier.high),
                span(range.low, range.high.min(earlier.high))
            ));
        } else if range.low > next && !may_have_gaps {
            let gap = span(next, range.low - 1);
            faults.push(format!("row {number}: no row before it covers {gap}"));
        }
        if highest.is_none_or(|(earlier, _)| earlier.high < range.high) {
            highest = Some((range, number));
        }
    }
    if let Some((last, number)) =
        highest.filter(|(last, _)| last.high < dice.max() && !may_have_gaps)
    {
        let gap = span(last.high + 1, dice.max());
        faults.push(format!("row {number} is the last, and no row covers {gap}"));
    }
    let refusal =
        |fault| Error::table(format!("{fault}; each roll of {dice} needs exactly one row"));
    faults.into_iter().map(refusal).collect()
}

pub(crate) fn span(low: i64, high: i64) -> String {
    Range::new(low, high).to_string()
}
