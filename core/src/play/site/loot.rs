//! Carrying treasure and keys off, and putting them down.

use super::Turn;
use crate::base::error::{unknown, within};
use crate::base::{Error, Result, english};
use crate::model::region::IdOrName;
use crate::model::site::{
    Content, ContentId, ContentKind, Item, RoomId, RoomRef, Valuables, share,
};
use crate::model::{Event, EventKind};
use serde::{Deserialize, Serialize};

/// Take a room's loose treasure and keys, or a part of them, into the site's `carried`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Loot {
    /// The room.
    pub room: RoomRef,
    /// The id of one treasure or key, in place of all. Only this takes what a creature holds.
    pub content: Option<ContentId>,
    /// One of that treasure's `items`, by its name or by its number counted from 1.
    pub item: Option<IdOrName>,
    /// How many pieces of that item, in place of all.
    pub count: Option<u32>,
}

in_room!(Loot);

/// Put down a treasure or key that the party carries, or give it up for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DropCarried {
    /// Its id, which `carried` gives.
    pub content: ContentId,
    /// The room where it is left. With none, it is spent, sold or lost.
    pub room: Option<RoomRef>,
}

impl DropCarried {
    /// The giving up of an entry for good.
    pub fn new(content: ContentId) -> Self {
        Self { content, room: None }
    }
}

impl Turn<'_> {
    pub(super) fn loot(&mut self, loot: &Loot) -> Result<Vec<Event>> {
        let room = self.find_room(&loot.room)?;
        let is_part = loot.item.is_some() || loot.count.is_some();
        let can_take = |content: &Content| {
            content.is_portable()
                && (content.holder.is_none() || loot.content.is_some())
                && (content.valuables().is_some() || loot.item.is_none())
        };
        let has = |test: fn(&Content) -> bool| self[room].contents.iter().any(test);
        let what = if has(|content| content.dig_turns.is_some()) {
            "loose treasure (use dig for what is in the rock)"
        } else if loot.content.is_none() && has(|content| content.holder.is_some()) {
            "loose treasure (name by \"content\" what a creature holds)"
        } else {
            "loose treasure"
        };
        if is_part {
            let place = self.choose(room, loot.content, what, can_take)?;
            let source = self[room].contents[place].id;
            let part = match &loot.item {
                Some(item) => self.take_item(room, place, item, loot.count)?,
                None => self.take(room, place, loot.count)?,
            };
            return Ok(vec![self.carry_off(room, source, part)]);
        }
        let places = self.choose_all(room, loot.content, what, can_take)?;
        let take_one = |(taken, place): (usize, usize)| {
            let whole = self.take(room, place - taken, None)?;
            Ok(self.carry_off(room, whole.id, whole))
        };
        places.into_iter().enumerate().map(take_one).collect()
    }

    /// Takes pieces of one item out of a treasure, or the whole entry if they are all of it.
    fn take_item(
        &mut self,
        room: RoomId,
        place: usize,
        wanted: &IdOrName,
        count: Option<u32>,
    ) -> Result<Content> {
        let entry = &self[room].contents[place];
        let index = find_item(entry.items(), wanted).map_err(|error| error.at("item"))?;
        let (all, most) = (entry.count().unwrap_or(0), entry.items()[index].count);
        let count = count.unwrap_or(most);
        within("count", count, 1..=most)?;
        if count == most && entry.items().len() == 1 {
            return self.take(room, place, None);
        }
        let mut part = Valuables::default();
        if let Some(rest) = self[room].contents[place].valuables_mut() {
            part.items.push(rest.items[index].split_off(count));
            part.encumbrance = rest.encumbrance.map(|load| share(load, count, all));
            rest.encumbrance = rest.encumbrance.map(|load| share(load, all - count, all));
            rest.items.retain(|item| item.count > 0);
        }
        self.retell(room, place);
        Ok(Content::new(ContentKind::Treasure(part)))
    }

    /// Adds to what the party carries something that came from the entry `source`.
    fn carry_off(&mut self, room: RoomId, source: ContentId, taken: Content) -> Event {
        let is_coins = taken.items().iter().all(|item| item.coin.is_some());
        let worth = taken.value_cp().filter(|_| !is_coins);
        let worth = worth.map(|value| format!(", worth {}", self.currency().price(value)));
        let news = format!("the party takes {}{}", self.summary(&taken), worth.unwrap_or_default());
        let value_cp = taken.value_cp().unwrap_or(0);
        let kind = EventKind::Looted { value_cp, count: None, left: None };
        let mut event = self.room_event(kind, room, news).about(self.stow(room, taken));
        event.changed.contents.push(source);
        event
    }

    /// Puts an entry that was taken from a room among what is carried, and gives its id.
    pub(super) fn stow(&mut self, room: RoomId, taken: Content) -> ContentId {
        let mut taken = Content { cells: Vec::new(), holder: None, symbol: None, ..taken };
        if taken.id == ContentId::default() {
            taken.id = self.site_for_room(room).next_content_id();
        }
        // Its words were of where it lay.
        taken.text = self.plain_text(&taken);
        let id = taken.id;
        self.carry(taken);
        id
    }

    pub(super) fn drop_carried(&mut self, action: &DropCarried) -> Result<Vec<Event>> {
        let room = action.room.as_ref().map(|room| self.find_room(room)).transpose()?;
        let id = action.content;
        let Some(place) = self.carried.iter().position(|content| content.id == id) else {
            let named = |content: &Content| format!("{} ({})", content.id, self.summary(content));
            return Err(Error::action(
                match english::list(self.carried.iter().take(30).map(named)) {
                    none if none.is_empty() => "the party carries nothing".into(),
                    some => format!("the party does not carry entry {id}; it has {some}"),
                },
            ));
        };
        let what = self.summary(&self.carried[place]);
        let content = self.carried_mut().remove(place);
        let Some(room) = room else {
            self.tell_doors(id, None);
            let text = format!("The party parts with {what}.");
            return Ok(vec![self.event(EventKind::Dropped, text).about(id)]);
        };
        let mut rng = self.action_key().rng();
        // An origin lets it outlast a reroll.
        let origin = content.origin.or(Some(crate::model::site::Origin::Added));
        self.put(room, Content { origin, shape: None, ..content }, &mut rng)?;
        let news = format!("the party leaves {what}");
        Ok(vec![self.room_event(EventKind::Dropped, room, news).about(id)])
    }
}

/// The place of the item that a caller means. Of several with one name, it is the first.
fn find_item(items: &[Item], wanted: &IdOrName) -> Result<usize> {
    let names = || items.iter().map(|item| item.name.as_str());
    match wanted {
        IdOrName::Id(number) if (1..=items.len()).contains(&(*number as usize)) => {
            Ok(*number as usize - 1)
        }
        IdOrName::Id(number) => {
            let known =
                (1..).zip(names()).take(30).map(|(place, name)| format!("{place} ({name})"));
            let known = english::list(known);
            Err(Error::option(format!("there is no item {number}; they are {known}")))
        }
        IdOrName::Name(name) => names()
            .position(|known| known.eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| Error::option(unknown("item", name, names()))),
    }
}
