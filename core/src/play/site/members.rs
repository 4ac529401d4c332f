//! Wounding, healing and moving one creature.

use super::Turn;
use crate::base::error::within;
use crate::base::{Cell, Error, Result};
use crate::model::site::{Content, ContentId, Grid, MAX_GROUP, MemberId, Monsters, RoomId, Seat};
use crate::model::{Event, EventKind};
use serde::{Deserialize, Serialize};

const MAX_DAMAGE: u32 = 1_000_000_000;
/// What a day's rest gives back: the average of 1d3.
const HEALED_A_DAY: u32 = 2;

/// Wound one creature. At no hit points it dies, and leaves its corpse.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hurt {
    /// Its id, from its group's `members`.
    pub member: MemberId,
    /// The hit points that it loses. Even none wakes its group.
    pub damage: u32,
}

/// Give a wounded creature its hit points back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Heal {
    /// Its id, from its group's `members`.
    pub member: MemberId,
    /// How many, in place of all that it has lost.
    pub hp: Option<u32>,
}

/// Put one creature on a cell, and wake its group. In another room it joins that room's entries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Place {
    /// Its id, from its group's `members`.
    pub member: MemberId,
    /// The level's id.
    pub level: u32,
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
}

impl Hurt {
    /// A wound.
    pub fn new(member: MemberId, damage: u32) -> Self {
        Self { member, damage }
    }
}

impl Heal {
    /// The healing of all of a creature's wounds.
    pub fn new(member: MemberId) -> Self {
        Self { member, hp: None }
    }
}

impl Place {
    /// A move to a cell.
    pub fn new(member: MemberId, level: u32, Cell { x, y }: Cell) -> Self {
        Self { member, level, x, y }
    }
}

impl Turn<'_> {
    pub(super) fn hurt(&mut self, &Hurt { member, damage }: &Hurt) -> Result<Vec<Event>> {
        let seat = self.find_member(member)?;
        within("damage", damage, 0..=MAX_DAMAGE)?;
        self.wake(seat);
        let (hp, full) = self.set_hp(seat, |hp| hp.saturating_sub(damage));
        let (who, kind) = (self.who(seat), EventKind::Hurt { damage: damage.into(), hp });
        if hp == 0 {
            let hurt = self.member_event(kind, seat, format_args!("{who} takes {damage} damage"));
            return Ok(vec![hurt, self.slay_member(seat)?]);
        }
        let news = format!("{who} takes {damage} damage, and has {hp} of {full} hit points");
        Ok(vec![self.member_event(kind, seat, news)])
    }

    pub(super) fn heal(&mut self, heal: &Heal) -> Result<Vec<Event>> {
        let seat = self.find_member(heal.member)?;
        let (hp, full) = self.set_hp(seat, |hp| hp.saturating_add(heal.hp.unwrap_or(u32::MAX)));
        let news = format!("{} has {hp} of {full} hit points", self.who(seat));
        Ok(vec![self.member_event(EventKind::Healed { hp }, seat, news)])
    }

    /// Lets every wounded creature rest for some days.
    pub(crate) fn rest(&mut self, days: u32) -> Vec<Event> {
        let is_hurt =
            |content: &Content| content.monsters().is_some_and(|it| !it.max_hp.is_empty());
        let mut wounded = Vec::new();
        for room in self.rooms.iter().filter(|_| days > 0) {
            let places = (0..room.contents.len()).filter(|&place| is_hurt(&room.contents[place]));
            wounded.extend(places.map(|place| (room.id, place)));
        }
        let rest_one = |(room, place): (RoomId, usize)| {
            let group = self.group_at(Seat { room, place, index: 0 });
            for (hp, &full) in group.hp.iter_mut().zip(&group.max_hp) {
                *hp = hp.saturating_add(days.saturating_mul(HEALED_A_DAY)).min(full);
            }
            group.forget_healed_wounds();
            let how = if group.max_hp.is_empty() { "healed" } else { "begun to heal" };
            let group = &self[room].contents[place];
            let news = format!("the wounds of {} have {how}", self.summary(group));
            self.room_event(EventKind::Rested, room, news).about(group.id)
        };
        wounded.into_iter().map(rest_one).collect()
    }

    pub(super) fn place(&mut self, &Place { member, level, x, y }: &Place) -> Result<Vec<Event>> {
        let (mut seat, cell) = (self.find_member(member)?, Cell::new(x, y));
        let home = self.home_at(level, cell, seat.room)?;
        self.wake(seat);
        let mut deed = String::new();
        if home == seat.room {
            self[home].contents[seat.place].cells[seat.index] = cell;
        } else {
            deed = format!(", from room {}", self[seat.room].label);
            self.population();
            let mover = Content { cells: vec![cell], ..self.take_member(seat)? };
            self.lodge(home, mover)?;
            seat = self[home].seat(member).expect("it was just lodged there");
        }
        let news = format!("{} moves to [{x}, {y}]{deed}", self.who(seat));
        Ok(vec![self.member_event(EventKind::Stepped { level, x, y }, seat, news)])
    }

    /// The room that lists a creature from the room `from` once it stands on a cell.
    fn home_at(&self, level: u32, cell: Cell, from: RoomId) -> Result<RoomId> {
        let grid = self.grid(level)?;
        let index = grid.find(cell)?;
        if grid.flags[index] & Grid::WALKABLE == 0 {
            let why = match grid.doors[index] {
                _ if grid.flags[index] & Grid::BLOCKED != 0 => {
                    "furniture or rubble fills it".into()
                }
                0 => "it is rock".into(),
                door => format!("door {door} is not open"),
            };
            let Cell { x, y } = cell;
            return Err(Error::action(format!("nothing can stand on [{x}, {y}]: {why}")));
        }
        match grid.rooms[index] {
            0 if self[from].level == level => Ok(from),
            0 => {
                let rooms = self.rooms.iter().filter(|room| room.level == level);
                let nearest = rooms.min_by_key(|room| room.at.map(|at| at.distance_squared(cell)));
                let fault = || Error::action(format!("level {level} has no rooms"));
                nearest.map(|room| room.id).ok_or_else(fault)
            }
            room => Ok(RoomId(room)),
        }
    }

    /// Puts a creature in a room, among its like if neither it nor they stand out.
    fn lodge(&mut self, room: RoomId, mover: Content) -> Result<()> {
        let is_plain = |it: &Monsters| it.name.is_none() && it.role.is_none() && !it.asleep;
        let is_like = |other: &Content| {
            other.monsters().zip(mover.monsters()).is_some_and(|(other, own)| {
                is_plain(other) && is_plain(own) && !own.hoarding && other.brood == own.brood
            }) && (other.creature(), other.origin) == (mover.creature(), mover.origin)
                && other.size() < MAX_GROUP
        };
        let like = self[room].contents.iter().position(is_like);
        let (Some(place), Some(own)) = (like, mover.monsters()) else {
            // Its description and symbol were of the old room.
            let mover = Content { text: String::new(), symbol: None, shape: None, ..mover };
            return self.put_as_placed(room, mover).map(drop);
        };
        self[room].contents[place].cells.extend(&mover.cells);
        let group = self.group_at(Seat { room, place, index: 0 });
        group.max_hp = [group.full_hp(), own.full_hp()].concat();
        group.hp.extend(&own.hp);
        group.members.extend(&own.members);
        group.forget_healed_wounds();
        self.retell(room, place);
        Ok(())
    }

    /// Takes one creature out of its room. Unless it was alone, it has no id or words yet.
    pub(super) fn take_member(&mut self, seat: Seat) -> Result<Content> {
        let Seat { room, place, index } = seat;
        let entry = &mut self[room].contents[place];
        if entry.size() == 1 {
            return self.take(room, place, None);
        }
        let mut one = Content { id: ContentId::default(), text: String::new(), ..entry.clone() };
        one.keep(index..index + 1);
        one.monsters_mut().into_iter().for_each(|it| it.hoarding = false);
        if index < entry.cells.len() {
            entry.cells.remove(index);
        }
        let rest = self.group_at(seat);
        rest.max_hp = rest.full_hp().to_vec();
        rest.max_hp.remove(index);
        rest.hp.remove(index);
        rest.members.remove(index);
        rest.forget_healed_wounds();
        if index == 0 {
            (rest.name, rest.role) = (None, None);
        }
        self.retell(room, place);
        Ok(one)
    }

    /// Changes a creature's hit points, up to its full ones, and gives both.
    fn set_hp(&mut self, seat: Seat, change: impl Fn(u32) -> u32) -> (u32, u32) {
        let group = self.group_at(seat);
        if group.max_hp.is_empty() {
            group.max_hp = group.hp.clone();
        }
        let full = group.max_hp[seat.index];
        let hp = change(group.hp[seat.index]).min(full);
        group.hp[seat.index] = hp;
        group.forget_healed_wounds();
        (hp, full)
    }

    fn wake(&mut self, seat: Seat) {
        if std::mem::take(&mut self.group_at(seat).asleep) {
            self.retell(seat.room, seat.place);
        }
    }

    fn group_at(&mut self, Seat { room, place, .. }: Seat) -> &mut Monsters {
        self[room].contents[place].monsters_mut().expect("a seat is in a group of monsters")
    }

    fn who(&self, seat: Seat) -> String {
        self.one_of(&self[seat.room].contents[seat.place], seat.index)
    }

    fn member_event(&self, kind: EventKind, seat: Seat, news: impl std::fmt::Display) -> Event {
        let group = &self[seat.room].contents[seat.place];
        let member = group.members().get(seat.index).copied();
        Event { member, ..self.room_event(kind, seat.room, news).about(group.id) }
    }
}
