//! The powers that a kind of cat has to keep count of.
use super::{CatKind, Form};

pub(crate) const BATTLE_CHANGES: u32 = 3;

pub(crate) const CAITSHEE_CHANGES: u32 = 9;

const LIVES: u32 = 9;

pub(crate) const HEALING: &str = "cat.nine_lives.healing";

impl CatKind {
    /// The changes of shape that it starts with, if it has any.
    pub fn changes(self) -> Option<u32> {
        match self {
            Self::Battle => Some(BATTLE_CHANGES),
            Self::Caitshee => Some(CAITSHEE_CHANGES),
            _ => None,
        }
    }

    /// The lives that it starts with, if it has any to give.
    pub fn lives(self) -> Option<u32> {
        (self == Self::NineLives).then_some(LIVES)
    }

    pub(crate) fn other_form(self) -> Option<Form> {
        match self {
            Self::Battle => Some(Form::Tiger),
            Self::Caitshee => Some(Form::Elf),
            _ => None,
        }
    }
}
