//! One action in progress, and the journal that takes it back if it is refused.

use crate::base::Result;
use crate::base::rng::Key;
use crate::kinds::Creature;
use crate::model::site::{
    Claim, Content, ContentId, Data, Door, DoorId, Entrance, Goal, Journal, Ledger, Link, LinkId,
    Room, RoomId, Settings, Territory, Wandering, Working,
};
use crate::model::{Event, EventKind, Site};
use std::fmt::Display;
use std::mem::replace;
use std::ops::{Deref, Index, IndexMut};

/// A site while an action changes it. It reads as the site does, but a part can be changed only
/// through a method here, which first keeps a copy. So an action costs what it touches.
pub(crate) struct Turn<'s> {
    site: &'s mut Site,
    /// Taken when the action succeeds.
    before: Option<Journal>,
}

/// Runs an action. If it fails, the site is as it was.
pub(crate) fn transact(
    site: &mut Site,
    action: impl FnOnce(&mut Turn<'_>) -> Result<Vec<Event>>,
) -> Result<Vec<Event>> {
    let mut turn = Turn::begin(site);
    let mut events = action(&mut turn)?;
    turn.settle();
    events.extend(turn.follow_story());
    turn.check_counters()?;
    let (before, site) = turn.parts();
    super::commit::commit(site, before, &mut events)?;
    if let (Some(before), Some(outer)) = (turn.before.take(), &mut turn.site.memo.outer) {
        outer.absorb(before);
    }
    Ok(events)
}

/// Dropping an unfinished turn takes it back, so that even a panic leaves the site whole.
impl Drop for Turn<'_> {
    fn drop(&mut self) {
        if let Some(before) = self.before.take() {
            before.undo(self.site);
        }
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
        // Made now, so that it never holds a change that is then taken back.
        site.lookup();
        Self { before: Some(Journal::open(site)), site }
    }

    fn parts(&mut self) -> (&mut Journal, &mut Site) {
        (self.before.get_or_insert_default(), self.site)
    }

    /// The rooms that the action has touched, as they were.
    pub fn touched(&self) -> impl Iterator<Item = &Room> {
        self.before.iter().flat_map(|before| before.rooms.values())
    }

    /// The rooms where something happens to corpses by the time `end`, each with when it first does.
    pub fn due_by(&self, end: i64) -> impl Iterator<Item = (i64, RoomId)> {
        let is_touched = |room| self.before.iter().any(|before| before.rooms.contains_key(room));
        let listed = self.lookup().agenda.range(..=(end, RoomId(u32::MAX)));
        let touched = self.touched().filter_map(|old| self[old.id].next_due());
        listed.filter(move |(_, room)| !is_touched(room)).copied().chain(touched)
    }

    /// The doors that a key fits.
    pub fn doors_of_key(&self, key: ContentId) -> Vec<DoorId> {
        let listed = self.lookup().locks.range((key, DoorId(0))..=(key, DoorId(u32::MAX)));
        let touched = self.before.iter().flat_map(|before| before.doors.keys());
        let fits = |id: &DoorId| self.door(*id).is_some_and(|door| door.key == Some(key));
        listed.map(|(_, door)| door).chain(touched).copied().filter(fits).collect()
    }

    /// The hit dice of all the living monsters.
    pub fn hit_dice(&self) -> u64 {
        self.touched().fold(self.lookup().hit_dice, |all, old| {
            all + self.hit_dice_in(&self[old.id]) - self.hit_dice_in(old)
        })
    }

    /// Gives an id to each creature in a room that has none.
    pub fn enrol(&mut self, room: RoomId) {
        let site = self.site_for_room(room);
        for content in &mut site.rooms[room.0 as usize - 1].contents {
            content.enrol(&mut site.last_member);
        }
    }

    /// The site, for work that gives out ids and changes no more than one room.
    pub fn site_for_room(&mut self, id: RoomId) -> &mut Site {
        let (before, site) = self.parts();
        before.rooms.entry(id).or_insert_with(|| site[id].clone());
        site
    }

    /// The site, for work that gives out ids and does no more than add to its `creatures`.
    pub fn site_for_creatures(&mut self) -> &mut Site {
        let (before, site) = self.parts();
        before.creatures.get_or_insert_with(|| site.creatures.keys().cloned().collect());
        site
    }

    /// The site, for work that gives out ids and changes no more than its `features`.
    pub fn site_for_features(&mut self) -> &mut Site {
        let (before, site) = self.parts();
        kept(&mut before.features, &mut site.features);
        site
    }

    /// The site, for work that changes no more than its `territories` and some rooms.
    pub fn site_for_groups(&mut self, rooms: impl IntoIterator<Item = RoomId>) -> &mut Site {
        for room in rooms {
            self.site_for_room(room);
        }
        let (before, site) = self.parts();
        for group in &site.territories {
            before.groups.entry(group.id).or_insert_with(|| group.clone());
        }
        site
    }

    pub fn set_group(&mut self, group: Territory) {
        let (id, (before, site)) = (group.id, self.parts());
        if site[id] != group {
            before.groups.entry(id).or_insert(replace(&mut site[id], group));
        }
    }

    pub fn set_wandering(&mut self, place: usize, table: Wandering) {
        let (before, site) = self.parts();
        if site.wandering[place] != table {
            before.wandering.entry(place).or_insert(replace(&mut site.wandering[place], table));
        }
    }

    pub fn set_hearsay(&mut self, goal: Option<Goal>, rumours: Vec<Claim>) {
        let (before, site) = self.parts();
        before
            .hearsay
            .get_or_insert((replace(&mut site.goal, goal), replace(&mut site.rumours, rumours)));
    }

    /// Whether the action has taken something out of what the party carries.
    pub fn has_parted_with_anything(&self) -> bool {
        self.before.as_ref().is_some_and(|before| before.carried.is_some())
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

    pub fn link_mut(&mut self, id: LinkId) -> &mut Link {
        let (before, site) = self.parts();
        let link = &mut site.links[id.0 as usize - 1];
        before.links.entry(id).or_insert_with(|| link.clone());
        link
    }

    pub fn data_mut(&mut self) -> &mut Option<Data> {
        let (before, site) = self.parts();
        kept(&mut before.data, &mut site.data)
    }

    /// Adds to what the party carries.
    pub fn carry(&mut self, content: Content) {
        self.site.carried.push(content);
    }

    pub fn carried_mut(&mut self) -> &mut Vec<Content> {
        let (before, site) = self.parts();
        kept(&mut before.carried, &mut site.carried)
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
