//! Each group's daily move.

use super::Run;
use crate::base::rng::{Key, Rng};
use crate::base::{Hex, Result, Roll};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::region::{Chits, MAX_FACTIONS, Purpose, VillageKind};
use crate::play::region::Report;

impl Run<'_> {
    pub(super) fn move_groups(&mut self, key: Key) -> Result<()> {
        for index in 0..self.land.groups.len() {
            let rng = &mut key.index(self.land.groups[index].id.0).rng();
            let home = self.review_orders(index, rng);
            let group = &self.land.groups[index];
            let is_settling = group.purpose == Purpose::Settlers && !group.returning;
            let is_lost = home.is_none()
                && self.customs.groups_return
                && self.land.day - group.since >= self.rules.disband_after;
            if is_lost {
                self.disband(index);
            } else if !(is_settling && self.try_to_settle(index, rng)?) {
                self.walk(index, home, rng);
            }
        }
        Ok(())
    }

    /// Turns a group for home when it is due, or finds it a new one. Gives that village's place.
    fn review_orders(&mut self, index: usize, rng: &mut Rng) -> Option<usize> {
        let group = &self.land.groups[index];
        let home = self.roster.place_of(group.home?);
        let is_done = match group.until {
            Some(day) => self.land.day >= day,
            None => group.route.is_empty(),
        };
        if !self.customs.groups_return {
            self.land.groups[index].home = home.map(|place| self.roster.ids[place]);
            return home;
        }
        if home.is_some() && (group.returning || !is_done) {
            return home;
        }
        let villages = &self.land.villages;
        let nearest = || {
            let kin = (0..villages.len()).filter(|&place| villages[place].faction == group.faction);
            kin.min_by_key(|&place| villages[place].hex.distance(group.hex))
        };
        let way = home.or_else(nearest).and_then(|place| {
            Some((place, self.board.route(group.hex, villages[place].hex, rng)?))
        });
        let (home, route) = way.unzip();
        let group = &mut self.land.groups[index];
        group.home = home.map(|place| self.roster.ids[place]);
        group.route = route.unwrap_or_default();
        (group.returning, group.until) = (home.is_some(), None);
        if home.is_none() {
            group.purpose = Purpose::Settlers;
        }
        home
    }

    fn walk(&mut self, index: usize, home: Option<usize>, rng: &mut Rng) {
        let group = &mut self.land.groups[index];
        let steps = if group.infantry == 0 { 2 } else { 1 };
        if group.returning || !group.route.is_empty() {
            for _ in 0..steps {
                group.hex = group.route.pop().unwrap_or(group.hex);
            }
        } else {
            let beat = home.filter(|_| group.purpose == Purpose::Patrol);
            let beat = beat.map(|place| &self.land.villages[place]);
            let allowed = |hex: Hex| {
                let is_near = |&held: &Hex| held.distance(hex) <= 1;
                beat.is_none_or(|village| {
                    is_near(&village.hex) || village.farmland.iter().any(is_near)
                })
            };
            for _ in 0..steps {
                group.hex = self.board.step(group.hex, rng, allowed).unwrap_or(group.hex);
            }
        }
        if let Some(place) = home.filter(|_| group.returning && group.route.is_empty()) {
            self.tell(Report::All, |run| {
                let deed = format_args!("come home to {}", run.land.villages[place].name);
                run.group_event(EventKind::CameHome, index, deed).of_village(run.roster.ids[place])
            });
            let chits = self.empty_group(index);
            self.land.villages[place].infantry += chits.infantry;
            self.land.villages[place].cavalry += chits.cavalry;
        }
    }

    /// `deed` is in the plural, as suits a band of people.
    fn group_event(&self, kind: EventKind, index: usize, deed: impl std::fmt::Display) -> Event {
        let group = &self.land.groups[index];
        self.event(kind, Some(group.hex), format!("{} {deed}.", group.plural_name()))
            .of_group(group.id)
            .of_faction(group.faction)
    }

    fn empty_group(&mut self, index: usize) -> Chits {
        let group = &mut self.land.groups[index];
        let chits = group.chits();
        (group.infantry, group.cavalry) = (0, 0);
        chits
    }

    fn disband(&mut self, index: usize) {
        let chits = self.empty_group(index);
        self.tell(Report::Changes, |run| {
            run.group_event(
                EventKind::Disbanded { change: -i64::from(chits.total()) },
                index,
                "find no home, and scatter",
            )
        });
    }

    fn try_to_settle(&mut self, index: usize, rng: &mut Rng) -> Result<bool> {
        let (hex, parent) = (self.land.groups[index].hex, self.land.groups[index].faction);
        let rolled = self.rules.settle.roll(rng);
        if rolled < self.rules.settle_from || !self.board.can_settle(hex, self.land.spacing) {
            return Ok(false);
        }
        // The last few factions are kept for sites and for the game master.
        let secedes = rng.chance(self.customs.secede_on, 6)
            && !self.land[parent].menace
            && self.land.factions.len() < MAX_FACTIONS - MAX_FACTIONS / 10;
        let faction = if secedes { self.founder().add_faction(None, false)? } else { parent };
        let ruin = self.land.ruins.iter().find(|ruin| ruin.hex == hex);
        let ground = ruin.map_or(String::new(), |ruin| format!(" on the ruins of {}", ruin.name));
        let kind = if self.land[parent].menace { VillageKind::Lair } else { VillageKind::Village };
        let chits = self.empty_group(index);
        let place = self.add_village(hex, kind, None, faction, chits)?;
        let (name, [old, new]) =
            (&self.land.villages[place].name, [parent, faction].map(|id| &self.land[id].name));
        let (kind, deed) = match secedes {
            true => (
                EventKind::Seceded { name: name.clone() },
                format!("found {name}{ground}, and break with {old} as {new}"),
            ),
            false => (
                EventKind::Founded { name: name.clone() },
                format!("found {name}{ground} for {old}"),
            ),
        };
        let event = self
            .group_event(kind, index, deed)
            .of_village(self.roster.ids[place])
            .of_faction(faction)
            .rolled([Roll::new("settling", self.rules.settle.as_str(), rolled)]);
        self.record(event);
        Ok(true)
    }
}
