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
mod plain;
mod range;
pub(crate) mod ranged;
pub(crate) mod read;
mod row;
pub(crate) mod spec;
mod stand_in;
mod template;
#[cfg(test)]
pub(crate) mod tests;

pub use catalogue::TableSummary;
pub(crate) use choice::RowChoice;
pub use custom::Tables;
pub(crate) use ranged::Ranged;
pub(crate) use read::check_size;
pub(crate) use row::Row;
pub(crate) use template::{Facts, Template, Writer};

use crate::base::dice::MAX_REROLLS;
use crate::base::rng::Rng;
use crate::kinds::Creature;
use std::collections::BTreeMap;

/// A complete set of tables and creatures, in which every reference is known to resolve.
#[derive(Debug)]
pub struct Compiled {
    /// In order of id.
    tables: Vec<Table>,
    pub(crate) creatures: BTreeMap<String, Creature>,
    odds: BTreeMap<Odds, u32>,
    row_count: usize,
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
    /// The row to take when rolling again has gone on too long. It leads to an end.
    way_out: usize,
}

impl Compiled {
    pub(crate) fn find(&self, id: &str) -> Option<&Table> {
        self.tables
            .binary_search_by(|table| table.id.as_str().cmp(id))
            .ok()
            .map(|index| &self.tables[index])
    }

    /// A table that the rules name. Users can replace such a table, but not remove it.
    pub(crate) fn get(&self, id: &str) -> &Table {
        self.find(id).unwrap_or_else(|| panic!("{id} is a built-in table"))
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter()
    }

    /// The row with an id.
    pub(crate) fn row(&self, id: &str) -> Option<&Row> {
        self.tables
            .iter()
            .filter(|table| id.starts_with(&table.id))
            .flat_map(Table::rows)
            .find(|row| row.id == id)
    }

    /// On how many faces of a d6 a rule succeeds.
    pub(crate) fn odds(&self, rule: Odds) -> u32 {
        self.odds[&rule]
    }

    /// The number of rows in all, above every row's `serial`.
    pub(crate) fn row_count(&self) -> usize {
        self.row_count
    }
}

impl std::ops::Index<TableRef> for Compiled {
    type Output = Table;

    fn index(&self, table: TableRef) -> &Table {
        &self.tables[table.0]
    }
}

impl Table {
    /// Rolls for a row, `depth` references below the table first asked for.
    #[inline]
    pub fn roll(&self, rng: &mut Rng, depth: u32) -> (i64, &Row) {
        if depth <= MAX_REROLLS {
            return self.ranged.roll(rng);
        }
        let (band, row) = self.ranged.band(self.way_out);
        (band.low, row)
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.ranged.bands().map(|(_, row)| row)
    }

    pub fn first_row(&self) -> &Row {
        self.ranged.band(0).1
    }
}
