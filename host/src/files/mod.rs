//! Reads and writes files, with errors that name them.
//!
//! A host can write in two ways only: [`Guard::write`], and a step in a save's [`History`].

mod guard;
mod held;
mod history;
mod inputs;
mod replace;

pub use guard::{Guard, Output, OverSave, outputs};
pub use held::{Held, HeldTables};
pub use history::{BROKEN, History, Step};
pub use inputs::Inputs;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use underdelve::{Document, Error, ErrorKind, Result};

const MAX_BYTES: u64 = 256 << 20;

fn io_error(verb: &str, path: &Path, fault: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Io, format!("cannot {verb} {}: {fault}", path.display()))
}

/// A file's name without its folder.
fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether a file is named as a save is.
pub fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

/// Reads a UTF-8 file of at most 256 MiB.
pub fn read(path: &Path) -> Result<String> {
    String::from_utf8(read_bytes(path)?)
        .map_err(|_| io_error("read", path, "it is not UTF-8 text; save it again as UTF-8"))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|fault| io_error("read", path, fault))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io_error("read", path, format!("it is over the limit of {MAX_BYTES} bytes")));
    }
    Ok(bytes)
}

/// Reads a save of any kind.
pub fn load(path: &Path) -> Result<Document> {
    parse(path, &read(path)?)
}

/// Reads the text of the save at `path`.
pub fn parse(path: &Path, json: &str) -> Result<Document> {
    crate::guard(|| Document::from_json(json)).map_err(|error| error.at(path.display()))
}
