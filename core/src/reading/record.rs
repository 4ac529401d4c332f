//! Reads structs in place.
//!
//! serde's derived reader holds each field apart until it has them all, in some 300 bytes of code
//! for every field. `#[derive(Record)]` writes only a blank struct and a way to each of its fields.

use super::Names;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};
use std::fmt;

pub(crate) trait Record {
    const NAME: &str;
    /// A bit for each field.
    const REQUIRED: u64;
    const DENIES_UNKNOWN: bool;

    fn fields() -> &'static Names;

    /// An index past the last field skips the value.
    fn read_field<'de, D: Deserializer<'de>>(
        &mut self,
        index: usize,
        source: D,
    ) -> Result<(), D::Error>;
}

/// Fills a blank record.
pub(crate) fn read<'de, R: Record, D: Deserializer<'de>>(
    record: &mut R,
    source: D,
) -> Result<(), D::Error> {
    let fields = R::fields().list();
    source.deserialize_struct(R::NAME, fields, Filling(record, fields))
}

pub(crate) fn skip<'de, D: Deserializer<'de>>(source: D) -> Result<(), D::Error> {
    source.deserialize_ignored_any(IgnoredAny).map(drop)
}

struct Filling<'r, R>(&'r mut R, &'static [&'static str]);

impl<'de, R: Record> Visitor<'de> for Filling<'_, R> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table of named values")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let mut progress =
            Progress { fields: self.1, denies_unknown: R::DENIES_UNKNOWN, seen: 0, index: 0 };
        while progress.advance(&mut entries, R::REQUIRED)? {
            entries.next_value_seed(FieldOf(self.0, progress.index))?;
        }
        Ok(())
    }
}

struct FieldOf<'r, R>(&'r mut R, usize);

impl<'de, R: Record> DeserializeSeed<'de> for FieldOf<'_, R> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        self.0.read_field(self.1, source)
    }
}

struct Progress {
    fields: &'static [&'static str],
    denies_unknown: bool,
    /// A bit for each field.
    seen: u64,
    /// The field whose name was read last.
    index: usize,
}

impl Progress {
    /// Reads the next name, if there is one.
    fn advance<'de, A: MapAccess<'de>>(
        &mut self,
        entries: &mut A,
        required: u64,
    ) -> Result<bool, A::Error> {
        if entries.next_key_seed(&mut *self)?.is_some() {
            return Ok(true);
        }
        match self.fields.get((required & !self.seen).trailing_zeros() as usize) {
            Some(missing) => Err(de::Error::missing_field(missing)),
            None => Ok(false),
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Progress {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        source.deserialize_identifier(self)
    }
}

impl Visitor<'_> for &mut Progress {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a field")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<(), E> {
        let fields = self.fields;
        // A save has its fields in order, so the search starts where the last one ended.
        let mut places = (self.index..fields.len()).chain(0..self.index);
        match places.find(|&index| fields[index] == name) {
            Some(index) if self.seen & 1 << index != 0 => {
                return Err(E::duplicate_field(fields[index]));
            }
            Some(index) => (self.index, self.seen) = (index, self.seen | 1 << index),
            None if self.denies_unknown => return Err(E::unknown_field(name, fields)),
            None => self.index = fields.len(),
        }
        Ok(())
    }
}
