//! What every generator is to the rest of the crate.

use super::figures::Figures;
use crate::base::operation::{Described, Operation};
use crate::base::reading::from_value;
use crate::base::rng::Key;
use crate::base::{Result, Seed};
use crate::model::site::{Content, RoomId, SiteKind};
use crate::model::{Region, Reply, Site};
use crate::tables::Tables;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The options of something that is made from a seed. Their doc comments are every host's help.
pub(crate) trait Generator: DeserializeOwned + Described {
    /// What every host calls it.
    const NAME: &str;
    /// The options that may be given by position.
    const POSITIONAL: &[&str] = &["seed"];
    /// What else it can do, if it makes a site.
    const SITE: Option<SiteRules> = None;
    /// What its reply holds.
    type Output: Described;

    fn generate(&self) -> Result<Reply>;

    /// Where it keeps the user's tables, unless it takes none.
    fn tables_mut(&mut self) -> Option<&mut Tables>;

    /// Whether these options can name a table that no built-in one leads to.
    fn names_tables(&self) -> bool {
        false
    }

    /// Reads the options, with tables that are already loaded.
    fn read(options: Value, tables: Tables) -> Result<Self> {
        let mut options: Self = from_value(options)?;
        if !options.names_tables() {
            tables.check_effect()?;
        }
        options.tables_mut().into_iter().for_each(|own| own.clone_from(&tables));
        Ok(options)
    }
}

/// What surveys, `reroll` and regions ask of the generator of a kind of site.
#[derive(Clone, Copy)]
pub(crate) struct SiteRules {
    pub kind: SiteKind,
    /// Makes one for a region to hold.
    pub for_region: Option<fn(&Region, Seed) -> Result<Site>>,
    pub reroll: Option<Reroll>,
    /// Checks a survey's options.
    pub survey: Option<fn(Value, Tables) -> Result<Tally>>,
}

/// Rolls new entries for a room, and perhaps a new name. It gives out ids and adds to the site's
/// `creatures`, and changes nothing else.
pub(crate) type Reroll =
    fn(&mut Site, RoomId, Key, &Tables) -> Result<(Vec<Content>, Option<String>)>;

/// Counts the site that a seed makes.
pub(crate) type Tally = std::sync::Arc<dyn Fn(Seed) -> Result<Figures> + Send + Sync>;

/// A [`Generator`] with its type erased, so that it can stand in a list.
#[derive(Clone, Copy)]
pub(crate) struct Listing {
    pub operation: Operation,
    pub site: Option<SiteRules>,
    pub run: fn(Value, Tables) -> Result<Reply>,
}

impl Listing {
    pub const fn of<G: Generator>() -> Self {
        let operation = Operation::new::<G, G::Output>(G::NAME, G::POSITIONAL);
        Self {
            operation: Operation { seeded: true, ..operation },
            site: G::SITE,
            run: |options, tables| G::read(options, tables)?.generate(),
        }
    }
}
