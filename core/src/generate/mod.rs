//! Makes documents and results from seeds.

pub(crate) mod cat;
pub(crate) mod dungeon;
pub(crate) mod figures;
pub(crate) mod generator;
pub(crate) mod imported;
pub(crate) mod mine;
pub(crate) mod mutation;
pub(crate) mod region;
mod roll;
pub(crate) mod spawn;
pub(crate) mod table;
pub(crate) mod temple;
pub(crate) mod treasure;

use crate::model::site::SiteKind;
use generator::{Listing, SiteRules};

/// Every generator. The hosts' calls, surveys, `reroll` and regions' sites all follow from this.
pub(crate) const GENERATORS: &[Listing] = &[
    Listing::of::<mine::MineOptions>(),
    Listing::of::<mine::CavernOptions>(),
    Listing::of::<crate::import::ImportOptions>(),
    Listing::of::<temple::TempleOptions>(),
    Listing::of::<region::RegionOptions>(),
    Listing::of::<cat::CatOptions>(),
    Listing::of::<mutation::MutationOptions>(),
    Listing::of::<spawn::SpawnOptions>(),
    Listing::of::<dungeon::DungeonOptions>(),
    Listing::of::<treasure::TreasureOptions>(),
    Listing::of::<table::TableOptions>(),
    Listing::of::<roll::RollOptions>(),
];

/// The rules of each generator that makes a site.
pub(crate) fn site_makers() -> impl Iterator<Item = SiteRules> {
    GENERATORS.iter().filter_map(|listing| listing.site)
}

/// The rules of the generator that makes a kind of site.
pub(crate) fn maker_of(kind: SiteKind) -> Option<SiteRules> {
    site_makers().find(|rules| rules.kind == kind)
}
