//! Users' own sites: a key in a spreadsheet, or a hand-made site with a text map.

mod draft;
mod handmade;
mod key;
pub(crate) mod text_mapper;
mod treasure;

use crate::base::error::one_line;
use crate::base::{ErrorKind, Result, Revisions, Seed, Source};
use crate::model::Site;
use crate::model::site::RestockClass;
use crate::tables::Tables;
use draft::Draft;
pub(crate) use handmade::prefab::{Prefab, WayIn};
use serde::{Deserialize, Serialize};

const REVISIONS: Revisions = Revisions { retired: &[] };

/// Read your own dungeon: a key as CSV, TSV or a Markdown table, or a TOML site with a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ImportOptions {
    /// The file.
    pub source: Source,
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// A name for the site, in place of the file's.
    pub name: Option<String>,
    /// The restocking rule, in place of the one that the site's size implies.
    pub restock_as: Option<RestockClass>,
    /// Your own tables, creatures and odds, over the built-in ones.
    #[serde(default)]
    pub tables: Tables,
    /// The revision of the generator. Pin it to get an error, and not another result, once it changes.
    #[serde(default = "newest")]
    pub revision: u32,
}

fn newest() -> u32 {
    REVISIONS.current()
}

impl ImportOptions {
    /// The default options for a file and a seed.
    pub fn new(source: Source, seed: impl Into<Seed>) -> Self {
        Self {
            source,
            seed: seed.into(),
            name: None,
            restock_as: None,
            tables: Tables::default(),
            revision: REVISIONS.current(),
        }
    }
}

/// Reads a key or a hand-made site. What had to be assumed is in the site's `assumptions`.
///
/// ```
/// use underdelve::{ImportOptions, Source, import_site};
///
/// let key = Source::new("caves.csv", "room,monster,count\n1,Goblins,6\n2,,");
/// let site = import_site(&ImportOptions::new(key, 1))?;
/// assert_eq!(site.totals().monsters, 6);
/// # Ok::<(), underdelve::Error>(())
/// ```
pub fn import_site(options: &ImportOptions) -> Result<Site> {
    options.seed.check()?;
    REVISIONS.check(options.revision)?;
    options.name.as_ref().map_or(Ok(()), |name| one_line("name", name, 200))?;
    let mut site = read(options).map_err(|error| error.with_kind(ErrorKind::Table))?;
    site.name = options.name.clone().unwrap_or(site.name);
    site.settings.restock_as = options.restock_as.or(site.settings.restock_as);
    Ok(site)
}

fn read(options: &ImportOptions) -> Result<Site> {
    let (source, mut draft) = (&options.source, Draft::new(options));
    let text = crate::base::tabular::text(source)?;
    if handmade::is_one(source, &text) {
        handmade::read(source, &text, &mut draft)?;
    } else {
        key::read(source, &mut draft)?;
    }
    let site = draft.finish();
    site.check().map_err(|error| error.at(&source.name))?;
    Ok(site)
}
