//! The sheets of an .xlsx or .ods workbook.

use super::{Layout, MAX_BYTES, MAX_COLUMNS, MAX_LINES, Row, Sheet, printable};
use crate::base::error::quoted;
use crate::base::{Error, Result};
use calamine::{Data, Ods, Reader, SheetType, Xlsx};
use std::collections::BTreeMap;
use std::io::Cursor;

const MAX_UNPACKED: u128 = 64 << 20;

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED) {
        return Err(Error::table(format!(
            "unpacked, it is over the limit of {MAX_UNPACKED} bytes"
        )));
    }
    let mut book = Book::default();
    if archive.index_for_name("content.xml").is_some() {
        for (name, range) in Ods::new(Cursor::new(bytes)).map_err(damaged)?.worksheets() {
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, data) in range.used_cells() {
                book.put(&name, top as usize + row, left as usize + column, data)?;
            }
            book.end_sheet(name);
        }
        return Ok(book.sheets);
    }
    let mut xlsx = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for sheet in xlsx.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet {
            // Cell by cell, since one stray cell far away would make a whole range huge.
            let mut cells = xlsx.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let ((row, column), data) = (cell.get_position(), cell.get_value().clone());
                book.put(&sheet.name, row as usize, column as usize, &data.into())?;
            }
            book.end_sheet(sheet.name);
        }
    }
    Ok(book.sheets)
}

fn damaged(fault: impl std::fmt::Display) -> Error {
    Error::table(format!("it is not an .xlsx or .ods workbook, or it is damaged: {fault}"))
}

#[derive(Default)]
struct Book {
    sheets: Vec<Sheet>,
    /// The cells of the present sheet, by row.
    rows: BTreeMap<usize, Vec<String>>,
    /// The length that it would have as CSV.
    bytes: usize,
}

impl Book {
    fn put(&mut self, sheet: &str, row: usize, column: usize, data: &Data) -> Result<()> {
        let words = words(data);
        if words.is_empty() {
            return Ok(());
        }
        let cells = self.rows.entry(row).or_default();
        self.bytes += words.len() + (column + 1).saturating_sub(cells.len());
        if row >= MAX_LINES || column >= MAX_COLUMNS || self.bytes > MAX_BYTES {
            return Err(Error::table(format!(
                "sheet {}, row {}: it is over the limit of {MAX_LINES} rows, {MAX_COLUMNS} columns or {MAX_BYTES} bytes of text",
                quoted(sheet),
                row + 1
            )));
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = words;
        Ok(())
    }

    fn end_sheet(&mut self, name: String) {
        let rows = std::mem::take(&mut self.rows).into_iter();
        let rows = rows.filter_map(|(row, cells)| Row::new(row + 1, cells)).collect();
        self.sheets.push(Sheet { title: printable(&name), layout: Layout::Workbook, rows });
    }
}

fn words(data: &Data) -> String {
    let words = match data {
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(date) => date.split('T').next().unwrap_or_default().into(),
        // A formula can leave 0.30000000000000004 where the sheet shows 0.3.
        Data::Float(number) => {
            format!("{number:.9}").trim_end_matches('0').trim_end_matches('.').into()
        }
        other => other.to_string(),
    };
    printable(&words.replace("\r\n", "\n")).trim().into()
}
