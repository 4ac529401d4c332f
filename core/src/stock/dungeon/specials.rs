//! Tricks, puzzles, captives and oracles.

use super::scene::Scene;
use crate::base::dice::Dice;
use crate::base::rng::Key;
use crate::base::{Coin, Result};
use crate::kinds::{Condition, Term, term};
use crate::model::site::{Choice, Claim, Content, ContentKind, Item, Special};
use crate::stock::deck::Deck;
use crate::stock::describe::in_row;
use crate::tables::{Row, RowChoice, Serial, Tables, Template, Writer};

pub(super) struct Specials<'t> {
    tables: &'t Tables,
    deck: Deck,
    /// The serials of the theme's own rows that have been used.
    spent: Vec<Serial>,
}

impl<'t> Specials<'t> {
    pub fn new(tables: &'t Tables) -> Self {
        Self { tables, deck: Deck::default(), spent: Vec::new() }
    }

    /// A special that suits a room, with no id or cells. What it tells is filled in later.
    pub fn roll(&mut self, scene: &Scene<'_, 't>, key: Key) -> Result<Option<Content>> {
        let rng = &mut key.rng();
        let fits = |row: &Row| scene.truths.suit(row.when, &[Condition::Wet, Condition::Low]);
        let own = scene.theme.own("specials");
        let own = own.filter(|_| !self.tables.replaces("dungeon.specials") && rng.chance(1, 2));
        let is_new = |row: &Row| fits(row) && !self.spent.contains(&row.serial);
        let own = own.and_then(|table| self.deck.deal_if(table, is_new, rng));
        self.spent.extend(own.map(|row| row.serial));
        let row = own.or_else(|| self.deck.deal_if(self.tables.get("dungeon.specials"), fits, rng));
        let write = |row: &Row| {
            let words =
                Words { tables: self.tables, scene, key: key.child("words"), terms: vec![] };
            words.content(row).map_err(|error| in_row(row, error))
        };
        row.map(write).transpose()
    }
}

/// Fills in one special's row.
struct Words<'w, 't> {
    tables: &'t Tables,
    scene: &'w Scene<'w, 't>,
    key: Key,
    terms: Vec<Term>,
}

impl Words<'_, '_> {
    fn content(mut self, row: &Row) -> Result<Content> {
        let (kind, rng) = (row.special.unwrap_or_default(), &mut self.key.rng());
        let [title, look] = [&row.titles, &row.texts].map(|all| all.get(rng.index(all.len())));
        let name = title.map_or(Ok(kind.name().into()), |it| self.phrase("name", it))?;
        let look =
            look.map_or(Ok(String::new()), |it| self.prose("look", it, [("name", &name)]))?;
        let choices = row.choices.iter().map(|choice| self.choice(choice, &name));
        let choices = choices.collect::<Result<_>>()?;
        let special = Special { kind, name, look, choices, chosen: None };
        Ok(Content {
            row: Some(row.id.clone()),
            text: special.text(),
            terms: self.terms,
            symbol: row.symbol,
            ..Content::new(ContentKind::Special(special.into()))
        })
    }

    fn choice(&mut self, choice: &RowChoice, name: &str) -> Result<Choice> {
        let RowChoice { how, tells, noise, ends, .. } = choice;
        let damage = choice.damage.as_ref().map(|it| Dice::few(&self.phrase(how, it)?));
        let damage = damage.transpose()?.map(|dice| dice.to_string());
        // One stream serves all the choices, so two ways to one treasure agree on it.
        let item = choice.item.as_ref().map(|it| self.phrase("item", it)).transpose()?;
        let gold = choice.value.as_ref().map(|dice| dice.roll(&mut self.key.child("worth").rng()));
        let value_cp = gold.map(|gold| gold * i64::from(self.scene.level) * Coin::Gold.in_copper());
        let facts = [("name", name), ("damage", damage.as_deref().unwrap_or_default())];
        Ok(Choice {
            how: how.clone(),
            text: self.prose(how, &choice.text, facts)?,
            damage,
            item: item.map(|name| Item { name, count: 1, value_cp, ..Item::default() }),
            tells: tells.then(Claim::default),
            noise: *noise,
            ends: *ends,
        })
    }

    fn phrase(&self, stream: &str, words: &Template) -> Result<String> {
        Writer::new(self.tables, &mut self.key.child(stream).rng(), self.scene).phrase(words)
    }

    fn prose<const N: usize>(
        &mut self,
        stream: &str,
        words: &Template,
        facts: [(&str, &str); N],
    ) -> Result<String> {
        let (rng, facts) = (&mut self.key.child(stream).rng(), (self.scene, facts));
        let (mut writer, mut text) = (Writer::new(self.tables, rng, &facts), String::new());
        writer.sentences(words, &mut text)?;
        writer.terms(self.scene.level).into_iter().for_each(|it| term::note(&mut self.terms, it));
        Ok(text)
    }
}
