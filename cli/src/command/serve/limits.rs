//! How much one request may ask for. These are tighter than the core's own limits, so that no
//! request keeps the others waiting for long.

use serde_json::{Map, Value, json};
use std::time::Duration;
use underdelve::api::{Arguments, Operation};
use underdelve::{Document, Result};
use underdelve_host::refusal;

pub const MOST_HEAD: usize = 16 << 10;
pub const MOST_HEADERS: usize = 64;
pub const MOST_BODY: usize = 8 << 20;
/// Less than a request holds, so that a save can always be sent back.
const MOST_SAVE: usize = 6 << 20;
pub const TIME_TO_SEND: Duration = Duration::from_secs(10);
pub const TIME_TO_WORK: Duration = Duration::from_secs(30);
/// The life of a connection, with its wait for a worker and the reading of its reply.
pub const TIME_TO_STAY: Duration = Duration::from_secs(300);
pub const MOST_CONNECTIONS: usize = 512;
pub const MOST_CALLS: usize = 4;
/// A worker's memory. With the server's own copy of the reply, a request stays under 300 MB.
pub const MOST_MEMORY: usize = 230_000_000;
const MOST_REPLY: usize = 32 << 20;
const MOST_PIXELS: u64 = 200_000_000;

/// The options that the work grows with.
const MOST: &[(&str, u32)] = &[
    ("days", 3_650),
    ("height", 200),
    ("levels", 10),
    ("loops", 200),
    ("replay", 366),
    ("rooms", 200),
    ("sites", 20),
    ("times", 1_000),
    ("villages", 200),
    ("width", 200),
];

pub const ELSEWHERE: &str = "the command line has no such limit";

pub fn check_options(operation: Option<&Operation>, arguments: &Arguments) -> Result<()> {
    let positions = operation.map_or(&[][..], |operation| operation.positional);
    positions.iter().zip(&arguments.positional).try_for_each(|(name, value)| check(name, value))?;
    check_all(&arguments.named)
}

fn check_all(options: &Map<String, Value>) -> Result<()> {
    options.iter().try_for_each(|(name, value)| check(name, value))
}

fn check(name: &str, value: &Value) -> Result<()> {
    match (value, MOST.iter().find(|(limited, _)| *limited == name)) {
        (Value::Object(options), _) => check_all(options),
        (_, Some(&(_, most))) if value.as_f64().is_some_and(|value| value > most.into()) => Err(
            refusal(format!("{name}: {value} is over the server's limit of {most}; {ELSEWHERE}")),
        ),
        _ => Ok(()),
    }
}

/// Refuses to draw more than the limit, counting the cells of every level that is drawn.
pub fn check_drawing(document: &Document, name: &str, options: &Map<String, Value>) -> Result<()> {
    let is_for_tabletop = name == "export" || options.get("format").is_some_and(|it| it == "uvtt");
    let given = options.get("cell_size").and_then(Value::as_f64).map(|size| size as u32);
    let cell_size = given.unwrap_or(if is_for_tabletop { 100 } else { 0 });
    let area = |width: u32, height: u32| u64::from(width) * u64::from(height);
    let cells = match document {
        Document::Site(site) => {
            let only = options.get("level").and_then(Value::as_u64);
            let drawn = site.levels.iter().filter(|it| only.is_none_or(|id| json!(it.id) == id));
            drawn.map(|level| area(level.width, level.height)).sum()
        }
        Document::Region(region) => area(region.width, region.height),
        _ => 0,
    };
    // Smaller cells save no work, since the lines are the same.
    let size = cell_size.max(24);
    if cells.saturating_mul(area(size, size)) > MOST_PIXELS {
        return Err(refusal(format!(
            "{cells} cells of {size} pixels a side are over the server's limit of {MOST_PIXELS} \
             pixels in all; {ELSEWHERE}"
        )));
    }
    Ok(())
}

pub fn check_save(save: &str) -> Result<()> {
    let escaped = |letter: char| match letter {
        '"' | '\\' => 2,
        _ if letter.is_ascii() => 1,
        _ => 6 * letter.len_utf16(),
    };
    match save.chars().map(escaped).sum::<usize>() {
        size if size > MOST_SAVE => Err(refusal(format!(
            "the save would take {size} bytes, and the server's limit is {MOST_SAVE}; {ELSEWHERE}"
        ))),
        _ => Ok(()),
    }
}

pub fn check_reply(body: &[u8]) -> Result<()> {
    match body.len() {
        size if size > MOST_REPLY => Err(refusal(format!(
            "the reply would take {size} bytes, and the server's limit is {MOST_REPLY}; {ELSEWHERE}"
        ))),
        _ => Ok(()),
    }
}
