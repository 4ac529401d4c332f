//! The mutation table, and what its results do to a character.

#[cfg(test)]
mod tests;

use super::generator::Generator;
use crate::base::rng::Key;
use crate::base::writing::is_default;
use crate::base::{Result, Revisions, Roll, Seed};
use crate::model::Reply;
use crate::model::mutation::{Character, MutationEffect};
use crate::stock::mutation::{Outcome, TABLE, mutate};
use crate::tables::Tables;
use serde::{Deserialize, Serialize};

const REVISIONS: Revisions = Revisions { retired: &[] };

/// Roll a mutation, and apply it to a character if one is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MutationOptions {
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// Who mutates: their `max_hp`, and any of `name`, `hp` and the six stats by their full names.
    pub character: Option<Character>,
    /// Your own tables, creatures and odds, over the built-in ones.
    pub tables: Tables,
    /// The revision of the generator. Pin it to get an error, and not another result, once it changes.
    pub revision: u32,
}

impl MutationOptions {
    /// The options for a seed, with no character.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self {
            seed: seed.into(),
            character: None,
            tables: Tables::default(),
            revision: REVISIONS.current(),
        }
    }
}

impl Default for MutationOptions {
    fn default() -> Self {
        Self::new(Seed::default())
    }
}

/// One use of the mutation table, which may give several results.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Mutation {
    /// The seed that rolls it again.
    pub seed: Seed,
    /// The revision of the generator that made it.
    pub revision: u32,
    /// All that happens, in words.
    pub text: String,
    /// The results, in the order in which they apply.
    pub effects: Vec<MutationEffect>,
    /// The character afterwards, if one was given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub character: Option<Character>,
    /// The dice behind it.
    pub rolls: Vec<Roll>,
}

/// Rolls a mutation, and applies it to a character if one is given.
///
/// ```
/// use underdelve::mutation::{Character, MutationOptions, mutation};
///
/// let mut options = MutationOptions::new(1);
/// options.character = Some(Character::new(9));
/// options.character = mutation(&options)?.character;
/// # Ok::<(), underdelve::Error>(())
/// ```
pub fn mutation(options: &MutationOptions) -> Result<Mutation> {
    let MutationOptions { seed, character, tables, revision } = options.clone();
    seed.check()?;
    REVISIONS.check(revision)?;
    let mut rng = Key::new(&seed).child("mutation").rng();
    let outcome = mutate(tables.get(TABLE), &tables, character, &mut rng)?;
    let text = outcome.text();
    let Outcome { effects, character, rolls } = outcome;
    Ok(Mutation { seed, revision, text, effects, character, rolls })
}

impl Generator for MutationOptions {
    const NAME: &str = "mutation";
    type Output = Mutation;

    fn generate(&self) -> Result<Reply> {
        mutation(self).map(Reply::value)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }
}
