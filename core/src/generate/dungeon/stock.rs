//! Hands any site's bare rooms to the stocker.

use super::options::MAX_DEPTH;
use super::plan::{layout, roll};
use crate::base::error::within;
use crate::base::rng::Key;
use crate::base::{Error, Result, english};
use crate::kinds::Category;
use crate::model::Site;
use crate::model::site::{Content, Room, RoomId, RoomKind, SiteKind};
use crate::stock::dungeon::{Order, past, stock};
use crate::stock::theme::Theme;
use std::collections::{BTreeMap, BTreeSet};

/// Stocks a site, and returns the rooms that were bare. On an error the site may be half done.
pub(crate) fn stock_site(
    site: &mut Site,
    depth: Option<u32>,
    theme: Option<&str>,
) -> Result<Vec<RoomId>> {
    if site.lore.is_some() {
        return Err(Error::action(
            "this site has been stocked already; use restock to refill it, or reroll for one room",
        ));
    }
    let top = site.levels.iter().map(|level| level.id).min().unwrap_or(1);
    let depth = depth.unwrap_or(top.clamp(1, MAX_DEPTH));
    within("depth", depth, 1..=MAX_DEPTH)?;
    let (is_ours, tables) = (site.kind == SiteKind::Dungeon, site.tables());
    let key = Key::new(&site.seed).child("dungeon");
    // Two maps that are imported with one seed should not get one story.
    let key = if is_ours {
        key
    } else {
        key.index(site.rooms.len() as u64).index(site.links.len() as u64)
    };
    let theme = Theme::choose(theme.or(site.theme.as_deref()), key, &tables)?;
    let is_new_theme = site.theme.as_deref() != Some(theme.name);
    let mut bare = BTreeMap::new();
    let worked = BTreeSet::from_iter(site.workings.iter().map(|working| working.room));
    for room in site.rooms.iter_mut().filter(|room| is_bare(room) && !worked.contains(&room.id)) {
        room.purpose.take_if(|_| is_new_theme && room.text.is_empty());
        bare.insert(room.id, kind_of(room, key));
    }

    let told = past(theme, depth, key)?;
    if site.description.is_empty() {
        site.description = told.story;
        if is_ours {
            site.description = format!("{} {}", site.description, layout_in_words(site));
        }
    }
    if site.name.is_empty() {
        site.name = told.name;
    }
    let order = Order {
        theme,
        key,
        lore: told.lore,
        bare,
        gather: site.options.get("territories").is_none_or(|gather| gather != false),
        has_goal: !is_ours || site.levels.iter().all(|level| level.stairs_down.is_none()),
    };
    let (hit_dice, census) = (site.totals().hit_dice, site.census(Content::is_monster));
    stock(site, &order)?;
    widen_bounds(site, hit_dice, &census);
    Ok(order.bare.into_keys().collect())
}

/// Adds the new tenants to the bounds on restocking, which may hold a key's original numbers.
fn widen_bounds(site: &mut Site, hit_dice: u64, census: &BTreeMap<String, u32>) {
    let Some(mut bounds) = site.ledger.population.take() else { return };
    bounds.hit_dice += site.totals().hit_dice.saturating_sub(hit_dice);
    for (id, count) in site.census(Content::is_monster) {
        let added = count.saturating_sub(census.get(&id).copied().unwrap_or(0));
        *bounds.ceilings.entry(id).or_default() += added;
    }
    site.ledger.population = Some(bounds);
}

/// Whether a room has only scenery, if that, and neither play nor a pin has claimed it.
fn is_bare(room: &Room) -> bool {
    let is_scenery = |category| matches!(category, Category::Scenery | Category::Exit);
    !room.pinned
        && !room.entered
        && room.cleared_at.is_none()
        && room.contents.iter().all(|content| is_scenery(content.category()))
}

/// A room's kind on the d20 table, which is rolled now unless it was dug as one.
fn kind_of(room: &mut Room, key: Key) -> RoomKind {
    if layout().room.bands().any(|(_, row)| row.kind == room.kind) {
        return room.kind;
    }
    let (noted, row) =
        roll("room type", &layout().room, &mut key.child("kind").index(room.id.0).rng());
    room.rolls.push(noted.into());
    row.kind
}

fn layout_in_words(site: &Site) -> String {
    let levels = site.levels.len() as u32;
    let rooms = english::counted(site.rooms.len() as u32 / levels.max(1), "room");
    let extent = match &site.levels[..] {
        [only] => format!("Level {} has {rooms}", only.id),
        _ => format!("There are {} levels of {rooms} each", english::number(levels)),
    };
    format!("{extent}. Ceilings are 10 feet high unless the key says otherwise.")
}
