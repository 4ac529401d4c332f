//! Rewords serde's messages, which speak of Rust's types and never guess at a slip.

use crate::base::error::unknown;
use serde_path_to_error::{Path, Segment};

/// A message after the names that lead to its place, as in "corpse: hp: ...".
pub(super) fn at_path(path: Option<&Path>, message: &str, noun: &str) -> String {
    let name = |segment: &Segment| match segment {
        Segment::Map { key } => Some(format!("{}: ", cut_short(key))),
        _ => None,
    };
    let mut names: Vec<String> = path.into_iter().flatten().filter_map(name).collect();
    if message.starts_with("unknown field `") {
        names.pop();
    }
    names.concat() + &plainly(message, noun)
}

/// `noun` is what the user calls a named value, such as "option".
pub(super) fn plainly(message: &str, noun: &str) -> String {
    let after = |start: &str| message.strip_prefix(start);
    let reworded = if let Some(rest) = after("unknown field `") {
        unknown_name(noun, rest)
    } else if let Some(rest) = after("unknown variant `") {
        unknown_name("value", rest)
    } else if let Some(rest) = after("missing field `") {
        Some(format!("the {noun} {:?} is required", rest.trim_end_matches('`')))
    } else {
        after("invalid type: ").or(after("invalid value: ")).and_then(mismatch)
    };
    reworded.unwrap_or_else(|| message.into())
}

/// Reads "tunels`, expected one of `seed`, `tunnels`".
fn unknown_name(noun: &str, rest: &str) -> Option<String> {
    let (name, known) = rest.rsplit_once("`, expected ").or(rest.rsplit_once("`, there are no"))?;
    Some(unknown(noun, name, known.split('`').skip(1).step_by(2)))
}

/// Reads "integer `-1`, expected u32".
fn mismatch(rest: &str) -> Option<String> {
    let (found, expected) = rest.rsplit_once(", expected ")?;
    let found = match found {
        "sequence" => "a list",
        "map" => "a table of named values",
        "null" | "unit value" => "an empty value",
        _ => found.strip_prefix("string ").or(found.split('`').nth(1)).unwrap_or(found),
    };
    let is_huge = found.parse::<f64>().is_ok_and(|number| number > i32::MAX.into());
    let expected = match expected {
        // Each option's own range is narrower than its type's, and is checked later.
        "u32" | "i32" if is_huge => "a far smaller whole number",
        "u16" | "u32" | "u64" | "usize" => "a whole number, 0 or more",
        "i16" => "a whole number from -32768 to 32767",
        "i32" | "i64" => "a whole number",
        "f64" => "a number",
        "a boolean" => "true or false",
        "a sequence" => "a list",
        other if other == "a map" || other.starts_with("struct ") => "a table of named values",
        other => other,
    };
    Some(format!("{} is not allowed; it must be {expected}", cut_short(found)))
}

/// A huge value must not flood the message.
pub(super) fn cut_short(value: &str) -> String {
    let close = if value.starts_with('"') { "\"" } else { "" };
    match value.char_indices().nth(62) {
        Some(_) => format!("{}...{close}", value.chars().take(61).collect::<String>()),
        None => value.into(),
    }
}
