//! Finds what a user's tables change, and what in them has no effect.

use super::spec::Pack;
use super::{Compiled, Tables, built_in};
use crate::base::error::quoted;
use crate::base::{Error, Result};
use crate::kinds::Category;
use std::collections::BTreeSet;

impl Tables {
    /// Refuses tables that would change nothing, as when a file was meant to stand in for one.
    pub(crate) fn check_effect(&self) -> Result<()> {
        let Some(Pack { tables, creatures, odds, .. }) = self.changes() else { return Ok(()) };
        let has_effect = !(creatures.is_empty() && odds.is_empty())
            || tables.keys().any(|id| built_in::pack().tables.contains_key(id))
            || tables.keys().any(|id| self.theme_of(id).is_some());
        match tables.keys().next().filter(|_| !has_effect) {
            Some(id) => Err(Error::table(format!(
                "nothing rolls on the table {}; to stand in for a built-in table, give the file as ID=FILE, such as mine.scenery=sights.md, or name the table after it",
                quoted(id)
            ))),
            None => Ok(()),
        }
    }
}

/// The tables that a theme can have, besides `monsters.N`.
const THEME_PARTS: &[&str] = &[
    "rooms",
    "goal_room",
    "plan",
    "builder",
    "emblem",
    "name",
    "built",
    "fell",
    "prize",
    "specials",
    "tenants",
];

impl Compiled {
    /// The theme that rolls on a table. A theme is whatever has `theme.<name>.rooms`.
    pub(crate) fn theme_of<'i>(&self, id: &'i str) -> Option<&'i str> {
        let (theme, part) = id.strip_prefix("theme.")?.split_once('.')?;
        let is_list = part.strip_prefix("monsters.").is_some_and(|it| it.parse::<u32>().is_ok());
        self.find(&format!("theme.{theme}.rooms"))?;
        (is_list || THEME_PARTS.contains(&part)).then_some(theme)
    }

    /// The tables that a built-in id or a theme leads to.
    pub(crate) fn in_use(&self) -> BTreeSet<&str> {
        let mut used = BTreeSet::new();
        let mut waiting: Vec<_> =
            built_in::pack().tables.keys().filter_map(|id| self.find(id)).collect();
        waiting.extend(self.all().filter(|table| self.theme_of(&table.id).is_some()));
        while let Some(table) = waiting.pop() {
            if used.insert(table.id.as_str()) {
                let next = table
                    .rows()
                    .flat_map(|row| row.references().into_iter().chain(row.words).chain(row.prey));
                waiting.extend(next.map(|next| &self[next]));
            }
        }
        used
    }

    /// Refuses an unused table in a file whose id is a slip away from a built-in one.
    pub(crate) fn check_spelling(&self, changes: &Pack) -> Result<()> {
        let known = || built_in::pack().tables.keys();
        let suspects = changes.tables.iter().filter(|(id, table)| {
            id.contains('.')
                && id.len() < 40
                && !table.origin.file.is_empty()
                && !built_in::pack().tables.contains_key(*id)
        });
        let mut suspects = suspects.peekable();
        let used = if suspects.peek().is_some() { self.in_use() } else { BTreeSet::new() };
        for (id, table) in suspects.filter(|(id, _)| !used.contains(id.as_str())).take(200) {
            if let Some(meant) =
                known().find(|known| strsim::osa_distance(&id.to_lowercase(), known) <= 1)
            {
                let fault = format!("nothing rolls on it; did you mean {meant:?}?");
                return Err(Error::table(fault).at(table.place(id)));
            }
        }
        Ok(())
    }

    /// The one kind of entry that a table makes, if it makes only one.
    pub(crate) fn sole_kind(&self, id: &str) -> Option<Category> {
        let (mut kinds, mut seen, mut waiting) =
            (BTreeSet::new(), BTreeSet::new(), vec![self.find(id)?]);
        while let Some(table) = waiting.pop() {
            if seen.insert(&table.id) {
                // A way out is among a cavern's treasures.
                kinds.extend(
                    table.rows().filter_map(|row| row.kind).filter(|&kind| kind != Category::Exit),
                );
                waiting.extend(table.rows().flat_map(|row| &row.tables).map(|&next| &self[next]));
            }
        }
        kinds.iter().next().copied().filter(|_| kinds.len() == 1)
    }
}
