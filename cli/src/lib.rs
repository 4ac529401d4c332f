//! The `underdelve` command, and what every host with a file system shares.
//!
//! No operation is named here. [`catalogue`] reads them from the core, so each new one becomes a
//! command, a Python function and a Lua function by itself.

pub mod catalogue;
mod command;
pub mod files;
pub mod host;
mod progress;
pub mod shape;
pub mod survey;

pub use command::main;
