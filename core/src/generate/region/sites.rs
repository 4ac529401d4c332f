//! Makes the sites that a region holds.

use crate::base::rng::Key;
use crate::base::{Error, Result, Seed};
use crate::generate::maker_of;
use crate::model::site::SiteKind;
use crate::model::{Region, Site};

/// The site of a kind that a region would hold next.
pub(crate) fn next_site(land: &Region, kind: SiteKind) -> Result<Site> {
    let make = maker_of(kind).and_then(|rules| rules.for_region).ok_or_else(|| {
        Error::option("kind: an imported site is placed by giving its save as the source")
    })?;
    let key = Key::new(&land.seed).child("region").child("site").index(land.last_site);
    make(land, Seed::from_entropy(key.rng().bits()))
}
