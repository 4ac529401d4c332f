//! Brings a save of an earlier version up to date, after it is read and before it is checked.
//!
//! A new field that an old save lacks needs only a serde default. A step is needed here when its
//! value follows from what the old save holds. A step must trust no id or size.

use super::document::FORMAT_VERSION;
use super::{Document, Region, Site};

impl Document {
    pub(super) fn migrate(&mut self) {
        match self {
            Self::Site(site) => site.migrate(),
            Self::Region(region) => region.migrate(),
            Self::Cat(cat) => cat.version = FORMAT_VERSION,
        }
    }
}

impl Site {
    fn migrate(&mut self) {
        if self.version < 2 {
            // Version 1 had no member ids or door states, and a door did not name its key.
            self.complete();
        }
        self.version = FORMAT_VERSION;
    }
}

impl Region {
    fn migrate(&mut self) {
        self.sites.iter_mut().for_each(|placed| placed.site.migrate());
        self.version = FORMAT_VERSION;
    }
}
