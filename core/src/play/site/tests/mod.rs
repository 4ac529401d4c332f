//! Tests of play, which go through the hosts' door so that the options' spelling is tested too.

mod game;
mod journal;
mod properties;
mod spawning;
mod stocking;
mod story;
mod verbs;

use crate::api;
use crate::api::Arguments;
use crate::base::{Result, Seed};
use crate::generate::dungeon::{DungeonOptions, dungeon};
use crate::generate::mine::MineOptions;
use crate::kinds::Category;
use crate::model::site::{
    Content, Level, Link, LinkId, LinkKind, Room, RoomId, RoomKind, SiteKind,
};
use crate::model::{Document, Event, Site};
use serde_json::{Value, json};

impl Site {
    pub(crate) fn attempt(&mut self, name: &str, options: Value) -> Result<Vec<Event>> {
        let mut document = Document::from(self.clone());
        let Value::Object(named) = options else { panic!("options are an object") };
        let outcome = api::apply(&mut document, name, Arguments { named, ..Arguments::default() });
        let Document::Site(site) = document else { panic!("a site stays a site") };
        *self = site;
        outcome
    }

    #[track_caller]
    pub(crate) fn act(&mut self, name: &str, options: Value) -> Vec<Event> {
        self.attempt(name, options).unwrap()
    }

    #[track_caller]
    pub(crate) fn refusal(&mut self, name: &str, options: Value) -> String {
        self.attempt(name, options).unwrap_err().to_string()
    }

    pub(crate) fn with(mut self, room: u32, count: u32, creature: &str) -> Self {
        self.act("add", json!({"room": room, "monster": {"creature": creature, "count": count}}));
        self
    }

    pub(crate) fn entries(&self, room: u32, kind: Category) -> Vec<&Content> {
        self[RoomId(room)].contents.iter().filter(|content| content.category() == kind).collect()
    }

    pub(crate) fn number_of(&self, creature: &str) -> u32 {
        self.census(Content::is_monster).get(creature).copied().unwrap_or(0)
    }
}

/// An empty site with no map: a chain of rooms, so many to each level.
pub(crate) fn chain(seed: impl Into<Seed>, rooms_by_level: &[u32]) -> Site {
    let mut site = Site::new(SiteKind::Imported, &seed.into(), 1);
    site.name = "Chain".into();
    for (level, &rooms) in (1..).zip(rooms_by_level) {
        let described: Level = serde_json::from_value(json!({"id": level, "name": ""})).unwrap();
        site.levels.push(described);
        for place in 0..rooms {
            let id = site.rooms.len() as u32 + 1;
            site.rooms.push(Room::new(RoomId(id), level, RoomKind::Keyed));
            site.links.extend((id > 1).then(|| Link {
                id: LinkId(id - 1),
                from: RoomId(id - 1),
                to: RoomId(id),
                remark: String::new(),
                kind: if place == 0 { LinkKind::Stairs } else { LinkKind::Passage },
                from_at: None,
                to_at: None,
                blocked: false,
            }));
        }
    }
    site
}

/// A dungeon of two levels.
pub(crate) fn small(seed: u64) -> Site {
    dungeon(&DungeonOptions { levels: 2, rooms: 14, ..DungeonOptions::new(seed) }).unwrap()
}

/// The first mine with an entry that is `wanted`, and that entry with its room.
fn mine_with(wanted: impl Fn(&Room, &Content) -> bool) -> (Site, u32, Content) {
    let found = (0..500_u64).find_map(|seed| {
        let site = crate::generate::mine::mine(&MineOptions::new(seed)).unwrap();
        let (room, content) = site.contents().find(|(room, content)| wanted(room, content))?;
        let (room, content) = (room.id.0, content.clone());
        Some((site, room, content))
    });
    found.expect("some mine has such an entry")
}

pub(crate) fn of_kind<'e>(events: &'e [Event], kind: &str) -> Vec<&'e Event> {
    events.iter().filter(|event| event.kind.name() == kind).collect()
}
