//! Spontaneous generation: the monsters that rise from corpses.

pub(crate) mod brood;
pub(crate) mod corpse;
pub(crate) mod pile;

pub use corpse::NewCorpse;
