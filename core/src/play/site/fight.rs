//! Killing monsters, and disposing of the dead.

use super::Turn;
use crate::base::{Error, Result};
use crate::kinds::Category;
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::Disposal;
use crate::model::site::{Content, ContentId, MemberId, RoomId, RoomRef, Seat};
use crate::model::site::{ContentKind, Corpses};
use serde::{Deserialize, Serialize};

/// Kill some of a room's monsters, or one by its id, leaving their corpses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Kill {
    /// The room.
    pub room: Option<RoomRef>,
    /// How many die. They are taken from the end of the entry's hit points.
    #[serde(default = "super::one")]
    pub count: u32,
    /// The id of the group, where the room has more than one.
    pub content: Option<ContentId>,
    /// The id of one creature, in place of a room.
    pub member: Option<MemberId>,
}

/// Kill every monster in some rooms or on a level, leaving their corpses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Clear {
    /// The rooms.
    #[serde(default)]
    pub rooms: Vec<RoomRef>,
    /// A level's id, for every room on it that has monsters.
    pub level: Option<u32>,
}

/// Get rid of corpses, so that nothing rises from them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Dispose {
    /// The room.
    pub room: RoomRef,
    /// What is done with them.
    #[serde(default)]
    pub how: Disposal,
    /// The id of one entry of corpses, in place of all.
    pub content: Option<ContentId>,
    /// How many of that entry, in place of all.
    pub count: Option<u32>,
}

in_room!(Kill, Dispose);

impl Kill {
    /// The killing of one creature.
    pub fn member(id: MemberId) -> Self {
        Self { room: None, count: 1, content: None, member: Some(id) }
    }
}

impl Clear {
    /// The action in some rooms.
    pub fn new(rooms: impl IntoIterator<Item = impl Into<RoomRef>>) -> Self {
        Self { rooms: rooms.into_iter().map(Into::into).collect(), level: None }
    }
}

impl Turn<'_> {
    pub(super) fn kill(&mut self, kill: &Kill) -> Result<Vec<Event>> {
        let room = match (kill, kill.member) {
            (Kill { room: None, count: 1, content: None, .. }, Some(id)) => {
                return Ok(vec![self.slay_member(self.find_member(id)?)?]);
            }
            (Kill { room: Some(room), .. }, None) => self.find_room(room)?,
            _ => return Err(Error::option("kill needs either a \"room\", or a \"member\" alone")),
        };
        let place = self.choose(room, kill.content, "group of monsters", Content::is_monster)?;
        Ok(vec![self.slay(room, place, Some(kill.count))?])
    }

    pub(super) fn clear(&mut self, clear: &Clear) -> Result<Vec<Event>> {
        let mut rooms: Vec<RoomId> =
            clear.rooms.iter().map(|room| self.find_room(room)).collect::<Result<_>>()?;
        match (clear.level, rooms.is_empty()) {
            (None, true) => return Err(Error::option("clear needs at least one room, or a level")),
            (Some(_), false) => {
                return Err(Error::option("clear takes rooms or a level, not both"));
            }
            (Some(level), true) => {
                self.find_level(level)?;
                let on_level = self.rooms.iter().filter(|room| room.level == level);
                rooms.extend(on_level.map(|room| room.id).filter(|&room| self.is_occupied(room)));
            }
            (None, false) => {}
        }
        let mut events = Vec::new();
        for room in rooms {
            self[room].entered = true;
            if !self.is_occupied(room) {
                events.push(self.room_event(
                    EventKind::NoChange,
                    room,
                    "there is nothing alive to kill",
                ));
            }
            while let Some(place) = self[room].contents.iter().position(Content::is_monster) {
                events.push(self.slay(room, place, None)?);
            }
        }
        Ok(events)
    }

    fn slay(&mut self, room: RoomId, place: usize, count: Option<u32>) -> Result<Event> {
        self.population();
        self[room].entered = true;
        let group = self[room].contents[place].id;
        let dead = self.take(room, place, count)?;
        self.lay_out(room, group, dead)
    }

    /// It may have died in a passage, so its room is not taken to have been entered.
    pub(super) fn slay_member(&mut self, seat: Seat) -> Result<Event> {
        self.population();
        let group = self[seat.room].contents[seat.place].id;
        let dead = self.take_member(seat)?;
        let member = dead.members().first().copied();
        Ok(Event { member, ..self.lay_out(seat.room, group, dead)? })
    }

    /// Leaves the corpses of creatures that were taken from the entry `group`.
    fn lay_out(&mut self, room: RoomId, group: ContentId, dead: Content) -> Result<Event> {
        let news = format!(
            "{} {} killed",
            self.summary(&dead),
            if dead.size() == 1 { "is" } else { "are" }
        );
        let mut event = self.room_event(
            EventKind::Killed {
                creature: dead.creature().unwrap_or_default().into(),
                count: dead.size(),
            },
            room,
            news,
        );
        (event.changed.contents, event.changed.members) = (vec![group], dead.members().to_vec());
        if let Some(spoils) = self.spoils_of(&dead) {
            return Ok(event.about(self.put_as_placed(room, spoils)?));
        }
        let corpses = Corpses {
            creature: dead.creature().map(String::from),
            hp: dead.monsters().map(|it| it.full_hp().to_vec()).unwrap_or_default(),
            name: dead.name().map(String::from),
            since: Some(self.seconds),
            checked: self.kind_of(&dead).is_some_and(|creature| creature.unliving),
            ..Corpses::default()
        };
        let corpses = Content { cells: dead.cells, ..Content::new(ContentKind::Corpse(corpses)) };
        Ok(event.about(self.put_as_placed(room, corpses)?))
    }

    pub(super) fn dispose(&mut self, dispose: &Dispose) -> Result<Vec<Event>> {
        let room = self.find_room(&dispose.room)?;
        let is_corpse = |content: &Content| content.category() == Category::Corpse;
        let places = match dispose.count {
            Some(_) => vec![self.choose(room, dispose.content, "entry of corpses", is_corpse)?],
            None => self.choose_all(room, dispose.content, "corpses", is_corpse)?,
        };
        let fate = ["burned", "buried with rites", "destroyed", "eaten"][dispose.how as usize];
        let dispose_of = |(taken, place): (usize, usize)| {
            let id = self[room].contents[place - taken].id;
            let corpses = self.take(room, place - taken, dispose.count)?;
            let news = format!(
                "{} {} {fate}",
                self.summary(&corpses),
                if corpses.size() == 1 { "is" } else { "are" }
            );
            Ok(self
                .room_event(
                    EventKind::Disposed { count: corpses.size(), how: dispose.how },
                    room,
                    news,
                )
                .about(id))
        };
        places.into_iter().enumerate().map(dispose_of).collect()
    }
}
