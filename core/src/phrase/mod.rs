//! The one reader of phrases such as "2d4 goblins and an ogre" or "3 gems, 50 gp each".
//!
//! Keys, hand-made sites, stand-in tables and `add` all read their words here. Nothing is rolled,
//! and whatever a reading had to assume or leave out comes back beside it as a clause.

mod amount;
mod bands;
mod goods;
mod kind;
mod mentions;
mod names;
mod stats;
mod sums;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use amount::{Amount, amount};
pub(crate) use bands::{Band, bands};
pub(crate) use goods::{Lot, goods, goods_in_prose};
pub(crate) use kind::Kind;
pub(crate) use mentions::bands_in_prose;
pub(crate) use names::Names;
pub(crate) use stats::{Armour, Stats};
pub(crate) use sums::MAX_AMOUNT;
pub(crate) use tokens::Phrase;

/// What a text names, and what had to be assumed or left out.
#[derive(Debug)]
pub(crate) struct Reading<T> {
    pub found: Vec<T>,
    /// Each is a clause, with no capital or full stop.
    pub notes: Vec<String>,
}

impl<T> Default for Reading<T> {
    fn default() -> Self {
        Self { found: Vec::new(), notes: Vec::new() }
    }
}
