//! Carrying treasure off, digging it out, and clearing rubble.

use super::Turn;
use crate::base::error::within;
use crate::base::time::{HOUR, MINUTE, TURN};
use crate::base::{Error, Result, english};
use crate::kinds::Category;
use crate::model::EventKind;
use crate::model::site::{Blockage, Content, ContentId, RoomId, RoomRef};
use crate::model::{Event, Site};
use serde::{Deserialize, Serialize};

/// Take a room's loose treasure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Loot {
    /// The room.
    pub room: RoomRef,
    /// The id of one treasure, in place of all.
    pub content: Option<ContentId>,
}

/// Free ore, gems or a fossil from the rock, or clear rubble. It moves the clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Dig {
    /// The room. Rubble can be dug from either side.
    pub room: RoomRef,
    /// The number of people digging. More clear rubble sooner, but only one can work a vein.
    #[serde(default = "super::one")]
    pub workers: u32,
    /// The id of the treasure, or of the trap that left the rubble.
    pub content: Option<ContentId>,
}

in_room!(Loot, Dig);

impl Turn<'_> {
    pub(super) fn loot(&mut self, loot: &Loot) -> Result<Vec<Event>> {
        let room = self.find_room(&loot.room)?;
        let is_loose = |content: &Content| {
            content.category() == Category::Treasure && content.dig_turns.is_none()
        };
        let is_embedded = self[room].contents.iter().any(|content| content.dig_turns.is_some());
        let what = if is_embedded {
            "loose treasure (use dig for what is in the rock)"
        } else {
            "loose treasure"
        };
        let places = self.choose_all(room, loot.content, what, is_loose)?;
        let take_one = |(taken, place): (usize, usize)| {
            let treasure = self.take(room, place - taken, None)?;
            let is_coins = treasure.items().iter().all(|item| item.coin.is_some());
            let worth = treasure
                .value_cp()
                .filter(|_| !is_coins)
                .map(|value| format!(", worth {}", self.currency().price(value)));
            let news =
                format!("the party takes {}{}", self.summary(&treasure), worth.unwrap_or_default());
            Ok(self
                .room_event(
                    EventKind::Looted {
                        value_cp: treasure.value_cp().unwrap_or(0),
                        count: None,
                        left: None,
                    },
                    room,
                    news,
                )
                .about(treasure.id))
        };
        places.into_iter().enumerate().map(take_one).collect()
    }

    pub(super) fn dig(&mut self, dig: &Dig) -> Result<Vec<Event>> {
        let room = self.find_room(&dig.room)?;
        within("workers", dig.workers, 1..=1_000)?;
        let (owner, id) = self.dig_target(room, dig.content)?;
        let target = |site: &Site| {
            site[owner]
                .contents
                .iter()
                .position(|content| content.id == id)
                .expect("time removes only corpses")
        };
        let content = &self[owner].contents[target(self)];
        let seconds = match content.dig_turns {
            Some(turns) => i64::from(turns) * TURN,
            None => {
                (u64::from(content.man_hours.unwrap_or(1)) * (HOUR / MINUTE) as u64)
                    .div_ceil(dig.workers.into()) as i64
                    * MINUTE
            }
        };
        let mut events = self.pass_time(seconds)?;
        let (place, time) = (target(self), english::duration(seconds));
        let content = &mut self[owner].contents[place];
        let event = if content.dig_turns.take().is_some() {
            content.symbol = None;
            self.retell(owner, place);
            self.room_event(
                EventKind::Dug { seconds },
                room,
                format!("{time} of digging frees {}", self.summary(&self[owner].contents[place])),
            )
        } else {
            content.trap_mut().into_iter().for_each(|trap| trap.blocks = None);
            self.site_for_features().features.retain(|feature| feature.content != Some(id));
            self.mark_blocked_ways();
            self.room_event(
                EventKind::RubbleCleared { seconds },
                room,
                format!(
                    "the rubble is cleared in {time} by {}",
                    english::counted(dig.workers, "worker")
                ),
            )
        };
        events.push(event.about(id));
        Ok(events)
    }

    /// The entry to dig, and its own room, which for rubble may be the one beyond.
    fn dig_target(&self, room: RoomId, chosen: Option<ContentId>) -> Result<(RoomId, ContentId)> {
        let is_beside = |content: &Content| matches!(content.blocks(), Some(Blockage::Link(link)) if self.links[link.0 as usize - 1].other_end(room).is_some());
        let in_reach = |owner: RoomId, content: &Content| {
            is_beside(content)
                || owner == room && (content.dig_turns.is_some() || content.blocks().is_some())
        };
        let targets: Vec<_> =
            self.contents().filter(|(owner, content)| in_reach(owner.id, content)).collect();
        let meant: Vec<_> = targets
            .iter()
            .filter(|(_, content)| chosen.is_none_or(|id| id == content.id))
            .collect();
        if let [(owner, content)] = meant[..] {
            return Ok((owner.id, content.id));
        }
        let label = &self[room].label;
        let name = |content: &Content| {
            if content.blocks().is_some() { "rubble".into() } else { self.summary(content) }
        };
        let choices: Vec<String> = targets
            .iter()
            .map(|(_, content)| format!("{} ({})", content.id, name(content)))
            .collect();
        Err(Error::action(match choices.is_empty() {
            true => format!("room {label} has nothing to dig: no ore, gems, fossil or rubble"),
            false => format!(
                "pick what to dig in room {label} with the option \"content\": {}",
                choices.join(", ")
            ),
        }))
    }

    /// Marks every link and entrance as blocked or not, by the collapses that are still undug.
    pub(super) fn mark_blocked_ways(&mut self) {
        let heaps: Vec<(RoomId, Blockage)> = self
            .contents()
            .filter_map(|(room, content)| Some((room.id, content.blocks()?)))
            .collect();
        for (place, entrance) in (0..).zip(self.entrances_mut()) {
            entrance.blocked = heaps.iter().any(|&(_, heap)| heap == Blockage::Entrance(place));
        }
        // Rubble in a doorway closes every link that leaves by that doorway.
        let doorway = |&(room, heap): &(RoomId, Blockage)| match heap {
            Blockage::Link(id) => Some((id, room, self.links[id.0 as usize - 1].cell_at(room))),
            Blockage::Entrance(_) => None,
        };
        let doorways: Vec<_> = heaps.iter().filter_map(doorway).collect();
        for link in self.links_mut().iter_mut().filter(|link| link.kind.is_walkable()) {
            let leaves_by = |room, cell: Option<_>| {
                cell.is_some() && link.other_end(room).is_some() && link.cell_at(room) == cell
            };
            link.blocked =
                doorways.iter().any(|&(id, room, cell)| id == link.id || leaves_by(room, cell));
        }
    }
}
