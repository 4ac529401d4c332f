//! The sites in a region.
use super::naming::find;
use super::{FactionId, IdOrName};
use crate::base::writing::is_default;
use crate::base::{Hex, Result};
use crate::model::{Region, Site};
use serde::{Deserialize, Serialize};

/// A site and its place in the countryside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlacedSite {
    /// Its id.
    pub id: u32,
    /// Where it opens.
    pub hex: Hex,
    /// The time on the site's own clock at which the region's present day began.
    pub midnight: i64,
    /// The faction that its troglodytes came out as.
    #[serde(default, skip_serializing_if = "is_default")]
    pub faction: Option<FactionId>,
    /// The day when they last came out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub emerged: Option<u32>,
    /// The whole site, to read. Only the region's `play` changes it in place.
    pub site: Site,
}

impl Region {
    pub(crate) fn site_place(&self, wanted: &IdOrName) -> Result<usize> {
        find("site", wanted, self.sites.iter().map(|placed| (placed.id, placed.site.name.as_str())))
    }

    /// The site with an id or name.
    pub fn site(&self, wanted: &IdOrName) -> Result<&Site> {
        Ok(&self.sites[self.site_place(wanted)?].site)
    }
}
