//! Reads the tables that people already have: pages, spreadsheets, lists and Foundry exports.
//!
//! `grid`, `list` and `foundry` each find tables as their file has them. `odds` then settles the
//! dice, `naming` gives the ids, and `finish` makes what a TOML file would have given.

mod finish;
mod foreign;
mod foundry;
mod grid;
mod heading;
mod list;
mod naming;
mod odds;
mod run_on;
mod shares;
#[cfg(test)]
mod tests;
mod words;

use super::file::File;
use super::range::Range;
use crate::base::tabular::{self, Layout, Page, Sheet};
use crate::base::{Result, Source};
pub(super) use naming::id_of;

/// A sentence about a line of the file.
type Remark = (usize, String);

/// A table as its file has it.
#[derive(Clone, Default)]
struct Found {
    /// The heading above it.
    title: String,
    /// What tells it from others under that heading: the line that leads to it, or a column's name.
    label: String,
    /// The heading of its column of rolls, where the rows have one for each terrain or level.
    part: String,
    /// The id that Obsidian's `^id` gives it.
    block_id: String,
    /// The dice that it names for itself, in their normal spelling.
    dice: Option<String>,
    /// What dice that are read as digits can give. Empty for any others.
    totals: Vec<i64>,
    /// The headings of the result columns, if they have any.
    columns: Vec<String>,
    rows: Vec<Line>,
    /// Whether a total with no row is rolled again.
    has_gaps: bool,
    standing: Standing,
    notes: Vec<Remark>,
    faults: Vec<Remark>,
}

/// How sure it is that a table is meant for dice. The surest in a file come first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    #[default]
    Rolled,
    /// Its numbers may be levels or scores.
    Numbered,
    /// It has columns, and no odds.
    Even,
    /// A list that may well be steps to follow.
    Prose,
}

#[derive(Clone)]
struct Line {
    /// Its line in the file, or its place among a Foundry table's results.
    number: usize,
    /// Empty where all rows are as likely.
    rolls: Vec<Range>,
    cells: Vec<String>,
}

impl Line {
    fn of_text(number: usize, rolls: Vec<Range>, text: &str) -> Self {
        Self { number, rolls, cells: vec![text.into()] }
    }
}

/// The tables of a page, a spreadsheet or a list.
pub(super) fn from_text(source: &Source) -> Result<File> {
    let Page { sheets, mut prose } = tabular::page(source)?;
    if sheets.is_empty() {
        foreign::check(source, &tabular::text(source)?)?;
    }
    let block_ids = naming::take_block_ids(&mut prose);
    let mut found = match sheets.is_empty() {
        true => unmarked(source, &prose)?,
        false => {
            let mut found = joined(sheets.iter().flat_map(|sheet| grid::tables(sheet, true)));
            found.extend(list::marked(&prose));
            if source.workbook.is_none() {
                found.sort_by_key(Found::line);
            }
            found
        }
    };
    naming::give_block_ids(&mut found, &block_ids);
    if found.iter().any(|table| table.standing != Standing::Prose) {
        // One bullet among tables is a remark.
        let is_remark =
            |it: &Found| it.rows.len() == 1 && it.block_id.is_empty() && !it.title.contains('.');
        found.retain(|table| table.standing != Standing::Prose || !is_remark(table));
    }
    finish::file(source, found, |line| tabular::place(source, line))
}

/// The tables of a Foundry export.
pub(super) fn from_foundry(source: &Source, tables: Vec<serde_json::Value>) -> Result<File> {
    // A compendium also lists its folders, and the tables that were deleted.
    let tables = tables.into_iter().filter(|table| table.get("results").is_some());
    let found = tables.map(foundry::table).collect();
    finish::file(source, found, |row| format!("{}, row {row}", source.name))
}

/// The tables of text in which no markup sets one out.
fn unmarked(source: &Source, prose: &[(usize, String)]) -> Result<Vec<Found>> {
    let extension = source.extension();
    if matches!(extension.as_str(), "html" | "htm") || source.workbook.is_some() {
        return Ok(list::marked(prose));
    }
    let is_spreadsheet = matches!(extension.as_str(), "csv" | "tsv");
    let sheet = match tabular::spreadsheet(source) {
        Err(error) if is_spreadsheet => return Err(error),
        sheet => sheet.unwrap_or_default().unwrap_or_default(),
    };
    if let Layout::Delimited(separator) = sheet.layout {
        // In a list, commas and semicolons are only punctuation.
        let has_columns = is_spreadsheet || !matches!(separator, ',' | ';');
        if has_columns || !list::is_numbered(prose) {
            let found = joined(grid::tables(&sheet, has_columns));
            if !found.is_empty() {
                return Ok(found);
            }
        }
    } else if is_spreadsheet || (extension != "md" && prose.iter().any(|it| it.1.starts_with('"')))
    {
        return Ok(list::of_column(&sheet));
    }
    let aligned = grid::aligned(prose).map(|sheet: Sheet| joined(grid::tables(&sheet, false)));
    let is_sound =
        |found: &Vec<Found>| !found.is_empty() && found.iter().all(|table| table.faults.is_empty());
    Ok(aligned.filter(is_sound).unwrap_or_else(|| list::any(prose)))
}

impl Found {
    /// Where it starts.
    fn line(&self) -> usize {
        self.rows.first().map(|row| row.number).or(self.faults.first().map(|it| it.0)).unwrap_or(0)
    }

    fn ranges(&self) -> impl Iterator<Item = Range> + Clone {
        self.rows.iter().flat_map(|line| line.rolls.iter().copied())
    }

    fn note(&mut self, line: usize, sentence: impl Into<String>) {
        if self.notes.len() <= super::spec::MAX_ASSUMPTIONS {
            self.notes.push((line, sentence.into()));
        }
    }

    /// Whether `next` carries on this table's numbers, as on a second page or column.
    fn is_continued_by(&self, next: &Self) -> bool {
        let last = self.rows.last().and_then(|line| line.rolls.last());
        last.zip(next.ranges().next()).is_some_and(|(last, first)| first.follows(last))
            && (next.dice.is_none() || next.dice == self.dice)
            && next.part == self.part
    }

    fn absorb(&mut self, next: Self) {
        self.rows.extend(next.rows);
        self.notes.extend(next.notes);
        self.faults.extend(next.faults);
    }
}

/// Drops what holds nothing, and joins the parts of one table.
fn joined(parts: impl IntoIterator<Item = Found>) -> Vec<Found> {
    let mut tables: Vec<Found> = Vec::new();
    for part in parts.into_iter().filter(|part| !(part.rows.is_empty() && part.faults.is_empty())) {
        // Tables for several terrains go on in turn.
        let reach = if part.part.is_empty() { 1 } else { 32 };
        match tables.iter_mut().rev().take(reach).find(|last| last.is_continued_by(&part)) {
            Some(last) => last.absorb(part),
            None => tables.push(part),
        }
    }
    tables
}
