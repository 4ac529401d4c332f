//! Takes a region's action back if it is refused, without a copy of its sites or its records.

use super::Report;
use super::run::Run;
use crate::base::Result;
use crate::base::writing::json_size;
use crate::model::document::check_fits;
use crate::model::region::FactionId;
use crate::model::site::{Journal, Memo};
use crate::model::{Event, Region};
use std::mem::{swap, take};

/// More than the fields round a site add to its size.
const SITE_WRAPPING: usize = 200;

/// A region while an action changes it. Dropping it takes the action back, unless that is done.
struct Transaction<'r> {
    land: &'r mut Region,
    /// The region as it was, less its sites, chronicle and months.
    before: Option<Region>,
    /// Each site's `midnight`, `faction` and `emerged`. The site itself keeps a journal.
    sites: Vec<(i64, Option<FactionId>, Option<u32>)>,
    // An action only adds to these two.
    chronicle: usize,
    months: usize,
}

impl Region {
    /// Runs an action. If it fails, the region is as it was.
    pub(super) fn transact(
        &mut self,
        report: Report,
        action: impl FnOnce(&mut Run<'_>) -> Result<()>,
    ) -> Result<Vec<Event>> {
        let mut transaction = Transaction::begin(self);
        let mut run = Run::new(transaction.land, report);
        action(&mut run)?;
        let events = run.finish();
        transaction.land.check_counters()?;
        transaction.check_size()?;
        transaction.before = None;
        transaction.land.forget_the_oldest();
        Ok(events)
    }

    /// Lends the region without its three large parts.
    fn lightened<T>(&mut self, read: impl FnOnce(&Self) -> T) -> T {
        let large = (take(&mut self.sites), take(&mut self.chronicle), take(&mut self.months));
        let result = read(self);
        (self.sites, self.chronicle, self.months) = large;
        result
    }
}

impl<'r> Transaction<'r> {
    fn begin(land: &'r mut Region) -> Self {
        for site in land.sites.iter_mut().map(|placed| &mut placed.site) {
            site.memo.outer = Some(Box::new(Journal::open(site)));
        }
        Self {
            before: Some(land.lightened(Region::clone)),
            sites: land.sites.iter().map(|it| (it.midnight, it.faction, it.emerged)).collect(),
            chronicle: land.chronicle.len(),
            months: land.months.len(),
            land,
        }
    }

    /// Refuses a region whose save would be too large to open.
    fn check_size(&mut self) -> Result<()> {
        let land = &mut *self.land;
        let records = |land: &Region, chronicle: usize, months: usize| {
            json_size(&land.chronicle[chronicle..]) + json_size(&land.months[months..])
        };
        let known = land.records_size.0;
        let mut kept = match known {
            Some(known) => known.saturating_add(records(land, self.chronicle, self.months)),
            None => records(land, 0, 0),
        };
        let mut bound = land.lightened(json_size).saturating_add(kept);
        for site in land.sites.iter_mut().map(|placed| &mut placed.site) {
            let size = site.memo.size.unwrap_or_else(|| json_size(site));
            site.memo.size = Some(size);
            bound = bound.saturating_add(size + SITE_WRAPPING);
        }
        if check_fits(land, Some(bound))? < bound {
            // The bound had drifted past the limit, so its parts are measured afresh.
            kept = records(land, 0, 0);
            land.sites.iter_mut().for_each(|placed| placed.site.memo.size = None);
        }
        land.records_size.0 = Some(kept);
        Ok(())
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        let land = &mut *self.land;
        let Some(mut before) = self.before.take() else {
            return land.sites.iter_mut().for_each(|placed| placed.site.memo.outer = None);
        };
        land.sites.truncate(self.sites.len());
        for (placed, &old) in land.sites.iter_mut().zip(&self.sites) {
            (placed.midnight, placed.faction, placed.emerged) = old;
            if let Some(journal) = placed.site.memo.outer.take() {
                // A refusal in a site has usually been taken back already, and its memo holds.
                if journal.has_absorbed {
                    placed.site.memo = Memo::default();
                }
                journal.undo(&mut placed.site);
            }
        }
        land.chronicle.truncate(self.chronicle);
        land.months.truncate(self.months);
        swap(&mut before.sites, &mut land.sites);
        swap(&mut before.chronicle, &mut land.chronicle);
        swap(&mut before.months, &mut land.months);
        *land = before;
    }
}
