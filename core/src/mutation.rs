//! Mutations.

use crate::{Error, ErrorKind, Result, Seed};

options! {
    /// Mutations.
    pub struct MutationOptions {
        /// Any text or whole number. The same seed gives the same result.
        pub seed: Seed,
    }
}

record! {
    /// A mutation.
    pub struct Mutation {
        /// Its seed.
        pub seed: Seed,
    }
}

/// Mutations.
pub fn mutation(_: &MutationOptions) -> Result<Mutation> {
    Err(Error::new(ErrorKind::Internal, "mutation is not built yet"))
}
