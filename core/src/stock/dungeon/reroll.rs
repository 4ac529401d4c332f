//! Fresh contents for one room of a finished dungeon.

use super::contents::{Scribe, Stock, kind_of, number};
use super::dressing::Dresser;
use super::goal::{MISLAID, SCHEME};
use super::scene::Scene;
use crate::base::Result;
use crate::base::rng::Key;
use crate::model::Site;
use crate::model::site::{Content, ContentId, RoomId};
use crate::stock::theme::{PLAIN, Theme};
use crate::tables::Tables;

/// What a room of its kind and level holds, and a lair's new name. The story's own entries, such
/// as keys and clues, are not among them.
pub(crate) fn reroll_entries(
    site: &mut Site,
    room: RoomId,
    key: Key,
    tables: &Tables,
) -> Result<(Vec<Content>, Option<String>)> {
    let theme = Theme::choose(Some(site.theme.as_deref().unwrap_or(PLAIN)), key, tables)?;
    let (kind, lore) = (site[room].kind, site.lore.clone().unwrap_or_default());
    let scene = Scene::of(site, &site[room], theme, &lore);
    let stock = Stock::of_level(scene.level, theme);
    let mut entries = stock.encounter(kind, key)?;
    stock.furnish(kind, key, &mut entries)?;
    let scene = scene.held_by(kind_of(&entries).map(|(_, creature)| (creature, number(&entries))));
    let contents = Scribe::new(tables, key).contents(site, &entries, &scene, key.child("words"))?;
    let name = Dresser::new(site, tables).lair_name(kind, &scene, &mut key.child("name").rng())?;
    Ok((contents, name))
}

/// The leader, the prize, and the things that were laid down for the scheme, the bane or a want.
pub(crate) fn story_entries(site: &Site) -> Vec<ContentId> {
    let is_laid = |row: &String| [MISLAID, SCHEME].iter().any(|table| row.starts_with(table));
    let laid = site.contents().filter(|(_, content)| content.row.as_ref().is_some_and(is_laid));
    let goal = site.goal.iter().flat_map(|goal| [goal.leader, goal.prize]);
    goal.chain(laid.map(|(_, content)| content.id)).collect()
}
