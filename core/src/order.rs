//! Sorting that is compiled once.
//!
//! The standard library compiles some 4 KB for every type and key that is sorted, and collecting
//! into a `BTreeMap` or `BTreeSet` sorts too. Games and web pages ship those bytes.

use crate::gather::Gather;
use std::cmp::Ordering;

/// A stable sort.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).gather();
    sort(items.len(), &|one, other| keys[one].cmp(&keys[other]), &mut |one, other| {
        items.swap(one, other);
    });
}

fn sort(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..count).gather();
    sources.sort_by(|&one, &other| compare(one, other));
    arrange(sources, swap);
}

/// Brings to each place the item that is now at its source.
pub(crate) fn arrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        // Each place on a cycle takes its item from the next, and is then marked as its own source.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swap(place, source);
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
