//! One row of figures for each of many sites.
//!
//! A row depends only on its index, so a host can share the rows among threads or machines.
//!
//! ```
//! use underdelve::survey::{SurveyKind, SurveyOptions, Surveyor};
//!
//! let surveyor = Surveyor::new(&SurveyOptions::new(SurveyKind::Mine, 100, 1))?;
//! for index in surveyor.indices() {
//!     let row = surveyor.row(index)?;
//!     let site = underdelve::mine(&underdelve::MineOptions::new(row.seed))?;
//!     assert_eq!(site.totals().loose_cp, row.loose_cp);
//! }
//! # Ok::<(), underdelve::Error>(())
//! ```

#[cfg(test)]
mod tests;

pub use crate::stock::figures::{Figures, Survey};

use crate::error::within;
use crate::reading::from_value;
use crate::rng::Key;
use crate::site::SiteKind;
use crate::{CavernOptions, DungeonOptions, MineOptions, Result, Seed, Tables};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::ops::Range;

const MAX_ROWS: u64 = 10_000_000;
/// The most rows that are returned as one JSON value.
const MAX_GATHERED: u64 = 100_000;
const MAX_START: u64 = 1_000_000_000_000;
const MAX_THREADS: u32 = 1_024;
/// A row's seed is below this, so that it has at most the 15 digits that a spreadsheet keeps.
const SEEDS: u64 = 1_000_000_000_000_000;

named_enum! {
    /// What can be surveyed.
    pub enum SurveyKind {
        /// Mines.
        Mine = "mine",
        /// Caverns.
        Cavern = "cavern",
        /// Dungeons.
        Dungeon = "dungeon",
    }
}

/// Roll many sites, and give one row of figures for each. It also takes that generator's options.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SurveyOptions {
    /// The generator.
    pub kind: SurveyKind,
    /// The number of rows.
    #[serde(default = "usual_rows")]
    pub n: u64,
    /// Any text or whole number. The same seed gives the same rows.
    pub seed: Seed,
    /// The index of the first row, for splitting a survey into parts.
    #[serde(default)]
    pub start: u64,
    /// How many threads Python and the command use. The default is one for each core.
    pub threads: Option<u32>,
    /// Whether Python and the command show progress. The default is to, in a terminal or notebook.
    pub progress: Option<bool>,
    /// Your own tables, creatures and odds, over the built-in ones.
    #[serde(default)]
    pub tables: Tables,
    /// The generator's other options, by name.
    #[serde(flatten)]
    pub options: Map<String, Value>,
}

fn usual_rows() -> u64 {
    1_000
}

impl SurveyOptions {
    /// The first `n` rows, with the generator's default options.
    pub fn new(kind: SurveyKind, n: u64, seed: impl Into<Seed>) -> Self {
        let (seed, tables, options) = (seed.into(), Tables::default(), Map::new());
        Self { kind, n, seed, start: 0, threads: None, progress: None, tables, options }
    }
}

/// A checked survey, from which any thread can take any row.
#[derive(Clone, Debug)]
pub struct Surveyor {
    generator: Generator,
    first_seed: u64,
    indices: Range<u64>,
}

#[derive(Clone, Debug)]
enum Generator {
    Mine(SiteKind, MineOptions),
    Dungeon(DungeonOptions),
}

impl Surveyor {
    /// Checks the options, those of the generator among them.
    pub fn new(options: &SurveyOptions) -> Result<Self> {
        let SurveyOptions { n, start, seed, .. } = options;
        seed.check()?;
        within("n", *n, 0..=MAX_ROWS)?;
        within("start", *start, 0..=MAX_START)?;
        within("threads", options.threads.unwrap_or(1), 1..=MAX_THREADS)?;
        let (given, tables) = (Value::from(options.options.clone()), options.tables.clone());
        let generator = match options.kind {
            SurveyKind::Mine => {
                Generator::Mine(SiteKind::Mine, MineOptions { tables, ..from_value(given)? })
            }
            SurveyKind::Cavern => Generator::Mine(
                SiteKind::Cavern,
                (&CavernOptions { tables, ..from_value(given)? }).into(),
            ),
            SurveyKind::Dungeon => {
                Generator::Dungeon(DungeonOptions { tables, ..from_value(given)? })
            }
        };
        match &generator {
            Generator::Mine(_, options) => options.check()?,
            Generator::Dungeon(options) => options.check()?,
        }
        let first_seed = Key::new(seed).child("survey").rng().bits() % SEEDS;
        Ok(Self { generator, first_seed, indices: *start..start + n })
    }

    /// The indices of the rows that were asked for.
    pub fn indices(&self) -> Range<u64> {
        self.indices.clone()
    }

    /// The figures of one site. Its seed depends on nothing but the survey's seed and `index`.
    pub fn row(&self, index: u64) -> Result<Figures> {
        let number = ((self.first_seed + index % SEEDS) % SEEDS) as i64;
        let seed = Seed::from(number);
        let figures = match &self.generator {
            Generator::Mine(kind, options) => crate::mine::figures(*kind, &seed, options),
            // A dungeon is stocked to fit its map, so no pass can be skipped.
            Generator::Dungeon(options) => {
                crate::dungeon(&DungeonOptions { seed, ..options.clone() })
                    .map(|site| Figures::of(&site))
            }
        };
        let figures = figures.map_err(|error| error.at(format!("the site with seed {number}")))?;
        Ok(Figures { seed: number, ..figures })
    }
}

/// Runs a survey of up to 100,000 rows on this thread. A [`Surveyor`] gives more, a row at a time.
pub fn survey(options: &SurveyOptions) -> Result<Survey> {
    within("n", options.n, 0..=MAX_GATHERED)?;
    let (surveyor, mut columns) = (Surveyor::new(options)?, Survey::default());
    for index in surveyor.indices() {
        columns.push(&surveyor.row(index)?);
    }
    Ok(columns)
}
