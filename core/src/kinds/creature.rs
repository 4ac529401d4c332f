//! Creatures and their statistics.

use crate::base::error::{quoted, unknown};
use crate::base::rng::Rng;
use crate::base::writing::is_default;
use crate::base::{Error, Result, english};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// A kind of creature.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Creature {
    /// Its name in the singular, as in the middle of a sentence.
    pub name: String,
    /// Its plural, where adding an ending does not give it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub plural: Option<String>,
    /// Its rank among the things that corpses breed.
    pub order: Order,
    /// Its hit dice, such as `"3+1"` or `"1/2*"`.
    pub hd: HitDice,
    /// Its hit points, where they are not rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp: Option<u32>,
    /// Its descending armour class. The ascending one is 19 minus this.
    pub ac: i32,
    /// Its attacks and their damage.
    pub attacks: String,
    /// The feet that it moves in a turn.
    pub movement: u32,
    /// Its morale, from 2 to 12.
    pub morale: u32,
    /// How well it thinks.
    pub intelligence: Intelligence,
    /// Its special abilities, in a sentence or two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub special: Option<String>,
    /// The saves, checks and speeds that `special` states.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: Vec<super::Term>,
    /// Whether it is undead or a construct, whose remains breed nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unliving: bool,
    /// Whether it is undead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undead: bool,
    /// Whether its victims rise as more of its kind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub breeds: bool,
    /// Whether it cannot gain recruits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sterile: bool,
    /// Whether it is the size of an ogre or more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub large: bool,
    /// Whether it comes only where a table names it, never by a draw from the whole bestiary.
    #[serde(default, skip_serializing_if = "is_default")]
    pub local: bool,
}

named_enum! {
    /// A rank among the things that corpses breed, from the lowest.
    pub enum Order {
        /// Slimes, moulds and jellies.
        Slime = "slime",
        /// Rats, insects and the like.
        Vermin = "vermin",
        /// Natural beasts.
        Animal = "animal",
        /// Goblins, orcs and the like.
        Humanoid = "humanoid",
        /// Humans and demi-humans. They rank with humanoids, but no corpse breeds them.
        Man = "man",
        /// Monsters with no special ability.
        Monster = "monster",
        /// Monsters with one.
        Monster1 = "monster*",
        /// Monsters with two.
        Monster2 = "monster**",
        /// Monsters with three or more.
        Monster3 = "monster***",
    }
}

named_enum! {
    /// How well a creature thinks.
    pub enum Intelligence {
        /// Not at all.
        Mindless = "mindless",
        /// As a beast does.
        Animal = "animal",
        /// With cunning but no speech.
        Semi = "semi",
        /// As a person does.
        Intelligent = "intelligent",
    }
}

/// A name as an id: lower case, with one underscore between words.
pub(crate) fn creature_id(name: &str) -> String {
    let words: Vec<&str> = name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    words.join("_").to_lowercase()
}

/// Finds a creature by its id, name or plural, in any letter case. Ids and names are tried before
/// plurals, and earlier bestiaries before later ones.
pub(crate) fn find_creature<'b>(
    typed: &str,
    bestiaries: &[&'b BTreeMap<String, Creature>],
) -> Result<(&'b str, &'b Creature)> {
    let wanted = creature_id(typed);
    let all = || {
        bestiaries
            .iter()
            .flat_map(|bestiary| bestiary.iter())
            .map(|(id, creature)| (id.as_str(), creature))
    };
    let is_plural = |creature: &Creature| {
        [creature.plural_name(), english::plural(&creature.name)]
            .iter()
            .any(|plural| creature_id(plural) == wanted)
    };
    all()
        .find(|(id, _)| *id == typed)
        .or_else(|| {
            all().find(|(id, creature)| *id == wanted || creature_id(&creature.name) == wanted)
        })
        .or_else(|| all().find(|(_, creature)| is_plural(creature)))
        .ok_or_else(|| {
            Error::option(unknown(
                "creature",
                typed,
                all().map(|(_, creature)| creature.name.as_str()),
            ))
        })
}

impl Creature {
    /// The name in the plural.
    pub(crate) fn plural_name(&self) -> String {
        self.plural.clone().unwrap_or_else(|| english::plural(&self.name))
    }

    /// "a goblin" or "six goblins".
    pub fn group(&self, count: u32) -> String {
        english::some(count, &self.name, &self.plural_name())
    }

    /// Turns the terms that a table file marks in `special` into facts. A save against it is as
    /// hard as one on the dungeon level of half its hit dice.
    pub(crate) fn read_terms(&mut self) {
        if let Some(special) = self.special.as_mut().filter(|special| special.contains('{')) {
            (*special, self.terms) = super::term::unmark(special, self.hd.dice / 2);
        }
    }

    /// A creature known only by its name and hit dice, with ordinary statistics for the rest.
    pub(crate) fn improvised(
        name: &str,
        hd: HitDice,
        order: Option<Order>,
        intelligent: bool,
    ) -> Self {
        let by_stars = [Order::Monster, Order::Monster1, Order::Monster2, Order::Monster3]
            [hd.stars.min(3) as usize];
        Self {
            name: name.into(),
            plural: None,
            order: order.unwrap_or(by_stars),
            hd,
            hp: None,
            ac: 7,
            attacks: "1d6".into(),
            movement: 120,
            morale: 7,
            intelligence: if intelligent {
                Intelligence::Intelligent
            } else {
                Intelligence::Animal
            },
            special: None,
            terms: Vec::new(),
            unliving: false,
            undead: false,
            breeds: false,
            sterile: false,
            large: false,
            local: true,
        }
    }

    pub(crate) fn roll_hp(&self, rng: &mut Rng) -> u32 {
        self.hp.unwrap_or_else(|| self.hd.roll(rng))
    }
}

/// Eight-sided hit dice, a bonus, and an asterisk for each special ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "crate::base::reading::Scalar", into = "String")]
#[non_exhaustive]
pub struct HitDice {
    /// The whole dice. 0 is half a die, which rolls 1d4.
    pub dice: u32,
    /// Hit points added to the roll.
    pub bonus: i32,
    /// The number of asterisks.
    pub stars: u32,
}

impl HitDice {
    pub(crate) const MAX: u32 = 1_000;

    /// The whole dice, and at least 1. Every total and budget counts a creature as this.
    pub fn whole(self) -> u32 {
        self.dice.max(1)
    }

    pub(crate) fn doubled(self) -> Self {
        Self { dice: (self.dice * 2).clamp(1, Self::MAX), ..self }
    }

    pub(crate) fn roll(self, rng: &mut Rng) -> u32 {
        let total =
            if self.dice == 0 { rng.die(4) } else { (0..self.dice).map(|_| rng.die(8)).sum() };
        total.saturating_add_signed(self.bonus).max(1)
    }
}

impl std::str::FromStr for HitDice {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text: String = typed.split_whitespace().collect::<String>().replace(['−', '–'], "-");
        let bare = text.trim_end_matches('*');
        let (dice, bonus) = bare.split_at(bare.find(['+', '-']).unwrap_or(bare.len()));
        let dice = match dice {
            "1/2" | "½" | "0.5" | "0,5" | ".5" => Some(0),
            whole => whole.parse().ok().filter(|dice| (1..=Self::MAX).contains(dice)),
        };
        let bonus = if bonus.is_empty() { Some(0) } else { bonus.parse::<i32>().ok() };
        match (dice, bonus, text.len() - bare.len()) {
            (Some(dice), Some(bonus), stars @ 0..=9) if bonus.unsigned_abs() <= Self::MAX => {
                Ok(Self { dice, bonus, stars: stars as u32 })
            }
            _ => Err(Error::table(format!(
                "{} is not hit dice; write them like 3, 3+1, 1-1, 1/2 or 6**, up to {}",
                quoted(typed),
                Self::MAX
            ))),
        }
    }
}

impl TryFrom<crate::base::reading::Scalar> for HitDice {
    type Error = Error;

    fn try_from(typed: crate::base::reading::Scalar) -> Result<Self> {
        typed.0.parse()
    }
}

impl From<HitDice> for String {
    fn from(hd: HitDice) -> Self {
        hd.to_string()
    }
}

impl fmt::Display for HitDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.dice {
            0 => f.write_str("1/2")?,
            dice => write!(f, "{dice}")?,
        }
        if self.bonus != 0 {
            write!(f, "{:+}", self.bonus)?;
        }
        (0..self.stars).try_for_each(|_| f.write_str("*"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hit_dice_roll_as_written_and_never_below_one() {
        for (typed, faces, hp) in
            [("3+1**", vec![8, 2, 5], 16), ("1-1", vec![1], 1), ("1/2*", vec![4], 4)]
        {
            let hd: HitDice = typed.parse().unwrap();
            assert_eq!((hd.to_string().as_str(), hd.roll(&mut Rng::scripted(faces))), (typed, hp));
        }
        for typed in ["", "0", "two", "3+", "5000", "*"] {
            assert!(typed.parse::<HitDice>().is_err(), "{typed}");
        }
    }
}
