//! Fresh contents for one room of a finished dungeon.

use super::contents::{Stock, word_room_contents};
use super::dressing::Dresser;
use crate::base::Result;
use crate::base::rng::Key;
use crate::model::Site;
use crate::model::site::{Content, RoomId, RoomKind};
use crate::stock::describe::{Describer, Setting};
use crate::tables::Tables;

/// What a room of its kind and level holds, and a lair's new name. Keys to doors are not among them.
pub(crate) fn reroll_entries(
    site: &mut Site,
    room: RoomId,
    key: Key,
    tables: &Tables,
) -> Result<(Vec<Content>, Option<String>)> {
    let (level, kind) = (site[room].level, site[room].kind);
    let stock = Stock::of_level(level, tables);
    let mut entries = stock.encounter(kind, key)?;
    stock.furnish(kind, key, &mut entries)?;
    let setting = Setting { key: key.child("words"), level, to_room: None };
    let contents =
        word_room_contents(site, &mut Describer::new(tables, key), &entries, setting, tables)?;
    let holders = entries.iter().find_map(|entry| entry.creature);
    let name = holders.filter(|_| kind == RoomKind::Lair).map(|(_, creature)| {
        Dresser::new(tables).lair_name(creature, &mut key.child("name").rng())
    });
    Ok((contents, name.transpose()?))
}
