//! The names of a struct's fields or of a set's members, as serde wants them.

use std::sync::OnceLock;

/// They are split at first use. A constant list would cost a shared library 40 bytes for each name.
pub(crate) struct Names {
    lines: &'static str,
    list: OnceLock<Vec<&'static str>>,
}

impl Names {
    /// Each name is on a line of its own.
    pub const fn new(lines: &'static str) -> Self {
        Self { lines, list: OnceLock::new() }
    }

    #[inline(never)]
    pub fn list(&'static self) -> &'static [&'static str] {
        self.list.get_or_init(|| self.lines.split_terminator('\n').collect())
    }
}
