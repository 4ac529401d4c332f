//! Makes groups of those who have come to a dungeon, or adds them to the groups that are there.

use super::Visit;
use crate::base::Result;
use crate::kinds::Order;
use crate::model::EventKind;
use crate::model::site::{Content, ContentId, GroupId, Origin, RoomId};
use crate::stock::story;
use std::collections::BTreeMap;

/// No group is founded on a level that has this many, or in a site that has ever had this many.
const MAX_GROUPS: (usize, usize) = (12, 2_000);
/// The hit dice that make a group of those who did not come as a band.
const LEAST_STRENGTH: u32 = 4;

impl Visit<'_, '_> {
    /// Clears away what a room's first tenants made of it, once they are no longer there.
    pub(super) fn sweep_out_traces(&mut self) {
        let is_trace =
            |entry: &Content| entry.row.as_ref().is_some_and(|row| row.contains(".tenants."));
        let is_tenant = |entry: &Content| entry.is_monster() && entry.origin.is_none();
        let rooms = self.site.rooms.iter();
        let left = rooms
            .filter(|it| it.contents.iter().any(is_trace) && !it.contents.iter().any(is_tenant));
        for room in Vec::from_iter(left.map(|room| room.id)) {
            self.site[room].contents.retain(|entry| !is_trace(entry));
        }
    }

    /// Says whether anyone joined or founded a group.
    pub(super) fn enlist(&mut self) -> Result<bool> {
        let (site, mut living) = (&*self.site, self.groups_by_level());
        let mut strays: BTreeMap<_, Vec<(RoomId, ContentId)>> = BTreeMap::new();
        for (room, entry) in site.contents().filter(|(room, _)| !room.pinned) {
            if let Some(own) =
                entry.monsters().filter(|it| entry.is_survivor() && it.group.is_none())
            {
                let band = own.brood.filter(|_| entry.origin == Some(Origin::Immigrant));
                let band = band.filter(|_| own.since == Some(site.seconds));
                strays
                    .entry((room.level, own.creature.clone(), band))
                    .or_default()
                    .push((room.id, entry.id));
            }
        }
        let mut is_any = false;
        for ((level, creature, band), entries) in strays {
            let (site, fellows) = (&*self.site, living.entry(level).or_default());
            let has_space = fellows.len() < MAX_GROUPS.0 && site.territories.len() < MAX_GROUPS.1;
            let kin = fellows.iter().copied().find(|&id| self.group(id).creature == creature);
            let find = |&(room, id): &(RoomId, ContentId)| {
                site[room].contents.iter().find(|it| it.id == id)
            };
            let strength = entries.iter().filter_map(find).map(|it| site.hit_dice_of(it));
            let is_notable = strength.fold(0, u32::saturating_add) >= LEAST_STRENGTH
                && site.creatures.get(&creature).is_some_and(|kind| kind.order >= Order::Humanoid);
            if has_space && (band.is_some() || kin.is_none() && is_notable) {
                fellows.push(self.found(&entries)?);
            } else if kin.is_some() {
                for (room, id) in entries {
                    let entry = self.site[room].contents.iter_mut().find(|entry| entry.id == id);
                    entry.and_then(Content::monsters_mut).into_iter().for_each(|it| it.group = kin);
                }
            } else {
                continue;
            }
            is_any = true;
        }
        Ok(is_any)
    }

    fn found(&mut self, entries: &[(RoomId, ContentId)]) -> Result<GroupId> {
        let key = self.key.child("group").index(entries[0].1.0);
        let id =
            story::found(self.site.site_for_groups(entries.iter().map(|it| it.0)), entries, key)?;
        let group = self.group(id);
        let verb = if self.site.is_several(group) { "have" } else { "has" };
        let news =
            format!("{} {verb} made a lair of room {}", group.name, self.site[group.lair].label);
        self.events.push(self.site.group_event(
            EventKind::GroupFormed { territory: id },
            group.lair,
            &news,
        ));
        Ok(id)
    }
}
