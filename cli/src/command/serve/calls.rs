//! Answers one call. It goes straight to the core, so a path in an option is never opened.

use super::super::{grammar, options, print};
use super::http::Response;
use super::limits;
use crate::catalogue::{Call, Catalogue};
use crate::host::{self, refusal};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use underdelve::api::{self, Arguments, Reply};
use underdelve::{Document, Error, ErrorKind, Result};
use underdelve_render::{ExportOptions, Format, RenderOptions};

/// What the server does with a save, besides its actions and questions.
const READINGS: [&str; 5] = ["export", "load", "notes", "render", "sketch"];

/// The save comes first, so that a script can cut it out without decoding it.
#[derive(Default, Serialize)]
struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<String>,
    /// The kind of document that the save holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
    /// Whether the save is a new document, and not the caller's own after an action.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    new: bool,
    #[serde(skip_serializing_if = "Value::is_null")]
    result: Value,
    /// The result as the command line prints it.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Vec<String>>,
}

impl Answer {
    fn of(result: Value) -> Self {
        Self { result, ..Self::default() }
    }

    fn saving(self, document: &Document) -> Result<Self> {
        let save = document.to_json();
        limits::check_save(&save)?;
        Ok(Self { save: Some(save), kind: Some(document.kind().name()), ..self })
    }
}

fn all_calls(catalogue: &Catalogue) -> impl Iterator<Item = &Call> {
    // A survey is the work of thousands of calls.
    let requests = catalogue.requests.iter().filter(|call| call.name != "survey");
    requests.chain(catalogue.documents.iter().flat_map(|of| of.all()))
}

pub fn names(catalogue: &Catalogue) -> BTreeSet<&str> {
    all_calls(catalogue).map(|call| call.name).chain(READINGS).collect()
}

pub fn answer(catalogue: &Catalogue, body: &str) -> Result<Response> {
    let (name, mut arguments) = api::parse_call(body.trim_start_matches('\u{feff}'))?;
    let save = arguments.named.remove("save");
    let named = all_calls(catalogue).find(|call| grammar::spelling(call) == name);
    let name = named.map_or(name.as_str(), |call| call.name);
    if !names(catalogue).contains(name) {
        let start: String = name.chars().take(60).collect();
        let known = Vec::from_iter(names(catalogue)).join(", ");
        return Err(refusal(format!("unknown operation {start:?}; the choices are {known}")));
    }
    let words = match READINGS.contains(&name) {
        true => None,
        false => arguments.named.remove("words"),
    };
    let words: Option<Vec<String>> =
        words.map(api::from_value).transpose().map_err(|error| error.at("words"))?;
    let words = words.as_deref();

    let answer = match (catalogue.requests.iter().find(|call| call.name == name), save) {
        (Some(call), _) => {
            let arguments = read(catalogue, call, api::REQUESTS, arguments, words)?;
            replied(api::run(name, arguments, host::entropy)?, words.is_some())?
        }
        (None, Some(Value::String(save))) if READINGS.contains(&name) => {
            return reading(name, &Document::from_json(&save)?, arguments);
        }
        (None, Some(Value::String(save))) => {
            method(catalogue, name, Document::from_json(&save)?, arguments, words)?
        }
        _ => {
            return Err(refusal(format!(
                "save: {name} needs one, as the string that an earlier call gave"
            )));
        }
    };
    Ok(Response::json(200, &answer))
}

fn method(
    catalogue: &Catalogue,
    name: &str,
    mut document: Document,
    arguments: Arguments,
    words: Option<&[String]>,
) -> Result<Answer> {
    let kind = document.kind();
    let mut calls = catalogue.documents.iter().filter(|of| of.kind == kind).flat_map(|of| of.all());
    let Some(call) = calls.find(|call| call.name == name) else {
        return Err(Error::new(
            ErrorKind::Action,
            format!("{name} is not for a {kind}, which this save holds"),
        ));
    };
    if api::questions(kind).iter().any(|question| question.name == name) {
        let arguments = read(catalogue, call, api::questions(kind), arguments, words)?;
        return replied(api::ask(&document, name, arguments)?, words.is_some());
    }
    let arguments = read(catalogue, call, api::actions(kind), arguments, words)?;
    let events = api::apply_watched(&mut document, name, arguments, &mut limits::watch())?;
    replied(Reply::Value(json!(events)), words.is_some())?.saving(&document)
}

/// The options of a call, which may be given as the words of a command line.
fn read(
    catalogue: &Catalogue,
    call: &Call,
    operations: &[api::Operation],
    mut arguments: Arguments,
    words: Option<&[String]>,
) -> Result<Arguments> {
    if let Some(words) = words {
        let command = clap::Command::new(grammar::spelling(call))
            .about(&call.options.doc)
            .override_usage(format!(
                "{}{} [OPTIONS]",
                grammar::spelling(call),
                options::usage(call)
            ))
            .no_binary_name(true);
        let matches =
            options::offer(command, &[call], &catalogue.inputs).try_get_matches_from(words);
        let matches = matches
            .map_err(|fault| refusal(fault.to_string().trim().trim_start_matches("error: ")))?;
        let typed = options::read(&matches, call, &[], &catalogue.inputs)?;
        arguments.positional = typed.positional;
        arguments.named.extend(typed.named);
    }
    limits::check_options(
        operations.iter().find(|operation| operation.name == call.name),
        &arguments,
    )?;
    Ok(arguments)
}

fn replied(reply: Reply, in_words: bool) -> Result<Answer> {
    match reply {
        Reply::Document(document) => {
            let fields = json!(document);
            let [name, seed] =
                ["name", "seed"].map(|field| fields[field].as_str().unwrap_or_default());
            let text = in_words.then(|| vec![format!("{name}, seed {seed}")]);
            Answer { text, new: true, ..Answer::default() }.saving(&document)
        }
        reply if in_words => {
            Ok(Answer { text: Some(print::in_words(&reply)), ..Answer::default() })
        }
        reply => Ok(Answer::of(json!(reply))),
    }
}

fn reading(name: &str, document: &Document, arguments: Arguments) -> Result<Response> {
    limits::check_options(None, &arguments)?;
    let file = |media_type, body| Ok(Response { status: 200, media_type, body });
    let (given, text) = (Value::from(arguments.named), "text/plain; charset=utf-8");
    let answer = match name {
        "load" | "notes" if given != json!({}) => {
            return Err(refusal(format!("{name} takes only a save")));
        }
        "load" => Answer { new: true, ..Answer::default() }.saving(document)?,
        "notes" => {
            limits::check_drawing(document, 0)?;
            return file(text, underdelve_render::notes(document)?.into_bytes());
        }
        "export" => {
            let options: ExportOptions = api::from_value(given)?;
            limits::check_drawing(document, options.cell_size.unwrap_or(100))?;
            let files = underdelve_render::export(document, &options)?.into_iter();
            Answer::of(files.map(|file| (file.name, BASE64_STANDARD.encode(file.bytes))).collect())
        }
        _ => {
            let options: RenderOptions = api::from_value(given)?;
            let usual = if options.format == Format::Uvtt { 100 } else { 0 };
            limits::check_drawing(document, options.cell_size.unwrap_or(usual))?;
            if name == "render" {
                let media_type = if options.format.is_binary() { "image/png" } else { text };
                return file(media_type, underdelve_render::render(document, &options)?);
            }
            Answer::of(json!(underdelve_render::sketch(document, &options)?))
        }
    };
    Ok(Response::json(200, &answer))
}
