//! Finds what a user's tables change, and what in them has no effect.

use super::loose::RowOrText;
use super::range::Range;
use super::spec::Pack;
use super::{Compiled, Row, Table, Tables, built_in};
use crate::base::error::quoted;
use crate::base::{Error, Result};
use crate::kinds::Category;
use std::collections::{BTreeMap, BTreeSet};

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

/// Those of them that give only words.
const THEME_WORDS: &[&str] = &["rooms", "goal_room", "builder", "emblem", "name", "built", "fell"];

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

    /// A sentence for each part of a user's tables that does nothing where it stands.
    pub(super) fn idle_parts(&self, changes: &Pack) -> Vec<String> {
        let (mut notes, mut stocked) = (Vec::new(), None);
        for (id, spec) in changes.tables.iter() {
            let (table, name) = (self.get(id), quoted(id));
            let is_uneven = |RowOrText(row): &RowOrText| {
                let ranges = row.roll.as_ref().and_then(|roll| Range::list(&roll.0));
                row.weight.is_some_and(|it| it > 1)
                    || ranges.is_some_and(|it| it.len() > 1 || it[0].is_wide())
            };
            if table.ranged.written().len() == 1
                && spec.rows.len() > 1
                && spec.rows.iter().any(is_uneven)
            {
                notes.push(format!(
                    "table {name}: its rows are used in turn, so their odds do nothing."
                ));
            }
            let is_words = match self.theme_of(id) {
                Some(_) => id.rsplit('.').next().is_some_and(|part| THEME_WORDS.contains(&part)),
                None => built_in::pack().tables.contains_key(id),
            };
            for (number, RowOrText(row)) in (1..).zip(&spec.rows).filter(|_| is_words) {
                let fields = [
                    ("creature", row.creature.is_some()),
                    ("item", row.item.is_some()),
                    ("value", row.value.is_some()),
                    ("damage", row.damage.is_some()),
                ];
                if let Some((field, _)) = fields.iter().find(|(_, is_set)| *is_set)
                    && !stocked.get_or_insert_with(|| self.stocked()).contains(id.as_str())
                {
                    notes.push(format!(
                        "table {name}, row {number}: `{field}` does nothing there, since only that table's words are used."
                    ));
                }
            }
        }
        notes
    }

    /// The tables whose rows become entries: those that the rules roll on for monsters, treasure
    /// or traps, and all that they send a roll on to.
    fn stocked(&self) -> BTreeSet<&str> {
        let old = built_in::compiled();
        let makes_things = |table: &&Table| {
            let is_thing = |row: &Row| row.kind.is_some_and(|kind| kind != Category::Scenery);
            old.sent_on_from([*table]).values().any(|table| table.rows().any(is_thing))
        };
        let roots = old.all().filter(makes_things).filter_map(|table| self.find(&table.id));
        self.sent_on_from(roots).into_keys().collect()
    }

    /// Some tables, and all that their rows send a roll on to.
    fn sent_on_from<'t>(
        &'t self,
        roots: impl IntoIterator<Item = &'t Table>,
    ) -> BTreeMap<&'t str, &'t Table> {
        let (mut reached, mut waiting) = (BTreeMap::new(), Vec::from_iter(roots));
        while let Some(table) = waiting.pop() {
            if reached.insert(table.id.as_str(), table).is_none() {
                waiting.extend(table.rows().flat_map(|row| &row.tables).map(|&next| &self[next]));
            }
        }
        reached
    }

    /// The one kind of entry that a table makes, if it makes only one.
    pub(crate) fn sole_kind(&self, id: &str) -> Option<Category> {
        let rows = self.sent_on_from([self.find(id)?]).into_values().flat_map(Table::rows);
        // A way out is among a cavern's treasures.
        let kinds =
            BTreeSet::from_iter(rows.filter_map(|row| row.kind).filter(|&it| it != Category::Exit));
        kinds.iter().next().copied().filter(|_| kinds.len() == 1)
    }
}
