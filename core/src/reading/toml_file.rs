//! Reads a TOML file.

use super::{Reader, Token, line_at};
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

#[derive(Debug)]
pub(crate) struct Refusal {
    pub message: String,
    /// Counting from 1.
    pub line: usize,
}

pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    let mut reader = reader(text)?;
    T::deserialize(&mut reader).map_err(|fault| Refusal {
        message: fault.to_string(),
        line: line_at(text, reader.offset()),
    })
}

fn reader(text: &str) -> Result<Reader<'_>, Refusal> {
    let table = DeTable::parse(text).map_err(|error| Refusal {
        message: error.message().into(),
        line: line_at(text, error.span().map_or(0, |span| span.start)),
    })?;
    let mut tokens = Vec::new();
    flatten(0, DeValue::Table(table.into_inner()), &mut tokens);
    Ok(Reader::new(Box::new(tokens.into_iter())))
}

fn flatten<'t>(offset: usize, value: DeValue<'t>, tokens: &mut Vec<(usize, Token<'t>)>) {
    let last = match value {
        DeValue::Boolean(flag) => Token::Flag(flag),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or(Token::Unused("a huge number"), Token::Signed),
        DeValue::Float(_) => Token::Unused("a number with a fraction"),
        DeValue::String(text) => Token::Text(text),
        DeValue::Datetime(_) => Token::Unused("a date"),
        DeValue::Array(items) => {
            tokens.push((offset, Token::List));
            for item in items {
                flatten(item.span().start, item.into_inner(), tokens);
            }
            Token::End
        }
        DeValue::Table(fields) => {
            tokens.push((offset, Token::Table));
            for (name, value) in fields {
                tokens.push((name.span().start, Token::Text(name.into_inner())));
                flatten(value.span().start, value.into_inner(), tokens);
            }
            Token::End
        }
    };
    tokens.push((offset, last));
}
