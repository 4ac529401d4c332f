//! Text that a file may write as a bare number.
use crate::base::dice::Dice;
use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize, Serializer};

/// Text that may be written as a bare number, as in `roll = 4` or `hd = 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scalar(pub String);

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

inline_schema!(Scalar, _ => { "type": ["string", "integer"] });
