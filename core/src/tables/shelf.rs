//! Things by id, which need not be made until they are wanted.

use rustc_hash::FxHashMap;
use std::sync::OnceLock;

#[derive(Debug)]
pub(crate) struct Shelf<T> {
    /// In order.
    ids: Vec<String>,
    places: FxHashMap<String, usize>,
    items: Vec<OnceLock<Box<T>>>,
    /// Makes the thing at a place.
    make: fn(usize) -> T,
}

impl<T> Shelf<T> {
    /// Things that are already made, in order of id.
    pub(super) fn full(items: impl IntoIterator<Item = (String, T)>) -> Self {
        let (ids, items) = items.into_iter().map(|(id, item)| (id, Box::new(item).into())).unzip();
        Self { items, ..Self::on_demand(ids, |_| unreachable!("the shelf is full")) }
    }

    pub(super) fn on_demand(ids: Vec<String>, make: fn(usize) -> T) -> Self {
        let places = ids.iter().cloned().zip(0..).collect();
        Self { items: ids.iter().map(|_| OnceLock::new()).collect(), places, ids, make }
    }

    pub fn ids(&self) -> &[String] {
        &self.ids
    }

    #[inline]
    pub(super) fn at(&self, place: usize) -> &T {
        self.items[place].get_or_init(|| Box::new((self.make)(place)))
    }

    pub fn get(&self, id: &str) -> Option<&T> {
        self.places.get(id).map(|&place| self.at(place))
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
