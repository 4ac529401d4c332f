//! Keeps the record of each war: its cause, and what it costs.

use super::Run;
use super::fighting::Force;
use crate::model::Region;
use crate::model::region::{Battle, Cause, FactionId, Purpose, Spark, War};
use std::collections::BTreeMap;

fn pair([one, other]: [FactionId; 2]) -> [FactionId; 2] {
    [one.min(other), one.max(other)]
}

/// The place of each pair's latest war.
pub(super) fn index(land: &Region) -> BTreeMap<[FactionId; 2], usize> {
    land.wars.iter().enumerate().map(|(place, war)| (pair(war.factions), place)).collect()
}

impl Run<'_> {
    /// Records the war that a group has started by a meeting, and says what happened there.
    pub(super) fn start_war(&mut self, index: usize, other: Force, grudge: bool) -> String {
        let (group, (theirs, hex, _)) = (&self.land.groups[index], self.facts(other));
        let factions = [group.faction, theirs];
        let village = match other {
            Force::Group(index) => &self.land.groups[index].origin,
            Force::Village(place) | Force::Farm(place, _) => &self.land.villages[place].name,
        };
        let cause = match group.purpose {
            _ if factions.iter().any(|&id| self.land[id].menace) => Cause::Menace,
            Purpose::Hunters => Cause::Hunting,
            Purpose::Patrol => Cause::Border,
            Purpose::Settlers => Cause::Land,
            Purpose::Investigators => Cause::Spying,
        };
        let them = self.name_of(other);
        let deed = match (cause, other) {
            (Cause::Hunting, Force::Group(_)) => format!("come to blows with {them} over a kill"),
            (Cause::Hunting, Force::Village(_)) => {
                format!("are caught poaching at the gates of {village}")
            }
            (Cause::Hunting, Force::Farm(..)) => format!("trample the crops of {village}"),
            (Cause::Border, Force::Group(_)) => format!("bar the way to {them}"),
            (Cause::Border, Force::Village(_)) => format!("demand tribute of {village}"),
            (Cause::Border, Force::Farm(..)) => format!("move the boundary stones of {village}"),
            (Cause::Land, Force::Group(_)) => format!("are warned off the land by {them}"),
            (Cause::Land, Force::Village(_)) => format!("stake out the commons of {village}"),
            (Cause::Land, Force::Farm(..)) => format!("put a plough to the fields of {village}"),
            (Cause::Spying, Force::Group(_)) => format!("are taken for spies by {them}"),
            (Cause::Spying, Force::Village(_)) => format!("are seized as spies in {village}"),
            (Cause::Spying, Force::Farm(..)) => {
                format!("are caught counting the herds of {village}")
            }
            _ if self.land[group.faction].menace => format!("fall on {them}"),
            _ => format!("stumble on {them}"),
        };
        let text = format!("{} {deed}", group.plural_name());
        // A terror is named for its victims.
        let village = if self.land[theirs].menace { &group.origin } else { village };
        let spark = Spark { hex, village: village.clone(), grudge, text: text.clone() };
        self.wars.insert(pair(factions), self.land.wars.len());
        self.land.wars.push(War { cause, spark: Some(spark), ..War::new(factions, self.land.day) });
        text
    }

    /// Adds a fight to its war. `lost` is in the order of the battle's factions.
    pub(super) fn tally(&mut self, battle: &Battle, lost: [u32; 2]) {
        let Some(&place) = self.wars.get(&pair(battle.factions)) else { return };
        let war = &mut self.land.wars[place];
        war.fights = war.fights.saturating_add(1);
        for (faction, lost) in battle.factions.into_iter().zip(lost) {
            let slain = &mut war.slain[usize::from(faction != war.factions[0])];
            *slain = slain.saturating_add(lost);
        }
        if battle.slain > war.worst.as_ref().map_or(0, |worst| worst.slain) {
            war.worst = Some(battle.clone());
        }
    }
}
