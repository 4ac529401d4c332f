//! Brings a save of an earlier version up to date, after it is read and before it is checked.
//!
//! A new field that an old save lacks needs only a serde default. A step is needed here when its
//! value follows from what the old save holds. A step must trust no id or size.

use super::document::FORMAT_VERSION;
use super::site::{Fate, FateKind, GroupId, Origin, Relation};
use super::{Document, Region, Site};
use crate::base::english;
use crate::kinds::RelationKind;
use std::collections::{BTreeMap, BTreeSet};

impl Document {
    pub(super) fn migrate(&mut self) {
        match self {
            Self::Site(site) => site.migrate(),
            Self::Region(region) => region.migrate(),
            Self::Cat(cat) => cat.version = FORMAT_VERSION,
        }
    }
}

impl Site {
    fn migrate(&mut self) {
        if self.version < 2 {
            // Version 1 had no member ids or door states, and a door did not name its key.
            self.complete();
            self.enlist_groups();
        }
        self.version = FORMAT_VERSION;
    }

    /// In version 1 a group was the first creatures of its kind on its level, and its stance named
    /// its neighbours in words alone.
    fn enlist_groups(&mut self) {
        let mut levels: BTreeMap<u32, Vec<(GroupId, String, String)>> = BTreeMap::new();
        let homes = Vec::from_iter(
            self.territories.iter().map(|it| self.room(it.lair).map(|room| room.level)),
        );
        for ((id, group), home) in (1..).zip(&mut self.territories).zip(&homes) {
            group.id = GroupId(id);
            let fellows = levels.entry(home.unwrap_or_default()).or_default();
            // No level had nearly so many, and a damaged save must not take long.
            if fellows.len() < 200 {
                fellows.push((group.id, group.creature.clone(), group.name.clone()));
            }
        }
        for room in &mut self.rooms {
            let Some(groups) = levels.get(&room.level) else { continue };
            let natives = room
                .contents
                .iter_mut()
                .filter(|it| matches!(it.origin, None | Some(Origin::Moved)));
            for monsters in natives.filter_map(|content| content.monsters_mut()) {
                let own = groups.iter().find(|(_, creature, _)| *creature == monsters.creature);
                monsters.group = own.map(|&(id, ..)| id);
            }
        }
        for (group, home) in self.territories.iter_mut().zip(homes) {
            for clause in group.stance.split("; ").take(4) {
                let fellows = levels[&home.unwrap_or_default()].iter();
                let mut named =
                    Vec::from_iter(fellows.filter(|(.., name)| clause.contains(name)).take(4));
                named.sort_by_key(|(.., name)| clause.find(name));
                let all = english::list(named.iter().map(|(.., name)| name));
                group.relations.extend(named.iter().map(|(other, _, name)| Relation {
                    group: *other,
                    kind: RelationKind::Wary,
                    text: clause.replacen(&all, name, 1),
                }));
            }
        }
        // Version 1 did not note the rooms that a group won or lost, or its end.
        let mut held: BTreeMap<GroupId, Vec<_>> = BTreeMap::new();
        for (room, id) in self.contents().filter_map(|(room, it)| Some((room.id, it.group()?))) {
            held.entry(id).or_default().push(room);
        }
        for group in &mut self.territories {
            let now = held.remove(&group.id).unwrap_or_default();
            let fate = Fate { kind: FateKind::Gone, seconds: self.seconds.max(0) };
            group.fate = now.is_empty().then_some(fate);
            // The rooms that the save lists stay until play next retells the group.
            let mut listed = BTreeSet::from_iter(group.rooms.iter().copied());
            group.rooms.extend(now.into_iter().filter(|&room| listed.insert(room)));
        }
    }
}

impl Region {
    fn migrate(&mut self) {
        self.sites.iter_mut().for_each(|placed| placed.site.migrate());
        if self.version < 2 {
            // Version 1 had no party, and kept no record of a war but its two sides.
            self.start_party();
            self.reconcile_wars();
        }
        self.version = FORMAT_VERSION;
    }
}
