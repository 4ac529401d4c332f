//! What follows from any action, whichever it was.

use super::Turn;
use crate::base::Cell;
use crate::model::site::{ContentId, MemberId, Room, RoomId};
use std::collections::BTreeMap;

impl Turn<'_> {
    /// Numbers new creatures, keeps what a creature holds with it, and tells each door where its
    /// key is.
    pub(super) fn settle(&mut self) {
        let rooms: Vec<RoomId> = self.touched().map(|room| room.id).collect();
        rooms.iter().for_each(|&room| self.enrol(room));
        rooms.iter().for_each(|&room| self.follow_holders(room));
        self.follow_keys();
    }

    fn follow_holders(&mut self, room: RoomId) {
        let held = self[room].contents.iter().enumerate().rev();
        let held: Vec<_> = held.filter_map(|(place, it)| Some((place, it.holder?))).collect();
        for (place, holder) in held {
            let now = self.touched().find_map(|old| whereabouts(&self[old.id], holder));
            let last_seen = || self.touched().find_map(|old| whereabouts(old, holder));
            let Some((home, cell)) = now.or_else(last_seen) else { continue };
            let content = &mut self[room].contents[place];
            content.cells = Vec::from_iter(cell);
            if now.is_none() {
                content.holder = None;
                self.retell(room, place);
            } else if home != room {
                let content = self[room].contents.remove(place);
                self[home].contents.push(content);
                self.retell(home, self[home].contents.len() - 1);
            }
        }
    }

    fn follow_keys(&mut self) {
        let mut moves: BTreeMap<ContentId, [Option<RoomId>; 2]> = BTreeMap::new();
        for old in self.touched() {
            for (when, room) in [old, &self[old.id]].into_iter().enumerate() {
                for key in room.contents.iter().filter(|content| content.opens().is_some()) {
                    moves.entry(key.id).or_default()[when] = Some(room.id);
                }
            }
        }
        for (key, [_, now]) in moves.into_iter().filter(|(_, [then, now])| then != now) {
            self.tell_doors(key, now);
        }
    }

    /// Tells the doors that a key fits which room it is in. In none, it is carried or gone.
    pub(super) fn tell_doors(&mut self, key: ContentId, room: Option<RoomId>) {
        let exists = room.is_some() || self.carried.iter().rev().any(|content| content.id == key);
        for id in self.doors_of_key(key) {
            let door = self.door_mut(id);
            (door.key, door.key_room) = (exists.then_some(key), room);
        }
    }
}

/// A creature's room and cell, if it is in this room.
fn whereabouts(room: &Room, member: MemberId) -> Option<(RoomId, Option<Cell>)> {
    let seat = room.seat(member)?;
    Some((room.id, room.contents[seat.place].cells.get(seat.index).copied()))
}
