//! Reads the tables that people already have: Markdown, spreadsheets, lists and Foundry exports.

mod foundry;
mod grid;
mod list;
mod range;
#[cfg(test)]
mod tests;
mod words;

use super::loose::RowOrText;
use super::spec::{Origin, RowSpec, TableSpec, check_row_count};
use crate::base::dice::Dice;
use crate::base::reading::Scalar;
use crate::base::{Error, Result, Source, tabular};
use crate::kinds::creature::creature_id;
use range::Range;
use std::collections::BTreeSet;

/// A heading longer than this is a sentence, and labels nothing.
const MAX_LABEL: usize = 40;

/// A table as its file has it.
#[derive(Default)]
struct Found {
    title: String,
    /// The dice that the file names, in their normal spelling.
    dice: Option<String>,
    /// The headings of the result columns, if they have any.
    columns: Vec<String>,
    rows: Vec<Line>,
}

struct Line {
    /// Its line in the file, or its place among a Foundry table's results.
    number: usize,
    range: Option<Range>,
    weight: Option<u32>,
    cells: Vec<String>,
}

/// Tables with their ids, in the order of their file.
pub(super) type Named = Vec<(String, TableSpec)>;

/// The tables of a page, a spreadsheet or a list.
pub(super) fn from_text(source: &Source) -> Result<Named> {
    let text = tabular::text(source)?;
    let is_spreadsheet = matches!(super::read::extension(&source.name).as_str(), "csv" | "tsv");
    let sheets = match tabular::read(source) {
        Err(error) if is_spreadsheet => return Err(error),
        sheets => sheets.unwrap_or_default(),
    };
    let mut found = grid::tables(source, &sheets, is_spreadsheet)?;
    if found.is_empty() {
        found = match sheets.as_slice() {
            [sheet] if sheet.layout == tabular::Layout::Lines => {
                list::tables(&mut sheet.rows.iter().map(|row| (row.line, row.cell(0))))
            }
            _ => list::tables(&mut (1..).zip(text.lines())),
        };
    } else if !is_spreadsheet
        && sheets.iter().all(|sheet| matches!(sheet.layout, tabular::Layout::Markup { .. }))
    {
        // Beside a page's tables, a list is more likely to be steps to follow, unless it shows dice.
        let lists =
            list::tables(&mut (1..).zip(text.lines()).filter(|(_, line)| !line.contains('|')));
        found.extend(lists.into_iter().filter(|list| {
            let mut ranges = list.rows.iter().filter_map(|line| line.range);
            dice_in(&list.title).is_some()
                || (ranges.clone().count() > 1 && ranges.any(|range| range.low < range.high))
        }));
        found.sort_by_key(|table| table.rows[0].number);
    }
    named(&source.name, found)
}

/// The tables of a Foundry export.
pub(super) fn from_foundry(file: &str, tables: Vec<serde_json::Value>) -> Result<Named> {
    let found = tables.into_iter().map(foundry::table).collect::<Result<_>>();
    named(file, found.map_err(|error| error.at(file))?)
}

/// A name as a table's id. One that is spelt like `mine.trap` is kept as it is.
pub(super) fn id_of(name: &str) -> String {
    let parts = name.split('.').map(creature_id).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(if name.contains(' ') { "_" } else { "." })
}

/// A lone table is called after its file, and one among others after its title. Each result
/// column is also a table of its own.
fn named(file: &str, found: Vec<Found>) -> Result<Named> {
    if found.is_empty() {
        return Err(Error::table("it holds no table or list").at(file));
    }
    let sizes = found.iter().map(|table| table.rows.len() * (1 + table.split_columns().len()));
    check_row_count(sizes.sum()).map_err(|error| error.at(file))?;
    let stem = id_of(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
    let is_alone = found.len() == 1;
    let (mut tables, mut taken) = (Named::new(), BTreeSet::new());
    let mut unique = |id: String| {
        let id: String = if id.is_empty() { "table".into() } else { id.chars().take(80).collect() };
        let id = if taken.contains(&id) { format!("{id}_{}", taken.len() + 1) } else { id };
        taken.insert(id.clone());
        id
    };
    for mut table in found {
        let words = table.title.split(' ').filter(|word| dice_in(word).is_none());
        table.title = words.collect::<Vec<_>>().join(" ");
        let title = id_of(&table.title);
        let by_title = if is_alone { title.contains('.') } else { !title.is_empty() };
        let id = unique(if by_title { title } else { stem.clone() });
        table.dice = range::settle(table.dice.take(), &mut table.rows);
        tables.push((id.clone(), table.spec(file, |line| table.whole(line))));
        for (index, column) in table.split_columns().iter().enumerate() {
            let cell = |line: &Line| line.cells.get(index).cloned().unwrap_or_default();
            let column = Some(creature_id(column)).filter(|column| !column.is_empty());
            let column = column.unwrap_or_else(|| (index + 1).to_string());
            tables.push((unique(format!("{id}.{column}")), table.spec(file, cell)));
        }
    }
    Ok(tables)
}

impl Found {
    fn split_columns(&self) -> &[String] {
        if self.columns.len() > 1 { &self.columns } else { &[] }
    }

    /// A row across all its columns: "Brass; Summoned: 3d4; Needs: armour".
    fn whole(&self, line: &Line) -> String {
        let cells = line.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let labelled = cells.map(|(index, cell)| match self.columns.get(index) {
            Some(label) if index > 0 && (1..=MAX_LABEL).contains(&label.len()) => {
                format!("{label}: {cell}")
            }
            _ => cell.clone(),
        });
        labelled.collect::<Vec<_>>().join("; ")
    }

    fn spec(&self, file: &str, text: impl Fn(&Line) -> String) -> TableSpec {
        let row = |line: &Line| {
            let words = words::template(&text(line));
            let row = if words.is_empty() { RowSpec::default() } else { RowSpec::of_text(&words) };
            let roll = line.range.map(|range| Scalar(super::ranged::span(range.low, range.high)));
            RowOrText(RowSpec { roll, weight: line.weight, ..row })
        };
        let numbers = self.rows.iter().map(|line| line.number as u32).collect();
        TableSpec {
            dice: self.dice.clone().map(Scalar),
            extend: false,
            rows: self.rows.iter().map(row).collect(),
            origin: Origin { file: file.into(), numbers, heading: Some(id_of(&self.title)) },
        }
    }

    /// Whether `next` carries on this table's numbers, as on a second page or column.
    fn is_continued_by(&self, next: &Self) -> bool {
        let ranges = self.rows.last().and_then(|line| line.range.zip(next.rows.first()?.range));
        ranges.is_some_and(|(last, first)| first.low == last.high + 1)
            && (next.dice.is_none() || next.dice == self.dice)
    }
}

/// Drops what has no rows, and joins the parts of one table.
fn joined(parts: impl IntoIterator<Item = Found>) -> Vec<Found> {
    let mut tables: Vec<Found> = Vec::new();
    for part in parts.into_iter().filter(|part| !part.rows.is_empty()) {
        match tables.last_mut().filter(|last| last.is_continued_by(&part)) {
            Some(last) => last.rows.extend(part.rows),
            None => tables.push(part),
        }
    }
    tables
}

/// The dice that a heading names, as in "d%", "Roll (2d6)" or "1d6 - 3".
fn dice_in(heading: &str) -> Option<String> {
    let words = heading.split([' ', '(', ')', '[', ']', ':', ',', '*', '`']);
    let mut candidates = [heading].into_iter().chain(words.map(|word| word.trim_end_matches('.')));
    candidates
        .find_map(|text| text.parse::<Dice>().ok().filter(|dice| !dice.is_fixed()))
        .map(|dice| dice.to_string())
}

/// Whether a cell is a usual heading for a column of results.
fn is_result_heading(cell: &str) -> bool {
    let headings = ["result", "text", "name", "item", "entry", "description", "outcome"];
    headings.contains(&creature_id(cell).trim_end_matches('s'))
}
