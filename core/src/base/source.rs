//! The text of a user's file.

use serde::de::MapAccess;
use serde::de::value::MapAccessDeserializer;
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

#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(untagged))]
enum Given {
    Text(String),
    Named { name: String, text: String },
}

#[derive(Deserialize)]
struct Named {
    name: String,
    text: String,
}

deserialize_by_visitor! {
    Given, "a file's text, or a table with its \"name\" and \"text\"",
    fn visit_str<E>(self, text: &str) -> Result<Given, E> {
        Ok(Given::Text(text.into()))
    }
    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Given, A::Error> {
        let Named { name, text } = Named::deserialize(MapAccessDeserializer::new(fields))?;
        Ok(Given::Named { name, text })
    }
}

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
