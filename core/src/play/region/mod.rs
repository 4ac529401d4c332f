//! Actions that change a region.

mod advance;
mod edit;
pub(crate) mod run;
mod sites;
#[cfg(test)]
pub(crate) mod tests;
mod transaction;
mod travel;

pub use advance::{Advance, Report};
pub use edit::{EditFaction, EditVillage, PlaceVillage, Relate, RemoveVillage};
pub use sites::{PlaceSite, RemoveSite};
pub use travel::{Chart, PlaceParty, Travel};
