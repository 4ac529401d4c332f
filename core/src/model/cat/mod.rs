//! A magical cat and its companion.

pub(crate) mod benefits;
pub(crate) mod companion;
pub(crate) mod powers;

pub use benefits::Benefits;
pub use companion::{Ancestry, CharacterClass, Companion, Sex};

use super::document::Format;
use crate::base::error::within;
use crate::base::writing::is_default;
use crate::base::{Error, Result, Roll, Seed};
use crate::kinds::Creature;
use crate::tables::Tables;
use serde::{Deserialize, Serialize};

pub(crate) const MAX_LEVEL: u32 = 100;
pub(crate) const MAX_HP: u32 = 1_000_000;
pub(crate) const MAX_DAY: u32 = 1_000_000;
/// The most creatures that one cat licks in a day.
pub(crate) const MAX_LICKED: usize = 1_000;

named_enum! {
    /// The nine kinds of magical cat.
    pub enum CatKind {
        /// Lends its companion a thief's skills.
        Alley = "alley",
        /// Turns into a sabre-toothed tiger.
        Battle = "battle",
        /// Turns into a spell-casting elf.
        Caitshee = "caitshee",
        /// Heals wounds, and dies in its companion's place.
        NineLives = "nine_lives",
        /// Lends its companion every language.
        Chatty = "chatty",
        /// Fights on two legs with a rapier.
        Lionheart = "lionheart",
        /// Betters its companion's saves and armour class.
        Lucky = "lucky",
        /// Gives its companion more spells.
        Spellcat = "spellcat",
        /// Fights at its companion's side.
        Wild = "wild",
    }
}

impl CatKind {
    /// The kind as in the middle of a sentence, such as "alley cat".
    pub fn title(self) -> String {
        match self {
            Self::Caitshee | Self::Spellcat => self.name().into(),
            Self::NineLives => "cat-o'-nine-lives".into(),
            _ => format!("{self} cat"),
        }
    }
}

named_enum! {
    /// How a cat stands with its companion.
    pub enum Bond {
        /// It has yet to be won over.
        Courting = "courting",
        /// It has adopted them.
        Bonded = "bonded",
        /// It has left for good.
        Gone = "gone",
        /// It is dead.
        Dead = "dead",
    }
}

named_enum! {
    /// The shape that a cat is in.
    pub enum Form {
        /// Its own.
        Cat = "cat",
        /// A battle cat's other shape.
        Tiger = "tiger",
        /// A caitshee's other shape.
        Elf = "elf",
    }
}

/// A magical cat and its companion. It holds its whole state, so a save never needs regenerating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Cat {
    /// Always `"underdelve.cat"`.
    pub(crate) format: Format,
    /// The version of the save format.
    pub(crate) version: u32,
    /// The revision of the generator that made it.
    pub revision: u32,
    /// Its kind.
    pub kind: CatKind,
    /// The seed that makes it again.
    pub seed: Seed,
    /// Its name.
    pub name: String,
    /// Its sex.
    pub sex: Sex,
    /// The colour and pattern of its fur.
    pub coat: String,
    /// The colour of its eyes.
    pub eyes: String,
    /// Its looks and habits, in a paragraph.
    pub description: String,
    /// What it speaks. Its companion understands it in any case.
    pub languages: Vec<String>,
    /// The character whom it has chosen.
    pub companion: Companion,
    /// The day, from 1 when the two met.
    pub day: u32,
    /// How it stands with its companion.
    pub bond: Bond,
    /// The days of care in a row that win it over.
    pub days_to_bond: u32,
    /// The days of care in a row that it has had towards that.
    pub days_of_care: u32,
    /// The shape that it is in.
    pub form: Form,
    /// Its hit points now.
    pub hp: u32,
    /// Its maximum hit points in this shape.
    pub max_hp: u32,
    /// Its descending armour class. The ascending one is 19 minus this.
    pub ac: i32,
    /// The feet that it sees in the dark.
    pub infravision: u32,
    /// It saves as its companion would at this level.
    #[serde(default, skip_serializing_if = "is_default")]
    pub save_level: Option<u32>,
    /// What it needs on a d20 for every save, where that is fixed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fixed_save: Option<u32>,
    /// Its attacks and their damage, if it has any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacks: Option<String>,
    /// The hit dice that it attacks with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hit_dice: Option<u32>,
    /// The changes of shape left: today for a battle cat, and before it needs a soul for a caitshee.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes: Option<u32>,
    /// The lives that a cat-o'-nine-lives has left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lives: Option<u32>,
    /// Whose wounds it has licked today.
    #[serde(default, skip_serializing_if = "is_default")]
    pub licked: Vec<String>,
    /// Whether a spellcat slept all last night on its companion's head.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slept: bool,
    /// A caitshee's spells.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spells: Vec<Spell>,
    /// What it can do, in words.
    pub powers: Vec<Trait>,
    /// What a bond with it gives, in words.
    pub gifts: Vec<Trait>,
    /// What its companion gains, in figures. Present only while they are bonded.
    #[serde(default, skip_serializing_if = "is_default")]
    pub benefits: Option<Benefits>,
    /// The assassin that hunts a companion who betrayed it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sending: Option<Sending>,
    /// The rolls that made it.
    pub rolls: Vec<Roll>,
    /// The changes to the built-in tables that it was made with, and plays by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tables: Tables,
    /// How many actions it has had, which keys the dice of the next.
    pub(crate) actions: u32,
}

impl Cat {
    pub(crate) fn check(&self) -> Result<()> {
        self.seed.check()?;
        self.companion.check().map_err(|error| error.at("companion"))?;
        within("day", self.day, 1..=MAX_DAY)?;
        within("days_to_bond", self.days_to_bond, 1..=MAX_DAY)?;
        let most_care = self.days_to_bond - u32::from(self.bond == Bond::Courting);
        within("days_of_care", self.days_of_care, 0..=most_care)?;
        within("max_hp", self.max_hp, 1..=MAX_HP)?;
        within("hp", self.hp, 0..=self.max_hp)?;
        within("changes", self.changes.unwrap_or(0), 0..=self.kind.changes().unwrap_or(0))?;
        within("lives", self.lives.unwrap_or(0), 0..=self.kind.lives().unwrap_or(0))?;
        within("the number licked", self.licked.len(), 0..=MAX_LICKED)?;
        if self.form != Form::Cat && Some(self.form) != self.kind.other_form() {
            let (title, form) = (self.kind.title(), self.form);
            return Err(Error::save(format!("form: no {title} can take the form {form}")));
        }
        Ok(())
    }
}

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

/// A rule of a cat, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Trait {
    /// What it is called.
    pub name: String,
    /// What it does.
    pub text: String,
}

/// The assassin that the King of the Cats sends after a betrayer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Sending {
    /// The day on which it finds them.
    pub day: u32,
    /// Its hit points.
    pub hp: u32,
    /// What it fights as, though it is the size of a cat.
    pub fights_as: Creature,
}
