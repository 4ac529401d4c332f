//! A site in the words of another game.

use crate::kinds::term::{note, reword};
use crate::kinds::{System, Term};
use crate::model::site::{Content, RoomId};
use crate::model::{EventKind, Site};
use std::borrow::Cow;
use std::collections::BTreeMap;

impl Site {
    /// The site with its saves, checks and bonuses in one game's words, to read or render. Play on
    /// and save the original, whose records are in those of Basic and Expert.
    pub fn worded(&self, system: System) -> Cow<'_, Self> {
        if system == System::Bx || self.system != System::Bx {
            return Cow::Borrowed(self);
        }
        let mut site = self.clone();
        site.system = system;
        let mut of_rooms: BTreeMap<RoomId, Vec<Term>> = BTreeMap::new();
        for room in &mut site.rooms {
            for content in &mut room.contents {
                let all = of_rooms.entry(room.id).or_default();
                word_entry(content, system).into_iter().for_each(|term| note(all, term));
            }
        }
        for working in &mut site.workings {
            for text in [&mut working.text, &mut working.news] {
                *text = reword(text, &working.terms, system);
            }
            let all = of_rooms.entry(working.room).or_default();
            working.terms.iter().for_each(|&term| note(all, term));
        }
        for event in &mut site.history {
            if let Some(terms) = event.room.and_then(|room| of_rooms.get(&room)) {
                event.text = reword(&event.text, terms, system);
            }
            if let EventKind::Wanderers { creature, .. } = &event.kind
                && let Some(kind) = self.creatures.get(creature)
            {
                event.text = event.text.replace(&kind.stat_line(), &kind.stat_line_for(system));
            }
        }
        Cow::Owned(site)
    }

    /// The game whose words it is in, which only [`worded`](Self::worded) changes.
    pub fn system(&self) -> System {
        self.system
    }
}

/// Returns the terms of the entry and of its items.
fn word_entry(content: &mut Content, system: System) -> Vec<Term> {
    let mut terms = content.terms.clone();
    for item in content.valuables_mut().into_iter().flat_map(|it| &mut it.items) {
        for text in item.power.iter_mut().chain([&mut item.name]) {
            *text = reword(text, &item.terms, system);
        }
        item.terms.iter().for_each(|&term| note(&mut terms, term));
    }
    if let Some(special) = content.special_mut() {
        let outcomes = special.choices.iter_mut().map(|choice| &mut choice.text);
        outcomes.chain([&mut special.look]).for_each(|text| *text = reword(text, &terms, system));
    }
    for text in content.save.iter_mut().chain([&mut content.text]) {
        *text = reword(text, &terms, system);
    }
    terms
}
