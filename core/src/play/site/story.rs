//! Keeps what is said of a dungeon true, at a cost that depends on what an action changed.

use super::Turn;
use crate::model::site::{Content, ContentId, FateKind, GroupId, RoomId, Subject, Territory};
use crate::model::{Event, EventKind, Site};
use crate::stock::story::Retold;
use std::collections::{BTreeMap, BTreeSet};

/// All that the story can say of an entry.
fn facts(room: RoomId, entry: &Content) -> impl PartialEq {
    let items = Vec::from_iter(entry.items().iter().map(|item| &item.name));
    let is_spent = entry.is_sprung() || entry.special().is_some_and(|it| it.chosen.is_some());
    (room, entry.category(), entry.name(), entry.role(), entry.group(), items, is_spent)
}

impl Site {
    pub(super) fn has_story(&self) -> bool {
        self.lore.is_some() || !self.territories.is_empty()
    }

    /// Whether a want, a claim or the goal may be about an entry.
    fn speaks_of(&self, entry: &Content) -> bool {
        let is_it = |subject: &Subject| {
            let is_piece = |name: &String| entry.items().iter().any(|item| item.name == *name);
            subject.content == entry.id || subject.item.as_ref().is_some_and(is_piece)
        };
        let offers = self.territories.iter().flat_map(|group| &group.offer);
        let claims = offers.chain(&self.rumours).flat_map(|claim| &claim.subject);
        let aims = self.territories.iter().flat_map(|group| &group.aim).map(|aim| &aim.subject);
        let is_goal = self.goal.iter().any(|it| is_it(&it.prize()) || it.bane.iter().any(is_it));
        entry.name().is_some()
            || !entry.is_monster()
                && (is_goal || claims.chain(aims).chain(self.told_of()).any(is_it))
    }

    /// What the specials tell of. Play adds nothing to it.
    fn told_of(&self) -> &[Subject] {
        self.memo.told_of.get_or_init(|| {
            let choices =
                self.contents().flat_map(|(_, it)| it.special()).flat_map(|it| &it.choices);
            choices.filter_map(|choice| choice.tells.as_ref()?.subject.clone()).collect()
        })
    }
}

impl Turn<'_> {
    /// Rewords whatever the action has made untrue, and reports the groups that it ended.
    pub(super) fn follow_story(&mut self) -> Vec<Event> {
        if !self.has_story() {
            return Vec::new();
        }
        let mut entries: BTreeMap<ContentId, [Option<(RoomId, &Content)>; 2]> = BTreeMap::new();
        for old in self.touched() {
            for (when, room) in [old, &self[old.id]].into_iter().enumerate() {
                for entry in &room.contents {
                    entries.entry(entry.id).or_default()[when] = Some((room.id, entry));
                }
            }
        }
        let (mut recounted, mut is_news) = (BTreeSet::new(), self.has_parted_with_anything());
        for change in entries.values() {
            let [old, new] =
                change.map(|it| it.map(|(room, entry)| (facts(room, entry), entry.size())));
            let sides = || change.iter().flatten();
            if old != new {
                recounted.extend(sides().filter_map(|&(room, entry)| Some((entry.group()?, room))));
            }
            let is_other = old.map(|(facts, _)| facts) != new.map(|(facts, _)| facts);
            is_news = is_news || is_other && sides().any(|(_, entry)| self.speaks_of(entry));
        }
        if !is_news && recounted.is_empty() {
            return Vec::new();
        }
        match (!is_news).then(|| self.recounted(&recounted)).flatten() {
            Some((groups, tables)) => {
                groups.into_iter().for_each(|group| self.set_group(group));
                tables.into_iter().for_each(|(place, table)| self.set_wandering(place, table));
                Vec::new()
            }
            None => self.retell_whole_story(),
        }
    }

    pub(super) fn retell_whole_story(&mut self) -> Vec<Event> {
        let Retold { territories, goal, rumours, wandering, entries } = self.retold();
        let mut events = Vec::new();
        for group in territories {
            if self.territories[group.id.0 as usize - 1].fate.is_none() {
                events.extend(self.ending(&group));
            }
            self.set_group(group);
        }
        self.set_hearsay(goal, rumours);
        wandering
            .into_iter()
            .enumerate()
            .for_each(|(place, table)| self.set_wandering(place, table));
        entries.into_iter().for_each(|(room, place, entry)| self[room].contents[place] = entry);
        events
    }

    fn ending(&self, group: &Territory) -> Option<Event> {
        let fate = group.fate.as_ref()?.kind;
        let how = if fate == FateKind::Slain { "dead" } else { "gone" };
        let news = match self.is_several(group) {
            true => format!("the last of {} is {how}", group.name),
            false => format!("{} is {how}", group.name),
        };
        Some(self.group_event(
            EventKind::GroupEnded { territory: group.id, fate },
            group.lair,
            &news,
        ))
    }

    /// An event in a room, whose `news` names that room itself if it needs to.
    pub(super) fn group_event(&self, kind: EventKind, room: RoomId, news: &str) -> Event {
        Event {
            room: Some(room),
            ..self.event(kind, crate::base::english::capitalised(news) + ".")
        }
    }

    /// The living entries of a group, by room and place.
    pub(super) fn entries_of(
        &self,
        id: GroupId,
    ) -> impl Iterator<Item = (RoomId, usize, &Content)> {
        let rooms = self.territories[id.0 as usize - 1].rooms.iter();
        let entries = rooms.flat_map(|&room| {
            self[room].contents.iter().enumerate().map(move |(place, entry)| (room, place, entry))
        });
        entries.filter(move |(.., entry)| entry.group() == Some(id))
    }
}
