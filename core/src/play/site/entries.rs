//! Finding, making, splitting and retelling the entries that play changes.

use super::Turn;
use crate::base::rng::Rng;
use crate::base::{Error, Result};
use crate::kinds::Creature;
use crate::model::site::Monsters;
use crate::model::site::{Content, ContentId, RoomId};
use crate::model::site::{ContentKind, share};

impl Turn<'_> {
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

    /// Puts an entry in a room, giving it an id and words if it has none, and cells there.
    pub(super) fn put(
        &mut self,
        room: RoomId,
        content: Content,
        rng: &mut Rng,
    ) -> Result<ContentId> {
        self.site_for_room(room).put(room, content, rng)
    }

    /// As [`Self::put`], for an entry that keeps the cells that it has.
    pub(super) fn put_as_placed(&mut self, room: RoomId, content: Content) -> Result<ContentId> {
        self.site_for_room(room).put_as_placed(room, content)
    }

    pub(super) fn retell(&mut self, room: RoomId, place: usize) {
        self.site_for_room(room).retell(room, place);
    }

    /// Living creatures that have just come.
    pub(super) fn new_group(&mut self, id: &str, creature: &Creature, hp: Vec<u32>) -> Monsters {
        self.know(id, creature);
        Monsters { creature: id.into(), hp, since: Some(self.seconds), ..Monsters::default() }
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
        let size = entry.count().unwrap_or(1).max(1);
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
        if entry.valuables().is_some() {
            return self.take_pieces(room, place, count);
        }
        let entry = &mut self[room].contents[place];
        let kept = (size - count) as usize;
        let mut part = Content { id: ContentId::default(), text: String::new(), ..entry.clone() };
        part.keep(kept..size as usize);
        entry.keep(0..kept);
        self.retell(room, place);
        Ok(part)
    }

    /// Takes the last `count` pieces of a treasure, which are fewer than all.
    fn take_pieces(&mut self, room: RoomId, place: usize, count: u32) -> Result<Content> {
        let entry = &self[room].contents[place];
        if entry.items().iter().any(|item| item.name != entry.items()[0].name) {
            return Err(Error::action(format!(
                "count: {count} does not say which pieces of {} are meant; leave it out to take all",
                self.summary(entry)
            )));
        }
        let entry = &mut self[room].contents[place];
        let all = entry.count().unwrap_or(count);
        let part = entry.valuables_mut().map(|rest| rest.split_off(count)).unwrap_or_default();
        entry.dig_turns = entry.dig_turns.map(|turns| share(turns, all - count, all));
        let part = Content { origin: entry.origin, ..Content::new(ContentKind::Treasure(part)) };
        self.retell(room, place);
        Ok(part)
    }
}
