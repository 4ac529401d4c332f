//! Reads a TOML file into its types, and says where a fault lies.
//!
//! `toml::from_str` does the same, but compiles each type's reader four times over, which comes to
//! a tenth of the WebAssembly and of the C library.

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Expected, IntoDeserializer, Unexpected, Visitor,
};
use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    T::deserialize(parse(text)?)
}

fn parse(text: &str) -> Result<Node<'_>, Fault> {
    let table = DeTable::parse(text).map_err(|error| Fault {
        message: error.message().into(),
        offset: error.span().map(|span| span.start),
    })?;
    Ok(Node::new(Spanned::new(table.span(), DeValue::Table(table.into_inner()))))
}

#[derive(Debug)]
pub(crate) struct Fault {
    message: Box<str>,
    offset: Option<usize>,
}

impl Fault {
    /// Its line in the `text` that was read, counting from 1.
    pub fn line(&self, text: &str) -> usize {
        1 + text.bytes().take(self.offset.unwrap_or(0)).filter(|&byte| byte == b'\n').count()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self { message: message.to_string().into(), offset: None }
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::custom(crate::Error::invalid_type(found, expected))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

struct Node<'t> {
    span: Range<usize>,
    shape: Shape<'t>,
}

enum Shape<'t> {
    Flag(bool),
    Whole(i64),
    /// What to call a kind of value that no field takes.
    Unused(&'static str),
    Text(Cow<'t, str>),
    List(Vec<Node<'t>>),
    Table(Vec<(Node<'t>, Node<'t>)>),
}

impl<'t> Node<'t> {
    fn new(value: Spanned<DeValue<'t>>) -> Self {
        let span = value.span();
        let shape = match value.into_inner() {
            DeValue::Boolean(flag) => Shape::Flag(flag),
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| Shape::Unused("a huge number"), Shape::Whole),
            DeValue::Float(_) => Shape::Unused("a number with a fraction"),
            DeValue::String(text) => Shape::Text(text),
            DeValue::Datetime(_) => Shape::Unused("a date"),
            DeValue::Array(items) => Shape::List(items.into_iter().map(Self::new).collect()),
            DeValue::Table(fields) => {
                let field = |(name, value): (Spanned<_>, _)| {
                    let span = name.span();
                    (Self { span, shape: Shape::Text(name.into_inner()) }, Self::new(value))
                };
                Shape::Table(fields.into_iter().map(field).collect())
            }
        };
        Self { span, shape }
    }

    /// A [`Spanned`] asks for a struct of its start, its end and its value, by these `names`.
    fn with_its_span(self, names: &[&'static str]) -> Self {
        let span = self.span.clone();
        let here = |shape| Self { span: span.clone(), shape };
        let [start, end] = [span.start, span.end].map(|at| here(Shape::Whole(at as i64)));
        let names = names.iter().map(|&name| here(Shape::Text(name.into())));
        here(Shape::Table(names.zip([start, end, self]).collect()))
    }

    /// A fault keeps the place of the innermost value that it arose in.
    fn give<S: DeserializeSeed<'t>>(self, seed: S) -> Result<S::Value, Fault> {
        let start = self.span.start;
        seed.deserialize(self)
            .map_err(|fault| Fault { offset: fault.offset.or(Some(start)), ..fault })
    }

    fn mismatch(&self, expected: &dyn Expected) -> Fault {
        let found = match &self.shape {
            Shape::Flag(flag) => Unexpected::Bool(*flag),
            Shape::Whole(number) => Unexpected::Signed(*number),
            Shape::Unused(kind) => Unexpected::Other(kind),
            Shape::Text(text) => Unexpected::Str(text),
            Shape::List(_) => Unexpected::Seq,
            Shape::Table(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, expected)
    }
}

impl<'t> de::Deserializer<'t> for Node<'t> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.shape {
            Shape::Flag(flag) => visitor.visit_bool(flag),
            Shape::Whole(number) => visitor.visit_i64(number),
            Shape::Unused(_) => Err(self.mismatch(&visitor)),
            Shape::Text(Cow::Borrowed(text)) => visitor.visit_borrowed_str(text),
            Shape::Text(Cow::Owned(text)) => visitor.visit_string(text),
            Shape::List(_) => self.deserialize_seq(visitor),
            Shape::Table(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_seq<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Shape::List(items) = self.shape else { return Err(self.mismatch(&visitor)) };
        let (count, mut items) = (items.len(), Items(items.into_iter()));
        let value = visitor.visit_seq(&mut items)?;
        match items.0.len() {
            0 => Ok(value),
            _ => Err(de::Error::invalid_length(count, &"fewer items")),
        }
    }

    fn deserialize_map<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Shape::Table(fields) = self.shape else { return Err(self.mismatch(&visitor)) };
        visitor.visit_map(Fields { rest: fields.into_iter(), value: None })
    }

    fn deserialize_struct<V: Visitor<'t>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let is_spanned = serde_spanned::de::is_spanned(name);
        (if is_spanned { self.with_its_span(fields) } else { self }).deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'t>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let Shape::Text(name) = &self.shape else { return Err(self.mismatch(&visitor)) };
        visitor.visit_enum(name.as_ref().into_deserializer())
    }

    fn deserialize_option<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'t>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'t>>
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct tuple tuple_struct identifier ignored_any
    }
}

struct Items<'t>(std::vec::IntoIter<Node<'t>>);

impl<'t> de::SeqAccess<'t> for Items<'t> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'t>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.0.next().map(|item| item.give(seed)).transpose()
    }
}

struct Fields<'t> {
    rest: std::vec::IntoIter<(Node<'t>, Node<'t>)>,
    value: Option<Node<'t>>,
}

impl<'t> de::MapAccess<'t> for Fields<'t> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'t>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let Some((name, value)) = self.rest.next() else { return Ok(None) };
        self.value = Some(value);
        name.give(seed).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        self.value.take().expect("serde asks for a name before its value").give(seed)
    }
}
