//! The C ABI, and the only unsafe code in the crate.
//!
//! `include/underdelve.h` is generated from these modules, in this order, so their doc comments
//! speak to C programmers. The contract that makes each pointer valid heads that file, and is
//! written in `include/cbindgen.toml`.

#![allow(unsafe_code, non_camel_case_types)]

mod boundary;

mod error;

mod options;

mod calls;

mod verbs;

mod play;

mod document;

mod site;

mod contents;

mod game;

mod region;

mod events;

mod value;

mod kinds;
mod lender;
mod records;
mod region_records;

/// What the host crate needs in order to add calls of its own. It may change in any version.
pub mod extend {
    pub use super::boundary::{Failure, Outcome, emptied, fill, guard, nth, required, text};
    pub use super::document::ud_document;
    pub use super::error::{ud_error, ud_status};
    pub use super::lender::c_string;
    pub use super::options::{arguments, ud_options};
}
