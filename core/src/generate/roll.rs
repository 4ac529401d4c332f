//! A roll of dice, as a request.

use super::generator::Generator;
use crate::base::{DiceRoll, Result, Seed, roll};
use crate::model::Reply;
use crate::tables::Tables;
use serde::Deserialize;

/// Roll dice, such as 3d6+2, 2d4 x 1,000, d% or 4d6kh3.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct RollOptions {
    /// The dice to roll.
    pub dice: String,
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
}

impl Generator for RollOptions {
    const NAME: &str = "roll";
    const POSITIONAL: &[&str] = &["dice", "seed"];
    type Output = DiceRoll;

    fn generate(&self) -> Result<Reply> {
        roll(&self.dice, self.seed.clone()).map(Reply::Roll)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        None
    }
}
