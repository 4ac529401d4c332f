//! Cat companions.

use crate::{Error, ErrorKind, Result, Seed};

options! {
    /// Cat companions.
    pub struct CatOptions {
        /// Any text or whole number. The same seed gives the same result.
        pub seed: Seed,
    }
}

record! {
    /// A cat.
    pub struct Cat {
        /// Its seed.
        pub seed: Seed,
    }
}

impl Cat {
    pub(crate) fn check(&self) -> Result<()> {
        self.seed.check()
    }
}

/// Cat companions.
pub fn cat(_: &CatOptions) -> Result<Cat> {
    Err(Error::new(ErrorKind::Internal, "cat is not built yet"))
}
