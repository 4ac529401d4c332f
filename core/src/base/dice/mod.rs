//! Dice expressions, as people type them.

mod parse;
#[cfg(test)]
mod tests;

use super::rng::{Key, Rng};
use super::{Error, Result, Seed};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::fmt;

/// How often anything is rolled again before the roll stands.
pub(crate) const MAX_REROLLS: u32 = 64;

/// A checked expression. Its extremes are known, so rolling it cannot fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dice {
    term: Term,
    text: String,
    min: i64,
    max: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Term {
    Number(i64),
    Pool(Pool),
    /// A first term, then operations applied from left to right.
    Chain(Box<Term>, Vec<(Operator, Term)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pool {
    count: u32,
    sides: u32,
    explodes: bool,
    drop_lowest: u32,
    drop_highest: u32,
}

/// The most dice in an expression of a table, which one site may roll very often.
const FEW_DICE: u32 = 100;

impl Dice {
    /// Reads an expression of a table.
    pub fn few(typed: &str) -> Result<Self> {
        let dice: Self = typed.parse()?;
        if dice.count() > FEW_DICE {
            let typed = super::error::quoted(typed);
            return Err(Error::table(format!(
                "dice {typed}: a table can roll {FEW_DICE} dice at once"
            )));
        }
        Ok(dice)
    }

    /// How many dice it rolls, before any explode.
    pub fn count(&self) -> u32 {
        self.term.count()
    }

    #[inline]
    pub fn roll(&self, rng: &mut Rng) -> i64 {
        match self.term {
            // Nearly every table rolls one plain die.
            Term::Pool(Pool {
                count: 1,
                sides,
                explodes: false,
                drop_lowest: 0,
                drop_highest: 0,
            }) => rng.die(sides).into(),
            _ => self.term.roll(rng, &mut |_| ()),
        }
    }

    pub fn min(&self) -> i64 {
        self.min
    }

    pub fn max(&self) -> i64 {
        self.max
    }

    /// Whether it is a plain number, with no die to roll.
    pub fn is_fixed(&self) -> bool {
        self.min == self.max
    }

    /// The expression in its normal spelling, such as `2d4*1000`.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl std::str::FromStr for Dice {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        parse::parse(typed)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Operator {
    fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.div_euclid(right),
        }
    }
}

impl Term {
    fn count(&self) -> u32 {
        match self {
            Self::Number(_) => 0,
            Self::Pool(pool) => pool.count,
            Self::Chain(first, rest) => {
                first.count() + rest.iter().map(|(_, term)| term.count()).sum::<u32>()
            }
        }
    }

    fn roll(&self, rng: &mut Rng, shown: &mut impl FnMut(u32)) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Pool(pool) => pool.roll(rng, shown),
            Self::Chain(first, rest) => {
                let first = first.roll(rng, shown);
                rest.iter().fold(first, |total, (operator, term)| {
                    operator.apply(total, term.roll(rng, shown))
                })
            }
        }
    }
}

impl Pool {
    #[inline]
    fn roll(&self, rng: &mut Rng, shown: &mut impl FnMut(u32)) -> i64 {
        let dice = (0..self.count).map(|_| self.roll_one(rng, shown));
        if self.drop_lowest + self.drop_highest == 0 {
            return dice.sum();
        }
        let mut dice: Vec<i64> = dice.collect();
        dice.sort_unstable();
        dice[self.drop_lowest as usize..(self.count - self.drop_highest) as usize].iter().sum()
    }

    #[inline]
    fn roll_one(&self, rng: &mut Rng, shown: &mut impl FnMut(u32)) -> i64 {
        let mut total = 0;
        for _ in 0..=MAX_REROLLS {
            let face = rng.die(self.sides);
            shown(face);
            total += i64::from(face);
            if !self.explodes || face < self.sides {
                break;
            }
        }
        total
    }
}

/// The result of [`roll`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DiceRoll {
    /// The expression in its normal spelling.
    pub dice: String,
    /// The seed that rolls this again.
    pub seed: Seed,
    /// The value of the whole expression.
    pub total: i64,
    /// What each die showed, in order, dropped dice included.
    pub faces: Vec<u32>,
}

/// Rolls dice, such as `3d6+2`, `2d4 x 1,000`, `d%` or `4d6kh3`.
///
/// ```
/// let roll = underdelve::roll("3d6 + 2", 1)?;
/// assert_eq!(roll.total, i64::from(roll.faces.iter().sum::<u32>()) + 2);
/// # Ok::<(), underdelve::Error>(())
/// ```
pub fn roll(dice: &str, seed: impl Into<Seed>) -> Result<DiceRoll> {
    let seed = seed.into();
    seed.check()?;
    let dice: Dice = dice.parse()?;
    let mut faces = Vec::new();
    let total =
        dice.term.roll(&mut Key::new(&seed).child("roll").rng(), &mut |face| faces.push(face));
    Ok(DiceRoll { dice: dice.text, seed, total, faces })
}

// A site records hundreds, and their words are short enough to be kept inline.
/// One roll behind an entry or an event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Roll {
    /// The table that was rolled on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<SmolStr>,
    /// What the roll decided, when it was not on a table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub purpose: Option<SmolStr>,
    /// The dice.
    pub dice: SmolStr,
    /// Their total.
    pub result: i64,
}

impl Roll {
    pub(crate) fn new(purpose: &str, dice: impl Into<SmolStr>, result: impl Into<i64>) -> Self {
        Self {
            table: None,
            purpose: Some(purpose.into()),
            dice: dice.into(),
            result: result.into(),
        }
    }

    pub(crate) fn on_table(table: &str, dice: &str, result: i64) -> Self {
        Self { table: Some(table.into()), purpose: None, dice: dice.into(), result }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.table.as_deref().or(self.purpose.as_deref()).unwrap_or("roll");
        write!(f, "{subject} {} = {}", self.dice, self.result)
    }
}
