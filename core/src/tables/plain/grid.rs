//! Tables with columns, from a spreadsheet or a Markdown page.

use super::range::Range;
use super::{Found, Line, dice_in, is_result_heading, joined, list};
use crate::base::error::quoted;
use crate::base::tabular::{Layout, Row, Sheet, is_date, place};
use crate::base::{Error, Result, Source};
use crate::kinds::creature::creature_id;
use crate::tables::spec::check_row_count;

const ROLL_HEADINGS: [&str; 7] = ["roll", "rolls", "range", "die", "dice", "die_roll", "dice_roll"];
const BOUND_HEADINGS: [[&str; 2]; 4] =
    [["min", "max"], ["low", "high"], ["from", "to"], ["start", "end"]];

/// The tables that have a column of rolls or of weights. Failing those, any that have columns.
pub(super) fn tables(
    source: &Source,
    sheets: &[Sheet],
    is_spreadsheet: bool,
) -> Result<Vec<Found>> {
    let sheets = || sheets.iter().filter(|sheet| sheet.layout != Layout::Lines);
    let mut parts = Vec::new();
    for sheet in sheets() {
        if let Some(table) = weighted(source, sheet)? {
            parts.push(table);
        } else if let Some(column) = roll_column(sheet) {
            parts.extend(rolled(source, sheet, column)?);
        }
    }
    let is_bare_header = |sheet: &&Sheet| match sheet.rows.as_slice() {
        [row] => row.cells.iter().any(|cell| dice_in(cell).is_some() || is_weight(cell)),
        _ => false,
    };
    if let Some(sheet) = sheets().find(is_bare_header).filter(|_| is_spreadsheet) {
        return Err(
            Error::table("the header has no rows below it").at(place(source, sheet.rows[0].line))
        );
    }
    if parts.is_empty() {
        // In a list, commas and semicolons are only punctuation.
        let has_columns = |sheet: &&Sheet| {
            let numbered = sheet.rows.iter().filter(|row| list::numbered(row.cell(0)).is_some());
            (is_spreadsheet || !matches!(sheet.layout, Layout::Delimited(',' | ';')))
                && numbered.count() * 2 <= sheet.rows.len()
        };
        parts.extend(sheets().filter(has_columns).map(|sheet| unnumbered(sheet, is_spreadsheet)));
    }
    Ok(joined(parts))
}

/// The column that a heading names for rolls, or else the first, if it is mostly rolls.
fn roll_column(sheet: &Sheet) -> Option<usize> {
    let headed = sheet.rows.iter().take(10).find_map(|row| {
        let is_heading = |cell: &String| {
            let word = creature_id(cell);
            dice_in(cell).is_some()
                || ROLL_HEADINGS.contains(&word.as_str())
                || BOUND_HEADINGS.iter().any(|[low, _]| *low == word)
        };
        let is_data = row.cells.iter().any(|cell| Range::whole(cell).is_some());
        row.cells.iter().position(is_heading).filter(|_| row.cells.len() > 1 && !is_data)
    });
    let first =
        sheet.rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
    headed.into_iter().chain(first.min()).find(|&column| {
        let wide = || sheet.rows.iter().filter(|row| row.cells.len() > 1);
        let is_roll = |cell: &str| Range::whole(cell).is_some() || is_date(cell);
        let rolls = wide().filter(|row| is_roll(row.cell(column))).count();
        rolls > 0 && rolls * 2 >= wide().count()
    })
}

/// Splits a sheet at each header, since a spreadsheet may hold one table under another.
fn rolled(source: &Source, sheet: &Sheet, column: usize) -> Result<Vec<Found>> {
    let (mut parts, mut body) = (Vec::new(), Vec::new());
    let (mut title, mut next_title, mut header) = (sheet.title.as_str(), None, None::<&Row>);
    for row in &sheet.rows {
        let roll = row.cell(column);
        let is_data =
            Range::whole(roll).is_some() || is_date(roll) || list::numbered(roll).is_some();
        let is_header = body.is_empty()
            || dice_in(roll).is_some()
            || header.is_some_and(|old| old.cell(column) == roll);
        if is_data || (row.cells.len() > 1 && !is_header) {
            body.push(row);
        } else if row.cells.len() == 1 {
            next_title = Some(row.cell(0));
        } else {
            parts.extend(blocks(source, sheet, title, header, column, &std::mem::take(&mut body))?);
            (title, header) = (next_title.take().unwrap_or(title), Some(row));
        }
    }
    let title = next_title.filter(|_| header.is_none()).unwrap_or(title);
    parts.extend(blocks(source, sheet, title, header, column, &body)?);
    Ok(parts)
}

/// The rows under one header, which may repeat to set a long table side by side.
fn blocks(
    source: &Source,
    sheet: &Sheet,
    title: &str,
    header: Option<&Row>,
    first: usize,
    body: &[&Row],
) -> Result<Vec<Found>> {
    let headings = header.map_or(&[][..], |header| &header.cells);
    check_row_count(body.len() * headings.len() / 2).map_err(|error| error.at(&source.name))?;
    let heading = |column: usize| headings.get(column).map_or("", String::as_str);
    let repeats = (first + 1..headings.len())
        .filter(|&column| !heading(first).is_empty() && heading(column) == heading(first));
    let starts: Vec<usize> = [first].into_iter().chain(repeats).collect();
    let has_bounds = BOUND_HEADINGS.iter().any(|&[low, high]| {
        creature_id(heading(first)) == low && creature_id(heading(first + 1)) == high
    });
    let block = |(index, &start): (usize, &usize)| {
        let end = starts.get(index + 1).copied().unwrap_or(usize::MAX);
        let from = if index == 0 { 0 } else { start };
        let is_result =
            |column: &usize| !(start..=start + usize::from(has_bounds)).contains(column);
        let labelled = (from..end.min(headings.len())).filter(is_result);
        let labelled = labelled.filter(|&column| column > start || !heading(column).is_empty());
        let kept: Vec<usize> = labelled.collect();
        let rest = kept.last().map_or(start, |&last| last.max(start))
            + 1
            + usize::from(has_bounds && kept.is_empty());
        let mut rows = Vec::with_capacity(body.len());
        for row in body {
            let spilt = (rest..end.min(row.cells.len())).map(|column| row.cell(column));
            let mut cells = cells(kept.iter().map(|&column| row.cell(column)), spilt, sheet);
            let roll = match row.cell(start + 1) {
                high if has_bounds && !high.is_empty() => format!("{}-{high}", row.cell(start)),
                _ => row.cell(start).into(),
            };
            if roll.is_empty() && cells.iter().all(String::is_empty) {
                continue;
            }
            let range = match (Range::whole(&roll), list::numbered(&roll)) {
                (Some(range), _) => range,
                (None, Some((range, text))) if row.cells.len() == 1 => {
                    cells = vec![text.into()];
                    range
                }
                _ => return Err(not_a_roll(&roll).at(place(source, row.line))),
            };
            rows.push(Line { number: row.line, range: Some(range), weight: None, cells });
        }
        Ok(Found {
            title: title.into(),
            dice: dice_in(heading(start)).or_else(|| dice_in(title)),
            columns: kept.iter().map(|&column| heading(column).into()).collect(),
            rows: part_run_on_rows(rows),
        })
    };
    starts.iter().enumerate().map(block).collect()
}

/// Cells past the last heading belong to the last column: they come of an unquoted comma.
fn cells<'a>(
    kept: impl Iterator<Item = &'a str>,
    spilt: impl Iterator<Item = &'a str>,
    sheet: &Sheet,
) -> Vec<String> {
    let mut cells: Vec<String> = kept.map(String::from).collect();
    let last = cells.pop().unwrap_or_default();
    let parts = [last].into_iter().chain(spilt.map(String::from));
    let parts: Vec<String> = parts.filter(|part| !part.is_empty()).collect();
    cells.push(parts.join(if sheet.layout == Layout::Delimited(',') { ", " } else { "; " }));
    cells
}

/// Text copied from a book can leave a row in the cell above: "31-44 | Ladder 45-51 Horse".
fn part_run_on_rows(rows: Vec<Line>) -> Vec<Line> {
    let mut parted: Vec<Line> = Vec::with_capacity(rows.len());
    for line in rows {
        let hidden = parted.last_mut().and_then(|above| {
            let gap = Range::new(above.range?.high + 1, line.range?.low - 1);
            let [text] = above.cells.as_mut_slice() else { return None };
            let mut spaces = text.match_indices(' ').filter(|_| gap.low < gap.high).take(1_000);
            let (at, rest) = spaces.find_map(|(at, _)| {
                let (range, rest) = list::numbered(&text[at + 1..])?;
                (range == gap).then(|| (at, rest.to_owned()))
            })?;
            text.truncate(at);
            Some(Line { number: above.number, range: Some(gap), weight: None, cells: vec![rest] })
        });
        parted.extend(hidden.into_iter().chain([line]));
    }
    parted
}

fn is_weight(heading: &str) -> bool {
    heading.eq_ignore_ascii_case("weight")
}

fn weighted(source: &Source, sheet: &Sheet) -> Result<Option<Found>> {
    let header = sheet
        .split_header(|row| row.cells.len() > 1 && row.cells.iter().any(|cell| is_weight(cell)));
    let Some((header, body)) = header else { return Ok(None) };
    let column = header.cells.iter().position(|cell| is_weight(cell)).unwrap_or_default();
    // Beside a column of rolls, it is how heavy the thing is.
    if roll_column(sheet).is_some_and(|rolls| rolls != column) {
        return Ok(None);
    }
    let is_total = |row: &Row| {
        row.cells.iter().any(|cell| matches!(creature_id(cell).as_str(), "total" | "sum"))
    };
    let body = &body[..body.len() - usize::from(body.last().is_some_and(is_total))];
    let kept: Vec<usize> = (0..header.cells.len()).filter(|&other| other != column).collect();
    let line = |row: &Row| {
        let weight = Range::whole(row.cell(column)).filter(|range| range.low == range.high);
        let weight = weight.and_then(|range| u32::try_from(range.low).ok()).ok_or_else(|| {
            let fault = format!("the weight {} must be a whole number", quoted(row.cell(column)));
            Error::table(fault).at(place(source, row.line))
        })?;
        let spilt = row.cells.iter().skip(header.cells.len()).map(String::as_str);
        let cells = cells(kept.iter().map(|&column| row.cell(column)), spilt, sheet);
        Ok(Line { number: row.line, range: None, weight: Some(weight), cells })
    };
    Ok(Some(Found {
        title: sheet.title.clone(),
        dice: None,
        columns: kept.iter().map(|&column| header.cell(column).into()).collect(),
        rows: body.iter().map(line).collect::<Result<_>>()?,
    }))
}

/// Rows that are all as likely.
fn unnumbered(sheet: &Sheet, is_spreadsheet: bool) -> Found {
    let is_page = matches!(sheet.layout, Layout::Markup { .. }) && !is_spreadsheet;
    let header =
        sheet.split_header(|row| is_page || row.cells.iter().any(|cell| is_result_heading(cell)));
    let header = header.filter(|(_, body)| sheet.rows.len() - body.len() <= 3);
    let (columns, body) =
        header.map_or((&[][..], &sheet.rows[..]), |(row, body)| (&row.cells, body));
    let line = |row: &Row| {
        let (kept, spilt) = row.cells.split_at(columns.len().min(row.cells.len()));
        let cells = cells(kept.iter().map(String::as_str), spilt.iter().map(String::as_str), sheet);
        Line { number: row.line, range: None, weight: None, cells }
    };
    let rows = body.iter().map(line).collect();
    Found { title: sheet.title.clone(), dice: None, columns: columns.into(), rows }
}

fn not_a_roll(cell: &str) -> Error {
    Error::table(match cell {
        "" => "the row has no roll; write a number or a range such as 1-3".into(),
        date if is_date(date) => format!(
            "{} is a range that a spreadsheet has turned into a date; format the column as text, and type it again",
            quoted(date)
        ),
        other => format!("{} is not a roll; write a number or a range such as 1-3", quoted(other)),
    })
}
