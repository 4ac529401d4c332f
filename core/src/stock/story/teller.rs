//! Deals and fills in the rows that a story is told with.

use crate::base::Result;
use crate::base::rng::{Key, Rng};
use crate::kinds::{Condition, Creature, Intelligence, Order, Truths};
use crate::model::Site;
use crate::model::site::RoomId;
use crate::stock::deck::Deck;
use crate::tables::{Facts, Row, Tables, Template, Writer};
use std::collections::BTreeSet;

/// How many names are rolled in search of a new one, before one is numbered.
const NAME_TRIES: u32 = 8;

pub(crate) struct Teller<'t> {
    pub tables: &'t Tables,
    deck: Deck,
    builder: String,
    emblem: String,
    /// The names in use. A leader is known by name, so none is given twice.
    names: BTreeSet<String>,
}

/// What some words are about.
#[derive(Clone, Copy, Default)]
pub(crate) struct About<'a> {
    pub facts: &'a [(&'a str, &'a str)],
    pub truths: Truths,
}

impl<'a> About<'a> {
    pub fn new(facts: &'a [(&'a str, &'a str)]) -> Self {
        Self { facts, truths: Truths::default() }
    }

    /// Words about one or more of a creature.
    pub fn creatures(self, creature: &Creature, several: bool) -> Self {
        let mind = match creature.intelligence {
            Intelligence::Intelligent => Condition::Folk,
            Intelligence::Mindless => Condition::Mindless,
            _ => Condition::Beast,
        };
        let is_people =
            matches!(creature.order, Order::Humanoid | Order::Man) && !creature.unliving;
        let truths = (self.truths.and(mind, true))
            .either(several, Condition::Several, Condition::One)
            .either(creature.unliving, Condition::Unliving, Condition::Living)
            .either(is_people, Condition::People, Condition::Monstrous)
            .and(Condition::Undead, creature.undead);
        Self { truths, ..self }
    }
}

impl Facts for (About<'_>, [(&str, &str); 2]) {
    fn write(&self, fact: &str, out: &mut String) {
        let mut all = self.0.facts.iter().chain(&self.1);
        out.extend(all.find(|(name, _)| *name == fact).map(|(_, text)| *text));
    }

    fn is_plural(&self) -> bool {
        self.0.truths.has(Condition::Several)
    }
}

impl<'t> Teller<'t> {
    pub fn new(site: &Site, tables: &'t Tables) -> Self {
        let lore = site.lore.as_ref();
        let named = site.contents().filter_map(|(_, content)| content.name());
        let aims = site.territories.iter().filter_map(|group| group.aim.as_ref());
        let names = named
            .chain(site.territories.iter().map(|group| group.name.as_str()))
            .chain(aims.map(|aim| aim.subject.name.as_str()))
            .chain(site.goal.iter().map(|goal| goal.leader_name.as_str()));
        Self {
            tables,
            deck: Deck::default(),
            builder: lore.map_or("the builder", |lore| &lore.builder).into(),
            emblem: lore.map_or("serpent", |lore| &lore.emblem).into(),
            names: names.map(String::from).collect(),
        }
    }

    /// A little used row that is true and `wanted`.
    pub fn deal_if(
        &mut self,
        table: &str,
        about: About<'_>,
        wanted: impl Fn(&Row) -> bool,
        rng: &mut Rng,
    ) -> Option<&'t Row> {
        let fits = |row: &Row| about.truths.allow(row.when) && wanted(row);
        self.deck.deal_if(self.tables.get(table), fits, rng)
    }

    /// A little used row that is true, or else the first.
    pub fn deal(&mut self, table: &str, about: About<'_>, rng: &mut Rng) -> &'t Row {
        let row = self.deal_if(table, about, |_| true, rng);
        row.unwrap_or_else(|| self.tables.get(table).first_row())
    }

    /// One of `choices` as a phrase, or nothing if there are none.
    pub fn phrase(&self, choices: &[Template], about: About<'_>, rng: &mut Rng) -> Result<String> {
        self.write(choices, about, rng, |writer, words| writer.phrase(words))
    }

    /// One of `choices` as sentences, or nothing if there are none.
    pub fn prose(&self, choices: &[Template], about: About<'_>, rng: &mut Rng) -> Result<String> {
        self.write(choices, about, rng, |writer, words| {
            let mut text = String::new();
            writer.sentences(words, &mut text).map(|()| text)
        })
    }

    fn write(
        &self,
        choices: &[Template],
        about: About<'_>,
        rng: &mut Rng,
        write: impl FnOnce(&mut Writer<'_>, &Template) -> Result<String>,
    ) -> Result<String> {
        let Some(words) = choices.get(rng.index(choices.len())) else { return Ok(String::new()) };
        let facts = (about, [("builder", &*self.builder), ("emblem", &*self.emblem)]);
        write(&mut Writer::new(self.tables, rng, &facts), words)
    }

    /// Deals a phrase.
    pub fn say(&mut self, table: &str, about: About<'_>, key: Key) -> Result<String> {
        let rng = &mut key.child(table).rng();
        let row = self.deal(table, about, rng);
        self.phrase(&row.texts, about, rng)
    }

    /// Deals sentences.
    pub fn tell(&mut self, table: &str, about: About<'_>, key: Key) -> Result<String> {
        let rng = &mut key.child(table).rng();
        let row = self.deal(table, about, rng);
        self.prose(&row.texts, about, rng)
    }

    /// Deals a name that nobody in the site has.
    pub fn name(&mut self, table: &str, about: About<'_>, key: Key) -> Result<String> {
        let mut name = String::new();
        for attempt in 0..NAME_TRIES {
            name = self.say(table, about, key.index(attempt))?;
            if self.names.insert(name.clone()) {
                return Ok(name);
            }
        }
        let mut numbered = (2..).map(|number| format!("{name} {number}"));
        let name = numbered.find(|it| !self.names.contains(it)).unwrap_or_default();
        self.names.insert(name.clone());
        Ok(name)
    }
}

/// The id of one of the tables that each sort of mind has, such as `dungeon.folk.want`.
pub(crate) fn table_for(creature: &Creature, part: &str) -> String {
    let mind = match creature.intelligence {
        Intelligence::Intelligent => "dungeon.folk.",
        Intelligence::Mindless => "dungeon.mindless.",
        _ => "dungeon.beast.",
    };
    [mind, part].concat()
}

/// A room as those who know the place would name it, with its number: "the Larder (7)".
pub(crate) fn place(site: &Site, room: RoomId) -> String {
    let (name, label) = (&site[room].name, &site[room].label);
    match name.strip_prefix("The ").unwrap_or(name) {
        "" => format!("room {label}"),
        name => format!("the {name} ({label})"),
    }
}
