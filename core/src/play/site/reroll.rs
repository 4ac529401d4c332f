//! Rolling one room afresh.

use super::Turn;
use crate::base::{Error, Result};
use crate::generate::maker_of;
use crate::kinds::Category;
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::{Content, RoomRef};
use serde::{Deserialize, Serialize};

/// Roll a room's contents afresh. What shaped the map stays, and so does what play brought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Reroll {
    /// The room.
    pub room: RoomRef,
}

in_room!(Reroll);

impl Turn<'_> {
    pub(super) fn reroll(&mut self, reroll: &Reroll) -> Result<Vec<Event>> {
        let room = self.find_room(&reroll.room)?;
        if self[room].pinned {
            return Err(Error::action(format!(
                "room {} is pinned; unpin it to reroll it",
                self[room].label
            )));
        }
        let roll_again = maker_of(self.kind).and_then(|rules| rules.reroll).ok_or_else(|| {
            Error::action(
                "this site was keyed by hand, so it has no tables to reroll on; use add and remove",
            )
        })?;
        let (key, tables) = (self.action_key(), &self.tables());
        let (contents, name) = roll_again(self.site_for_creatures(), room, key, tables)?;
        let story = crate::stock::dungeon::story_entries(self);
        let stays = |content: &Content| {
            content.shape.is_some()
                || content.special().is_some()
                || story.contains(&content.id)
                || content.origin.is_some()
                || content.opens().is_some()
                || content.is_sprung()
                || content.category() == Category::Corpse
        };
        self[room].contents.retain(stays);
        if let Some(name) = name.filter(|_| !self[room].renamed) {
            self[room].name = name;
        }
        let mut rng = key.child("cells").rng();
        let mut rolls = Vec::new();
        for mut content in contents {
            rolls.extend(content.rolls.iter().cloned());
            match self[room]
                .contents
                .iter()
                .find(|other| other.category() == Category::Scenery && other.row == content.row)
            {
                Some(same) => {
                    (content.text, content.cells) = (same.text.clone(), same.cells.clone());
                    self.put_as_placed(room, content)?
                }
                None => self.put(room, content, &mut rng)?,
            };
        }
        self.count_as_original(room);
        let texts: Vec<&str> =
            self[room].keyed_contents().map(|content| content.text.as_str()).collect();
        let mut event = self.room_event(EventKind::Rerolled, room, "rerolled");
        event.text = format!(
            "{} {}",
            event.text,
            if texts.is_empty() { "It is empty.".into() } else { texts.join(" ") }
        );
        Ok(vec![event.rolled(rolls)])
    }

    /// Lets a rerolled room's monsters recruit, if the bounds were fixed before they were rolled.
    fn count_as_original(&mut self, room: crate::model::site::RoomId) {
        let groups: Vec<_> = self[room]
            .contents
            .iter()
            .filter(|content| content.is_monster())
            .filter_map(|content| content.creature().map(String::from))
            .collect();
        let census = self.census(Content::is_survivor);

        for (creature, &count) in census.iter().filter(|(creature, _)| groups.contains(creature)) {
            self.raise_ceiling(creature, count);
        }
    }
}
