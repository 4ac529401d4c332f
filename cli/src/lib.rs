//! The `underdelve` command.
//!
//! Its commands are made from the catalogue of the core's operations, so each new operation becomes
//! one by itself.

mod command;
#[doc(hidden)]
pub mod progress;

pub use command::main;
