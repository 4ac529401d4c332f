//! The d20 dungeon. Its rooms are rolled, then laid out, then stocked and described.

mod build;
mod contents;
mod describe;
mod dig;
mod doors;
mod dressing;
mod options;
mod plan;
mod reroll;
mod territories;
#[cfg(test)]
mod tests;

pub use options::DungeonOptions;
pub(crate) use reroll::reroll_entries;

use crate::rng::Key;
use crate::site::SiteKind;
use crate::tables::Tables;
use crate::{Result, Site};

/// Generates a dungeon of worked stone, with its doors, monsters, traps and treasure.
///
/// ```
/// let mut options = underdelve::DungeonOptions::new(42);
/// (options.levels, options.rooms) = (2, 12);
/// assert_eq!(underdelve::dungeon(&options)?.rooms.len(), 24);
/// # Ok::<(), underdelve::Error>(())
/// ```
pub fn dungeon(options: &DungeonOptions) -> Result<Site> {
    generate(options, &options.tables)
}

pub(crate) fn generate(options: &DungeonOptions, tables: &Tables) -> Result<Site> {
    options.check()?;
    let key = Key::new(&options.seed).child("dungeon");
    let mut floors = dig::lay_out(key.child("map"), options)?;

    let mut site = Site::new(SiteKind::Dungeon, &options.seed, options.revision);
    site.tables = tables.clone();
    let recorded = DungeonOptions { tables: Tables::default(), ..options.clone() };
    site.options =
        crate::writing::changed_options(&recorded, &DungeonOptions::new(options.seed.clone()));
    build::build(&mut site, &mut floors, options);
    describe::describe(&mut site, key, &floors, options, tables)?;
    Ok(site)
}
