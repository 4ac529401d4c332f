//! The character whom a cat chooses, and which cats suit them.

use super::{CatKind, MAX_HP, MAX_LEVEL};
use crate::base::Result;
use crate::base::error::{one_line, within};
use crate::base::writing::is_default;
use serde::{Deserialize, Serialize};

/// How much likelier a cat is to come to the sort of character whom it favours.
const AFFINITY: u32 = 3;
/// Against the eight other kinds, this makes three of an elf's cats in four a caitshee.
const KINSHIP: u32 = 24;

named_enum! {
    /// A character's class, as far as cats care.
    pub enum CharacterClass {
        /// A fighter.
        Fighter = "fighter",
        /// A thief.
        Thief = "thief",
        /// A cleric.
        Cleric = "cleric",
        /// A druid.
        Druid = "druid",
        /// A magic-user.
        MagicUser = "magic_user",
        /// Any other class that casts spells.
        Caster = "caster",
        /// Any other class that does not.
        Other = "other",
    }
}

named_enum! {
    /// A character's ancestry, as far as cats care.
    pub enum Ancestry {
        /// A human.
        Human = "human",
        /// An elf.
        Elf = "elf",
        /// A half-elf.
        HalfElf = "half_elf",
        /// Anyone else of elven or fey blood.
        Fey = "fey",
        /// A dwarf.
        Dwarf = "dwarf",
        /// A halfling.
        Halfling = "halfling",
        /// Anyone else.
        Other = "other",
    }
}

named_enum! {
    /// The sex of a cat or its companion.
    pub enum Sex {
        /// Female.
        Female = "female",
        /// Male.
        Male = "male",
    }
}

/// The character whom a cat chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Companion {
    /// Their name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// Their level. It is 0 once a Sending has drained them to death.
    pub level: u32,
    /// Their class.
    #[serde(default, skip_serializing_if = "is_default")]
    pub character_class: Option<CharacterClass>,
    /// Their ancestry.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ancestry: Option<Ancestry>,
    /// Their sex, which sways that of an alley cat or a caitshee.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sex: Option<Sex>,
    /// Their maximum hit points, with what cats have given and cost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub max_hp: Option<u32>,
    /// The hit points that losing cats has cost them for good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp_lost: u32,
    /// Whether a cat is bonded to them. They can have only one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_cat: bool,
    /// Whether they betrayed a cat. No other will have them, and all felines attack them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub banned: bool,
}

impl Companion {
    /// A character of whom only the level is known.
    pub fn new(level: u32) -> Self {
        Self {
            name: None,
            level,
            character_class: None,
            ancestry: None,
            sex: None,
            max_hp: None,
            hp_lost: 0,
            has_cat: false,
            banned: false,
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.name.iter().try_for_each(|name| one_line("name", name, 200))?;
        within("level", self.level, u32::from(!self.banned)..=MAX_LEVEL)?;
        within("max_hp", self.max_hp.unwrap_or(1), 1..=MAX_HP)
    }

    pub(crate) fn called(&self) -> &str {
        self.name.as_deref().unwrap_or("the companion")
    }

    /// What no kind's [`appeal`](Self::appeal) is above.
    pub(crate) fn greatest_appeal(&self) -> u32 {
        self.appeal(CatKind::Caitshee).max(AFFINITY)
    }

    /// How strongly a kind is drawn to them. Most are at 1.
    pub(crate) fn appeal(&self, kind: CatKind) -> u32 {
        use {Ancestry::*, CharacterClass::*};
        match (kind, self.character_class, self.ancestry) {
            (_, None, None) => 1,
            (CatKind::Alley, Some(Thief), _) => AFFINITY,
            (CatKind::Caitshee, _, Some(Elf)) => KINSHIP,
            (CatKind::Caitshee, Some(Druid), _) => AFFINITY,
            (CatKind::Caitshee, _, ancestry) => matches!(ancestry, Some(HalfElf | Fey)).into(),
            (CatKind::Spellcat, Some(class), _) => {
                matches!(class, Cleric | Druid | MagicUser | Caster).into()
            }
            // With no class, these two are classes themselves, and cast nothing.
            (CatKind::Spellcat, None, Some(Dwarf | Halfling)) => 0,
            _ => 1,
        }
    }
}
