//! Which way a party comes into a room, and whether rubble stops it.

use super::Turn;
use crate::base::{Error, Result, english};
use crate::model::site::{Link, LinkKind, RoomId, RoomKind};
use std::collections::{BTreeSet, VecDeque};

/// The way that a party came into a room, as a place in the site's list.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Entrance(usize),
    Link(usize),
}

impl Turn<'_> {
    pub(super) fn has_window(&self, room: RoomId, other: RoomId) -> bool {
        self.links_of(room)
            .any(|link| link.kind == LinkKind::Window && link.other_end(room) == Some(other))
    }

    pub(super) fn way_in(&self, room: RoomId, via: Option<RoomId>) -> Result<Option<Way>> {
        if let Some(via) = via {
            return self.way_from(via, room).map_err(|error| error.at("via"));
        }
        let party = self.ledger.party;
        let from_party = party.map(|here| self.open_way(here, room)).transpose()?.flatten();
        if from_party.is_none() && party != Some(room) {
            self.check_not_cut_off(room)?;
        }
        let outside = self
            .entrances
            .iter()
            .position(|entrance| entrance.room == room && !entrance.blocked)
            .map(Way::Entrance);
        let from = |wanted: fn(&Self, RoomId) -> bool| {
            let mut open = self.ways_into(room).filter(|(_, link, _)| !link.blocked);
            open.find(|&(.., other)| wanted(self, other)).map(|(way, ..)| way)
        };
        Ok(outside
            .filter(|_| self[room].kind == RoomKind::Hub)
            .or(from_party)
            .or(outside)
            .or_else(|| from(|site, other| site[other].entered))
            .or_else(|| from(|_, _| true)))
    }

    /// The links that can be walked into a room, each with the room at its far end.
    fn ways_into(&self, room: RoomId) -> impl Iterator<Item = (Way, &Link, RoomId)> {
        let walkable = self.links_of(room).filter(|link| link.kind.is_walkable());
        walkable.filter_map(move |link| {
            Some((Way::Link(link.id.0 as usize - 1), link, link.other_end(room)?))
        })
    }

    /// The way between two rooms, if they are joined. It is refused if rubble blocks every one.
    fn open_way(&self, from: RoomId, room: RoomId) -> Result<Option<Way>> {
        let joining = self.ways_into(room).filter(|&(.., other)| other == from);
        match joining.min_by_key(|(_, link, _)| link.blocked) {
            Some((_, link, _)) if link.blocked => Err(Error::action(format!(
                "rubble blocks the way from room {} to room {}; dig it out, or name another way round with \"via\"",
                self[from].label, self[room].label
            ))),
            found => Ok(found.map(|(way, ..)| way)),
        }
    }

    fn way_from(&self, via: RoomId, room: RoomId) -> Result<Option<Way>> {
        let dropped = self
            .links_of(room)
            .any(|link| (link.kind, link.from, link.to) == (LinkKind::Fall, via, room));
        let way = self.open_way(via, room)?;
        // A key with no exits does not say which rooms are joined.
        if way.is_none() && !dropped && !self.has_window(room, via) && !self.links.is_empty() {
            let beside = english::list(self.ways_into(room).map(|(.., other)| &self[other].label));
            return Err(Error::action(format!(
                "no way leads from room {} to room {}; it is reached from: {beside}",
                self[via].label, self[room].label
            )));
        }
        Ok(way)
    }

    /// Refuses a room that the party could reach only through rubble.
    fn check_not_cut_off(&self, room: RoomId) -> Result<()> {
        let has_rubble = self.lookup().blocked_links > 0
            || self.entrances.iter().any(|entrance| entrance.blocked);
        if has_rubble && !self.can_reach(room, false) && self.can_reach(room, true) {
            let start = self.ledger.party.map(|here| format!("room {}", self[here].label));
            return Err(Error::action(format!(
                "rubble blocks every way from {} to room {}; dig it out first",
                start.as_deref().unwrap_or("outside"),
                self[room].label
            )));
        }
        Ok(())
    }

    /// It searches outwards from the party, so a near room is soon found.
    fn can_reach(&self, goal: RoomId, through_rubble: bool) -> bool {
        let is_open = |blocked: bool| through_rubble || !blocked;
        let ways_out = self.entrances.iter().filter(|way| is_open(way.blocked));
        let mut gates: BTreeSet<RoomId> = ways_out.map(|way| way.room).collect();
        let mut waiting: VecDeque<RoomId> = match self.ledger.party {
            Some(here) => [here].into(),
            None => gates.iter().copied().collect(),
        };
        let mut reached = BTreeSet::new();
        while let Some(room) = waiting.pop_front() {
            if room == goal {
                return true;
            }
            if reached.insert(room) {
                let onward = self.ways_into(room).filter(|(_, link, _)| is_open(link.blocked));
                waiting.extend(onward.map(|(.., other)| other));
                if gates.remove(&room) {
                    waiting.extend(std::mem::take(&mut gates));
                }
            }
        }
        false
    }
}
