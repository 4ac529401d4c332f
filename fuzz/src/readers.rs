//! Each reader of users' text. A refusal is fine; a panic, or a save that will not open, is not.

use serde_json::{Value, json};
use underdelve::api::{self, Reply};
use underdelve::{Document, ErrorKind, Result};
use underdelve_render::{Format, RenderOptions};

pub fn dice(text: &str) -> Result<()> {
    let roll = underdelve::roll(text, 1)?;
    // The normal spelling is longer by a "1" before each bare "d", so it may pass the length limit.
    if roll.dice.len() < 1_000 {
        assert_eq!(underdelve::roll(&roll.dice, 1), Ok(roll));
    }
    Ok(())
}

/// The first line is the file's name, which picks the reader and the table to stand in for.
pub fn tables(text: &str) -> Result<()> {
    let file = named(text);
    request(json!({"op": "table", "table": file, "times": 5}))?;
    for (unique, roll) in [(true, None), (false, Some(3))] {
        let options = json!({"op": "table", "table": file, "times": 3, "unique": unique, "roll": roll, "modifier": 2});
        drop(request(options));
    }
    ["mine", "dungeon", "cat"].iter().try_for_each(|op| request(json!({"op": op, "tables": file})))
}

/// The first line is the file's name.
pub fn site_file(text: &str) -> Result<()> {
    request(json!({"op": "import_site", "source": named(text)}))
}

/// A map from another generator, bare and stocked, with its players' view drawn.
pub fn map(text: &str) -> Result<()> {
    let source = underdelve::Source::new("map", text);
    let site = underdelve::import_site(&underdelve::ImportOptions::new(source, 1))?;
    let mut options = RenderOptions::new(Format::Svg);
    options.view = underdelve_render::View::Player;
    drop(underdelve_render::render(&site.into(), &options));
    request(json!({"op": "import_site", "source": text, "stock": true}))
}

/// The phrase as a key's monsters and treasure, as prose, and as a row of each kind of table.
pub fn phrase(text: &str) -> Result<()> {
    let cell = format!("\"{}\"", text.replace('"', "\"\""));
    drop(site_file(&format!("key.md\n## 1. Hall\n{text}\n## 2. Cell")));
    for id in ["mine.monster", "mine.treasure", "mine.trap"] {
        let file = json!({"name": format!("{id}=rows.txt"), "text": text});
        drop(request(json!({"op": "mine", "tables": file})));
    }
    site_file(&format!("key.csv\nroom,monster,treasure\n1,{cell},{cell}"))
}

/// Any bytes as a file of tables: a workbook, or text in some encoding.
pub fn table_bytes(bytes: &[u8]) -> Result<()> {
    let file = underdelve::Source::from_bytes("file", bytes)?;
    request(json!({"op": "table", "table": file}))
}

pub fn hex_map(text: &str) -> Result<()> {
    request(json!({"op": "region", "map": text, "villages": 1, "sites": 0}))
}

fn named(text: &str) -> Value {
    let (name, text) = text.split_once('\n').unwrap_or(("", text));
    json!({"name": name, "text": text})
}

fn request(call: Value) -> Result<()> {
    let (name, arguments) = api::parse_call(&call.to_string())?;
    let reply = api::run(&name, arguments, || 1);
    let reply =
        reply.inspect_err(|error| assert_ne!(error.kind(), ErrorKind::Internal, "{error}"))?;
    if let Reply::Document(mut document) = reply {
        for step in [r#"{"op": "restock", "days": 30}"#, r#"{"op": "advance", "days": 3}"#] {
            let (name, arguments) = api::parse_call(step)?;
            drop(api::apply(&mut document, &name, arguments));
        }
        Document::from_json(&document.to_json()).expect("what we write, we can open");
        drop(underdelve_render::render(&document, &RenderOptions::new(Format::Text)));
    }
    Ok(())
}
