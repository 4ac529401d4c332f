//! The text of a user's file.

use serde::{Deserialize, Serialize};

/// A file's text, with the name that errors call it by. The core reads no files, so a host passes
/// either the bare text or `{"name": ..., "text": ...}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "Given")]
#[non_exhaustive]
pub struct Source {
    /// The file's name, without its folder.
    pub name: String,
    /// What it holds.
    pub text: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(
    untagged,
    expecting = "it must be a file's text, or a table with its \"name\" and \"text\""
)]
enum Given {
    Text(String),
    Named { name: String, text: String },
}

field!(Source);

impl Source {
    /// A named text.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

impl From<Given> for Source {
    fn from(given: Given) -> Self {
        match given {
            Given::Text(text) => Self::new("the text", text),
            Given::Named { name, text } => Self::new(name, text),
        }
    }
}
