//! Actions that change a site.

/// Gives each action a `new` that takes its room and leaves the other options at their defaults.
macro_rules! in_room {
    ($($action:ident),*) => {$(
        impl $action {
            /// The action in a room, with the default options.
            pub fn new(room: impl Into<$crate::model::site::RoomRef>) -> Self {
                $crate::play::site::with_defaults(serde_json::json!({ "room": room.into() }))
            }
        }
    )*};
}

mod add;
mod breed;
mod clock;
mod dig;
mod edit;
mod enter;
mod entries;
mod fight;
mod interact;
mod population;
mod reroll;
mod restock;
#[cfg(test)]
pub(crate) mod tests;
mod wander;
mod way_in;

pub use add::{Add, NewMonster, NewTreasure};
pub use clock::Wait;
pub use dig::{Dig, Loot};
pub use edit::{Configure, Edit, Move, Pin, Remove};
pub use enter::{Enter, Reveal};
pub use fight::{Clear, Dispose, Kill};
pub use interact::Interact;
pub use reroll::Reroll;
pub use restock::Restock;
pub use wander::Wander;


use crate::model::EventKind;
use crate::base::rng::Key;
use crate::base::Result;
use crate::model::site::RoomId;
use crate::model::{Event, Site};

/// The oldest events are dropped past this, so that a long campaign's save stays small.
const MAX_HISTORY: usize = 2_000;


impl Site {
    /// Runs an action on a copy, and keeps the copy and its events only if it succeeds.
    pub(crate) fn transact(
        &mut self,
        action: impl FnOnce(&mut Self) -> Result<Vec<Event>>,
    ) -> Result<Vec<Event>> {
        // The history only grows, so it need not be copied.
        let history = std::mem::take(&mut self.history);
        let mut draft = self.clone();
        let outcome = action(&mut draft).and_then(|events| draft.check_counters().map(|()| events));
        if outcome.is_ok() {
            *self = draft;
        }
        self.history = history;
        outcome.inspect(|events| self.remember(events))
    }

    /// Adds to the history those events that report a change.
    pub(crate) fn remember(&mut self, events: &[Event]) {
        self.history
            .extend(events.iter().filter(|event| !matches!(event.kind, EventKind::NoChange | EventKind::Waited { .. } | EventKind::TrapMissed)).cloned());
        self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY));
    }

    /// The root of the streams that play draws from.
    pub(crate) fn play_key(&self) -> Key {
        Key::new(&self.seed).child("play")
    }

    /// A new stream for one action.
    pub(crate) fn action_key(&mut self) -> Key {
        self.ledger.actions += 1;
        self.play_key().index(self.ledger.actions)
    }

    /// An event of the whole site, now.
    pub(crate) fn event(&self, kind: EventKind, text: impl Into<String>) -> Event {
        Event { seconds: Some(self.seconds), ..Event::new(kind, text) }
    }

    /// An event that reads "Room 7: `news`."
    pub(crate) fn room_event(
        &self,
        kind: EventKind,
        room: RoomId,
        news: impl std::fmt::Display,
    ) -> Event {
        Event {
            room: Some(room),
            ..self.event(kind, format!("Room {}: {news}.", self[room].label))
        }
    }
}


/// Options made of the required ones, so that the defaults are stated only where they are read.
fn with_defaults<T: serde::de::DeserializeOwned>(required: serde_json::Value) -> T {
    crate::base::reading::from_value(required).expect("the required options are given")
}

fn one() -> u32 {
    1
}

fn yes() -> bool {
    true
}
