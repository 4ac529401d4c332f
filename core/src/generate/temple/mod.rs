//! The Temple of Death, which is a hand-made site like any user's.

#[cfg(test)]
mod tests;

use super::generator::{Generator, SiteRules};
use crate::base::error::{one_line, quoted};
use crate::base::writing::changed_options;
use crate::base::{Error, Result, Revisions, Seed, Source};
use crate::import::{ImportOptions, read_site};
use crate::model::Reply;
use crate::model::Site;
use crate::model::site::{SiteKind, WorkingKind};
use crate::tables::Tables;
use serde::{Deserialize, Serialize};

const REVISIONS: Revisions = Revisions { retired: &[] };

/// Make the Temple of Death: thirteen fixed rooms, with moving parts to interact with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TempleOptions {
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// Why the party has come, which is added to the overview.
    pub hook: Option<String>,
    /// The id of the table that the platform rolls on, in place of the mutation table.
    pub platform: Option<String>,
    /// Your own tables, creatures and odds, over the built-in ones.
    pub tables: Tables,
    /// The revision of the generator. Pin it to get an error, and not another result, once it changes.
    pub revision: u32,
}

impl TempleOptions {
    /// The default options with a seed.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self {
            seed: seed.into(),
            hook: None,
            platform: None,
            tables: Tables::default(),
            revision: REVISIONS.current(),
        }
    }
}

impl Default for TempleOptions {
    fn default() -> Self {
        Self::new(Seed::default())
    }
}

/// Makes the Temple of Death. The seed sets its hit points, its rubies and the dice of play.
pub fn temple(options: &TempleOptions) -> Result<Site> {
    REVISIONS.check(options.revision)?;
    let mut site = read_site(&ImportOptions {
        tables: options.tables.clone(),

        ..ImportOptions::new(
            Source::new(
                "temple.toml",
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/sites/temple.toml")),
            ),
            options.seed.clone(),
        )
    })?;
    (site.kind, site.revision) = (SiteKind::Temple, options.revision);
    site.options = changed_options(options, &TempleOptions::new(options.seed.clone()));
    if let Some(hook) = &options.hook {
        one_line("hook", hook, 2_000)?;
        site.description = format!("{} {hook}", site.description);
    }
    if let Some(id) = options.platform.as_ref().filter(|id| site.tables().find(id).is_none()) {
        let fault = format!("platform: there is no table {}; add it with \"tables\"", quoted(id));
        return Err(Error::option(fault));
    }
    for platform in site.workings.iter_mut().filter(|working| working.kind == WorkingKind::Table) {
        platform.table.clone_from(&options.platform);
    }
    Ok(site)
}

impl Generator for TempleOptions {
    const NAME: &str = "temple";
    const SITE: Option<SiteRules> = Some(SiteRules {
        kind: SiteKind::Temple,
        for_region: Some(|_, seed| temple(&Self::new(seed))),
        reroll: None,
        survey: None,
    });
    type Output = Site;

    fn generate(&self) -> Result<Reply> {
        temple(self).map(Reply::document)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }

    fn names_tables(&self) -> bool {
        self.platform.is_some()
    }
}
