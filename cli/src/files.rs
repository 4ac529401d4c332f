//! Reads and writes files, with errors that name them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use underdelve::{Document, Error, ErrorKind, Result, Source};

const MAX_BYTES: u64 = 256 << 20;

pub(crate) fn io_error(verb: &str, path: &Path, fault: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Io, format!("cannot {verb} {}: {fault}", path.display()))
}

/// A file's name without its folder.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Reads a UTF-8 file of at most 256 MiB.
pub fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|fault| io_error("read", path, fault))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io_error("read", path, format!("it is over the limit of {MAX_BYTES} bytes")));
    }
    String::from_utf8(bytes)
        .map_err(|_| io_error("read", path, "it is not UTF-8 text; save it again as UTF-8"))
}

/// Reads a file for an option that takes one.
pub fn source(path: &Path) -> Result<Source> {
    Ok(Source::new(name_of(path), read(path)?))
}

/// Reads a save of any kind.
pub fn load(path: &Path) -> Result<Document> {
    parse(path, &read(path)?)
}

pub(crate) fn parse(path: &Path, json: &str) -> Result<Document> {
    Document::from_json(json).map_err(|error| error.at(path.display()))
}

/// Writes a save, whatever the path's extension.
pub fn save(document: &Document, path: &Path) -> Result<()> {
    write(path, document.to_json().as_bytes())
}

/// Replaces a file in one step, so that a crash leaves either the old one or the new one.
/// A symbolic link is followed, and permissions are kept.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    replace(&target, bytes).map_err(|fault| io_error("write", path, fault))
}

fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = match fs::metadata(target) {
        // Renaming would put a plain file in the place of a pipe or a device.
        Ok(old) if !old.is_file() => return fs::write(target, bytes),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        old => old.ok().map(|old| old.permissions()),
    };
    let draft = target.with_file_name(format!(".underdelve-{:016x}.tmp", crate::host::entropy()));
    let mut file = File::create_new(&draft)?;
    let written = permissions
        .map_or(Ok(()), |permissions| file.set_permissions(permissions))
        .and_then(|()| file.write_all(bytes))
        .and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, target)).inspect_err(|_| drop(fs::remove_file(&draft)))
}
