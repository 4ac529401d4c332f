//! Reads the tables in a user's file: a spreadsheet saved as text, or a Markdown page.
//!
//! This only finds rows and cells. What they mean, and which row is the header, is for the caller.

mod delimited;
mod markdown;
#[cfg(test)]
mod tests;

use super::{Error, Result, Source};

const MAX_BYTES: usize = 4 << 20;
const MAX_LINES: usize = 100_000;
const MAX_COLUMNS: usize = 256;

/// A row that has something in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// The line of the file on which it starts, from 1.
    pub line: usize,
    /// Trimmed and unquoted, up to the last one that is not blank.
    pub cells: Vec<String>,
}

/// One table. A spreadsheet's title rows and its header are among the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    /// In a Markdown page, the nearest heading or bold caption above. Otherwise blank.
    pub title: String,
    /// What divides the cells. With none, each row is one whole line.
    pub separator: Option<char>,
    pub rows: Vec<Row>,
}

impl Row {
    /// None if every cell is blank.
    fn new(line: usize, mut cells: Vec<String>) -> Option<Self> {
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { line, cells })
    }

    /// A cell, which is blank past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Sheet {
    /// The first row that passes for a header, and the rows below it.
    pub fn split_header(&self, is_header: impl Fn(&Row) -> bool) -> Option<(&Row, &[Row])> {
        let index = self.rows.iter().position(is_header)?;
        Some((&self.rows[index], &self.rows[index + 1..]))
    }
}

/// Where a fault is, for `Error::at`.
pub(crate) fn place(source: &Source, line: usize) -> String {
    format!("{}, line {line}", source.name)
}

/// The file's text with every line ended by `\n`, if it is within the limits.
pub(crate) fn text(source: &Source) -> Result<String> {
    let refuse = |fault: String| Err(Error::table(fault).at(&source.name));
    if source.text.len() > MAX_BYTES {
        return refuse(format!("it is over the limit of {MAX_BYTES} bytes"));
    }
    let text = source.text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if text.lines().count() > MAX_LINES {
        return refuse(format!("it is over the limit of {MAX_LINES} lines"));
    }
    Ok(text)
}

/// Every table in a file: at least one, each with at least one row.
pub(crate) fn read(source: &Source) -> Result<Vec<Sheet>> {
    let text = text(source)?;
    let mut sheets = markdown::tables(&text);
    let quotes_a_table = |sheet: &Sheet| {
        let mut cells = sheet.rows.iter().flat_map(|row| &row.cells);
        cells.any(|cell| cell.contains('\n') && !markdown::tables(cell).is_empty())
    };
    match delimited::sheet(source, &text) {
        Ok(sheet) if quotes_a_table(&sheet) => sheets = vec![sheet],
        sheet if sheets.is_empty() => sheets.push(sheet?),
        _ => {}
    }
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let mut rows = sheets.iter().flat_map(|sheet| &sheet.rows);
    if let Some(row) = rows.find(|row| row.cells.len() > MAX_COLUMNS) {
        let fault = format!("the row is over the limit of {MAX_COLUMNS} columns");
        return Err(Error::table(fault).at(place(source, row.line)));
    }
    if sheets.is_empty() {
        return Err(Error::table("it is empty").at(&source.name));
    }
    Ok(sheets)
}
