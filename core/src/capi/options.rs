//! Builds the options of any operation by name.

use super::boundary::{Failure, Outcome, guard, required, text};
use super::error::{ud_error, ud_status};
use crate::api::Arguments;
use crate::base::error::quoted;
use crate::tables::Tables;
use serde_json::{Map, Value};
use std::ffi::c_char;
use std::sync::OnceLock;

const MAX_DEPTH: usize = 32;

/// The named options of an operation, which checks them when it runs. Wherever a call takes
/// options, NULL means none, and they are copied, so one set can serve many calls.
///
/// A dotted name of up to 32 parts reaches into a record, as in "corpse.hp". A part that is a
/// number is a list index, as in "corpses.0.hp"; a list is filled in order from 0. An option that
/// takes a file, such as "tables", takes its text: the library opens no files. Tables are
/// loaded by the first call that uses the set, and kept for later calls.
#[derive(Default)]
pub struct ud_options {
    named: Map<String, Value>,
    /// The "tables" option, once a call has loaded it. `None` if it was refused.
    tables: OnceLock<Option<Tables>>,
}

/// The arguments of a call that has these values by position, and a caller's options.
pub fn arguments(positional: Vec<Value>, options: Option<&ud_options>) -> Arguments {
    let Some(ud_options { named, tables }) = options else {
        return Arguments { positional, ..Arguments::default() };
    };
    // Tables that do not load are passed on as they are, for the operation to refuse.
    let load =
        |given: &Value| tables.get_or_init(|| Tables::from_value(given.clone()).ok()).clone();
    let tables = named.get("tables").and_then(load);
    let rest = named.iter().filter(|(name, _)| tables.is_none() || *name != "tables");
    let named = rest.map(|(name, value)| (name.clone(), value.clone())).collect();
    Arguments { positional, named, tables }
}

/// Whether a value replaces an option or joins the end of its list.
#[derive(Clone, Copy)]
enum Mode {
    Set,
    Add,
}

/// Puts `value` at `path` under `place`, where null is vacant. A refusal changes nothing.
fn put(place: &mut Value, path: &[&str], mode: Mode, value: Value) -> Result<(), String> {
    let Some((&part, rest)) = path.split_first() else {
        match (mode, place) {
            (Mode::Set, place) => *place = value,
            (Mode::Add, Value::Array(items)) => items.push(value),
            (Mode::Add, place @ Value::Null) => *place = vec![value].into(),
            (Mode::Add, _) => return Err("it is already set, and is not a list".into()),
        }
        return Ok(());
    };
    let fresh = |value| {
        let mut child = Value::Null;
        put(&mut child, rest, mode, value).map(|()| child)
    };
    match (place, part.parse::<usize>()) {
        (Value::Object(fields), _) => match fields.get_mut(part) {
            Some(child) => put(child, rest, mode, value)?,
            None => drop(fields.insert(part.into(), fresh(value)?)),
        },
        (Value::Array(items), Ok(index)) if index < items.len() => {
            put(&mut items[index], rest, mode, value)?;
        }
        (Value::Array(items), Ok(index)) if index == items.len() => items.push(fresh(value)?),
        (place @ Value::Null, Ok(0)) => *place = vec![fresh(value)?].into(),
        (place @ Value::Null, Err(_)) => {
            *place = Value::Object(Map::from_iter([(part.into(), fresh(value)?)]))
        }
        (place @ (Value::Array(_) | Value::Null), _) => {
            let next = place.as_array().map_or(0, Vec::len);
            return Err(format!("{} must be a list index from 0 to {next}", quoted(part)));
        }
        _ => return Err(format!("what comes before {} is already a plain value", quoted(part))),
    }
    Ok(())
}

unsafe fn store(
    options: Option<&mut ud_options>,
    name: *const c_char,
    mode: Mode,
    value: Value,
) -> Outcome {
    let (options, name) = (required("options", options)?, unsafe { text("name", name) }?);
    let refuse = |fault| Failure::from(crate::base::Error::option(fault).at(quoted(name)));
    let path: Vec<&str> = name.splitn(MAX_DEPTH + 1, '.').collect();
    if path.len() > MAX_DEPTH || path.contains(&"") {
        return Err(refuse(format!("an option's name is 1 to {MAX_DEPTH} words joined by dots")));
    }
    if path[0] == "tables" {
        options.tables.take();
    }
    let mut root = Value::Object(std::mem::take(&mut options.named));
    let outcome = put(&mut root, &path, mode, value);
    if let Value::Object(named) = root {
        options.named = named;
    }
    outcome.map_err(refuse)
}

/// Makes an empty set of options. Never NULL.
///
/// Ownership: free it with `ud_options_free`.
/// Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn ud_options_new() -> Box<ud_options> {
    Box::default()
}

/// Sets an option to a whole number, in place of any earlier value.
///
/// Ownership: `name` is copied.
/// Threads: changes `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_options_set_int(
    options: Option<&mut ud_options>,
    name: *const c_char,
    value: i64,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || unsafe { store(options, name, Mode::Set, value.into()) })
}

/// Sets an option to true or false, in place of any earlier value.
///
/// Ownership: `name` is copied.
/// Threads: changes `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_options_set_bool(
    options: Option<&mut ud_options>,
    name: *const c_char,
    value: bool,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || unsafe { store(options, name, Mode::Set, value.into()) })
}

/// Sets an option to a string, in place of any earlier value.
///
/// Ownership: `name` and `value` are copied.
/// Threads: changes `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_options_set_string(
    options: Option<&mut ud_options>,
    name: *const c_char,
    value: *const c_char,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || unsafe { store(options, name, Mode::Set, text("value", value)?.into()) })
}

/// Adds a whole number to the end of a list option, such as "rooms".
///
/// Ownership: `name` is copied.
/// Threads: changes `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_options_add_int(
    options: Option<&mut ud_options>,
    name: *const c_char,
    value: i64,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || unsafe { store(options, name, Mode::Add, value.into()) })
}

/// Adds a string to the end of a list option.
///
/// Ownership: `name` and `value` are copied.
/// Threads: changes `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_options_add_string(
    options: Option<&mut ud_options>,
    name: *const c_char,
    value: *const c_char,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || unsafe { store(options, name, Mode::Add, text("value", value)?.into()) })
}

/// Frees a set of options. NULL is allowed.
///
/// Ownership: takes `options`.
/// Threads: changes `options`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_options_free(options: Option<Box<ud_options>>) {
    drop(options);
}
