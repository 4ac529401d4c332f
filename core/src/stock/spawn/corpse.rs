//! Corpses as a caller describes them.
use crate::base::error::{one_line, within};
use crate::base::rng::Rng;
use crate::base::{Error, Result};
use crate::kinds::Creature;
use crate::kinds::creature::find_creature;
use crate::model::site::{Content, MAX_GROUP};
use crate::model::site::{ContentKind, Corpses};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most hit points that a user can give one creature.
pub(crate) const MAX_HP: u32 = 10_000;

/// A body, or several of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewCorpse {
    /// A fallen character's name.
    pub name: Option<String>,
    /// A fallen character's level.
    pub level: Option<u32>,
    /// Each body's maximum hit points in life. For a creature they can be left to a roll.
    pub hp: Option<u32>,
    /// Its kind in the bestiary. With none, it is a human or demi-human.
    pub creature: Option<String>,
    /// How many there are, if more than one.
    pub count: Option<u32>,
}

impl NewCorpse {
    /// The entry, with no id, words, cells or time, and the creature that it names.
    pub(crate) fn entry<'b>(
        &self,
        bestiaries: &[&'b BTreeMap<String, Creature>],
        rng: &mut Rng,
    ) -> Result<(Content, Option<&'b Creature>)> {
        self.name.as_ref().map_or(Ok(()), |name| one_line("name", name, 200))?;
        self.level.map_or(Ok(()), |level| within("level", level, 0..=100))?;
        if self.name.is_some() && self.count.is_some_and(|count| count != 1) {
            return Err(Error::option("count: a named corpse is one body; add the others apart"));
        }
        let kind =
            self.creature.as_deref().map(|name| find_creature(name, bestiaries)).transpose()?;
        if kind.is_none() && self.hp.is_none() {
            return Err(Error::option(
                "a corpse needs \"hp\", its maximum hit points in life, or a \"creature\"",
            ));
        }
        let hp = hit_points(self.count, self.hp, || {
            kind.map_or(1, |(_, creature)| creature.roll_hp(rng))
        })?;
        let dead = Corpses {
            creature: kind.map(|(id, _)| id.into()),

            hp,
            name: self.name.clone(),
            level: self.level,
            checked: kind.is_some_and(|(_, creature)| creature.unliving),
            ..Corpses::default()
        };
        Ok((Content::new(ContentKind::Corpse(dead)), kind.map(|(_, creature)| creature)))
    }
}

pub(crate) fn hit_points(
    count: Option<u32>,
    given: Option<u32>,
    mut roll: impl FnMut() -> u32,
) -> Result<Vec<u32>> {
    within("count", count.unwrap_or(1), 1..=MAX_GROUP)?;
    within("hp", given.unwrap_or(1), 1..=MAX_HP)?;
    Ok((0..count.unwrap_or(1)).map(|_| given.unwrap_or_else(&mut roll)).collect())
}
