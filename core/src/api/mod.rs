//! The one door for hosts.
//!
//! A binding turns its arguments into JSON values, names an [`Operation`], and converts the
//! [`Reply`]. Every default, limit and message lives behind this door.

mod cat;
mod operation;
mod region;
mod site;
mod tables;

pub use crate::reading::from_value;
pub use operation::Operation;

use crate::dice::RollOptions;
use crate::{CavernOptions, DiceRoll, Document, DocumentKind, Event, MineOptions, Result};
use operation::operations;
use serde::Serialize;

operations! {
    /// Something that makes a new document or result.
    enum Request {
        Mine(MineOptions) = "mine", ["seed"], seeded -> crate::Site;
        Cavern(CavernOptions) = "cavern", ["seed"], seeded -> crate::Site;
        ImportSite(crate::ImportOptions) = "import_site", ["source", "seed"], seeded -> crate::Site;
        Temple(crate::TempleOptions) = "temple", ["seed"], seeded -> crate::Site;
        Region(crate::RegionOptions) = "region", ["seed"], seeded -> crate::Region;
        Cat(crate::CatOptions) = "cat", ["seed"], seeded -> crate::Cat;
        Mutation(crate::MutationOptions) = "mutation", ["seed"], seeded -> crate::mutation::Mutation;
        Spawn(crate::SpawnOptions) = "spawn", ["corpses", "seed"], seeded -> crate::play::Spawning;
        Dungeon(crate::DungeonOptions) = "dungeon", ["seed"], seeded -> crate::Site;
        Treasure(crate::TreasureOptions) = "treasure", ["level", "seed"], seeded -> crate::Treasure;
        Table(crate::TableOptions) = "table", ["table", "seed"], seeded -> crate::TableRolls;
        Survey(crate::SurveyOptions) = "survey", ["kind", "n", "seed"], seeded -> crate::survey::Survey;
        Roll(RollOptions) = "roll", ["dice", "seed"], seeded -> DiceRoll;
    }
}

/// Every operation that [`run`] accepts.
pub const REQUESTS: &[Operation] = Request::OPERATIONS;

/// The options, in any operation, that take a [`Source`](crate::Source). A host with files reads a
/// path given for one of these, and passes `{"name": ..., "text": ...}`.
pub const FILE_OPTIONS: &[&str] = &["source", "map", "table", "tables"];

/// The operations that change a document of one kind, which [`apply`] accepts.
pub fn actions(kind: DocumentKind) -> &'static [Operation] {
    match kind {
        DocumentKind::Site => site::Action::OPERATIONS,
        DocumentKind::Region => region::ACTIONS,
        DocumentKind::Cat => cat::ACTIONS,
    }
}

/// The operations that only read a document of one kind, which [`ask`] accepts.
pub fn questions(kind: DocumentKind) -> &'static [Operation] {
    match kind {
        DocumentKind::Site => site::Question::OPERATIONS,
        DocumentKind::Region => region::QUESTIONS,
        DocumentKind::Cat => cat::QUESTIONS,
    }
}

/// What an operation gives back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reply {
    /// Something to keep, act on and save.
    Document(Box<Document>),
    /// A roll of dice.
    Roll(DiceRoll),
    /// Plain data.
    Value(serde_json::Value),
}

impl Reply {
    /// The reply as JSON. Every host writes the same bytes.
    pub fn to_json(&self) -> String {
        crate::writing::to_json(self)
    }

    fn value(value: impl Serialize) -> Self {
        Self::Value(crate::writing::to_value(&value))
    }

    fn document(document: impl Into<Document>) -> Self {
        Self::Document(Box::new(document.into()))
    }
}

/// The arguments of one call, as a host received them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Arguments {
    /// Those given by position.
    pub positional: Vec<serde_json::Value>,
    /// Those given by name.
    pub named: serde_json::Map<String, serde_json::Value>,
    /// The `tables` option, where the host holds it already loaded.
    pub tables: Option<crate::Tables>,
}

/// Runs the request called `name`. When it needs a seed and has none, `entropy` supplies random
/// bits for one, since the core has no source of its own.
pub fn run(name: &str, arguments: Arguments, entropy: impl FnOnce() -> u64) -> Result<Reply> {
    Ok(match Request::read(name, arguments, entropy)? {
        Request::Mine(options) => Reply::document(crate::mine(&options)?),
        Request::Cavern(options) => Reply::document(crate::cavern(&options)?),
        Request::ImportSite(options) => Reply::document(crate::import_site(&options)?),
        Request::Temple(options) => Reply::document(crate::temple(&options)?),
        Request::Region(options) => Reply::document(crate::region(&options)?),
        Request::Cat(options) => Reply::document(crate::cat(&options)?),
        Request::Mutation(options) => Reply::value(crate::mutation(&options)?),
        Request::Spawn(options) => Reply::value(crate::spawn(&options)?),
        Request::Dungeon(options) => Reply::document(crate::dungeon(&options)?),
        Request::Treasure(options) => Reply::value(crate::treasure(&options)?),
        Request::Table(options) => Reply::value(crate::table(&options)?),
        Request::Survey(options) => Reply::value(crate::survey(&options)?),
        Request::Roll(options) => Reply::Roll(crate::roll(&options.dice, options.seed)?),
    })
}

/// Reads the arguments of `survey`, for a host that shares the rows among its own threads.
pub fn survey(arguments: Arguments, entropy: impl FnOnce() -> u64) -> Result<crate::SurveyOptions> {
    match Request::read("survey", arguments, entropy)? {
        Request::Survey(options) => Ok(options),
        _ => unreachable!("it was asked for by name"),
    }
}

/// Applies the action called `name`. If it fails, the document is unchanged.
pub fn apply(document: &mut Document, name: &str, arguments: Arguments) -> Result<Vec<Event>> {
    apply_watched(document, name, arguments, &mut |_, _| Ok(()))
}

/// Hears how many of a long action's steps are done, and of how many. An error stops the action.
pub type Watch<'w> = &'w mut dyn FnMut(u32, u32) -> Result<()>;

/// Applies an action, and lets a host show its progress or interrupt it.
pub fn apply_watched(
    document: &mut Document,
    name: &str,
    arguments: Arguments,
    watch: Watch<'_>,
) -> Result<Vec<Event>> {
    match document {
        Document::Site(site) => site::apply(site, name, arguments),
        Document::Region(region) => region::apply(region, name, arguments, watch),
        Document::Cat(cat) => cat::apply(cat, name, arguments),
    }
}

/// Answers the question called `name`.
pub fn ask(document: &Document, name: &str, arguments: Arguments) -> Result<Reply> {
    match document {
        Document::Site(site) => site::ask(site, name, arguments),
        Document::Region(region) => region::ask(region, name, arguments),
        Document::Cat(cat) => cat::ask(cat, name, arguments),
    }
}

/// Splits a call written as JSON, such as `{"op": "mine", "seed": 42}`, into its name and arguments.
pub fn parse_call(json: &str) -> Result<(String, Arguments)> {
    let refuse = |fault: &dyn std::fmt::Display| {
        crate::Error::option(format!(
            "a call is a JSON object such as {{\"op\": \"mine\", \"seed\": 42}}: {fault}"
        ))
    };
    let mut named: serde_json::Map<_, _> =
        serde_json::from_str(json).map_err(|error| refuse(&error))?;
    match named.remove("op") {
        Some(serde_json::Value::String(name)) => {
            Ok((name, Arguments { positional: Vec::new(), named, tables: None }))
        }
        _ => Err(refuse(&"it has no \"op\" string")),
    }
}
