//! How factions, villages and sites come to stand on the land.
use crate::base::rng::{Key, Rng};
use crate::base::time::DAY;
use crate::base::{Error, Hex, Result};
use crate::model::region::board::{Board, Plot};
use crate::model::region::{
    Chits, Faction, FactionId, MAX_FACTIONS, MAX_SITES, PlacedSite, Village, VillageId, VillageKind,
};
use crate::model::{Region, Site};
use crate::tables::{Tables, Writer};
use std::collections::BTreeMap;

const TRIES: usize = 6;

/// How many villages and factions bear each name.
pub(crate) struct Names(BTreeMap<String, u32>);

impl Names {
    fn of(land: &Region) -> Self {
        let mut names = Self(BTreeMap::new());
        land.villages.iter().for_each(|village| names.add(&village.name));
        land.factions.iter().for_each(|faction| names.add(&faction.name));
        names
    }

    fn add(&mut self, name: &str) {
        *self.0.entry(name.into()).or_default() += 1;
    }

    pub fn release(&mut self, name: &str) {
        if let Some(count) = self.0.get_mut(name) {
            *count -= 1;
        }
    }

    fn is_free(&self, name: &str) -> bool {
        self.0.get(name).is_none_or(|&count| count == 0)
    }

    /// Rolls on each table in turn for a name that is not in use, and numbers one if all else fails.
    fn fresh(&self, tables: &Tables, ids: &[&str], number: u32, rng: &mut Rng) -> Result<String> {
        let mut name = String::new();
        for table in ids.iter().flat_map(|table| [table; TRIES]) {
            name = Writer::new(tables, rng, &[]).roll_phrase(table)?;
            if !name.is_empty() && self.is_free(&name) {
                return Ok(name);
            }
        }
        Ok(format!("{name} {number}"))
    }
}

/// A region, with the indexes that adding to it must keep true.
pub(crate) struct Founder<'f> {
    pub land: &'f mut Region,
    pub board: &'f mut Board,
    /// Gathered when first needed.
    pub names: &'f mut Option<Names>,
}

impl Founder<'_> {
    fn claim_name(&mut self, given: Option<String>, tables: &[&str], id: u32) -> Result<String> {
        let names = self.names.get_or_insert_with(|| Names::of(self.land));
        let mut rng = Key::new(&self.land.seed).child("region").child(tables[0]).index(id).rng();
        let name =
            given.map_or_else(|| names.fresh(&self.land.tables, tables, id, &mut rng), Ok)?;
        names.add(&name);
        Ok(name)
    }

    pub fn add_faction(&mut self, name: Option<String>, menace: bool) -> Result<FactionId> {
        if self.land.factions.len() >= MAX_FACTIONS {
            return Err(Error::action(format!(
                "a region can have at most {MAX_FACTIONS} factions"
            )));
        }
        let id = FactionId(self.land.factions.len() as u32 + 1);
        let table = if menace { "names.troglodytes" } else { "names.faction" };
        let name = self.claim_name(name, &[table], id.0)?;
        self.land.factions.push(Faction { id, name, menace, fell: None, fights: 0, slain: 0 });
        Ok(id)
    }

    /// Adds a village, and gives its place in `land.villages`.
    pub fn add_village(
        &mut self,
        hex: Hex,
        kind: VillageKind,
        name: Option<String>,
        faction: FactionId,
        Chits { infantry, cavalry }: Chits,
    ) -> Result<usize> {
        self.land.last_village += 1;
        let (id, founded) = (VillageId(self.land.last_village), self.land.day);
        let tables: &[&str] = match kind {
            VillageKind::Lair => &["names.lair"],
            _ => &["names.village", "names.village_again"],
        };
        let name = self.claim_name(name, tables, id.0)?;
        let farmland = Vec::new();
        self.land.villages.push(Village {
            id,
            name,
            kind,
            faction,
            hex,
            infantry,
            cavalry,
            farmland,
            farmers: Vec::new(),
            founded,
        });
        self.land[faction].fell = None;
        self.land.ruins.retain(|ruin| ruin.hex != hex);
        self.board.set(hex, Plot::Village(id));
        Ok(self.land.villages.len() - 1)
    }

    pub fn add_site(&mut self, hex: Hex, site: Site) -> Result<u32> {
        if self.land.sites.len() >= MAX_SITES {
            return Err(Error::action(format!("a region can hold at most {MAX_SITES} sites")));
        }
        self.land.last_site += 1;
        let (id, midnight) = (self.land.last_site, site.seconds / DAY * DAY);
        self.land.sites.push(PlacedSite { id, hex, midnight, faction: None, emerged: None, site });
        self.land.ruins.retain(|ruin| ruin.hex != hex);
        self.board.set(hex, Plot::Site);
        Ok(id)
    }
}
