//! The part of a character sheet that mutations change.

use super::{MutationEffect, MutationKind};
use crate::base::error::{one_line, within};
use crate::base::writing::is_default;
use crate::base::{Error, Result};
use serde::{Deserialize, Serialize};

const MAX_HP: i32 = 100_000;
const MAX_EARLIER: usize = 10_000;
/// No mutation takes a stat further out than this.
const STAT_RANGE: std::ops::RangeInclusive<i32> = 3..=18;

named_enum! {
    /// One of a character's six abilities.
    pub enum Stat {
        /// Strength.
        Strength = "strength",
        /// Intelligence.
        Intelligence = "intelligence",
        /// Wisdom.
        Wisdom = "wisdom",
        /// Dexterity.
        Dexterity = "dexterity",
        /// Constitution.
        Constitution = "constitution",
        /// Charisma.
        Charisma = "charisma",
    }
}

impl Stat {
    /// In the order of the d6 that picks one.
    pub(crate) const ALL: [Self; 6] = [
        Self::Strength,
        Self::Intelligence,
        Self::Wisdom,
        Self::Dexterity,
        Self::Constitution,
        Self::Charisma,
    ];
}

/// A character who mutates. Give back the one that a mutation returns, to mutate them again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Character {
    /// Their name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// Their maximum hit points.
    pub max_hp: i32,
    /// Their present hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp: Option<i32>,
    /// Their strength.
    #[serde(default, skip_serializing_if = "is_default")]
    pub strength: Option<i32>,
    /// Their intelligence.
    #[serde(default, skip_serializing_if = "is_default")]
    pub intelligence: Option<i32>,
    /// Their wisdom.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wisdom: Option<i32>,
    /// Their dexterity.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dexterity: Option<i32>,
    /// Their constitution.
    #[serde(default, skip_serializing_if = "is_default")]
    pub constitution: Option<i32>,
    /// Their charisma.
    #[serde(default, skip_serializing_if = "is_default")]
    pub charisma: Option<i32>,
    /// How many tentacles they have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tentacles: i32,
    /// The spells that they cast at will.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spells: Vec<String>,
    /// The mutations that they bear, oldest first, which a negation undoes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mutations: Vec<MutationEffect>,
    /// Whether a mutation killed them. Only a wish or a resurrection brings them back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dead: bool,
}

impl Character {
    /// A character of whom only the maximum hit points are known.
    pub fn new(max_hp: i32) -> Self {
        Self {
            name: None,
            max_hp,
            hp: None,
            strength: None,
            intelligence: None,
            wisdom: None,
            dexterity: None,
            constitution: None,
            charisma: None,
            tentacles: 0,
            spells: Vec::new(),
            mutations: Vec::new(),
            dead: false,
        }
    }

    fn stat(&mut self, stat: Stat) -> &mut Option<i32> {
        match stat {
            Stat::Strength => &mut self.strength,
            Stat::Intelligence => &mut self.intelligence,
            Stat::Wisdom => &mut self.wisdom,
            Stat::Dexterity => &mut self.dexterity,
            Stat::Constitution => &mut self.constitution,
            Stat::Charisma => &mut self.charisma,
        }
    }

    pub(crate) fn checked(mut self) -> Result<Self> {
        if self.dead {
            return Err(Error::option("dead: the dead do not mutate, and no mutation raises them"));
        }
        self.name.iter().try_for_each(|name| one_line("name", name, 200))?;
        within("max_hp", self.max_hp, 1..=MAX_HP)?;
        within("hp", self.hp.unwrap_or(1), 1..=self.max_hp)?;
        within("tentacles", self.tentacles, 0..=MAX_HP)?;
        for stat in Stat::ALL {
            within(stat.name(), self.stat(stat).unwrap_or(1), 1..=100)?;
        }
        within("the number of spells", self.spells.len(), 0..=MAX_EARLIER)?;
        within("the number of mutations", self.mutations.len(), 0..=MAX_EARLIER)?;
        for effect in &self.mutations {
            within("mutations: amount", effect.amount.unwrap_or(0), -MAX_HP..=MAX_HP)?;
        }
        Ok(self)
    }

    /// Applies an effect, and amends its amount and text where the sheet changes the outcome.
    pub(crate) fn undergo(&mut self, effect: &mut MutationEffect) {
        let amount = effect.amount.unwrap_or(0);
        match effect.kind {
            MutationKind::Negation => return self.shed_mutations(),
            MutationKind::GainHp | MutationKind::LoseHp => {
                self.set_max_hp((self.max_hp + amount).max(0));
                self.hp = self.hp.map(|hp| hp + amount.max(0));
                self.dead = self.max_hp == 0;
                if self.dead {
                    effect.text += " None are left. It is a death that only a wish or a resurrection can undo.";
                }
            }
            MutationKind::Tentacles => self.tentacles += amount,
            MutationKind::Spell => self.spells.extend(effect.spell.clone()),
            _ => {}
        }
        if let Some(score) = effect.stat.and_then(|stat| self.stat(stat).as_mut()) {
            let (low, high) = STAT_RANGE.into_inner();
            let after = (*score + amount).clamp(low.min(*score), high.max(*score));
            if after != *score + amount {
                effect.text += &format!(" It can go no further than {after}, and stops there.");
            }
            effect.amount = Some(after - std::mem::replace(score, after));
        }
        self.mutations.push(effect.clone());
    }

    fn set_max_hp(&mut self, max_hp: i32) {
        self.max_hp = max_hp;
        self.hp = self.hp.map(|hp| hp.min(max_hp));
    }

    /// Takes back what each mutation really did, so the sheet is as it would have been without.
    fn shed_mutations(&mut self) {
        let mut max_hp = self.max_hp;
        for effect in std::mem::take(&mut self.mutations).into_iter().rev() {
            let amount = effect.amount.unwrap_or(0);
            match effect.kind {
                MutationKind::GainHp | MutationKind::LoseHp => max_hp -= amount,
                MutationKind::Tentacles => self.tentacles = (self.tentacles - amount).max(0),
                _ => {}
            }
            if let Some(score) = effect.stat.and_then(|stat| self.stat(stat).as_mut()) {
                *score = (*score - amount).max(1);
            }
            let known = self.spells.iter().rposition(|spell| effect.spell.as_ref() == Some(spell));
            if let Some(index) = known {
                self.spells.remove(index);
            }
        }
        self.set_max_hp(max_hp.max(1));
    }
}
