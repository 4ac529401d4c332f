//! Saved documents: their envelope, and JSON both ways.

use crate::error::quoted;
use crate::{Error, Result, Site};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// The version of the save format that this build writes.
pub(crate) const FORMAT_VERSION: u32 = 1;

const MAX_BYTES: usize = 256 << 20;

named_enum! {
    /// What a saved document holds.
    pub(crate) enum Format {
        /// A site.
        Site = "underdelve.site",
    }
}

/// Anything that can be saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Document {
    /// A mine, cavern or other mapped place.
    Site(Site),
}

named_enum! {
    /// The kinds of [`Document`].
    pub enum DocumentKind {
        /// A site.
        Site = "site",
    }
}

impl DocumentKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Site];
}

/// The fields that say how to read the rest.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Envelope {
    format: Option<String>,
    version: Option<u64>,
}

impl Document {
    /// Which kind it is.
    pub fn kind(&self) -> DocumentKind {
        match self {
            Self::Site(_) => DocumentKind::Site,
        }
    }

    /// Reads a save of any kind.
    pub fn from_json(json: &str) -> Result<Self> {
        if json.len() > MAX_BYTES {
            return Err(Error::save(format!(
                "the save has {} bytes; the limit is {MAX_BYTES}",
                json.len()
            )));
        }
        let json = json.trim_start_matches('\u{feff}');
        let Envelope { format: Some(format), version: Some(version) } = parse(json)? else {
            return Err(Error::save(
                "this is not an Underdelve save, which has a \"format\" and a \"version\"",
            ));
        };
        if !(1..=u64::from(FORMAT_VERSION)).contains(&version) {
            return Err(Error::save(format!(
                "the save has format version {version}, and this Underdelve reads up to {FORMAT_VERSION}; a newer one may open it"
            )));
        }
        let damaged = |error: Error| error.at("the save is damaged");
        if format == Format::Site.name() {
            let site: Site = parse(json)?;
            site.check().map_err(damaged)?;
            return Ok(Self::Site(site));
        }
        Err(Error::save(format!(
            "the format {} is not one that this Underdelve reads",
            quoted(&format)
        )))
    }

    /// The whole document as JSON. Every host writes the same bytes.
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}

impl From<Site> for Document {
    fn from(site: Site) -> Self {
        Self::Site(site)
    }
}

impl Site {
    /// Reads a saved site.
    pub fn from_json(json: &str) -> Result<Self> {
        let Document::Site(site) = Document::from_json(json)?;
        Ok(site)
    }

    /// The whole site as JSON. Every host writes the same bytes.
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        let fault = if error.is_eof() { "is cut short" } else { "is damaged" };
        Error::save(format!("the save {fault}: {error}"))
    })
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("documents have only string keys")
}

/// The options that a document records: those that differ from `defaults`.
pub(crate) fn changed_options<T: Serialize + PartialEq>(
    options: &T,
    defaults: &T,
) -> BTreeMap<String, Value> {
    if options == defaults {
        return BTreeMap::new();
    }
    let [Ok(Value::Object(options)), Ok(defaults)] = [options, defaults].map(serde_json::to_value)
    else {
        unreachable!("options are structs");
    };
    options
        .into_iter()
        .filter(|(name, value)| defaults[name] != *value && name != "revision")
        .collect()
}
