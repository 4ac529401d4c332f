//! Spontaneous generation: the monsters that rise from corpses.

mod alone;
pub(super) mod brood;
mod in_site;
mod pile;
#[cfg(test)]
mod tests;

pub use alone::{Litter, PileResult, SpawnOptions, Spawning, spawn};
