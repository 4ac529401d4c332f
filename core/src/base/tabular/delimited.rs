//! Spreadsheets saved as text, with tabs, semicolons, bars or commas between the cells.

use super::{Row, Sheet, place};
use crate::base::{Error, Result, Source};
use std::collections::BTreeMap;

/// The likeliest to be meant comes first, since prose is full of commas.
const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

struct Reading {
    separator: char,
    rows: Vec<Row>,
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
    let best = candidates.into_iter().rev().map(|separator| split(&text, separator));
    let best = best.max_by_key(Reading::fit).filter(|best| declared.is_some() || best.is_table());
    let (separator, rows) = match best {
        Some(Reading { unclosed: Some(line), .. }) => {
            let fault = "a cell opens with a quotation mark that is never closed; close it, and \
                         double any quotation mark inside";
            return Err(Error::table(fault).at(place(source, line)));
        }
        Some(reading) => (Some(reading.separator), reading.rows),
        None => (None, whole_lines(&text)),
    };
    Ok(Sheet { title: String::new(), separator, rows })
}

/// Excel's `sep=;` line.
fn declared_separator(line: &str) -> Option<char> {
    line.trim_matches('"').strip_prefix("sep=")?.chars().next()
}

/// A single column, in which a spreadsheet still quotes the cells that hold a comma.
fn whole_lines(text: &str) -> Vec<Row> {
    let row = |(line, number): (&str, usize)| {
        let line = line.trim();
        let unquoted = quoted_cell(line).filter(|(_, rest)| rest.is_empty());
        Row::new(number, vec![unquoted.map_or_else(|| line.into(), |(cell, _)| cell)])
    };
    text.lines().zip(1..).filter_map(row).collect()
}

impl Reading {
    /// How many rows it divides without cutting a quotation in two, and how many of those agree
    /// in width.
    fn fit(&self) -> (usize, usize) {
        let mut widths = BTreeMap::new();
        for row in self.rows.iter().filter(|row| row.cells.len() > 1) {
            let cut = row.cells.iter().filter(|cell| cell.matches('"').count() % 2 == 1).count();
            if cut < 2 {
                *widths.entry(row.cells.len()).or_default() += 1;
            }
        }
        (widths.values().sum(), widths.values().copied().max().unwrap_or(0))
    }

    /// A list with a comma here and there is not a table. One that is divided from its header on,
    /// or in most rows, is, and so are numbered rows below any number of titles.
    fn is_table(&self) -> bool {
        let tight = |row: &Row| row.cells.len() > 2;
        let numbered = |row: &Row| {
            let first = row.cell(0);
            row.cells.len() > 1 && !first.contains(' ') && first.starts_with(char::is_numeric)
        };
        let header = self.rows.iter().position(|row| row.cells.len() > 1);
        let below = header.map_or(&[][..], |header| &self.rows[header + 1..]);
        self.fit().0 * 2 > self.rows.len()
            || (below.len() > 1 && below.iter().all(numbered))
            || (self.separator != ',' && self.rows.first().is_some_and(tight))
    }
}

fn split(text: &str, separator: char) -> Reading {
    let mut reading = Reading { separator, rows: Vec::new(), unclosed: None };
    let padding = |letter: char| letter.is_whitespace() && letter != separator && letter != '\n';
    let ends = [separator, '\n'];
    let (mut rest, mut line, mut first_line, mut cells) = (text, 1, 1, Vec::new());
    while !rest.is_empty() {
        rest = rest.trim_start_matches(padding);
        let bare = &rest[..rest.find(ends).unwrap_or(rest.len())];
        let closed = quoted_cell(rest)
            .map(|(cell, after)| (cell, after.trim_start_matches(padding)))
            .filter(|(_, after)| after.starts_with(ends));
        let (cell, after) = closed.unwrap_or_else(|| {
            // `"Help!" she cries` is plain text, but a lone mark has lost its partner.
            let this_line = || rest[1..].split('\n').next().unwrap_or_default();
            if bare.starts_with('"') && !this_line().contains('"') {
                reading.unclosed.get_or_insert(line);
            }
            (bare.trim().into(), &rest[bare.len()..])
        });
        line += rest[..rest.len() - after.len()].matches('\n').count();
        cells.push(cell);
        let mut after = after.chars();
        if after.next() != Some(separator) {
            reading.rows.extend(Row::new(first_line, std::mem::take(&mut cells)));
            line += 1;
            first_line = line;
        }
        rest = after.as_str();
    }
    reading
}

/// The quoted cell that starts the text, and what follows its closing mark.
fn quoted_cell(text: &str) -> Option<(String, &str)> {
    let (mut rest, mut cell) = (text.strip_prefix('"')?, String::new());
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        let Some(doubled) = after.strip_prefix('"') else {
            return Some((cell.trim().into(), after));
        };
        cell.push('"');
        rest = doubled;
    }
}
