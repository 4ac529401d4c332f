//! Abandoned mines and caverns. Three passes make one: roll, lay out, describe.

mod describe;
mod dig;
mod options;
mod plan;
mod reroll;
mod story;
#[cfg(test)]
mod tests;
mod truths;

pub use options::{CavernOptions, MineOptions};

use super::figures::Figures;
use super::generator::{Generator, SiteRules, Tally};
use crate::base::reading::from_value;
use crate::base::rng::Key;
use crate::base::{Result, Seed};
use crate::kinds::Strain;
use crate::model::Reply;
use crate::model::Site;
use crate::model::site::SiteKind;
use crate::stock::residents;
use crate::tables::Tables;
use plan::Plan;
use std::sync::Arc;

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
    with_plan(kind, &options.seed, options, tables, |key, plan| build(kind, key, plan, options))
}

/// A survey's row for `seed`, which needs only the first pass. The options are already checked.
fn figures(kind: SiteKind, seed: &Seed, options: &MineOptions) -> Result<Figures> {
    with_plan(kind, seed, options, &options.tables, |_, plan| {
        let mut figures = Figures {
            rooms: plan.rooms.len() as i64,
            levels: plan.floors.len() as i64,
            tunnels: plan.tunnels as i64,
            ..Figures::default()
        };
        plan.rooms.iter().flat_map(|room| &room.entries).for_each(|entry| figures.add(entry));
        Ok(figures)
    })
}

/// Rolls a plan and lends it to `then`, since it borrows the inhabitants that are rolled with it.
fn with_plan<T>(
    kind: SiteKind,
    seed: &Seed,
    options: &MineOptions,
    tables: &Tables,
    then: impl FnOnce(Key, &Plan<'_>) -> Result<T>,
) -> Result<T> {
    let key = Key::new(seed).child(kind.name());
    let residents = residents::roll(key.child("inhabitants"), tables, &strains(options))?;
    let folk = plan::hidden_folk(options, &residents, tables);
    then(key, &Plan::roll(key, kind, options, tables, &residents, &folk)?)
}

fn build(kind: SiteKind, key: Key, plan: &Plan<'_>, options: &MineOptions) -> Result<Site> {
    let mut site = Site::new(kind, &options.seed, options.revision);
    site.tables = plan.stocker.tables.clone();
    let recorded = MineOptions { tables: Tables::default(), ..options.clone() };
    site.options =
        crate::base::writing::changed_options(&recorded, &MineOptions::new(options.seed.clone()));
    dig::lay_out(&mut site, key.child("map"), plan)?;
    describe::describe(&mut site, key.child("words"), plan, options)?;
    site.complete();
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

impl Generator for MineOptions {
    const NAME: &str = "mine";
    const SITE: Option<SiteRules> = Some(SiteRules {
        kind: SiteKind::Mine,
        for_region: Some(|land, seed| {
            mine(&Self { tables: land.tables.clone(), ..Self::new(seed) })
        }),
        reroll: Some(reroll::reroll_entries),
        survey: Some(|options, tables| {
            tally(SiteKind::Mine, Self { tables, ..from_value(options)? })
        }),
    });
    type Output = Site;

    fn generate(&self) -> Result<Reply> {
        mine(self).map(Reply::document)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }
}

impl Generator for CavernOptions {
    const NAME: &str = "cavern";
    const SITE: Option<SiteRules> = Some(SiteRules {
        kind: SiteKind::Cavern,
        for_region: Some(|land, seed| {
            let tables = land.tables.clone();
            cavern(&Self { tables, troglodytes: true, ..Self::new(seed) })
        }),
        reroll: Some(reroll::reroll_entries),
        survey: Some(|options, tables| {
            tally(SiteKind::Cavern, (&Self { tables, ..from_value(options)? }).into())
        }),
    });
    type Output = Site;

    fn generate(&self) -> Result<Reply> {
        cavern(self).map(Reply::document)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }
}

fn tally(kind: SiteKind, options: MineOptions) -> Result<Tally> {
    options.check()?;
    Ok(Arc::new(move |seed| figures(kind, &seed, &options)))
}
