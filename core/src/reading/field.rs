//! The types that a [`Record`](super::record::Record)'s fields can have.

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, SeqAccess, Visitor};
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::fmt;

pub(crate) trait Field: DeserializeOwned {
    /// Whether a record with no default for it must be given it.
    const IS_REQUIRED: bool = true;

    /// Any cheap value, to hold the field's place until it is read.
    fn blank() -> Self;

    /// Makes any value ready for `read`.
    fn clear(&mut self) {}

    /// Fills a blank or cleared value. After an error it is fit only to be dropped.
    fn read<'de, D: Deserializer<'de>>(&mut self, source: D) -> Result<(), D::Error> {
        Self::deserialize(source).map(|value| *self = value)
    }
}

field!(bool, i32, i64, u16, u32, u64, usize, String, Value, Map<String, Value>);

impl<T: Field, const N: usize> Field for [T; N]
where
    Self: DeserializeOwned,
{
    fn blank() -> Self {
        std::array::from_fn(|_| T::blank())
    }
}

impl<A: Field, B: Field> Field for (A, B) {
    fn blank() -> Self {
        (A::blank(), B::blank())
    }
}

impl<K: DeserializeOwned + Ord, V: DeserializeOwned> Field for BTreeMap<K, V> {
    fn blank() -> Self {
        Self::new()
    }
}

impl<T: Field> Field for Option<T> {
    const IS_REQUIRED: bool = false;

    fn blank() -> Self {
        None
    }

    fn clear(&mut self) {
        *self = None;
    }

    fn read<'de, D: Deserializer<'de>>(&mut self, source: D) -> Result<(), D::Error> {
        source.deserialize_option(InPlace(self))
    }
}

impl<T: Field> Field for Vec<T> {
    fn blank() -> Self {
        Self::new()
    }

    fn clear(&mut self) {
        *self = Self::new();
    }

    fn read<'de, D: Deserializer<'de>>(&mut self, source: D) -> Result<(), D::Error> {
        source.deserialize_seq(InPlace(self))
    }
}

struct InPlace<'p, T>(&'p mut T);

impl<'de, T: Field> Visitor<'de> for InPlace<'_, Option<T>> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value or none")
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_some<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        self.0.insert(T::blank()).read(source)
    }
}

impl<'de, T: Field> Visitor<'de> for InPlace<'_, Vec<T>> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(NextItem(self.0))?.is_some() {}
        Ok(())
    }
}

struct NextItem<'l, T>(&'l mut Vec<T>);

impl<'de, T: Field> DeserializeSeed<'de> for NextItem<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        self.0.push(T::blank());
        self.0.last_mut().map_or(Ok(()), |item| item.read(source))
    }
}
