//! The parts of a site that have been touched, as they were.

use super::{
    Claim, Content, Data, Door, DoorId, Entrance, Feature, Goal, GroupId, Ledger, Link, LinkId,
    Room, RoomId, Settings, Site, Territory, Wandering, Working,
};
use crate::model::Event;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(crate) struct Journal {
    pub start: Start,
    /// Whether it has taken in a finished action.
    pub has_absorbed: bool,
    /// The whole site, if an action put another in its place. The other parts are from before that.
    replaced: Option<Box<Site>>,
    pub rooms: BTreeMap<RoomId, Room>,
    pub doors: BTreeMap<DoorId, Door>,
    pub links: BTreeMap<LinkId, Link>,
    pub groups: BTreeMap<GroupId, Territory>,
    /// By each table's place in the list.
    pub wandering: BTreeMap<usize, Wandering>,
    pub hearsay: Option<(Option<Goal>, Vec<Claim>)>,
    pub ledger: Option<Ledger>,
    pub settings: Option<Settings>,
    pub entrances: Option<Vec<Entrance>>,
    pub features: Option<Vec<Feature>>,
    pub workings: Option<Vec<Working>>,
    pub data: Option<Option<Data>>,
    /// Only the ids, since creatures are added and never changed.
    pub creatures: Option<BTreeSet<String>>,
    // These two are copied only when they lose something. `start` undoes what they gain.
    pub carried: Option<Vec<Content>>,
    pub history: Option<Vec<Event>>,
}

/// What is cheap enough to keep whether or not it is touched.
#[derive(Default)]
pub(crate) struct Start {
    seconds: i64,
    actions: u32,
    party: Option<RoomId>,
    last_content: u32,
    last_feature: u32,
    last_member: u32,
    pub groups: usize,
    pub carried: usize,
    history: usize,
}

impl Journal {
    pub fn open(site: &Site) -> Self {
        let start = Start {
            seconds: site.seconds,
            actions: site.ledger.actions,
            party: site.ledger.party,
            last_content: site.last_content,
            last_feature: site.last_feature,
            last_member: site.last_member,
            groups: site.territories.len(),
            carried: site.carried.len(),
            history: site.history.len(),
        };
        Self { start, ..Self::default() }
    }

    /// Puts the site back as it was when the journal was opened.
    pub fn undo(self, site: &mut Site) {
        fn restore<T>(part: &mut T, old: Option<T>) {
            old.into_iter().for_each(|old| *part = old);
        }
        restore(site, self.replaced.map(|old| *old));
        self.rooms.into_iter().for_each(|(id, room)| site[id] = room);
        self.doors.into_iter().for_each(|(id, door)| site.doors[id.0 as usize - 1] = door);
        self.links.into_iter().for_each(|(id, link)| site.links[id.0 as usize - 1] = link);
        self.groups.into_iter().for_each(|(id, group)| site[id] = group);
        self.wandering.into_iter().for_each(|(place, table)| site.wandering[place] = table);
        self.hearsay.into_iter().for_each(|old| (site.goal, site.rumours) = old);
        restore(&mut site.ledger, self.ledger);
        restore(&mut site.settings, self.settings);
        restore(&mut site.entrances, self.entrances);
        restore(&mut site.features, self.features);
        restore(&mut site.workings, self.workings);
        restore(&mut site.data, self.data);
        restore(&mut site.carried, self.carried);
        restore(&mut site.history, self.history);
        if let Some(known) = self.creatures {
            site.creatures.retain(|id, _| known.contains(id));
        }
        let start = self.start;
        (site.seconds, site.ledger.actions, site.ledger.party) =
            (start.seconds, start.actions, start.party);
        (site.last_content, site.last_feature, site.last_member) =
            (start.last_content, start.last_feature, start.last_member);
        site.territories.truncate(start.groups);
        site.carried.truncate(start.carried);
        site.history.truncate(start.history);
    }

    /// Keeps a site that has been replaced whole.
    pub fn replace(&mut self, old: Site) {
        self.has_absorbed = true;
        self.replaced.get_or_insert(old.into());
    }

    /// Takes in the journal of a later action, so that `undo` takes that back too.
    pub fn absorb(&mut self, later: Self) {
        fn each<K: Ord, T>(earliest: &mut BTreeMap<K, T>, later: BTreeMap<K, T>) {
            for (id, part) in later {
                earliest.entry(id).or_insert(part);
            }
        }
        fn whole<T>(earliest: &mut Option<T>, later: Option<T>) {
            *earliest = earliest.take().or(later);
        }
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            start: _,
            has_absorbed: _,
            replaced: _,
            rooms,
            doors,
            links,
            groups,
            wandering,
            hearsay,
            ledger,
            settings,
            entrances,
            features,
            workings,
            data,
            creatures,
            carried,
            history,
        } = later;
        self.has_absorbed = true;
        if self.replaced.is_some() {
            return;
        }
        each(&mut self.rooms, rooms);
        each(&mut self.doors, doors);
        each(&mut self.links, links);
        each(&mut self.groups, groups);
        each(&mut self.wandering, wandering);
        whole(&mut self.hearsay, hearsay);
        whole(&mut self.ledger, ledger);
        whole(&mut self.settings, settings);
        whole(&mut self.entrances, entrances);
        whole(&mut self.features, features);
        whole(&mut self.workings, workings);
        whole(&mut self.data, data);
        whole(&mut self.creatures, creatures);
        whole(&mut self.carried, carried);
        whole(&mut self.history, history);
    }
}
