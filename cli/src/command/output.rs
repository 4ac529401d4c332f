//! Sends a document to standard output or to files, without losing a save.

use super::grammar::{FORCE, OUTPUT};
use super::history::History;
use super::{Invocation, options, print};
use crate::shape::Record;
use crate::{files, host};
use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};
use underdelve::{Document, Error, ErrorKind, Result};

/// Shows or writes a document. A render option that is also among `taken` belongs to the request.
pub fn deliver(invocation: &Invocation, document: &Document, taken: &Record) -> Result<()> {
    let Invocation { catalogue, matches, typed } = invocation;
    let fields = catalogue.render.options.fields.iter();
    let fields = fields.filter(|field| taken.field(&field.name).is_none());
    let options = options::named(matches, fields, &catalogue.inputs)?;
    let Some(paths) = matches.get_many::<PathBuf>(OUTPUT) else {
        let (mut bytes, format) = host::render(document, host::arguments(Vec::new(), options))?;
        if std::io::stdout().is_terminal() {
            if format.is_binary() {
                return Err(host::refusal("that format is not text; write it to a file with -o"));
            }
            bytes.extend((!bytes.ends_with(b"\n")).then_some(b'\n'));
        }
        return print::out(&bytes);
    };

    // Everything is rendered and checked before anything is written.
    let mut outputs = Vec::new();
    let draws = paths.clone().any(|path| !is_json(path));
    for path in paths {
        // Beside a map or a key, the save is still whole: the view and so on are meant for them.
        let options = if draws && is_json(path) { Default::default() } else { options.clone() };
        for (file, bytes) in host::outputs(document, path, options)? {
            let asked_for = file == *path;
            check_free(&file, asked_for, matches.get_flag(FORCE))?;
            outputs.push((file, bytes, asked_for));
        }
    }
    outputs.iter().try_for_each(|(file, bytes, asked_for)| put(file, bytes, *asked_for, typed))
}

/// Refuses to write over a save, except by force.
pub fn check_free(file: &Path, asked_for: bool, force: bool) -> Result<()> {
    if !force && holds_save(file, asked_for) {
        let fault = "already exists; choose another name, or add --force to write over it";
        return Err(Error::new(ErrorKind::Io, format!("{} {fault}", file.display())));
    }
    Ok(())
}

/// Writes a file. If that replaces a save, the command as `typed` becomes a step to undo.
pub fn put(file: &Path, bytes: &[u8], asked_for: bool, typed: &str) -> Result<()> {
    match str::from_utf8(bytes) {
        Ok(text) if holds_save(file, asked_for) && files::read(file).is_ok() => {
            History::lock(file)?.record(typed, Vec::new(), text)?;
        }
        _ => files::write(file, bytes)?,
    }
    print::note(&format!("Wrote {}", file.display()));
    Ok(())
}

/// Whether a file may be someone's game. A JSON file that was asked for by name always may, since
/// a damaged save can still be mended.
fn holds_save(path: &Path, asked_for: bool) -> bool {
    if !path.is_file() {
        return false;
    }
    let mut start = Vec::new();
    drop(File::open(path).and_then(|file| file.take(100).read_to_end(&mut start)));
    let marked =
        start.starts_with(b"{") && String::from_utf8_lossy(&start).contains("\"underdelve.");
    marked || (asked_for && is_json(path) && !start.is_empty())
}

fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}
