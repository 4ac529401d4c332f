//! The party in the countryside, and what it has seen.

use super::{FactionId, GroupId, Terrain, VillageKind};
use crate::base::Hex;
use crate::base::writing::is_default;
use crate::model::Region;
use crate::model::site::SiteKind;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The party starts out knowing the land this far round it.
const HOME_GROUND: u32 = 2;

/// The players' characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Party {
    /// Where it is.
    pub hex: Hex,
    /// Where it was going, if something stopped it on the way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bound_for: Option<Hex>,
    /// The hours that it has already marched towards the next hex on that way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hours: u32,
    /// The groups in the field that it has met, and does not stop for again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub met: Vec<GroupId>,
    /// The hexes that it has seen, in order, each as it last saw it.
    pub seen: Vec<Seen>,
}

/// A hex as the party last saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Seen {
    /// The hex.
    pub hex: Hex,
    /// The day.
    pub day: u32,
    /// The village that stood there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub village: Option<SeenVillage>,
    /// The faction that farmed it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub farm: Option<FactionId>,
    /// The name of the village whose ruins were there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ruin: Option<String>,
    /// The site that the party found there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub site: Option<SeenSite>,
}

/// A village as the party last saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SeenVillage {
    /// Its name.
    pub name: String,
    /// How it is drawn.
    pub kind: VillageKind,
    /// Whose it was.
    pub faction: FactionId,
}

/// A site that the party has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SeenSite {
    /// Its id.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// What sort of site it is.
    pub kind: SiteKind,
}

impl Party {
    /// A party that has yet to be put on the map.
    pub(crate) fn unplaced() -> Self {
        Self { hex: Hex::new(0, 0), bound_for: None, hours: 0, met: Vec::new(), seen: Vec::new() }
    }

    /// How it last saw a hex, if it ever has.
    pub fn last_saw(&self, hex: Hex) -> Option<&Seen> {
        self.seen.binary_search_by_key(&hex, |seen| seen.hex).ok().map(|place| &self.seen[place])
    }

    /// Puts it on a hex, with no journey in hand.
    pub(crate) fn halt_at(&mut self, hex: Hex) {
        (self.hex, self.bound_for, self.hours) = (hex, None, 0);
    }
}

impl Region {
    /// Starts the party afresh in the first village, or else on the land nearest the middle.
    pub(crate) fn start_party(&mut self) {
        let first = self.villages.iter().min_by_key(|village| village.kind == VillageKind::Lair);
        let hex = first.map(|village| village.hex).or_else(|| {
            let half = |length: u32| (length / 2).min(super::MAX_SIDE) as i32;
            let Hex { column, row } = self.origin;
            let middle = Hex::new(column + half(self.width), row + half(self.height));
            let rank =
                |&(hex, terrain): &(Hex, _)| (terrain == Terrain::Water, middle.distance(hex));
            self.all_hexes().min_by_key(rank).map(|(hex, _)| hex)
        });
        self.party = Party { hex: hex.unwrap_or(self.origin), ..Party::unplaced() };
        self.chart_round(self.party.hex, HOME_GROUND, false);
        self.look_round();
    }

    /// The party sees the hexes beside it, and further from bare heights. A site is found only
    /// from its own hex.
    pub(crate) fn look_round(&mut self) {
        let hex = self.party.hex;
        let is_high = matches!(self.terrain(hex), Some(Terrain::Hills | Terrain::Mountains));
        self.chart_round(hex, 1 + u32::from(is_high), false);
        self.chart_round(hex, 0, true);
    }

    /// Enters the hexes round one on the party's map, as they are today, and counts them.
    pub(crate) fn chart_round(&mut self, centre: Hex, radius: u32, finds_sites: bool) -> u32 {
        let bare =
            |hex| Seen { hex, day: self.day, village: None, farm: None, ruin: None, site: None };
        let in_sight = centre.within(radius).filter(|&hex| self.terrain(hex).is_some());
        let mut sights: BTreeMap<Hex, Seen> = in_sight.map(|hex| (hex, bare(hex))).collect();
        for it in self.villages.iter().filter(|it| it.hex.distance(centre) <= radius + 1) {
            let village = SeenVillage { name: it.name.clone(), kind: it.kind, faction: it.faction };
            sights.entry(it.hex).and_modify(|seen| seen.village = Some(village));
            for &hex in &it.farmland {
                sights.entry(hex).and_modify(|seen| seen.farm = Some(it.faction));
            }
        }
        for ruin in &self.ruins {
            sights.entry(ruin.hex).and_modify(|seen| seen.ruin = Some(ruin.name.clone()));
        }
        for it in &self.sites {
            let known = self.party.last_saw(it.hex).and_then(|seen| seen.site.as_ref());
            if finds_sites || known.is_some_and(|known| known.id == it.id) {
                let site = SeenSite { id: it.id, name: it.site.name.clone(), kind: it.site.kind };
                sights.entry(it.hex).and_modify(|seen| seen.site = Some(site));
            }
        }
        let (count, seen) = (sights.len() as u32, &mut self.party.seen);
        seen.retain(|old| !sights.contains_key(&old.hex));
        seen.extend(sights.into_values());
        seen.sort_by_key(|seen| seen.hex);
        count
    }
}
