//! Answers one call from JavaScript.

use crate::Parts;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use underdelve::api::{self, Arguments, Reply};
use underdelve::{Document, Error, ErrorKind, Result, Tables};
use underdelve_render::{Picture, RenderOptions};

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

fn refusal(message: impl ToString) -> Error {
    Error::new(ErrorKind::Option, message.to_string())
}

fn parsed<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json).map_err(|fault| refusal(fault).at("the arguments cannot be read"))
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
        let mut arguments = Arguments::default();
        (arguments.positional, arguments.named) = (positional, named);
        if let Verb::Run | Verb::Apply | Verb::Ask = verb {
            arguments.tables = parts.next().map(|json| self.tables(json)).transpose()?;
        }
        Ok(match verb {
            Verb::Run => self.keep(slot, api::run(&name, arguments, || entropy)?),
            Verb::Load => {
                let json = String::from_utf8(parts.next().unwrap_or_default()).map_err(refusal)?;
                self.keep(slot, Reply::Document(Document::from_json(&json)?.into()))
            }
            Verb::Apply => value(&api::apply(self.at(slot), &name, arguments)?),
            Verb::Ask => match api::ask(self.at(slot), &name, arguments)? {
                Reply::Document(made) => {
                    answer(&json!({"kind": made.kind()}), [made.to_json().into_bytes()])
                }
                reply => value(&reply),
            },
            Verb::Save => answer(&json!({}), [self.at(slot).to_json().into_bytes()]),
            Verb::Tables => value(&Tables::from_value(arguments.positional.into())?),
            Verb::Render | Verb::Export | Verb::Foundry => {
                draw(self.at(slot), &verb, options(&name, arguments)?, parts)?
            }
        })
    }

    fn at(&mut self, slot: usize) -> &mut Document {
        self.documents.get_mut(&slot).expect("JavaScript fills a slot before it uses one")
    }

    fn keep(&mut self, slot: usize, reply: Reply) -> Parts {
        let Reply::Document(document) = reply else { return value(&reply) };
        let head = json!({"kind": document.kind()});
        self.documents.insert(slot, *document);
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

/// The options of a rendering or an export, whose format may be given by position.
fn options(name: &str, arguments: Arguments) -> Result<Value> {
    let Arguments { mut positional, mut named, .. } = arguments;
    named.retain(|_, value| !value.is_null());
    let format = positional.pop().filter(|format| !format.is_null());
    if !positional.is_empty()
        || format.is_some_and(|format| named.insert("format".into(), format).is_some())
    {
        return Err(refusal(format!("{name} takes one format; name the other options")));
    }
    Ok(named.into())
}

/// A canvas paints asynchronously. So a call that needs more `paintings` than it was given is
/// answered with the pictures to paint, and is then made again.
fn draw(
    document: &Document,
    verb: &Verb,
    options: Value,
    mut paintings: impl Iterator<Item = Vec<u8>>,
) -> Result<Parts> {
    let (mut sizes, mut pictures) = (Vec::new(), Vec::new());
    let painter = &mut |picture: &Picture| {
        Ok(paintings.next().unwrap_or_else(|| {
            sizes.push([picture.width, picture.height]);
            pictures.push(picture.svg.clone().into_bytes());
            Vec::new()
        }))
    };
    let drawn = match (verb, document) {
        (Verb::Render, _) => {
            let options: RenderOptions = api::from_value(options)?;
            let bytes = underdelve_render::render_with(document, &options, painter)?;
            answer(&json!({"binary": options.format.is_binary()}), [bytes])
        }
        (Verb::Foundry, Document::Site(site)) => {
            value(&underdelve_render::foundry(site, &api::from_value(options)?)?)
        }
        _ => {
            let files =
                underdelve_render::export_with(document, &api::from_value(options)?, painter)?;
            let names: Vec<_> = files.iter().map(|file| &file.name).collect();
            answer(&json!({"names": names}), files.into_iter().map(|file| file.bytes))
        }
    };
    Ok(if sizes.is_empty() { drawn } else { answer(&json!({"sizes": sizes}), pictures) })
}
