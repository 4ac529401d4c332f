//! Answers one call. It goes straight to the core, so a path in an option is never opened.

use super::super::{grammar, options, print};
use super::limits;
use super::response::Response;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use underdelve::api::{self, Arguments, Reply};
use underdelve::{Document, DocumentKind, Error, ErrorKind, Result};
use underdelve_host::catalogue::{Call, Catalogue};
use underdelve_host::{self as host, Answer, Services, refusal};

/// What the server does with a save, besides its actions and questions.
const READINGS: [&str; 5] = ["export", "load", "notes", "render", "sketch"];

/// The save comes first, so that a script can cut it out without decoding it.
#[derive(Default, Serialize)]
struct Body {
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<String>,
    /// The kind of document that the save holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
    /// Whether the save is a new document, and not the caller's own after an action.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    new: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Reply>,
    /// The result as the command line prints it.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Vec<String>>,
}

impl Body {
    fn of(result: Value) -> Self {
        Self::replying(Reply::Value(result))
    }

    fn replying(reply: Reply) -> Self {
        let result = Some(reply).filter(|reply| *reply != Reply::Value(Value::Null));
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

    let is_request = catalogue.requests.iter().any(|call| call.name == name);
    let mut document = match save {
        _ if is_request => None,
        Some(Value::String(save)) => Some(Document::from_json(&save)?),
        _ => {
            return Err(refusal(format!(
                "save: {name} needs one, as the string that an earlier call gave"
            )));
        }
    };
    let kind = document.as_ref().map(Document::kind);
    match &document {
        Some(_) if name == "load" && !arguments.named.is_empty() => {
            return Err(refusal("load takes only a save"));
        }
        Some(document) if name == "load" => {
            return Ok(Response::json(
                200,
                &Body { new: true, ..Body::default() }.saving(document)?,
            ));
        }
        Some(document) if READINGS.contains(&name) => {
            limits::check_drawing(document, name, &arguments.named)?;
        }
        _ => {
            let call = find(catalogue, kind, name)?;
            if let Some(words) = words {
                let typed = read_words(catalogue, call, words)?;
                arguments.positional = typed.positional;
                arguments.named.extend(typed.named);
            }
        }
    }
    limits::check_options(host::operation(kind, name), &arguments)?;

    let answer = host::call(document.as_mut(), name, arguments, Services::default())?;
    respond(answer, document, words.is_some())
}

fn find<'a>(catalogue: &'a Catalogue, kind: Option<DocumentKind>, name: &str) -> Result<&'a Call> {
    let of_kind = catalogue.documents.iter().filter(|of| Some(of.kind) == kind);
    let mut calls = of_kind.flat_map(|of| of.all()).chain(&catalogue.requests);
    calls.find(|call| call.name == name).ok_or_else(|| {
        let kind = kind.map_or("request", |kind| kind.name());
        Error::new(ErrorKind::Action, format!("{name} is not for a {kind}, which this save holds"))
    })
}

/// The options of a call that are given as the words of a command line.
fn read_words(catalogue: &Catalogue, call: &Call, words: &[String]) -> Result<Arguments> {
    let spelling = grammar::spelling(call);
    let command = clap::Command::new(&spelling)
        .about(&call.options.doc)
        .override_usage(format!("{spelling}{} [OPTIONS]", options::usage(call)))
        .no_binary_name(true);
    let matches =
        options::offer(command, &[call], &catalogue.inputs)
            .try_get_matches_from(words)
            .map_err(|fault| refusal(fault.to_string().trim().trim_start_matches("error: ")))?;
    options::read(&matches, call, &[], &catalogue.inputs)
}

fn respond(answer: Answer, document: Option<Document>, in_words: bool) -> Result<Response> {
    let data = |reply: Reply| match in_words {
        true => Body { text: Some(print::in_words(&reply)), ..Body::default() },
        false => Body::replying(reply),
    };
    let body = match answer {
        Answer::Document(made) => {
            let text = in_words.then(|| {
                let fields = json!(made);
                let [name, seed] =
                    ["name", "seed"].map(|field| fields[field].as_str().unwrap_or_default());
                vec![format!("{name}, seed {seed}")]
            });
            Body { text, new: true, ..Body::default() }.saving(&made)?
        }
        Answer::Events(events) => data(Reply::Value(json!(events)))
            .saving(&document.expect("an action has a document"))?,
        Answer::Data(reply) => data(reply),
        Answer::Rendering(body, format) => {
            let text = "text/plain; charset=utf-8";
            let media_type = if format.is_binary() { "image/png" } else { text }.into();
            return Ok(Response { status: 200, media_type, body });
        }
        Answer::Files(files) => Body::of(
            files.into_iter().map(|it| (it.name, BASE64_STANDARD.encode(it.bytes))).collect(),
        ),
    };
    Ok(Response::json(200, &body))
}
