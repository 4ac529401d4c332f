//! Lets days pass.

use crate::base::error::within;
use crate::base::{Error, Result};
use crate::model::region::MAX_DAY;
use crate::model::{Event, Region};
use serde::{Deserialize, Serialize};

const MAX_DAYS: u32 = 36_500;
/// Ten years on the largest map.
const MAX_HEX_DAYS: u64 = 1_000_000_000;

named_enum! {
    /// Which events a run gives back. It has no bearing on what happens.
    pub enum Report {
        /// What enters the chronicle, and the totals on the last day.
        News = "news",
        /// Also every gain and loss of a chit, every roll for relations, and each day's totals.
        Changes = "changes",
        /// Also every departure and homecoming.
        All = "all",
    }
}

/// Let days pass in the countryside, and in the sites below it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Advance {
    /// The number of days, from 1 to 36,500.
    pub days: u32,
    /// Which events to give back. The command line prints only the news unless told otherwise.
    pub report: Report,
}

impl Advance {
    /// A run of some days that reports every change.
    pub fn new(days: u32) -> Self {
        Self { days, report: Report::Changes }
    }
}

impl Default for Advance {
    fn default() -> Self {
        Self::new(1)
    }
}

impl Region {
    /// Lets days pass. One long run equals any series of short ones that add up to it.
    pub fn advance(&mut self, advance: &Advance) -> Result<Vec<Event>> {
        self.advance_watched(advance, |_| Ok(()))
    }

    /// Lets days pass, and shows `watch` the region after each. An error from it stops the run
    /// and leaves the region as it was.
    pub fn advance_watched(
        &mut self,
        advance: &Advance,
        mut watch: impl FnMut(&Self) -> Result<()>,
    ) -> Result<Vec<Event>> {
        within("days", advance.days, 1..=MAX_DAYS)?;
        self.transact(advance.report, |run| run.days(advance.days, None, &mut watch))
    }

    pub(super) fn check_span(&self, days: u32) -> Result<()> {
        let most = MAX_HEX_DAYS / u64::from(self.width * self.height);
        let most = most.min(MAX_DAYS.into()).min((MAX_DAY - self.day).into());
        if u64::from(days) > most {
            return Err(Error::option(format!(
                "days: {days} is too many; on day {} of {MAX_DAY}, this {} by {} map can run {most} at a time",
                self.day, self.width, self.height
            )));
        }
        Ok(())
    }
}
