//! The powers that a kind has to keep count of.

use crate::base::error::{one_line, quoted};
use crate::base::rng::Rng;
use crate::base::{Error, Result, Roll, english};
use crate::model::EventKind;
use crate::model::cat::powers::{CAITSHEE_CHANGES, HEALING};
use crate::model::cat::{Bond, CatKind, Form, MAX_HP, MAX_LICKED};
use crate::model::{Cat, Event};
use crate::stock::cat::{amount, creature_of};

impl Cat {
    /// Changes a battle cat or a caitshee into its other shape, or back.
    pub fn transform(&mut self) -> Result<Vec<Event>> {
        self.able("transform", &[CatKind::Battle, CatKind::Caitshee])?;
        self.act(|cat, rng| {
            Ok(vec![if cat.form == Form::Cat { cat.grow(rng)? } else { cat.shrink() }])
        })
    }

    /// Has a caitshee pass over an unburied human corpse, which restores its changes of shape.
    pub fn steal_soul(&mut self) -> Result<Vec<Event>> {
        self.able("steal_soul", &[CatKind::Caitshee])?;
        self.act(|cat, _| {
            cat.changes = cat.kind.changes();
            let text = format!("{} steps over the corpse and takes its soul, which is good for {CAITSHEE_CHANGES} changes.", cat.name);
            Ok(vec![cat.event(EventKind::SoulStolen { changes: CAITSHEE_CHANGES }, text)])
        })
    }

    /// Has a cat-o'-nine-lives lick the wounds of someone, or else of its companion.
    pub fn lick(&mut self, who: Option<&str>) -> Result<Vec<Event>> {
        self.able("lick", &[CatKind::NineLives])?;
        let who = who.unwrap_or(self.companion.called()).trim().to_string();
        one_line("who", &who, 200)?;
        if self.licked.iter().any(|licked| licked.to_lowercase() == who.to_lowercase()) {
            let (name, who) = (&self.name, quoted(&who));
            return Err(Error::action(format!(
                "{name} has already licked {who} today; wait a day"
            )));
        }
        if self.licked.len() == MAX_LICKED {
            return Err(Error::action(format!(
                "a cat can lick at most {MAX_LICKED} creatures a day"
            )));
        }
        self.act(|cat, rng| {
            let (hp, roll) = amount(&cat.tables, HEALING, rng)?;
            let (name, rounds) = (&cat.name, english::counted(hp, "round"));
            let text =
                format!("{name} licks {who}'s wounds for {rounds}, and heals up to {hp} damage.");
            let event = cat.event(EventKind::Licked { hp, rounds: hp }, text).rolled([roll]);
            if who.to_lowercase() == cat.name.to_lowercase() {
                cat.hp = (cat.hp + hp).min(cat.max_hp);
            }
            cat.licked.push(who);
            Ok(vec![event])
        })
    }

    /// Spends a life of a cat-o'-nine-lives on its companion, who has fallen to 0 hit points.
    pub fn revive(&mut self) -> Result<Vec<Event>> {
        self.able("revive", &[CatKind::NineLives])?;
        self.act(|cat, rng| {
            let (hp, roll) = amount(&cat.tables, HEALING, rng)?;
            let hp = hp.min(cat.companion.max_hp.unwrap_or(MAX_HP));
            let lives = cat.lives.unwrap_or(0).saturating_sub(1);
            cat.lives = Some(lives);
            let left = if lives == 1 {
                "one life".into()
            } else {
                format!("{} lives", english::number(lives))
            };
            let (companion, points) = (cat.companion.called(), english::counted(hp, "hit point"));
            let text = format!("{companion} rises with {points}. {} has {left} left.", cat.name);
            let mut events = vec![cat.event(EventKind::Revived { hp, lives }, text).rolled([roll])];
            if lives == 0 {
                events.push(
                    cat.event(EventKind::Died, format!("{} curls up and dies, content.", cat.name)),
                );
                events.extend(cat.sever(Bond::Dead, 0));
            }
            Ok(events)
        })
    }

    /// Passes a full night with a spellcat on its companion's head, for extra spells the next day.
    pub fn sleep(&mut self) -> Result<Vec<Event>> {
        self.able("sleep", &[CatKind::Spellcat])?;
        self.check_days(1)?;
        self.act(|cat, _| {
            cat.pass_days(1);
            cat.slept = true;
            let (name, companion, day) = (&cat.name, cat.companion.called(), cat.day);
            let text = format!("{name} sleeps all night on {companion}'s head. Day {day} brings one more spell of each spell level.");
            Ok(vec![cat.event(EventKind::Slept { extra_spells: 1 }, text)])
        })
    }

    /// Refuses a power to a cat of the wrong kind, or with no bond.
    fn able(&self, action: &str, kinds: &[CatKind]) -> Result<()> {
        let a = |kind: &CatKind| english::indefinite(&kind.title());
        if !kinds.contains(&self.kind) {
            let kinds = kinds.iter().map(a).collect::<Vec<_>>().join(" or ");
            return Err(Error::action(format!(
                "{action} is for {kinds}, and {} is {}",
                self.name,
                a(&self.kind)
            )));
        }
        if self.bond == Bond::Courting {
            return Err(Error::action(format!(
                "{} does nothing for a stranger; make the bond with `care` first",
                self.name
            )));
        }
        self.present()
    }

    pub(crate) fn grow(&mut self, rng: &mut Rng) -> Result<Event> {
        let Some(left) = self.changes.and_then(|left| left.checked_sub(1)) else {
            let remedy =
                if self.kind == CatKind::Battle { "wait a day" } else { "use `steal_soul`" };
            return Err(Error::action(format!(
                "{} has no change of shape left; {remedy}",
                self.name
            )));
        };
        self.changes = Some(left);
        self.form = self.kind.other_form().unwrap_or(Form::Cat);
        let (mut shape, mut rolls) = ("an elf".to_string(), Vec::new());
        if self.form == Form::Tiger {
            let dice = self.small_hp();
            self.max_hp = (0..dice).map(|_| rng.die(8)).sum();
            self.hp = self.max_hp;
            rolls.push(Roll::new("hit points", format!("{dice}d8"), self.hp));
            let beast = creature_of(&self.tables, "cat.battle.form")?.group(1);
            shape = format!("{beast} of {dice} hit dice and {} hit points", self.hp);
        }
        let text = format!(
            "{} becomes {shape}, with {} left.",
            self.name,
            english::counted(left, "change")
        );
        Ok(self.shape_event(text).rolled(rolls))
    }

    fn shrink(&mut self) -> Event {
        if std::mem::replace(&mut self.form, Form::Cat) == Form::Tiger {
            (self.hp, self.max_hp) = (self.small_hp(), self.small_hp());
        }
        self.shape_event(format!("{} is a cat again.", self.name))
    }

    fn shape_event(&self, text: String) -> Event {
        self.event(
            EventKind::Transformed {
                form: self.form,
                hp: self.hp,
                changes: self.changes.unwrap_or(0),
            },
            text,
        )
    }
}
