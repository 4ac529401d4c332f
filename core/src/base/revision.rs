//! Revisions, which say what a seed gives.

use super::{Error, Result};

/// The revisions of one generator. Only the newest can be made.
#[derive(Clone, Copy)]
pub(crate) struct Revisions {
    /// For each earlier revision, from 1, the last release that had it.
    pub retired: &'static [&'static str],
}

impl Revisions {
    pub const fn current(self) -> u32 {
        self.retired.len() as u32 + 1
    }

    /// Refuses any revision but the current one.
    pub fn check(self, revision: u32) -> Result<()> {
        let current = self.current();
        if revision == current {
            return Ok(());
        }
        let release = revision.checked_sub(1).and_then(|index| self.retired.get(index as usize));
        Err(Error::option(match release {
            Some(release) => format!(
                "revision: {revision} is gone, and this version makes {current}; make it with Underdelve {release}, the last release that has it, and save it, since saves always open"
            ),
            None => format!(
                "revision: {revision} is unknown to this version, whose newest is {current}"
            ),
        }))
    }
}
