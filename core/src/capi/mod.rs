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

mod document;

mod site;

mod contents;

mod region;

mod events;

mod value;

mod kinds;
mod lender;
mod records;
mod region_records;
