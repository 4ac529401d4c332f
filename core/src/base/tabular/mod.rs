//! Reads the tables in a user's file: a workbook, a spreadsheet saved as text, or a page of
//! Markdown or HTML.
//!
//! This only finds rows and cells. What they mean, and which row is the header, is for the caller.

mod delimited;
mod formula;
#[cfg(feature = "html")]
mod html;
mod markdown;
mod marks;
#[cfg(test)]
mod tests;
#[cfg(feature = "workbooks")]
mod workbook;

use super::{Error, Result, Source};
pub use formula::guarded;
pub(crate) use formula::unguarded;
pub(crate) use marks::words;

const MAX_BYTES: usize = 4 << 20;
const MAX_TITLE: usize = 200;
const MAX_LINES: usize = 100_000;
pub(crate) const MAX_COLUMNS: usize = 256;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A row that has something in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// The line of the file on which it starts, or its row in a workbook's sheet, from 1.
    pub line: usize,
    /// Trimmed and unquoted, up to the last one that is not blank.
    pub cells: Vec<String>,
}

/// One table. A spreadsheet's title rows and its header are among the rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sheet {
    /// In a page, the nearest heading or caption above. In a workbook, the sheet's name.
    pub title: String,
    pub layout: Layout,
    pub rows: Vec<Row>,
}

/// What divides a table's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Nothing: each row is one whole line.
    #[default]
    Lines,
    Delimited(char),
    /// The markup of Markdown or HTML, which its cells are already free of.
    Markup {
        has_header: bool,
    },
    #[cfg_attr(not(feature = "workbooks"), expect(dead_code, reason = "no workbook is read"))]
    Workbook,
}

/// The tables that a file marks out, and the text around them.
#[derive(Debug, Default)]
pub(crate) struct Page {
    pub sheets: Vec<Sheet>,
    /// The other lines, blank ones too, as Markdown and with their numbers. A heading is `# Words`.
    pub prose: Vec<(usize, String)>,
}

impl Row {
    /// None if every cell is blank.
    pub fn new(line: usize, mut cells: Vec<String>) -> Option<Self> {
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
    let unit = if source.workbook.is_some() { "row" } else { "line" };
    format!("{}, {unit} {line}", source.name)
}

/// The file's text with every line ended by `\n`, if it is within the limits. A workbook has none.
pub(crate) fn text(source: &Source) -> Result<String> {
    let refuse = |fault: String| Err(Error::table(fault).at(&source.name));
    if source.size() > MAX_BYTES {
        return refuse(format!("it is over the limit of {MAX_BYTES} bytes"));
    }
    let text = source.text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if text.lines().count() > MAX_LINES {
        return refuse(format!("it is over the limit of {MAX_LINES} lines"));
    }
    Ok(printable(&text))
}

/// The text with a space for each control character, which a terminal would obey, and without the
/// codes by which a terminal colours it.
pub(crate) fn printable(text: &str) -> String {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| {
        let after =
            piece.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';');
        after.strip_prefix('m').unwrap_or(piece)
    });
    let letters = [first].into_iter().chain(rest).flat_map(str::chars);
    letters.map(|it| if it.is_control() && !matches!(it, '\n' | '\t') { ' ' } else { it }).collect()
}

/// As much of a title or a heading as is kept, since many tables can each have a copy.
pub(crate) fn short(title: &str) -> &str {
    title.char_indices().nth(MAX_TITLE).map_or(title, |(end, _)| &title[..end])
}

/// Every table in a file: at least one, each with at least one row.
pub(crate) fn read(source: &Source) -> Result<Vec<Sheet>> {
    let mut sheets = page(source)?.sheets;
    if sheets.is_empty() {
        sheets.extend(spreadsheet(source)?);
    }
    if sheets.is_empty() {
        return Err(Error::table("it is empty").at(&source.name));
    }
    Ok(sheets)
}

/// The tables of a workbook, or of a page of Markdown or HTML. Other text is all prose.
pub(crate) fn page(source: &Source) -> Result<Page> {
    let text = text(source)?;
    let opening = text.trim_start().get(..5).unwrap_or_default().to_lowercase();
    let is_html = matches!(source.extension().as_str(), "html" | "htm")
        || matches!(opening.as_str(), "<!doc" | "<html");
    let page = match &source.workbook {
        Some(bytes) => workbook::sheets(bytes).map(|sheets| Page { sheets, prose: Vec::new() }),
        None if is_html => html::page(&text, 1),
        None => markdown::page(&text),
    };
    let mut page = page.map_err(|error| error.at(&source.name))?;
    page.sheets.retain(|sheet| !sheet.rows.is_empty());
    if !page.sheets.is_empty() && delimited::quotes_a_table(source, &text) {
        page = Page { sheets: Vec::new(), prose: (1..).zip(text.lines().map(From::from)).collect() }
    }
    page.sheets.iter().try_for_each(|sheet| check_width(source, sheet))?;
    Ok(page)
}

/// The whole text as one table, unless it is blank.
pub(crate) fn spreadsheet(source: &Source) -> Result<Option<Sheet>> {
    let sheet = delimited::sheet(source, &text(source)?)?;
    check_width(source, &sheet)?;
    Ok(Some(sheet).filter(|sheet| !sheet.rows.is_empty()))
}

fn check_width(source: &Source, sheet: &Sheet) -> Result<()> {
    match sheet.rows.iter().find(|row| row.cells.len() > MAX_COLUMNS) {
        Some(row) => Err(too_wide().at(place(source, row.line))),
        None => Ok(()),
    }
}

fn too_wide() -> Error {
    Error::table(format!("the row is over the limit of {MAX_COLUMNS} columns"))
}

/// What a spreadsheet makes of "1-3": "3-Jan", "1/3/2024" or "2024-01-03".
pub(crate) fn is_date(cell: &str) -> bool {
    let cell = cell.trim_end_matches(" 00:00:00");
    let parts: Vec<&str> =
        cell.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).take(4).collect();
    let numbers = parts.iter().filter(|part| part.parse::<u16>().is_ok()).count();
    let has_month = parts.iter().any(|part| MONTHS.contains(&part.to_lowercase().as_str()));
    (numbers == 3 && parts.len() == 3) || (has_month && numbers > 0 && numbers + 1 == parts.len())
}

#[cfg(not(feature = "html"))]
mod html {
    pub fn page(_: &str, _: usize) -> super::Result<super::Page> {
        Err(super::Error::table(
            "this build reads no HTML; save the tables as Markdown or CSV, or build with the feature \"html\"",
        ))
    }
}

#[cfg(not(feature = "workbooks"))]
mod workbook {
    pub fn sheets(_: &[u8]) -> super::Result<Vec<super::Sheet>> {
        Err(super::Error::table(
            "this build reads no workbooks; save the sheet as CSV, or build with the feature \"workbooks\"",
        ))
    }
}
