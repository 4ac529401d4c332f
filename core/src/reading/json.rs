//! Reads JSON text with no tree in between, since a save can be huge.

use super::fault::Fault;
use super::values::first_token;
use super::{Reader, Token, line_at};
use serde::de::DeserializeOwned;
use serde_json::Deserializer;

/// `serde_json` must have accepted the text already, for its punctuation is not checked again.
pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    let mut reader = reader(json);
    T::deserialize(&mut reader).map_err(|fault| refusal(json, &reader, &fault))
}

fn reader(json: &str) -> Reader<'_> {
    let mut end = 0;
    Reader::new(Box::new(std::iter::from_fn(move || {
        let is_gap = |byte: u8| byte.is_ascii_whitespace() || matches!(byte, b',' | b':');
        let start = end + json.get(end..)?.bytes().position(|byte| !is_gap(byte))?;
        let (token, length) = token(&json[start..]);
        end = start + length;
        Some((start, token))
    })))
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
