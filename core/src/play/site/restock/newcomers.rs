//! Those who come from outside: vermin, wildlife and immigrants.

use super::areas::Area;
use super::{Check, Visit};
use crate::base::rng::Rng;
use crate::base::time::SEASON;
use crate::base::{Result, Roll, english};
use crate::kinds::{Creature, Intelligence, Order};
use crate::model::EventKind;
use crate::model::site::{Content, Origin, Role, RoomId};
use crate::model::site::{ContentKind, Monsters};
use crate::stock::spawn::brood::{Group, rung};

/// A group of this many who can think has a leader.
const LED_FROM: u32 = 5;

/// Why newcomers have come.
#[derive(Clone, Copy)]
enum Arrival<'a> {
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
            roll.saturating_mul(self.site[room].level).min(most),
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
        let (budget, roll) = self.budget(room, self.headroom, rng);
        let mut groups = Vec::new();
        self.pool.fill(&mut groups, rung(order), budget, rng);
        let how = if order == Order::Vermin { Arrival::Vermin } else { Arrival::Wildlife };
        self.arrive(room, groups, how, check, vec![roll], rng)
    }

    /// A cursed tomb makes its own undead.
    pub(super) fn curse(&mut self, room: RoomId, check: Check, rng: &mut Rng) -> Result<()> {
        let (budget, roll) = self.budget(room, self.headroom, rng);
        let kind = self.pool.pick(budget, |creature, _| creature.undead, rng);
        let groups = kind
            .and_then(|(id, creature)| Group::most(id, creature, budget, rng))
            .into_iter()
            .collect();
        self.arrive(room, groups, Arrival::Curse, check, vec![roll], rng)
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
            (groups, rolls) = self.immigrants(room, self.headroom, &mut rng);
        }
        self.arrive(room, groups, Arrival::Quick, check, rolls, &mut rng)
    }

    /// Rolls for a take-over of an area that has had no survivors for `after`. Says whether one came.
    pub(super) fn take_over_if_abandoned(&mut self, area: &Area, after: i64) -> Result<bool> {
        let is_abandoned = !area.has_survivors(self.site)
            && self.site.seconds - area.cleared_at(self.site) >= after;
        if is_abandoned { self.take_over(area) } else { Ok(false) }
    }

    /// A region that is still held is rolled for at most once a season.
    pub(super) fn take_over_region(&mut self, region: &Area) -> Result<bool> {
        if !region.has_survivors(self.site) {
            return self.take_over_if_abandoned(region, SEASON);
        }
        let (now, first) = (self.site.seconds, region.rooms[0]);
        let last = self
            .site
            .ledger
            .region_rolls
            .iter()
            .find(|&&(room, _)| room == first)
            .map_or(0, |&(_, time)| time);
        if now - last < SEASON {
            return Ok(false);
        }
        self.note_roll_for(region);
        self.take_over(region)
    }

    fn note_roll_for(&mut self, region: &Area) {
        let now = self.site.seconds;
        let rolls = &mut self.site.ledger_mut().region_rolls;
        rolls.retain(|&(room, _)| room != region.rooms[0]);
        rolls.push((region.rooms[0], now));
    }

    fn take_over(&mut self, area: &Area) -> Result<bool> {
        let mut rng = self.key.child("take-over").index(area.rooms[0].0).rng();
        let check = self.check("take-over", &mut rng);
        if !check.passed {
            self.report_failure(
                None,
                format!("Nobody from outside has taken over {} {check}.", area.name),
                check,
            );
            return Ok(false);
        }
        let residents = || {
            area.rooms
                .iter()
                .flat_map(|&room| &self.site[room].contents)
                .filter(|content| content.is_monster())
        };
        let hit_dice = |content: &Content| {
            content.size().saturating_mul(
                self.site.kind_of(content).map_or(1, |creature| creature.hd.whole()),
            )
        };
        let freed = residents().map(hit_dice).fold(0, u32::saturating_add);
        let room = *rng.pick(&area.rooms);
        let space = self.headroom.saturating_add(freed);
        let (groups, rolls) = self.immigrants(room, space, &mut rng);
        if groups.is_empty() {
            self.report_failure(
                None,
                format!("Outsiders looked at {}, but found no place in it {check}.", area.name),
                check,
            );
            return Ok(false);
        }
        self.headroom = space;
        self.drive_out(area)?;
        if self.site.restock_class() == crate::model::site::RestockClass::Megadungeon {
            self.note_roll_for(area);
        }

        self.arrive(room, groups, Arrival::TakeOver(area), check, rolls, &mut rng).map(|()| true)
    }

    fn drive_out(&mut self, area: &Area) -> Result<()> {
        for &room in &area.rooms {
            while let Some(place) = self.site[room].contents.iter().position(Content::is_monster) {
                let gone = self.site.take(room, place, None)?;
                let news = format!(
                    "{} {} driven out",
                    self.site.summary(&gone),
                    if gone.size() == 1 { "was" } else { "were" }
                );
                self.events.push(
                    self.site
                        .room_event(EventKind::DrivenOut { count: gone.size() }, room, news)
                        .about(gone.id),
                );
                self.site[room].changed = true;
            }
        }
        Ok(())
    }

    /// Men, humanoids or monsters, with lesser creatures for what is left of their hit dice.
    fn immigrants(&mut self, room: RoomId, most: u32, rng: &mut Rng) -> (Vec<Group>, Vec<Roll>) {
        let (mut budget, size_roll) = self.budget(room, most, rng);
        let sort = rng.die(3);
        let rolls = vec![Roll::new("men, humanoids or monsters", "1d3", sort), size_roll];
        // With no men to be had from the country round about, humanoids come in their place.
        let are_men = sort == 1 && self.men != Some(0);
        let wanted = |_: &Creature, order: Order| match sort {
            3 => order >= Order::Monster,
            _ => order == if are_men { Order::Man } else { Order::Humanoid },
        };
        let Some((id, creature)) = self.pool.pick(budget, wanted, rng) else {
            return (Vec::new(), rolls);
        };
        if let Some(men) = self.men.as_mut().filter(|_| are_men) {
            budget = budget.min(men.saturating_mul(creature.hd.whole()));
            *men -= budget / creature.hd.whole();
        }
        let mut groups = Group::most(id, creature, budget, rng).into_iter().collect();
        self.pool.fill(&mut groups, rung(creature.order), budget, rng);
        (groups, rolls)
    }

    /// Settles groups in a room.
    fn arrive(
        &mut self,
        room: RoomId,
        groups: Vec<Group>,
        how: Arrival<'_>,
        check: Check,
        mut rolls: Vec<Roll>,
        rng: &mut Rng,
    ) -> Result<()> {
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
            let monsters = self.site.new_group(&group.id, &group.creature, group.hp);
            let monsters = ContentKind::Monster(Monsters { role, hoarding, ..monsters });
            let id = self.site.put(
                room,
                Content { origin: Some(origin), rolls: rolls.clone(), ..Content::new(monsters) },
                rng,
            )?;
            event.content.get_or_insert(id);
        }
        if !purses.is_empty() {
            let carried =
                english::thousands(purses.iter().filter_map(Content::count).map(i64::from).sum());
            event.text = format!("{} They carry {carried} gp.", event.text);
        }
        for purse in purses {
            self.site.put(room, purse, rng)?;
        }
        self.site[room].changed = true;
        self.events.push(event.rolled(rolls));
        Ok(())
    }
}
