//! Reads a host's loose values into typed options, with refusals in a user's words.
//!
//! `serde_json` can do the reading, but its errors name no field and speak of Rust types.

use crate::error::{quoted, unknown};
use crate::seed::MAX_EXACT;
use crate::{Error, Result};
use serde::de::{self, DeserializeOwned, Expected, IntoDeserializer, Unexpected, Visitor};
use serde_json::Value;

/// Reads options from a JSON value, as every host's arguments are read.
///
/// A `null` counts as absent, `3.0` as 3, and an empty list as an empty table, since Lua and
/// JavaScript cannot tell them apart.
pub fn from_value<T: DeserializeOwned>(value: Value) -> Result<T> {
    T::deserialize(Loose(value))
}

struct Loose(Value);

impl Loose {
    /// Refuses the value as `expected` itself would. Being one function for every type, it keeps
    /// the WebAssembly small.
    fn mismatch(self, expected: &dyn Expected) -> Error {
        struct Refuser<'e>(&'e dyn Expected);
        impl Visitor<'_> for Refuser<'_> {
            type Value = std::convert::Infallible;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
        let Err(error) = de::Deserializer::deserialize_any(self, Refuser(expected));
        error
    }
}

impl<'de> de::Deserializer<'de> for Loose {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(flag),
            Value::String(text) => visitor.visit_string(text),
            Value::Number(number) => {
                match (number.as_u64(), number.as_i64(), number.as_f64().unwrap_or(f64::NAN)) {
                    (Some(whole), ..) => visitor.visit_u64(whole),
                    (_, Some(whole), _) => visitor.visit_i64(whole),
                    (.., real) if real.fract() == 0.0 && real.abs() <= MAX_EXACT as f64 => {
                        visitor.visit_i64(real as i64)
                    }
                    (.., real) => visitor.visit_f64(real),
                }
            }
            Value::Array(items) => de::value::SeqDeserializer::new(items.into_iter().map(Loose))
                .deserialize_any(visitor),
            Value::Object(fields) => {
                visitor.visit_map(Fields { rest: fields.into_iter(), current: None })
            }
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let items = match self.0 {
            Value::Array(items) => items,
            Value::Object(fields) if fields.is_empty() => Vec::new(),
            other => return Err(Loose(other).mismatch(&visitor)),
        };
        de::value::SeqDeserializer::new(items.into_iter().map(Loose)).deserialize_any(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let fields = match self.0 {
            Value::Object(fields) => fields,
            Value::Array(items) if items.is_empty() => Default::default(),
            other => return Err(Loose(other).mismatch(&visitor)),
        };
        visitor.visit_map(Fields { rest: fields.into_iter(), current: None })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(name.into_deserializer()),
            other => Err(Error::option(format!(
                "{other} is not allowed; the choices are {}",
                variants.join(", ")
            ))),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct tuple tuple_struct identifier ignored_any
    }
}

impl IntoDeserializer<'_, Error> for Loose {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct Fields {
    rest: serde_json::map::IntoIter,
    current: Option<(String, Value)>,
}

impl<'de> de::MapAccess<'de> for Fields {
    type Error = Error;

    fn next_key_seed<K: de::DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        self.current = self.rest.find(|(_, value)| !value.is_null());
        self.current
            .as_ref()
            .map(|(name, _)| seed.deserialize(name.as_str().into_deserializer()))
            .transpose()
    }

    fn next_value_seed<V: de::DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        let (name, value) = self.current.take().unwrap_or_default();
        seed.deserialize(Loose(value)).map_err(|error| error.at(name))
    }
}

impl de::Error for Error {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self::option(message.to_string())
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let is_huge = match found {
            Unexpected::Unsigned(number) => number > i32::MAX as u64,
            Unexpected::Signed(number) => number > i32::MAX.into(),
            Unexpected::Float(number) => number > f64::from(i32::MAX),
            _ => false,
        };
        let found = match found {
            Unexpected::Bool(flag) => flag.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Float(number) => format!("{number:?}"),
            Unexpected::Str(text) => quoted(text),
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "a table of named values".into(),
            Unexpected::Other(kind) => kind.into(),
            _ => "an empty value".into(),
        };
        let expected = expected.to_string();
        let expected = match expected.as_str() {
            // Each option's own range is narrower than its type's, and is checked later.
            "u32" | "i32" if is_huge => "a far smaller whole number",
            "u32" | "u64" => "a whole number, 0 or more",
            "i32" | "i64" => "a whole number",
            "f64" => "a number",
            "a boolean" => "true or false",
            "a sequence" => "a list",
            other if other == "a map" || other.starts_with("struct ") => "a table of named values",
            other => other,
        };
        Self::option(format!("{found} is not allowed; it must be {expected}"))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::option(unknown("value", name, known.iter().copied()))
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self::option(unknown("option", name, known.iter().copied()))
    }

    fn missing_field(name: &'static str) -> Self {
        Self::option(format!("the option {name:?} is required"))
    }
}
