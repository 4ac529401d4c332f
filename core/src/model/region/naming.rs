//! How a caller names a village, faction or site.
use crate::base::error::{quoted, unknown};
use crate::base::{Error, Result};
use serde::Serialize;

/// A village, faction or site, by its id if an integer or by its name if a string.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum IdOrName {
    /// By id.
    Id(u32),
    /// By name, in any letter case, with or without a leading "the".
    Name(String),
}

impl From<u32> for IdOrName {
    fn from(id: u32) -> Self {
        Self::Id(id)
    }
}

impl From<&str> for IdOrName {
    fn from(name: &str) -> Self {
        Self::Name(name.into())
    }
}

pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| name.trim().to_lowercase());
    one.strip_prefix("the ").unwrap_or(&one) == other.strip_prefix("the ").unwrap_or(&other)
}

/// The place, among `(id, name)` pairs, of the one that a caller means.
pub(crate) fn find<'a>(
    what: &str,
    wanted: &IdOrName,
    known: impl Iterator<Item = (u32, &'a str)>,
) -> Result<usize> {
    let known: Vec<_> = known.collect();
    let fits = |&place: &usize| match wanted {
        IdOrName::Id(id) => known[place].0 == *id,
        IdOrName::Name(name) => is_same_name(known[place].1, name),
    };
    let found: Vec<usize> = (0..known.len()).filter(fits).take(2).collect();
    Err(Error::option(match (&found[..], wanted) {
        (&[place], _) => return Ok(place),
        (_, IdOrName::Id(id)) => format!("there is no {what} with the id {id}"),
        (&[one, other], IdOrName::Name(name)) => format!(
            "more than one {what} is called {}; give an id, such as {} or {}",
            quoted(name),
            known[one].0,
            known[other].0
        ),
        (_, IdOrName::Name(name)) => unknown(what, name, known.iter().map(|&(_, name)| name)),
    }))
}

id_or_text!(IdOrName::Name, "an id, which is a whole number, or a name");
