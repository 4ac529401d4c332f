//! Hands tokens to serde, and keeps track of where it is.
//!
//! The generic methods are compiled once for each type that is read, so they do next to nothing.

use super::Token;
use super::fault::Fault;
use serde::de::{
    self, DeserializeSeed, Error as _, Expected, IntoDeserializer, Unexpected, Visitor,
};
use std::borrow::Cow;

const MAX_DEPTH: usize = 128;

/// Tokens, each with the byte at which it starts.
type Tokens<'t> = Box<dyn Iterator<Item = (usize, Token<'t>)> + 't>;

/// After a fault it stays where the fault arose, and so can name the place.
pub(super) struct Reader<'t> {
    next: (usize, Token<'t>),
    rest: Tokens<'t>,
    /// The text that was taken last.
    text: Cow<'t, str>,
    /// The item being read in each list or table that is open, from the outside in.
    open: Vec<Item<'t>>,
}

#[derive(Default)]
struct Item<'t> {
    name: Option<Cow<'t, str>>,
    offset: Option<usize>,
}

impl<'t> Reader<'t> {
    pub fn new(mut tokens: Tokens<'t>) -> Self {
        let next = tokens.next().unwrap_or((0, Token::End));
        Self { next, rest: tokens, text: Cow::default(), open: Vec::new() }
    }

    /// The byte at which the innermost value being read starts.
    pub fn offset(&self) -> usize {
        self.open.iter().rev().find_map(|item| item.offset).unwrap_or(0)
    }

    /// Words a fault, after the names that lead to it.
    pub fn with_path(&self, fault: &Fault, noun: &str) -> String {
        let names = self.open.iter().filter_map(|item| item.name.as_deref());
        names.flat_map(|name| [name, ": "]).collect::<String>() + &fault.words(noun)
    }

    fn take(&mut self) -> Token<'t> {
        let after = self.rest.next().unwrap_or((0, Token::End));
        std::mem::replace(&mut self.next, after).1
    }

    fn take_null(&mut self) -> bool {
        matches!(self.next.1, Token::Null) && matches!(self.take(), Token::Null)
    }

    fn take_text(&mut self, expected: &dyn Expected) -> Result<&str, Fault> {
        match self.take() {
            Token::Text(text) => self.text = text,
            other => return Err(mismatch(&other, expected)),
        }
        Ok(&self.text)
    }

    /// An empty list passes for an empty table and the reverse, since Lua cannot tell them apart.
    fn enter(&mut self, as_table: bool, expected: &dyn Expected) -> Result<(), Fault> {
        match (self.take(), &self.next.1) {
            (Token::List | Token::Table, Token::End) => {}
            (Token::List, _) if !as_table => {}
            (Token::Table, _) if as_table => {}
            (other, _) => return Err(mismatch(&other, expected)),
        }
        if self.open.len() == MAX_DEPTH {
            self.open.truncate(1);
            return Err(Fault::custom(format!("it is nested past the limit of {MAX_DEPTH} deep")));
        }
        self.open.push(Item::default());
        Ok(())
    }

    #[inline(never)]
    fn enter_struct(&mut self) -> Result<(), Fault> {
        self.enter(true, &"a table of named values")
    }

    fn leave(&mut self) -> Result<(), Fault> {
        self.open.pop();
        match self.take() {
            Token::End => Ok(()),
            _ => Err(Fault::custom("it has too many items")),
        }
    }

    /// Moves on to the next item of the innermost list or table, if it has one.
    fn has_item(&mut self) -> bool {
        let offset = (!matches!(self.next.1, Token::End)).then_some(self.next.0);
        if let Some(item) = self.open.last_mut() {
            *item = Item { name: None, offset };
        }
        offset.is_some()
    }

    /// A variant is its bare name, or a table of its name and a value. It says which.
    fn begin_variant(&mut self, variants: &'static [&'static str]) -> Result<bool, Fault> {
        match &self.next.1 {
            Token::Text(_) => Ok(false),
            Token::Table => self.enter(true, &"a table").map(|()| true),
            other => {
                let choices = format!("one of {}", variants.join(", "));
                Err(mismatch(other, &choices.as_str()))
            }
        }
    }

    fn begin_named_value(&mut self) {
        if let Some(item) = self.open.last_mut() {
            *item = Item { name: Some(std::mem::take(&mut self.text)), offset: Some(self.next.0) };
        }
    }
}

fn mismatch(found: &Token<'_>, expected: &dyn Expected) -> Fault {
    let found = match found {
        Token::Null | Token::End => Unexpected::Unit,
        Token::Flag(flag) => Unexpected::Bool(*flag),
        Token::Unsigned(number) => Unexpected::Unsigned(*number),
        Token::Signed(number) => Unexpected::Signed(*number),
        Token::Real(number) => Unexpected::Float(*number),
        Token::Text(text) => Unexpected::Str(text),
        Token::Unused(kind) => Unexpected::Other(kind),
        Token::List => Unexpected::Seq,
        Token::Table => Unexpected::Map,
    };
    Fault::invalid_type(found, expected)
}

impl<'de> de::Deserializer<'de> for &mut Reader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let read = match self.next.1 {
            Token::Text(_) => return self.deserialize_str(visitor),
            Token::List => return self.deserialize_seq(visitor),
            Token::Table => return self.deserialize_map(visitor),
            Token::Unused(_) | Token::End => Err(mismatch(&self.next.1, &visitor)),
            Token::Null => visitor.visit_unit(),
            Token::Flag(flag) => visitor.visit_bool(flag),
            Token::Unsigned(number) => visitor.visit_u64(number),
            Token::Signed(number) => visitor.visit_i64(number),
            Token::Real(number) => visitor.visit_f64(number),
        };
        self.take();
        read
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = self.take_text(&visitor)?;
        visitor.visit_str(text)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.enter(false, &visitor)?;
        let value = visitor.visit_seq(&mut *self)?;
        self.leave().map(|()| value)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match name {
            "Placed" => visitor.visit_seq(OffsetThenValue(Some(self.next.0), self)),
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.enter(true, &visitor)?;
        let value = visitor.visit_map(&mut *self)?;
        self.leave().map(|()| value)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.enter_struct()?;
        let value = visitor.visit_map(&mut *self)?;
        self.leave().map(|()| value)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let has_value = self.begin_variant(variants)?;
        visitor.visit_enum(Variant { reader: self, has_value })
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.take_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char bytes byte_buf unit unit_struct
        ignored_any
    }
}

impl<'de> de::SeqAccess<'de> for Reader<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        if self.has_item() { seed.deserialize(self).map(Some) } else { Ok(None) }
    }
}

impl<'de> de::MapAccess<'de> for Reader<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        self.begin_named_value();
        seed.deserialize(self)
    }
}

struct Variant<'r, 't> {
    reader: &'r mut Reader<'t>,
    has_value: bool,
}

impl<'de> de::EnumAccess<'de> for Variant<'_, '_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Fault> {
        Ok((seed.deserialize(&mut *self.reader)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_, '_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        if self.has_value { Err(mismatch(&Token::Table, &"the name alone")) } else { Ok(()) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fault> {
        self.with_value(|reader| seed.deserialize(reader))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.with_value(|reader| de::Deserializer::deserialize_seq(reader, visitor))
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.with_value(|reader| de::Deserializer::deserialize_map(reader, visitor))
    }
}

impl<'t> Variant<'_, 't> {
    fn with_value<T>(
        self,
        read: impl FnOnce(&mut Reader<'t>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if !self.has_value {
            return Err(Fault::custom(format!("{:?} needs a value", self.reader.text)));
        }
        let value = read(self.reader)?;
        self.reader.leave().map(|()| value)
    }
}

/// The two fields of a [`Placed`](super::Placed).
struct OffsetThenValue<'r, 't>(Option<usize>, &'r mut Reader<'t>);

impl<'de> de::SeqAccess<'de> for OffsetThenValue<'_, '_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        match self.0.take() {
            Some(offset) => seed.deserialize(offset.into_deserializer()).map(Some),
            None => seed.deserialize(&mut *self.1).map(Some),
        }
    }
}
