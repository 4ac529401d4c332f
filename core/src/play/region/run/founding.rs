//! How factions and villages begin and end.

use super::Run;
use crate::base::{Hex, Result};
use crate::model::Event;
use crate::model::region::board::Plot;
use crate::model::region::{Chits, FactionId, Ruin, Village, VillageKind};
use crate::stock::land::founding::Founder;

impl Run<'_> {
    pub fn founder(&mut self) -> Founder<'_> {
        Founder { land: self.land, board: &mut self.board, names: &mut self.names }
    }

    /// Adds a village, and gives its place in `land.villages`.
    pub fn add_village(
        &mut self,
        hex: Hex,
        kind: VillageKind,
        name: Option<String>,
        faction: FactionId,
        chits: Chits,
    ) -> Result<usize> {
        let place = self.founder().add_village(hex, kind, name, faction, chits)?;
        self.roster.ids.push(self.land.villages[place].id);
        Ok(place)
    }

    /// Takes a village and its farmland off the map. Its groups find that out when they next move.
    pub fn take_village(&mut self, place: usize) -> Village {
        let village = self.land.villages.remove(place);
        self.roster.ids.remove(place);
        self.names.iter_mut().for_each(|names| names.release(&village.name));
        village.farmland.iter().for_each(|&hex| self.board.set(hex, Plot::Free));
        let has_site = self.land.sites.iter().any(|site| site.hex == village.hex);
        self.board.set(village.hex, if has_site { Plot::Site } else { Plot::Free });
        village
    }

    /// Ends a village with an entry in the chronicle, and leaves its ruin.
    pub(crate) fn ruin_village(&mut self, place: usize, event: Event) {
        self.record(event);
        let Village { name, hex, .. } = self.take_village(place);
        if self.board.plot(hex) == Plot::Free {
            self.land.ruins.push(Ruin { name, hex, day: self.land.day });
        }
    }
}
