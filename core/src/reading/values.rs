//! Reads a host's loose values.

use super::fault::Fault;
use super::{Reader, Token};
use crate::seed::MAX_EXACT;
use crate::{Error, Result};
use serde::de::{DeserializeOwned, DeserializeSeed};
use serde_json::Value;
use std::marker::PhantomData;

/// Reads options from a JSON value, as every host's arguments are read.
///
/// A `null` counts as absent, `3.0` as 3, and an empty list as an empty table, since Lua and
/// JavaScript cannot tell them apart.
pub fn from_value<T: DeserializeOwned>(value: Value) -> Result<T> {
    read_value(PhantomData, value)
}

pub(crate) fn read_value<'de, S: DeserializeSeed<'de>>(seed: S, value: Value) -> Result<S::Value> {
    let mut reader = reader(value);
    seed.deserialize(&mut reader).map_err(|fault| refusal(&reader, &fault))
}

fn refusal(reader: &Reader<'_>, fault: &Fault) -> Error {
    Error::option(reader.with_path(fault, "option"))
}

/// It takes the value apart as it is read, so that memory is freed along the way.
fn reader(value: Value) -> Reader<'static> {
    // `None` ends a list or table.
    let mut waiting = vec![Some(value)];
    Reader::new(Box::new(std::iter::from_fn(move || {
        let Some(mut value) = waiting.pop()? else { return Some((0, Token::End)) };
        match &mut value {
            Value::Array(items) => {
                waiting.push(None);
                waiting.extend(std::mem::take(items).into_iter().rev().map(Some));
            }
            Value::Object(fields) => {
                waiting.push(None);
                for (name, value) in std::mem::take(fields).into_iter().rev() {
                    if !value.is_null() {
                        waiting.extend([Some(value), Some(name.into())]);
                    }
                }
            }
            _ => {}
        }
        Some((0, first_token(value)))
    })))
}

pub(super) fn first_token(value: Value) -> Token<'static> {
    match value {
        Value::Null => Token::Null,
        Value::Bool(flag) => Token::Flag(flag),
        Value::String(text) => Token::Text(text.into()),
        Value::Number(number) => {
            match (number.as_u64(), number.as_i64(), number.as_f64().unwrap_or(f64::NAN)) {
                (Some(whole), ..) => Token::Unsigned(whole),
                (_, Some(whole), _) => Token::Signed(whole),
                (.., real) if real.fract() == 0.0 && real.abs() <= MAX_EXACT as f64 => {
                    Token::Signed(real as i64)
                }
                (.., real) => Token::Real(real),
            }
        }
        Value::Array(_) => Token::List,
        Value::Object(_) => Token::Table,
    }
}
