//! Follows a change in some groups' numbers and rooms, without reading the whole site.

use super::{Census, relations, wanderers};
use crate::model::Site;
use crate::model::site::{GroupId, RoomId, Territory, Wandering};
use std::collections::BTreeSet;

/// The groups that may differ, and the wandering tables with their places in the site's list.
type Recounted = (Vec<Territory>, Vec<(usize, Wandering)>);

impl Site {
    /// What [`Self::retold`] would change after each group gained or lost nameless members in its
    /// room. It gives nothing if that may reach beyond their levels and their neighbours.
    pub(crate) fn recounted(&self, changes: &BTreeSet<(GroupId, RoomId)>) -> Option<Recounted> {
        let held = changes.iter().flat_map(|(id, room)| self[*id].rooms.iter().chain([room]));
        let levels = BTreeSet::from_iter(held.map(|&room| self[room].level));
        let is_changed = |table: &Wandering| {
            table.from_groups && table.levels.iter().any(|level| levels.contains(level))
        };
        let tables =
            Vec::from_iter(self.wandering.iter().enumerate().filter(|(_, it)| is_changed(it)));
        let mut concerned = BTreeSet::new();
        for &(id, room) in changes {
            let holds_want =
                self[room].contents.iter().any(|it| Some(it.id) == self[id].want_content);
            let is_there = self[room].contents.iter().any(|it| it.group() == Some(id));
            let has_moved = is_there != self[id].rooms.contains(&room);
            if !self[id].rooms.contains(&self[id].lair)
                || has_moved && (holds_want || room == self[id].lair)
            {
                return None;
            }
            concerned.extend(self[id].relations.iter().map(|relation| relation.group).chain([id]));
        }
        for (_, table) in &tables {
            if table.rows.len() >= wanderers::MAX_GROUPS {
                return None;
            }
            concerned.extend(table.rows.iter().flat_map(|row| row.group));
        }
        let rooms = concerned.iter().flat_map(|&id| &self[id].rooms).copied();
        let rooms = BTreeSet::from_iter(rooms.chain(changes.iter().map(|&(_, room)| room)));
        let census = &Census::of_groups(self, rooms);

        let mut groups = Vec::from_iter(concerned.iter().map(|&id| self[id].clone()));
        for group in &mut groups {
            group.rooms.clone_from(&census[group.id].rooms);
            // A relation that turns can change the wanderers of other levels.
            for relation in group.relations.iter().filter(|it| concerned.contains(&it.group)) {
                relations::relation_now(self, census, group.id, relation)
                    .filter(|now| now == relation)?;
            }
        }
        let now = |(place, table)| (place, wanderers::table_now(self, census, &groups, table));
        let tables = tables.into_iter().map(now).collect();
        Some((groups, tables))
    }
}
