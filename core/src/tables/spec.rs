//! Tables as they are written in TOML, before any check.

use super::Odds;
use crate::dice::Dice;
use crate::site::{ContentKind, Effect, Shape, Slot, Symbol};
use crate::{Coin, Creature, Error, Result};
use serde::Deserialize;
use serde::de::{self, Deserializer, Visitor};
use std::collections::BTreeMap;
use std::fmt;

/// One file of tables and creatures.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Pack {
    pub tables: BTreeMap<String, TableSpec>,
    pub creatures: BTreeMap<String, Creature>,
    pub odds: BTreeMap<Odds, u32>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TableSpec {
    #[serde(skip)]
    pub file: String,
    pub dice: Option<Scalar>,
    pub rows: Vec<RowOrText>,
}

/// A row. [`super::Row`] says what each field means.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct RowSpec {
    pub roll: Option<Scalar>,
    pub id: Option<String>,
    pub kind: Option<ContentKind>,
    pub title: Texts,
    pub text: Texts,
    pub words: Option<String>,
    pub rule: Option<String>,
    pub table: Texts,
    pub times: Option<Scalar>,
    pub multiply: Option<u32>,
    pub creature: Option<String>,
    pub asleep: bool,
    pub inhabitant: Option<Slot>,
    pub count: Option<Scalar>,
    pub prey: Option<String>,
    pub item: Option<String>,
    pub value: Option<Scalar>,
    pub coin: Option<Coin>,
    pub dig_turns: Option<Scalar>,
    pub value_per_load: Option<u32>,
    pub effect: Option<Effect>,
    pub damage: Option<Scalar>,
    pub save: Option<String>,
    pub lethal: bool,
    pub man_hours: Option<Scalar>,
    pub shape: Option<Shape>,
    pub symbol: Option<Symbol>,
}

impl Pack {
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        let mut pack: Self = toml::from_str(text).map_err(|error| {
            let before =
                &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
            let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
            Error::table(error.message()).at(format!("{file}, line {line}"))
        })?;
        pack.tables.values_mut().for_each(|table| table.file = file.into());
        Ok(pack)
    }

    pub fn overlay(&mut self, other: Self) {
        self.tables.extend(other.tables);
        self.creatures.extend(other.creatures);
        self.odds.extend(other.odds);
    }
}

/// Text that may be written as a bare number, as in `roll = 4` or `hd = 2`.
#[derive(Clone, Debug)]
pub(crate) struct Scalar(pub String);

/// One string or a list of them.
#[derive(Clone, Debug, Default)]
pub(super) struct Texts(pub Vec<String>);

/// A row, or a string that stands for a row with only that text.
#[derive(Clone, Debug)]
pub(super) struct RowOrText(pub RowSpec);

/// Implements `Deserialize` by a visitor, whose errors say more than an untagged enum's.
macro_rules! deserialize_by_visitor {
    ($name:ident, $expecting:literal, $($methods:item)*) => {
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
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
    fn visit_str<E>(self, text: &str) -> std::result::Result<Scalar, E> {
        Ok(Scalar(text.into()))
    }
    fn visit_i64<E>(self, number: i64) -> std::result::Result<Scalar, E> {
        Ok(Scalar(number.to_string()))
    }
    fn visit_u64<E>(self, number: u64) -> std::result::Result<Scalar, E> {
        Ok(Scalar(number.to_string()))
    }
}

deserialize_by_visitor! {
    Texts, "a string or a list of strings",
    fn visit_str<E>(self, text: &str) -> std::result::Result<Texts, E> {
        Ok(Texts(vec![text.into()]))
    }
    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> std::result::Result<Texts, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Texts)
    }
}

deserialize_by_visitor! {
    RowOrText, "a row or a string",
    fn visit_str<E>(self, text: &str) -> std::result::Result<RowOrText, E> {
        Ok(RowOrText(RowSpec { text: Texts(vec![text.into()]), ..RowSpec::default() }))
    }
    fn visit_map<A: de::MapAccess<'de>>(self, fields: A) -> std::result::Result<RowOrText, A::Error> {
        RowSpec::deserialize(de::value::MapAccessDeserializer::new(fields)).map(RowOrText)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Scalar::deserialize(deserializer)?.0.parse().map_err(de::Error::custom)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Scalar {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Scalar".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": ["string", "integer"] })
    }
}
