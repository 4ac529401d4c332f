//! The values that a table file can write in more than one way.

use super::spec::RowSpec;
use crate::dice::Dice;
use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use std::fmt;

/// Text that may be written as a bare number, as in `roll = 4` or `hd = 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scalar(pub String);

/// One string or a list of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Texts(pub Vec<String>);

/// A row, or a string that stands for a row with only that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RowOrText(pub RowSpec);

/// Implements `Deserialize` by a visitor, whose errors say more than an untagged enum's.
macro_rules! deserialize_by_visitor {
    ($name:ident, $expecting:literal, $($methods:item)*) => {
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct Reader;
                impl<'de> Visitor<'de> for Reader {
                    type Value = $name;
                    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                        f.write_str($expecting)
                    }
                    $($methods)*
                }
                deserializer.deserialize_any(Reader)
            }
        }
    };
}

deserialize_by_visitor! {
    Scalar, "a string or a whole number",
    fn visit_str<E>(self, text: &str) -> Result<Scalar, E> {
        Ok(Scalar(text.into()))
    }
    fn visit_i64<E>(self, number: i64) -> Result<Scalar, E> {
        Ok(Scalar(number.to_string()))
    }
    fn visit_u64<E>(self, number: u64) -> Result<Scalar, E> {
        Ok(Scalar(number.to_string()))
    }
}

deserialize_by_visitor! {
    Texts, "a string or a list of strings",
    fn visit_str<E>(self, text: &str) -> Result<Texts, E> {
        Ok(Texts(vec![text.into()]))
    }
    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Texts, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Texts)
    }
}

deserialize_by_visitor! {
    RowOrText, "a row or a string",
    fn visit_str<E>(self, text: &str) -> Result<RowOrText, E> {
        Ok(RowOrText(RowSpec::of_text(text)))
    }
    fn visit_map<A: de::MapAccess<'de>>(self, fields: A) -> Result<RowOrText, A::Error> {
        RowSpec::deserialize(de::value::MapAccessDeserializer::new(fields)).map(RowOrText)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Scalar::deserialize(deserializer)?.0.parse().map_err(de::Error::custom)
    }
}

impl Serialize for Scalar {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.parse::<i32>() {
            Ok(number) if number.to_string() == self.0 => number.serialize(serializer),
            _ => self.0.serialize(serializer),
        }
    }
}

impl Serialize for Texts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_slice() {
            [only] => only.serialize(serializer),
            all => all.serialize(serializer),
        }
    }
}

impl Serialize for RowOrText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.text.0.as_slice() {
            [text] if self.0 == RowSpec::of_text(text) => text.serialize(serializer),
            _ => self.0.serialize(serializer),
        }
    }
}

/// Implements `JsonSchema` by a schema that is written in place wherever the type is used.
macro_rules! inline_schema {
    ($name:ident, $generator:pat => $schema:tt) => {
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}

inline_schema!(Scalar, _ => { "type": ["string", "integer"] });
inline_schema!(Texts, _ => { "type": ["string", "array"], "items": { "type": "string" } });
inline_schema!(RowOrText, generator => {
    "anyOf": [{ "type": "string" }, generator.subschema_for::<RowSpec>()]
});
