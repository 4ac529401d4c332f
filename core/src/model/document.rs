//! Saved documents: their envelope, and JSON both ways.

use super::site::check::MAX_ROOMS;
use super::{Cat, Region, Site};
use crate::base::error::quoted;
use crate::base::writing::{json_size, to_json};
use crate::base::{Error, Result};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The version of the save format that this build writes.
pub(crate) const FORMAT_VERSION: u32 = 2;

const MAX_BYTES: usize = 256 << 20;

named_enum! {
    /// What a saved document holds.
    pub(crate) enum Format {
        /// A site.
        Site = "underdelve.site",
        /// A region.
        Region = "underdelve.region",
        /// A cat.
        Cat = "underdelve.cat",
    }
}

/// Anything that can be saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
#[allow(
    clippy::large_enum_variant,
    reason = "a host holds few documents, and matches on them often"
)]
pub enum Document {
    /// A mine, cavern or other mapped place.
    Site(Site),
    /// A hex countryside of rival settlements.
    Region(Region),
    /// A magical cat and its companion.
    Cat(Cat),
}

named_enum! {
    /// The kinds of [`Document`].
    pub enum DocumentKind {
        /// A site.
        Site = "site",
        /// A region.
        Region = "region",
        /// A cat.
        Cat = "cat",
    }
}

impl DocumentKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Site, Self::Region, Self::Cat];
}

/// The fields that say how to read the rest.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Envelope<'a> {
    format: Option<String>,
    version: Option<u64>,
    // These two are read as loose values, which take far more memory than their text.
    #[serde(borrow)]
    tables: Option<&'a RawValue>,
    #[serde(borrow)]
    options: Option<&'a RawValue>,
    /// Counted before any is built.
    #[serde(default)]
    rooms: Vec<IgnoredAny>,
}

impl Document {
    /// Which kind it is.
    pub fn kind(&self) -> DocumentKind {
        match self {
            Self::Site(_) => DocumentKind::Site,
            Self::Region(_) => DocumentKind::Region,
            Self::Cat(_) => DocumentKind::Cat,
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
        let Envelope { format: Some(format), version: Some(version), tables, options, rooms } =
            envelope(json)?
        else {
            return Err(Error::save(
                "this is not an Underdelve save, which has a \"format\" and a \"version\"",
            ));
        };
        if !(1..=u64::from(FORMAT_VERSION)).contains(&version) {
            return Err(Error::save(format!(
                "the save has format version {version}, and this Underdelve reads up to {FORMAT_VERSION}; a newer one may open it"
            )));
        }
        for (field, part) in [("tables", tables), ("options", options)] {
            crate::tables::check_size(part.map_or(0, |part| part.get().len())).map_err(
                |error| {
                    error
                        .with_kind(crate::base::ErrorKind::Save)
                        .at(field)
                        .at("the save is damaged")
                },
            )?;
        }
        if rooms.len() > MAX_ROOMS {
            let count = rooms.len();
            return Err(Error::save(format!(
                "the save has {count} rooms; the limit is {MAX_ROOMS}"
            )));
        }
        let mut document = match format.as_str() {
            name if name == Format::Site.name() => Self::Site(parse(json)?),
            name if name == Format::Region.name() => Self::Region(parse(json)?),
            name if name == Format::Cat.name() => Self::Cat(parse(json)?),
            name => {
                return Err(Error::save(format!(
                    "the format {} is not one that this Underdelve reads",
                    quoted(name)
                )));
            }
        };
        document.migrate();
        let checked = match &document {
            Self::Site(site) => site.check(),
            Self::Region(region) => region.check(),
            Self::Cat(cat) => cat.check(),
        };
        checked.map_err(|error| {
            error.with_kind(crate::base::ErrorKind::Save).at("the save is damaged")
        })?;
        Ok(document)
    }

    /// The whole document as JSON. Every host writes the same bytes.
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}

macro_rules! saved {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Document {
            fn from(document: $kind) -> Self {
                Self::$kind(document)
            }
        }

        impl $kind {
            /// Reads a save of this kind.
            pub fn from_json(json: &str) -> Result<Self> {
                match Document::from_json(json)? {
                    Document::$kind(document) => Ok(document),
                    other => Err(Error::save(format!("the save holds a {}, not a {}", other.kind(), DocumentKind::$kind))),
                }
            }

            /// The whole document as JSON. Every host writes the same bytes.
            pub fn to_json(&self) -> String {
                to_json(self)
            }
        }
    )*};
}
saved!(Site, Region, Cat);

/// A number of bytes that a save does not exceed: `bound` if that is within the limit, and
/// otherwise its true size. A document whose save would be too large to open is refused.
///
/// Each action adds what it wrote to the bound, so a whole document is seldom measured.
pub(crate) fn check_fits(document: &impl Serialize, bound: Option<usize>) -> Result<usize> {
    match bound.filter(|&bytes| bytes <= MAX_BYTES).unwrap_or_else(|| json_size(document)) {
        bytes @ ..=MAX_BYTES => Ok(bytes),
        bytes => Err(Error::action(format!(
            "that would make a save of {bytes} bytes, which could not be opened; the limit is {MAX_BYTES}"
        ))),
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    crate::base::reading::from_json(json)
        .map_err(|fault| Error::save(fault).at("the save is damaged"))
}

/// This also checks the syntax of the whole text.
fn envelope(json: &str) -> Result<Envelope<'_>> {
    serde_json::from_str(json).map_err(|error| {
        let fault = if error.is_eof() { "is cut short" } else { "is damaged" };
        Error::save(format!("the save {fault}: {error}"))
    })
}
