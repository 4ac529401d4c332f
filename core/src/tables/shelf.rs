//! Things by id, which need not be made until they are wanted.

use std::sync::OnceLock;

#[derive(Debug)]
pub(crate) struct Shelf<T> {
    /// In order.
    ids: Vec<String>,
    items: Vec<OnceLock<T>>,
    /// Makes the thing at a place.
    make: fn(usize) -> T,
}

impl<T> Shelf<T> {
    /// Things that are already made, in order of id.
    pub(super) fn full(items: impl IntoIterator<Item = (String, T)>) -> Self {
        let (ids, items) = items.into_iter().map(|(id, item)| (id, item.into())).unzip();
        Self { ids, items, make: |_| unreachable!("the shelf is full") }
    }

    pub(super) fn on_demand(ids: Vec<String>, make: fn(usize) -> T) -> Self {
        Self { items: ids.iter().map(|_| OnceLock::new()).collect(), ids, make }
    }

    pub fn ids(&self) -> &[String] {
        &self.ids
    }

    #[inline]
    pub(super) fn at(&self, place: usize) -> &T {
        self.items[place].get_or_init(|| (self.make)(place))
    }

    pub fn get(&self, id: &str) -> Option<&T> {
        self.ids.binary_search_by(|known| known.as_str().cmp(id)).ok().map(|place| self.at(place))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &T)> {
        self.ids.iter().enumerate().map(|(place, id)| (id, self.at(place)))
    }
}

impl<T, Id: AsRef<str> + ?Sized> std::ops::Index<&Id> for Shelf<T> {
    type Output = T;

    fn index(&self, id: &Id) -> &T {
        self.get(id.as_ref()).expect("references are checked when tables are loaded")
    }
}
