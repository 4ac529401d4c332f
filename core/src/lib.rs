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

// The layers. Each uses only those before it.
#[macro_use]
mod base;

mod kinds;

mod phrase;

mod tables;

mod model;

mod stock;

mod import;

mod generate;

pub mod play;

mod report;

pub mod api;

#[cfg(feature = "capi")]
pub mod capi;

#[cfg(test)]
mod testing;

pub use api::survey::{SurveyOptions, run as survey};
pub use base::{
    Cell, Coin, DiceRoll, Error, ErrorKind, Hex, HexRef, Rect, Result, Roll, Seed, Side, Source,
    Tile, roll,
};
pub use generate::cat::{CatOptions, cat};
pub use generate::dungeon::{DungeonOptions, dungeon};
pub use generate::imported::import_site;
pub use generate::mine::{CavernOptions, MineOptions, cavern, mine};
pub use generate::mutation::{MutationOptions, mutation};
pub use generate::region::{RegionOptions, region};
pub use generate::spawn::{Litter, PileResult, SpawnOptions, Spawning, spawn};
pub use generate::table::{TableOptions, TableResult, TableRolls, table};
pub use generate::temple::{TempleOptions, temple};
pub use generate::treasure::{Treasure, TreasureOptions, treasure};
pub use import::ImportOptions;
pub use kinds::{Creature, HitDice, Intelligence, Order, System};
pub use model::{Cat, Changes, Document, DocumentKind, Event, EventKind, Region, Site};
pub use tables::{TableSummary, Tables};

/// The words that the renderer shares with the core.
#[doc(hidden)]
pub mod words {
    pub use crate::base::english::capitalised;
    pub use crate::base::tabular::guarded;
    pub use crate::base::time::day_of;
}

pub mod site {
    //! A site: its levels, its rooms and what they hold.

    pub use crate::kinds::{
        Ability, Category, Effect, Peril, RoomShape, Shape, Slot, Strain, Symbol, Term, TermKind,
    };
    pub use crate::kinds::{RelationKind, SpecialKind, WantKind};
    pub use crate::model::site::*;
    pub use crate::report::columns::ColumnsOf;
    pub use crate::report::exits::Exit;
    pub use crate::report::news::*;
    pub use crate::report::overview::Section;
    pub use crate::report::path::{Doors, Path};
    pub use crate::report::sight::Visible;
    pub use crate::report::stairs::Landing;
    pub use crate::report::terse::Terse;
}

pub mod region {
    //! A hex countryside whose villages patrol, settle, treat and fight, above the sites that it holds.
    //!
    //! ```
    //! use underdelve::region::Advance;
    //!
    //! let mut land = underdelve::region(&underdelve::RegionOptions::new(7))?;
    //! land.advance(&Advance::new(90))?;
    //! for entry in &land.chronicle {
    //!     println!("{}", entry.text);
    //! }
    //! # Ok::<(), underdelve::Error>(())
    //! ```

    pub use crate::generate::region::{RegionOptions, region};
    pub use crate::model::region::*;
    pub use crate::play::region::*;
    pub use crate::report::history::History;
    pub use crate::report::near::{Near, Nearby, Sighting};
    pub use crate::report::region::hex::{HexKey, KeyTo};
    pub use crate::report::region::route::{Route, RouteTo};
    pub use crate::report::region::rumours::{Rumour, RumoursAt};
    pub use crate::stock::land::village::{Concern, VillageKey};
}

pub mod cat {
    //! Magical cat companions. Each action returns its events, and changes nothing if it fails.
    //!
    //! ```
    //! use underdelve::cat::{Bond, CatKind, CatOptions, cat};
    //!
    //! let mut options = CatOptions::new(7);
    //! options.kind = Some(CatKind::Lucky);
    //! let mut cat = cat(&options)?;
    //! cat.care(6)?;
    //! assert_eq!(cat.bond, Bond::Bonded);
    //! assert_eq!(cat.benefits.map(|benefits| benefits.saves), Some(2));
    //! # Ok::<(), underdelve::Error>(())
    //! ```

    pub use crate::generate::cat::{CatOptions, cat};
    pub use crate::model::cat::*;
}

pub mod mutation {
    //! The mutation table, and what its results do to a character.

    pub use crate::generate::mutation::{Mutation, MutationOptions, mutation};
    pub use crate::model::mutation::*;
}

pub mod survey {
    //! Rows of figures for many sites or regions.
    //!
    //! A row depends only on its index, so a host can share the rows among threads or machines.
    //!
    //! ```
    //! use underdelve::site::SiteKind;
    //! use underdelve::survey::{SurveyOptions, Surveyor};
    //!
    //! let surveyor = Surveyor::new(&SurveyOptions::new(SiteKind::Mine, 100, 1))?;
    //! for index in surveyor.indices() {
    //!     let row = surveyor.row(index)?;
    //!     let site = underdelve::mine(&underdelve::MineOptions::new(row.seed))?;
    //!     assert_eq!(site.totals().loose_cp, row.loose_cp);
    //! }
    //! # Ok::<(), underdelve::Error>(())
    //! ```

    pub use crate::api::survey::{Per, Survey, SurveyKind, SurveyOptions, Surveyor, run as survey};
    pub use crate::generate::figures::Figures;
}
