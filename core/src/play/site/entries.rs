//! Finding, making, splitting and retelling the entries that play changes.

use crate::base::{Error, Result};
use crate::kinds::{ContentKind, Creature};
use crate::model::Site;
use crate::model::site::{Content, ContentId, Origin, RoomId};

impl Site {
    /// The place in its room of the one entry that is `wanted`, or of `chosen` among those.
    pub(crate) fn choose(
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
    pub(crate) fn choose_all(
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
    pub(crate) fn take(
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
