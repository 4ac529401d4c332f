//! What the game master and the players can learn of a region.

pub(crate) mod hex;
pub(crate) mod route;
pub(crate) mod rumours;
mod seen;
mod tales;
