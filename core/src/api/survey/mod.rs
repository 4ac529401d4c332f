//! Rows of figures for many sites or regions, as they are made or as time passes.

mod kind;
mod surveyor;
#[cfg(test)]
mod tests;

pub use kind::SurveyKind;
pub use surveyor::Surveyor;

use crate::base::error::within;
use crate::base::{Result, Seed};
use crate::generate::generator::Generator;
use crate::model::Reply;
use crate::tables::Tables;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// The most rows that are returned as one JSON value.
const MAX_GATHERED: u64 = 100_000;

/// Roll many sites or regions, and give rows of figures. It also takes that generator's options.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SurveyOptions {
    /// The generator.
    pub kind: SurveyKind,
    /// The number of seeds. Each gives one row, or one for each day and level.
    #[serde(default = "usual_rows")]
    pub n: u64,
    /// Any text or whole number. The same seed gives the same rows.
    pub seed: Seed,
    /// Gives a row for each level, in place of each site.
    pub by: Option<Per>,
    /// Actions to play before counting, each with its name as `op`, such as op=clear,level=1.
    #[serde(default)]
    pub play: Vec<Map<String, Value>>,
    /// The days to let pass after that. Rows start at day 0.
    pub days: Option<u32>,
    /// The days in each step, which is a site's restock or a region's advance. The default is all.
    pub every: Option<u32>,
    /// The index of the first seed, for splitting a survey into parts.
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

named_enum! {
    /// What a row of a survey stands for.
    pub enum Per {
        /// One level of a site.
        Level = "level",
    }
}

impl SurveyOptions {
    /// The first `n` seeds, with the generator's default options.
    pub fn new(kind: impl Into<SurveyKind>, n: u64, seed: impl Into<Seed>) -> Self {
        Self {
            kind: kind.into(),
            n,
            seed: seed.into(),
            by: None,
            play: Vec::new(),
            days: None,
            every: None,
            start: 0,
            threads: None,
            progress: None,
            tables: Tables::default(),
            options: Map::new(),
        }
    }

    /// The number of whole steps in `days`, and the days in each.
    fn steps(&self) -> (u32, u32) {
        let days = self.days.unwrap_or(0);
        let every = self.every.unwrap_or(days).max(1);
        (days / every, every)
    }

    fn check_rows(&self, most: u64) -> Result<()> {
        within("n", self.n, 0..=most / (u64::from(self.steps().0) + 1))
    }
}

/// A list of figures for each column, by name.
pub type Survey = BTreeMap<String, Vec<i64>>;

impl Surveyor {
    /// Parts the figures that [`rows`](Self::rows) gave into columns.
    pub fn gather(&self, rows: &[i64]) -> Survey {
        let names = self.columns();
        let column = |place| rows.iter().copied().skip(place).step_by(names.len()).collect();
        names.iter().enumerate().map(|(place, &name)| (name.into(), column(place))).collect()
    }
}

/// Runs a survey of up to 100,000 rows on this thread. A [`Surveyor`] gives more, a seed at a time.
pub fn run(options: &SurveyOptions) -> Result<Survey> {
    let (surveyor, mut rows) = (Surveyor::new(options)?, Vec::new());
    options.check_rows(MAX_GATHERED)?;
    for index in surveyor.indices() {
        surveyor.rows(index, &mut rows, &mut |_, _| Ok(()))?;
    }
    Ok(surveyor.gather(&rows))
}

impl Generator for SurveyOptions {
    const NAME: &str = "survey";
    const POSITIONAL: &[&str] = &["kind", "n", "seed"];
    type Output = Survey;

    fn generate(&self) -> Result<Reply> {
        run(self).map(Reply::value)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }
}
