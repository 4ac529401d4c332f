//! Describes operations, so that each host can offer them without listing them again.

use crate::base::error::unknown;
use crate::base::{Error, Result};

/// A type whose doc comments hosts can show as help, with the `schema` feature.
#[cfg(feature = "schema")]
pub(crate) use schemars::JsonSchema as Described;

/// Without the `schema` feature, any type.
#[cfg(not(feature = "schema"))]
pub(crate) trait Described {}

#[cfg(not(feature = "schema"))]
impl<T> Described for T {}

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

impl Operation {
    #[cfg_attr(not(feature = "schema"), expect(clippy::extra_unused_type_parameters))]
    pub(crate) const fn new<Options: Described, Reply: Described>(
        name: &'static str,
        positional: &'static [&'static str],
    ) -> Self {
        Self {
            name,
            positional,
            seeded: false,
            #[cfg(feature = "schema")]
            schema: Options::json_schema,
            #[cfg(feature = "schema")]
            reply_schema: schemars::SchemaGenerator::subschema_for::<Reply>,
        }
    }

    /// The place in a list of the operation with a name.
    pub(crate) fn place(operations: &[Self], name: &str) -> Result<usize> {
        let names = operations.iter().map(|operation| operation.name);
        let found = names.clone().position(|known| known == name);
        found.ok_or_else(|| Error::option(unknown("operation", name, names)))
    }
}
