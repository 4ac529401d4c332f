//! A map and a set in order of key, whose searching and inserting are compiled once.
//!
//! The standard B-tree compiles some 4 KB for every pair of key and value, and games and web pages
//! ship those bytes. Public fields are still `BTreeMap`s.

use crate::gather::Gather;
use crate::order;
use crate::reading::Field;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde::{Serialize, Serializer};
use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;

/// An insertion shifts at most this many ranks, however large the map is.
const LONGEST_RUN: usize = 512;

/// The places of a map's entries in order of key, cut into runs. No run is empty.
#[derive(Clone, Default)]
struct Ranks(Vec<Vec<usize>>);

/// Where a missing key belongs: a run, and a rank within it.
struct Gap(usize, usize);

trait Sought {
    /// Sets the key at a place against the one that is sought.
    fn compare(&self, place: usize) -> Ordering;
}

impl<K: Borrow<Q>, V, Q: Ord + ?Sized> Sought for (&[(K, V)], &Q) {
    fn compare(&self, place: usize) -> Ordering {
        self.0[place].0.borrow().cmp(self.1)
    }
}

impl Ranks {
    #[inline(never)]
    fn search(&self, sought: &dyn Sought) -> Result<usize, Gap> {
        let Some((_, later)) = self.0.split_first() else { return Err(Gap(0, 0)) };
        let index = later.partition_point(|run| sought.compare(run[0]).is_le());
        let run = &self.0[index];
        let found = run.binary_search_by(|&place| sought.compare(place));
        found.map(|rank| run[rank]).map_err(|rank| Gap(index, rank))
    }

    #[inline(never)]
    fn insert(&mut self, Gap(index, rank): Gap, place: usize) {
        let Some(run) = self.0.get_mut(index) else { return self.0.push(vec![place]) };
        run.insert(rank, place);
        if run.len() == LONGEST_RUN {
            let upper = run.split_off(LONGEST_RUN / 2);
            self.0.insert(index + 1, upper);
        }
    }

    /// Makes each place the same as its rank, and gives the places as they were.
    fn renumber(&mut self) -> Vec<usize> {
        let places = self.0.iter_mut().flatten().enumerate();
        places.map(|(rank, place)| std::mem::replace(place, rank)).gather()
    }

    fn places(&self) -> Places<'_> {
        Places { run: &[], later: &self.0 }
    }
}

#[derive(Clone)]
struct Places<'r> {
    run: &'r [usize],
    later: &'r [Vec<usize>],
}

impl Iterator for Places<'_> {
    type Item = usize;

    #[inline(never)]
    fn next(&mut self) -> Option<usize> {
        if self.run.is_empty() {
            self.run = self.later.split_off_first()?;
        }
        self.run.split_off_first().copied()
    }
}

#[derive(Clone)]
pub(crate) struct SortedMap<K, V> {
    entries: Vec<(K, V)>,
    ranks: Ranks,
}

impl<K, V> SortedMap<K, V> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), ranks: Ranks::default() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> + Clone {
        self.ranks.places().map(|place| (&self.entries[place].0, &self.entries[place].1))
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> + Clone {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> + Clone {
        self.iter().map(|(_, value)| value)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&K, &mut V)> {
        self.arrange();
        self.entries.iter_mut().map(|(key, value)| (&*key, value))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.iter_mut().map(|(_, value)| value)
    }

    fn arrange(&mut self) {
        order::arrange(self.ranks.renumber(), &mut &mut self.entries[..]);
    }
}

impl<K: Ord, V> SortedMap<K, V> {
    fn search<Q: Ord + ?Sized>(&self, key: &Q) -> Result<usize, Gap>
    where
        K: Borrow<Q>,
    {
        self.ranks.search(&(&self.entries[..], key))
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.search(key).ok().map(|place| &self.entries[place].1)
    }

    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        self.search(key).ok().map(|place| &mut self.entries[place].1)
    }

    pub fn contains_key<Q: Ord + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.search(key).is_ok()
    }

    /// Gives back the value that it replaces.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.search(&key) {
            Ok(place) => return Some(std::mem::replace(&mut self.entries[place].1, value)),
            Err(gap) => self.add(gap, key, value),
        };
        None
    }

    pub fn get_or_insert_with(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        let place = self.search(&key).unwrap_or_else(|gap| self.add(gap, key, make()));
        &mut self.entries[place].1
    }

    pub fn get_or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.get_or_insert_with(key, V::default)
    }

    fn add(&mut self, gap: Gap, key: K, value: V) -> usize {
        let place = self.entries.len();
        self.entries.push((key, value));
        self.ranks.insert(gap, place);
        place
    }
}

impl<K, V> Default for SortedMap<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Ord + Borrow<Q>, Q: Ord + ?Sized, V> std::ops::Index<&Q> for SortedMap<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the map has the key")
    }
}

impl<K, V> IntoIterator for SortedMap<K, V> {
    type Item = (K, V);
    type IntoIter = std::vec::IntoIter<(K, V)>;

    fn into_iter(mut self) -> Self::IntoIter {
        self.arrange();
        self.entries.into_iter()
    }
}

impl<K: Ord, V> Extend<(K, V)> for SortedMap<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        for (key, value) in entries {
            self.insert(key, value);
        }
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for SortedMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        order::inserted(entries)
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for SortedMap<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<K: Eq, V: Eq> Eq for SortedMap<K, V> {}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for SortedMap<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl<K: Serialize, V: Serialize> Serialize for SortedMap<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<K: DeserializeOwned + Ord, V: DeserializeOwned> Field for SortedMap<K, V> {
    fn blank() -> Self {
        Self::new()
    }
}

impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>> Deserialize<'de> for SortedMap<K, V> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_map(Self::new())
    }
}

impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>> Visitor<'de> for SortedMap<K, V> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table of named values")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = entries.next_entry()? {
            self.insert(key, value);
        }
        Ok(self)
    }
}

#[cfg(feature = "schema")]
impl<K: schemars::JsonSchema, V: schemars::JsonSchema> schemars::JsonSchema for SortedMap<K, V> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        std::collections::BTreeMap::<K, V>::schema_name()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        std::collections::BTreeMap::<K, V>::json_schema(generator)
    }
}

pub(crate) struct SortedSet<T>(SortedMap<T, ()>);

impl<T: Ord> SortedSet<T> {
    pub fn new() -> Self {
        Self(SortedMap::new())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.keys()
    }

    pub fn contains<Q: Ord + ?Sized>(&self, member: &Q) -> bool
    where
        T: Borrow<Q>,
    {
        self.0.contains_key(member)
    }

    /// The set's own copy of `member`.
    #[cfg(feature = "capi")]
    pub fn get_or_insert(&mut self, member: T) -> &T {
        let place = self.0.search(&member).unwrap_or_else(|gap| self.0.add(gap, member, ()));
        &self.0.entries[place].0
    }

    /// Says whether it is new.
    pub fn insert(&mut self, member: T) -> bool {
        self.0.insert(member, ()).is_none()
    }
}

impl<T: Ord> Default for SortedSet<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> Extend<T> for SortedSet<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, members: I) {
        for member in members {
            self.insert(member);
        }
    }
}

impl<T: Ord> FromIterator<T> for SortedSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        order::inserted(members)
    }
}

#[cfg(test)]
mod tests {
    use super::{LONGEST_RUN, SortedMap};
    use std::collections::BTreeMap;

    #[test]
    fn it_behaves_as_the_standard_map_does() {
        const COUNT: usize = 6 * LONGEST_RUN;
        let orders: [fn(usize) -> usize; 3] = [|at| at, |at| COUNT - at, |at| at * at % 2_003];
        for key_at in orders {
            let (mut ours, mut standard) = (SortedMap::new(), BTreeMap::new());
            for at in 0..COUNT {
                assert_eq!(ours.insert(key_at(at), at), standard.insert(key_at(at), at));
                assert_eq!(ours.get(&at), standard.get(&at));
                if at % 1_000 == 0 {
                    assert!(ours.iter_mut().eq(&mut standard));
                }
            }
            assert!(ours.iter().eq(&standard));
            assert!(ours.into_iter().eq(standard));
        }
    }
}
