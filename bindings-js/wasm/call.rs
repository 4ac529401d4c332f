//! Answers one call from JavaScript.

use crate::Parts;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use underdelve::{Document, Result, Tables};
use underdelve_host::{self as host, Answer, Services, refusal};
use underdelve_render::Picture;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Verb {
    Run,
    Apply,
    Ask,
    Load,
    Save,
    Tables,
    Render,
    Export,
    Foundry,
}

#[derive(Deserialize)]
struct Call {
    verb: Verb,
    #[serde(default)]
    name: String,
    #[serde(default)]
    positional: Vec<Value>,
    #[serde(default)]
    named: Map<String, Value>,
    #[serde(default)]
    entropy: u64,
}

/// What stays on this side between calls.
#[derive(Default)]
pub struct Held {
    documents: BTreeMap<usize, Document>,
    /// The tables that were last used, with their JSON, so that a loop compiles them once.
    tables: Option<(Vec<u8>, Tables)>,
}

fn parsed<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json)
        .map_err(|fault| refusal(fault.to_string()).at("the arguments cannot be read"))
}

fn answer(head: &Value, parts: impl IntoIterator<Item = Vec<u8>>) -> Parts {
    std::iter::once(head.to_string().into_bytes()).chain(parts).collect()
}

/// Written directly, since going through a `Value` would compile each type's writing twice.
fn value(value: &impl Serialize) -> Parts {
    let json = serde_json::to_string(value).expect("answers have only string keys");
    vec![format!("{{\"value\":{json}}}").into_bytes()]
}

impl Held {
    pub fn answer(&mut self, slot: usize, parts: Parts) -> Result<Parts> {
        let mut parts = parts.into_iter();
        let Call { verb, name, positional, named, entropy } =
            parsed(&parts.next().unwrap_or_default())?;
        let mut arguments = host::arguments(positional, named);
        if let Verb::Run | Verb::Apply | Verb::Ask = verb {
            arguments.tables = parts.next().map(|json| self.tables(json)).transpose()?;
        }
        let (document, name) = match verb {
            Verb::Load => {
                let json = String::from_utf8(parts.next().unwrap_or_default());
                let json = json.map_err(|fault| refusal(fault.to_string()))?;
                return Ok(self.keep(slot, Document::from_json(&json)?));
            }
            Verb::Save => return Ok(answer(&json!({}), [self.at(slot).to_json().into_bytes()])),
            Verb::Tables => return Ok(value(&Tables::from_value(arguments.positional.into())?)),
            Verb::Run => (None, &*name),
            Verb::Apply | Verb::Ask => (Some(self.at(slot)), &*name),
            Verb::Render => (Some(self.at(slot)), "render"),
            Verb::Export => (Some(self.at(slot)), "export"),
            Verb::Foundry => (Some(self.at(slot)), "foundry"),
        };

        // A canvas paints asynchronously. So a call that needs more paintings than it was given is
        // answered with the pictures to paint, and is then made again.
        let (mut sizes, mut pictures) = (Vec::new(), Vec::new());
        let painter = &mut |picture: &Picture| {
            Ok(parts.next().unwrap_or_else(|| {
                sizes.push([picture.width, picture.height]);
                pictures.push(picture.svg.clone().into_bytes());
                Vec::new()
            }))
        };
        let services = Services { entropy: &|| entropy, painter: Some(painter), watch: None };
        Ok(match host::call(document, name, arguments, services)? {
            _ if !sizes.is_empty() => answer(&json!({"sizes": sizes}), pictures),
            Answer::Document(made) if matches!(verb, Verb::Run) => self.keep(slot, *made),
            Answer::Document(made) => {
                answer(&json!({"kind": made.kind()}), [made.to_json().into_bytes()])
            }
            Answer::Events(events) => value(&events),
            Answer::Data(reply) => value(&reply),
            Answer::Rendering(bytes, format) => {
                answer(&json!({"binary": format.is_binary()}), [bytes])
            }
            Answer::Files(files) => {
                let names: Vec<_> = files.iter().map(|file| &file.name).collect();
                answer(&json!({"names": names}), files.into_iter().map(|file| file.bytes))
            }
        })
    }

    fn at(&mut self, slot: usize) -> &mut Document {
        self.documents.get_mut(&slot).expect("JavaScript fills a slot before it uses one")
    }

    fn keep(&mut self, slot: usize, document: Document) -> Parts {
        let head = json!({"kind": document.kind()});
        self.documents.insert(slot, document);
        answer(&head, [])
    }

    fn tables(&mut self, json: Vec<u8>) -> Result<Tables> {
        if let Some((_, tables)) = self.tables.as_ref().filter(|(known, _)| *known == json) {
            return Ok(tables.clone());
        }
        let tables = Tables::from_value(parsed(&json)?)?;
        self.tables = Some((json, tables.clone()));
        Ok(tables)
    }
}
