//! Rolls on one table, away from any site.

use super::generator::Generator;
use crate::base::english::single_spaced;
use crate::base::error::within;
use crate::base::rng::Key;
use crate::base::writing::is_default;
use crate::base::{Error, Result, Seed, Source};
use crate::model::Reply;
use crate::model::Site;
use crate::model::site::SiteKind;
use crate::stock::describe::{Describer, Setting};
use crate::stock::{Stocker, residents};
use crate::tables::spec::Pack;
use crate::tables::{Table, Tables, Writer, read};
use serde::{Deserialize, Serialize};

const MAX_TIMES: u32 = 100_000;

/// Roll on a table of your own, or on a built-in one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableOptions {
    /// A Markdown page, spreadsheet, list, Foundry roll table or TOML file.
    #[serde(default)]
    pub table: Option<Source>,
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// The table's id or heading. The default is the first table in the file.
    #[serde(default)]
    pub name: Option<String>,
    /// How many results to roll.
    #[serde(default = "once")]
    pub times: u32,
    /// Your own tables, creatures and odds, over the built-in ones.
    #[serde(default)]
    pub tables: Tables,
}

fn once() -> u32 {
    1
}

impl TableOptions {
    /// The options for one roll on the first table in a file.
    pub fn new(table: Source, seed: impl Into<Seed>) -> Self {
        Self {
            table: Some(table),
            seed: seed.into(),
            name: None,
            times: 1,
            tables: Tables::default(),
        }
    }
}

/// What was rolled on a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableRolls {
    /// The table's id.
    pub table: String,
    /// Its dice.
    pub dice: String,
    /// The seed that rolls this again.
    pub seed: Seed,
    /// The results, in order.
    pub results: Vec<TableResult>,
    /// The results, one a line.
    pub text: String,
    /// The ids of the file's other tables, when none was asked for by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub others: Vec<String>,
}

/// One result from a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableResult {
    /// The total of the dice.
    pub roll: i64,
    /// The row's words, with its dice and references rolled.
    pub text: String,
}

/// Rolls on a table.
///
/// ```
/// use underdelve::{Source, TableOptions};
///
/// let rolled = underdelve::table(&TableOptions::new(Source::new("sky.txt", "1-5 Rain\n6 Sun"), 1))?;
/// assert_eq!(rolled.text, if rolled.results[0].roll == 6 { "Sun" } else { "Rain" });
/// # Ok::<(), underdelve::Error>(())
/// ```
pub fn table(options: &TableOptions) -> Result<TableRolls> {
    let TableOptions { table, seed, name, times, tables } = options;
    seed.check()?;
    within("times", *times, 1..=MAX_TIMES)?;
    let (file, ids) = match table {
        Some(source) => read::file(source)?,
        None => (Pack::default(), tables.all().map(|table| table.id.clone()).collect()),
    };
    let (id, others) = match (name, table, ids.split_first()) {
        (Some(name), ..) => (&ids[read::find(name, &ids, &file)?], &[][..]),
        (None, Some(_), Some(first)) => first,
        (None, Some(source), None) => return Err(Error::table("it has no tables").at(&source.name)),
        (None, None, _) => {
            return Err(Error::option("give a file as `table`, or a table's id as `name`"));
        }
    };
    let tables = tables.and(file)?;
    let table = tables.get(id);
    let results = results(&tables, table, seed, *times)?;
    Ok(TableRolls {
        table: id.clone(),
        dice: table.ranged.dice.to_string(),
        seed: seed.clone(),
        text: results.iter().map(|result| result.text.as_str()).collect::<Vec<_>>().join("\n"),
        results,
        others: others.into(),
    })
}

/// Each result is what the first level of a mine would get, with the mine's ore and inhabitants.
pub(crate) fn results(
    tables: &Tables,
    table: &Table,
    seed: &Seed,
    times: u32,
) -> Result<Vec<TableResult>> {
    let key = Key::new(seed).child("table");
    let mut site = Site::new(SiteKind::Mine, seed, 0);
    site.ore = Some(Writer::new(tables, &mut key.child("ore").rng(), &[]).roll_phrase("mine.ore")?);
    let residents = residents::roll(key.child("inhabitants"), tables, &[])?;
    let (stocker, mut describer) =
        (Stocker { tables, residents: &residents }, Describer::new(tables, key));
    let one = |number: u32| {
        let (key, mut entries, mut texts) = (key.index(number), Vec::new(), Vec::new());
        let (roll, row) = table.roll(&mut key.rng(), 0);
        describer
            .spend(4 * stocker.roll_counting(table, 1, &mut key.rng(), &mut entries)? as usize)?;
        for (index, entry) in (0_u32..).zip(&entries) {
            let setting = Setting { key: key.index(index), level: 1, to_room: None };
            texts.push(describer.content(&mut site, entry, setting)?.text);
        }
        if entries.is_empty() && !row.titles.is_empty() {
            let rng = &mut key.child("title").rng();
            let title = rng.pick(&row.titles);
            texts.push(Writer::new(tables, rng, &[]).phrase(title)?);
            describer.spend(texts[0].len())?;
        }
        Ok(TableResult { roll, text: single_spaced(&texts.join(" ")) })
    };
    (0..times).map(one).collect()
}

impl Generator for TableOptions {
    const NAME: &str = "table";
    const POSITIONAL: &[&str] = &["table", "seed"];
    type Output = TableRolls;

    fn generate(&self) -> Result<Reply> {
        table(self).map(Reply::value)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }

    fn names_tables(&self) -> bool {
        true
    }
}
