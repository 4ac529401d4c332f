//! What goes to the terminal.

use clap::builder::Styles;
use serde_json::Value;
use std::borrow::Cow;
use std::io::{self, Write};
use underdelve::api::Reply;
use underdelve::{Error, ErrorKind, Result};

/// Writes to standard output.
pub fn out(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    let text = std::str::from_utf8(bytes).map(harmless);
    let bytes = text.as_ref().map_or(bytes, |text| text.as_bytes());
    checked(stdout.write_all(bytes).and_then(|()| stdout.flush()))
}

/// The outcome of a write to standard output. A reader that has stopped listening is no fault.
pub fn checked(written: io::Result<()>) -> Result<()> {
    match written {
        Err(fault) if fault.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(ErrorKind::Io, format!("cannot write to standard output: {fault}")))
        }
        _ => Ok(()),
    }
}

pub fn lines(lines: impl IntoIterator<Item = String>) -> Result<()> {
    out(lines.into_iter().map(|line| line + "\n").collect::<String>().as_bytes())
}

/// Writes to standard error, where a failure has nowhere to be reported.
pub fn note(text: &str) {
    drop(writeln!(anstream::stderr(), "{}", harmless(text)));
}

pub fn notes(sentences: impl IntoIterator<Item = impl AsRef<str>>) {
    sentences.into_iter().for_each(|sentence| note(sentence.as_ref()));
}

pub fn error(error: &Error) {
    let (style, message) = (*Styles::default().get_error(), error.to_string());
    drop(writeln!(anstream::stderr(), "{style}error:{style:#} {}", harmless(&message)));
}

/// The text with each control character spelt out, so that a terminal cannot obey it. JSON spells
/// them in the same way, and so keeps its meaning.
fn harmless(text: &str) -> Cow<'_, str> {
    let is_harmful = |(at, letter): (usize, char)| {
        letter.is_control() && !matches!(letter, '\n' | '\t') && !text[at..].starts_with("\r\n")
    };
    if !text.char_indices().any(is_harmful) {
        return text.into();
    }
    let spelt = |(at, letter): (usize, char)| match is_harmful((at, letter)) {
        true => format!("\\u{:04x}", u32::from(letter)),
        false => letter.into(),
    };
    text.char_indices().map(spelt).collect()
}

pub fn reply(reply: &Reply, as_json: bool) -> Result<()> {
    lines(if as_json { vec![reply.to_json()] } else { in_words(reply) })
}

pub fn in_words(reply: &Reply) -> Vec<String> {
    match reply {
        Reply::Roll(roll) => vec![roll.total.to_string()],
        Reply::Value(value) => readable(value),
        Reply::Room(room) => {
            let own = [format!("{}. {}", room.label, room.name), room.text.clone()];
            let entries = room.contents.iter().map(|it| format!("Entry {}: {}", it.id, it.text));
            own.into_iter().filter(|line| !line.is_empty()).chain(entries).collect()
        }
        Reply::Cells(cells) => cells.iter().map(|cell| format!("{},{}", cell.x, cell.y)).collect(),
        _ => vec![reply.to_json()],
    }
}

/// Whatever has a `text` of its own is shown by it, and other data a field to a line.
fn readable(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => vec![text.clone()],
        Value::Array(items) if !items.first().is_some_and(Value::is_number) => {
            items.iter().flat_map(readable).collect()
        }
        Value::Object(_) if value["text"].is_string() => readable(&value["text"]),
        Value::Object(fields) => {
            let fields = fields.iter().flat_map(|(name, value)| match readable(value).as_slice() {
                [] => Vec::new(),
                [line] => vec![format!("{name}: {line}")],
                lines => {
                    let indented = lines.iter().map(|line| format!("  {line}"));
                    [format!("{name}:")].into_iter().chain(indented).collect()
                }
            });
            fields.collect()
        }
        plain => vec![plain.to_string()],
    }
}
