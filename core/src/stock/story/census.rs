//! Where each group, leader and entry is now.

use crate::kinds::SpecialKind;
use crate::model::Site;
use crate::model::site::{Content, ContentId, GroupId, Role, RoomId, Subject};
use std::collections::BTreeMap;

/// What one pass over a site's entries finds.
pub(crate) struct Census {
    groups: Vec<Holding>,
    entries: BTreeMap<ContentId, (RoomId, usize)>,
    /// The entries whose first creature has a name, living or dead.
    named: BTreeMap<String, (RoomId, usize)>,
}

/// What is left of a group.
#[derive(Clone, Default)]
pub(crate) struct Holding {
    pub rooms: Vec<RoomId>,
    /// The number of the group's own kind.
    pub count: u32,
    /// Their hit dice.
    pub strength: u32,
    /// The same in half dice, with one more for each special ability.
    pub might: u32,
    pub leader: Option<Subject>,
}

/// What has become of something that was spoken of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Whereabouts {
    In(RoomId, ContentId),
    Carried(ContentId),
    /// It is past wanting, as these words say.
    Lost(&'static str),
}

impl std::ops::Index<GroupId> for Census {
    type Output = Holding;

    fn index(&self, id: GroupId) -> &Holding {
        &self.groups[id.0 as usize - 1]
    }
}

impl Census {
    pub fn of(site: &Site) -> Self {
        let mut groups = vec![Holding::default(); site.territories.len()];
        let (mut entries, mut named) = (Vec::new(), BTreeMap::new());
        for room in &site.rooms {
            for (place, content) in room.contents.iter().enumerate() {
                entries.push((content.id, (room.id, place)));
                if let Some(name) = content.name()
                    && (content.is_monster() || !named.contains_key(name))
                {
                    named.insert(name.to_string(), (room.id, place));
                }
                if let Some(id) = content.group() {
                    groups[id.0 as usize - 1].add(site, id, room.id, content);
                }
            }
        }
        Self { groups, entries: entries.into_iter().collect(), named }
    }

    /// Only the groups, as far as they are in some rooms, which are in order.
    pub fn of_groups(site: &Site, rooms: impl IntoIterator<Item = RoomId>) -> Self {
        let mut groups = vec![Holding::default(); site.territories.len()];
        for room in rooms {
            for (id, content) in site[room].contents.iter().filter_map(|it| Some((it.group()?, it)))
            {
                groups[id.0 as usize - 1].add(site, id, room, content);
            }
        }
        Self { groups, entries: BTreeMap::new(), named: BTreeMap::new() }
    }

    pub fn find(&self, site: &Site, subject: &Subject) -> Whereabouts {
        let entry = |&(room, place): &(RoomId, usize)| (room, &site[room].contents[place]);
        if subject.creature {
            return match self.named.get(&subject.name).map(entry) {
                Some((room, it)) if it.is_monster() => Whereabouts::In(room, it.id),
                Some(_) => Whereabouts::Lost("is dead"),
                None => Whereabouts::Lost("is dead or gone"),
            };
        }
        let is_it = |content: &Content| match &subject.item {
            Some(name) => content.items().iter().any(|item| item.name == *name),
            None => content.id == subject.content,
        };
        let Some((room, content)) =
            self.entries.get(&subject.content).map(entry).filter(|(_, it)| is_it(it))
        else {
            // A piece that is taken from a heap gets a later id.
            let is_part = |content: &Content| content.id >= subject.content && is_it(content);
            let carried = site.carried.iter().find(|it| is_part(it));
            let left = || {
                let later = self.entries.range(subject.content..).map(|(_, place)| entry(place));
                let mut pieces = later.filter(|(_, it)| it.is_left_by_party() && is_it(it));
                pieces.next().map(|(room, it)| Whereabouts::In(room, it.id))
            };
            let found = carried.map(|it| Whereabouts::Carried(it.id)).or_else(left);
            return found.unwrap_or(Whereabouts::Lost("is gone"));
        };
        match content.special().filter(|it| it.chosen.is_some()).map(|it| it.kind) {
            Some(SpecialKind::Captive) => Whereabouts::Lost("is a captive no more"),
            Some(_) => Whereabouts::Lost("is spent"),
            None if content.is_sprung() => Whereabouts::Lost("has been sprung"),
            None => Whereabouts::In(room, content.id),
        }
    }
}

impl Holding {
    fn add(&mut self, site: &Site, id: GroupId, room: RoomId, content: &Content) {
        if self.rooms.last() != Some(&room) {
            self.rooms.push(room);
        }
        if content.creature() == Some(&site[id].creature) {
            self.count = self.count.saturating_add(content.size());
        }
        if let Some(hd) = site.kind_of(content).map(|creature| creature.hd) {
            let [dice, halves] =
                [hd.whole(), hd.dice.saturating_mul(2).max(1).saturating_add(hd.stars)];
            self.strength = self.strength.saturating_add(dice.saturating_mul(content.size()));
            self.might = self.might.saturating_add(halves.saturating_mul(content.size()));
        }
        if let Some(name) = content.name().filter(|_| content.role() == Some(Role::Leader)) {
            self.leader.get_or_insert_with(|| Subject::creature(room, content.id, name));
        }
    }
}

impl Whereabouts {
    /// As words that follow a name.
    pub fn in_words(self, site: &Site) -> String {
        match self {
            Self::In(room, _) => format!("is in room {}", site[room].label),
            Self::Carried(_) => "is with the party".into(),
            Self::Lost(how) => how.into(),
        }
    }
}
