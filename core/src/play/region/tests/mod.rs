mod editing;
mod living;
mod maps;
mod odds;
mod party;
mod rulings;
mod sites;
mod talk;

use super::*;
use crate::api;
use crate::api::Arguments;
use crate::base::Result;
use crate::model::Document;
use crate::region::*;
use crate::{Event, Hex};
use serde_json::{Value, json};

fn made(seed: u32, mut options: Value) -> Result<Region> {
    options["seed"] = seed.into();
    region(&api::from_value(options)?)
}

/// Applies an action as a host would.
fn act(land: &mut Region, name: &str, options: Value) -> Result<Vec<Event>> {
    let mut document = Document::from(land.clone());
    let named = options.as_object().unwrap().clone();
    let events = api::apply(&mut document, name, Arguments { named, ..Arguments::default() });
    *land = Region::from_json(&document.to_json()).unwrap();
    events
}

fn news(land: &mut Region, days: u32) -> Vec<Event> {
    land.advance(&Advance { days, report: Report::News }).unwrap()
}

/// The gains and losses of chits that events own up to.
fn change(events: &[Event]) -> i64 {
    events.iter().filter_map(|event| event.details().get("change")?.as_i64()).sum()
}

fn refusal<T: std::fmt::Debug>(outcome: Result<T>) -> String {
    outcome.unwrap_err().to_string()
}

/// A map from rows of terrain letters, with no villages.
fn drawn(rows: &[&str]) -> Region {
    let lines = (1..).zip(rows).flat_map(|(row, letters)| {
        (1..).zip(letters.bytes()).map(move |(column, letter)| {
            format!("{} {}\n", Hex::new(column, row), Terrain::of_letter(letter).unwrap())
        })
    });
    made(1, json!({"map": lines.collect::<String>(), "villages": 0})).unwrap()
}
