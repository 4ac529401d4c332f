//! One action in progress, and the journal that takes it back if it is refused.

use crate::base::Result;
use crate::base::rng::Key;
use crate::kinds::Creature;
use crate::model::site::{
    Door, DoorId, Entrance, Feature, Ledger, Link, Room, RoomId, Settings, Working,
};
use crate::model::{Event, EventKind, Site};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::{Deref, Index, IndexMut};

/// The oldest events are dropped past this, so that a long campaign's save stays small.
const MAX_HISTORY: usize = 2_000;

/// A site while an action changes it. It reads as the site does, but a part can be changed only
/// through a method here, which first keeps a copy. So an action costs what it touches.
pub(crate) struct Turn<'s> {
    site: &'s mut Site,
    /// Taken when the action succeeds.
    before: Option<Journal>,
}

/// The parts that an action has touched, as they were.
#[derive(Default)]
struct Journal {
    seconds: i64,
    actions: u32,
    party: Option<RoomId>,
    last_content: u32,
    last_feature: u32,
    last_member: u32,
    rooms: BTreeMap<RoomId, Room>,
    doors: BTreeMap<DoorId, Door>,
    ledger: Option<Ledger>,
    settings: Option<Settings>,
    links: Option<Vec<Link>>,
    entrances: Option<Vec<Entrance>>,
    features: Option<Vec<Feature>>,
    workings: Option<Vec<Working>>,
    creatures: Option<BTreeMap<String, Creature>>,
}

/// Runs an action. If it fails, the site is as it was.
pub(crate) fn transact(
    site: &mut Site,
    action: impl FnOnce(&mut Turn<'_>) -> Result<Vec<Event>>,
) -> Result<Vec<Event>> {
    let mut turn = Turn::begin(site);
    let events = action(&mut turn)?;
    turn.settle();
    turn.check_counters()?;
    turn.before = None;
    let is_news = |event: &&Event| {
        !matches!(
            event.kind,
            EventKind::NoChange | EventKind::Waited { .. } | EventKind::TrapMissed
        )
    };
    let history = &mut turn.site.history;
    history.extend(events.iter().filter(is_news).cloned());
    history.drain(..history.len().saturating_sub(MAX_HISTORY));
    Ok(events)
}

/// Dropping an unfinished turn takes it back, so that even a panic leaves the site whole.
impl Drop for Turn<'_> {
    fn drop(&mut self) {
        fn restore<T>(part: &mut T, old: Option<T>) {
            old.into_iter().for_each(|old| *part = old);
        }
        let (Some(old), site) = (self.before.take(), &mut *self.site) else { return };
        old.rooms.into_iter().for_each(|(id, room)| site[id] = room);
        old.doors.into_iter().for_each(|(id, door)| site.doors[id.0 as usize - 1] = door);
        restore(&mut site.ledger, old.ledger);
        restore(&mut site.settings, old.settings);
        restore(&mut site.links, old.links);
        restore(&mut site.entrances, old.entrances);
        restore(&mut site.features, old.features);
        restore(&mut site.workings, old.workings);
        restore(&mut site.creatures, old.creatures);
        (site.seconds, site.ledger.actions, site.ledger.party) =
            (old.seconds, old.actions, old.party);
        (site.last_content, site.last_feature) = (old.last_content, old.last_feature);
        site.last_member = old.last_member;
    }
}

impl Deref for Turn<'_> {
    type Target = Site;

    fn deref(&self) -> &Site {
        self.site
    }
}

impl Index<RoomId> for Turn<'_> {
    type Output = Room;

    fn index(&self, id: RoomId) -> &Room {
        &self.site[id]
    }
}

impl IndexMut<RoomId> for Turn<'_> {
    fn index_mut(&mut self, id: RoomId) -> &mut Room {
        &mut self.site_for_room(id)[id]
    }
}

/// Lends a part, having first kept a copy unless there is one.
fn kept<'p, T: Clone>(copy: &mut Option<T>, part: &'p mut T) -> &'p mut T {
    copy.get_or_insert_with(|| part.clone());
    part
}

impl<'s> Turn<'s> {
    pub fn begin(site: &'s mut Site) -> Self {
        let Site { seconds, last_content, last_feature, last_member, .. } = *site;
        let Ledger { actions, party, .. } = site.ledger;
        let before = Journal {
            seconds,
            actions,
            party,
            last_content,
            last_feature,
            last_member,
            ..Journal::default()
        };
        Self { site, before: Some(before) }
    }

    /// Numbers new creatures, drops what the dead held, and tells each door where its key is.
    fn settle(&mut self) {
        let (before, site) = self.parts();
        let (mut keys, mut lost) = (BTreeMap::new(), Vec::new());
        for (id, old) in &before.rooms {
            let contents = &mut site.rooms[id.0 as usize - 1].contents;
            contents.iter_mut().for_each(|content| content.enrol(&mut site.last_member));
            let here: Vec<_> = contents.iter().flat_map(|it| it.members()).copied().collect();
            for content in contents {
                content.holder.take_if(|holder| !here.contains(holder));
                keys.extend(content.opens().map(|_| (content.id, *id)));
            }
            lost.extend(old.contents.iter().filter(|it| it.opens().is_some()).map(|it| it.id));
        }
        lost.retain(|key| !keys.contains_key(key));
        for key in lost {
            let doors = self.doors.iter().filter(|door| door.key == Some(key));
            for id in doors.map(|door| door.id).collect::<Vec<_>>() {
                let door = self.door_mut(id);
                (door.key, door.key_room) = (None, None);
            }
        }
    }

    fn parts(&mut self) -> (&mut Journal, &mut Site) {
        (self.before.get_or_insert_default(), self.site)
    }

    /// The site, for work that gives out ids and changes no more than one room.
    pub fn site_for_room(&mut self, id: RoomId) -> &mut Site {
        let (before, site) = self.parts();
        before.rooms.entry(id).or_insert_with(|| site[id].clone());
        site
    }

    /// The site, for work that gives out ids and changes no more than its `creatures`.
    pub fn site_for_creatures(&mut self) -> &mut Site {
        let (before, site) = self.parts();
        kept(&mut before.creatures, &mut site.creatures);
        site
    }

    /// The site, for work that gives out ids and changes no more than its `features`.
    pub fn site_for_features(&mut self) -> &mut Site {
        let (before, site) = self.parts();
        kept(&mut before.features, &mut site.features);
        site
    }

    pub fn door_mut(&mut self, id: DoorId) -> &mut Door {
        let (before, site) = self.parts();
        let door = &mut site.doors[id.0 as usize - 1];
        before.doors.entry(id).or_insert_with(|| door.clone());
        door
    }

    pub fn ledger_mut(&mut self) -> &mut Ledger {
        let (before, site) = self.parts();
        kept(&mut before.ledger, &mut site.ledger)
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        let (before, site) = self.parts();
        kept(&mut before.settings, &mut site.settings)
    }

    pub fn links_mut(&mut self) -> &mut Vec<Link> {
        let (before, site) = self.parts();
        kept(&mut before.links, &mut site.links)
    }

    pub fn entrances_mut(&mut self) -> &mut Vec<Entrance> {
        let (before, site) = self.parts();
        kept(&mut before.entrances, &mut site.entrances)
    }

    pub fn workings_mut(&mut self) -> &mut Vec<Working> {
        let (before, site) = self.parts();
        kept(&mut before.workings, &mut site.workings)
    }

    pub fn set_clock(&mut self, seconds: i64) {
        self.site.seconds = seconds;
    }

    /// Says which room the party is in, if any.
    pub fn set_party(&mut self, room: Option<RoomId>) {
        self.site.ledger.party = room;
    }

    /// Keeps a creature's statistics, so that the save can name it.
    pub fn know(&mut self, id: &str, creature: &Creature) {
        if !self.creatures.contains_key(id) {
            self.site_for_creatures().know(id, creature);
        }
    }

    /// The root of the streams that play draws from.
    pub fn play_key(&self) -> Key {
        Key::new(&self.seed).child("play")
    }

    /// A new stream for one action.
    pub fn action_key(&mut self) -> Key {
        self.site.ledger.actions += 1;
        self.play_key().index(self.ledger.actions)
    }

    /// An event of the whole site, now.
    pub fn event(&self, kind: EventKind, text: impl Into<String>) -> Event {
        Event { seconds: Some(self.seconds), ..Event::new(kind, text) }
    }

    /// An event that reads "Room 7: `news`."
    pub fn room_event(&self, kind: EventKind, room: RoomId, news: impl Display) -> Event {
        Event {
            room: Some(room),
            ..self.event(kind, format!("Room {}: {news}.", self[room].label))
        }
    }
}
