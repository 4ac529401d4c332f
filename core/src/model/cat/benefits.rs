//! What a bond gives, as figures for a character sheet.

use super::CatKind;
use crate::base::writing::is_default;
use serde::{Deserialize, Serialize};

/// The hit points that a companion gains from any cat.
pub(crate) const BOND_HP: u32 = 1;

/// What a companion gains. A bonus means "better by so much", whichever way a game counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Benefits {
    /// The hit points gained.
    pub hp: u32,
    /// The feet of infravision gained, or added to what they have.
    pub infravision: u32,
    /// The percentage of falling damage that they take, rounded down.
    pub falling_damage_percent: u32,
    /// The bonus to armour class.
    pub ac: u32,
    /// The bonus to every saving throw.
    pub saves: u32,
    /// The bonus to saving throws against fear.
    pub saves_against_fear: u32,
    /// The bonus to reaction rolls.
    pub reaction: u32,
    /// The bonus to hit a foe that the cat is also fighting.
    pub to_hit_together: u32,
    /// The extra spells that they memorise today, at each spell level that they can cast.
    pub extra_spells: u32,
    /// Whether they speak and understand every language.
    pub all_languages: bool,
    /// Whether they can use the cat's senses and cast touch spells through it, at any distance.
    pub shared_senses: bool,
    /// The percentage added to a thief's chance to move silently and to hide in shadows.
    pub stealth: u32,
    /// The faces of a d6 added to a thief's chance to hear noise.
    pub hearing: u32,
    /// Their percentage chance to climb walls.
    #[serde(default, skip_serializing_if = "is_default")]
    pub climb_walls: Option<u32>,
    /// Their percentage chance to move silently, if they are no thief.
    #[serde(default, skip_serializing_if = "is_default")]
    pub move_silently: Option<u32>,
    /// Their percentage chance to hide in shadows, if they are no thief.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hide_in_shadows: Option<u32>,
    /// On how many faces of a d6 they hear noise, if they are no thief.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hear_noise: Option<u32>,
}

impl Benefits {
    pub(crate) fn of(kind: CatKind, is_thief: bool, slept: bool) -> Self {
        let all =
            Self { hp: BOND_HP, infravision: 30, falling_damage_percent: 50, ..Self::default() };
        match kind {
            CatKind::Alley => {
                let (stealth, hearing) = (20, 1);
                let novice = |first_level_skill: u32, bonus| {
                    (!is_thief).then_some(first_level_skill + bonus)
                };
                Self {
                    stealth,
                    hearing,
                    climb_walls: Some(99),
                    move_silently: novice(20, stealth),
                    hide_in_shadows: novice(10, stealth),
                    hear_noise: novice(2, hearing),
                    ..all
                }
            }
            CatKind::NineLives => Self { reaction: 1, ..all },
            CatKind::Chatty => Self { all_languages: true, ..all },
            CatKind::Lionheart => Self { saves_against_fear: 4, ..all },
            CatKind::Lucky => Self { ac: 2, saves: 2, ..all },
            CatKind::Spellcat => Self { extra_spells: slept.into(), shared_senses: true, ..all },
            CatKind::Wild => Self { to_hit_together: 2, ..all },
            CatKind::Battle | CatKind::Caitshee => all,
        }
    }
}
