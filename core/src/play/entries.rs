//! Finding, making, splitting and retelling the entries that play changes.

use crate::rng::Rng;
use crate::site::spots::Spots;
use crate::site::{Content, ContentId, ContentKind, Item, Origin, Role, RoomId};
use crate::{Creature, Error, Result, Site, english};

/// The most entries in one room.
pub(super) const MAX_ENTRIES: usize = 1_000;

impl Content {
    pub(crate) fn is_monster(&self) -> bool {
        self.kind == ContentKind::Monster
    }

    /// Whether it is vermin or wildlife, which do not count as survivors.
    pub(super) fn is_squatter(&self) -> bool {
        self.is_monster() && matches!(self.origin, Some(Origin::Vermin | Origin::Wildlife))
    }

    pub(super) fn is_survivor(&self) -> bool {
        self.is_monster() && !self.is_squatter()
    }

    pub(crate) fn size(&self) -> u32 {
        self.hp.len() as u32
    }

    fn pieces(&self) -> u32 {
        self.items.iter().fold(0, |count, item| item.count.saturating_add(count))
    }

    /// A treasure made of `items`, with its totals but no id, words or cell yet.
    pub(crate) fn treasure(items: Vec<Item>) -> Self {
        let priced = items.iter().filter_map(|item| item.value_cp);
        Self {
            kind: ContentKind::Treasure,
            count: Some(items.iter().fold(0, |count, item| item.count.saturating_add(count))),
            value_cp: priced.reduce(i64::saturating_add),
            items,
            ..Self::default()
        }
    }
}

impl Item {
    /// Parts with some of its pieces, and their share of the worth.
    fn split_off(&mut self, count: u32) -> Self {
        let share = |worth| (i128::from(worth) * i128::from(count) / i128::from(self.count)) as i64;
        let value_cp = self.value_cp.map(share);
        self.count -= count;
        self.value_cp = self.value_cp.zip(value_cp).map(|(whole, part)| whole - part);
        Self { count, value_cp, ..self.clone() }
    }
}

impl Site {
    pub(crate) fn is_occupied(&self, room: RoomId) -> bool {
        self[room].contents.iter().any(Content::is_monster)
    }

    pub(super) fn kind_of(&self, content: &Content) -> Option<&Creature> {
        self.creatures.get(content.creature.as_ref()?)
    }

    /// The place in its room of the one entry that is `wanted`, or of `chosen` among those.
    pub(super) fn choose(
        &self,
        room: RoomId,
        chosen: Option<ContentId>,
        what: &str,
        wanted: impl Fn(&Content) -> bool,
    ) -> Result<usize> {
        match self.choose_all(room, chosen, what, wanted)?[..] {
            [only] => Ok(only),
            ref several => {
                Err(self.refuse_choice(room, &format!("has more than one {what}"), several))
            }
        }
    }

    /// The places of all the entries that are `wanted`, or of `chosen` among them. There is at least one.
    pub(super) fn choose_all(
        &self,
        room: RoomId,
        chosen: Option<ContentId>,
        what: &str,
        wanted: impl Fn(&Content) -> bool,
    ) -> Result<Vec<usize>> {
        let contents = &self[room].contents;
        let places: Vec<usize> =
            (0..contents.len()).filter(|&place| wanted(&contents[place])).collect();
        match chosen {
            _ if places.is_empty() => {
                Err(Error::action(format!("room {} has no {what}", self[room].label)))
            }
            None => Ok(places),
            Some(id) => match places.iter().find(|&&place| contents[place].id == id) {
                Some(&place) => Ok(vec![place]),
                None => Err(self.refuse_choice(
                    room,
                    &format!("has no {what} with the id {id}"),
                    &places,
                )),
            },
        }
    }

    fn refuse_choice(&self, room: RoomId, fault: &str, places: &[usize]) -> Error {
        let contents = places.iter().map(|&place| &self[room].contents[place]);
        let choices: Vec<String> =
            contents.map(|content| format!("{} ({})", content.id, self.summary(content))).collect();
        Error::action(format!(
            "room {} {fault}; pick with the option \"content\": {}",
            self[room].label,
            choices.join(", ")
        ))
    }

    /// An entry in a few words, such as "six goblins".
    pub(crate) fn summary(&self, content: &Content) -> String {
        let group = self.kind_of(content).map(|creature| creature.group(content.size()));
        match (content.kind, &content.name) {
            (ContentKind::Monster, Some(name)) if content.size() == 1 => {
                format!("{name}, {}", group.unwrap_or_default())
            }
            (ContentKind::Monster, _) => group.unwrap_or_default(),
            (ContentKind::Corpse, Some(name)) => format!("the body of {name}"),
            (ContentKind::Corpse, None) => {
                let bodies = if content.size() == 1 { "the body" } else { "the bodies" };
                format!(
                    "{bodies} of {}",
                    group.unwrap_or_else(|| english::some(content.size(), "stranger", "strangers"))
                )
            }
            (ContentKind::Treasure, _) if !content.items.is_empty() => {
                items_in_words(&content.items)
            }
            _ => english::indefinite(content.kind.name()),
        }
    }

    /// Writes an entry's text afresh, once play has made its rolled description untrue.
    pub(crate) fn retell(&mut self, room: RoomId, place: usize) {
        let content = &self[room].contents[place];
        let what = english::capitalised(&self.summary(content));
        self[room].contents[place].text = match content.kind {
            ContentKind::Monster => {
                [what, ".".into(), standing(content), provenance(content).into()].concat()
            }
            ContentKind::Corpse => format!("{what}.{}", self.fate(content)),
            _ => match content
                .value_cp
                .filter(|_| content.items.iter().any(|item| item.coin.is_none()))
            {
                Some(value) => {
                    format!("{what}. Worth {}.{}", self.currency().price(value), digging(content))
                }
                None => format!("{what}.{}", digging(content)),
            },
        };
    }

    fn fate(&self, corpses: &Content) -> String {
        match &corpses.rising {
            Some(rising) => format!(
                " Something will rise from the flesh on {}.",
                crate::time::moment(rising.at)
            ),
            None if corpses.checked => " Nothing will rise.".into(),
            None => String::new(),
        }
    }

    /// Puts an entry in a room, giving it an id and words if it has none, and cells there.
    pub(crate) fn put(
        &mut self,
        room: RoomId,
        mut content: Content,
        rng: &mut Rng,
    ) -> Result<ContentId> {
        Spots::of(self, &self[room]).place(&mut content, rng);
        self.put_as_placed(room, content)
    }

    /// As [`Self::put`], for an entry that keeps the cells that it has.
    pub(super) fn put_as_placed(
        &mut self,
        room: RoomId,
        mut content: Content,
    ) -> Result<ContentId> {
        if self[room].contents.len() >= MAX_ENTRIES {
            return Err(Error::action(format!(
                "room {} is full; a room can hold {MAX_ENTRIES} entries",
                self[room].label
            )));
        }
        if content.id == ContentId::default() {
            content.id = self.next_content_id();
        }
        let (id, needs_words) = (content.id, content.text.is_empty());
        if content.is_survivor() {
            self[room].cleared_at = None;
        }
        self[room].contents.push(content);
        if needs_words {
            self.retell(room, self[room].contents.len() - 1);
        }
        Ok(id)
    }

    /// A group of living creatures that has just come, with no id, words or cells yet.
    pub(crate) fn new_group(
        &mut self,
        id: &str,
        creature: &Creature,
        hp: Vec<u32>,
        origin: Origin,
    ) -> Content {
        self.know(id, creature);
        Content {
            kind: ContentKind::Monster,
            creature: Some(id.into()),
            count: Some(hp.len() as u32),
            hp,
            origin: Some(origin),
            since: Some(self.seconds),
            ..Content::default()
        }
    }

    /// Takes the last `count` creatures or bodies out of an entry, or the whole entry when that is
    /// all of it or no count is given. A part has no id or words yet.
    pub(super) fn take(
        &mut self,
        room: RoomId,
        place: usize,
        count: Option<u32>,
    ) -> Result<Content> {
        let (label, entry) = (&self[room].label, &self[room].contents[place]);
        let size = if entry.items.is_empty() { entry.size().max(1) } else { entry.pieces() };
        let count = count.unwrap_or(size);
        if !(1..=size).contains(&count) {
            let summary = self.summary(entry);
            return Err(Error::action(format!(
                "count: {count} is out of range; room {label} has {summary}, so it must be from 1 to {size}"
            )));
        }
        if count == size {
            let whole = self[room].contents.remove(place);
            if whole.is_survivor() && !self[room].contents.iter().any(Content::is_survivor) {
                self[room].cleared_at = Some(self.seconds);
            }
            return Ok(whole);
        }
        if !entry.items.is_empty() {
            return self.take_pieces(room, place, count);
        }
        let entry = &mut self[room].contents[place];
        let kept = (size - count) as usize;
        let (hp, cells) =
            (entry.hp.split_off(kept), entry.cells.split_off(kept.min(entry.cells.len())));
        entry.count = Some(kept as u32);
        // The first of a group holds its name, its role and its hoard, and stays behind.
        let part = Content {
            id: ContentId::default(),
            text: String::new(),
            name: None,
            role: None,
            hoarding: false,
            count: Some(count),
            hp,
            cells,
            ..entry.clone()
        };
        self.retell(room, place);
        Ok(part)
    }

    /// Takes the last `count` pieces of a treasure, which are fewer than all.
    fn take_pieces(&mut self, room: RoomId, place: usize, count: u32) -> Result<Content> {
        let entry = &self[room].contents[place];
        if entry.items.iter().any(|item| item.name != entry.items[0].name) {
            return Err(Error::action(format!(
                "count: {count} does not say which pieces of {} are meant; leave it out to take all",
                self.summary(entry)
            )));
        }
        let entry = &mut self[room].contents[place];
        let (all, mut owed, mut taken) = (entry.pieces(), count, Vec::new());
        for item in entry.items.iter_mut().rev() {
            let part = owed.min(item.count);
            owed -= part;
            taken.extend((part > 0).then(|| item.split_off(part)));
        }
        entry.items.retain(|item| item.count > 0);
        taken.reverse();
        let share = |whole: Option<u32>, pieces: u32| {
            whole.map(|whole| (u64::from(whole) * u64::from(pieces)).div_ceil(all.into()) as u32)
        };
        let part = Content {
            encumbrance: share(entry.encumbrance, count),
            origin: entry.origin,
            ..Content::treasure(taken)
        };
        let rest = Content::treasure(std::mem::take(&mut entry.items));
        (entry.items, entry.count, entry.value_cp) = (rest.items, rest.count, rest.value_cp);
        entry.encumbrance = share(entry.encumbrance, all - count);
        entry.dig_turns = share(entry.dig_turns, all - count);
        self.retell(room, place);
        Ok(part)
    }
}

fn digging(treasure: &Content) -> String {
    let time = treasure.dig_turns.map(|turns| english::counted(turns, "turn"));
    time.map(|time| format!(" Digging it out takes {time}.")).unwrap_or_default()
}

fn standing(monsters: &Content) -> String {
    let subject = match &monsters.name {
        _ if monsters.size() == 1 => "It",
        Some(name) => name,
        None => "One",
    };
    match (monsters.role, &monsters.name) {
        (Some(Role::Shaman), _) => format!(" {subject} is a shaman."),
        (Some(Role::Leader), _) if monsters.size() > 1 => format!(" {subject} is their leader."),
        (None, Some(name)) if monsters.size() > 1 => format!(" One is {name}."),
        _ => String::new(),
    }
}

fn provenance(monsters: &Content) -> &'static str {
    let [one, many] = match monsters.origin {
        Some(Origin::Moved) => {
            [" It came here from another room.", " They have spread here from another room."]
        }
        Some(Origin::Vermin) => [
            " It crept in while the room stood empty.",
            " They crept in while the room stood empty.",
        ],
        Some(Origin::Wildlife) => [" It has made its den here.", " They have made their den here."],
        Some(Origin::Immigrant) => [
            " It came from outside, and means to stay.",
            " They came from outside, and mean to stay.",
        ],
        Some(Origin::Spawned) => {
            [" It rose from the dead of this place.", " They rose from the dead of this place."]
        }
        _ => ["", ""],
    };
    if monsters.size() == 1 { one } else { many }
}

/// "120 gp, three garnets and a silver comb".
pub(crate) fn items_in_words(items: &[Item]) -> String {
    let mut kinds: Vec<(&Item, i64)> = Vec::new();
    for item in items {
        match kinds.iter_mut().find(|(first, _)| first.name == item.name) {
            Some((_, count)) => *count += i64::from(item.count),
            None => kinds.push((item, item.count.into())),
        }
    }
    english::list(kinds.into_iter().map(|(item, count)| match item.coin {
        Some(coin) => format!("{} {coin}", english::thousands(count)),
        None => english::some(count, &item.name, &english::plural(&item.name)),
    }))
}
