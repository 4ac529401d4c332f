//! The ways to lose a cat, and what follows.

use crate::base::error::within;
use crate::base::rng::Rng;
use crate::base::{Error, Result, Roll, english};
use crate::model::EventKind;
use crate::model::cat::benefits::BOND_HP;
use crate::model::cat::{Bond, Form, Sending};
use crate::model::{Cat, Event};
use crate::stock::cat::{amount, creature_of};

impl Cat {
    /// Records the cat's death, through no design of its companion's.
    pub fn die(&mut self) -> Result<Vec<Event>> {
        self.present()?;
        self.act(|cat, _| Ok(cat.perish()))
    }

    /// Sends the cat away for good, without cruelty.
    pub fn drive_away(&mut self) -> Result<Vec<Event>> {
        self.present()?;
        self.act(|cat, _| {
            let left =
                cat.event(EventKind::Left, format!("{} leaves, and does not look back.", cat.name));
            Ok([left].into_iter().chain(cat.sever(Bond::Gone, cat.small_hp())).collect())
        })
    }

    /// Is rid of the cat by cruelty, or has it `killed`, so as to get another.
    pub fn betray(&mut self, killed: bool) -> Result<Vec<Event>> {
        self.present()?;
        if self.bond != Bond::Bonded {
            return Err(Error::action(format!(
                "{} has made no bond to betray; use `drive_away`",
                self.name
            )));
        }
        self.act(|cat, rng| {
            let (end, fate) = if killed { (Bond::Dead, "dies") } else { (Bond::Gone, "flees") };
            let mut events = vec![
                cat.event(EventKind::Betrayed, format!("{} is betrayed, and {fate}.", cat.name)),
            ];
            events.extend(cat.sever(end, cat.small_hp()));
            cat.companion.banned = true;
            let text = format!(
                "No cat will have {} again, and every feline attacks them on sight.",
                cat.companion.called()
            );
            events.extend([cat.event(EventKind::Banned, text), cat.judge(rng)?]);
            Ok(events)
        })
    }

    /// Has the Sending come upon the sleeping betrayer, who needs `save` on a d20 against death.
    pub fn sending_attack(&mut self, save: u32) -> Result<Vec<Event>> {
        within("save", save, 1..=20)?;
        let fault = match &self.sending {
            None => format!("no Sending hunts {}", self.companion.called()),
            Some(_) if self.companion.level == 0 => format!("{} is dead", self.companion.called()),
            Some(Sending { day, .. }) if *day > self.day => {
                format!("the Sending comes on day {day}, and it is day {}; wait for it", self.day)
            }
            Some(_) => return self.act(|cat, rng| Ok(cat.drain(save, rng))),
        };
        Err(Error::action(fault))
    }

    pub(crate) fn perish(&mut self) -> Vec<Event> {
        let died = self.event(EventKind::Died, format!("{} dies.", self.name));
        [died].into_iter().chain(self.sever(Bond::Dead, self.small_hp())).collect()
    }

    /// Ends any bond. The companion loses its benefits and `cost` more hit points, but keeps 1.
    pub(crate) fn sever(&mut self, end: Bond, cost: u32) -> Option<Event> {
        self.form = Form::Cat;
        if std::mem::replace(&mut self.bond, end) != Bond::Bonded {
            return None;
        }
        let companion = &mut self.companion;
        let own = companion.max_hp.map(|hp| hp.saturating_sub(BOND_HP).max(1));
        let cost = own.map_or(cost, |hp| cost.min(hp - 1));
        companion.max_hp = own.map(|hp| hp - cost);
        companion.hp_lost = companion.hp_lost.saturating_add(cost);
        companion.has_cat = false;
        let mut text = format!(
            "{} loses every gift of the bond, its hit point among them",
            companion.called()
        );
        if cost > 0 {
            text += &format!(", and {cost} more for good");
        }
        text += &companion.max_hp.map_or(".".into(), |hp| format!(". Their maximum is now {hp}."));
        Some(self.event(EventKind::BondBroken { hp_lost: cost }, text))
    }

    pub(crate) fn judge(&mut self, rng: &mut Rng) -> Result<Event> {
        let face = rng.die(100);
        let chance = Roll::new("sending", "1d100", face);
        if face > self.companion.level {
            return Ok(self
                .event(EventKind::NoSending, "The King of the Cats sends no one.")
                .rolled([chance]));
        }
        let (nights, roll) = amount(&self.tables, "cat.sending.nights", rng)?;
        let fights_as = creature_of(&self.tables, "cat.sending.form")?.clone();
        let day = self.day + nights;
        self.sending = Some(Sending { day, hp: fights_as.roll_hp(rng), fights_as });
        let nights = english::counted(nights, "night");
        let text = format!(
            "The King of the Cats has heard. His Sending will come in {nights}, on day {day}."
        );
        Ok(self.event(EventKind::Sending { day }, text).rolled([chance, roll]))
    }

    pub(crate) fn drain(&mut self, save: u32, rng: &mut Rng) -> Vec<Event> {
        let victim = self.companion.called().to_string();
        let face = rng.die(10_000);
        let stealth = [Roll::new("stealth", "1d10000", face)];
        if face == 10_000 {
            let text = format!(
                "For once the Sending makes a sound. {victim} wakes unharmed, and must fight it."
            );
            return vec![self.event(EventKind::Woke, text).rolled(stealth)];
        }
        let text = format!("The Sending settles on {victim}'s chest.");
        let mut events = vec![self.event(EventKind::SendingAttack, text).rolled(stealth)];
        while self.companion.level > 0 {
            let face = rng.die(20);
            let roll = [Roll::new("save against death", "1d20", face)];
            if face >= save {
                let text =
                    format!("{victim} wakes, eye to eye with the Sending, and must fight it.");
                events.push(self.event(EventKind::Woke, text).rolled(roll));
                return events;
            }
            self.companion.level -= 1;
            let level = self.companion.level;
            let event = self.event(
                EventKind::Drained { level },
                format!("{victim} is drained to level {level}."),
            );
            events.push(event.rolled(roll));
        }
        events.push(self.event(EventKind::CompanionDied, format!("{victim} never wakes.")));
        events
    }
}
