//! Things by id, which need not be made until they are wanted.

use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::sync::OnceLock;

#[derive(Debug)]
pub(crate) struct Shelf<T> {
    /// In order.
    ids: Vec<String>,
    /// Each id's hash and place, in order. A `HashMap` that lasts as long as the program would
    /// show as a possible leak when a host is run under Valgrind.
    places: Vec<(u64, usize)>,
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
        let mut places = Vec::from_iter(ids.iter().map(|id| FxBuildHasher.hash_one(id)).zip(0..));
        places.sort_unstable();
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
        let hash = FxBuildHasher.hash_one(id);
        let from_first = &self.places[self.places.partition_point(|it| it.0 < hash)..];
        let mut alike = from_first.iter().take_while(|it| it.0 == hash).map(|it| it.1);
        alike.find(|&place| self.ids[place] == id).map(|place| self.at(place))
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
