//! Barring or trapping the way that the party came.

use super::{Visit, is_snare};
use crate::base::Result;
use crate::base::rng::Key;
use crate::base::time::{DAY, day_of};
use crate::kinds::Intelligence;
use crate::model::EventKind;
use crate::model::site::{Content, Door, DoorId, DoorState, GroupId, Lock, Origin, RoomId};
use crate::stock::Stocker;
use crate::stock::describe::{Describer, Setting};
use std::collections::{BTreeMap, BTreeSet};

/// The traps that groups rig.
const SNARES: &str = "dungeon.snares";
/// The most of them that stand ready on a level.
const MAX_SNARES: usize = 3;

/// What the party did on one level.
#[derive(Default)]
pub(super) struct Trail {
    /// In the order that it came to them.
    rooms: Vec<RoomId>,
    killed: BTreeSet<String>,
}

impl Visit<'_, '_> {
    /// The party's trail on each level, since the day of the last roll.
    pub(super) fn trails(&self, last_roll: Option<i64>) -> BTreeMap<u32, Trail> {
        let history = &self.site.history;
        let old =
            history.iter().rposition(|event| event.seconds.map(|time| time / DAY) < last_roll);
        let mut trails: BTreeMap<u32, Trail> = BTreeMap::new();
        for event in &history[old.map_or(0, |place| place + 1)..] {
            let Some(room) = event.room.and_then(|room| self.site.room(room)) else { continue };
            if matches!(event.kind, EventKind::Entered | EventKind::Killed { .. }) {
                let trail = trails.entry(room.level).or_default();
                trail.rooms.push(room.id);
                if let EventKind::Killed { creature, .. } = &event.kind {
                    trail.killed.insert(creature.clone());
                }
            }
        }
        trails
    }

    /// Each thinking group that the party met or bloodied closes the way to its nearest room.
    pub(super) fn defend(&mut self, groups: &[GroupId], trail: &Trail, key: Key) -> Result<()> {
        let level = self.site[trail.rooms[0]].level;
        let order = self.neighbours.outwards(trail.rooms[0], |room| self.site[room].level == level);
        let rank = BTreeMap::from_iter(order.zip(0_u32..));
        for &id in groups {
            let group = self.group(id);
            let is_held = |room: &&RoomId| group.rooms.contains(room);
            let met = trail.rooms.iter().find(is_held);
            let cause = match met {
                _ if self.mind(id) != Intelligence::Intelligent => continue,
                _ if trail.killed.contains(&group.creature) => "bloodied by the party",
                Some(_) => "having seen the party",
                None => continue,
            };
            let front = met.or_else(|| {
                group.rooms.iter().min_by_key(|room| rank.get(room).unwrap_or(&u32::MAX))
            });
            let Some(&front) = front.filter(|&&room| !self.site[room].pinned) else { continue };
            let ways = self.neighbours.beside(front).iter().filter(|room| !is_held(room));
            let when = |room: &RoomId| {
                trail.rooms.iter().position(|seen| seen == room).unwrap_or(usize::MAX)
            };
            let way =
                ways.min_by_key(|&room| (when(room), rank.get(room).unwrap_or(&u32::MAX))).copied();
            let (who, key) = (format!("{cause}, {}", group.name), key.index(id.0));
            let door = way.and_then(|way| Some((way, self.door_to_bar(front, way)?)));
            match door.filter(|_| key.rng().chance(2, 3)) {
                Some((way, door)) => self.bar(id, &who, [front, way], door)?,
                None => self.rig(id, &who, front, way, key)?,
            }
        }
        Ok(())
    }

    /// A whole door between two rooms, by choice the one in the wall of `room`.
    fn door_to_bar(&self, room: RoomId, way: RoomId) -> Option<DoorId> {
        let links = self.site.links_of(room).filter(|link| link.other_end(room) == Some(way));
        let mut doors =
            links.flat_map(|link| [room, way].map(|end| self.site.door_on(link, end))).flatten();
        let is_fit = |door: &&Door| !matches!(door.state, DoorState::Broken | DoorState::Barred);
        doors.find(|door| is_fit(door) && !door.secret).map(|door| door.id)
    }

    fn bar(
        &mut self,
        id: GroupId,
        who: &str,
        [room, way]: [RoomId; 2],
        door: DoorId,
    ) -> Result<()> {
        let barred = self.site.door_mut(door);
        let (home, side) = (barred.room, barred.side);
        let ours = Some(side.turned(if home == room { 2 } else { 0 }));
        if barred.lock == Lock::Barred && barred.bar_side != ours {
            // It told how to get at the old bar.
            barred.text.clear();
        }
        (barred.state, barred.bar_side) = (DoorState::Barred, ours);
        let door_name = format!("the {side} door of room {}", self.label(home));
        let news = format!(
            "{who} barred {door_name}, between rooms {} and {}",
            self.label(way),
            self.label(room)
        );
        let trace = format!(
            "offcuts of timber remain from when {} barred {door_name}",
            self.group(id).name
        );
        self.record(EventKind::Barred { territory: id, door }, room, &news, &trace)
    }

    /// Sets a trap on the way to the room `front`, or else in it. It replaces one that was sprung.
    fn rig(
        &mut self,
        id: GroupId,
        who: &str,
        front: RoomId,
        way: Option<RoomId>,
        key: Key,
    ) -> Result<()> {
        let is_free = |room: &RoomId| !self.site.is_occupied(*room) && !self.site[*room].pinned;
        let room = way.filter(is_free).unwrap_or(front);
        let is_set = |entry: &Content| entry.trap().is_some() && !entry.is_sprung();
        let near = self.site.contents().filter(|(other, _)| other.level == self.site[room].level);
        let snares = near.filter(|(_, entry)| is_snare(entry) && is_set(entry)).count();
        if snares >= MAX_SNARES || self.site[room].contents.iter().any(is_set) {
            return Ok(());
        }
        self.site[room].contents.retain(|entry| !is_snare(entry));
        let (rng, mut entries) = (&mut key.child("snare").rng(), Vec::new());
        Stocker { tables: self.tables, residents: &[] }.roll(
            self.tables.get(SNARES),
            1,
            rng,
            &mut entries,
        )?;
        let Some(entry) = entries.iter().find(|entry| entry.kind == crate::kinds::Category::Trap)
        else {
            return Ok(());
        };
        let setting =
            Setting { key, level: self.site.depth_of(self.site[room].level), to_room: None };
        let mut trap = Describer::new(self.tables, key).content(
            self.site.site_for_creatures(),
            entry,
            setting,
        )?;
        let name = crate::base::english::capitalised(&self.group(id).name);
        trap.text += &format!(" {name} rigged it on day {}.", day_of(self.site.seconds));
        let trap = self.site.put(room, Content { origin: Some(Origin::Moved), ..trap }, rng)?;
        let approach = if room == front {
            String::new()
        } else {
            format!(", on the way to room {}", self.label(front))
        };
        let news = format!("{who} rigged a trap in room {}{approach}", self.label(room));
        self.report(EventKind::TrapSet { territory: id }, room, &news, trap);
        Ok(())
    }
}
