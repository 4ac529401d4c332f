//! The operations that make something new: every generator, and the survey of them.

use super::Arguments;
use super::survey::SurveyOptions;
use crate::base::operation::Operation;
use crate::base::{Result, Seed};
use crate::generate::GENERATORS;
use crate::generate::generator::{Generator, Listing};
use crate::model::Reply;
use crate::tables::Tables;
use serde_json::Value;
use std::sync::LazyLock;

const SURVEY: Listing = Listing::of::<SurveyOptions>();

/// Every operation that [`run`] accepts.
pub fn requests() -> &'static [Operation] {
    static ALL: LazyLock<Vec<Operation>> =
        LazyLock::new(|| GENERATORS.iter().chain([&SURVEY]).map(|it| it.operation).collect());
    &ALL
}

/// Runs the request called `name`. When it needs a seed and has none, `entropy` supplies random
/// bits for one, since the core has no source of its own.
pub fn run(name: &str, arguments: Arguments, entropy: impl FnOnce() -> u64) -> Result<Reply> {
    let listing = GENERATORS.get(Operation::place(requests(), name)?).unwrap_or(&SURVEY);
    let (options, tables) = settle(&listing.operation, arguments, entropy)?;
    (listing.run)(options, tables)
}

/// Reads the arguments of `survey`, for a host that shares the rows among its own threads.
pub fn survey(arguments: Arguments, entropy: impl FnOnce() -> u64) -> Result<SurveyOptions> {
    let (options, tables) = settle(&SURVEY.operation, arguments, entropy)?;
    SurveyOptions::read(options, tables)
}

/// The options with their seed, and the tables apart, so that a host compiles those only once.
fn settle(
    operation: &Operation,
    mut arguments: Arguments,
    entropy: impl FnOnce() -> u64,
) -> Result<(Value, Tables)> {
    let loaded = arguments.tables.take();
    let mut options = arguments.by_name(operation)?;
    options.entry("seed").or_insert_with(|| Seed::from_entropy(entropy()).as_str().into());
    let given = options.remove("tables");
    if loaded.is_some() || given.is_some() {
        // An empty list holds their place, for a request that takes none to refuse.
        options.insert("tables".into(), Value::Array(Vec::new()));
    }
    let tables = loaded.map_or_else(|| Tables::from_value(given.unwrap_or_default()), Ok)?;
    Ok((options.into(), tables))
}
