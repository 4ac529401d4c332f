//! Writes JSON, as text or as a loose value.

use crate::reading::json::own_value;
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("documents have only string keys")
}

/// By way of text, since `serde_json::to_value` would compile a second writer of everything.
pub(crate) fn to_value(value: &impl Serialize) -> Value {
    own_value(&to_json(value))
}

/// The options that a document records: those that differ from `defaults`.
pub(crate) fn changed_options<T: Serialize + PartialEq>(
    options: &T,
    defaults: &T,
) -> BTreeMap<String, Value> {
    if options == defaults {
        return BTreeMap::new();
    }
    differences(to_value(options), &to_value(defaults))
}

fn differences(options: Value, defaults: &Value) -> BTreeMap<String, Value> {
    let Value::Object(options) = options else { unreachable!("options are structs") };
    crate::order::inserted(options.into_iter().filter(|(name, value)| {
        defaults.get(name).unwrap_or(&Value::Null) != value
            && name != "revision"
            && name != "tables"
    }))
}
