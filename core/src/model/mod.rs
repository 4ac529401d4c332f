//! The documents: their data, and the checks that a loaded one must pass.

pub(crate) mod cat;
pub(crate) mod document;
mod event;
mod migrate;
pub(crate) mod mutation;
pub(crate) mod region;
mod reply;
pub(crate) mod site;

pub use cat::Cat;
pub use document::{Document, DocumentKind};
pub use event::{Changes, Event, EventKind};
pub use region::Region;
pub use reply::Reply;
pub use site::Site;
