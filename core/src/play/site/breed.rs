//! Corpses in a site, as its clock runs.
//!
//! A room's new dead are rolled for together, an hour after the first of them fell. No brood is
//! due sooner, and so the result does not depend on how the hours were waited. Each roll's stream
//! comes from its corpse's id, for the same reason.

use super::Turn;
use crate::base::time::HOUR;
use crate::base::{Result, english};
use crate::kinds::{Category, Order, Symbol};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::{Content, Origin, Rising, Role, RoomId};
use crate::model::site::{ContentKind, Monsters};
use crate::stock::spawn::brood::Group;
use crate::stock::spawn::pile;
use crate::stock::spawn::pile::{Brood, Quickening, Remains, Rules};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Turn<'_> {
    /// Lets corpses be rolled for, breed and rot, in order of time, up to the time `end`.
    pub(crate) fn breed_until(&mut self, end: i64) -> Result<Vec<Event>> {
        let mut agenda: BinaryHeap<_> = self.due_by(end).map(Reverse).collect();
        let (mut events, mut headroom) = (Vec::new(), None);
        // Each step moves corpses on from unchecked to checked to gone, so this ends.
        while let Some(Reverse((time, room))) =
            agenda.pop().filter(|&Reverse((time, _))| time <= end)
        {
            self.set_clock(self.seconds.max(time));
            let Some(first) =
                self[room].contents.iter().find(|content| content.due() == Some(time))
            else {
                continue;
            };
            match (first.rising().cloned(), first.is_checked()) {
                (Some(rising), _) => {
                    let headroom = headroom.get_or_insert_with(|| self.headroom());
                    events.push(self.rise(room, &rising, headroom)?);
                }
                (None, false) => events.extend(self.check_corpses(room)?),
                (None, true) => {
                    let gone = self.take_corpses(room, |content| {
                        content.is_checked()
                            && content.rising().is_none()
                            && content.due() == Some(time)
                    });
                    events.push(self.room_event(
                        EventKind::Rotted,
                        room,
                        format!("nothing is left of {}", self.bodies(&gone)),
                    ));
                }
            }
            agenda.extend(self[room].next_due().map(Reverse));
        }
        Ok(events)
    }

    /// The hit dice that corpses which have passed their roll are yet to make.
    pub(crate) fn pending_hit_dice(&self) -> u32 {
        let hp_per_die = self.settings.spawn.hp_per_die.unwrap_or(pile::HP_PER_DIE);
        let waiting = self
            .contents()
            .filter(|(_, content)| content.rising().is_some())
            .flat_map(|(_, content)| content.hp());
        waiting.fold(0_u32, |total, &hp| total.saturating_add(hp)).div_ceil(hp_per_die)
    }

    fn take_corpses(&mut self, room: RoomId, wanted: impl Fn(&Content) -> bool) -> Vec<Content> {
        self[room]
            .contents
            .extract_if(.., |content| content.category() == Category::Corpse && wanted(content))
            .collect()
    }

    fn bodies(&self, corpses: &[Content]) -> String {
        english::list(corpses.iter().map(|corpse| self.summary(corpse)))
    }

    fn check_corpses(&mut self, room: RoomId) -> Result<Vec<Event>> {
        let tables = &self.tables();
        let rules = Rules::new(tables, &self.settings.spawn, self[room].level, self[room].shrine);
        let tribe = self.pit_tribe(room);
        let mut corpses =
            self.take_corpses(room, |content| !content.is_checked() && content.rising().is_none());
        corpses.sort_by_key(|corpse| (corpse.since(), corpse.id));
        let mut events = Vec::new();
        for mut pile in rules.piles(&corpses) {
            for corpses in pile.iter_mut().filter(|corpses| corpses.id == Default::default()) {
                corpses.id = self.site_for_room(room).next_content_id();
            }
            let (tag, died) =
                (pile[0].id, pile.iter().filter_map(|corpses| corpses.since()).max().unwrap_or(0));
            let (mut rng, mut rolls) =
                (self.play_key().child("corpses").index(tag.0).rng(), Vec::new());
            let outcome = match tribe {
                Some(_) => Some(Quickening { hours: pile::delay(&mut rng, &mut rolls), raised: 0 }),
                None => rules.check(&mut rng, &mut rolls),
            };
            let reason = if tribe.is_some() {
                "the slime pit assures it".into()
            } else {
                pile::faces(&rolls)
            };
            let rising = outcome.map(|outcome| Rising {
                at: died + i64::from(outcome.hours) * HOUR,
                pile: tag.0,
                raised: outcome.raised,
                tribe: tribe.clone(),
            });
            let event = match &rising {
                Some(rising) => self.room_event(
                    EventKind::Quickened { at: rising.at },
                    room,
                    format!("something stirs in {} ({reason})", self.bodies(&pile)),
                ),
                None => self.room_event(
                    EventKind::NoChange,
                    room,
                    format!("nothing will rise from {} ({reason})", self.bodies(&pile)),
                ),
            };
            events.push(event.about(tag).rolled(rolls.clone()));
            for mut corpses in pile {
                if let Some(dead) = corpses.corpses_mut() {
                    (dead.checked, dead.rising) = (true, rising.clone());
                }
                self.lay_down(room, Content { rolls: rolls.clone(), ..corpses });
            }
        }
        Ok(events)
    }

    /// Returns checked corpses to their room. Those that will breed nothing join their like.
    fn lay_down(&mut self, room: RoomId, corpses: Content) {
        let is_spent = |content: &Content| {
            content.category() == Category::Corpse
                && content.rising().is_none()
                && content.name().is_none()
        };
        let is_like = |other: &Content| {
            is_spent(other)
                && is_spent(&corpses)
                && other.is_checked()
                && (other.creature(), other.since()) == (corpses.creature(), corpses.since())
        };
        let contents = &mut self[room].contents;
        let place = contents.iter().position(is_like).unwrap_or(contents.len());
        match contents.get_mut(place) {
            Some(like) => {
                like.enlist(corpses.hp().iter().copied(), corpses.cells.clone());
                like.rolls.extend(corpses.rolls);
            }
            None => contents.push(corpses),
        }
        self.retell(room, place);
    }

    /// The kind of the nearest shaman on the level, if the room has a slime pit.
    fn pit_tribe(&self, room: RoomId) -> Option<String> {
        self[room].contents.iter().find(|content| content.symbol == Some(Symbol::SlimePit))?;
        let shamans = self.contents().filter(|(home, content)| {
            home.level == self[room].level
                && content.is_monster()
                && content.role() == Some(Role::Shaman)
        });
        shamans.min_by_key(|(home, _)| home.id.0.abs_diff(room.0))?.1.creature().map(String::from)
    }

    fn rise(&mut self, room: RoomId, rising: &Rising, headroom: &mut u32) -> Result<Event> {
        let tables = &self.tables();
        let rules = Rules::new(tables, &self.settings.spawn, self[room].level, self[room].shrine);
        let pile = self.take_corpses(room, |content| content.rising() == Some(rising));
        let mut rng = self.play_key().child("broods").index(rising.pile).index(room.0).rng();
        let (remains, mut rolls) = (Remains::of(&pile, &self.creatures), pile[0].rolls.clone());
        let (full_budget, source) = (rules.budget(&remains), self.bodies(&pile));
        let budget = full_budget.min(*headroom);
        let brood = match rising.tribe.as_ref().and_then(|id| self.creatures.get_key_value(id)) {
            Some((id, tribe)) => Brood {
                order: tribe.order,
                groups: Group::most(id, tribe, budget, &mut rng).into_iter().collect(),
                is_revenant: false,
            },
            None => rules.brood(&remains, rising.raised, budget, &mut rng, &mut rolls),
        };
        let limit = if budget < full_budget {
            format!(", of which the crowded site allows {budget}")
        } else {
            String::new()
        };
        let sum = format!("{full_budget} HD from {} hp{limit}", remains.hp);
        let (order, raised) = (brood.order, rising.raised);
        let (kind, news) = match brood.groups.is_empty() {
            true => (
                EventKind::Withered { budget, order, raised },
                format!("what stirred in {source} came to nothing ({sum})"),
            ),
            false => (
                EventKind::Spawned { budget, order, raised },
                format!("from {source} rose {} ({sum})", brood.in_words(&remains)),
            ),
        };
        let mut event = self.room_event(kind, room, news);
        let mut name = remains.name.filter(|_| brood.is_revenant).map(String::from);
        let named = Vec::from_iter(pile.iter().filter_map(Content::name).map(String::from));
        let has_brood = !brood.groups.is_empty();
        for group in brood.groups {
            *headroom -= group.hit_dice();
            self.admit(&group.id, group.size());
            let monsters = self.new_group(&group.id, &group.creature, group.hp);
            let monsters = Monsters {
                name: name.take(),
                brood: Some(rising.pile),
                risen_from: named.clone(),
                ..monsters
            };
            let entry = Content {
                origin: Some(Origin::Spawned),
                rolls: rolls.clone(),
                ..Content::new(ContentKind::Monster(monsters))
            };
            let id = self.put(room, entry, &mut rng)?;
            event.content.get_or_insert(id);
            self[room].changed = true;
        }
        if has_brood && pile.iter().any(|body| body.name().is_some() && body.creature().is_none()) {
            self.inherit(room, rising.pile, &english::list(&named));
        }
        Ok(event.rolled(rolls))
    }

    /// Gives a brood what was left with the dead who are `named`. One with no hands lies on it.
    fn inherit(&mut self, room: RoomId, tag: u32, named: &str) {
        let contents = &self[room].contents;
        let brood =
            || contents.iter().filter(|it| it.monsters().is_some_and(|it| it.brood == Some(tag)));
        let has_hands = |entry: &&Content| {
            self.kind_of(entry).is_some_and(|kind| kind.undead || kind.order == Order::Humanoid)
        };
        let holder = brood().find(has_hands).and_then(|entry| entry.members().first().copied());
        let left = |place: &usize| {
            contents[*place].is_left_by_party() && contents[*place].holder.is_none()
        };
        for place in Vec::from_iter((0..contents.len()).filter(left)) {
            self[room].contents[place].holder = holder;
            self.retell(room, place);
            self[room].contents[place].text += &format!(" It was left with the body of {named}.");
        }
    }
}
