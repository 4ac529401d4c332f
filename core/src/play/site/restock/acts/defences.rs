//! Barring or trapping the way that the party came.

use super::Visit;
use crate::base::Result;
use crate::base::rng::Key;
use crate::base::time::DAY;
use crate::kinds::Intelligence;
use crate::model::EventKind;
use crate::model::site::{Content, DoorId, DoorState, GroupId, Lock, Origin, RoomId};
use crate::stock::Stocker;
use crate::stock::describe::{Describer, Setting};
use std::collections::{BTreeMap, BTreeSet};

/// The traps that groups rig.
const SNARES: &str = "dungeon.snares";
/// The difficulty of forcing a makeshift bar.
const BAR_DC: u32 = 15;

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

    fn door_to_bar(&self, room: RoomId, way: RoomId) -> Option<DoorId> {
        let links = self.site.links_of(room).filter(|link| link.other_end(room) == Some(way));
        let mut doors = links.filter_map(|link| self.site.door_on(link, room));
        let door = doors.find(|door| {
            matches!(door.state, DoorState::Open | DoorState::Shut)
                && door.lock != Lock::Locked
                && !door.secret
        });
        door.map(|door| door.id)
    }

    fn bar(
        &mut self,
        id: GroupId,
        who: &str,
        [room, way]: [RoomId; 2],
        door: DoorId,
    ) -> Result<()> {
        let barred = self.site.door_mut(door);
        let inside = barred.side.turned(if barred.room == room { 2 } else { 0 });
        if (barred.lock, barred.bar_side) != (Lock::Barred, Some(inside)) {
            (barred.lock, barred.bar_side, barred.dc) = (Lock::Barred, Some(inside), Some(BAR_DC));
            barred.text.clear();
        }
        barred.state = DoorState::Barred;
        let (side, name) = (inside.turned(2), &self.group(id).name);
        let news = format!(
            "{who} barred the {side} door of room {}, towards room {}",
            self.label(room),
            self.label(way)
        );
        let trace = format!("raw brackets show where {name} fitted a bar to the {side} door");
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
        if self.site[room].contents.iter().any(|it| it.trap().is_some() && !it.is_sprung()) {
            return Ok(());
        }
        let is_old = |entry: &Content| entry.is_sprung() && entry.origin == Some(Origin::Moved);
        self.site[room].contents.retain(|entry| !is_old(entry));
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
        trap.text += &format!(" {name} rigged it on day {}.", self.site.seconds / DAY + 1);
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
