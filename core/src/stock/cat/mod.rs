//! Rolls and words a cat's sheet.

pub(crate) mod sheet;
pub(crate) mod spells;
mod words;

use crate::base::dice::Dice;
use crate::base::rng::{Key, Rng};
use crate::base::{Error, Result, Roll};
use crate::kinds::Creature;
use crate::model::Cat;
use crate::model::cat::MAX_DAY;
use crate::tables::Tables;

/// Rolls the `count` of a row of `table`.
pub(crate) fn amount(tables: &Tables, table: &str, rng: &mut Rng) -> Result<(u32, Roll)> {
    let (_, row) = tables.get(table).roll(rng, 0);
    let dice = row.count.as_ref().ok_or_else(|| Error::table("it needs a `count`").at(&row.id))?;
    let count = dice.roll(rng).min(MAX_DAY.into());
    Ok((count as u32, Roll::on_table(table, dice.as_str(), count)))
}

/// The dice of the first row of `table`, to be named in a rule.
fn dice_of<'t>(tables: &'t Tables, table: &str) -> &'t str {
    tables.get(table).first_row().count.as_ref().map_or("1", Dice::as_str)
}

/// The creature in the first row of `table`.
pub(crate) fn creature_of<'t>(tables: &'t Tables, table: &str) -> Result<&'t Creature> {
    let row = tables.get(table).first_row();
    let creature = row.creature.as_ref().and_then(|id| tables.creatures.get(id));
    creature.ok_or_else(|| Error::table("it needs a `creature`").at(&row.id))
}

impl Cat {
    pub(crate) fn key(&self) -> Key {
        Key::new(&self.seed).child("cat")
    }
}
