//! Meetings between factions, and what they decide.

use super::Run;
use super::fighting::Force;
use crate::base::rng::{Key, Rng};
use crate::base::{Hex, Roll};
use crate::model::region::board::{Board, Plot};
use crate::model::region::{FactionId, Standing};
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
                    let other = *rng.pick(&strangers);
                    if !shares_hex {
                        let hex = self.facts(other).1;
                        self.land.groups[index].step_aside(hex);
                    }
                    self.meet(index, other, rng);
                }
            }
        }
    }

    #[inline]
    fn find_strangers(&self, faction: FactionId, hex: Hex, crowd: &Crowd, found: &mut Vec<Force>) {
        let Some(cell) = self.board.index(hex) else { return };
        let foreign = |id| {
            self.roster.place_of(id).filter(|&place| self.land.villages[place].faction != faction)
        };
        let is_peopled = |&place: &usize| self.land.villages[place].farmers_at(hex).total() > 0;
        found.extend(match self.board.plot(hex) {
            Plot::Village(id) => foreign(id).map(Force::Village),
            Plot::Farm(id) => foreign(id).filter(is_peopled).map(|place| Force::Farm(place, hex)),
            Plot::Closed | Plot::Free | Plot::Site => None,
        });
        for other in crowd.in_cell(cell) {
            if crowd.factions[other] != faction && !self.land.groups[other].is_gone() {
                found.push(Force::Group(other));
            }
        }
    }

    fn meet(&mut self, index: usize, other: Force, rng: &mut Rng) {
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

    fn parley(&mut self, index: usize, other: Force, modifier: i32, rng: &mut Rng) -> Standing {
        let (ours, (theirs, hex, _)) = (self.land.groups[index].faction, self.facts(other));
        let grudge = modifier < 0;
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
        let spark = (standing == Standing::War).then(|| self.start_war(index, other, grudge));
        let (one, two) = (&self.land[ours].name, &self.land[theirs].name);
        let outcome = match standing {
            Standing::War => format!("{one} and {two} go to war"),
            Standing::Hostile => format!("{one} and {two} part on bad terms"),
            Standing::Friendly => format!("{one} and {two} part as friends"),
            Standing::Alliance => format!("{one} and {two} swear an alliance"),
        };
        let (group, other) = (&self.land.groups[index], self.name_of(other));
        let text = match spark {
            Some(spark) => format!("{outcome} after {spark}."),
            None => format!("{outcome} after a meeting between {group} and {other}."),
        };
        let event = self.event(standing.event([ours, theirs]), Some(hex), text).rolled(roll);
        match standing.is_settled() {
            true => self.record(event),
            false => self.tell(Report::Changes, |_| event),
        }
        standing
    }
}
