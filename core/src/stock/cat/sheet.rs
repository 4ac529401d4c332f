//! The cat's own figures, which follow its kind, its shape and its companion's level.
use super::{creature_of, dice_of};
use crate::base::Result;
use crate::model::Cat;
use crate::model::cat::benefits::BOND_HP;
use crate::model::cat::{Benefits, Bond, CatKind, CharacterClass, Form, MAX_HP};

/// How many levels above its companion a cat saves.
pub(crate) const SAVE_LEVELS: u32 = 3;

impl Cat {
    /// Its maximum hit points in its own shape.
    pub(crate) fn small_hp(&self) -> u32 {
        1 + if self.bond == Bond::Bonded { self.companion.level } else { 0 }
    }

    /// Works out again everything that follows from the rest.
    pub(crate) fn update_sheet(&mut self) -> Result<()> {
        let (kind, level, bonded) = (self.kind, self.companion.level, self.bond == Bond::Bonded);
        if self.form != Form::Tiger {
            let gained = self.small_hp().saturating_sub(self.max_hp);
            self.max_hp = self.small_hp();
            self.hp = if self.bond == Bond::Dead { 0 } else { (self.hp + gained).min(self.max_hp) };
        }
        self.infravision = 60;
        (self.ac, self.fixed_save) = if kind == CatKind::Lucky { (0, Some(3)) } else { (2, None) };
        self.save_level = (bonded && self.fixed_save.is_none()).then_some(level + SAVE_LEVELS);
        let fighting = match (kind, self.form) {
            (_, Form::Tiger) => {
                let tiger = creature_of(&self.tables, "cat.battle.form")?;
                self.ac = tiger.ac;
                Some((tiger.attacks.clone(), self.small_hp()))
            }
            (CatKind::Lionheart, _) => {
                let rapier = dice_of(&self.tables, "cat.lionheart.rapier");
                Some((format!("rapier {rapier}"), if bonded { level } else { 1 }))
            }
            (CatKind::Wild, _) => {
                let [claw, bite] =
                    ["cat.wild.claw", "cat.wild.bite"].map(|id| dice_of(&self.tables, id));
                Some((format!("2 claws {claw} each, bite {bite}"), self.small_hp()))
            }
            _ => None,
        };
        (self.attacks, self.hit_dice) = fighting.unzip();
        if kind == CatKind::Caitshee {
            self.spells = self.spells_at(level)?;
        }
        let is_thief = self.companion.character_class == Some(CharacterClass::Thief);
        let benefits = Benefits::of(kind, is_thief, self.slept);
        (self.powers, self.gifts) = (self.describe_powers()?, self.describe_gifts(&benefits));
        self.benefits = bonded.then_some(benefits);
        Ok(())
    }

    pub(crate) fn make_bond(&mut self) {
        self.bond = Bond::Bonded;
        self.days_of_care = self.days_to_bond;
        self.companion.has_cat = true;
        self.companion.max_hp = self.companion.max_hp.map(|hp| (hp + BOND_HP).min(MAX_HP));
    }
}
