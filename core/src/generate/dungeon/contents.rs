//! What a room holds for its kind and level: monsters and treasure, a trap, or nothing.

use crate::base::Result;
use crate::base::rng::{Key, Rng};
use crate::kinds::Category;
use crate::model::Site;
use crate::model::site::{Content, RoomKind};
use crate::stock::describe::{Describer, Setting};
use crate::stock::hoard::{Hoard, table};
use crate::stock::{Entry, Stocker};
use crate::tables::{Table, Tables, Writer};

/// The tables of one level.
#[derive(Clone, Copy)]
pub(super) struct Stock<'t> {
    stocker: Stocker<'t>,
    monsters: &'t Table,
    traps: &'t Table,
    treasure: &'t Table,
    crowding: u32,
}

impl<'t> Stock<'t> {
    pub fn of_level(level: u32, tables: &'t Tables) -> Self {
        Self {
            stocker: Stocker { tables, residents: &[] },
            monsters: tables.get(tables.monster_list(level)),
            traps: tables.get("dungeon.traps"),
            treasure: table(level, tables),
            crowding: tables.crowding(level),
        }
    }

    /// The monsters of a room. A lair has twice the number.
    pub fn encounter(self, kind: RoomKind, key: Key) -> Result<Vec<Entry<'t>>> {
        let mut entries = Vec::new();
        if shares(kind) > 0 {
            let mut rng = key.child("monsters").rng();
            self.stocker.roll(
                self.monsters,
                shares(kind) * self.crowding,
                &mut rng,
                &mut entries,
            )?;
        }
        Ok(entries)
    }

    /// Appends a room's trap or treasure.
    pub fn furnish(self, kind: RoomKind, key: Key, entries: &mut Vec<Entry<'t>>) -> Result<()> {
        if kind == RoomKind::Trapped {
            self.stocker.roll(self.traps, 1, &mut key.child("trap").rng(), entries)?;
        }
        let mut rng = key.child("treasure").rng();
        (0..shares(kind)).try_for_each(|_| self.stocker.roll(self.treasure, 1, &mut rng, entries))
    }
}

/// How many times over a kind of room gets monsters and treasure.
fn shares(kind: RoomKind) -> u32 {
    match kind {
        RoomKind::Normal => 1,
        RoomKind::Lair => 2,
        _ => 0,
    }
}

/// Puts a room's entries into words, with all its treasure as one hoard. They have no cells yet.
pub(super) fn word_room_contents<'t>(
    site: &mut Site,
    describer: &mut Describer<'t>,
    entries: &[Entry<'t>],
    setting: Setting,
    tables: &Tables,
) -> Result<Vec<Content>> {
    let is_treasure = |entry: &&Entry<'t>| entry.kind == Category::Treasure;
    let mut contents = Vec::new();
    for (number, entry) in (0_u32..).zip(entries.iter().filter(|entry| !is_treasure(entry))) {
        let setting = Setting { key: setting.key.index(number), ..setting };
        let content = describer.content(site, entry, setting)?;
        contents.reserve_exact(1);
        contents.push(content);
    }
    let mut rng = setting.key.child("hoard").rng();
    let hoard = Hoard::gather(entries.iter().filter(is_treasure), setting.level, tables, &mut rng)?;
    if !hoard.items.is_empty() {
        contents.reserve_exact(1);
        contents.push(stow(site, hoard, tables, &mut rng)?);
    }
    Ok(contents)
}

fn stow(site: &mut Site, hoard: Hoard, tables: &Tables, rng: &mut Rng) -> Result<Content> {
    let pieces = hoard.items.iter().fold(0_u32, |sum, item| sum.saturating_add(item.count));
    let table = if pieces > 500 { "dungeon.large_hoard" } else { "dungeon.small_hoard" };
    Ok(Content {
        id: site.next_content_id(),
        text: Writer::new(tables, rng, &[("group", hoard.in_words().as_str())]).roll(table)?,
        rolls: hoard.rolls,
        ..Content::treasure(hoard.items)
    })
}
