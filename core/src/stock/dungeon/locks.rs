//! Gives every lock a key that a party can get first. One key fits several locks.

use super::Keeper;
use crate::base::rng::Key;
use crate::base::{Cell, Result, english};
use crate::kinds::Intelligence;
use crate::model::Site;
use crate::model::site::{Content, ContentKind, Door, DoorId, GroupId, Lock, RoomId};
use crate::stock::story::reach::ByRoom;
use crate::stock::story::teller::About;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A level has at most one key for this many rooms.
const ROOMS_PER_KEY: usize = 4;
/// The most locks on a group's key, and the most rooms that a key's entry lists.
const MOST_LOCKS: usize = 8;
/// How far back from its first lock a key may lie.
const SEARCH: usize = 5;

/// A lock, after the rank of the first room from which a party may come to it.
type Met = (usize, DoorId);

impl Keeper<'_> {
    pub(super) fn cut_keys(&mut self, site: &mut Site, goal: Option<RoomId>) -> Result<()> {
        let ground = self.reach.ground(site);
        for (level, locks) in self.locks(site, goal) {
            let rooms = self.levels[&level].clone();
            let keys = (rooms.len() / ROOMS_PER_KEY).max(1);
            let key = self.key.index(level).child("keys");
            let (mut rest, held) = (locks, &mut 0);
            for (keeper, doors) in
                self.keepers(site, &rooms, &rest, &ground).into_iter().take(keys / 2)
            {
                rest.retain(|(_, door)| !doors.contains(door));
                self.lay_key(site, keeper, &doors, true, key)?;
                *held += 1;
            }
            for chunk in rest.chunks(rest.len().div_ceil(keys - *held).max(2)) {
                let room = self.hiding_place(site, &rooms, chunk[0].0, key);
                let doors = Vec::from_iter(chunk.iter().map(|&(_, door)| door));
                self.lay_key(site, room, &doors, false, key)?;
            }
        }
        Ok(())
    }

    /// Each level's locks that have no key, in the order that they are met. Those of the
    /// `goal` count as met last, so that their key is deep in the level.
    fn locks(&self, site: &Site, goal: Option<RoomId>) -> BTreeMap<u32, Vec<Met>> {
        let (rank, mut first) = (&self.reach.rank, BTreeMap::<(u32, Cell), usize>::new());
        for link in site.links.iter().filter(|link| !link.kind.is_vertical()) {
            let goal = goal.filter(|&goal| link.other_end(goal).is_some());
            let soonest = goal.map_or(0, |goal| rank[goal].saturating_sub(1));
            let near = rank[link.from].min(rank[link.to]).max(soonest);
            for at in link.from_at.into_iter().chain(link.to_at) {
                let met = first.entry((site[link.from].level, at)).or_insert(near);
                *met = near.min(*met);
            }
        }
        let mut locks: BTreeMap<u32, Vec<Met>> = BTreeMap::new();
        for door in site.doors.iter().filter(|it| it.lock == Lock::Locked && it.key.is_none()) {
            // A door at no link's end may still stand in any corridor from its room.
            let around = self.reach.beside[door.room].iter().chain([&door.room]);
            let nearest = || around.map(|&room| rank[room]).min().unwrap_or_default();
            let met = first.get(&(door.level, door.at)).copied().unwrap_or_else(nearest);
            locks.entry(site[door.room].level).or_default().push((met, door.id));
        }
        locks.values_mut().for_each(|locks| locks.sort());
        locks
    }

    /// For each group that can use a key, the first of its `rooms` that a party comes to, and the
    /// locks on its ground that are met no sooner. Those with the most locks are first.
    fn keepers(
        &self,
        site: &Site,
        rooms: &[RoomId],
        locks: &[Met],
        ground: &ByRoom<Option<GroupId>>,
    ) -> Vec<(RoomId, Vec<DoorId>)> {
        let mut keepers: BTreeMap<GroupId, (RoomId, Vec<DoorId>)> = BTreeMap::new();
        for &room in rooms.iter().filter(|&&room| !site[room].pinned) {
            if let Some(group) = keeper(site, room).and_then(Content::group) {
                keepers.entry(group).or_insert((room, Vec::new()));
            }
        }
        for &(met, door) in locks {
            let owner = ground[site.doors[door.0 as usize - 1].room];
            if let Some((room, doors)) = owner.and_then(|group| keepers.get_mut(&group))
                && self.reach.rank[*room] <= met
                && doors.len() < MOST_LOCKS
            {
                doors.push(door);
            }
        }
        let mut keepers = Vec::from_iter(keepers.into_values().filter(|it| !it.1.is_empty()));
        keepers.sort_by_key(|(_, doors)| Reverse(doors.len()));
        keepers
    }

    /// One of the last `rooms` that a party comes to by the rank `met`: if it can be, one with no
    /// key that is not at the very door.
    fn hiding_place(&self, site: &Site, rooms: &[RoomId], met: usize, key: Key) -> RoomId {
        let reached = &rooms[..rooms.partition_point(|&room| self.reach.rank[room] <= met)];
        let rng = &mut key.index(met as u64).rng();
        let open = reached.iter().rev().filter(|&&room| !site[room].pinned).take(SEARCH);
        let best = open.min_by_key(|&&room| {
            let keys = site[room].contents.iter().filter(|it| it.opens().is_some()).count();
            (keys, self.reach.rank[room] == met, rng.bits())
        });
        best.copied().unwrap_or(self.reach.order[met])
    }

    fn lay_key(
        &mut self,
        site: &mut Site,
        room: RoomId,
        doors: &[DoorId],
        is_held: bool,
        key: Key,
    ) -> Result<()> {
        let bearer = keeper(site, room).filter(|_| is_held);
        let who = bearer.map(|entry| match (entry.name(), site.kind_of(entry)) {
            (Some(name), _) => name.into(),
            (_, Some(kind)) if entry.size() == 1 => format!("the {}", kind.name),
            (_, kind) => format!("one {}", kind.map_or("guard", |kind| &kind.name)),
        });
        let holder = bearer.and_then(|entry| entry.members().first().copied());
        let opens = in_words(site, doors);
        let facts = [
            ("room", &*opens),
            ("name", who.as_deref().unwrap_or_default()),
            ("fixture", self.landmark(site, room)),
        ];
        let about = About { facts: &facts, truths: super::scene::truths(&site[room]) };
        let kind = bearer.and_then(|entry| site.kind_of(entry));
        let about = kind.map_or(about, |kind| about.creatures(kind, false));
        let rng = &mut key.index(doors[0].0).child("words").rng();
        let row =
            self.teller.deal(if is_held { "dungeon.key.held" } else { "dungeon.key" }, about, rng);
        let (id, text) = (site.next_content_id(), self.teller.prose(&row.texts, about, rng)?);
        let row = Some(row.id.clone());
        site[room].contents.push(Content {
            id,
            row,
            text,
            holder,
            ..Content::new(ContentKind::Key(doors[0]))
        });
        for door in doors {
            let door = &mut site.doors[door.0 as usize - 1];
            (door.key, door.key_room) = (Some(id), Some(room));
        }
        Ok(())
    }
}

/// A room's first entry of creatures that could keep a key.
fn keeper(site: &Site, room: RoomId) -> Option<&Content> {
    site[room].contents.iter().find(|content| {
        let thinks = |kind: &crate::kinds::Creature| kind.intelligence == Intelligence::Intelligent;
        content.group().is_some() && site.kind_of(content).is_some_and(thinks)
    })
}

/// "the north door of 3", or "five locks, in 3, 5 and 8".
fn in_words(site: &Site, doors: &[DoorId]) -> String {
    let doors = Vec::from_iter(doors.iter().map(|door| &site.doors[door.0 as usize - 1]));
    let name = |door: &&Door| format!("the {} door of {}", door.side.name(), site[door.room].label);
    let mut rooms = Vec::from_iter(doors.iter().map(|door| door.room));
    rooms.sort();
    rooms.dedup();
    let count = english::number(doors.len() as u32);
    match rooms.len() {
        _ if doors.len() <= 2 && rooms.len() == doors.len() => {
            english::list(doors.iter().map(name))
        }
        1 => format!("{count} doors of {}", site[rooms[0]].label),
        ..=MOST_LOCKS => {
            format!("{count} doors, in {}", english::list(rooms.iter().map(|&it| &site[it].label)))
        }
        _ => format!("{count} of this level's doors"),
    }
}
