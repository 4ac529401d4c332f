//! What `import_site` takes: a file, or a program's rows of cells.

use crate::base::Source;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// A file, or a grid as rows that are each a line of text or an array of cells.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes the option")]
pub(super) enum SourceOrRows {
    File(Source),
    Rows(Vec<Value>),
}

/// Rows become the JSON file that holds them, so that one reader serves both.
pub(super) fn file_or_rows<'de, D: Deserializer<'de>>(given: D) -> Result<Source, D::Error> {
    match Value::deserialize(given)? {
        rows @ Value::Array(_) => Ok(Source::new("grid.json", rows.to_string())),
        file => Source::deserialize(file).map_err(D::Error::custom),
    }
}
