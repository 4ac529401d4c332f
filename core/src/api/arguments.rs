//! The arguments of a call, and how they become an operation's options.

use super::{DATA_OPTION, verbatim};
use crate::base::english::counted;
use crate::base::operation::Operation;
use crate::base::writing::to_value;
use crate::base::{Error, Result};
use crate::tables::Tables;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

/// The arguments of one call, as a host received them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Arguments {
    /// Those given by position.
    pub positional: Vec<Value>,
    /// Those given by name.
    pub named: Map<String, Value>,
    /// The `tables` option, where the host holds it already loaded.
    pub tables: Option<Tables>,
}

impl Arguments {
    /// Puts every argument under its name.
    pub fn by_name(self, operation: &Operation) -> Result<Map<String, Value>> {
        let Self { positional, mut named, tables } = self;
        named.retain(|_, value| !value.is_null());
        named.extend(tables.map(|tables| ("tables".into(), to_value(&tables))));
        let given = positional.len();
        let mut values = positional.into_iter().peekable();
        for option in operation.positional {
            let value = match option.starts_with('*') && values.peek().is_some() {
                true => values.by_ref().collect(),
                false => values.next().unwrap_or_default(),
            };
            let option = option.trim_start_matches('*');
            if !value.is_null() && named.insert(option.into(), value).is_some() {
                return Err(Error::option(format!(
                    "the option {option:?} is given both by position and by name"
                )));
            }
        }
        if values.next().is_some() {
            let (name, most) = (operation.name, operation.positional.len());
            return Err(Error::option(format!(
                "{name} got {} by position, but takes at most {most}; name the others",
                counted(given as u32, "value")
            )));
        }
        Ok(named)
    }
}

/// Splits a call written as JSON, such as `{"op": "mine", "seed": 42}`, into its name and arguments.
pub fn parse_call(json: &str) -> Result<(String, Arguments)> {
    let refuse = |fault: &dyn std::fmt::Display| {
        Error::option(format!(
            "a call is a JSON object such as {{\"op\": \"mine\", \"seed\": 42}}: {fault}"
        ))
    };
    let mut named: Map<_, _> = serde_json::from_str(json).map_err(|error| refuse(&error))?;
    keep_data(json, &mut named);
    match named.remove("op") {
        Some(Value::String(name)) => Ok((name, Arguments { named, ..Arguments::default() })),
        _ => Err(refuse(&"it has no \"op\" string")),
    }
}

/// Gives `data` back its text, among the options that were read from the object `json` or among
/// the `options` that a region passes on to a site.
pub fn keep_data(json: &str, named: &mut Map<String, Value>) {
    #[derive(Default, serde::Deserialize)]
    struct Texts<'a> {
        #[serde(borrow)]
        data: Option<&'a RawValue>,
        #[serde(borrow)]
        options: Option<&'a RawValue>,
    }
    if !named.contains_key(DATA_OPTION) && !named.contains_key("options") {
        return;
    }
    let Texts { data, options } = serde_json::from_str(json).unwrap_or_default();
    named.extend(data.map(|data| (DATA_OPTION.into(), verbatim(data.get()))));
    if let (Some(json), Some(Value::Object(inner))) = (options, named.get_mut("options")) {
        keep_data(json.get(), inner);
    }
}
