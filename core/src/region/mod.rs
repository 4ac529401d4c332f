//! A hex countryside.

use crate::{Error, ErrorKind, Result, Seed};

options! {
    /// A hex countryside.
    pub struct RegionOptions {
        /// Any text or whole number. The same seed gives the same result.
        pub seed: Seed,
    }
}

record! {
    /// A region.
    pub struct Region {
        /// Its seed.
        pub seed: Seed,
    }
}

impl Region {
    pub(crate) fn check(&self) -> Result<()> {
        self.seed.check()
    }
}

/// A hex countryside.
pub fn region(_: &RegionOptions) -> Result<Region> {
    Err(Error::new(ErrorKind::Internal, "region is not built yet"))
}
