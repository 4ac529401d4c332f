//! The order in which a party can come to a site's rooms.

use crate::base::Cell;
use crate::model::Site;
use crate::model::site::{Link, LinkKind, RoomId};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A value for each room.
pub(crate) struct ByRoom<T>(Vec<T>);

impl<T: Clone> ByRoom<T> {
    pub fn new(site: &Site, value: T) -> Self {
        Self(vec![value; site.rooms.len()])
    }
}

impl<T> std::ops::Index<RoomId> for ByRoom<T> {
    type Output = T;

    fn index(&self, room: RoomId) -> &T {
        &self.0[room.0 as usize - 1]
    }
}

impl<T> std::ops::IndexMut<RoomId> for ByRoom<T> {
    fn index_mut(&mut self, room: RoomId) -> &mut T {
        &mut self.0[room.0 as usize - 1]
    }
}

pub(crate) struct Reach {
    /// Every room, each after one that leads to it. A level is walked whole before the next, and
    /// what lies behind a secret door or rubble, or cannot be reached at all, comes last.
    pub order: Vec<RoomId>,
    /// Each room's place in that order.
    pub rank: ByRoom<usize>,
    /// The rooms that one can walk to from each, on its own level.
    pub beside: ByRoom<Vec<RoomId>>,
}

impl Reach {
    pub fn of(site: &Site) -> Self {
        Self::sparing(site, None)
    }

    /// The order for a party that leaves one room until it has seen the rest of the level.
    pub fn sparing(site: &Site, last: Option<RoomId>) -> Self {
        let mut ways: ByRoom<Vec<&Link>> = ByRoom::new(site, Vec::new());
        let mut beside = ByRoom::new(site, Vec::new());
        for link in site.links.iter().filter(|link| link.kind != LinkKind::Window) {
            ways[link.from].push(link);
            ways[link.to].extend(link.kind.is_walkable().then_some(link));
            if site[link.from].level == site[link.to].level {
                beside[link.from].push(link.to);
                beside[link.to].push(link.from);
            }
        }
        let keyed = site.doors.iter().filter_map(|it| Some(((it.level, it.at), it.key_room?)));
        let key_rooms: BTreeMap<(u32, Cell), RoomId> = keyed.collect();

        let (mut order, mut rank) = (Vec::new(), ByRoom::new(site, usize::MAX));
        let mut near = VecDeque::from_iter(site.entrances.first().map(|it| it.room));
        // Each with how unwilling a party is to go there yet.
        let mut later = BTreeSet::from_iter(site.entrances.iter().map(|it| (1, it.room)));
        let mut unreached = site.rooms.iter().map(|room| room.id);
        while let Some(room) = (near.pop_front())
            .or_else(|| later.pop_first().map(|(_, room)| room))
            .or_else(|| unreached.next())
        {
            if rank[room] != usize::MAX {
                continue;
            }
            rank[room] = order.len();
            order.push(room);
            for link in &ways[room] {
                let next = link.other_end(room).unwrap_or(room);
                let cells = link.from_at.into_iter().chain(link.to_at);
                let mut keys = cells.filter_map(|at| key_rooms.get(&(site[room].level, at)));
                if link.blocked || link.kind == LinkKind::Secret {
                    later.insert((3, next));
                } else if keys.any(|&key_room| rank[key_room] == usize::MAX) {
                    later.insert((2, next));
                } else if link.kind.is_vertical() || last == Some(next) {
                    later.insert((0, next));
                } else {
                    near.push_back(next);
                }
            }
        }
        Self { order, rank, beside }
    }

    /// Each level's rooms, in order.
    pub fn by_level(&self, site: &Site) -> BTreeMap<u32, Vec<RoomId>> {
        let mut levels: BTreeMap<u32, Vec<RoomId>> = BTreeMap::new();
        self.order.iter().for_each(|&room| levels.entry(site[room].level).or_default().push(room));
        levels
    }

    /// Visits the rooms of a level, nearest to `starts` first, with the room that each was reached
    /// from, until `visit` returns false.
    pub fn spread(&self, starts: Vec<RoomId>, mut visit: impl FnMut(RoomId, RoomId) -> bool) {
        let mut seen = ByRoom(vec![false; self.order.len()]);
        let mut waiting = VecDeque::from_iter(starts.into_iter().map(|room| (room, room)));
        while let Some((room, from)) = waiting.pop_front() {
            if !std::mem::replace(&mut seen[room], true) {
                if !visit(room, from) {
                    return;
                }
                waiting.extend(self.beside[room].iter().map(|&next| (next, room)));
            }
        }
    }

    /// For each room, the group that holds it or else is nearest to it.
    pub fn ground(&self, site: &Site) -> ByRoom<Option<crate::model::site::GroupId>> {
        let (mut ground, mut held) = (ByRoom::new(site, None), Vec::new());
        for room in &site.rooms {
            ground[room.id] = room.contents.iter().find_map(|content| content.group());
            held.extend(ground[room.id].map(|_| room.id));
        }
        self.spread(held, |room, from| {
            ground[room] = ground[from];
            true
        });
        ground
    }
}
