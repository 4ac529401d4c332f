//! Seeded old-school underworlds: abandoned mines over caverns, mapped, stocked and keyed.
//!
//! ```
//! let mut options = underdelve::MineOptions::new(42);
//! options.troglodytes = true;
//! let site = underdelve::mine(&options)?;
//! for room in &site.rooms {
//!     println!("{}. {}", room.label, room.name);
//! }
//! assert_eq!(underdelve::Site::from_json(&site.to_json())?, site);
//! # Ok::<(), underdelve::Error>(())
//! ```
//!
//! The crate has no clock, files, threads or source of randomness. The same seed gives the same
//! bytes on every platform.

#[macro_use]
mod macros;

pub mod api;
mod bestiary;
#[cfg(feature = "capi")]
pub mod capi;
pub mod cat;
mod coins;
mod dice;
mod document;
mod dungeon;
mod english;
mod error;
mod event;

mod grid;
mod hex;
mod import;
mod mine;
pub mod mutation;

pub mod play;
mod reading;
pub mod region;
mod rng;
mod seed;
pub mod site;

mod source;
mod stock;
pub mod survey;
mod tables;
mod tabular;
mod temple;
#[cfg(test)]
mod testing;
mod time;
mod treasure;

mod writing;

pub use bestiary::{Creature, HitDice, Intelligence, Order};
pub use cat::{Cat, CatOptions, cat};
pub use coins::Coin;
pub use dice::{DiceRoll, Roll, roll};
pub use document::{Document, DocumentKind};
pub use dungeon::{DungeonOptions, dungeon};
pub use error::{Error, ErrorKind, Result};
pub use event::Event;
pub use grid::{Cell, Rect, Side, Tile};
pub use hex::{Hex, HexRef};
pub use import::{ImportOptions, import_site};
pub use mine::{CavernOptions, MineOptions, cavern, mine};
pub use mutation::{MutationOptions, mutation};
pub use play::spawn::{SpawnOptions, spawn};
pub use region::{Region, RegionOptions, region};
pub use seed::{REVISION, Seed};
pub use site::Site;
pub use source::Source;
pub use survey::{SurveyOptions, survey};
pub use tables::{TableOptions, TableResult, TableRolls, TableSummary, Tables, table};
pub use temple::{TempleOptions, temple};
pub use treasure::{Treasure, TreasureOptions, treasure};
