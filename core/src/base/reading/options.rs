//! Reads a host's loose values. This is the one place that makes allowances for Lua.

use crate::base::seed::MAX_EXACT;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde_json::{Error, Map, Value};

/// Reads options from a JSON value, as every host's arguments are read.
///
/// A `null` counts as absent, `3.0` as 3, and an empty list as an empty table, since Lua and
/// JavaScript cannot tell them apart.
pub fn from_value<T: DeserializeOwned>(value: Value) -> crate::base::Result<T> {
    serde_path_to_error::deserialize(Loose(value)).map_err(|error| {
        let message = error.inner().to_string();
        crate::base::Error::option(super::words::at_path(Some(error.path()), &message, "option"))
    })
}

/// The name under which JSON text travels inside a loose value.
const VERBATIM: &str = "\0json";

/// A value that carries JSON text to an option such as `data`, past the allowances for Lua.
pub fn verbatim(json: &str) -> Value {
    Value::from_iter([(VERBATIM, json)])
}

struct Loose(Value);

impl<'de> Deserializer<'de> for Loose {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
            Value::Number(number) => match number.as_f64() {
                Some(real) if real.fract() == 0.0 && real.abs() <= MAX_EXACT as f64 => {
                    visitor.visit_i64(real as i64)
                }
                _ => number.deserialize_any(visitor),
            },
            plain => plain.deserialize_any(visitor),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let items = match self.0 {
            Value::Array(items) => items,
            Value::Object(fields) if fields.is_empty() => Vec::new(),
            other => return Err(mismatch(&other, &visitor)),
        };
        SeqDeserializer::new(items.into_iter().map(Self)).deserialize_any(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let fields = match self.0 {
            Value::Object(fields) => fields,
            Value::Array(items) if items.is_empty() => Map::new(),
            other => return Err(mismatch(&other, &visitor)),
        };
        let given = fields.into_iter().filter(|(_, value)| !value.is_null());
        visitor.visit_map(MapDeserializer::new(given.map(|(name, value)| (name, Self(value)))))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(name.into_deserializer()),
            other => Err(mismatch(&other, &format!("one of {}", variants.join(", ")).as_str())),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    /// Only raw JSON is read this way, and it is given just as it came.
    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Some(json) = self.0[VERBATIM].as_str() else {
            return self.0.deserialize_newtype_struct(name, visitor);
        };
        let mut text = serde_json::Deserializer::from_reader(json.as_bytes());
        let read = text.deserialize_newtype_struct(name, visitor);
        read.and_then(|value| text.end().map(|()| value))
            .map_err(|fault| Error::custom(format!("it is not JSON: {fault}")))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        tuple tuple_struct identifier ignored_any
    }
}

impl IntoDeserializer<'_, Error> for Loose {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn mismatch(found: &Value, expected: &dyn serde::de::Expected) -> Error {
    let found = match found {
        Value::Array(_) => "sequence".into(),
        Value::Object(_) => "map".into(),
        Value::String(text) => format!("string {text:?}"),
        plain => plain.to_string(),
    };
    Error::invalid_type(serde::de::Unexpected::Other(&found), expected)
}
