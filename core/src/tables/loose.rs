//! The values that a table file can write in more than one way.

use super::spec::{RowSpec, TableSpec, check_row_count};
use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize, Serializer};
use std::collections::BTreeMap;

/// One string or a list of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Texts(pub Vec<String>);

/// A row, or a string that stands for a row with only that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RowOrText(pub RowSpec);

/// Tables by id. Their rows are counted as they are read, since a row takes far more memory than
/// its text does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(transparent)]
pub(crate) struct TableSpecs(pub BTreeMap<String, TableSpec>);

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

pub(crate) fn counted_rows<'de, D: Deserializer<'de>>(rows: D) -> Result<Vec<RowOrText>, D::Error> {
    Rows::deserialize(rows).map(|rows| rows.0)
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

inline_schema!(Texts, _ => { "type": ["string", "array"], "items": { "type": "string" } });
inline_schema!(RowOrText, generator => {
    "anyOf": [{ "type": "string" }, generator.subschema_for::<RowSpec>()]
});
