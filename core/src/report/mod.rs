//! Reads documents, and says what they hold.

pub(crate) mod columns;
mod doorways;
mod errand;
pub(crate) mod exits;
mod goal;
pub(crate) mod graph;
pub(crate) mod history;
pub(crate) mod near;
pub(crate) mod news;
pub(crate) mod overview;
pub(crate) mod path;
pub(crate) mod region;
mod review;
pub(crate) mod sight;
pub(crate) mod stairs;
mod territories;
pub(crate) mod terse;
mod worded;
