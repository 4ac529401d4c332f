//! The Temple of Death.

use crate::{Error, ErrorKind, Result, Seed};

options! {
    /// The Temple of Death.
    pub struct TempleOptions {
        /// Any text or whole number. The same seed gives the same result.
        pub seed: Seed,
    }
}

/// The Temple of Death.
pub fn temple(_: &TempleOptions) -> Result<crate::Site> {
    Err(Error::new(ErrorKind::Internal, "temple is not built yet"))
}
