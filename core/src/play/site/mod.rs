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

mod actions;
mod add;
mod breed;
mod changes;
mod clock;
mod commit;
mod dig;
mod doors;
mod edit;
mod enter;
mod entries;
mod fight;
mod interact;
mod loot;
mod members;
mod population;
mod reroll;
mod restock;
mod settle;
mod stock;
mod story;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod wander;
mod way_in;

pub use add::{Add, NewMonster, NewTreasure};
pub use clock::Wait;
pub use dig::Dig;
pub use doors::{Reveal, SetDoor};
pub use edit::{Configure, Edit, Move, Pin, Remove};
pub use enter::Enter;
pub use fight::{Clear, Dispose, Kill};
pub use interact::Interact;
pub use loot::{DropCarried, Loot};
pub use members::{Heal, Hurt, Place};
pub use reroll::Reroll;
pub use restock::Restock;
pub use stock::Stock;
pub(crate) use turn::{Turn, transact};
pub use wander::Wander;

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
