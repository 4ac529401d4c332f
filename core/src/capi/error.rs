//! Statuses, the error object and versions.

use super::boundary::{Failure, guard};
use super::lender::c_string;
use std::ffi::{CString, c_char};

/// Changes only when a program built with an older header would no longer work.
pub const UD_ABI_VERSION: u32 = 1;

/// What a call came to. Anything but `UD_OK` is a failure.
/// cbindgen:rename-all=None
#[repr(u32)]
#[derive(Clone, Copy, Default, serde::Deserialize)]
pub enum ud_status {
    /// It worked.
    #[default]
    #[serde(skip)]
    UD_OK = 0,
    /// An unknown operation or option, or a value that an option does not allow.
    #[serde(rename = "option")]
    UD_ERROR_OPTION = 1,
    /// A bad dice expression.
    #[serde(rename = "dice")]
    UD_ERROR_DICE = 2,
    /// A bad table, creature or other content.
    #[serde(rename = "table")]
    UD_ERROR_TABLE = 3,
    /// A save that cannot be read.
    #[serde(rename = "save")]
    UD_ERROR_SAVE = 4,
    /// An action that the document's present state does not allow.
    #[serde(rename = "action")]
    UD_ERROR_ACTION = 5,
    /// A fault in Underdelve, which was caught. If it was in an action, the document may be half
    /// changed; it is still safe to read and free.
    #[serde(rename = "internal")]
    UD_ERROR_INTERNAL = 6,
    /// A NULL pointer, bad UTF-8, a bad `struct_size`, or the wrong kind of document.
    #[serde(skip)]
    UD_ERROR_ARGUMENT = 7,
    /// An index or id that names no record.
    #[serde(skip)]
    UD_ERROR_RANGE = 8,
    /// A failure of some other kind.
    #[serde(other)]
    UD_ERROR_OTHER = 255,
}

/// Holds the latest failure of the calls that it was passed to. Success leaves it as it was.
#[derive(Default)]
pub struct ud_error {
    status: ud_status,
    message: CString,
}

impl ud_error {
    pub(super) fn record(&mut self, failure: &Failure) {
        *self = Self { status: failure.status, message: c_string(&failure.message) };
    }
}

/// The `UD_ABI_VERSION` of the library, which must equal the header's.
///
/// Ownership: none.
/// Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn ud_abi_version() -> u32 {
    UD_ABI_VERSION
}

/// The library's version, such as "1.2.3".
///
/// Ownership: the string is static.
/// Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn ud_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Makes an error object, which can serve any number of calls. Never NULL.
///
/// Ownership: free it with `ud_error_free`.
/// Threads: any. Give each thread its own.
#[unsafe(no_mangle)]
pub extern "C" fn ud_error_new() -> Box<ud_error> {
    Box::default()
}

/// The status of the latest failure: `UD_OK` if there has been none, or `error` is NULL.
///
/// Ownership: none.
/// Threads: reads `error`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_error_status(error: Option<&ud_error>) -> ud_status {
    error.map_or(ud_status::UD_OK, |error| error.status)
}

/// The latest failure in words fit to show a user: "" if there has been none, or `error` is NULL.
///
/// Ownership: `error` lends the string until its next failure or its free.
/// Threads: reads `error`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_error_message(error: Option<&ud_error>) -> *const c_char {
    error.map_or(c"", |error| &error.message).as_ptr()
}

/// Frees an error object. NULL is allowed.
///
/// Ownership: takes `error`, and ends what it lent.
/// Threads: changes `error`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_error_free(error: Option<Box<ud_error>>) {
    drop(error);
}

/// Raises a fault inside the library, so that you can test how your program takes one. Like a real
/// fault, it prints a note on standard error and returns `UD_ERROR_INTERNAL`.
///
/// Ownership: none.
/// Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn ud_simulate_fault(error: Option<&mut ud_error>) -> ud_status {
    guard(error, || panic!("ud_simulate_fault was called"))
}
