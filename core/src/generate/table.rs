//! Rolls on one table, away from any site.

use super::generator::Generator;
use crate::base::english::single_spaced;
use crate::base::error::within;
use crate::base::rng::{Key, Rng};
use crate::base::writing::is_default;
use crate::base::{Error, Result, Seed, Source};
use crate::model::Reply;
use crate::model::Site;
use crate::model::site::SiteKind;
use crate::stock::describe::{Describer, Setting};
use crate::stock::{Stocker, residents};
use crate::tables::file::File;
use crate::tables::{Row, Table, Tables, Writer, read};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MAX_TIMES: u32 = 100_000;
const MAX_UNIQUE: u32 = 1_000;
/// How many rows are drawn in looking for different results, since rows can share their words.
const MAX_DRAWS: u32 = 3 * MAX_UNIQUE;
const MAX_MODIFIER: i32 = 1_000_000;

/// Roll on a table of your own, or on a built-in one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableOptions {
    /// A page of Markdown or HTML, a spreadsheet, list, Foundry roll table or TOML file.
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
    /// Draw without repeats, so that no row or result comes twice.
    #[serde(default)]
    pub unique: bool,
    /// A total that you rolled yourself, whose row is looked up.
    #[serde(default)]
    pub roll: Option<i32>,
    /// Added to each roll. A total past either end of the table gives the row at that end.
    #[serde(default)]
    pub modifier: i32,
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
            unique: false,
            roll: None,
            modifier: 0,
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
    /// What had to be assumed or left out when the files were read, one sentence each.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assumptions: Vec<String>,
}

/// One result from a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableResult {
    /// The total of the dice, with any modifier.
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
    let TableOptions { table, seed, name, times, unique, roll, modifier, tables } = options;
    seed.check()?;
    within("times", *times, 1..=if *unique { MAX_UNIQUE } else { MAX_TIMES })?;
    within("modifier", *modifier, -MAX_MODIFIER..=MAX_MODIFIER)?;
    if *unique && roll.is_some() {
        return Err(Error::option("`roll` gives one row, so it cannot go with `unique`"));
    }
    let file = match (table, name) {
        (Some(source), _) => read::file(source, name.as_deref())?,
        (None, Some(name)) => File::among(tables, name)?,
        (None, None) => {
            return Err(Error::option("give a file as `table`, or a table's id as `name`"));
        }
    };
    let Some((id, others)) = file.ids.split_first() else {
        return Err(table
            .iter()
            .fold(Error::table("it has no tables"), |it, file| it.at(&file.name)));
    };
    let (id, others) = (id.clone(), if name.is_some() { Vec::new() } else { others.into() });
    let tables = tables.and(file.for_first())?;
    let table = tables.get(&id);
    let residents = inhabitants(&tables, seed)?;
    let mut roller = Roller::new(Stocker { tables: &tables, residents: &residents }, table, seed)?;
    let results = match (*unique, *roll) {
        (true, _) => different(roller, options)?,
        (false, roll) => {
            let choose = |rng: &mut Rng| match roll {
                Some(roll) => look_up(table, roll.into(), (*modifier).into()),
                None => draw(table, (*modifier).into(), rng),
            };
            (0..*times).map(|number| roller.result(number, choose)).collect::<Result<_>>()?
        }
    };
    Ok(TableRolls {
        table: id,
        dice: table.ranged.dice.to_string(),
        seed: seed.clone(),
        text: results.iter().map(|result| result.text.as_str()).collect::<Vec<_>>().join("\n"),
        results,
        others,
        assumptions: tables.assumptions().into(),
    })
}

fn draw<'t>(table: &'t Table, modifier: i64, rng: &mut Rng) -> Result<(i64, &'t Row)> {
    table.ranged.draw(rng, modifier, |_| true).ok_or_else(|| {
        Error::option(format!("modifier: with {modifier:+}, no roll gives a row of the table"))
    })
}

fn look_up(table: &Table, roll: i64, modifier: i64) -> Result<(i64, &Row)> {
    let total = roll + modifier;
    let is_thrown = (table.ranged.dice.min()..=table.ranged.dice.max()).contains(&roll);
    let past_an_end = table.ranged.row_for(total).filter(|_| is_thrown);
    past_an_end.map_or_else(|| table.ranged.look_up(total), Ok).map(|row| (total, row))
}

fn different(mut roller: Roller<'_>, options: &TableOptions) -> Result<Vec<TableResult>> {
    let table = roller.table;
    let (mut results, mut drawn) = (Vec::<TableResult>::new(), BTreeSet::new());
    for number in 0..MAX_DRAWS {
        let (key, is_fresh) = (roller.key.index(number), |row: &Row| !drawn.contains(&row.serial));
        let mut rng = key.rng();
        let Some(rolled) = table.ranged.draw(&mut rng, options.modifier.into(), is_fresh) else {
            break;
        };
        drawn.insert(rolled.1.serial);
        let result = roller.describe(key, rolled, &mut rng)?;
        if results.iter().all(|earlier| earlier.text != result.text) {
            results.push(result);
        }
        if results.len() == options.times as usize {
            return Ok(results);
        }
    }
    let (times, most) = (options.times, results.len());
    Err(Error::option(format!(
        "times: {times} is too many; without repeats the table gives {most}"
    )))
}

/// Rolls on a table, to see that it can be.
pub(crate) fn try_out(tables: &Tables, table: &Table, seed: &Seed, times: u32) -> Result<()> {
    let residents = inhabitants(tables, seed)?;
    let mut roller = Roller::new(Stocker { tables, residents: &residents }, table, seed)?;
    (0..times).try_for_each(|number| roller.result(number, |rng| draw(table, 0, rng)).map(drop))
}

fn inhabitants<'t>(tables: &'t Tables, seed: &Seed) -> Result<Vec<residents::Resident<'t>>> {
    residents::roll(Key::new(seed).child("table").child("inhabitants"), tables, &[])
}

/// Each result is what the first level of a mine would get, with the mine's ore and inhabitants.
struct Roller<'t> {
    stocker: Stocker<'t>,
    table: &'t Table,
    key: Key,
    site: Site,
    describer: Describer<'t>,
}

impl<'t> Roller<'t> {
    fn new(stocker: Stocker<'t>, table: &'t Table, seed: &Seed) -> Result<Self> {
        let (tables, key) = (stocker.tables, Key::new(seed).child("table"));
        let mut site = Site::new(SiteKind::Mine, seed, 0);
        let ore = Writer::new(tables, &mut key.child("ore").rng(), &[]).roll_phrase("mine.ore")?;
        site.ore = Some(ore);
        Ok(Self { stocker, table, key, site, describer: Describer::new(tables, key) })
    }

    fn result(
        &mut self,
        number: u32,
        choose: impl Fn(&mut Rng) -> Result<(i64, &'t Row)>,
    ) -> Result<TableResult> {
        let key = self.key.index(number);
        let mut rng = key.rng();
        self.describe(key, choose(&mut rng)?, &mut rng)
    }

    fn describe(&mut self, key: Key, rolled: (i64, &'t Row), rng: &mut Rng) -> Result<TableResult> {
        let ((roll, row), stocker) = (rolled, self.stocker);
        let (mut entries, mut texts) = (Vec::new(), Vec::new());
        self.describer
            .spend(4 * stocker.follow(self.table, rolled, rng, &mut entries)? as usize)?;
        for (index, entry) in (0_u32..).zip(&entries) {
            let setting = Setting { key: key.index(index), level: 1, to_room: None };
            texts.push(self.describer.content(&mut self.site, entry, setting)?.text);
        }
        if entries.is_empty() && !row.titles.is_empty() {
            let rng = &mut key.child("title").rng();
            let title = rng.pick(&row.titles);
            texts.push(Writer::new(stocker.tables, rng, &[]).phrase(title)?);
            self.describer.spend(texts[0].len())?;
        }
        Ok(TableResult { roll, text: single_spaced(&texts.join(" ")) })
    }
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
