//! The operations on a site.

use super::game;
use super::menu::{Actions, Questions};
use crate::model::Site;
use crate::report::columns::ColumnsOf;
use serde::Deserialize;
use std::sync::LazyLock;

pub(super) static ACTIONS: LazyLock<Actions<Site>> = LazyLock::new(|| {
    Actions::new()
        .action("enter", &["room"], Site::enter)
        .action("wander", &["level"], Site::wander)
        .action("reveal", &["door"], Site::reveal)
        .action("set_door", &["door", "state"], Site::set_door)
        .action("hurt", &["member", "damage"], Site::hurt)
        .action("heal", &["member", "hp"], Site::heal)
        .action("place", &["member", "level", "x", "y"], Site::place)
        .action("kill", &["room"], Site::kill)
        .action("clear", &["*rooms"], Site::clear)
        .action("dispose", &["room", "how"], Site::dispose)
        .action("loot", &["room"], Site::loot)
        .action("drop", &["content", "room"], Site::drop_carried)
        .action("dig", &["room"], Site::dig)
        .action("interact", &["room", "part", "how"], Site::interact)
        .action("wait", &[], Site::wait)
        .action("restock", &["days"], Site::restock)
        .action("add", &["room"], Site::add)
        .action("move", &["room", "to"], Site::move_entry)
        .action("remove", &["room"], Site::remove)
        .action("stock", &[], Site::stock)
        .action("reroll", &["room"], Site::reroll)
        .action("pin", &["room"], Site::pin)
        .action("edit", &["room"], Site::edit)
        .action("configure", &[], Site::configure)
});

const CELL: &[&str] = &["level", "x", "y"];

pub(super) static QUESTIONS: LazyLock<Questions<Site>> = LazyLock::new(|| {
    game::questions()
        .question("tile", CELL, |site, at: &TileAt| {
            Ok(site.tile(at.level, at.x, at.y).as_char().to_string())
        })
        .question("walkable", CELL, |site, at: &WalkableAt| Ok(site.walkable(at.level, at.x, at.y)))
        .question("room_at", CELL, |site, at: &RoomAt| {
            Ok(site.room_on_grid(at.level, at.x, at.y).map(|room| room.0))
        })
        .question("columns", &["of"], |site, ask: &Columns| Ok(site.columns(ask.of)))
        .question("graph", &["level"], |site, ask: &Graph| site.graph(ask.level))
        .question("briefing", &[], |site, BriefingOptions {}| Ok(site.briefing()))
        .question("recap", &["party"], Site::recap)
        .question("totals", &[], |site, Totals {}| Ok(site.totals()))
});

/// The character of the tile at a cell. Everything off the map is rock.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct TileAt {
    /// The level's id.
    level: u32,
    /// The column, from 0 at the left.
    x: i32,
    /// The row, from 0 at the top.
    y: i32,
}

/// Whether a party can stand on a cell.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct WalkableAt {
    /// The level's id.
    level: u32,
    /// The column, from 0 at the left.
    x: i32,
    /// The row, from 0 at the top.
    y: i32,
}

/// The id of the room that a cell belongs to, if any.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct RoomAt {
    /// The level's id.
    level: u32,
    /// The column, from 0 at the left.
    x: i32,
    /// The row, from 0 at the top.
    y: i32,
}

/// Add up the living monsters and the treasure.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Totals {}

/// A site's records as flat columns of equal length, which a data frame takes.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Columns {
    /// The records.
    of: ColumnsOf,
}

/// Rooms, corridors and the ways between them, as node-link data that networkx loads.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Graph {
    /// The level's id. The default is every level, with the stairs between them.
    level: Option<u32>,
}

/// Tell the game master what changed while the party was last away, and why, in at most twelve lines.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct BriefingOptions {}
