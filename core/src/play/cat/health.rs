//! Wounds, healing and the companion's level.

use crate::base::error::within;
use crate::base::{Error, Result, english};
use crate::model::EventKind;
use crate::model::cat::{Bond, MAX_HP, MAX_LEVEL};
use crate::model::{Cat, Event};
use crate::stock::cat::sheet::SAVE_LEVELS;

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
            Ok(vec![cat.event(EventKind::Level { level }, text)])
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
                vec![cat.event(EventKind::Hurt { damage: damage.into(), hp: cat.hp }, text)];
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
            Ok(vec![cat.event(EventKind::Healed { hp: cat.hp }, text)])
        })
    }

    fn health(&self) -> String {
        format!("{} of {}", self.hp, english::counted(self.max_hp, "hit point"))
    }
}
