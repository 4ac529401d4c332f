//! Killing monsters, and disposing of the dead.

use crate::model::EventKind;
use crate::model::site::Disposal;
use crate::base::{Error, Result};
use crate::kinds::ContentKind;
use crate::model::site::{Content, ContentId, RoomId, RoomRef};
use crate::model::{Event, Site};
use serde::{Deserialize, Serialize};

/// Kill some of a room's monsters, leaving their corpses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Kill {
    /// The room.
    pub room: RoomRef,
    /// How many die. They are taken from the end of the entry's hit points.
    #[serde(default = "super::one")]
    pub count: u32,
    /// The id of the group, where the room has more than one.
    pub content: Option<ContentId>,
}

/// Kill every monster in one or more rooms, leaving their corpses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Clear {
    /// The rooms.
    pub rooms: Vec<RoomRef>,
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

impl Clear {
    /// The action in some rooms.
    pub fn new(rooms: impl IntoIterator<Item = impl Into<RoomRef>>) -> Self {
        Self { rooms: rooms.into_iter().map(Into::into).collect() }
    }
}

impl Site {
    /// Kills some of a room's monsters, leaving their corpses.
    pub fn kill(&mut self, kill: &Kill) -> Result<Vec<Event>> {
        let room = self.find_room(&kill.room)?;
        let place = self.choose(room, kill.content, "group of monsters", Content::is_monster)?;
        self.transact(|site| Ok(vec![site.slay(room, place, Some(kill.count))?]))
    }

    /// Kills every monster in some rooms, leaving their corpses.
    pub fn clear(&mut self, clear: &Clear) -> Result<Vec<Event>> {
        let rooms: Vec<RoomId> =
            clear.rooms.iter().map(|room| self.find_room(room)).collect::<Result<_>>()?;
        if rooms.is_empty() {
            return Err(Error::option("clear needs at least one room"));
        }
        self.transact(|site| {
            let mut events = Vec::new();
            for room in rooms {
                site[room].entered = true;
                if !site.is_occupied(room) {
                    events.push(site.room_event(
                        EventKind::NoChange,
                        room,
                        "there is nothing alive to kill",
                    ));
                }
                while let Some(place) = site[room].contents.iter().position(Content::is_monster) {
                    events.push(site.slay(room, place, None)?);
                }
            }
            Ok(events)
        })
    }

    fn slay(&mut self, room: RoomId, place: usize, count: Option<u32>) -> Result<Event> {
        self.population();
        self[room].entered = true;
        let dead = self.take(room, place, count)?;
        let news = format!(
            "{} {} killed",
            self.summary(&dead),
            if dead.size() == 1 { "is" } else { "are" }
        );
        let event = self
            .room_event(EventKind::Killed { creature: dead.creature.clone().unwrap_or_default(), count: dead.size() }, room, news);
        if let Some(spoils) = self.spoils_of(&dead) {
            return Ok(event.about(self.put_as_placed(room, spoils)?));
        }
        let corpses = Content {
            kind: ContentKind::Corpse,
            checked: self.kind_of(&dead).is_some_and(|creature| creature.unliving),
            since: Some(self.seconds),
            creature: dead.creature,
            count: dead.count,
            hp: dead.hp,
            name: dead.name,
            cells: dead.cells,
            ..Content::default()
        };
        Ok(event.about(self.put_as_placed(room, corpses)?))
    }

    /// Gets rid of corpses, so that nothing rises from them.
    pub fn dispose(&mut self, dispose: &Dispose) -> Result<Vec<Event>> {
        let room = self.find_room(&dispose.room)?;
        let is_corpse = |content: &Content| content.kind == ContentKind::Corpse;
        let places = match dispose.count {
            Some(_) => vec![self.choose(room, dispose.content, "entry of corpses", is_corpse)?],
            None => self.choose_all(room, dispose.content, "corpses", is_corpse)?,
        };
        let fate = ["burned", "buried with rites", "destroyed", "eaten"][dispose.how as usize];
        self.transact(|site| {
            let dispose_of = |(taken, place): (usize, usize)| {
                let id = site[room].contents[place - taken].id;
                let corpses = site.take(room, place - taken, dispose.count)?;
                let news = format!(
                    "{} {} {fate}",
                    site.summary(&corpses),
                    if corpses.size() == 1 { "is" } else { "are" }
                );
                Ok(site
                    .room_event(EventKind::Disposed { count: corpses.size(), how: dispose.how }, room, news)
                    .about(id))
            };
            places.into_iter().enumerate().map(dispose_of).collect()
        })
    }
}
