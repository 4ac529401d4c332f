//! Finds the rows of a key, and the room that each belongs to.

use super::cells;
use super::columns::{Column, Header};
use crate::base::error::quoted;
use crate::base::tabular::{Row, Sheet, place};
use crate::base::{Error, Result, Source};
use crate::import::draft::Draft;
use crate::model::site::RoomId;
use std::collections::BTreeMap;

/// A table that is part of the key.
pub(super) struct Table<'a> {
    header: Header<'a>,
    rows: &'a [Row],
    /// From a heading such as "Level 2" above it.
    level: Option<u32>,
}

/// A row of the key.
pub(super) struct Line<'a> {
    pub header: &'a Header<'a>,
    pub row: &'a Row,
    pub room: RoomId,
}

impl<'a> Line<'a> {
    pub fn cell(&self, column: Column) -> &'a str {
        self.header.cell(self.row, column)
    }

    pub fn filled(&self, column: Column) -> Option<&'a str> {
        cells::filled(self.cell(column))
    }

    /// A cell's value, if it has one. A fault names the column.
    pub fn read<T>(
        &self,
        column: Column,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.filled(column).map(read).transpose().map_err(|error| error.at(column.heading()))
    }
}

/// Whether a table has the headings of a key.
pub(crate) fn is_key(sheet: &Sheet) -> bool {
    sheet.rows.iter().any(|row| Header::of(row, &[]).is_key())
}

pub(super) fn tables<'a>(
    source: &Source,
    sheets: &'a [Sheet],
    draft: &mut Draft,
) -> Result<Vec<Table<'a>>> {
    let (mut tables, has_key) = (Vec::new(), sheets.iter().any(is_key));
    let is_header = |row: &Row| {
        let header = Header::of(row, &[]);
        if has_key { header.is_key() } else { header.is_loose_key() }
    };
    for sheet in sheets {
        let Some((row, rows)) = sheet.split_header(is_header) else {
            let line = sheet.rows[0].line;
            draft.assume(
                None,
                format!(
                    "the table at line {line} has no room and monster columns, so it was left out"
                ),
            );
            continue;
        };
        let header = Header::of(row, rows);
        header.check().map_err(|error| error.at(place(source, row.line)))?;
        tables.push(Table { header, rows, level: cells::level(&sheet.title).ok() });
    }
    if tables.is_empty() { Err(no_header(source, sheets)) } else { Ok(tables) }
}

/// Names what the likeliest header lacks.
fn no_header(source: &Source, sheets: &[Sheet]) -> Error {
    let rows = sheets.iter().flat_map(|sheet| &sheet.rows).rev();
    let best = rows.map(|row| Header::of(row, &[])).max_by_key(Header::known_columns);
    let best = best.unwrap_or_else(|| Header::of(&sheets[0].rows[0], &[]));
    let missing = if best.has(Column::Room) { "monster" } else { "room" };
    let fault = format!(
        "there is no {missing:?} column among {}; a key is a table with the headings room and monster, or a page with a numbered heading or paragraph for each room",
        quoted(&best.row.cells.join(", "))
    );
    Error::table(fault).at(place(source, best.row.line))
}

/// A row, with its room's label and level as the rows above it imply.
struct Labelled<'a> {
    header: &'a Header<'a>,
    row: &'a Row,
    label: String,
    level: u32,
    assumption: Option<&'static str>,
}

/// Makes the rooms, in the order in which they first appear.
pub(super) fn in_rooms<'a>(
    source: &Source,
    tables: &'a [Table<'a>],
    draft: &mut Draft,
) -> Result<Vec<Line<'a>>> {
    let mut rows = labelled(source, tables, draft)?;
    if rows.is_empty() {
        return Err(Error::table("the key has its headings but no rooms").at(&source.name));
    }
    // A spreadsheet may save 12 as 12.0, but 1.0 beside 1.1 is a label.
    if rows.iter().all(|row| !row.label.contains('.') || row.label.ends_with(".0")) {
        rows.iter_mut().for_each(|row| row.label = row.label.replace(".0", ""));
    }
    let mut levels = BTreeMap::new();
    if rows.iter().any(|row| {
        *levels.entry(row.label.to_lowercase()).or_insert_with(|| row.level) != row.level
    }) {
        rows.iter_mut().for_each(|row| row.label = format!("{}-{}", row.level, row.label));
        draft.assume(
            None,
            "room numbers repeat between levels, so each label starts with its level, as in 2-1",
        );
    }
    let line = |Labelled { header, row, label, level, assumption }| {
        let room = draft.find(&label).map_or_else(|| draft.add_room(&label, level), Ok);
        let room = room.map_err(|error| error.at(place(source, row.line)))?;
        assumption.into_iter().for_each(|clause| draft.assume(Some(room), clause));
        Ok(Line { header, row, room })
    };
    rows.into_iter().map(line).collect()
}

fn labelled<'a>(
    source: &Source,
    tables: &'a [Table<'a>],
    draft: &mut Draft,
) -> Result<Vec<Labelled<'a>>> {
    let (mut found, mut level) = (Vec::<Labelled<'a>>::new(), 1);
    let mut levels = BTreeMap::new();
    for Table { header, rows, level: titled } in tables {
        let mut titled = *titled;
        for row in rows.iter().filter(|row| row.cells != header.row.cells) {
            let at = |error: Error| error.at(place(source, row.line));
            if let Some(heading) = level_heading(row) {
                titled = Some(heading);
                continue;
            }
            if is_total(header, row) {
                draft.assume(None, "a row of totals was left out");
                continue;
            }
            // A dash or a ditto mark is no label.
            let label = Some(header.cell(row, Column::Room))
                .filter(|label| label.contains(char::is_alphanumeric));
            let (label, mut assumption) = match (label.unwrap_or_default(), found.last()) {
                ("", None) if cells::filled(header.cell(row, Column::Monster)).is_none() => {
                    draft.assume(
                        None,
                        "a row under the headings has no room or monster, so it was left out",
                    );
                    continue;
                }
                ("", None) => return Err(at(Error::table("the first row must name its room"))),
                ("", Some(above)) => {
                    (above.label.clone(), Some("a row with no room was added to the room above it"))
                }
                (label, _) => (label.strip_suffix('.').unwrap_or(label).to_string(), None),
            };
            let stated = cells::filled(header.cell(row, Column::Level)).map(cells::level);
            let stated = stated.transpose().map_err(|error| at(error.at("level")))?;
            let known = stated.or(titled).or(levels.get(&label).copied());
            if known.is_none() && header.has(Column::Level) {
                assumption = Some("it has no level, so it is on the level of the row above");
            }
            level = known.unwrap_or(level);
            levels.insert(label.clone(), level);
            found.push(Labelled { header, row, label, level, assumption });
        }
    }
    Ok(found)
}

/// A row that says only "Level 2".
fn level_heading(row: &Row) -> Option<u32> {
    let [only] = &row.cells[..] else { return None };
    cells::level(only).ok().filter(|_| only.starts_with(['L', 'l']))
}

fn is_total(header: &Header<'_>, row: &Row) -> bool {
    let says_total = |cell: &str| {
        let word = cell.trim_end_matches(':').to_lowercase();
        ["total", "totals", "grand total", "sum"].contains(&word.as_str())
    };
    match header.cell(row, Column::Room) {
        "" => row.cells.iter().any(|cell| says_total(cell)),
        label => says_total(label) || says_total(header.cell(row, Column::Monster)),
    }
}
