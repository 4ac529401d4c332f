//! Reads options, TOML files and saves into their types, with refusals in a user's words.

mod options;
mod scalar;
#[cfg(test)]
pub(crate) mod tests;
mod words;

pub use options::{from_value, verbatim};
pub(crate) use scalar::Scalar;

use serde::de::DeserializeOwned;

/// Reads JSON text. A refusal has its line, its column and the names that lead to it.
pub(crate) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| {
        // Keeping track of the path is slow, so only a second reading does it.
        let again = &mut serde_json::Deserializer::from_str(json);
        let path = serde_path_to_error::deserialize::<_, T>(again).err();
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let message = message.trim_end_matches(&format!(" at line {line} column {column}"));
        let fault = words::at_path(path.as_ref().map(|it| it.path()), message, "field");
        format!("line {line}, column {column}: {fault}")
    })
}

/// What is wrong with a TOML file.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub message: String,
    /// Counting from 1.
    pub line: usize,
}

pub(crate) fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    toml::from_str(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let message = match (error.message(), text.get(span.clone())) {
            // This is the one message of `toml` that does not show the value.
            ("wanted string or table", Some(value)) => {
                format!("{} is not allowed; it must be a name in quotes", words::cut_short(value))
            }
            (message, _) => words::plainly(message, "field"),
        };
        Refusal { message, line: line_at(text, span.start) }
    })
}

/// The line of `text` that holds the byte at `offset`, counting from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
