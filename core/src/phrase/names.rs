//! Finds creatures by the names that people call them.

use super::Phrase;
use crate::base::english;
use crate::base::error::unknown;
use crate::kinds::{Creature, Order};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

/// The most words in a creature's name.
const MAX_WORDS: usize = 6;
const SPELLINGS: [(&str, &str); 6] = [
    ("gray", "grey"),
    ("mold", "mould"),
    ("specter", "spectre"),
    ("saber", "sabre"),
    ("armor", "armour"),
    ("dwarfs", "dwarves"),
];

static OTHER_NAMES: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    let read = crate::base::reading::from_toml(include_str!("other_names.toml"));
    read.expect("the list of other names is valid")
});

/// The creatures that a text may name.
#[derive(Default)]
pub(crate) struct Names {
    /// Each one's id, and whether the name is only a plural, by every name as `key` spells it.
    ids: BTreeMap<String, (String, bool)>,
    creatures: BTreeMap<String, Creature>,
}

/// A creature's name within a phrase.
#[derive(Clone, Debug)]
pub(super) struct Named {
    pub id: String,
    pub is_plural: bool,
    pub tokens: Range<usize>,
}

/// One spelling for "Owl Bear", "owl-bear" and "owlbear".
fn key(name: &str) -> String {
    let mut key = name.to_lowercase();
    key.retain(char::is_alphanumeric);
    let respell = |key: String, &(other, ours): &(&str, &str)| match key.contains(other) {
        true => key.replace(other, ours),
        false => key,
    };
    SPELLINGS.iter().fold(key, respell)
}

impl Names {
    /// An earlier bestiary wins over a later one, a name over a plural, and both over other names.
    pub fn new(bestiaries: &[&BTreeMap<String, Creature>]) -> Self {
        let mut names = Self::default();
        let all = || bestiaries.iter().flat_map(|bestiary| bestiary.iter());
        for (id, creature) in all() {
            names.creatures.entry(id.clone()).or_insert_with(|| creature.clone());
        }
        // A variety, such as `orc.hd_3`, shares its name with the plain kind, which comes first.
        for bestiary in bestiaries {
            let plain = || bestiary.iter().filter(|(id, _)| !id.contains('.'));
            plain().for_each(|(id, _)| names.call(id, id, false));
            plain().for_each(|(id, creature)| names.call(id, &creature.name, false));
        }
        all().for_each(|(id, creature)| names.call(id, &creature.name, false));
        for (_, creature) in all() {
            let (id, _) = names.ids[&key(&creature.name)].clone();
            names.call_many(&id, creature);
        }
        for (id, others) in OTHER_NAMES.iter() {
            for other in others.iter().filter(|_| bestiaries.iter().any(|all| all.contains_key(id)))
            {
                names.call(id, other, other.ends_with("men") || other.ends_with("ves"));
                names.call(id, &english::plural(other), true);
            }
        }
        names
    }

    fn call(&mut self, id: &str, name: &str, is_plural: bool) {
        self.ids.entry(key(name)).or_insert_with(|| (id.into(), is_plural));
    }

    fn call_many(&mut self, id: &str, creature: &Creature) {
        creature.plural.iter().for_each(|plural| self.call(id, plural, true));
        self.call(id, &english::plural(&creature.name), true);
    }

    /// Adds a kind that a file has made up, so that its other rows can name it.
    pub fn learn(&mut self, id: &str, creature: &Creature) {
        self.creatures.entry(id.into()).or_insert_with(|| creature.clone());
        self.call(id, &creature.name, false);
        self.call_many(id, creature);
    }

    pub fn creature(&self, id: &str) -> &Creature {
        &self.creatures[id]
    }

    /// The id of the creature that has exactly this name.
    pub fn find(&self, name: &str) -> Option<&str> {
        let by_id = self.creatures.get_key_value(name).map(|(id, _)| id);
        by_id.or_else(|| self.ids.get(&key(name)).map(|(id, _)| id)).map(String::as_str)
    }

    pub fn is_plural(&self, name: &str) -> bool {
        self.ids.get(&key(name)).is_some_and(|&(_, is_plural)| is_plural)
    }

    /// Says that a name is not known, with the nearest that is.
    pub fn unknown(&self, name: &str) -> String {
        let names = self.creatures.values().map(|creature| creature.name.as_str());
        unknown("creature", &english::singular(name), names)
    }

    /// The longest name that starts at a token.
    pub(super) fn at(&self, phrase: &Phrase<'_>, start: usize) -> Option<Named> {
        let (mut typed, mut longest) = (String::new(), None);
        for at in (start..start + MAX_WORDS).take_while(|&at| phrase.is_word(at)) {
            if phrase.text(at).ends_with("'s") {
                break;
            }
            typed.push_str(&key(phrase.text(at)));
            match self.ids.range(typed.clone()..).next() {
                Some((name, (id, is_plural))) if *name == typed => {
                    longest = Some(Named {
                        id: id.clone(),
                        is_plural: *is_plural,
                        tokens: start..at + 1,
                    });
                }
                Some((name, _)) if name.starts_with(&typed) => {}
                _ => break,
            }
        }
        longest
    }

    /// The creature that some words are about. "Orc zombies" are zombies, but "orc guards" are orcs.
    pub(super) fn among(&self, phrase: &Phrase<'_>, words: Range<usize>) -> Option<Named> {
        let (mut best, mut at) = (None::<Named>, words.start);
        while at < words.end {
            let named = self.at(phrase, at).filter(|named| named.tokens.end <= words.end);
            if best.is_some() && phrase.is(at, "of") {
                break;
            }
            at = named.as_ref().map_or(at + 1, |named| named.tokens.end);
            let is_calling = |named: &Named| self.creature(&named.id).order == Order::Man;
            best = named.filter(|named| best.is_none() || !is_calling(named)).or(best);
        }
        best
    }
}

#[cfg(test)]
pub(super) fn other_names() -> impl Iterator<Item = (&'static String, &'static Vec<String>)> {
    OTHER_NAMES.iter()
}
