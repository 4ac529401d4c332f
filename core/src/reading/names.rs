//! The names of a struct's fields or of a set's members, as serde wants them.

use std::sync::OnceLock;

/// They are split at first use. A constant list would cost a shared library 40 bytes for each name.
pub(crate) struct Names {
    spaced: &'static str,
    list: OnceLock<Vec<&'static str>>,
}

impl Names {
    /// Each name is followed by a space.
    pub const fn new(spaced: &'static str) -> Self {
        Self { spaced, list: OnceLock::new() }
    }

    #[inline(never)]
    pub fn list(&'static self) -> &'static [&'static str] {
        self.list.get_or_init(|| self.spaced.split_terminator(' ').collect())
    }
}
