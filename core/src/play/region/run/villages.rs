//! Each village's daily roll.

use super::Run;
use crate::base::rng::{Key, Rng};
use crate::base::{Hex, Roll};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::region::board::Plot;
use crate::model::region::{Chits, Farmers, Group, GroupId, Purpose};
use crate::play::region::Report;
use crate::stock::land::rules::Behaviour;

/// Where nobody comes home, groups would otherwise pile up without end.
const MAX_GROUPS_PER_HEX: usize = 2;

/// One village's turn.
struct Turn {
    place: usize,
    away: Chits,
    rolled: i64,
    rng: Rng,
}

impl Run<'_> {
    pub(super) fn roll_for_villages(&mut self, key: Key) {
        let mut away = vec![Chits::default(); self.roster.ids.len()];
        for group in &self.land.groups {
            if let Some(place) = group.home.and_then(|home| self.roster.place_of(home)) {
                away[place].infantry += group.infantry;
                away[place].cavalry += group.cavalry;
            }
        }
        let at_dawn = away.len();
        for (turn, away) in away.into_iter().enumerate() {
            // Those that have collapsed today have moved the rest up.
            let place = turn - (at_dawn - self.roster.ids.len());
            let mut rng = key.index(self.roster.ids[place].0).rng();
            let (rolled, row) = self.rules.behaviour.roll(&mut rng);
            let turn = &mut Turn { place, away, rolled, rng };
            match row.does {
                Behaviour::Patrol => self.send(turn, Purpose::Patrol),
                Behaviour::Hunt => self.send(turn, Purpose::Hunters),
                Behaviour::Settle if self.spares_settlers(turn) => {
                    self.send(turn, Purpose::Settlers)
                }
                Behaviour::Settle => self.send(turn, Purpose::Hunters),
                Behaviour::Investigate => self.send(turn, Purpose::Investigators),
                Behaviour::Grow => self.grow(turn),
                Behaviour::Shrink => self.shrink(turn),
            }
        }
    }

    fn turn_event(&self, kind: EventKind, turn: &Turn, deed: impl std::fmt::Display) -> Event {
        let roll = Roll::new("behaviour", self.rules.behaviour.dice.as_str(), turn.rolled);
        self.village_event(kind, turn.place, deed).rolled([roll])
    }

    /// Without this brake one winter would fill the map with villages.
    fn spares_settlers(&self, turn: &mut Turn) -> bool {
        let total = self.land.villages[turn.place].chits().total() + turn.away.total();
        total >= self.customs.settlers_from
            && self.customs.settlers_one_in.is_none_or(|sides| turn.rng.chance(1, sides))
    }

    fn send(&mut self, turn: &mut Turn, purpose: Purpose) {
        let (rules, village, rng) = (self.rules, &self.land.villages[turn.place], &mut turn.rng);
        let wanted = match purpose {
            Purpose::Settlers => Chits { infantry: rules.settlers.roll(rng) as u32, cavalry: 0 },
            _ => *rules.party.roll(rng).1,
        };
        let spare = village.chits().total().saturating_sub(self.customs.garrison);
        let infantry = wanted.infantry.min(village.infantry).min(spare);
        let cavalry = wanted.cavalry.min(village.cavalry).min(spare - infantry);
        if infantry + cavalry == 0
            || self.land.groups.len() >= MAX_GROUPS_PER_HEX * self.board.area()
        {
            return;
        }
        let (days_out, route) = match purpose {
            Purpose::Patrol | Purpose::Hunters => {
                (Some(rules.days_out.roll(rng) as u32), Vec::new())
            }
            Purpose::Settlers => (Some(rules.give_up_after), Vec::new()),
            Purpose::Investigators => match self.way_to_a_neighbour(village.hex, rng) {
                Some(route) => (None, route),
                None => return,
            },
        };
        let group = Group {
            id: GroupId(self.land.last_group + 1),
            faction: village.faction,
            hex: village.hex,
            infantry,
            cavalry,
            purpose,
            origin: village.name.clone(),
            home: Some(village.id),
            since: self.land.day,
            until: days_out.filter(|_| self.customs.groups_return).map(|days| self.land.day + days),
            returning: false,
            route,
        };
        self.tell(Report::All, |run| {
            let errand = if purpose == Purpose::Patrol { "on" } else { "as" };
            let deed = format_args!("sends out {} {errand} {purpose}", group.chits());
            run.turn_event(EventKind::SetOut, turn, deed).of_group(group.id)
        });
        let village = &mut self.land.villages[turn.place];
        village.infantry -= infantry;
        village.cavalry -= cavalry;
        self.land.last_group += 1;
        self.land.groups.push(group);
    }

    fn way_to_a_neighbour(&self, from: Hex, rng: &mut Rng) -> Option<Vec<Hex>> {
        let near = from.within(self.rules.investigate_within);
        let villages: Vec<Hex> =
            near.filter(|&hex| hex != from && self.board.village_at(hex).is_some()).collect();
        let target = *villages.get(rng.index(villages.len().max(1)))?;
        self.board.route(from, target, rng)
    }

    fn grow(&mut self, turn: &mut Turn) {
        let village = &self.land.villages[turn.place];
        let total = village.chits().total() + turn.away.total();
        if total >= self.rules.full {
            return self.clear_farmland(turn);
        }
        let is_mounted = self.customs.cavalry_grows
            && total >= self.rules.stables_from
            && village.cavalry + turn.away.cavalry < self.rules.cavalry
            && !self.land[village.faction].menace;
        let village = &mut self.land.villages[turn.place];
        *(if is_mounted { &mut village.cavalry } else { &mut village.infantry }) += 1;
        self.tell(Report::Changes, |run| {
            let deed = if is_mounted { "gains 1 cavalry" } else { "gains 1 infantry" };
            run.turn_event(EventKind::Grew { change: 1 }, turn, deed)
        });
    }

    fn clear_farmland(&mut self, turn: &mut Turn) {
        let (village, board) = (&mut self.land.villages[turn.place], &mut self.board);
        let Some(hex) = board.step(village.hex, &mut turn.rng, |hex| board.plot(hex) == Plot::Free)
        else {
            return;
        };
        let half = village.chits().total() / 2;
        let farmers = remove_chits(&mut village.infantry, &mut village.cavalry, half);
        village.farmland.push(hex);
        let Chits { infantry, cavalry } = farmers;
        village.farmers.extend((half > 0).then_some(Farmers { hex, infantry, cavalry }));
        board.set(hex, Plot::Farm(village.id));
        self.tell(Report::Changes, |run| {
            let deed = format_args!("clears farmland at {hex}, and settles {farmers} there");
            run.turn_event(EventKind::Farmed { count: half, change: 0 }, turn, deed)
        });
    }

    fn shrink(&mut self, turn: &mut Turn) {
        let village = &mut self.land.villages[turn.place];
        if village.chits().total() > self.rules.shrink_floor {
            let lost = remove_chits(&mut village.infantry, &mut village.cavalry, 1);
            self.tell(Report::Changes, |run| {
                run.turn_event(EventKind::Shrank { change: -1 }, turn, format_args!("loses {lost}"))
            });
        } else if !village.farmland.is_empty() {
            let hex = *turn.rng.pick(&village.farmland);
            let lost = village.lose_farm(hex);
            self.board.set(hex, Plot::Free);
            self.tell(Report::Changes, |run| {
                let kind = EventKind::FarmLost { change: -i64::from(lost.total()) };
                let deed =
                    format_args!("lets its farmland at {hex} go wild, and loses {lost} with it");
                run.turn_event(kind, turn, deed)
            });
        } else if village.chits().total() == 0 {
            let kind = EventKind::Collapsed { name: Some(village.name.clone()) };
            let event = self.turn_event(kind, turn, "stands empty, and falls into ruin");
            self.ruin_village(turn.place, event);
        }
    }
}

/// Takes up to `count` chits, infantry first, and says which it took.
pub(super) fn remove_chits(infantry: &mut u32, cavalry: &mut u32, count: u32) -> Chits {
    let on_foot = count.min(*infantry);
    let taken = Chits { infantry: on_foot, cavalry: (count - on_foot).min(*cavalry) };
    *infantry -= taken.infantry;
    *cavalry -= taken.cavalry;
    taken
}
