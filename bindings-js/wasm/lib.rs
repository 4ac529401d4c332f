//! The WebAssembly half of the JavaScript package. It converts values and errors, and nothing more.
//!
//! A call and its answer are each a list of byte strings: some JSON, then any saves or files that
//! would be slow to escape. That needs no generated glue, and no pointer is ever read on this side.
#![allow(unsafe_code, reason = "an export needs no_mangle")]

mod call;

use serde_json::json;
use std::cell::RefCell;
use underdelve::Error;

type Parts = Vec<Vec<u8>>;

thread_local! {
    static INPUT: RefCell<Parts> = RefCell::default();
    static OUTPUT: RefCell<Parts> = RefCell::default();
    static HELD: RefCell<call::Held> = RefCell::default();
}

fn refused(error: &Error) -> Parts {
    let error = json!({"error": {"kind": error.kind().name(), "message": error.to_string()}});
    vec![error.to_string().into_bytes()]
}

/// Makes a panic leave its message as the answer before it traps.
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    std::panic::set_hook(Box::new(|panic| {
        OUTPUT.set(refused(&underdelve_host::panic_error(panic.payload())));
    }));
}

/// Adds a part to the next call, and returns the place for the caller to fill.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    let mut part = vec![0; length];
    let place = part.as_mut_ptr();
    INPUT.with_borrow_mut(|parts| parts.push(part));
    place
}

/// Runs the call on the document in a slot, and returns the number of parts in its answer.
#[unsafe(no_mangle)]
pub extern "C" fn call(slot: usize) -> usize {
    OUTPUT.take();
    let answer = HELD.with_borrow_mut(|held| held.answer(slot, INPUT.take()));
    OUTPUT.set(answer.unwrap_or_else(|error| refused(&error)));
    OUTPUT.with_borrow(Vec::len)
}

/// Where a part of the answer starts.
#[unsafe(no_mangle)]
pub extern "C" fn output(index: usize) -> *const u8 {
    OUTPUT.with_borrow(|parts| parts.get(index).map_or(std::ptr::null(), Vec::as_ptr))
}

/// The length of a part of the answer, or 0 if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn output_length(index: usize) -> usize {
    OUTPUT.with_borrow(|parts| parts.get(index).map_or(0, Vec::len))
}
