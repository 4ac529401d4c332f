//! Spreadsheets saved as text, with tabs, semicolons, bars or commas between the cells.

use super::{Layout, Row, Sheet, markdown, place};
use crate::base::{Error, Result, Source};
use std::collections::BTreeMap;

/// The likeliest to be meant comes first, since prose is full of commas.
const SEPARATORS: [u8; 4] = *b"\t|;,";

struct Reading {
    separator: u8,
    rows: Vec<Row>,
    /// How many rows have each width, blank cells included, of those that it divides cleanly.
    widths: BTreeMap<usize, usize>,
    /// The first line with a quotation mark that opens a cell and is never closed.
    unclosed: Option<usize>,
}

pub(super) fn sheet(source: &Source, text: &str) -> Result<Sheet> {
    let declared = text.lines().next().and_then(declared_separator);
    let is_fenced = text.trim_start().starts_with("```");
    let kept = |(index, line): (usize, &'_ str)| {
        let skipped = (is_fenced && line.starts_with("```")) || (index == 0 && declared.is_some());
        [if skipped { "" } else { line }, "\n"].concat()
    };
    let text: String = text.lines().enumerate().map(kept).collect();

    let candidates = declared.map_or(SEPARATORS.to_vec(), |separator| vec![separator]);
    let candidates = candidates.into_iter().filter(|&it| text.contains(char::from(it)));
    let best = candidates.rev().map(|separator| split(&text, separator)).max_by_key(Reading::fit);
    let (layout, rows) = match best.filter(|best| declared.is_some() || best.is_table()) {
        Some(Reading { unclosed: Some(line), .. }) => {
            let fault = "a cell opens with a quotation mark that is never closed; close it, and \
                         double any quotation mark inside";
            return Err(Error::table(fault).at(place(source, line)));
        }
        // A spreadsheet pads a lone column with separators.
        Some(Reading { rows, .. }) if rows.iter().all(|row| row.cells.len() == 1) => {
            (Layout::Lines, rows)
        }
        Some(reading) => (Layout::Delimited(reading.separator.into()), reading.rows),
        None => (Layout::Lines, whole_lines(&text)),
    };
    Ok(Sheet { title: String::new(), layout, rows })
}

/// Whether the text is a spreadsheet that has a Markdown table in one of its cells.
pub(super) fn quotes_a_table(source: &Source, text: &str) -> bool {
    let holds_one = |cell: &String| cell.lines().skip(1).any(markdown::is_rule);
    text.contains('"')
        && source.extension() != "md"
        && sheet(source, text)
            .is_ok_and(|sheet| sheet.rows.iter().flat_map(|row| &row.cells).any(holds_one))
}

/// Excel's `sep=;` line.
fn declared_separator(line: &str) -> Option<u8> {
    line.trim_matches('"').strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii)
}

/// A single column, in which a spreadsheet still quotes the cells that hold a comma or a new line.
fn whole_lines(text: &str) -> Vec<Row> {
    match split(text, 0) {
        Reading { unclosed: None, rows, .. } => rows,
        _ => (1..)
            .zip(text.lines())
            .filter_map(|(at, it)| Row::new(at, vec![it.trim().into()]))
            .collect(),
    }
}

impl Reading {
    /// How many rows it divides without cutting a quotation in two, and how many of those agree
    /// in width.
    fn fit(&self) -> (usize, usize) {
        (self.widths.values().sum(), self.widths.values().copied().max().unwrap_or(0))
    }

    /// A list with a comma here and there is not a table. One that is divided from its header on,
    /// or in most rows, is, and so are numbered rows below any number of titles.
    fn is_table(&self) -> bool {
        let tight = |row: &Row| row.cells.len() > 2;
        let numbered = |row: &Row| {
            let first = row.cell(0);
            !first.contains(' ') && first.starts_with(char::is_numeric)
        };
        let header = self.rows.iter().position(|row| row.cells.len() > 1);
        let below = header.map_or(&[][..], |header| &self.rows[header + 1..]);
        self.fit().0 * 2 > self.rows.len()
            || (below.len() > 1 && below.iter().all(numbered))
            || (self.separator != b',' && self.rows.first().is_some_and(tight))
    }
}

fn split(text: &str, separator: u8) -> Reading {
    let text = unpadded(text, separator.into());
    let mut reader = csv::ReaderBuilder::new();
    let mut reader =
        reader.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut reading =
        Reading { separator, rows: Vec::new(), widths: BTreeMap::new(), unclosed: None };
    let (mut record, mut start, mut next_line) = (csv::StringRecord::new(), 0, 1);
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let read = &text[std::mem::replace(&mut start, end)..end];
        let typed = read.trim_start_matches('\n');
        let line = next_line + read.len() - typed.len();
        next_line += read.matches('\n').count();

        let is_open = |cell: &str| {
            cell.contains('\n') && !typed.contains(&in_quotes(cell.trim_end_matches(' ')))
        };
        if record.iter().take(super::MAX_COLUMNS).any(is_open) {
            reading.unclosed.get_or_insert(line);
        }
        let cells = cells(&record, typed, separator);
        let cut = cells.iter().filter(|cell| cell.matches('"').count() % 2 == 1).count();
        if let Some(row) = Row::new(line, cells) {
            if record.len() > 1 && cut < 2 {
                *reading.widths.entry(record.len()).or_default() += 1;
            }
            reading.rows.push(row);
        }
    }
    reading
}

/// A record's cells. One that only starts with a quotation, as `"Help!" she cries` does, is kept
/// as it was typed.
fn cells(record: &csv::StringRecord, typed: &str, separator: u8) -> Vec<String> {
    let bare: Vec<&str> = typed.split(char::from(separator)).map(str::trim).collect();
    let cell = |(index, cell): (usize, &str)| {
        let is_quotation = bare.len() == record.len()
            && bare[index].starts_with('"')
            && bare[index] != in_quotes(cell)
            && bare[index] != in_quotes(cell.trim_end());
        if is_quotation { bare[index] } else { cell.trim() }.to_owned()
    };
    record.iter().enumerate().map(cell).collect()
}

fn in_quotes(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}

/// The text without the space that people type between a separator and an opening quotation mark.
fn unpadded(text: &str, separator: char) -> String {
    let piece = |(index, piece): (usize, &'_ str)| {
        let short = piece.trim_end_matches(' ');
        if index % 2 == 0 && short.ends_with([separator, '\n']) { short } else { piece }.to_owned()
    };
    text.split('"').enumerate().map(piece).collect::<Vec<_>>().join("\"")
}
