//! Describes operations, so that each host can offer them without listing them again.

use super::Arguments;
use crate::error::unknown;
use crate::writing::to_value;
use crate::{Error, Result, Seed};
use serde_json::Value;

/// How an operation is called.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Operation {
    /// Its name in every host.
    pub name: &'static str,
    /// The options that may be given by position, in order. A last one that starts with `*`
    /// gathers all that are left into a list.
    pub positional: &'static [&'static str],
    /// Whether it takes a `seed`, which is drawn when none is given.
    pub seeded: bool,
    /// The JSON Schema of its options, whose descriptions are the help text.
    #[cfg(feature = "schema")]
    pub schema: fn(&mut schemars::SchemaGenerator) -> schemars::Schema,
    /// The JSON Schema of what it gives back.
    #[cfg(feature = "schema")]
    pub reply_schema: fn(&mut schemars::SchemaGenerator) -> schemars::Schema,
}

/// Declares an enum of operations: `Variant(Options) = "name", [positional], seeded -> Returns;`.
macro_rules! operations {
    ($(#[$meta:meta])* enum $name:ident {
        $($variant:ident($options:ty) = $spelling:literal, [$($positional:literal),*] $(, $seeded:ident)? -> $returns:ty;)*
    }) => {
        $(#[$meta])*
        pub(super) enum $name {
            $($variant($options),)*
        }

        impl $name {
            pub(super) const OPERATIONS: &[$crate::api::Operation] = &[$($crate::api::Operation {
                name: $spelling,
                positional: &[$($positional),*],
                seeded: !stringify!($($seeded)?).is_empty(),
                #[cfg(feature = "schema")]
                schema: <$options as schemars::JsonSchema>::json_schema,
                #[cfg(feature = "schema")]
                reply_schema: schemars::SchemaGenerator::subschema_for::<$returns>,
            },)*];

            fn from_call(name: &str, arguments: $crate::api::Arguments, entropy: impl FnOnce() -> u64) -> $crate::Result<Self> {
                let options = $crate::api::Operation::find(Self::OPERATIONS, name)?.options(arguments, entropy)?;
                match name {
                    $($spelling => $crate::reading::from_value(options).map(Self::$variant),)*
                    _ => unreachable!("the operation was found above"),
                }
            }
        }
    };
}
pub(super) use operations;

impl Operation {
    pub(super) fn find(operations: &'static [Self], name: &str) -> Result<&'static Self> {
        let found = operations.iter().find(|operation| operation.name == name);
        found.ok_or_else(|| {
            Error::option(unknown(
                "operation",
                name,
                operations.iter().map(|operation| operation.name),
            ))
        })
    }

    /// Puts every argument under its name.
    pub(super) fn options(
        &self,
        arguments: Arguments,
        entropy: impl FnOnce() -> u64,
    ) -> Result<Value> {
        let Arguments { positional, mut named, tables } = arguments;
        named.retain(|_, value| !value.is_null());
        named.extend(tables.map(|tables| ("tables".into(), to_value(&tables))));
        let given = positional.len();
        let mut values = positional.into_iter().peekable();
        for option in self.positional {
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
            let (name, most) = (self.name, self.positional.len());
            return Err(Error::option(format!(
                "{name} got {} by position, but takes at most {most}; name the others",
                crate::english::counted(given as u32, "value")
            )));
        }
        if self.seeded {
            named.entry("seed").or_insert_with(|| Seed::from_entropy(entropy()).as_str().into());
        }
        Ok(named.into())
    }
}
