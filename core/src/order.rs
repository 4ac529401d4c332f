//! Sorting that is compiled once.
//!
//! The standard library compiles some 4 KB for every type and key that is sorted, and collecting
//! into a `BTreeMap` or `BTreeSet` sorts too. Games and web pages ship those bytes.

use crate::gather::Gather;
use std::cmp::Ordering;

/// A stable sort.
pub(crate) fn sort_by_key<T, K: Ord>(mut items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).gather();
    arrange(sources(keys.len(), &keys), &mut items);
}

trait Keys {
    fn compare(&self, one: usize, other: usize) -> Ordering;
}

impl<K: Ord> Keys for Vec<K> {
    fn compare(&self, one: usize, other: usize) -> Ordering {
        self[one].cmp(&self[other])
    }
}

pub(crate) trait Items {
    fn exchange(&mut self, one: usize, other: usize);
}

impl<T> Items for &mut [T] {
    fn exchange(&mut self, one: usize, other: usize) {
        self.swap(one, other);
    }
}

fn sources(count: usize, keys: &dyn Keys) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).gather();
    sources.sort_by(|&one, &other| keys.compare(one, other));
    sources
}

/// Brings to each place the item that is now at its source.
pub(crate) fn arrange(mut sources: Vec<usize>, items: &mut dyn Items) {
    for start in 0..sources.len() {
        // Each place on a cycle takes its item from the next, and is then marked as its own source.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            items.exchange(place, source);
            place = source;
        }
    }
}

/// Collects a `BTreeMap` or `BTreeSet` without sorting.
pub(crate) fn inserted<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_sorts_as_the_standard_stable_sort_does() {
        for count in 0..200_usize {
            let mut ours: Vec<_> = (0..count).map(|at| ((at * at + count * at) % 23, at)).collect();
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
