//! Maps from other generators: Watabou's, donjon's and bare grids, each known by what it holds.
//!
//! A reader marks tiles and zones on a [`plan::Plan`], which makes rooms, doors and links of them.

mod chambers;
mod donjon;
mod grid;
mod links;
mod plan;
#[cfg(test)]
mod tests;
mod watabou;

use super::ImportOptions;
use super::draft::Draft;
use crate::base::reading::from_value;
use crate::base::{Error, Result, tabular};
use serde_json::Value;

/// Where a program may keep its rows of cells.
const GRID_FIELDS: [&str; 6] = ["grid", "tiles", "cells", "map", "layout", "rows"];

/// Reads the text if it is a map, and says whether it was.
pub(super) fn read(options: &ImportOptions, text: &str, draft: &mut Draft) -> Result<bool> {
    let floor = options.floor.as_deref();
    let squeezed = String::from_iter(text.chars().filter(|letter| !letter.is_whitespace()).take(8));
    let is_json = options.source.extension() == "json"
        || ["{\"", "[\"", "[[\"", "[[true", "[[false", "[]", "[[]"]
            .iter()
            .any(|start| squeezed.starts_with(start))
        || squeezed
            .strip_prefix("[[")
            .is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()));
    let read = if is_json {
        json(text, floor, draft)
    } else {
        // What is no spreadsheet may still be a map, and a key's reader gives the reason if it is neither.
        let sheets = tabular::read(&options.source).unwrap_or_default();
        let sheet = sheets.first().filter(|_| sheets.len() == 1).and_then(grid::Cells::of_sheet);
        match sheet.or_else(|| grid::Cells::of_text(text, floor.is_some())) {
            Some(cells) => grid::read(&cells, floor, draft),
            None => return Ok(false),
        }
    };
    read.map(|()| true).map_err(|error| error.at(&options.source.name))
}

fn json(text: &str, floor: Option<&str>, draft: &mut Draft) -> Result<()> {
    let value: Value = serde_json::from_str(text).map_err(|fault| {
        Error::table(format!("it is damaged or cut short, and is not JSON: {fault}"))
    })?;
    let has = |field: &str| value.get(field).is_some();
    let rows = GRID_FIELDS
        .iter()
        .filter_map(|field| value.get(field))
        .chain([&value])
        .find_map(Value::as_array);
    if has("rects") {
        watabou::read(&from_value(value)?, draft)
    } else if has("cell_bit") {
        donjon::read(&from_value(value)?, draft)
    } else if let Some(rows) = rows {
        grid::read(&grid::Cells::of_json(rows)?, floor, draft)
    } else if value
        .get("format")
        .and_then(Value::as_str)
        .is_some_and(|format| format.starts_with("underdelve."))
    {
        Err(Error::table("it is a save, which needs no importing; open it as it is"))
    } else {
        Err(Error::table(
            "this JSON is not a map that can be read; those are Watabou's One Page Dungeon (with \
             \"rects\"), donjon's (with \"cell_bit\"), and an array of rows of cells",
        ))
    }
}
