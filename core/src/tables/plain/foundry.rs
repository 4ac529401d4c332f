//! Foundry's RollTable JSON, from version 0.5 to version 13.

use super::range::Range;
use super::{Found, Line};
use crate::base::{Error, ErrorKind, Result};
use serde::Deserialize;
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default)]
struct RollTable {
    name: String,
    formula: String,
    results: Vec<Value>,
}

/// Version 13 split `text` into `name` and `description`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct TableResult {
    range: Vec<i32>,
    weight: Option<u32>,
    text: String,
    name: String,
    description: String,
}

pub(super) fn table(json: Value) -> Result<Found> {
    let RollTable { name, formula, results } = read(json)?;
    let line = |(number, json)| {
        let result: TableResult = read(json).map_err(|error| error.at(format!("row {number}")))?;
        let range = match result.range[..] {
            [] => None,
            [low, high] => Some(Range::new(low.into(), high.into())),
            _ => return Err(Error::table(format!("row {number}: a range is two numbers"))),
        };
        let mut parts = vec![result.name, result.text, result.description];
        parts.retain(|part| !part.is_empty());
        parts.dedup();
        let weight = result.weight.filter(|_| range.is_none());
        Ok(Line { number, range, weight, cells: vec![parts.join(": ")] })
    };
    let rows: Vec<Line> = (1..).zip(results).map(line).collect::<Result<_>>()?;
    // In Foundry "1d6x" explodes the die, where our dice would take the x for a product.
    if formula.contains(['x', 'X', '@']) {
        let formula = crate::base::error::quoted(&formula);
        return Err(Error::table(format!(
            "the formula {formula} needs Foundry; use plain dice such as 2d6"
        )));
    }
    let dice = Some(formula).filter(|formula| !formula.trim().is_empty());
    Ok(Found { title: name, dice, columns: Vec::new(), rows })
}

fn read<T: serde::de::DeserializeOwned>(json: Value) -> Result<T> {
    crate::base::reading::from_value(json).map_err(|error| error.with_kind(ErrorKind::Table))
}
