//! Finds what an action changed by comparing its journal with the site, so that no action can
//! forget to say.

use crate::base::Cell;
use crate::model::site::{
    Content, ContentId, Door, DoorId, Feature, Journal, MemberId, Memo, Room, RoomId,
};
use crate::model::{Event, EventKind, Site};
use std::collections::{BTreeMap, BTreeSet};

/// Something as it was, and as it is.
type Change<T> = [Option<T>; 2];

/// An entry and its room. One that is carried has none.
type Entry<'s> = (Option<RoomId>, &'s Content);

/// All that a game can know of one creature.
#[derive(Clone, Copy, PartialEq)]
struct Standing {
    room: Option<RoomId>,
    content: ContentId,
    hp: u32,
    cell: Option<Cell>,
    asleep: bool,
    is_named: bool,
}

pub(super) struct Difference<'s> {
    before: &'s Journal,
    site: &'s Site,
    /// Each as it was, and as it is.
    rooms: Vec<(&'s Room, &'s Room)>,
    entries: BTreeMap<ContentId, Change<Entry<'s>>>,
    members: BTreeMap<MemberId, Change<Standing>>,
}

impl<'s> Difference<'s> {
    pub fn between(before: &'s Journal, site: &'s Site) -> Self {
        let touched = before.rooms.iter().map(|(&id, old)| (old, &site[id]));
        let rooms: Vec<_> = touched.filter(|(old, new)| old != new).collect();
        let carried: [&[Content]; 2] = match &before.carried {
            Some(old) => [&old[..before.start.carried], &site.carried],
            None => [&[], &site.carried[before.start.carried..]],
        };
        let lists = rooms.iter().map(|(old, new)| (Some(old.id), [&*old.contents, &*new.contents]));
        let mut entries: BTreeMap<_, Change<Entry<'s>>> = BTreeMap::new();
        for (room, lists) in lists.chain([(None, carried)]) {
            for (when, list) in lists.into_iter().enumerate() {
                for content in list {
                    entries.entry(content.id).or_default()[when] = Some((room, content));
                }
            }
        }
        entries.retain(|_, [old, new]| old != new);

        let mut members: BTreeMap<_, Change<Standing>> = BTreeMap::new();
        for (when, entry) in entries.values().flat_map(|change| change.iter().enumerate()) {
            let Some((room, content)) = *entry else { continue };
            let Some(group) = content.monsters() else { continue };
            for (index, (&id, &hp)) in group.members.iter().zip(&group.hp).enumerate() {
                let (cell, asleep) = (content.cells.get(index).copied(), group.asleep);
                let is_named = index == 0 && group.name.is_some();
                members.entry(id).or_default()[when] =
                    Some(Standing { room, content: content.id, hp, cell, asleep, is_named });
            }
        }
        members.retain(|_, [old, new]| old != new);
        Self { before, site, rooms, entries, members }
    }

    /// The entries that are new or changed, as they are now.
    pub fn new_entries(&self) -> impl Iterator<Item = &Content> {
        self.entries.values().filter_map(|&[_, new]| Some(new?.1))
    }

    pub fn update(&self, memo: &mut Memo) {
        let Some(lookup) = memo.lookup.get_mut() else { return };
        fn file<K: Ord>(rooms: &mut BTreeMap<K, RoomId>, id: K, room: Option<RoomId>) {
            match room {
                Some(room) => rooms.insert(id, room),
                None => rooms.remove(&id),
            };
        }
        for (&id, [_, new]) in &self.entries {
            file(&mut lookup.entries, id, new.and_then(|(room, _)| room));
        }
        for (&id, [_, new]) in &self.members {
            file(&mut lookup.members, id, new.and_then(|standing| standing.room));
        }
        for (old, new) in &self.rooms {
            old.next_due().map(|due| lookup.agenda.remove(&due));
            lookup.agenda.extend(new.next_due());
            lookup.hit_dice += self.site.hit_dice_in(new);
            lookup.hit_dice -= self.site.hit_dice_in(old);
        }
        for (&id, old) in &self.before.doors {
            old.lock_and_key().map(|lock| lookup.locks.remove(&lock));
            lookup.locks.extend(self.site.door(id).and_then(Door::lock_and_key));
        }
        for (id, old) in &self.before.links {
            lookup.blocked_links += usize::from(self.site.links[id.0 as usize - 1].blocked);
            lookup.blocked_links -= usize::from(old.blocked);
        }
    }

    /// Gives each change to the events that are about it. One that no event is about goes to the
    /// last in its room, or else to the last that tells of anything.
    pub fn tell(&self, events: &mut [Event]) {
        let news = events.iter().rposition(|event| event.kind != EventKind::NoChange);
        let Some(last) = news.or(events.len().checked_sub(1)) else { return };
        let (mut by_room, mut by_entry, mut told) =
            (BTreeMap::new(), BTreeMap::new(), BTreeSet::new());
        for (index, event) in events.iter_mut().enumerate() {
            by_room.extend(event.room.map(|room| (room, index)));
            let own = event.content.filter(|id| self.entries.contains_key(id));
            event.changed.contents.extend(own);
            by_entry.extend(event.changed.contents.iter().map(|&id| (id, index)));
            told.extend(event.changed.members.iter().copied());
        }
        let in_room = |room: Option<RoomId>| room.and_then(|room| by_room.get(&room).copied());

        for (&id, change) in self.members.iter().filter(|(id, _)| !told.contains(id)) {
            let places = || change.iter().rev().flatten();
            let about = places().find_map(|it| by_entry.get(&it.content).copied());
            let index = about.or_else(|| places().find_map(|it| in_room(it.room))).unwrap_or(last);
            events[index].changed.members.push(id);
            for Standing { content, .. } in places() {
                events[index].changed.contents.push(*content);
                by_entry.entry(*content).or_insert(index);
            }
        }
        for (&id, change) in self.entries.iter().filter(|(id, _)| !by_entry.contains_key(id)) {
            let index = change.iter().rev().flatten().find_map(|&(room, _)| in_room(room));
            events[index.unwrap_or(last)].changed.contents.push(id);
        }

        let mut told = BTreeSet::new();
        for changed in events.iter_mut().map(|event| &mut event.changed) {
            let entries = changed.contents.iter().filter_map(|id| self.entries.get(id));
            changed.rooms.extend(entries.flatten().flatten().filter_map(|&(room, _)| room));
            told.extend(changed.rooms.iter().copied());
        }
        for room in self.rooms.iter().map(|(old, _)| old.id).filter(|id| !told.contains(id)) {
            events[in_room(Some(room)).unwrap_or(last)].changed.rooms.push(room);
        }
        for (door, key) in self.doors() {
            let index = key.and_then(|key| by_entry.get(&key).copied());
            events[index.unwrap_or(last)].changed.doors.push(door);
        }
        for feature in self.features() {
            let index = feature.content.and_then(|trap| by_entry.get(&trap).copied());
            events[index.unwrap_or(last)].changed.features.push(feature.id);
        }

        for changed in events.iter_mut().map(|event| &mut event.changed) {
            tidy(&mut changed.rooms);
            tidy(&mut changed.contents);
            tidy(&mut changed.members);
            tidy(&mut changed.features);
        }
    }

    /// The doors that differ, each with the key that it had.
    fn doors(&self) -> impl Iterator<Item = (DoorId, Option<ContentId>)> {
        let changed = self.before.doors.values().filter(|old| self.site.door(old.id) != Some(old));
        changed.map(|old| (old.id, old.key))
    }

    /// The features that came or went.
    fn features(&self) -> Vec<&Feature> {
        let Some(old) = &self.before.features else { return Vec::new() };
        let mut odd: BTreeMap<_, _> = old.iter().map(|feature| (feature.id, feature)).collect();
        for feature in &self.site.features {
            if odd.remove(&feature.id) != Some(feature) {
                odd.insert(feature.id, feature);
            }
        }
        odd.into_values().collect()
    }
}

fn tidy<T: Ord>(ids: &mut Vec<T>) {
    ids.sort_unstable();
    ids.dedup();
}
