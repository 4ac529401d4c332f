//! A value for each row of any table, such as how often it has been used.

use super::Table;
use rustc_hash::FxHashMap;

/// A row's table, and its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Serial {
    pub(super) table: usize,
    pub row: usize,
}

/// A row that has not been given a value has the default.
#[derive(Default)]
pub(crate) struct PerRow<T> {
    tables: FxHashMap<usize, Vec<T>>,
    unset: T,
}

impl<T: Default> PerRow<T> {
    /// The values of all a table's rows, by their places.
    pub fn of(&mut self, table: &Table) -> &mut [T] {
        self.at_least(table.first_row().serial.table, table.ranged.written().len())
    }

    fn at_least(&mut self, table: usize, rows: usize) -> &mut [T] {
        let values = self.tables.entry(table).or_default();
        if values.len() < rows {
            values.resize_with(rows, T::default);
        }
        values
    }
}

impl<T> std::ops::Index<Serial> for PerRow<T> {
    type Output = T;

    fn index(&self, Serial { table, row }: Serial) -> &T {
        self.tables.get(&table).and_then(|rows| rows.get(row)).unwrap_or(&self.unset)
    }
}

impl<T: Default> std::ops::IndexMut<Serial> for PerRow<T> {
    fn index_mut(&mut self, Serial { table, row }: Serial) -> &mut T {
        &mut self.at_least(table, row + 1)[row]
    }
}
