//! A value for each row of any table, such as how often it has been used.

/// A row's table, and its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Serial {
    pub(super) table: usize,
    pub(super) row: usize,
}

/// A row that has not been given a value has the default.
#[derive(Default)]
pub(crate) struct PerRow<T> {
    tables: Vec<Vec<T>>,
    unset: T,
}

impl<T> std::ops::Index<Serial> for PerRow<T> {
    type Output = T;

    fn index(&self, Serial { table, row }: Serial) -> &T {
        self.tables.get(table).and_then(|rows| rows.get(row)).unwrap_or(&self.unset)
    }
}

impl<T: Default> std::ops::IndexMut<Serial> for PerRow<T> {
    fn index_mut(&mut self, Serial { table, row }: Serial) -> &mut T {
        reach(reach(&mut self.tables, table), row)
    }
}

fn reach<T: Default>(list: &mut Vec<T>, place: usize) -> &mut T {
    if list.len() <= place {
        list.resize_with(place + 1, T::default);
    }
    &mut list[place]
}
