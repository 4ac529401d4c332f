//! Rolls one room of a mine or cavern afresh.

use super::MineOptions;
use super::plan::home_table;
use crate::base::Result;
use crate::base::dice::MAX_REROLLS;
use crate::base::rng::Key;
use crate::kinds::Strain;
use crate::model::Site;
use crate::model::site::{Content, Room, RoomId, RoomKind, Walls};
use crate::stock::describe::{Describer, Setting};
use crate::stock::{Entry, Stocker, residents};
use crate::tables::Tables;

/// New entries for the rolls that did not shape the room, and a new name for it.
pub(crate) fn reroll_entries(
    site: &mut Site,
    id: RoomId,
    key: Key,
    tables: &Tables,
) -> Result<(Vec<Content>, Option<String>)> {
    let room = &site[id];
    let mut residents = residents::recall(&site.inhabitants, tables)?;
    let dug = site.level(room.level).is_some_and(|level| level.walls == Some(Walls::Dug));
    let (table, rolls) = match room.kind {
        RoomKind::Hamlet | RoomKind::Village => {
            let strain =
                if room.kind == RoomKind::Hamlet { Strain::SkinWearer } else { Strain::Troglodyte };
            residents = super::plan::folk_of(strain, &residents, tables).into_iter().collect();
            (home_table(room.kind), 1)
        }
        _ => (if dug { "mine.contents" } else { "cavern.contents" }, free_rolls(site, room)),
    };
    let stocker = Stocker { tables, residents: &residents };
    let mut entries = Vec::new();
    for roll in 0..rolls {
        entries.extend(unshaped(stocker, table, key.index(roll))?);
    }
    let (level, is_hub) = (room.level, room.kind == RoomKind::Hub);
    let keeps_name = is_hub || entries.is_empty();
    let mut describer = Describer::new(tables, key);
    let kept =
        room.contents.iter().filter(|content| content.shape.is_some() || content.origin.is_some());
    describer.truths = super::truths::of_room(site, id, kept, &entries);
    let mut contents = Vec::with_capacity(entries.len());
    for (number, entry) in (0_u32..).zip(&entries) {
        contents.push(describer.content(
            site,
            entry,
            Setting { key: key.child("words").index(number), level, to_room: None },
        )?);
    }
    let fallback = if dug { "names.chamber" } else { "names.cave" };
    let name = (!keeps_name)
        .then(|| describer.title(site, &entries, fallback, key.child("title")))
        .transpose()?;
    Ok((contents, name))
}

fn free_rolls(site: &Site, room: &Room) -> u32 {
    let asked = site.options.get("rolls_per_room").and_then(serde_json::Value::as_u64);
    let rolls = asked.map_or(MineOptions::default().rolls_per_room, |rolls| {
        rolls.min(super::options::MAX_ROLLS.into()) as u32
    });
    rolls.saturating_sub(
        room.contents.iter().filter(|content| content.shape.is_some()).count() as u32
    )
}

/// Rolls until nothing that comes up would change the map.
fn unshaped<'t>(stocker: Stocker<'t>, table: &str, key: Key) -> Result<Vec<Entry<'t>>> {
    let (mut rng, mut entries) = (key.rng(), Vec::new());
    for _ in 0..MAX_REROLLS {
        stocker.roll(stocker.tables.get(table), 1, &mut rng, &mut entries)?;
        if entries.iter().all(|entry| entry.row.shape.is_none()) {
            break;
        }
        entries.clear();
    }
    Ok(entries)
}
