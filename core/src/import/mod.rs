//! Users' own sites.

pub(crate) mod tabular;

use crate::{Error, ErrorKind, Result, Seed};

options! {
    /// Users' own sites.
    pub struct ImportOptions {
        /// The file.
pub source: crate::Source,
/// Any text or whole number. The same seed gives the same result.
        pub seed: Seed,
    }
}

/// Users' own sites.
pub fn import_site(_: &ImportOptions) -> Result<crate::Site> {
    Err(Error::new(ErrorKind::Internal, "import_site is not built yet"))
}
