//! Reads which member of a closed set is named, with one reader for every set.

use super::Names;
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, VariantAccess, Visitor};
use std::fmt;

/// The member's place among `spellings`.
pub(crate) fn read<'de, D: Deserializer<'de>>(
    source: D,
    set: &'static str,
    spellings: &'static Names,
) -> Result<usize, D::Error> {
    let spellings = spellings.list();
    source.deserialize_enum(set, spellings, OneOf(spellings))
}

struct OneOf(&'static [&'static str]);

impl<'de> Visitor<'de> for OneOf {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "one of {}", self.0.join(", "))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, member: A) -> Result<usize, A::Error> {
        let (index, value) = member.variant_seed(self)?;
        value.unit_variant().map(|()| index)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<usize, E> {
        let index = self.0.iter().position(|&spelling| spelling == name);
        index.ok_or_else(|| E::unknown_variant(name, self.0))
    }
}

impl<'de> DeserializeSeed<'de> for OneOf {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<usize, D::Error> {
        source.deserialize_identifier(self)
    }
}
