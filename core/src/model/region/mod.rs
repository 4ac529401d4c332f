//! A region: its land, its people and its sites.

pub(crate) mod board;
mod census;
pub(crate) mod check;
mod map;
pub(crate) mod naming;
mod party;
mod people;
mod sites;
mod war;

pub use census::Census;
pub use map::{Landmark, Line, Terrain};
pub use naming::IdOrName;
pub use party::{Party, Seen, SeenSite, SeenVillage};
pub(crate) use people::Chits;
pub use people::{
    Battle, Faction, FactionId, Farmers, Group, GroupId, Purpose, Relation, Ruin, Standing,
    Village, VillageId, VillageKind,
};
pub use sites::PlacedSite;
pub use war::{Cause, Spark, War};

use super::Event;
use super::document::{FORMAT_VERSION, Format};
use crate::base::writing::is_default;
use crate::base::{Hex, Seed};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The days between one census, and one unattended restock, and the next.
pub const MONTH: u32 = 30;

pub(crate) const MAX_SIDE: u32 = 500;
pub(crate) const MAX_DAY: u32 = 100_000;
pub(crate) const MAX_FACTIONS: usize = 50_000;
pub(crate) const MAX_SITES: usize = 100;
pub(crate) const MAX_NAME: usize = 200;
/// Leaves room for one more day's ids below `u32::MAX`.
const MAX_ID: u32 = 4_000_000_000;

/// A countryside of rival settlements. It holds its whole state, and that of its sites.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Region {
    /// Always `"underdelve.region"`.
    pub(crate) format: Format,
    /// The version of the save format.
    pub(crate) version: u32,
    /// The revision of the generator that made it.
    pub revision: u32,
    /// The seed that makes it again.
    pub seed: Seed,
    /// Its name.
    pub name: String,
    /// The options that it was made with, where they differ from the defaults.
    pub options: BTreeMap<String, serde_json::Value>,
    /// The rules that it lives by.
    pub preset: Preset,
    /// The fewest hexes from a new colony to any village.
    pub spacing: u32,
    /// The days that have passed since it was made.
    pub day: u32,
    /// The hex at the top left.
    pub origin: Hex,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The terrain, as one string for each row and one letter for each hex. A space is off the map.
    pub hexes: Vec<String>,
    /// The words and labels of an imported map, in order of hex.
    #[serde(default, skip_serializing_if = "is_default")]
    pub landmarks: Vec<Landmark>,
    /// Its rivers, roads and other lines.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lines: Vec<Line>,
    /// What an import had to assume, one sentence each.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assumptions: Vec<String>,
    /// Every faction that there has been, in order of id.
    pub factions: Vec<Faction>,
    /// How the factions that have met stand with each other.
    pub relations: Vec<Relation>,
    /// Its villages, in order of id.
    pub villages: Vec<Village>,
    /// The groups in the field, in order of id.
    pub groups: Vec<Group>,
    /// Where villages once stood.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ruins: Vec<Ruin>,
    /// The fights of the last 30 days that cost lives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub battles: Vec<Battle>,
    /// Its wars, past and present, in the order that they began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wars: Vec<War>,
    /// The players' characters.
    #[serde(default = "Party::unplaced")]
    pub party: Party,
    /// Its mines, caverns, dungeons and temples, in order of id.
    pub sites: Vec<PlacedSite>,
    /// The events that matter, oldest first.
    pub chronicle: Vec<Event>,
    /// Each faction's totals at the start and on every 30th day.
    pub months: Vec<Census>,
    /// The changes to the built-in tables that it was made with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tables: crate::tables::Tables,
    /// The last id given to a village, so that none is reused.
    pub(crate) last_village: u32,
    /// The last id given to a group.
    pub(crate) last_group: u32,
    /// The last id given to a site.
    pub(crate) last_site: u32,
    #[serde(skip)]
    pub(crate) records_size: RecordsSize,
}

/// No fewer bytes than a region's chronicle and months take in its save, once that is known. It is
/// no part of the region's state.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct RecordsSize(pub Option<usize>);

impl PartialEq for RecordsSize {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Region {
    /// Some rows of terrain with nothing on them.
    pub(crate) fn bare(name: String, origin: Hex, hexes: Vec<String>) -> Self {
        Self {
            format: Format::Region,
            version: FORMAT_VERSION,
            revision: 1,
            seed: Seed::default(),
            name,
            options: BTreeMap::new(),
            preset: Preset::Standard,
            spacing: 1,
            day: 0,
            origin,
            width: hexes.first().map_or(0, String::len) as u32,
            height: hexes.len() as u32,
            hexes,
            landmarks: Vec::new(),
            lines: Vec::new(),
            assumptions: Vec::new(),
            factions: Vec::new(),
            relations: Vec::new(),
            villages: Vec::new(),
            groups: Vec::new(),
            ruins: Vec::new(),
            battles: Vec::new(),
            wars: Vec::new(),
            party: Party::unplaced(),
            sites: Vec::new(),
            chronicle: Vec::new(),
            months: Vec::new(),
            tables: crate::tables::Tables::default(),
            last_village: 0,
            last_group: 0,
            last_site: 0,
            records_size: Default::default(),
        }
    }

    /// The faction with an id.
    pub fn faction(&self, id: FactionId) -> Option<&Faction> {
        self.factions.get((id.0 as usize).checked_sub(1)?)
    }

    /// The village with an id, if it still stands.
    pub fn village(&self, id: VillageId) -> Option<&Village> {
        let place = self.villages.binary_search_by_key(&id, |village| village.id);
        place.ok().map(|place| &self.villages[place])
    }

    /// How two factions stand, if they have met.
    pub fn relation(&self, one: FactionId, other: FactionId) -> Option<&Relation> {
        self.relation_place(one, other).ok().map(|place| &self.relations[place])
    }

    pub(crate) fn relation_place(
        &self,
        one: FactionId,
        other: FactionId,
    ) -> std::result::Result<usize, usize> {
        let pair = [one.min(other), one.max(other)];
        self.relations.binary_search_by_key(&pair, |relation| relation.factions)
    }

    pub(crate) fn set_relation(
        &mut self,
        one: FactionId,
        other: FactionId,
        standing: Standing,
        modifier: i32,
    ) {
        let factions = [one.min(other), one.max(other)];
        let relation = Relation { factions, standing, modifier, since: self.day };
        match self.relation_place(one, other) {
            Ok(place) => self.relations[place] = relation,
            Err(place) => self.relations.insert(place, relation),
        }
    }
}

/// Faction ids count from 1 with no gaps, which loading checks.
impl std::ops::Index<FactionId> for Region {
    type Output = Faction;

    fn index(&self, id: FactionId) -> &Faction {
        &self.factions[id.0 as usize - 1]
    }
}

impl std::ops::IndexMut<FactionId> for Region {
    fn index_mut(&mut self, id: FactionId) -> &mut Faction {
        &mut self.factions[id.0 as usize - 1]
    }
}

pub(crate) const MAX_SPACING: u32 = 10;

named_enum! {
    /// A set of rules for settlements.
    pub enum Preset {
        /// Groups come home, two chits stay behind, and colonies are few and keep their distance.
        Standard = "standard",
        /// Only the bare table. Nobody comes home, so the villages soon die out.
        Literal = "literal",
        /// As standard, but wars and alliances lapse after a year, and one colony in six breaks away.
        LongCampaign = "long_campaign",
    }
}

pub(crate) const MAX_LINE_HEXES: usize = 500_000;
