//! A caitshee's spells.

use super::Cat;
use crate::dice::MAX_REROLLS;
use crate::rng::Rng;
use crate::tables::Writer;
use crate::{Result, Tables};
use serde::{Deserialize, Serialize};

/// A magic-user's spells of each spell level, from character level 1. The last row holds above it.
const SLOTS: [&[u32]; 14] = [
    &[1],
    &[2],
    &[2, 1],
    &[2, 2],
    &[2, 2, 1],
    &[2, 2, 2],
    &[3, 2, 2, 1],
    &[3, 3, 2, 2],
    &[3, 3, 3, 2, 1],
    &[3, 3, 3, 3, 2],
    &[4, 3, 3, 3, 2, 1],
    &[4, 4, 3, 3, 3, 2],
    &[4, 4, 4, 3, 3, 3],
    &[4, 4, 4, 4, 3, 3],
];

/// A spell that a caitshee casts in elven form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Spell {
    /// Its name.
    pub name: String,
    /// Its spell level.
    pub level: u32,
    /// Whether it is a druid's, and not a magic-user's.
    pub druid: bool,
}

impl Cat {
    /// Each spell level has its own stream, so a new character level only adds to the list.
    pub(super) fn spells_at(&self, character_level: u32) -> Result<Vec<Spell>> {
        let mut spells = Vec::new();
        for (level, &slots) in (1u32..).zip(SLOTS[character_level.clamp(1, 14) as usize - 1]) {
            let mut rng = self.key().child("spells").index(level).rng();
            let mut names = Vec::new();
            for _ in 0..slots {
                let druid = rng.chance(1, 2);
                let table =
                    format!("spells.{}.{level}", if druid { "druid" } else { "magic_user" });
                if let Some(name) = unlike(&names, &self.tables, &table, &mut rng)? {
                    names.push(name.clone());
                    spells.push(Spell { name, level, druid });
                }
            }
        }
        Ok(spells)
    }
}

/// A phrase from `table` that is not among `taken`, unless the table has run out.
pub(super) fn unlike(
    taken: &[String],
    tables: &Tables,
    table: &str,
    rng: &mut Rng,
) -> Result<Option<String>> {
    let mut writer = Writer::new(tables, rng, &[]);
    let mut phrases = (0..MAX_REROLLS).map(|_| writer.roll_phrase(table));
    phrases.find(|phrase| !phrase.as_ref().is_ok_and(|phrase| taken.contains(phrase))).transpose()
}
