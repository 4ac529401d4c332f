//! What knows nothing of dungeons: errors, dice, grids, time, words and readers.

#[macro_use]
mod macros;
mod coins;
pub(crate) mod dice;
pub(crate) mod english;
pub(crate) mod error;
mod grid;
pub(crate) mod hex;
pub(crate) mod operation;
pub(crate) mod reading;
mod revision;
pub(crate) mod rng;
pub(crate) mod seed;
mod source;
pub(crate) mod tabular;
pub(crate) mod time;
pub(crate) mod writing;

pub use coins::Coin;
pub use dice::{DiceRoll, Roll, roll};
pub use error::{Error, ErrorKind, Result};
pub use grid::{Cell, Rect, Side, Tile};
pub use hex::{Hex, HexRef};
pub(crate) use revision::Revisions;
pub use seed::Seed;
pub use source::Source;
