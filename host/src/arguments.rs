//! The arguments of a call, and their limits.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use underdelve::api::{self, Arguments};
use underdelve::{Error, ErrorKind, Result};

/// How deeply a binding follows lists and tables in an argument, which stops at a cycle.
const MAX_DEPTH: usize = 32;

/// How many values a binding reads from the arguments of one call.
const MAX_VALUES: usize = 1_000_000;

/// Counts the values that a binding converts, and refuses an argument that is too deep or large.
#[derive(Debug, Default)]
pub struct Allowance(usize);

impl Allowance {
    /// Counts one value that lies within `depth` lists or tables.
    pub fn spend(&mut self, depth: usize) -> Result<()> {
        self.0 += 1;
        if depth > MAX_DEPTH || self.0 > MAX_VALUES {
            return Err(refusal(format!(
                "the arguments may hold at most {MAX_VALUES} values, nested at most {MAX_DEPTH} deep"
            )));
        }
        Ok(())
    }
}

/// An error about an option.
pub fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Option, message)
}

/// Gathers the arguments of a call.
pub fn arguments(positional: Vec<Value>, named: Map<String, Value>) -> Arguments {
    let mut arguments = Arguments::default();
    arguments.positional = positional;
    arguments.named = named;
    arguments
}

/// Reads the options of an operation that may take its format by position.
pub(crate) fn with_format<T: DeserializeOwned>(name: &str, arguments: Arguments) -> Result<T> {
    let Arguments { mut positional, mut named, .. } = arguments;
    named.retain(|_, value| !value.is_null());
    let format = positional.pop().filter(|format| !format.is_null());
    if !positional.is_empty()
        || format.is_some_and(|format| named.insert("format".into(), format).is_some())
    {
        return Err(refusal(format!("{name} takes one format; name the other options")));
    }
    api::from_value(named.into())
}
