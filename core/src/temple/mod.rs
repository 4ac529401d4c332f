//! The Temple of Death, which is a hand-made site like any user's.

#[cfg(test)]
mod tests;

use crate::error::{one_line, quoted};
use crate::site::SiteKind;
use crate::site::workings::WorkingKind;
use crate::writing::changed_options;
use crate::{Error, ImportOptions, REVISION, Result, Seed, Site, Source, Tables, import_site};
use serde::{Deserialize, Serialize};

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
    /// The revision of the generator. Pin it to keep a seed's result in later versions.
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
            revision: REVISION,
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
    let mut site = import_site(&ImportOptions {
        tables: options.tables.clone(),
        revision: options.revision,
        ..ImportOptions::new(
            Source::new(
                "temple.toml",
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/sites/temple.toml")),
            ),
            options.seed.clone(),
        )
    })?;
    site.kind = SiteKind::Temple;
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
