//! Users' own sites: a key, a hand-made site with a text map, or a map from another generator.

mod draft;
mod handmade;
mod key;
mod maps;
mod monsters;
mod prose;
mod source;
pub(crate) mod text_mapper;
mod treasure;

use crate::base::error::one_line;
use crate::base::reading::Scalar;
use crate::base::tabular;
use crate::base::{Error, ErrorKind, Result, Revisions, Seed, Source};
use crate::model::Site;
use crate::model::site::{Memo, RestockClass};
use crate::tables::Tables;
use draft::Draft;
pub(crate) use handmade::prefab::{Prefab, WayIn};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
pub(crate) use treasure::roll as roll_treasure;

const REVISIONS: Revisions = Revisions { retired: &["0.1.0"] };

/// Read your own dungeon: a key as a table or prose, a TOML site, or a map from Watabou, donjon or a bare grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ImportOptions {
    /// The file, or from a program the rows of a grid.
    #[serde(deserialize_with = "source::file_or_rows")]
    #[cfg_attr(feature = "schema", schemars(with = "source::SourceOrRows"))]
    pub source: Source,
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// A name for the site, in place of the file's.
    pub name: Option<String>,
    /// The restocking rule, in place of the one that the site's size implies.
    pub restock_as: Option<RestockClass>,
    /// Fill the bare rooms as a dungeon's are. For a depth or a theme, use the action `stock` instead.
    #[serde(default)]
    pub stock: bool,
    /// In a bare grid, the values that are floor, such as `0` or `.~`. Usually they are plain to see.
    #[serde(default, deserialize_with = "word_or_number")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Scalar>"))]
    pub floor: Option<String>,
    /// Your own tables, creatures and odds, over the built-in ones.
    #[serde(default)]
    pub tables: Tables,
    /// The revision of the generator. Pin it to get an error, and not another result, once it changes.
    #[serde(default = "newest")]
    pub revision: u32,
}

fn word_or_number<'de, D: Deserializer<'de>>(
    given: D,
) -> std::result::Result<Option<String>, D::Error> {
    Ok(Option::<Scalar>::deserialize(given)?.map(|Scalar(text)| text))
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
            stock: false,
            floor: None,
            tables: Tables::default(),
            revision: REVISIONS.current(),
        }
    }
}

/// The site as its file has it.
pub(crate) fn read_site(options: &ImportOptions) -> Result<Site> {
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
    let text = tabular::text(source)?;
    if handmade::is_one(source, &text) {
        handmade::read(source, &text, &mut draft)?;
    } else if !maps::read(options, &text, &mut draft)? {
        read_key(source, &text, &mut draft)?;
    }
    let mut site = draft.finish();
    site.check().map_err(|error| error.at(&source.name))?;
    // The check may have filled the lookups, and a generator goes on to change the site.
    site.memo = Memo::default();
    Ok(site)
}

/// A table with a key's headings is the key. Failing one, a page's prose is.
fn read_key(source: &Source, text: &str, draft: &mut Draft) -> Result<()> {
    let (page, sheets) = (tabular::page(source)?, tabular::read(source));
    let is_table = matches!(source.extension().as_str(), "csv" | "tsv")
        || sheets.as_ref().is_ok_and(|sheets| sheets.iter().any(key::is_key));
    match (!is_table).then(|| prose::Outline::of(&page, text)).flatten() {
        Some(outline) => prose::read(source, &outline, draft),
        None => key::read(source, &sheets?, draft),
    }
}

/// The first fault of each line, so that a refusal can list them all.
#[derive(Default)]
struct Faults(BTreeMap<usize, Error>);

impl Faults {
    const MOST: usize = 50;

    /// Takes a step with a line, unless it or too many others have failed already.
    fn note(&mut self, line: usize, step: impl FnOnce() -> Result<()>) {
        if self.0.len() < Self::MOST && !self.0.contains_key(&line) {
            self.0.extend(step().err().map(|error| (line, error)));
        }
    }

    fn finish(self) -> Result<()> {
        let mut faults = Vec::from_iter(self.0.values().map(Error::to_string));
        faults.extend((faults.len() >= Self::MOST).then(|| "there may be more".into()));
        if faults.is_empty() { Ok(()) } else { Err(Error::table(faults.join("\n"))) }
    }
}
