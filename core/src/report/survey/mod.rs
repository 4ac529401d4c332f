//! One row of figures for each of many sites.

mod kind;
#[cfg(test)]
pub(crate) mod tests;

use crate::base::Error;
use crate::base::error::within;
use crate::base::rng::Key;
use crate::base::{Result, Seed};
use crate::generate::figures::{Figures, Survey};
use crate::generate::generator::{Generator, Tally};
use crate::model::Reply;
use crate::model::site::SiteKind;
use crate::tables::Tables;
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

/// Roll many sites, and give one row of figures for each. It also takes that generator's options.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SurveyOptions {
    /// The generator.
    #[serde(deserialize_with = "kind::read")]
    #[cfg_attr(feature = "schema", schemars(with = "kind::SurveyKind"))]
    pub kind: SiteKind,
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
    pub fn new(kind: SiteKind, n: u64, seed: impl Into<Seed>) -> Self {
        let (seed, tables, options) = (seed.into(), Tables::default(), Map::new());
        Self { kind, n, seed, start: 0, threads: None, progress: None, tables, options }
    }
}

/// A checked survey, from which any thread can take any row.
#[derive(Clone)]
pub struct Surveyor {
    tally: Tally,
    first_seed: u64,
    indices: Range<u64>,
}

impl Surveyor {
    /// Checks the options, those of the generator among them.
    pub fn new(options: &SurveyOptions) -> Result<Self> {
        let SurveyOptions { n, start, seed, .. } = options;
        seed.check()?;
        within("n", *n, 0..=MAX_ROWS)?;
        within("start", *start, 0..=MAX_START)?;
        within("threads", options.threads.unwrap_or(1), 1..=MAX_THREADS)?;
        let checked = crate::generate::maker_of(options.kind).and_then(|rules| rules.survey);
        let checked =
            checked.ok_or_else(|| Error::option(kind::refusal(options.kind.name())).at("kind"))?;
        let tally = checked(options.options.clone().into(), options.tables.clone())?;
        let first_seed = Key::new(seed).child("survey").rng().bits() % SEEDS;
        Ok(Self { tally, first_seed, indices: *start..start + n })
    }

    /// The indices of the rows that were asked for.
    pub fn indices(&self) -> Range<u64> {
        self.indices.clone()
    }

    /// The figures of one site. Its seed depends on nothing but the survey's seed and `index`.
    pub fn row(&self, index: u64) -> Result<Figures> {
        let number = ((self.first_seed + index % SEEDS) % SEEDS) as i64;
        let figures = (self.tally)(number.into());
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

impl Generator for SurveyOptions {
    const NAME: &str = "survey";
    const POSITIONAL: &[&str] = &["kind", "n", "seed"];
    type Output = Survey;

    fn generate(&self) -> Result<Reply> {
        survey(self).map(Reply::value)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }
}
