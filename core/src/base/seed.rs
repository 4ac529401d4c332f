//! Seeds.

use super::Result;
use super::error::one_line;
use serde::{Deserialize, Deserializer, Serialize, de};
use std::fmt;

/// The largest whole number that every host can hold exactly.
pub(crate) const MAX_EXACT: i64 = (1 << 53) - 1;

const MAX_LENGTH: usize = 1_000;

/// Any line of text. A whole number stands for its digits: `42` is the seed `"42"`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Seed(String);

impl Seed {
    /// A short seed that is easy to read aloud, made from a host's random bits.
    pub fn from_entropy(mut bits: u64) -> Self {
        let mut text = String::with_capacity(13);
        for pattern in "cvcvc-cvcvc".bytes() {
            let letters: &[u8] = match pattern {
                b'c' => b"bdfghjklmnprstvz",
                b'v' => b"aeiou",
                _ => b"-",
            };
            let choices = letters.len() as u64;
            text.push(char::from(letters[(bits % choices) as usize]));
            bits /= choices;
        }
        Self(text)
    }

    /// The seed's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn check(&self) -> Result<()> {
        one_line("seed", &self.0, MAX_LENGTH)
    }
}

impl Default for Seed {
    fn default() -> Self {
        Self::from(0)
    }
}

macro_rules! seed_from {
    ($($source:ty),*) => {$(
        impl From<$source> for Seed {
            fn from(value: $source) -> Self {
                Self(value.to_string())
            }
        }
    )*};
}
seed_from!(&str, String, i32, u32, i64, u64, usize);

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(SeedVisitor)
    }
}

struct SeedVisitor;

impl de::Visitor<'_> for SeedVisitor {
    type Value = Seed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string, or a whole number below 2^53; pass any other seed as a string")
    }

    fn visit_str<E>(self, text: &str) -> std::result::Result<Seed, E> {
        Ok(text.into())
    }

    fn visit_i64<E>(self, number: i64) -> std::result::Result<Seed, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> std::result::Result<Seed, E> {
        Ok(number.into())
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Seed {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Seed".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": ["string", "integer"] })
    }
}
