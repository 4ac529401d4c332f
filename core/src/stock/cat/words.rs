//! The rules of each kind, in words.

use super::{creature_of, dice_of};
use crate::base::{Result, english};
use crate::model::Cat;
use crate::model::cat::powers::{BATTLE_CHANGES, CAITSHEE_CHANGES, HEALING};
use crate::model::cat::{Benefits, CatKind, Trait};

fn rule(name: &str, text: impl Into<String>) -> Trait {
    Trait { name: name.into(), text: text.into() }
}

impl Cat {
    pub(crate) fn describe_powers(&self) -> Result<Vec<Trait>> {
        let healing = dice_of(&self.tables, HEALING);
        Ok(match self.kind {
            CatKind::Alley => {
                vec![rule("Streetwise", "Knows every roof, drain and loose shutter.")]
            }
            CatKind::Battle => {
                let tiger = creature_of(&self.tables, "cat.battle.form")?;
                let (times, beast) = (english::number(BATTLE_CHANGES), tiger.group(1));
                let (ac, attacks) = (tiger.ac, &tiger.attacks);
                vec![
                    rule(
                        "Great form",
                        format!(
                            "Becomes {beast} big enough to ride, {times} times a day: AC {ac}, {attacks}. Each of the cat's hit points becomes a hit die, rolled afresh."
                        ),
                    ),
                    rule("Shrinking", "Changing back is free, and heals every wound."),
                ]
            }
            CatKind::Caitshee => vec![
                rule(
                    "Elven form",
                    "Becomes a jewelled elf at will, who casts spells as a magic-user of the companion's level.",
                ),
                rule(
                    "Soul thief",
                    format!(
                        "After {} changes there and back, must step over an unburied human corpse and take its soul before changing again.",
                        english::number(CAITSHEE_CHANGES)
                    ),
                ),
            ],
            CatKind::NineLives => vec![rule(
                "Healing tongue",
                format!(
                    "Licks away {healing} damage at a point a round, once a day for each creature."
                ),
            )],
            CatKind::Chatty => vec![
                rule("Elusive", "Levitates, turns to vapour or vanishes, all at will."),
                rule("Silver tongue", "A born envoy, and a born swindler."),
            ],
            CatKind::Lionheart => vec![
                rule("Swashbuckler", "Walks upright, and uses tools and weapons."),
                rule("Giant-killer", "+4 to hit anything the size of an ogre or more."),
                rule("Dauntless", "+4 to saves against fear."),
            ],
            CatKind::Lucky => vec![rule(
                "Reckless",
                "Has never had to learn caution, and leads its companion into trouble.",
            )],
            CatKind::Spellcat => {
                vec![rule("Old learning", "Speaks dead tongues in which dark magic was written.")]
            }
            CatKind::Wild => vec![rule(
                "Leap",
                "From a stand, 10' forward, 3' back or 5' up. With a run, 20' forward or 10' up.",
            )],
        })
    }

    pub(crate) fn describe_gifts(&self, benefits: &Benefits) -> Vec<Trait> {
        let Benefits {
            hp,
            infravision,
            ac,
            saves,
            saves_against_fear,
            reaction,
            to_hit_together,
            stealth,
            hearing,
            ..
        } = benefits;
        let mut gifts = match self.kind {
            CatKind::Alley => {
                let climb = benefits.climb_walls.unwrap_or_default();
                let skills = match (
                    benefits.move_silently,
                    benefits.hide_in_shadows,
                    benefits.hear_noise,
                ) {
                    (Some(sneak), Some(hide), Some(hear)) => format!(
                        "Move silently {sneak}%, hide in shadows {hide}%, hear noise {hear} in 6"
                    ),
                    _ => format!(
                        "+{stealth}% to move silently and hide in shadows (99% at most), +{hearing} to hear noise"
                    ),
                };
                vec![rule("Cat burglar", format!("{skills}, and climb walls {climb}%."))]
            }
            CatKind::NineLives => vec![
                rule(
                    "Borrowed life",
                    format!(
                        "At 0 hit points, rise at once with {}, and the cat loses a life. The ninth kills it, at no cost in hit points.",
                        dice_of(&self.tables, HEALING)
                    ),
                ),
                rule("Good company", format!("Reaction rolls are {reaction} better.")),
            ],
            CatKind::Chatty => vec![rule("Tongues", "Speak and understand every language.")],
            CatKind::Lionheart => {
                vec![rule("Courage", format!("+{saves_against_fear} to saves against fear."))]
            }
            CatKind::Lucky => vec![rule(
                "Luck",
                format!("+{saves} to every save, and armour class is {ac} better."),
            )],
            CatKind::Spellcat => vec![
                rule(
                    "Dreaming",
                    "After a full night with the cat asleep on your head, memorise one more spell of each spell level that you can cast.",
                ),
                rule(
                    "Far paw",
                    "Concentrate to use the cat's senses, and deliver touch spells through it, at any distance.",
                ),
            ],
            CatKind::Wild => vec![rule(
                "Hunting pair",
                format!("Both have +{to_hit_together} to hit a foe that they fight together."),
            )],
            CatKind::Battle | CatKind::Caitshee => Vec::new(),
        };
        gifts.extend([
            rule("Cat's grace", format!("+{hp} hit point, half damage from falls, and {infravision}' more infravision.")),
            rule("One heart", "Understand the cat's speech. Each always knows the other's mood and direction, and whether they are within a mile."),
        ]);
        gifts
    }
}
