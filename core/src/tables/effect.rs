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
            || tables.keys().any(|id| built_in::pack().tables.contains_key(id));
        match tables.keys().next().filter(|_| !has_effect) {
            Some(id) => Err(Error::table(format!(
                "nothing rolls on the table {}; to stand in for a built-in table, give the file as ID=FILE, such as mine.scenery=sights.md, or name the table after it",
                quoted(id)
            ))),
            None => Ok(()),
        }
    }
}

impl Compiled {
    /// The tables that a built-in id leads to.
    pub(crate) fn in_use(&self) -> BTreeSet<&str> {
        let mut used = BTreeSet::new();
        let mut waiting: Vec<_> = built_in::pack().tables.keys().map(|id| self.get(id)).collect();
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
