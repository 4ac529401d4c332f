//! Rolling one room afresh.

use crate::model::EventKind;
use crate::generate::maker_of;
use crate::base::{Error, Result};
use crate::kinds::ContentKind;
use crate::model::site::{Content, RoomRef};
use crate::model::{Event, Site};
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

impl Site {
    /// Rolls a room's contents afresh, and changes no other room.
    pub fn reroll(&mut self, reroll: &Reroll) -> Result<Vec<Event>> {
        let room = self.find_room(&reroll.room)?;
        if self[room].pinned {
            return Err(Error::action(format!(
                "room {} is pinned; unpin it to reroll it",
                self[room].label
            )));
        }
        let roll_again = maker_of(self.kind).and_then(|rules| rules.reroll).ok_or_else(|| {
Error::action("this site was keyed by hand, so it has no tables to reroll on; use add and remove")
})?;
self.transact(|site| {
            let (key, tables) = (site.action_key(), &site.tables());
            let (contents, name) = roll_again(site, room, key, tables)?;
let stays = |content: &Content| {
                content.shape.is_some()
                    || content.origin.is_some()
                    || content.opens.is_some()
                    || content.sprung
                    || content.kind == ContentKind::Corpse
            };
            site[room].contents.retain(stays);
            if let Some(name) = name.filter(|_| !site[room].renamed) {
                site[room].name = name;
            }
            let mut rng = key.child("cells").rng();
            let mut rolls = Vec::new();
            for mut content in contents {
                rolls.extend(content.rolls.iter().cloned());
                match site[room]
                    .contents
                    .iter()
                    .find(|other| other.kind == ContentKind::Scenery && other.row == content.row)
                {
                    Some(same) => {
                        (content.text, content.cells) = (same.text.clone(), same.cells.clone());
                        site.put_as_placed(room, content)?
                    }
                    None => site.put(room, content, &mut rng)?,
                };
            }
            site.count_as_original(room);
            let texts: Vec<&str> =
                site[room].keyed_contents().map(|content| content.text.as_str()).collect();
            let mut event = site.room_event(EventKind::Rerolled, room, "rerolled");
            event.text = format!(
                "{} {}",
                event.text,
                if texts.is_empty() { "It is empty.".into() } else { texts.join(" ") }
            );
            Ok(vec![event.rolled(rolls)])
        })
    }

    /// Lets a rerolled room's monsters recruit, if the bounds were fixed before they were rolled.
    fn count_as_original(&mut self, room: crate::model::site::RoomId) {
        let groups: Vec<_> = self[room]
            .contents
            .iter()
            .filter(|content| content.is_monster())
            .filter_map(|content| content.creature.clone())
            .collect();
        let census = self.census(Content::is_survivor);
        let Some(population) = &mut self.ledger.population else { return };
        for (creature, &count) in census.iter().filter(|(creature, _)| groups.contains(creature)) {
            let ceiling = population.ceilings.entry(creature.clone()).or_default();
            *ceiling = count.max(*ceiling);
        }
    }
}
