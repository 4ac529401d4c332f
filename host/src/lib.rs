//! What every host of Underdelve shares. A binding converts values and errors, and calls [`call`].
//!
//! | Feature | What it adds |
//! |---|---|
//! | `seeds` | Fresh seeds from the operating system |
//! | `files` | Paths as options, saves on disk with their undo steps, and the guard on every write |
//! | `png` | A painter of its own, for a host that has no canvas |
//! | `threads` | Surveys on every core |
//! | `schema` | The catalogue of operations, from which help and declarations are made |
//!
//! The crate serves this workspace's own hosts, and may change in any version.

mod arguments;
mod call;
#[cfg(feature = "schema")]
pub mod catalogue;
#[cfg(feature = "files")]
pub mod files;
#[cfg(feature = "schema")]
pub mod shape;
#[cfg(feature = "threads")]
pub mod survey;

pub use arguments::{Allowance, arguments, refusal};
pub use call::{Answer, Services, call, export, operation, render};
pub use underdelve::api::{guard, panic_error};
pub use underdelve_render::room_entry;

/// Random bits for a fresh seed. They come straight from the system, since forked processes would
/// share the state of a generator.
#[cfg(feature = "seeds")]
pub fn entropy() -> u64 {
    use rand::TryRng;
    rand::rngs::SysRng.try_next_u64().expect("the system has a source of randomness")
}
