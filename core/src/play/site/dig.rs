//! Digging treasure out, and clearing rubble.

use super::Turn;
use crate::base::error::within;
use crate::base::time::{HOUR, MINUTE, TURN};
use crate::base::{Error, Result, english};
use crate::model::EventKind;
use crate::model::site::{Blockage, Content, ContentId, Link, Room, RoomId, RoomRef};
use crate::model::{Event, Site};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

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

in_room!(Dig);

impl Turn<'_> {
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
            self.mark_blocked_ways(owner);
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
        let targets: Vec<_> = self
            .contents_near(room)
            .filter(|(owner, content)| in_reach(owner.id, content))
            .collect();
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

    /// The entries of a room and of those that a link joins it to, in order of room.
    fn contents_near(&self, room: RoomId) -> impl Iterator<Item = (&Room, &Content)> {
        let beside = self.links_of(room).filter_map(|link| link.other_end(room));
        let rooms = BTreeSet::from_iter(beside.chain([room])).into_iter().map(|id| &self[id]);
        rooms.flat_map(|room| room.contents.iter().map(move |content| (room, content)))
    }

    /// Marks a room's links and entrances as blocked or not, by the collapses that are still undug.
    pub(super) fn mark_blocked_ways(&mut self, room: RoomId) {
        let heaps: Vec<(RoomId, Blockage)> = self
            .contents_near(room)
            .filter_map(|(room, content)| Some((room.id, content.blocks()?)))
            .collect();
        for (place, way) in (0..).zip(self.entrances_mut()).filter(|(_, way)| way.room == room) {
            way.blocked = heaps.iter().any(|&(_, heap)| heap == Blockage::Entrance(place));
        }
        // Rubble in a doorway closes every link that leaves by that doorway.
        let closes = |link: &Link, &(room, heap): &(RoomId, Blockage)| {
            let Blockage::Link(id) = heap else { return false };
            let cell = self.links[id.0 as usize - 1].cell_at(room);
            id == link.id
                || cell.is_some() && link.other_end(room).is_some() && link.cell_at(room) == cell
        };
        let links = self.links_of(room).filter(|link| link.kind.is_walkable());
        let marks: Vec<_> =
            links.map(|link| (link.id, heaps.iter().any(|heap| closes(link, heap)))).collect();
        marks.into_iter().for_each(|(id, blocked)| self.link_mut(id).blocked = blocked);
    }
}
