//! What a site works out once so that play is quick. None of it is saved.
//!
//! Each part is made when it is first wanted, and each action then brings it up to date. So a
//! generator must not ask for it before the site is complete.

use super::{Content, ContentId, Door, DoorId, Grid, Journal, Link, MemberId, Room, RoomId, Site};
use crate::base::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

#[derive(Default)]
pub(crate) struct Memo {
    pub lookup: OnceLock<Box<Lookup>>,
    /// By each level's place in the list.
    pub grids: OnceLock<Vec<OnceLock<Arc<Grid>>>>,
    /// What the site's specials tell of.
    pub told_of: OnceLock<Vec<super::Subject>>,
    /// No fewer bytes than the save has.
    pub size: Option<usize>,
    /// The journal of a region's action, which may take back several of the site's.
    pub outer: Option<Box<Journal>>,
}

/// A copy starts afresh, since a view of a site changes the copy's fields directly.
impl Clone for Memo {
    fn clone(&self) -> Self {
        Self { size: self.size, ..Self::default() }
    }
}

impl PartialEq for Memo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Memo {}

impl std::fmt::Debug for Memo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Memo")
    }
}

/// Where things are, as of the end of the last action.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Lookup {
    pub entries: BTreeMap<ContentId, RoomId>,
    pub members: BTreeMap<MemberId, RoomId>,
    /// For each room with corpses, when something next happens to them.
    pub agenda: BTreeSet<(i64, RoomId)>,
    pub blocked_links: usize,
    /// Each key with each door that it fits.
    pub locks: BTreeSet<(ContentId, DoorId)>,
    /// Of all the living monsters.
    pub hit_dice: u64,
    /// For each room, the places in `links` of those that touch it.
    links: Vec<Vec<usize>>,
    doors: BTreeMap<(u32, Cell), DoorId>,
}

impl Lookup {
    fn of(site: &Site) -> Self {
        let entries = site.contents().map(|(room, content)| (content.id, room.id));
        let members = site
            .contents()
            .flat_map(|(room, content)| content.members().iter().map(|&member| (member, room.id)));
        let mut links = vec![Vec::new(); site.rooms.len()];
        for (place, link) in site.links.iter().enumerate() {
            links[link.from.0 as usize - 1].push(place);
            links[link.to.0 as usize - 1].extend((link.to != link.from).then_some(place));
        }
        Self {
            entries: entries.collect(),
            members: members.collect(),
            agenda: site.rooms.iter().filter_map(Room::next_due).collect(),
            blocked_links: site.links.iter().filter(|link| link.blocked).count(),
            locks: site.doors.iter().filter_map(Door::lock_and_key).collect(),
            hit_dice: site.rooms.iter().map(|room| site.hit_dice_in(room)).sum(),
            links,
            doors: site.doors.iter().map(|door| ((door.level, door.at), door.id)).collect(),
        }
    }
}

impl Door {
    pub(crate) fn lock_and_key(&self) -> Option<(ContentId, DoorId)> {
        Some((self.key?, self.id))
    }
}

impl Room {
    /// When something next happens to its corpses, with its id.
    pub(crate) fn next_due(&self) -> Option<(i64, RoomId)> {
        self.contents.iter().filter_map(Content::due).min().map(|time| (time, self.id))
    }
}

impl Site {
    pub(crate) fn lookup(&self) -> &Lookup {
        self.memo.lookup.get_or_init(|| Box::new(Lookup::of(self)))
    }

    /// The links that touch a room, in order of id.
    pub(crate) fn links_of(&self, room: RoomId) -> impl Iterator<Item = &Link> {
        let places = self.lookup().links.get(room.0 as usize - 1).into_iter().flatten();
        places.filter_map(|&place| self.links.get(place))
    }

    /// As [`Self::door_on`], without a search.
    pub(crate) fn door_at_end(&self, link: &Link, room: RoomId) -> Option<&Door> {
        let at = link.cell_at(room).filter(|_| !link.kind.is_vertical())?;
        self.door(*self.lookup().doors.get(&(self[room].level, at))?)
    }

    /// The door with an id.
    pub fn door(&self, id: DoorId) -> Option<&Door> {
        self.doors.get((id.0 as usize).checked_sub(1)?)
    }

    /// The room that an entry is in. One that the party carries is in none.
    pub fn room_of(&self, id: ContentId) -> Option<RoomId> {
        self.lookup().entries.get(&id).copied()
    }

    /// The entry with an id, in a room or carried.
    pub fn content(&self, id: ContentId) -> Option<&Content> {
        let room = self.room_of(id).and_then(|room| self.room(room));
        room.map_or(&self.carried, |room| &room.contents).iter().find(|content| content.id == id)
    }
}
