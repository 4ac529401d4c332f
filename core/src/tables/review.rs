//! Finds what a user's tables change, and what in them has no effect.

use super::spec::{Bestiary, Pack};
use super::{Compiled, Tables, built_in, roll};
use crate::error::quoted;
use crate::site::ContentKind;
use crate::{DungeonOptions, Error, MineOptions, Result, Seed, english};
use std::collections::BTreeSet;

/// How often a check rolls on each table that has an effect.
const TRIALS: u32 = 20;

impl Tables {
    /// Says what each table changes, a line to each, after trying them in a few sites.
    pub fn review(&self) -> Result<Vec<String>> {
        let Some(changes) = self.changes() else { return Ok(Vec::new()) };
        let (old, used) = (built_in::pack(), self.in_use());
        let mut lines = Vec::new();
        for (id, spec) in changes.tables.iter() {
            let table = self.get(id);
            roll::results(
                self,
                table,
                &Seed::from(id.as_str()),
                if used.contains(id.as_str()) { TRIALS } else { 1 },
            )
            .map_err(|error| error.at(spec.place(id)))?;
            let effect = match (old.tables.contains_key(id), used.contains(id.as_str())) {
                (true, _) if spec.extend => "extends the built-in table",
                (true, _) => "replaces the built-in table",
                (false, true) => "is rolled from another table",
                (false, false) => "is not used by any site",
            };
            let rows = english::counted(table.ranged.bands().len() as u32, "row");
            lines.push(format!("{id} ({}, {rows}) {effect}.", table.ranged.dice));
            if built_in::compiled().sole_kind(id) == Some(ContentKind::Monster) {
                let wordy =
                    table.ranged.bands().filter(|(_, row)| row.kind == Some(ContentKind::Scenery));
                lines.extend(wordy.map(|(band, _)| {
                    let roll = super::ranged::span(band.low, band.high);
                    format!("  The row for {roll} names no known creature, so it is only scenery.")
                }));
            }
        }
        let creatures = english::counted(changes.creatures.len() as u32, "creature");
        match changes.bestiary {
            Bestiary::Replace => lines.push(format!("The bestiary is replaced by {creatures}.")),
            Bestiary::Extend if changes.creatures.is_empty() => {}
            Bestiary::Extend => lines.push(format!("The bestiary gains or changes {creatures}.")),
        }
        lines.extend(
            changes
                .odds
                .iter()
                .map(|(rule, faces)| format!("The {rule} roll succeeds on {faces} in 6.")),
        );
        for seed in 1..=3 {
            crate::mine(&MineOptions { tables: self.clone(), ..MineOptions::new(seed) })?;
            crate::dungeon(&DungeonOptions { tables: self.clone(), ..DungeonOptions::new(seed) })?;
        }
        Ok(lines)
    }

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
    fn in_use(&self) -> BTreeSet<&str> {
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
    pub(super) fn check_spelling(&self, changes: &Pack) -> Result<()> {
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
    pub(super) fn sole_kind(&self, id: &str) -> Option<ContentKind> {
        let (mut kinds, mut seen, mut waiting) =
            (BTreeSet::new(), BTreeSet::new(), vec![self.find(id)?]);
        while let Some(table) = waiting.pop() {
            if seen.insert(&table.id) {
                // A way out is among a cavern's treasures.
                kinds.extend(
                    table
                        .rows()
                        .filter_map(|row| row.kind)
                        .filter(|&kind| kind != ContentKind::Exit),
                );
                waiting.extend(table.rows().flat_map(|row| &row.tables).map(|&next| &self[next]));
            }
        }
        kinds.iter().next().copied().filter(|_| kinds.len() == 1)
    }
}
