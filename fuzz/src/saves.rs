//! Damages a real save, loads it, acts on it and renders it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::LazyLock;
use underdelve::api::{self, Operation};
use underdelve::{Document, DocumentKind, Error, ErrorKind};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/saves/0.1.0");
const EDGES: [i64; 10] =
    [0, 1, -1, 255, 4_096, 1_000_000, 0x7fff_ffff, 0xffff_ffff, 1 << 53, i64::MAX];

/// One trial, in a form that can be read and kept as a test.
#[derive(Debug, Serialize, Deserialize)]
pub struct Script {
    /// The name of a save in `tests/saves`.
    pub save: String,
    /// JSON pointers with their new values. A null removes what is there.
    pub edits: Vec<(String, Value)>,
    pub calls: Vec<Value>,
    pub render: Value,
}

struct Fixture {
    json: Value,
    kind: DocumentKind,
    /// Pointers, grouped by field, so that a rare field is picked as often as a common one.
    fields: Vec<Vec<String>>,
}

static FIXTURES: LazyLock<BTreeMap<String, Fixture>> = LazyLock::new(|| {
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let path = entry.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        let (json, mut fields) = (serde_json::from_str(&text).unwrap(), BTreeMap::new());
        gather(&json, String::new(), String::new(), &mut fields);
        let kind = Document::from_json(&text).unwrap().kind();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        (name, Fixture { json, kind, fields: fields.into_values().collect() })
    };
    std::fs::read_dir(FOLDER).unwrap().map(read).collect()
});

fn gather(
    value: &Value,
    pointer: String,
    field: String,
    fields: &mut BTreeMap<String, Vec<String>>,
) {
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        gather(item, format!("{pointer}/{index}"), format!("{field}/"), fields);
    }
    for (name, item) in value.as_object().into_iter().flatten() {
        let name_or_id = if field.ends_with("creatures") { "" } else { name };
        gather(item, format!("{pointer}/{name}"), format!("{field}/{name_or_id}"), fields);
    }
    fields.entry(field).or_default().push(pointer);
}

/// Makes choices by the fuzzer's bytes.
struct Chooser<'a>(std::slice::Iter<'a, u8>);

impl Chooser<'_> {
    fn below(&mut self, bound: usize) -> usize {
        let bytes = self.0.by_ref().take(if bound > 256 { 2 } else { 1 });
        bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)) % bound
    }

    fn pick<'t, T>(&mut self, items: &'t [T]) -> &'t T {
        &items[self.below(items.len())]
    }

    fn number(&mut self) -> Value {
        if self.below(5) == 0 { json!(self.pick(&EDGES)) } else { json!(self.below(14)) }
    }

    fn damaged(&mut self, old: &Value, sibling: &Value) -> Value {
        match (self.below(8), old) {
            (0, _) => Value::Null,
            (1 | 2, _) => sibling.clone(),
            (3 | 4, Value::Number(number)) => {
                json!(number.as_i64().unwrap_or(0) + self.below(9) as i64 - 4)
            }
            (5, Value::Number(_)) => json!(self.pick(&EDGES)),
            (6, Value::Number(_)) => json!(-self.pick(&EDGES)),
            (_, Value::Number(_)) => self.number(),
            (_, Value::Bool(flag)) => json!(!flag),
            (3..=5, Value::String(text)) if !text.is_empty() => {
                let mut letters: Vec<char> = text.chars().collect();
                let at = self.below(letters.len());
                letters[at] = *self.pick(&['#', '.', ',', '+', 'S', '<', '~', 'é', '9', '\n', '{']);
                String::from_iter(letters).into()
            }
            (_, Value::String(_)) => json!(""),
            (3 | 4, Value::Array(items)) => [&items[..], items].concat().into(),
            (5, Value::Array(items)) => items.iter().rev().cloned().collect(),
            (_, Value::Array(_)) => json!([]),
            _ => json!({}),
        }
    }

    /// A value that fits a schema, so that every operation is reached with no list of them here.
    fn fitting(&mut self, schema: &Value, definitions: &Value, depth: u32) -> Value {
        let inner = |chooser: &mut Self, schema| chooser.fitting(schema, definitions, depth + 1);
        let choices = ["oneOf", "anyOf"].iter().find_map(|key| schema[key].as_array());
        let kind = schema["type"].as_str().or(schema["type"][0].as_str());
        match (schema["$ref"].as_str(), choices, schema["enum"].as_array(), kind) {
            _ if depth > 8 => Value::Null,
            (Some(name), ..) => inner(self, &definitions[name.trim_start_matches("#/$defs/")]),
            (_, Some(choices), ..) => {
                let choice = self.pick(choices);
                inner(self, choice)
            }
            (_, _, Some(names), _) => self.pick(names).clone(),
            _ if !schema["const"].is_null() => schema["const"].clone(),
            (.., Some("integer" | "number")) => self.number(),
            (.., Some("boolean")) => json!(self.below(2) == 1),
            (.., Some("string")) => json!(
                self.pick(&["1", "2", "3", "goblin", "0303", "tree", "restock", "2d6", "é", ""])
            ),
            (.., Some("array")) => {
                let item = schema.get("items").unwrap_or(&schema["prefixItems"][0]);
                let length =
                    schema["minItems"].as_u64().unwrap_or_else(|| 1 + self.below(3) as u64);
                (0..length).map(|_| inner(self, item)).collect()
            }
            _ => {
                let mut fields = serde_json::Map::new();
                for (name, field) in schema["properties"].as_object().into_iter().flatten() {
                    let required =
                        schema["required"].as_array().is_some_and(|all| all.contains(&json!(name)));
                    if required || self.below(3) == 0 {
                        fields.insert(name.clone(), inner(self, field));
                    }
                }
                fields.into()
            }
        }
    }

    fn call(&mut self, kind: DocumentKind) -> Value {
        let operations: Vec<&Operation> =
            api::actions(kind).iter().chain(api::questions(kind)).collect();
        let (operation, mut generator) =
            (self.pick(&operations), schemars::SchemaGenerator::default());
        let schema = (operation.schema)(&mut generator).to_value();
        let mut call = self.fitting(&schema, &json!(generator.definitions()), 0);
        // Years of a region's history are slow, and no fault.
        if call["days"].as_i64().is_some_and(|days| (300..=1_000_000).contains(&days))
            && kind == DocumentKind::Region
        {
            call["days"] = json!(60);
        }
        call["op"] = json!(operation.name);
        call
    }
}

impl Script {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let choose = &mut Chooser(bytes.iter());
        let (name, fixture) = *choose.pick(&Vec::from_iter(FIXTURES.iter()));
        let format =
            choose.pick(&["text", "md", "csv", "lua", "svg", "html", "uvtt", "foundry", "tiled"]);
        let render = json!({"format": format, "view": choose.pick(&["gm", "gm", "player", "explored", "vtt"])});
        let edit = |choose: &mut Chooser<'_>| {
            let field = choose.pick(&fixture.fields);
            let [pointer, other] = [choose.pick(field), choose.pick(field)];
            let [old, sibling] =
                [pointer, other].map(|pointer| fixture.json.pointer(pointer).unwrap());
            (pointer.clone(), choose.damaged(old, sibling))
        };
        let edits = (0..choose.below(4)).map(|_| edit(choose)).collect();
        let calls = (0..choose.below(8)).map(|_| choose.call(fixture.kind)).collect();
        Self { save: name.clone(), edits, calls, render }
    }

    /// Returns the refusals on the way, of which one at load is the last.
    pub fn run(&self) -> Vec<Error> {
        let mut json = FIXTURES[&self.save].json.clone();
        self.edits.iter().for_each(|(pointer, value)| edit(&mut json, pointer, value));
        let mut document = match Document::from_json(&json.to_string()) {
            Ok(document) => document,
            Err(error) => return vec![error],
        };
        let mut refusals =
            Vec::from_iter(self.calls.iter().filter_map(|call| act(&mut document, call).err()));
        Document::from_json(&document.to_json()).expect("play never spoils a save");
        refusals.extend(render(&document, &self.render).err());
        assert!(refusals.iter().all(|error| error.kind() != ErrorKind::Internal), "{refusals:?}");
        refusals
    }
}

fn edit(json: &mut Value, pointer: &str, value: &Value) {
    let Some((parent, last)) = pointer.rsplit_once('/') else { return };
    match (json.pointer_mut(parent), last.parse::<usize>(), value) {
        (Some(Value::Object(fields)), _, Value::Null) => drop(fields.remove(last)),
        (Some(Value::Object(fields)), ..) => drop(fields.insert(last.into(), value.clone())),
        (Some(Value::Array(items)), Ok(at), Value::Null) if at < items.len() => {
            drop(items.remove(at))
        }
        (Some(Value::Array(items)), Ok(at), _) if at < items.len() => items[at] = value.clone(),
        _ => {}
    }
}

fn act(document: &mut Document, call: &Value) -> underdelve::Result<()> {
    let (name, arguments) = api::parse_call(&call.to_string())?;
    if api::questions(document.kind()).iter().any(|question| question.name == name) {
        return api::ask(document, &name, arguments).map(drop);
    }
    let before = document.clone();
    let outcome = api::apply(document, &name, arguments).map(drop);
    assert!(outcome.is_ok() || *document == before, "a refused {name} changed the save");
    outcome
}

fn render(document: &Document, options: &Value) -> underdelve::Result<()> {
    let painter = &mut |_: &underdelve_render::Picture| Ok(Vec::new());
    match api::from_value(json!({"format": options["format"]})) {
        Ok(package) => underdelve_render::export_with(document, &package, painter).map(drop),
        Err(_) => {
            underdelve_render::render_with(document, &api::from_value(options.clone())?, painter)
                .map(drop)
        }
    }
}
