//! Words what serde finds wrong.

use crate::error::{quoted, unknown};
use serde::de::{self, Expected, Unexpected};
use std::fmt;

/// It is boxed, so that each of the many results which could hold one stays small.
#[derive(Debug)]
pub(super) struct Fault(Box<Problem>);

#[derive(Debug)]
enum Problem {
    UnknownName(String, &'static [&'static str]),
    MissingName(&'static str),
    Other(String),
}

impl Fault {
    /// `noun` is what the user calls a named value, such as "option".
    pub fn words(&self, noun: &str) -> String {
        match &*self.0 {
            Problem::UnknownName(name, known) => unknown(noun, name, known.iter().copied()),
            Problem::MissingName(name) => format!("the {noun} {name:?} is required"),
            Problem::Other(message) => message.clone(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words("field"))
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    #[inline(never)]
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Box::new(Problem::Other(message.to_string())))
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let is_huge = match found {
            Unexpected::Unsigned(number) => number > i32::MAX as u64,
            Unexpected::Signed(number) => number > i32::MAX.into(),
            Unexpected::Float(number) => number > f64::from(i32::MAX),
            _ => false,
        };
        let found = match found {
            Unexpected::Bool(flag) => flag.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Float(number) => format!("{number:?}"),
            Unexpected::Str(text) => quoted(text),
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "a table of named values".into(),
            Unexpected::Other(kind) => kind.into(),
            _ => "an empty value".into(),
        };
        let expected = expected.to_string();
        let expected = match expected.as_str() {
            // Each option's own range is narrower than its type's, and is checked later.
            "u32" | "i32" if is_huge => "a far smaller whole number",
            "u32" | "u64" => "a whole number, 0 or more",
            "i32" | "i64" => "a whole number",
            "f64" => "a number",
            "a boolean" => "true or false",
            "a sequence" => "a list",
            other if other == "a map" || other.starts_with("struct ") => "a table of named values",
            other => other,
        };
        Self::custom(format!("{found} is not allowed; it must be {expected}"))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::custom(unknown("value", name, known.iter().copied()))
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self(Box::new(Problem::UnknownName(name.into(), known)))
    }

    fn missing_field(name: &'static str) -> Self {
        Self(Box::new(Problem::MissingName(name)))
    }
}
