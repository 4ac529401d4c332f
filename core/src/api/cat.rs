//! The operations on a cat.

use super::menu::{Actions, Questions};
use crate::model::Cat;
use serde::Deserialize;
use std::sync::LazyLock;

pub(super) static ACTIONS: LazyLock<Actions<Cat>> = LazyLock::new(|| {
    Actions::<Cat>::new()
        .action("care", &["days"], |cat, &Care { days }| cat.care(days))
        .action("wait", &[], |cat, &Wait { days }| cat.wait(days))
        .action("set_level", &["level"], |cat, &SetLevel { level, max_hp }| {
            cat.set_level(level, max_hp)
        })
        .action("hurt", &["damage"], |cat, &Hurt { damage }| cat.hurt(damage))
        .action("heal", &["hp"], |cat, &Heal { hp }| cat.heal(hp))
        .action("transform", &[], |cat, Transform {}| cat.transform())
        .action("steal_soul", &[], |cat, StealSoul {}| cat.steal_soul())
        .action("lick", &["who"], |cat, Lick { who }| cat.lick(who.as_deref()))
        .action("revive", &[], |cat, Revive {}| cat.revive())
        .action("sleep", &[], |cat, Sleep {}| cat.sleep())
        .action("die", &[], |cat, Die {}| cat.die())
        .action("drive_away", &[], |cat, DriveAway {}| cat.drive_away())
        .action("betray", &[], |cat, &Betray { killed }| cat.betray(killed))
        .action("sending_attack", &["save"], |cat, &SendingAttack { save }| {
            cat.sending_attack(save)
        })
});

/// A cat's fields say all there is.
pub(super) static QUESTIONS: Questions<Cat> = Questions::new();

/// Spend days feeding, guarding and playing with the cat. Enough in a row make the bond.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Care {
    /// Days.
    #[serde(default = "one")]
    days: u32,
}

/// Let days pass. Daily powers come back, and a cat not yet won forgets the care that it had.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Wait {
    /// Days.
    #[serde(default = "one")]
    days: u32,
}

/// Record the companion's new level. The cat's hit points, saves and spells follow it.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct SetLevel {
    /// The level, from 1 to 100.
    level: u32,
    /// The companion's new maximum hit points, with the one that the cat gives.
    max_hp: Option<u32>,
}

/// Take hit points from the cat. At 0 it dies.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Hurt {
    /// The hit points lost.
    damage: u32,
}

/// Give hit points back to the cat.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Heal {
    /// The hit points regained. The default is all of them.
    hp: Option<u32>,
}

/// Change a battle cat or a caitshee into its other shape, or back.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Transform {}

/// Have a caitshee pass over an unburied human corpse. That restores its changes of shape.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct StealSoul {}

/// Have a cat-o'-nine-lives lick someone's wounds. It works once a day for each of them.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Lick {
    /// Their name. The default is the companion.
    who: Option<String>,
}

/// Spend a life of a cat-o'-nine-lives on its companion, who is at 0 hit points.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Revive {}

/// Pass a night with a spellcat on its companion's head, for extra spells the next day.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Sleep {}

/// Record the cat's death. It costs the companion hit points, but another cat may come.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Die {}

/// Send the cat away for good. It costs the companion hit points, but another cat may come.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct DriveAway {}

/// Be rid of the cat by cruelty, so as to get another. None will come, and a Sending may.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Betray {
    /// Have it killed.
    #[serde(default)]
    killed: bool,
}

/// Have the Sending come upon the sleeping betrayer. It drains a level for each failed save.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct SendingAttack {
    /// What they need on a d20 to save against death.
    save: u32,
}

fn one() -> u32 {
    1
}
