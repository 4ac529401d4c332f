//! The one door for hosts.
//!
//! A binding turns its arguments into JSON values, names an [`Operation`], and converts the
//! [`Reply`]. Every default, limit and message lives behind this door.

mod arguments;
mod cat;
pub(crate) mod game;
mod menu;
mod panics;
mod region;
mod requests;
mod site;
pub(crate) mod survey;

pub use crate::base::operation::Operation;
pub use crate::base::reading::{from_value, verbatim};
pub use crate::model::Reply;
pub use arguments::{Arguments, keep_data, parse_call};
pub use game::field;
pub use panics::{guard, panic_error};
pub use requests::{requests, run, survey};

use crate::base::Result;
use crate::model::{Document, DocumentKind, Event};
use crate::stock::theme::Theme;
use crate::tables::Tables;

/// The options, in any operation, that take a [`Source`](crate::Source). A host with files reads a
/// path given for one of these, and passes `{"name": ..., "text": ...}`.
pub const FILE_OPTIONS: &[&str] = &["source", "map", "prefabs", "table", "tables"];

/// The option, in any operation, that takes a game's own JSON. A host passes its text through
/// [`verbatim`], since a loose value keeps neither a large integer nor the order of names.
pub const DATA_OPTION: &str = "data";

/// The operations that change a document of one kind, which [`apply`] accepts.
pub fn actions(kind: DocumentKind) -> &'static [Operation] {
    match kind {
        DocumentKind::Site => &site::ACTIONS.operations,
        DocumentKind::Region => &region::ACTIONS.operations,
        DocumentKind::Cat => &cat::ACTIONS.operations,
    }
}

/// The operations that only read a document of one kind, which [`ask`] accepts.
pub fn questions(kind: DocumentKind) -> &'static [Operation] {
    match kind {
        DocumentKind::Site => &site::QUESTIONS.operations,
        DocumentKind::Region => &region::QUESTIONS.operations,
        DocumentKind::Cat => &cat::QUESTIONS.operations,
    }
}

/// The built-in themes, for a menu. The schemas list none, since a table file can add its own.
pub fn themes() -> Vec<String> {
    Theme::names(&Tables::default()).map(String::from).collect()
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
        Document::Site(site) => site::ACTIONS.apply(site, name, arguments, watch),
        Document::Region(land) => {
            region::ACTIONS.apply(land, name, region::gathered(name, arguments), watch)
        }
        Document::Cat(cat) => cat::ACTIONS.apply(cat, name, arguments, watch),
    }
}

/// Answers the question called `name`.
pub fn ask(document: &Document, name: &str, arguments: Arguments) -> Result<Reply> {
    match document {
        Document::Site(site) => site::QUESTIONS.ask(site, name, arguments),
        Document::Region(land) => region::QUESTIONS.ask(land, name, arguments),
        Document::Cat(cat) => cat::QUESTIONS.ask(cat, name, arguments),
    }
}
