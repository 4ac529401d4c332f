//! The operations on a site.

use super::operation::operations;
use super::{Arguments, Reply};
use crate::{Event, Result, Site, play};
use serde::Deserialize;

operations! {
    /// Something that changes a site.
    enum Action {
        Enter(play::Enter) = "enter", ["room"] -> Vec<Event>;
        Wander(play::Wander) = "wander", ["level"] -> Vec<Event>;
        Reveal(play::Reveal) = "reveal", ["door"] -> Vec<Event>;
        Kill(play::Kill) = "kill", ["room"] -> Vec<Event>;
        Clear(play::Clear) = "clear", ["*rooms"] -> Vec<Event>;
        Dispose(play::Dispose) = "dispose", ["room", "how"] -> Vec<Event>;
        Loot(play::Loot) = "loot", ["room"] -> Vec<Event>;
        Dig(play::Dig) = "dig", ["room"] -> Vec<Event>;
        Interact(play::Interact) = "interact", ["room", "part", "how"] -> Vec<Event>;
        Wait(play::Wait) = "wait", [] -> Vec<Event>;
        Restock(play::Restock) = "restock", ["days"] -> Vec<Event>;
        Add(play::Add) = "add", ["room"] -> Vec<Event>;
        Move(play::Move) = "move", ["room", "to"] -> Vec<Event>;
        Remove(play::Remove) = "remove", ["room"] -> Vec<Event>;
        Reroll(play::Reroll) = "reroll", ["room"] -> Vec<Event>;
        Pin(play::Pin) = "pin", ["room"] -> Vec<Event>;
        Edit(play::Edit) = "edit", ["room"] -> Vec<Event>;
        Configure(play::Configure) = "configure", [] -> Vec<Event>;
    }
}

operations! {
    /// Something asked of a site.
    enum Question {
        Tile(TileAt) = "tile", ["level", "x", "y"] -> String;
        Walkable(WalkableAt) = "walkable", ["level", "x", "y"] -> bool;
        RoomAt(RoomAt) = "room_at", ["level", "x", "y"] -> Option<u32>;
        Totals(Totals) = "totals", [] -> crate::site::Totals;
    }
}

pub(super) fn apply(site: &mut Site, name: &str, arguments: Arguments) -> Result<Vec<Event>> {
    match Action::from_call(name, arguments, || 0)? {
        Action::Enter(action) => site.enter(&action),
        Action::Wander(action) => site.wander(&action),
        Action::Reveal(action) => site.reveal(&action),
        Action::Kill(action) => site.kill(&action),
        Action::Clear(action) => site.clear(&action),
        Action::Dispose(action) => site.dispose(&action),
        Action::Loot(action) => site.loot(&action),
        Action::Dig(action) => site.dig(&action),
        Action::Interact(action) => site.interact(&action),
        Action::Wait(action) => site.wait(&action),
        Action::Restock(action) => site.restock(&action),
        Action::Add(action) => site.add(&action),
        Action::Move(action) => site.move_entry(&action),
        Action::Remove(action) => site.remove(&action),
        Action::Reroll(action) => site.reroll(&action),
        Action::Pin(action) => site.pin(&action),
        Action::Edit(action) => site.edit(&action),
        Action::Configure(action) => site.configure(&action),
    }
}

pub(super) fn ask(site: &Site, name: &str, arguments: Arguments) -> Result<Reply> {
    Ok(match Question::from_call(name, arguments, || 0)? {
        Question::Tile(at) => Reply::value(site.tile(at.level, at.x, at.y).as_char()),
        Question::Walkable(at) => Reply::value(site.walkable(at.level, at.x, at.y)),
        Question::RoomAt(at) => Reply::value(site.room_at(at.level, at.x, at.y)),
        Question::Totals(Totals {}) => Reply::value(site.totals()),
    })
}

macro_rules! cell_questions {
    ($($(#[$meta:meta])* $name:ident;)*) => {$(
        $(#[$meta])*
        #[derive(Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields)]
        pub(super) struct $name {
            /// The level's id.
            level: u32,
            /// The column, from 0 at the left.
            x: i32,
            /// The row, from 0 at the top.
            y: i32,
        }
    )*};
}

cell_questions! {
    /// The character of the tile at a cell. Everything off the map is rock.
    TileAt;
    /// Whether a party can stand on a cell.
    WalkableAt;
    /// The id of the room that a cell belongs to, if any.
    RoomAt;
}

/// Add up the living monsters and the treasure.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Totals {}
