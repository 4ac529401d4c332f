//! Meetings between factions: diplomacy, and combat.

use super::Run;
use super::villages::remove_chits;
use crate::base::rng::{Key, Rng};
use crate::base::{Hex, Roll};
use crate::model::EventKind;
use crate::model::region::board::Board;
use crate::model::region::{Battle, Chits, FactionId, Standing};
use crate::play::region::Report;
use crate::stock::land::rules::rules;

/// A group looks at no more than this many others in one hex.
const MAX_SEEN: usize = 32;
const NOBODY: u32 = u32::MAX;

/// The groups in each hex, as linked lists of their places in `land.groups`.
pub(super) struct Crowd {
    first: Vec<u32>,
    next: Vec<u32>,
    /// Each group's faction, packed so that looking round stays in the cache on a big map.
    factions: Vec<FactionId>,
}

impl Crowd {
    pub fn new(board: &Board) -> Self {
        Self { first: vec![NOBODY; board.area()], next: Vec::new(), factions: Vec::new() }
    }

    #[inline]
    fn in_cell(&self, cell: usize) -> impl Iterator<Item = usize> {
        let link = |index: u32| (index != NOBODY).then_some(index as usize);
        std::iter::successors(link(self.first[cell]), move |&index| link(self.next[index]))
            .take(MAX_SEEN)
    }
}

/// One side of a meeting, by its place in the region's lists.
#[derive(Clone, Copy)]
enum Party {
    Group(usize),
    Village(usize),
}

/// The standing that a roll gives, the modifier for the next, and the total that was rolled.
pub(crate) fn treat(modifier: i32, rng: &mut Rng) -> (Standing, i32, i64) {
    let table = &rules().diplomacy;
    let total = table.dice.roll(rng) + i64::from(modifier);
    let standing = match total {
        _ if total <= table.war_up_to => Standing::War,
        _ if total <= table.hostile_up_to => Standing::Hostile,
        _ if total <= table.friendly_up_to => Standing::Friendly,
        _ => Standing::Alliance,
    };
    (standing, if standing.is_settled() { 0 } else { modifier + standing.modifier() }, total)
}

pub(crate) fn hits(chits: u32, rng: &mut Rng) -> u32 {
    let hit_from = rules().hit_from;
    (0..chits).map(|_| u32::from(rng.die(6) >= hit_from)).sum()
}

impl Run<'_> {
    pub(super) fn hold_meetings(&mut self, key: Key, crowd: &mut Crowd) {
        let cell =
            |group: &crate::model::region::Group| self.board.index(group.hex).unwrap_or_default();
        let cells: Vec<usize> = self.land.groups.iter().map(cell).collect();
        crowd.factions = self.land.groups.iter().map(|group| group.faction).collect();
        crowd.next.resize(cells.len(), NOBODY);
        for (index, &cell) in cells.iter().enumerate().rev() {
            crowd.next[index] = std::mem::replace(&mut crowd.first[cell], index as u32);
        }
        let mut strangers = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            // Each group leaves its list as its turn comes, so that a pair is tried only once.
            crowd.first[cell] = crowd.next[index];
            let group = &self.land.groups[index];
            if group.is_gone() {
                continue;
            }
            strangers.clear();
            self.find_strangers(group.faction, group.hex, crowd, &mut strangers);
            let shares_hex = !strangers.is_empty();
            if !shares_hex {
                for hex in group.hex.neighbours() {
                    self.find_strangers(group.faction, hex, crowd, &mut strangers);
                }
            }
            if !strangers.is_empty() {
                let rng = &mut key.index(group.id.0).rng();
                if shares_hex || rng.chance(self.rules.approach_on, 6) {
                    self.meet(index, *rng.pick(&strangers), rng);
                }
            }
        }
    }

    #[inline]
    fn find_strangers(&self, faction: FactionId, hex: Hex, crowd: &Crowd, found: &mut Vec<Party>) {
        let Some(cell) = self.board.index(hex) else { return };
        let village = self.board.village_at(hex).and_then(|id| self.roster.place_of(id));
        let village = village.filter(|&place| self.land.villages[place].faction != faction);
        found.extend(village.map(Party::Village));
        for other in crowd.in_cell(cell) {
            if crowd.factions[other] != faction && !self.land.groups[other].is_gone() {
                found.push(Party::Group(other));
            }
        }
    }

    fn facts(&self, party: Party) -> (FactionId, Hex, Chits) {
        match party {
            Party::Group(index) => {
                let group = &self.land.groups[index];
                (group.faction, group.hex, group.chits())
            }
            Party::Village(place) => {
                let village = &self.land.villages[place];
                (village.faction, village.hex, village.chits())
            }
        }
    }

    fn name_of(&self, party: Party) -> String {
        match party {
            Party::Group(index) => self.land.groups[index].to_string(),
            Party::Village(place) => format!("the people of {}", self.land.villages[place].name),
        }
    }

    fn meet(&mut self, index: usize, other: Party, rng: &mut Rng) {
        let pair = [self.land.groups[index].faction, self.facts(other).0];
        let known = self.land.relation(pair[0], pair[1]);
        let standing = match known {
            Some(it) if it.standing.is_settled() || it.since == self.land.day => it.standing,
            _ => self.parley(index, other, known.map_or(0, |relation| relation.modifier), rng),
        };
        if standing == Standing::War {
            self.fight(index, other, rng);
        }
    }

    fn parley(&mut self, index: usize, other: Party, modifier: i32, rng: &mut Rng) -> Standing {
        let (ours, (theirs, hex, _)) = (self.land.groups[index].faction, self.facts(other));
        let (standing, modifier, roll) = match self.land[ours].menace || self.land[theirs].menace {
            true => (Standing::War, 0, None),
            false => {
                let (standing, next, total) = treat(modifier, rng);
                let dice = self.rules.diplomacy.dice.as_str();
                let dice = if modifier == 0 { dice.into() } else { format!("{dice}{modifier:+}") };
                (standing, next, Some(Roll::new("relations", dice, total)))
            }
        };

        self.land.set_relation(ours, theirs, standing, modifier);
        let (one, two) = (&self.land[ours].name, &self.land[theirs].name);
        let outcome = match standing {
            Standing::War => format!("{one} and {two} go to war"),
            Standing::Hostile => format!("{one} and {two} part on bad terms"),
            Standing::Friendly => format!("{one} and {two} part as friends"),
            Standing::Alliance => format!("{one} and {two} swear an alliance"),
        };
        let (group, other) = (&self.land.groups[index], self.name_of(other));
        let text = format!("{outcome} after a meeting between {group} and {other}.");
        let event = self.event(standing.event([ours, theirs]), Some(hex), text).rolled(roll);
        match standing.is_settled() {
            true => self.record(event),
            false => self.tell(Report::Changes, |_| event),
        }
        standing
    }

    fn wound(&mut self, party: Party, hits: u32) -> Chits {
        let lost = match party {
            Party::Group(index) => {
                let group = &mut self.land.groups[index];
                remove_chits(&mut group.infantry, &mut group.cavalry, hits)
            }
            Party::Village(place) => {
                let village = &mut self.land.villages[place];
                remove_chits(&mut village.infantry, &mut village.cavalry, hits)
            }
        };
        let faction = self.facts(party).0;
        let faction = &mut self.land[faction];
        faction.fights = faction.fights.saturating_add(1);
        faction.slain = faction.slain.saturating_add(lost.total());
        lost
    }

    /// One round, in which both sides strike at once.
    fn fight(&mut self, index: usize, defender: Party, rng: &mut Rng) {
        let attacker = Party::Group(index);
        let [(ours, _, our_chits), (theirs, hex, their_chits)] =
            [attacker, defender].map(|party| self.facts(party));
        let dice = [our_chits, their_chits].map(Chits::total);
        let scored = dice.map(|chits| hits(chits, rng));
        let lost = [self.wound(attacker, scored[1]), self.wound(defender, scored[0])];
        let slain = lost[0].total() + lost[1].total();
        if slain > 0 {
            let (day, factions) = (self.land.day, [ours, theirs]);
            self.land.battles.push(Battle { day, hex, factions, slain });
        }
        self.tell(Report::Changes, |run| {
            let [one, two] = [attacker, defender].map(|party| run.name_of(party));
            let text = match slain {
                0 => format!("{one} and {two} skirmish at {hex}, with no losses."),
                _ => format!(
                    "{one} and {two} fight at {hex}, losing {} against {}.",
                    lost[0], lost[1]
                ),
            };
            let sides = ["attacker's hits", "defender's hits"].into_iter().zip(dice).zip(scored);
            let rolls = sides.filter(|&((_, dice), _)| dice > 0);
            run.event(
                EventKind::Fight {
                    factions: Some([ours, theirs]),
                    slain: Some(lost.map(Chits::total)),
                    change: Some(-i64::from(slain)),
                },
                Some(hex),
                text,
            )
            .rolled(rolls.map(|((side, dice), hits)| Roll::new(side, format!("{dice}d6"), hits)))
        });
        let is_beaten = self.facts(defender).2.total() == 0 && !self.land.groups[index].is_gone();
        if let (Party::Village(place), true) = (defender, is_beaten && self.customs.razing) {
            let deed =
                format!("is razed by {}, for {}", self.land.groups[index], self.land[ours].name);
            let event = self.village_event(EventKind::Razed { by: ours }, place, deed);
            self.ruin_village(place, event);
        }
    }
}
