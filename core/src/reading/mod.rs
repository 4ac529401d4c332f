//! Reads options, TOML files and saves into their types, with refusals in a user's words.
//!
//! `serde_json` and `toml` can do the reading, but their errors name no field and speak of Rust
//! types, and each compiles a reader of its own for every type. Here they only parse. Each source
//! becomes a run of [`Token`]s, and one [`Reader`] takes them all.

mod fault;
mod field;
pub(crate) mod json;
mod names;
mod reader;
pub(crate) mod record;
#[cfg(test)]
mod tests;
pub(crate) mod toml_file;
mod values;
pub(crate) mod variant;

pub(crate) use field::Field;
pub(crate) use names::Names;
pub(crate) use underdelve_derive::Record;
pub use values::from_value;
pub(crate) use values::read_value;

use reader::Reader;
use std::borrow::Cow;

enum Token<'t> {
    Null,
    Flag(bool),
    Unsigned(u64),
    Signed(i64),
    Real(f64),
    Text(Cow<'t, str>),
    /// What to call a kind of value that no field takes.
    Unused(&'static str),
    /// Its items follow, up to an `End`.
    List,
    /// Its names and values follow by turns, up to an `End`.
    Table,
    End,
}

/// A value with the byte at which it starts in its file.
#[derive(serde::Deserialize)]
pub(crate) struct Placed<T>(usize, T);

impl<T: Field> Field for Placed<T> {
    fn blank() -> Self {
        Self(0, T::blank())
    }
}

impl<T> Placed<T> {
    pub fn offset(&self) -> usize {
        self.0
    }

    pub fn value(&self) -> &T {
        &self.1
    }
}

/// The line of `text` that holds the byte at `offset`, counting from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
