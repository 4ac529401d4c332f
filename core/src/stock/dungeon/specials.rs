//! Tricks, puzzles, captives and oracles.

use super::scene::Scene;
use crate::base::Result;
use crate::base::rng::Key;
use crate::model::site::{Choice, Claim, Content, ContentKind, Special};
use crate::stock::deck::Deck;
use crate::tables::{RowChoice, Tables, Writer};

pub(super) struct Specials<'t> {
    tables: &'t Tables,
    deck: Deck,
}

impl<'t> Specials<'t> {
    pub fn new(tables: &'t Tables) -> Self {
        Self { tables, deck: Deck::new(tables) }
    }

    /// A special that suits a room, with no id or cells. What it tells is filled in later.
    pub fn roll(&mut self, scene: &Scene<'_, 't>, key: Key) -> Result<Option<Content>> {
        let rng = &mut key.rng();
        let table = self.tables.find("dungeon.special");
        let Some(row) = table.and_then(|it| self.deck.deal(it, scene.truths, rng)) else {
            return Ok(None);
        };
        let writer = &mut Writer::new(self.tables, rng, scene);
        let mut special = Special { kind: row.special.unwrap_or_default(), ..Special::default() };
        row.titles.iter().take(1).try_for_each(|it| writer.sentences(it, &mut special.name))?;
        row.texts.iter().take(1).try_for_each(|it| writer.sentences(it, &mut special.look))?;
        for RowChoice { how, text, tells, noise, ends, .. } in &row.choices {
            let (how, text, tells) =
                (how.clone(), writer.phrase(text)?, tells.then(Claim::default));
            special.choices.push(Choice {
                how,
                text,
                tells,
                noise: *noise,
                ends: *ends,
                ..Choice::default()
            });
        }
        let (text, terms) = (special.text(), writer.terms(scene.level));
        Ok(Some(Content { text, terms, ..Content::new(ContentKind::Special(special.into())) }))
    }
}
