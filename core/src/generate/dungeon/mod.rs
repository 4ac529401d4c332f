//! The d20 dungeon. Its rooms are rolled, then laid out, then stocked and described.

mod build;
mod dig;
mod doors;
mod fittings;
mod graft;
mod options;
mod plan;
mod prefabs;
mod stock;
#[cfg(test)]
mod tests;

pub use options::DungeonOptions;
pub(crate) use stock::stock_site;

use super::figures::Figures;
use super::generator::{Generator, SiteRules, Tally};
use crate::base::Result;
use crate::base::reading::from_value;
use crate::base::rng::Key;
use crate::model::Reply;
use crate::model::Site;
use crate::model::site::SiteKind;
use crate::stock::theme::{Planner, Theme};
use crate::tables::Tables;
use std::sync::Arc;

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
    let mut planner = Planner::new(Theme::choose(options.theme.as_deref(), key, tables)?);
    let prefabs = prefabs::Prefabs::read(options, key, tables)?;
    let mut floors = dig::lay_out(key.child("map"), options, &prefabs, &mut planner)?;

    let mut site = Site::new(SiteKind::Dungeon, &options.seed, options.revision);
    site.tables = tables.clone();
    let recorded = DungeonOptions { tables: Tables::default(), ..options.clone() };
    site.options = crate::base::writing::changed_options(
        &recorded,
        &DungeonOptions::new(options.seed.clone()),
    );
    build::build(&mut site, &mut floors, options, &prefabs.all, &planner);
    site.theme = Some(planner.theme.name.into());
    for floor in &floors {
        fittings::fit(&mut site, floor);
        doors::hang(&mut site, key.index(floor.level).child("doors"), floor, tables)?;
    }
    site.complete();
    site.name = options.name.clone().unwrap_or_default();
    if options.stock {
        stock_site(&mut site, None, None)?;
    } else if site.name.is_empty() {
        site.name = crate::stock::dungeon::past(planner.theme, options.depth, key)?.name;
    }
    Ok(site)
}

impl Generator for DungeonOptions {
    const NAME: &str = "dungeon";
    const SITE: Option<SiteRules> = Some(SiteRules {
        kind: SiteKind::Dungeon,
        for_region: Some(|land, seed| {
            let tables = land.tables.clone();
            dungeon(&Self { tables, levels: 2, ..Self::new(seed) })
        }),
        reroll: Some(crate::stock::dungeon::reroll_entries),
        survey: Some(|options, tables| tally(Self { tables, ..from_value(options)? })),
    });
    type Output = Site;

    fn generate(&self) -> Result<Reply> {
        dungeon(self).map(Reply::document)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }
}

/// A dungeon is stocked to fit its map, so a survey can skip no pass.
fn tally(options: DungeonOptions) -> Result<Tally> {
    options.check()?;
    Ok(Arc::new(move |seed| {
        Ok(Figures::of(&dungeon(&DungeonOptions { seed, ..options.clone() })?))
    }))
}
