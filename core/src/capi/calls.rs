//! Reaches every request, action and question by name.

use super::boundary::{Failure, Outcome, emptied, guard, required, text};
use super::document::ud_document;
use super::error::{ud_error, ud_status};
use super::events::ud_events;
use super::lender::c_string;
use super::options::{arguments, ud_options};
use super::value::ud_value;
use crate::api;
use crate::api::{Arguments, Reply};
use std::ffi::{CString, c_char};
use std::hash::{BuildHasher, RandomState};

pub(super) fn run(name: &str, arguments: Arguments) -> Outcome<Reply> {
    // The system seeds a `RandomState`, and the process id keeps forked programs apart.
    Ok(api::run(name, arguments, || RandomState::new().hash_one(std::process::id()))?)
}

pub(super) fn generate(name: &str, arguments: Arguments) -> Outcome<Box<ud_document>> {
    match run(name, arguments)? {
        Reply::Document(document) => Ok(ud_document::new(*document)),
        _ => Err(Failure::argument(format!("{name:?} makes no document; call it with ud_run"))),
    }
}

/// Applies the action that `call` reads, and hands over its events unless `out` is null.
pub(super) unsafe fn act<'a>(
    document: Option<&mut ud_document>,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
    call: impl FnOnce() -> Outcome<(&'a str, Arguments)>,
) -> ud_status {
    guard(error, || {
        let out = unsafe { emptied(out) }.ok();
        let document = required("document", document)?;
        let (name, arguments) = call()?;
        let events = document.apply(name, arguments)?;
        if let Some(out) = out {
            *out = Some(ud_events::new(events));
        }
        Ok(())
    })
}

/// Runs the request called `name`, such as "mine", that makes a document. With no "seed" among
/// the options, one is drawn at random and recorded in the document.
///
/// Ownership: free `*out` with `ud_document_free`.
/// Threads: reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_generate(
    name: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_document>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, name) = unsafe { (emptied(out)?, text("name", name)?) };
        *out = Some(generate(name, arguments(Vec::new(), options))?);
        Ok(())
    })
}

/// Runs any request, such as "roll", and gives its result as a value.
///
/// Ownership: free `*out` with `ud_value_free`.
/// Threads: reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_run(
    name: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_value>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, name) = unsafe { (emptied(out)?, text("name", name)?) };
        *out = Some(ud_value::new(run(name, arguments(Vec::new(), options))?));
        Ok(())
    })
}

/// Applies the action called `name`, such as "edit". A refused action changes nothing.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`, reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_apply(
    document: Option<&mut ud_document>,
    name: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe {
        act(document, out, error, || Ok((text("name", name)?, arguments(Vec::new(), options))))
    }
}

/// Answers the question called `name`, such as "totals".
///
/// Ownership: free `*out` with `ud_value_free`. It does not depend on `document`.
/// Threads: reads `document` and `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_ask(
    document: Option<&ud_document>,
    name: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_value>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, name) = unsafe { (emptied(out)?, text("name", name)?) };
        let document = &required("document", document)?.document;
        *out = Some(ud_value::new(api::ask(document, name, arguments(Vec::new(), options))?));
        Ok(())
    })
}

/// Runs a request written as JSON, such as `{"op": "mine", "seed": 42}`, and gives its result as
/// JSON. If that is a document, `ud_from_json` opens it.
///
/// Ownership: free `*out` with `ud_string_free`.
/// Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_run_json(
    json: *const c_char,
    out: *mut *mut c_char,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, json) = unsafe { (emptied(out)?, text("json", json)?) };
        let (name, arguments) = api::parse_call(json)?;
        *out = c_string(&run(&name, arguments)?.to_json()).into_raw();
        Ok(())
    })
}

/// Applies an action or answers a question written as JSON, such as `{"op": "totals"}`, and gives
/// the list of events or the answer as JSON.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_string_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_apply_json(
    document: Option<&mut ud_document>,
    json: *const c_char,
    out: *mut *mut c_char,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, json) = unsafe { (emptied(out).ok(), text("json", json)?) };
        let owner = required("document", document)?;
        let (name, arguments) = api::parse_call(json)?;
        let questions = api::questions(owner.document.kind());
        let reply = match questions.iter().any(|question| question.name == name) {
            true => api::ask(&owner.document, &name, arguments)?.to_json(),
            false => crate::base::writing::to_json(&owner.apply(&name, arguments)?),
        };
        if let Some(out) = out {
            *out = c_string(&reply).into_raw();
        }
        Ok(())
    })
}

/// Frees a string that the library gave through a `char **`. NULL is allowed.
///
/// Ownership: takes `string`, whose length must not have been changed.
/// Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_string_free(string: *mut c_char) {
    if !string.is_null() {
        drop(unsafe { CString::from_raw(string) });
    }
}
