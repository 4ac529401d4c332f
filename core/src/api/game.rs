//! What a running game asks of a site. Each answer costs what it holds, whatever the site's size.

use super::Reply;
use super::menu::Questions;
use crate::base::writing::{is_default, to_json};
use crate::base::{Cell, Error, Result};
use crate::model::site::{Content, ContentId, Door, DoorId, Grid, MemberId, Room, RoomRef};
use crate::model::{Document, Site};
use crate::report::path::Path;
use crate::report::sight::Visible;
use serde::{Deserialize, Serialize};

pub(super) fn questions() -> Questions<Site> {
    Questions::<Site>::new()
        .replying::<_, Room>("room", &["room"], |site, ask: &AskRoom| {
            Ok(Reply::Room(Box::new(site[site.find_room(&ask.room)?].clone())))
        })
        .replying::<_, Door>("door", &["door"], |site, ask: &AskDoor| {
            site.find_door(ask.door).map(Reply::value)
        })
        .replying::<_, Content>("content", &["content"], |site, ask: &AskContent| {
            find_content(site, ask.content).map(Reply::value)
        })
        .question("room_of", &["content"], |site, ask: &RoomOf| {
            Ok(site.room_of(ask.content).map(|room| room.0))
        })
        .question("member", &["member"], |site, ask: &AskMember| Ok(site.member(ask.member)))
        .question("members", &["level"], |site, ask: &AskMembers| site.members(ask.level))
        .question("stairs", &["level", "x", "y"], |site, at: &StairsAt| {
            site.stairs(at.level, Cell::new(at.x, at.y))
        })
        .replying::<_, Grid>("grid", &["level"], |site, ask: &AskGrid| {
            site.grid(ask.level).cloned().map(Reply::Grid)
        })
        .replying::<_, Vec<Cell>>("visible", &["level", "x", "y"], |site, view: &Visible| {
            site.visible(view).map(Reply::Cells)
        })
        .replying::<_, Vec<Cell>>("path", &["level", "start", "goal"], |site, path: &Path| {
            site.path(path).map(Reply::Cells)
        })
}

pub(crate) fn find_content(site: &Site, id: ContentId) -> Result<&Content> {
    site.content(id).ok_or_else(|| match (1..=site.last_content).contains(&id.0) {
        true => Error::action(format!("entry {id} is gone")),
        false => Error::option(format!(
            "there is no entry {id}; ids run from 1 to {}",
            site.last_content
        )),
    })
}

/// The JSON of one field of a site, so that a host can read it without converting the rest. It is
/// `null` where a save leaves the field out. For any other name, a host reads the whole document.
pub fn field(document: &Document, name: &str) -> Option<String> {
    fn unless_absent<T: Default + PartialEq + Serialize>(value: &T) -> String {
        if is_default(value) { "null".into() } else { to_json(value) }
    }
    let Document::Site(site) = document else { return None };
    Some(match name {
        "name" => to_json(&site.name),
        "kind" => to_json(&site.kind),
        "seed" => to_json(&site.seed),
        "seconds" => to_json(&site.seconds),
        "levels" => to_json(&site.levels),
        "entrances" => to_json(&site.entrances),
        "links" => to_json(&site.links),
        "doors" => to_json(&site.doors),
        "features" => to_json(&site.features),
        "creatures" => to_json(&site.creatures),
        "carried" => unless_absent(&site.carried),
        "data" => unless_absent(&site.data),
        _ => return None,
    })
}

/// One room, with what it holds.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct AskRoom {
    /// The room.
    room: RoomRef,
}

/// One door.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct AskDoor {
    /// The door's id.
    door: DoorId,
}

/// One entry, in a room or carried.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct AskContent {
    /// The entry's id.
    content: ContentId,
}

/// The id of the room that an entry is in, unless it is carried or gone.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct RoomOf {
    /// The entry's id.
    content: ContentId,
}

/// One creature, unless it is dead or gone.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct AskMember {
    /// Its id, from its group's `members`.
    member: MemberId,
}

/// The living creatures, in order of id.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct AskMembers {
    /// The id of one level, in place of all.
    level: Option<u32>,
}

/// A level as flat arrays: each cell's flags, room and door.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct AskGrid {
    /// The level's id.
    level: u32,
}

/// Where the stairs on a cell lead, if it has any that stay within the site.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct StairsAt {
    /// The level's id.
    level: u32,
    /// The column, from 0 at the left.
    x: i32,
    /// The row, from 0 at the top.
    y: i32,
}
