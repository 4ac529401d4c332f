//! The built-in tables as a user finds and copies them.

use super::section::{Section, sections};
use super::spec::VERSION;
use super::{Table, Tables, built_in};
use crate::base::error::unknown;
use crate::base::{Error, Result, english};
use serde::{Deserialize, Serialize};

/// A built-in table, in brief.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableSummary {
    /// Its id.
    pub id: String,
    /// Its dice.
    pub dice: String,
    /// How many rows it has.
    pub rows: u32,
    /// What it is for, or else what its first rows hold.
    pub about: String,
}

impl Tables {
    /// Every built-in table, in order of id.
    pub fn list() -> Vec<TableSummary> {
        let sections = sections();
        let summary = |table: &Table| {
            let comment = sections.iter().find(|section| section.id == table.id).map(|section| {
                let lines =
                    section.comment().lines().map(|line| line.trim_start_matches(['#', ' ']));
                lines.collect::<Vec<_>>().join(" ")
            });
            TableSummary {
                id: table.id.clone(),
                dice: table.ranged.dice.to_string(),
                rows: table.ranged.bands().len() as u32,
                about: comment
                    .filter(|comment| !comment.is_empty())
                    .unwrap_or_else(|| sample(&table.id)),
            }
        };
        built_in::compiled().all().map(summary).collect()
    }

    /// The name of every built-in creature, in order of id.
    pub fn creature_names() -> Vec<String> {
        built_in::compiled().creatures.iter().map(|(_, creature)| creature.name.clone()).collect()
    }

    /// The TOML of a built-in table or creature, or of `odds`. The first part of an id, such as
    /// `mine`, gives every table that begins so.
    pub fn show(name: &str) -> Result<String> {
        let sections = sections();
        let is_exact = sections.iter().any(|section| section.id == name);
        let wanted = |section: &&Section| match section.id.strip_prefix(name) {
            Some(rest) => rest.is_empty() || (!is_exact && rest.starts_with('.')),
            None => false,
        };
        let text = |it: &Section| {
            [
                it.comment(),
                it.body().trim_end(),
                "
",
            ]
            .concat()
        };
        let shown: Vec<String> = sections.iter().filter(wanted).map(text).collect();
        if shown.is_empty() {
            return Err(Error::table(unknown(
                "table or creature",
                name,
                sections.iter().map(|section| section.id),
            )));
        }
        Ok(shown.join("\n"))
    }

    /// All the built-in tables, creatures and odds as one TOML file.
    pub fn export() -> String {
        let files: Vec<&str> = built_in::FILES.iter().map(|&(_, text)| text).collect();
        format!("version = {VERSION}\n\n{}", files.join("\n"))
    }
}

fn sample(id: &str) -> String {
    let rows = built_in::pack().tables[id].rows.iter().map(|row| &row.0);
    let labels = rows.filter_map(|row| {
        let named = [&row.id, &row.creature, &row.item].into_iter().flatten().next();
        let label = named.or(row.table.0.first()).or(row.title.0.first()).or(row.text.0.first());
        label
            .cloned()
            .or(row.inhabitant.map(|slot| slot.to_string()))
            .or(row.coin.map(|coin| coin.to_string()))
    });
    let mut labels: Vec<String> = labels.take(8).collect();
    labels.dedup();
    english::list(labels)
}
