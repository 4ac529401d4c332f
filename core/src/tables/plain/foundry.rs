//! Foundry's RollTable JSON, from version 0.5 to version 13.
//!
//! Foundry rolls again when no row has the total, and gives every row that has it.

use super::{Found, Line, Range, odds};
use crate::base::error::quoted;
use crate::base::{Error, Result, english, reading, tabular};
use crate::tables::ranged::span;
use crate::tables::read::MAX_BYTES;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Default, Deserialize)]
#[serde(default)]
struct RollTable {
    name: String,
    formula: String,
    replacement: Option<bool>,
    results: Vec<Value>,
}

/// Version 13 split `text` into `name` and `description`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TableResult {
    range: Vec<i32>,
    weight: Option<u32>,
    text: String,
    name: String,
    description: String,
    collection: String,
    document_collection: String,
    document_uuid: String,
}

pub(super) fn table(json: Value) -> Found {
    let mut table = Found::default();
    if let Err(fault) = read(json, &mut table) {
        table.faults.push((0, fault.to_string()));
    }
    table
}

fn read(json: Value, table: &mut Found) -> Result<()> {
    let RollTable { name, formula, replacement, results } = reading::from_value(json)?;
    table.title = tabular::printable(&name);
    let mut weights = Vec::new();
    for (number, json) in (1..).zip(results) {
        // Foundry's importers take a string for a row.
        let json = if json.is_string() { serde_json::json!({ "text": json }) } else { json };
        match reading::from_value(json)
            .and_then(|result| line(number, &result).map(|it| (it, result)))
        {
            Ok((line, TableResult { weight, .. })) => {
                weights.push(weight.unwrap_or(1).to_string());
                table.rows.push(line);
            }
            Err(fault) => table.faults.push((number, fault.to_string())),
        }
    }
    if table.rows.is_empty() && table.faults.is_empty() {
        return Err(Error::table("it has no rows"));
    }
    if replacement == Some(false) {
        table.note(0, "Foundry draws from it without repeats, which here takes the option unique");
    }
    if table.ranges().next().is_none() {
        super::shares::weigh(table, &Vec::from_iter(weights.iter().map(String::as_str)));
        return Ok(());
    }
    for row in table.rows.extract_if(.., |row| row.rolls.iter().all(|it| it.low > it.high)) {
        table.notes.push((row.number, "it has no rising range, so it never comes up".into()));
    }
    part_overlaps(table)?;
    let highest = table.ranges().map(|range| range.high).max().unwrap_or(1);
    let dice = dice(&formula)?.unwrap_or_else(|| format!("1d{highest}"));
    note_gaps(table, &dice);
    table.dice = Some(dice);
    Ok(())
}

fn line(number: usize, result: &TableResult) -> Result<Line> {
    let rolls = match result.range[..] {
        [] => Vec::new(),
        [low, high] => vec![Range::new(low.into(), high.into())],
        _ => return Err(Error::table("a range is two numbers")),
    };
    let parts = [&result.name, &result.text, &result.description];
    let mut parts = Vec::from(parts.map(|part| tabular::words(&tabular::printable(part))));
    parts.retain(|part| !part.is_empty());
    parts.dedup();
    let links = [&result.collection, &result.document_collection, &result.document_uuid];
    if let Some(name) =
        parts.first_mut().filter(|_| links.iter().any(|it| it.contains("RollTable")))
    {
        *name = super::words::link_to(name);
    }
    Ok(Line::of_text(number, rolls, &parts.join(": ")))
}

fn dice(formula: &str) -> Result<Option<String>> {
    // In Foundry "1d6x" explodes the die, where our dice would take the x for a product.
    let typed =
        formula.trim().strip_suffix(['x', 'X']).map_or(formula.into(), |die| die.to_owned() + "!");
    let is_ours = !typed.contains(['x', 'X']) && odds::extremes(&typed).is_some();
    match super::heading::dice_in(&typed).filter(|_| typed.to_lowercase().ends_with("df")) {
        Some(fate) => Ok(Some(fate)),
        None if typed.trim().is_empty() => Ok(None),
        None if is_ours => Ok(Some(typed)),
        None => Err(Error::table(format!(
            "the formula {} needs Foundry; use plain dice such as 2d6",
            quoted(formula)
        ))),
    }
}

/// Makes one row of all those that share a run of totals.
fn part_overlaps(table: &mut Found) -> Result<()> {
    let edges = |(index, row): (usize, &Line)| {
        [(row.rolls[0].low, true, index), (row.rolls[0].high + 1, false, index)]
    };
    let mut edges = Vec::from_iter(table.rows.iter().enumerate().flat_map(edges));
    edges.sort_unstable();
    let (mut open, mut rows, mut shared, mut bytes) = (BTreeSet::new(), Vec::new(), Vec::new(), 0);
    for (&(low, starts, index), &(next, ..)) in edges.iter().zip(edges.iter().skip(1)) {
        let _ = if starts { open.insert(index) } else { open.remove(&index) };
        let Some(&first) = open.first().filter(|_| low < next) else { continue };
        let text =
            Vec::from_iter(open.iter().map(|&index| &*table.rows[index].cells[0])).join("; ");
        bytes += text.len();
        if bytes > MAX_BYTES {
            return Err(Error::table(format!(
                "its rows overlap so much that they pass {MAX_BYTES} bytes"
            )));
        }
        shared.extend((open.len() > 1).then(|| span(low, next - 1)));
        rows.push(Line::of_text(table.rows[first].number, vec![Range::new(low, next - 1)], &text));
    }
    if !shared.is_empty() {
        table.rows = rows;
        let shared = some_of(shared);
        table.note(
            0,
            format!("several rows have {shared}, and all of them are given, as in Foundry"),
        );
    }
    Ok(())
}

fn note_gaps(table: &mut Found, dice: &str) {
    let Some((least, most)) = odds::extremes(dice) else { return };
    let mut ranges = Vec::from_iter(table.ranges());
    ranges.sort_unstable();
    let goes_past = ranges.iter().any(|range| range.low < least || range.high > most);
    let (mut next, mut gaps) = (least, Vec::new());
    for range in ranges.into_iter().chain([Range::new(most + 1, most + 1)]) {
        gaps.extend(
            (next < range.low && next <= most).then(|| span(next, (range.low - 1).min(most))),
        );
        next = next.max(range.high + 1);
    }
    table.has_gaps = goes_past || !gaps.is_empty();
    if !gaps.is_empty() {
        let gaps = some_of(gaps);
        table.note(0, format!("no row has {gaps} on {dice}, which is rolled again, as in Foundry"));
    }
    if goes_past {
        table.note(
            0,
            format!("{dice} gives {}, so other totals need a modifier", span(least, most)),
        );
    }
}

fn some_of(mut totals: Vec<String>) -> String {
    if totals.len() > 9 {
        let more = format!("{} more", totals.split_off(8).len());
        totals.push(more);
    }
    english::list(totals)
}
