//! Fights between enemies who meet, and what becomes of the beaten.

use super::Run;
use super::villages::remove_chits;
use crate::base::rng::Rng;
use crate::base::{Hex, Roll};
use crate::model::EventKind;
use crate::model::region::board::Plot;
use crate::model::region::{Battle, Chits, FactionId, Group, GroupId, Purpose};
use crate::play::region::Report;
use crate::stock::land::rules::rules;

/// One side of a meeting, by its place in the region's lists.
#[derive(Clone, Copy)]
pub(super) enum Force {
    Group(usize),
    Village(usize),
    /// A village's people on one hex of its farmland.
    Farm(usize, Hex),
}

pub(crate) fn hits(chits: u32, rng: &mut Rng) -> u32 {
    let hit_from = rules().hit_from;
    (0..chits).map(|_| u32::from(rng.die(6) >= hit_from)).sum()
}

impl Run<'_> {
    pub(super) fn facts(&self, force: Force) -> (FactionId, Hex, Chits) {
        let (groups, villages) = (&self.land.groups, &self.land.villages);
        match force {
            Force::Group(index) => {
                (groups[index].faction, groups[index].hex, groups[index].chits())
            }
            Force::Village(place) => {
                (villages[place].faction, villages[place].hex, villages[place].chits())
            }
            Force::Farm(place, hex) => {
                (villages[place].faction, hex, villages[place].farmers_at(hex))
            }
        }
    }

    pub(super) fn name_of(&self, force: Force) -> String {
        match force {
            Force::Group(index) => self.land.groups[index].to_string(),
            Force::Village(place) => format!("the people of {}", self.land.villages[place].name),
            Force::Farm(place, _) => format!("the farmers of {}", self.land.villages[place].name),
        }
    }

    fn wound(&mut self, force: Force, hits: u32) -> Chits {
        let lost = match force {
            Force::Group(index) => {
                let group = &mut self.land.groups[index];
                remove_chits(&mut group.infantry, &mut group.cavalry, hits)
            }
            Force::Village(place) => {
                let village = &mut self.land.villages[place];
                remove_chits(&mut village.infantry, &mut village.cavalry, hits)
            }
            Force::Farm(place, hex) => {
                let farmers = &mut self.land.villages[place].farmers;
                let here = farmers.iter_mut().filter(|it| it.hex == hex);
                let lost =
                    here.map(|it| remove_chits(&mut it.infantry, &mut it.cavalry, hits)).sum();
                farmers.retain(|it| it.chits().total() > 0);
                lost
            }
        };
        let faction = self.facts(force).0;
        let faction = &mut self.land[faction];
        faction.fights = faction.fights.saturating_add(1);
        faction.slain = faction.slain.saturating_add(lost.total());
        lost
    }

    /// One round, in which both sides strike at once.
    pub(super) fn fight(&mut self, index: usize, defender: Force, rng: &mut Rng) {
        let attacker = Force::Group(index);
        let [(ours, _, our_chits), (theirs, hex, their_chits)] =
            [attacker, defender].map(|force| self.facts(force));
        let dice = [our_chits, their_chits].map(Chits::total);
        let scored = dice.map(|chits| hits(chits, rng));
        let lost = [self.wound(attacker, scored[1]), self.wound(defender, scored[0])];
        let slain = lost[0].total() + lost[1].total();
        let battle = Battle { day: self.land.day, hex, factions: [ours, theirs], slain };
        self.tally(&battle, lost.map(Chits::total));
        self.land.battles.extend((slain > 0).then_some(battle));
        self.tell(Report::Changes, |run| {
            let [one, two] = [attacker, defender].map(|force| run.name_of(force));
            let text = match slain {
                0 => format!("{one} and {two} skirmish at {hex}, with no losses."),
                _ => format!(
                    "{one} and {two} fight at {hex}, losing {} against {}.",
                    lost[0], lost[1]
                ),
            };
            let sides = ["attacker's hits", "defender's hits"].into_iter().zip(dice).zip(scored);
            let rolls = sides.filter(|&((_, dice), _)| dice > 0);
            let kind = EventKind::Fight {
                factions: Some([ours, theirs]),
                slain: Some(lost.map(Chits::total)),
                change: Some(-i64::from(slain)),
            };
            run.event(kind, Some(hex), text).rolled(
                rolls.map(|((side, dice), hits)| Roll::new(side, format!("{dice}d6"), hits)),
            )
        });
        let is_beaten = self.facts(defender).2.total() == 0 && !self.land.groups[index].is_gone();
        match defender {
            _ if !(is_beaten && self.customs.razing) => {}
            Force::Village(place) => self.raze(place, index),
            Force::Farm(place, hex) => self.burn_farm(place, hex, index),
            Force::Group(_) => {}
        }
    }

    fn burn_farm(&mut self, place: usize, hex: Hex, attacker: usize) {
        self.land.villages[place].lose_farm(hex);
        self.board.set(hex, Plot::Free);
        self.tell(Report::Changes, |run| {
            let deed =
                format_args!("has its farmland at {hex} burnt by {}", run.land.groups[attacker]);
            run.village_event(EventKind::FarmLost { change: 0 }, place, deed)
        });
    }

    /// Those on its farms take to the road, as groups whose home is gone.
    fn raze(&mut self, place: usize, attacker: usize) {
        let (village, by) = (&self.land.villages[place], self.land.groups[attacker].faction);
        for farmers in &village.farmers {
            self.land.last_group += 1;
            self.land.groups.push(Group {
                id: GroupId(self.land.last_group),
                faction: village.faction,
                hex: farmers.hex,
                infantry: farmers.infantry,
                cavalry: farmers.cavalry,
                purpose: Purpose::Settlers,
                origin: village.name.clone(),
                home: Some(village.id),
                since: self.land.day,
                until: None,
                returning: false,
                route: Vec::new(),
            });
        }
        let flight = if village.farmers.is_empty() { "" } else { ", and its farmers flee" };
        let deed = format!(
            "is razed by {}, for {}{flight}",
            self.land.groups[attacker], self.land[by].name
        );
        let kind = EventKind::Razed { by, name: Some(village.name.clone()) };
        self.ruin_village(place, self.village_event(kind, place, deed));
    }
}
