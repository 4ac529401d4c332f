//! The groups that share a dungeon level.

use super::{ContentKind, RoomId, Section, Site};
use crate::english;

record! {
    /// The creatures of one kind on one level.
    pub struct Territory {
        /// What they are called, such as "the Split Tooth goblins".
        pub name: String,
        /// Their id in the site's `creatures`.
        pub creature: String,
        /// Their chief room.
        pub lair: RoomId,
        /// All their rooms.
        pub rooms: Vec<RoomId>,
        /// What they want, as a phrase.
        pub want: String,
        /// How they stand towards their neighbours, as a phrase.
        pub stance: String,
    }
}

impl Site {
    /// The groups that still hold any of their rooms.
    pub(super) fn territories_held(&self) -> Section {
        let items = self.territories.iter().filter_map(|territory| {
            let Territory { name, creature, lair, rooms, want, stance } = territory;
            let is_held = |room: &&RoomId| {
                self[**room].contents.iter().any(|content| {
                    content.kind == ContentKind::Monster && content.creature.as_ref() == Some(creature)
                })
            };
            let held: Vec<&RoomId> = rooms.iter().filter(is_held).collect();
            held.first()?;
            let lost = if held.contains(&lair) { "" } else { ", now lost" };
            let others = held.iter().filter(|room| **room != lair).map(|room| &self[**room].label);
            let others = english::list(others);
            let also = if others.is_empty() { "" } else { "; also in " };
            Some(format!(
                "Level {}: {name}. Lair in room {}{lost}{also}{others}. Want: {want}. Stance: {stance}.",
                self[*lair].level, self[*lair].label
            ))
        });
        Section::new("Territories", "", items.collect())
    }
}
