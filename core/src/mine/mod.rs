//! Abandoned mines and caverns. Three passes make one: roll, lay out, describe.

mod describe;
mod dig;
mod options;
mod plan;
mod reroll;
#[cfg(test)]
mod tests;

pub use options::{CavernOptions, MineOptions};
pub(crate) use reroll::reroll_entries;

use crate::rng::Key;
use crate::site::{SiteKind, Strain};
use crate::stock::residents;
use crate::tables::Tables;
use crate::{Result, Site};
use plan::Plan;

/// Generates an abandoned mine and the caverns below it.
pub fn mine(options: &MineOptions) -> Result<Site> {
    generate(SiteKind::Mine, options, &options.tables)
}

/// Generates caverns with no mine above them.
pub fn cavern(options: &CavernOptions) -> Result<Site> {
    generate(SiteKind::Cavern, &options.into(), &options.tables)
}

fn generate(kind: SiteKind, options: &MineOptions, tables: &Tables) -> Result<Site> {
    options.check()?;
    let key = Key::new(&options.seed).child(kind.name());
    let residents = residents::roll(key.child("inhabitants"), tables, &strains(options))?;
    let folk = plan::hidden_folk(options, &residents, tables);
    let plan = Plan::roll(key, kind, options, tables, &residents, &folk)?;

    let mut site = Site::new(kind, &options.seed, options.revision);
    site.tables = tables.clone();
    let recorded = MineOptions { tables: Tables::default(), ..options.clone() };
    site.options =
        crate::document::changed_options(&recorded, &MineOptions::new(options.seed.clone()));
    dig::lay_out(&mut site, key.child("map"), &plan)?;
    describe::describe(&mut site, key.child("words"), &plan, options)?;
    Ok(site)
}

fn strains(options: &MineOptions) -> Vec<Strain> {
    let asked = [
        (options.sentient, Strain::Sentient),
        (options.skin_wearers, Strain::SkinWearer),
        (options.troglodytes, Strain::Troglodyte),
    ];
    asked.into_iter().filter_map(|(asked, strain)| asked.then_some(strain)).collect()
}
