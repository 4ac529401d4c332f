//! Creatures, and the closed sets that both tables and documents name.

mod bends;
mod condition;
pub(crate) mod creature;
mod entry;
mod experience;
mod room_shape;
pub(crate) mod slot;
mod story;
mod symbol;
mod system;
pub(crate) mod term;

pub(crate) use bends::Bends;
pub(crate) use condition::{Condition, Truths};
pub use creature::{Creature, HitDice, Intelligence, Order};
pub use entry::{Category, Effect, Shape};
pub use room_shape::RoomShape;
pub use slot::{Slot, Strain};
pub(crate) use story::MAX_CHOICES;
pub use story::{RelationKind, SpecialKind, WantKind};
pub use symbol::Symbol;
pub use system::System;
pub use term::{Ability, Peril, Term, TermKind};
