//! The values that a table file can write in more than one way.

use super::spec::{RowSpec, TableSpec, check_row_count};
use crate::dice::Dice;
use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize, Serializer};
use std::collections::BTreeMap;

/// Text that may be written as a bare number, as in `roll = 4` or `hd = 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scalar(pub String);

/// One string or a list of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Texts(pub Vec<String>);

/// A row, or a string that stands for a row with only that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RowOrText(pub RowSpec);

/// Tables by id. Their rows are counted as they are read, since a row takes far more memory than
/// its text does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(transparent)]
pub(super) struct TableSpecs(pub BTreeMap<String, TableSpec>);

impl std::ops::Deref for TableSpecs {
    type Target = BTreeMap<String, TableSpec>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl std::ops::DerefMut for TableSpecs {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

struct Rows(Vec<RowOrText>);

pub(super) fn counted_rows<'de, D: Deserializer<'de>>(rows: D) -> Result<Vec<RowOrText>, D::Error> {
    Rows::deserialize(rows).map(|rows| rows.0)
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

deserialize_by_visitor! {
    Rows, "a list of rows",
    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Rows, A::Error> {
        let mut rows = Vec::new();
        while let Some(row) = items.next_element()? {
            rows.push(row);
            check_row_count(rows.len()).map_err(de::Error::custom)?;
        }
        rows.shrink_to_fit();
        Ok(Rows(rows))
    }
}

deserialize_by_visitor! {
    TableSpecs, "tables by their ids",
    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<TableSpecs, A::Error> {
        let (mut tables, mut rows) = (BTreeMap::new(), 0);
        while let Some((id, table)) = entries.next_entry::<String, TableSpec>()? {
            rows += table.rows.len().max(1);
            check_row_count(rows).map_err(de::Error::custom)?;
            tables.insert(id, table);
        }
        Ok(TableSpecs(tables))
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
