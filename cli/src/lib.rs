//! The `underdelve` command, and what every host with a file system shares.
//!
//! No operation is named here. `catalogue` reads them from the core, so each new one becomes a
//! command, a Python function and a Lua function by itself.
//!
//! The modules serve this workspace's own bindings, and may change in any version.

#[doc(hidden)]
pub mod catalogue;
mod command;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod host;
mod progress;
#[doc(hidden)]
pub mod shape;
#[doc(hidden)]
pub mod survey;

pub use command::main;
