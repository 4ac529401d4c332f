//! The operations on a cat.

use super::operation::operations;
use super::{Arguments, Operation, Reply};
use crate::{Cat, Event, Result};
use serde::Deserialize;

operations! {
    /// Something that changes a cat.
    enum Action {
        Care(Care) = "care", ["days"] -> Vec<Event>;
        Wait(Wait) = "wait", [] -> Vec<Event>;
        SetLevel(SetLevel) = "set_level", ["level"] -> Vec<Event>;
        Hurt(Hurt) = "hurt", ["damage"] -> Vec<Event>;
        Heal(Heal) = "heal", ["hp"] -> Vec<Event>;
        Transform(Transform) = "transform", [] -> Vec<Event>;
        StealSoul(StealSoul) = "steal_soul", [] -> Vec<Event>;
        Lick(Lick) = "lick", ["who"] -> Vec<Event>;
        Revive(Revive) = "revive", [] -> Vec<Event>;
        Sleep(Sleep) = "sleep", [] -> Vec<Event>;
        Die(Die) = "die", [] -> Vec<Event>;
        DriveAway(DriveAway) = "drive_away", [] -> Vec<Event>;
        Betray(Betray) = "betray", [] -> Vec<Event>;
        SendingAttack(SendingAttack) = "sending_attack", ["save"] -> Vec<Event>;
    }
}

pub(super) const ACTIONS: &[Operation] = Action::OPERATIONS;
pub(super) const QUESTIONS: &[Operation] = &[];

pub(super) fn apply(cat: &mut Cat, name: &str, arguments: Arguments) -> Result<Vec<Event>> {
    match Action::from_call(name, arguments, || 0)? {
        Action::Care(Care { days }) => cat.care(days),
        Action::Wait(Wait { days }) => cat.wait(days),
        Action::SetLevel(SetLevel { level, max_hp }) => cat.set_level(level, max_hp),
        Action::Hurt(Hurt { damage }) => cat.hurt(damage),
        Action::Heal(Heal { hp }) => cat.heal(hp),
        Action::Transform(Transform {}) => cat.transform(),
        Action::StealSoul(StealSoul {}) => cat.steal_soul(),
        Action::Lick(Lick { who }) => cat.lick(who.as_deref()),
        Action::Revive(Revive {}) => cat.revive(),
        Action::Sleep(Sleep {}) => cat.sleep(),
        Action::Die(Die {}) => cat.die(),
        Action::DriveAway(DriveAway {}) => cat.drive_away(),
        Action::Betray(Betray { killed }) => cat.betray(killed),
        Action::SendingAttack(SendingAttack { save }) => cat.sending_attack(save),
    }
}

/// A cat's fields say all there is, so every question is refused.
pub(super) fn ask(_: &Cat, name: &str, _: Arguments) -> Result<Reply> {
    Operation::find(QUESTIONS, name).map(|_| Reply::value(()))
}

macro_rules! actions {
    ($($(#[$meta:meta])* $name:ident { $($fields:tt)* })*) => {$(
        $(#[$meta])*
        #[derive(Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields)]
        pub(super) struct $name { $($fields)* }
    )*};
}

actions! {
    /// Spend days feeding, guarding and playing with the cat. Enough in a row make the bond.
    Care {
        /// Days.
        #[serde(default = "one")]
        days: u32,
    }
    /// Let days pass. Daily powers come back, and a cat not yet won forgets the care that it had.
    Wait {
        /// Days.
        #[serde(default = "one")]
        days: u32,
    }
    /// Record the companion's new level. The cat's hit points, saves and spells follow it.
    SetLevel {
        /// The level, from 1 to 100.
        level: u32,
        /// The companion's new maximum hit points, with the one that the cat gives.
        max_hp: Option<u32>,
    }
    /// Take hit points from the cat. At 0 it dies.
    Hurt {
        /// The hit points lost.
        damage: u32,
    }
    /// Give hit points back to the cat.
    Heal {
        /// The hit points regained. The default is all of them.
        hp: Option<u32>,
    }
    /// Change a battle cat or a caitshee into its other shape, or back.
    Transform {}
    /// Have a caitshee pass over an unburied human corpse. That restores its changes of shape.
    StealSoul {}
    /// Have a cat-o'-nine-lives lick someone's wounds. It works once a day for each of them.
    Lick {
        /// Their name. The default is the companion.
        who: Option<String>,
    }
    /// Spend a life of a cat-o'-nine-lives on its companion, who is at 0 hit points.
    Revive {}
    /// Pass a night with a spellcat on its companion's head, for extra spells the next day.
    Sleep {}
    /// Record the cat's death. It costs the companion hit points, but another cat may come.
    Die {}
    /// Send the cat away for good. It costs the companion hit points, but another cat may come.
    DriveAway {}
    /// Be rid of the cat by cruelty, so as to get another. None will come, and a Sending may.
    Betray {
        /// Have it killed.
        #[serde(default)]
        killed: bool,
    }
    /// Have the Sending come upon the sleeping betrayer. It drains a level for each failed save.
    SendingAttack {
        /// What they need on a d20 to save against death.
        save: u32,
    }
}

fn one() -> u32 {
    1
}
