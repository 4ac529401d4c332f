//! The core's operations as a host with files and a source of randomness offers them.

use crate::files;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::Instant;
use underdelve::api::{self, Arguments, Operation, Reply};
use underdelve::{Document, Error, ErrorKind, Event, Result, Source, Tables};
use underdelve_render::{File, Format, RenderOptions};

/// How deeply a binding follows lists and tables in an argument, which stops at a cycle.
pub const MAX_DEPTH: usize = 32;

/// How many values a binding reads from the arguments of one call.
pub const MAX_VALUES: usize = 1_000_000;

/// Counts the values that a binding converts, and refuses an argument that is too deep or large.
#[derive(Debug, Default)]
pub struct Allowance(usize);

impl Allowance {
    /// Counts one value that lies within `depth` lists or tables.
    pub fn spend(&mut self, depth: usize) -> Result<()> {
        self.0 += 1;
        if depth > MAX_DEPTH || self.0 > MAX_VALUES {
            return Err(refusal(format!(
                "the arguments may hold at most {MAX_VALUES} values, nested at most {MAX_DEPTH} deep"
            )));
        }
        Ok(())
    }
}

/// An error about an option.
pub fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Option, message)
}

/// Gathers the arguments of a call.
pub fn arguments(positional: Vec<Value>, named: Map<String, Value>) -> Arguments {
    let mut arguments = Arguments::default();
    arguments.positional = positional;
    arguments.named = named;
    arguments
}

/// Turns a panic into an error, so that no fault of ours takes the host down.
pub fn guard<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("no detail");
        Err(Error::new(ErrorKind::Internal, format!("a fault in Underdelve itself: {text}")))
    })
}

/// Random bits, with no system call. Forked processes share the hasher's keys, but not the moment.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(Instant::now())
}

/// Runs a request, drawing a seed if it has none.
pub fn run(name: &str, arguments: Arguments) -> Result<Reply> {
    guard(|| api::run(name, with_files(api::REQUESTS, name, arguments)?, entropy))
}

/// Reads the options of a survey, for [`survey::run`](crate::survey::run).
pub fn survey(arguments: Arguments) -> Result<underdelve::SurveyOptions> {
    guard(|| api::survey(with_files(api::REQUESTS, "survey", arguments)?, entropy))
}

/// Applies an action.
pub fn apply(document: &mut Document, name: &str, arguments: Arguments) -> Result<Vec<Event>> {
    let arguments = with_files(api::actions(document.kind()), name, arguments)?;
    guard(|| api::apply(document, name, arguments))
}

/// Applies an action that may take long. It shows a progress bar in a terminal, and an error from
/// `carry_on`, which is asked often, stops it with the document unchanged.
pub(crate) fn apply_patiently(
    document: &mut Document,
    name: &str,
    arguments: Arguments,
    carry_on: &mut dyn FnMut() -> Result<()>,
) -> Result<Vec<Event>> {
    let arguments = with_files(api::actions(document.kind()), name, arguments)?;
    let mut bar = crate::progress::Bar::new();
    let mut watch = |done, total| {
        bar.show(done, total);
        carry_on()
    };
    guard(|| api::apply_watched(document, name, arguments, &mut watch))
}

/// Answers a question.
pub fn ask(document: &Document, name: &str, arguments: Arguments) -> Result<Reply> {
    let arguments = with_files(api::questions(document.kind()), name, arguments)?;
    guard(|| api::ask(document, name, arguments))
}

/// Applies an action or answers a question, whichever `name` is. An action's reply is its events.
pub fn call(document: &mut Document, name: &str, arguments: Arguments) -> Result<Reply> {
    call_patiently(document, name, arguments, &mut || Ok(()))
}

/// Like [`call`], but an error from `carry_on` stops a long action with the document unchanged.
pub fn call_patiently(
    document: &mut Document,
    name: &str,
    arguments: Arguments,
    carry_on: &mut dyn FnMut() -> Result<()>,
) -> Result<Reply> {
    if api::questions(document.kind()).iter().any(|question| question.name == name) {
        return ask(document, name, arguments);
    }
    apply_patiently(document, name, arguments, carry_on)
        .map(|events| Reply::Value(serde_json::json!(events)))
}

/// Loads tables from what the `tables` option takes, reading the files that it names.
pub fn tables(mut given: Value) -> Result<Tables> {
    read_in_place(&mut given)?;
    guard(|| Tables::from_value(given))
}

/// Reads the files that the arguments name.
fn with_files(operations: &[Operation], name: &str, mut arguments: Arguments) -> Result<Arguments> {
    let operation = operations.iter().find(|operation| operation.name == name);
    let positions = operation.map_or(&[][..], |operation| operation.positional);
    let positional = positions.iter().copied().zip(&mut arguments.positional);
    let named = arguments.named.iter_mut().map(|(name, value)| (name.as_str(), value));
    for (option, value) in positional.chain(named) {
        if api::FILE_OPTIONS.contains(&option) {
            read_in_place(value)?;
        }
    }
    Ok(arguments)
}

/// Reads a path. One that names no file may be `ID=FILE#HEADING`, whose marks the core reads.
fn source(typed: &str) -> Result<Source> {
    if Path::new(typed).exists() {
        return files::source(Path::new(typed));
    }
    let (id, path, heading) = Tables::parts_of_name(typed);
    let Source { name, text, .. } = files::source(Path::new(path))?;
    let id = id.map(|id| format!("{id}=")).unwrap_or_default();
    let heading = heading.map(|heading| format!("#{heading}")).unwrap_or_default();
    Ok(Source::new([id, name, heading].concat(), text))
}

fn read_in_place(value: &mut Value) -> Result<()> {
    match value {
        Value::String(path) if !path.contains(['\n', '\r']) => {
            *value = serde_json::json!(source(path)?);
        }
        Value::Array(items) => items.iter_mut().try_for_each(read_in_place)?,
        _ => {}
    }
    Ok(())
}

/// Reads the options of a method that may take its format by position.
fn with_format<T: DeserializeOwned>(method: &str, arguments: Arguments) -> Result<T> {
    let Arguments { mut positional, mut named, .. } = arguments;
    named.retain(|_, value| !value.is_null());
    let format = positional.pop().filter(|format| !format.is_null());
    if !positional.is_empty()
        || format.is_some_and(|format| named.insert("format".into(), format).is_some())
    {
        return Err(refusal(format!("{method} takes one format; name the other options")));
    }
    api::from_value(named.into())
}

/// Renders a document, and says in which format. The format may be given by position.
pub fn render(document: &Document, arguments: Arguments) -> Result<(Vec<u8>, Format)> {
    let options: RenderOptions = with_format("render", arguments)?;
    guard(|| Ok((underdelve_render::render(document, &options)?, options.format)))
}

/// Exports a site as named files, and writes none of them. The format may be given by position.
pub fn export(document: &Document, arguments: Arguments) -> Result<Vec<File>> {
    let options = with_format("export", arguments)?;
    guard(|| underdelve_render::export(document, &options))
}

/// The files that [`write`] would write, with what each would hold.
pub(crate) fn outputs(
    document: &Document,
    path: &Path,
    mut options: Map<String, Value>,
) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let name = files::name_of(path);
    let asked = options.remove("format").filter(|format| !format.is_null());
    let mut options: RenderOptions = api::from_value(options.into())?;
    let asked =
        asked.map(api::from_value::<Format>).transpose().map_err(|error| error.at("format"))?;
    options.format = match (Format::of_file(&name), asked) {
        (Ok(format), Some(asked)) if format != asked => {
            let asked = serde_json::json!(asked);
            return Err(refusal(format!(
                "{name:?}: the extension does not match the format {asked}"
            )));
        }
        (Err(_), Some(asked)) => asked,
        (format, _) => format?,
    };
    let made = guard(|| underdelve_render::files(document, &name, &options))?;
    Ok(made.into_iter().map(|file| (path.with_file_name(file.name), file.bytes)).collect())
}

/// Renders a document to a file in the format of its extension, with any files that belong beside
/// it, and returns their paths.
pub fn write(
    document: &Document,
    path: &Path,
    options: Map<String, Value>,
) -> Result<Vec<PathBuf>> {
    let outputs = outputs(document, path, options)?;
    outputs.into_iter().map(|(path, bytes)| files::write(&path, &bytes).map(|()| path)).collect()
}
