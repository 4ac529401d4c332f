//! The region as the party knows it.

use crate::base::Hex;
use crate::model::Region;
use crate::model::region::{Faction, Line, Ruin, Village, VillageId};

impl Region {
    /// A copy for drawing the players' map. Hexes that the party has not seen are off the map, and
    /// villages and ruins are as it last saw them. The farms and sites that it saw are in `party.seen`.
    pub fn as_seen(&self) -> Self {
        let seen = &self.party.seen;
        let is_seen = |hex: Hex| self.party.last_saw(hex).is_some();
        let row = |(row, letters): (i32, &String)| {
            let letters = (self.origin.column..).zip(letters.chars());
            letters
                .map(|(column, it)| if is_seen(Hex::new(column, row)) { it } else { ' ' })
                .collect()
        };
        // A line is shown leading out of sight, for one hex.
        let stretches = |line: &Line| -> Vec<Line> {
            let runs = line.hexes.chunk_by(|&from, &to| is_seen(from) || is_seen(to));
            runs.filter(|run| run.len() > 1)
                .map(|run| Line {
                    hexes: run.to_vec(),
                    kind: line.kind.clone(),
                    label: line.label.clone(),
                })
                .collect()
        };
        let villages = seen.iter().filter_map(|seen| Some((seen.hex, seen.village.as_ref()?)));
        let villages = (1..).zip(villages).map(|(id, (hex, it))| Village {
            id: VillageId(id),
            name: it.name.clone(),
            kind: it.kind,
            faction: it.faction,
            hex,
            infantry: 0,
            cavalry: 0,
            farmland: Vec::new(),
            farmers: Vec::new(),
            founded: 0,
        });
        let ruins = seen
            .iter()
            .filter_map(|it| Some(Ruin { name: it.ruin.clone()?, hex: it.hex, day: it.day }));
        let faction = |it: &Faction| Faction { fell: None, fights: 0, slain: 0, ..it.clone() };
        Self {
            day: self.day,
            factions: self.factions.iter().map(faction).collect(),
            lines: self.lines.iter().flat_map(stretches).collect(),
            villages: villages.collect(),
            ruins: ruins.collect(),
            party: self.party.clone(),
            ..Self::bare(
                self.name.clone(),
                self.origin,
                (self.origin.row..).zip(&self.hexes).map(row).collect(),
            )
        }
    }
}
