//! Reads JSON text with no tree in between, since a save can be huge.

use super::fault::Fault;
use super::values::first_token;
use super::{Reader, Token, line_at};
use crate::gather::Gather;
use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Map, Value};

/// `serde_json` must have accepted the text already, for its punctuation is not checked again.
pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    let mut reader = reader(json);
    T::deserialize(&mut reader).map_err(|fault| refusal(json, &reader, &fault))
}

/// Reads what this library wrote. It cannot fail, where `serde_json` refuses some names and depths.
pub(crate) fn own_value(json: &str) -> Value {
    next_value(&mut tokens(json)).unwrap_or_default()
}

/// It is `None` at the end of a list or table.
fn next_value<'t>(tokens: &mut impl Iterator<Item = (usize, Token<'t>)>) -> Option<Value> {
    Some(match tokens.next()?.1 {
        Token::End => return None,
        Token::Null | Token::Unused(_) => Value::Null,
        Token::Flag(flag) => flag.into(),
        Token::Unsigned(number) => number.into(),
        Token::Signed(number) => number.into(),
        Token::Real(number) => number.into(),
        Token::Text(text) => text.into(),
        Token::List => Value::Array(std::iter::from_fn(|| next_value(tokens)).gather()),
        Token::Table => {
            let mut fields = Map::new();
            while let Some(Value::String(name)) = next_value(tokens) {
                fields.insert(name, next_value(tokens)?);
            }
            fields.into()
        }
    })
}

fn reader(json: &str) -> Reader<'_> {
    Reader::new(Box::new(tokens(json)))
}

fn tokens(json: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let is_gap = |byte: u8| byte.is_ascii_whitespace() || matches!(byte, b',' | b':');
        let start = end + json.get(end..)?.bytes().position(|byte| !is_gap(byte))?;
        let (token, length) = token(&json[start..]);
        end = start + length;
        Some((start, token))
    })
}

/// The token that `json` starts with, and its length.
fn token(json: &str) -> (Token<'_>, usize) {
    match json.as_bytes()[0] {
        b'[' => return (Token::List, 1),
        b'{' => return (Token::Table, 1),
        b']' | b'}' => return (Token::End, 1),
        b'"' => {
            // Only text with no escapes can be borrowed.
            if let Some(Ok(text)) = Deserializer::from_str(json).into_iter::<&str>().next() {
                return (Token::Text(text.into()), text.len() + 2);
            }
        }
        _ => {}
    }
    let mut values = Deserializer::from_str(json).into_iter();
    match values.next() {
        Some(Ok(value)) => (first_token(value), values.byte_offset()),
        _ => (Token::Unused("a huge number or a broken character"), json.len()),
    }
}

fn refusal(json: &str, reader: &Reader<'_>, fault: &Fault) -> String {
    let before = &json[..reader.offset()];
    let column = 1 + before.chars().rev().take_while(|&letter| letter != '\n').count();
    let line = line_at(json, before.len());
    format!("line {line}, column {column}: {}", reader.with_path(fault, "field"))
}
