//! A game's own JSON, which a site keeps and never reads.

use crate::base::{Error, Result};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use std::sync::Arc;

/// The most bytes of JSON in one `data`.
const MAX_BYTES: usize = 1 << 20;
/// Shallow enough for every host's JSON reader, even inside a region's save.
const MAX_DEPTH: usize = 32;

/// A game's own JSON. It is kept as text, so numbers, nulls and the order of names never change.
#[derive(Clone, Debug)]
pub struct Data(Arc<RawValue>);

impl Data {
    /// Takes any JSON text. Only the white space between its values is dropped.
    pub fn from_json(json: &str) -> Result<Self> {
        let refuse = |error| Error::option(format!("it is not JSON: {error}"));
        let whole: &RawValue = serde_json::from_str(json).map_err(refuse)?;
        let (compact, depth) = compacted(whole.get());
        if compact.len() > MAX_BYTES {
            let size = compact.len();
            return Err(Error::option(format!(
                "it has {size} bytes as JSON; the limit is {MAX_BYTES}"
            )));
        }
        if depth > MAX_DEPTH {
            return Err(Error::option(format!(
                "it is nested {depth} deep; the limit is {MAX_DEPTH}"
            )));
        }
        // A raw value may hold what no reader takes, such as 1e999 or half a surrogate pair.
        serde_json::from_str::<serde_json::Value>(&compact).map_err(refuse)?;
        Ok(Self(RawValue::from_string(compact).map_err(refuse)?.into()))
    }

    /// `null` is the same as having none.
    pub(crate) fn unless_null(&self) -> Option<Self> {
        Some(self.clone()).filter(|data| data.json() != "null")
    }

    /// The JSON text.
    pub fn json(&self) -> &str {
        self.0.get()
    }
}

/// Valid JSON without its white space, and how deeply it nests.
fn compacted(json: &str) -> (String, usize) {
    let (mut in_string, mut escaped, mut depth, mut deepest) = (false, false, 0, 0);
    let mut compact = json.to_owned();
    compact.retain(|letter| {
        match letter {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            '"' => in_string = !in_string,
            _ if in_string => {}
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            _ => return !letter.is_ascii_whitespace(),
        }
        deepest = deepest.max(depth);
        true
    });
    (compact, deepest)
}

impl PartialEq for Data {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.json() == other.json()
    }
}

impl Eq for Data {}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(source: D) -> std::result::Result<Self, D::Error> {
        let raw = Box::<RawValue>::deserialize(source)?;
        Self::from_json(raw.get()).map_err(serde::de::Error::custom)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Data {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Data".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"description": "A game's own JSON, of any shape."})
    }
}
