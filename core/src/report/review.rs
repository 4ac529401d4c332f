//! Says what a user's tables change.
use crate::base::{Result, Seed, english};
use crate::generate::dungeon::DungeonOptions;
use crate::generate::mine::MineOptions;
use crate::kinds::Category;
use crate::tables::spec::Bestiary;
use crate::tables::{Tables, built_in};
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
            crate::generate::table::try_out(
                self,
                table,
                &Seed::from(id.as_str()),
                if used.contains(id.as_str()) { TRIALS } else { 1 },
            )
            .map_err(|error| error.at(spec.place(id)))?;
            let effect = match (old.tables.contains_key(id), used.contains(id.as_str())) {
                (true, _) if spec.extend => "extends the built-in table",
                (true, _) => "replaces the built-in table",
                (false, true) if self.theme_of(id).is_some() => "is part of a theme",
                (false, true) => "is rolled from another table",
                (false, false) => "is not used by any site",
            };
            let rows = english::counted(table.ranged.written().len() as u32, "row");
            lines.push(format!("{id} ({}, {rows}) {effect}.", table.ranged.dice));
            if built_in::compiled().sole_kind(id) == Some(Category::Monster) {
                let wordy =
                    table.ranged.bands().filter(|(_, row)| row.kind == Some(Category::Scenery));
                lines.extend(wordy.map(|(band, _)| {
                    let roll = crate::tables::ranged::span(band.low, band.high);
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
            crate::generate::mine::mine(&MineOptions {
                tables: self.clone(),
                ..MineOptions::new(seed)
            })?;
            crate::generate::dungeon::dungeon(&DungeonOptions {
                tables: self.clone(),
                ..DungeonOptions::new(seed)
            })?;
        }
        let themes = BTreeSet::from_iter(changes.tables.keys().filter_map(|id| self.theme_of(id)));
        for theme in themes.into_iter().take(TRIALS as usize) {
            let (tables, theme) = (self.clone(), Some(theme.into()));
            crate::generate::dungeon::dungeon(&DungeonOptions {
                tables,
                theme,
                ..DungeonOptions::new(1)
            })?;
        }
        Ok(lines)
    }
}
