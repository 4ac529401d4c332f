//! A caitshee's spells.

use crate::base::Result;
use crate::base::dice::MAX_REROLLS;
use crate::base::rng::Rng;
use crate::model::Cat;
use crate::model::cat::Spell;
use crate::tables::{Tables, Writer};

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

impl Cat {
    /// Each spell level has its own stream, so a new character level only adds to the list.
    pub(crate) fn spells_at(&self, character_level: u32) -> Result<Vec<Spell>> {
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
pub(crate) fn unlike(
    taken: &[String],
    tables: &Tables,
    table: &str,
    rng: &mut Rng,
) -> Result<Option<String>> {
    let mut writer = Writer::new(tables, rng, &[]);
    let mut phrases = (0..MAX_REROLLS).map(|_| writer.roll_phrase(table));
    phrases.find(|phrase| !phrase.as_ref().is_ok_and(|phrase| taken.contains(phrase))).transpose()
}
