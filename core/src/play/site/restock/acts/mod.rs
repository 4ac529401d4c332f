//! What a dungeon's groups do while the party is away. The rules' texts have none of this.

mod broods;
mod defences;
mod raids;
mod wants;

use super::Visit;
use crate::base::rng::Rng;
use crate::base::time::{DAY, day_of};
use crate::base::{Result, english};
use crate::kinds::Intelligence;
use crate::model::EventKind;
use crate::model::site::{
    Content, ContentId, ContentKind, FateKind, GroupId, Origin, RoomId, Territory,
};
use crate::play::site::Turn;
use crate::stock::story;
use std::collections::BTreeMap;

/// The row of the scenery that an act leaves. A room has one at most.
const MARK: &str = "mark";
/// An ended group's rooms are coveted for this long.
const COVETED_FOR: i64 = 360 * DAY;
/// The most rooms that are taken from an ended group at once.
const MAX_ANNEXED: usize = 3;

fn is_snare(entry: &Content) -> bool {
    entry.trap().is_some() && entry.origin == Some(Origin::Moved)
}

fn is_mark(entry: &Content) -> bool {
    entry.kind == ContentKind::Scenery && entry.row.as_deref() == Some(MARK)
}

impl Turn<'_> {
    /// Clears away the marks and sprung snares that are older than the last absence.
    pub(super) fn fade_marks(&mut self) {
        let fades = |entry: &Content| is_mark(entry) || is_snare(entry) && entry.is_sprung();
        let stale =
            self.rooms.iter().filter(|room| !room.changed && room.contents.iter().any(fades));
        for room in Vec::from_iter(stale.map(|room| room.id)) {
            self[room].contents.retain(|entry| !fades(entry));
        }
    }
}

impl Visit<'_, '_> {
    pub(super) fn group(&self, id: GroupId) -> &Territory {
        &self.site.territories[id.0 as usize - 1]
    }

    /// The living groups, by the level of their lairs.
    pub(super) fn groups_by_level(&self) -> BTreeMap<u32, Vec<GroupId>> {
        let mut levels: BTreeMap<u32, Vec<GroupId>> = BTreeMap::new();
        for group in self.site.territories.iter().filter(|group| group.fate.is_none()) {
            levels.entry(self.site[group.lair].level).or_default().push(group.id);
        }
        levels
    }

    /// Each group meets its needs, and on each level one may make a move of its own.
    pub(super) fn let_groups_act(&mut self, last_roll: Option<i64>) -> Result<()> {
        let (levels, key) = (self.groups_by_level(), self.key.child("acts"));
        for &id in levels.values().flatten() {
            self.choose_leader(id)?;
            self.face_broods(id, last_roll, &mut key.child("broods").index(id.0).rng())?;
        }
        if self.events.iter().any(|event| matches!(event.kind, EventKind::Crowded { .. })) {
            self.events.extend(self.site.retell_whole_story());
        }
        for (&level, trail) in &self.trails(last_roll) {
            self.defend(
                levels.get(&level).map_or(&[], |it| it),
                trail,
                key.child("defend").index(level),
            )?;
        }
        let is_coveted = |group: &&Territory| {
            group.fate.as_ref().is_some_and(|fate| self.site.seconds - fate.seconds <= COVETED_FOR)
        };
        for dead in Vec::from_iter(self.site.territories.iter().filter(is_coveted).map(|it| it.id))
        {
            self.annex(dead, &mut key.child("annex").index(dead.0).rng())?;
        }
        let mut spare = self.blood_to_spare();
        for (level, mut groups) in levels {
            let rng = &mut key.index(level).rng();
            if rng.chance(1, 2) {
                rng.shuffle(&mut groups);
                for id in groups {
                    let is_able =
                        self.mind(id) != Intelligence::Mindless && self.might(id, None) > 0;
                    if is_able
                        && (self.pursue(id, &mut spare, rng)? || self.feud(id, &mut spare, rng)?)
                    {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn mind(&self, id: GroupId) -> Intelligence {
        self.site.creatures[&self.group(id).creature].intelligence
    }

    /// The experience that a group is worth, in one room or in all.
    fn might(&self, id: GroupId, only: Option<RoomId>) -> u64 {
        let entries =
            self.site.entries_of(id).filter(|&(room, ..)| only.is_none_or(|only| only == room));
        entries.map(|(.., entry)| self.site.might_of(entry)).sum()
    }

    /// Whether groups leave a room alone.
    fn is_safe(&self, room: RoomId) -> bool {
        self.site[room].pinned || self.is_throne(room)
    }

    /// Whether the goal's leader is in a room. That one is the party's to deal with.
    pub(super) fn is_throne(&self, room: RoomId) -> bool {
        let leader = self.site.goal.as_ref().map(|goal| goal.leader_name.as_str());
        let is_leader =
            |entry: &Content| entry.is_monster() && leader.is_some() && entry.name() == leader;
        self.site[room].contents.iter().any(is_leader)
    }

    fn label(&self, room: RoomId) -> &str {
        &self.site[room].label
    }

    /// Reports an act, and leaves its `trace` in the room with the date.
    fn record(&mut self, kind: EventKind, room: RoomId, news: &str, trace: &str) -> Result<()> {
        let text = format!("{} (day {}).", english::capitalised(trace), day_of(self.site.seconds));
        self.site[room].contents.retain(|entry| !is_mark(entry));
        let mark = Content {
            text,
            row: Some(MARK.into()),
            origin: Some(Origin::Moved),
            ..Content::default()
        };
        let mark = self.site.put_as_placed(room, mark)?;
        self.report(kind, room, news, mark);
        Ok(())
    }

    fn report(&mut self, kind: EventKind, room: RoomId, news: &str, entry: ContentId) {
        self.site[room].changed = true;
        self.events.push(self.site.group_event(kind, room, news).about(entry));
    }

    fn choose_leader(&mut self, id: GroupId) -> Result<()> {
        let group = self.group(id);
        let number: u32 = self.site.entries_of(id).map(|(.., entry)| entry.size()).sum();
        if group.leader.is_some() || number < 2 || self.mind(id) == Intelligence::Mindless {
            return Ok(());
        }
        let (rooms, key) = (group.rooms.clone(), self.key.child("leader").index(id.0));
        let Some((room, name)) = story::crown(self.site.site_for_groups(rooms), id, key)? else {
            return Ok(());
        };
        let (group, place) = (self.group(id), self.label(room));
        let news =
            format!("having no leader, {} took to following {name}, in room {place}", group.name);
        let entry = group.leader.unwrap_or_default();
        self.report(EventKind::NewLeader { territory: id, name }, room, &news, entry);
        Ok(())
    }

    /// Half of the time, the nearest group that can spare some moves into an ended one's empty lair,
    /// and into the cleared rooms beside it.
    fn annex(&mut self, dead: GroupId, rng: &mut Rng) -> Result<()> {
        let Territory { lair, fate: Some(fate), name: old, .. } = self.group(dead).clone() else {
            return Ok(());
        };
        let is_vacant = |visit: &Self, room: RoomId| {
            let room = &visit.site[room];
            room.cleared_at.is_some_and(|time| time <= fate.seconds)
                && !(room.pinned || room.keep_clear || visit.site.is_occupied(room.id))
        };
        if !is_vacant(self, lair) || !rng.chance(1, 2) {
            return Ok(());
        }
        let level = self.site[lair].level;
        let near = self.neighbours.outwards(lair, |room| self.site[room].level == level);
        let holders = near.flat_map(|room| &self.site[room].contents).filter_map(Content::group);
        let can_come =
            |&id: &GroupId| self.mind(id) != Intelligence::Mindless && self.spare(id).is_some();
        let heir = holders.into_iter().find(can_come);
        let Some(id) = heir else { return Ok(()) };
        let rooms = self
            .neighbours
            .outwards(lair, |room| is_vacant(self, room) && self.site[room].level == level);
        let name = self.group(id).name.clone();
        let end = if fate.kind == FateKind::Slain { "dead" } else { "gone" };
        for room in Vec::from_iter(rooms.take(MAX_ANNEXED)) {
            let Some(who) = self.detach(id, room, rng)? else { break };
            let news =
                format!("with {old} {end}, {name} moved {who} into room {}", self.label(room));
            let trace = match self.mind(id) {
                Intelligence::Intelligent => format!(
                    "the leavings of {old} were flung into a corner when {name} took this room"
                ),
                _ => {
                    format!("the leavings of {old} were fouled and scattered when {name} came here")
                }
            };
            self.record(EventKind::Annexed { territory: id, from: dead }, room, &news, &trace)?;
        }
        Ok(())
    }

    /// A group's largest entry, if it has any to spare.
    fn spare(&self, id: GroupId) -> Option<(RoomId, usize, u32)> {
        let entries = self.site.entries_of(id).filter(|&(room, ..)| !self.is_safe(room));
        let (room, place, entry) = entries.max_by_key(|(.., entry)| entry.size())?;
        (entry.size() > 1).then_some((room, place, entry.size() / 2))
    }

    /// Sends half of a group's largest entry to a room, and says how many went from where.
    fn detach(&mut self, id: GroupId, to: RoomId, rng: &mut Rng) -> Result<Option<String>> {
        let Some((from, place, count)) = self.spare(id) else { return Ok(None) };
        let mut party = Content {
            origin: Some(Origin::Moved),
            symbol: None,
            ..self.site.take(from, place, Some(count))?
        };
        party
            .monsters_mut()
            .into_iter()
            .for_each(|it| (it.prey, it.since, it.asleep) = (None, None, false));
        self.site.put(to, party, rng)?;
        self.site[from].changed = true;
        let mut group = self.group(id).clone();
        group.rooms.push(to);
        self.site.set_group(group);
        Ok(Some(format!(
            "{} of their number from room {}",
            english::number(count),
            self.label(from)
        )))
    }
}
