//! Random tables and creatures, loaded from TOML and checked once.

pub(crate) mod built_in;
mod catalogue;
mod choice;
mod compile;
mod custom;
pub(crate) mod depths;
mod effect;
pub(crate) mod file;
mod loose;
mod overlay;
mod per_row;
mod plain;
mod range;
pub(crate) mod ranged;
pub(crate) mod read;
mod row;
mod section;
mod shelf;
pub(crate) mod spec;
mod stand_in;
mod template;
#[cfg(test)]
pub(crate) mod tests;

pub use catalogue::TableSummary;
pub(crate) use choice::RowChoice;
pub use custom::Tables;
pub(crate) use per_row::{PerRow, Serial};
pub(crate) use ranged::Ranged;
pub(crate) use read::check_size;
pub(crate) use row::Row;
pub(crate) use template::{Facts, Template, Writer};

use crate::base::dice::MAX_REROLLS;
use crate::base::rng::Rng;
use crate::kinds::Creature;
use shelf::Shelf;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// A complete set of tables and creatures, in which every reference is known to resolve.
#[derive(Debug)]
pub struct Compiled {
    tables: Shelf<Table>,
    pub(crate) creatures: Shelf<Creature>,
    bestiary: OnceLock<BTreeMap<String, Creature>>,
    odds: BTreeMap<Odds, u32>,
}

named_enum! {
    /// A rule that succeeds on so many faces of a d6.
    pub(crate) enum Odds {
        /// A person sets off a trap.
        Trap = "trap",
        /// A wandering monster comes.
        Wander = "wander",
        /// A restocking roll passes.
        Restock = "restock",
        /// A corpse breeds.
        Spawn = "spawn",
    }
}

/// A table's place in its [`Tables`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TableRef(usize);

#[derive(Debug)]
pub(crate) struct Table {
    pub id: String,
    pub ranged: Ranged<Row>,
    /// The row to take when rolling again has gone on too long. It leads to an end. Finding it
    /// takes every table, so a built-in one that was read alone does not know it.
    way_out: Option<usize>,
}

impl Compiled {
    pub(crate) fn find(&self, id: &str) -> Option<&Table> {
        self.tables.get(id)
    }

    /// A table that the rules name. Users can replace such a table, but not remove it.
    pub(crate) fn get(&self, id: &str) -> &Table {
        self.find(id).unwrap_or_else(|| panic!("{id} is a built-in table"))
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter().map(|(_, table)| table)
    }

    pub(crate) fn ids(&self) -> &[String] {
        self.tables.ids()
    }

    /// Every creature at once.
    pub(crate) fn bestiary(&self) -> &BTreeMap<String, Creature> {
        let all = self.creatures.iter().map(|(id, creature)| (id.clone(), creature.clone()));
        self.bestiary.get_or_init(|| all.collect())
    }

    /// The row with an id.
    pub(crate) fn row(&self, id: &str) -> Option<&Row> {
        let tables = id.match_indices('.').filter_map(|(end, _)| self.find(&id[..end]));
        tables.flat_map(Table::rows).find(|row| row.id == id)
    }

    /// On how many faces of a d6 a rule succeeds.
    pub(crate) fn odds(&self, rule: Odds) -> u32 {
        self.odds[&rule]
    }
}

impl std::ops::Index<TableRef> for Compiled {
    type Output = Table;

    fn index(&self, table: TableRef) -> &Table {
        self.tables.at(table.0)
    }
}

impl Table {
    /// Rolls for a row, `depth` references below the table first asked for.
    #[inline]
    pub fn roll(&self, rng: &mut Rng, depth: u32) -> (i64, &Row) {
        if depth <= MAX_REROLLS {
            return self.ranged.roll(rng);
        }
        let way_out = self.way_out.or_else(|| built_in::whole().get(&self.id).way_out);
        let (band, row) = self.ranged.band(way_out.expect("the tables were checked"));
        (band.low, row)
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.ranged.bands().map(|(_, row)| row)
    }

    pub fn first_row(&self) -> &Row {
        self.ranged.band(0).1
    }
}
