//! Reads the files and values that a user gives as tables.

use super::spec::Pack;
use crate::api::from_value;
use crate::{Error, ErrorKind, Result, Source};
use serde_json::Value;

/// The bytes of all the files of one set.
pub(super) const MAX_BYTES: usize = 4 << 20;
const MAX_FILES: usize = 1_000;

/// One item of the `tables` option.
pub(super) enum Given {
    File(Source),
    Fields(Pack),
}

impl From<Source> for Given {
    fn from(source: Source) -> Self {
        Self::File(source)
    }
}

impl Given {
    pub fn list(value: Value) -> Result<Vec<Self>> {
        match value {
            Value::Null => Ok(Vec::new()),
            Value::Array(items) => {
                let lists: Result<Vec<_>> = items.into_iter().map(Self::list).collect();
                Ok(lists?.into_iter().flatten().collect())
            }
            one => Ok(vec![Self::new(one)?]),
        }
    }

    fn new(value: Value) -> Result<Self> {
        if value.is_object() && value.get("text").is_none() {
            let pack = from_value::<Pack>(value).map_err(|error| error.with_kind(ErrorKind::Table));
            return pack?.named("").map(Self::Fields);
        }
        from_value(value).map(Self::File).map_err(|error| error.at("tables"))
    }
}

/// The changes that all the items make together.
pub(super) fn all(items: impl IntoIterator<Item = Given>) -> Result<Pack> {
    let (mut changes, mut bytes) = (Pack::default(), 0);
    for (count, item) in (1..).zip(items) {
        if let Given::File(source) = &item {
            bytes += source.text.len();
        }
        if bytes > MAX_BYTES || count > MAX_FILES {
            return Err(Error::table(format!(
                "the tables are too large; they can have {MAX_FILES} files and {MAX_BYTES} bytes in all"
            )));
        }
        changes.overlay(match item {
            Given::File(source) => Pack::from_toml(&source.name, &source.text)?,
            Given::Fields(pack) => pack,
        })?;
    }
    Ok(changes)
}
