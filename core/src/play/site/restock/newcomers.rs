//! Those who come from outside: vermin, wildlife and immigrants.

use super::areas::Area;
use super::{Check, Visit};
use crate::base::rng::Rng;
use crate::base::{Result, Roll, english};
use crate::kinds::{Intelligence, Order};
use crate::model::EventKind;
use crate::model::site::{Content, Origin, Role, RoomId};
use crate::model::site::{ContentKind, Monsters};
use crate::stock::spawn::brood::{Group, rung};

/// A group of this many who can think has a leader.
const LED_FROM: u32 = 5;

/// Why newcomers have come.
#[derive(Clone, Copy)]
pub(super) enum Arrival<'a> {
    Vermin,
    Wildlife,
    Curse,
    Quick,
    TakeOver(&'a Area),
}

impl Arrival<'_> {
    /// Their origin, the kind of event, and what they did.
    fn facts(self, first: &Group) -> (Origin, EventKind, String) {
        let (creature, count, order) = (first.id.clone(), first.size(), first.creature.order);
        match self {
            Self::Vermin => {
                (Origin::Vermin, EventKind::Vermin { creature, count, order }, "crept in".into())
            }
            Self::Wildlife => (
                Origin::Wildlife,
                EventKind::Wildlife { creature, count, order },
                "made a den".into(),
            ),
            Self::Curse => (
                Origin::Spawned,
                EventKind::Cursed { creature, count, order },
                "rose by the tomb's curse".into(),
            ),
            Self::Quick => (
                Origin::Immigrant,
                EventKind::MovedIn { creature, count, order: Some(order), from_room: None },
                "moved in".into(),
            ),
            Self::TakeOver(area) => (
                Origin::Immigrant,
                EventKind::TakeOver { creature, count, order },
                format!("took over {}", area.name),
            ),
        }
    }
}

impl Visit<'_, '_> {
    /// The hit dice that come to a room: 2d4 for each level of depth, and no more than `most`.
    fn budget(&self, room: RoomId, most: u32, rng: &mut Rng) -> (u32, Roll) {
        let roll = rng.die(4) + rng.die(4);
        (
            roll.saturating_mul(self.site.depth_of(self.site[room].level)).min(most),
            Roll::new("hit dice for each level", "2d4", roll),
        )
    }

    pub(super) fn vermin(&mut self, room: RoomId, check: Check, rng: &mut Rng) -> Result<()> {
        if self.site[room].keep_clear {
            self.report_failure(
                Some(room),
                format!("vermin would have come, but the room is kept clear {check}"),
                check,
            );
            return Ok(());
        }
        self.squat(room, Order::Vermin, check, rng)
    }

    pub(super) fn wildlife(&mut self, room: RoomId, check: Check, rng: &mut Rng) -> Result<()> {
        self.squat(room, Order::Animal, check, rng)
    }

    fn squat(&mut self, room: RoomId, order: Order, check: Check, rng: &mut Rng) -> Result<()> {
        let (budget, roll) = self.budget(room, self.headroom.min(self.small_fry), rng);
        let mut groups = Vec::new();
        self.pool.fill(&mut groups, rung(order), budget, rng);
        self.small_fry -= groups.iter().map(Group::hit_dice).sum::<u32>();
        let how = if order == Order::Vermin { Arrival::Vermin } else { Arrival::Wildlife };
        self.arrive(&[room], groups, how, check, vec![roll], rng)
    }

    /// A cursed tomb makes its own undead.
    pub(super) fn curse(&mut self, room: RoomId, check: Check, rng: &mut Rng) -> Result<()> {
        let (budget, roll) = self.budget(room, self.headroom, rng);
        let kind = self.pool.pick(budget, |creature, _| creature.undead, rng);
        let groups = kind
            .and_then(|(id, creature)| Group::most(id, creature, budget, rng))
            .into_iter()
            .collect();
        self.arrive(&[room], groups, Arrival::Curse, check, vec![roll], rng)
    }

    /// The quick rule: one new monster, from the wandering table where there is one.
    pub(super) fn quick(&mut self, whole: &Area) -> Result<()> {
        let mut rng = self.key.child("quick").rng();
        let check = self.check("new monster", &mut rng);
        let empty = self.empty_rooms(whole);
        if !check.passed || empty.is_empty() {
            let news = if check.passed { "No room is empty" } else { "Nothing has moved in" };
            self.report_failure(None, format!("{news} {check}."), check);
            return Ok(());
        }
        let room = *rng.pick(&empty);
        let (mut groups, mut rolls, mut left) = (Vec::new(), Vec::new(), self.headroom);
        let level = self.site[room].level;
        if self.site.wandering.iter().any(|table| table.levels.contains(&level)) {
            for mut met in self.site.wanderers(level, &mut rng)? {
                met.hp.truncate((left / met.creature.hd.whole()) as usize);
                let group = Group { id: met.id, creature: met.creature, hp: met.hp };
                left -= group.hit_dice();
                rolls.extend(met.rolls);
                groups.extend((group.size() > 0).then_some(group));
            }
        } else {
            (groups, rolls) = self.immigrants(room, &mut rng);
        }
        self.arrive(&[room], groups, Arrival::Quick, check, rolls, &mut rng)
    }

    /// Men, humanoids or monsters, with lesser creatures for what is left of their hit dice.
    fn immigrants(&mut self, room: RoomId, rng: &mut Rng) -> (Vec<Group>, Vec<Roll>) {
        let (mut budget, size_roll) = self.budget(room, self.headroom, rng);
        let sort = rng.die(3);
        let rolls = vec![Roll::new("men, humanoids or monsters", "1d3", sort), size_roll];
        let Some((id, creature)) =
            self.pool.pick(budget, |_, order| self.is_of_sort(sort, order), rng)
        else {
            return (Vec::new(), rolls);
        };
        if let Some(men) = self.men.as_mut().filter(|_| creature.order == Order::Man) {
            budget = budget.min(men.saturating_mul(creature.hd.whole()));
            *men -= budget / creature.hd.whole();
        }
        let mut groups = Group::most(id, creature, budget, rng).into_iter().collect();
        self.pool.fill(&mut groups, rung(creature.order), budget, rng);
        (groups, rolls)
    }

    /// Shares groups out among some rooms, of which the first is their chief.
    pub(super) fn arrive(
        &mut self,
        rooms: &[RoomId],
        groups: Vec<Group>,
        how: Arrival<'_>,
        check: Check,
        mut rolls: Vec<Roll>,
        rng: &mut Rng,
    ) -> Result<()> {
        let room = rooms[0];
        let Some(first) = groups.first() else {
            self.report_failure(
                Some(room),
                format!("something would have come, but the site can hold no more {check}"),
                check,
            );
            return Ok(());
        };
        let (origin, kind, deed) = how.facts(first);
        let mut event = self.site.room_event(
            kind,
            room,
            format!("{} {deed} {check}", Group::in_words(&groups)),
        );
        rolls.insert(0, check.roll);
        let mut purses = Vec::new();
        let band = (origin == Origin::Immigrant).then_some(self.site.last_content + 1);
        for group in groups {
            self.headroom = self.headroom.saturating_sub(group.hit_dice());
            let thinks = origin == Origin::Immigrant
                && group.creature.intelligence == Intelligence::Intelligent;
            let role = (thinks && group.size() >= LED_FROM).then_some(Role::Leader);
            purses.extend(thinks.then(|| super::hoard::pocket_money(&group, role.is_some(), rng)));
            if !matches!(origin, Origin::Vermin | Origin::Wildlife) {
                self.site.admit(&group.id, group.size());
            }
            let hoarding =
                origin == Origin::Immigrant && super::hoard::type_of(&group.creature).is_some();
            let shares = group.hp.chunks(group.hp.len().div_ceil(rooms.len()));
            let (mut role, mut hoarding) = (role, hoarding);
            for (&room, hp) in rooms.iter().zip(shares) {
                let monsters = ContentKind::Monster(Monsters {
                    role: role.take(),
                    hoarding: std::mem::take(&mut hoarding),
                    brood: band,
                    ..self.site.new_group(&group.id, &group.creature, hp.to_vec())
                });
                let entry = Content {
                    origin: Some(origin),
                    rolls: rolls.clone(),
                    ..Content::new(monsters)
                };
                event.content.get_or_insert(self.site.put(room, entry, rng)?);
                self.site[room].changed = true;
            }
        }
        if !purses.is_empty() {
            let carried =
                english::thousands(purses.iter().filter_map(Content::count).map(i64::from).sum());
            event.text = format!("{} They carry {carried} gp.", event.text);
        }
        for purse in purses {
            self.site.put(room, purse, rng)?;
        }
        self.events.push(event.rolled(rolls));
        Ok(())
    }
}
