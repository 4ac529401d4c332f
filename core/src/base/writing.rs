//! Writes JSON, as text or as a loose value.

use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;

const PLAIN: &str = "documents have only string keys";

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect(PLAIN)
}

/// The bytes of a value's JSON, and of the comma after it.
pub(crate) fn json_size(value: &(impl Serialize + ?Sized)) -> usize {
    struct Counter(usize);
    impl std::io::Write for Counter {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0 = self.0.saturating_add(bytes.len());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let mut counter = Counter(1);
    serde_json::to_writer(&mut counter, value).expect(PLAIN);
    counter.0
}

pub(crate) fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect(PLAIN)
}

/// A save leaves out the fields that have their default.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The options that a document records: those that differ from `defaults`.
pub(crate) fn changed_options<T: Serialize + PartialEq>(
    options: &T,
    defaults: &T,
) -> BTreeMap<String, Value> {
    if options == defaults {
        return BTreeMap::new();
    }
    let Value::Object(options) = to_value(options) else { unreachable!("options are structs") };
    let defaults = to_value(defaults);
    let is_changed = |(name, value): &(String, Value)| {
        defaults[name] != *value && name != "revision" && name != "tables"
    };
    options.into_iter().filter(is_changed).collect()
}
