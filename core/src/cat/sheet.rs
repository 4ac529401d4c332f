//! The cat's own figures, which follow its kind, its shape and its companion's level.

use super::{
    Benefits, Bond, Cat, CatKind, CharacterClass, Form, MAX_HP, MAX_LEVEL, creature_of, dice_of,
};
use crate::error::within;
use crate::{Error, Event, Result, english};

/// How many levels above its companion a cat saves.
const SAVE_LEVELS: u32 = 3;

impl Cat {
    /// Records the companion's new level, and their new maximum hit points if those are kept.
    pub fn set_level(&mut self, level: u32, max_hp: Option<u32>) -> Result<Vec<Event>> {
        within("level", level, 1..=MAX_LEVEL)?;
        within("max_hp", max_hp.unwrap_or(1), 1..=MAX_HP)?;
        self.act(|cat, _| {
            if cat.companion.level == 0 {
                return Err(Error::action(format!("{} is dead", cat.companion.called())));
            }
            cat.companion.level = level;
            cat.companion.max_hp = max_hp.or(cat.companion.max_hp);
            let mut text = format!("{} is now level {level}.", cat.companion.called());
            if cat.bond == Bond::Bonded {
                let (name, hp, saves) = (&cat.name, cat.small_hp(), level + SAVE_LEVELS);
                text += &format!(" {name} has at most {hp} hit points as a cat");
                text += &match cat.fixed_save {
                    Some(_) => ".".into(),
                    None => format!(", and saves as level {saves}."),
                };
            }
            Ok(vec![cat.event("level", text).with("level", level)])
        })
    }

    /// Takes hit points from the cat. At 0 it dies.
    pub fn hurt(&mut self, damage: u32) -> Result<Vec<Event>> {
        within("damage", damage, 1..=MAX_HP)?;
        self.present()?;
        self.act(|cat, _| {
            cat.hp = cat.hp.saturating_sub(damage);
            let text = format!("{} takes {damage} damage, and has {}.", cat.name, cat.health());
            let mut events =
                vec![cat.event("hurt", text).with("damage", damage).with("hp", cat.hp)];
            if cat.hp == 0 {
                events.extend(cat.perish());
            }
            Ok(events)
        })
    }

    /// Gives hit points back to the cat: so many, or else all.
    pub fn heal(&mut self, hp: Option<u32>) -> Result<Vec<Event>> {
        within("hp", hp.unwrap_or(1), 1..=MAX_HP)?;
        self.present()?;
        self.act(|cat, _| {
            cat.hp = (cat.hp + hp.unwrap_or(MAX_HP)).min(cat.max_hp);
            let text = format!("{} has {}.", cat.name, cat.health());
            Ok(vec![cat.event("healed", text).with("hp", cat.hp)])
        })
    }

    fn health(&self) -> String {
        format!("{} of {}", self.hp, english::counted(self.max_hp, "hit point"))
    }

    /// Its maximum hit points in its own shape.
    pub(super) fn small_hp(&self) -> u32 {
        1 + if self.bond == Bond::Bonded { self.companion.level } else { 0 }
    }

    /// Works out again everything that follows from the rest.
    pub(super) fn update_sheet(&mut self) -> Result<()> {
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
}
