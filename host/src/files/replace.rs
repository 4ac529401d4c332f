//! Replaces a file in one step, so that a crash leaves either the old one or the new one.

use super::{io_error, name_of};
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;
use underdelve::Result;

const DRAFT_PREFIX: &str = ".underdelve-";
const DRAFT_SUFFIX: &str = ".tmp";
const DRAFT_LETTERS: usize = 16;
/// After this long, a draft that nobody holds has been abandoned. `node.js` has the same figure.
const DRAFT_LIFE: Duration = Duration::from_secs(60);
const MOST_LINKS: u32 = 40;

/// The one spelling of the file that a write to `path` would make or replace.
pub fn resolve(path: &Path) -> PathBuf {
    // A pipe behind `/dev/stdout` has no real path.
    if path.exists() {
        return path.canonicalize().unwrap_or_else(|_| path.into());
    }
    resolve_missing(&std::path::absolute(path).unwrap_or_else(|_| path.into()), MOST_LINKS)
}

fn resolve_missing(path: &Path, links_left: u32) -> PathBuf {
    let mut real = PathBuf::new();
    let mut parts = path.components();
    while let Some(part) = parts.next() {
        match part {
            Component::ParentDir => drop(real.pop()),
            part => real.push(part),
        }
        if let (Ok(link), 1..) = (real.read_link(), links_left) {
            real.pop();
            return resolve_missing(&real.join(link).join(parts), links_left - 1);
        }
    }
    real.canonicalize().unwrap_or(real)
}

/// Refuses a file that is marked read-only, which renaming would replace all the same.
pub fn check_writable(path: &Path) -> Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io_error("write", path, "it is a folder")),
        Ok(old) if old.permissions().readonly() => Err(io_error("write", path, "it is read-only")),
        _ => Ok(()),
    }
}

/// Writes a file. A symbolic link is followed, and permissions are kept unless they are given.
pub fn replace(path: &Path, bytes: &[u8], permissions: Option<&Permissions>) -> Result<()> {
    let target = resolve(path);
    let written = match fs::metadata(&target) {
        // Renaming would put a plain file in the place of a pipe or a device.
        Ok(old) if !old.is_file() => fs::write(&target, bytes),
        old => {
            let kept = old.ok().map(|old| old.permissions());
            write_by_draft(&target, bytes, permissions.cloned().or(kept))
        }
    };
    written.map_err(|fault| io_error("write", path, fault))
}

fn write_by_draft(target: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let folder = target.parent().unwrap_or(target);
    sweep(folder);
    let mut builder = tempfile::Builder::new();
    builder.prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX).rand_bytes(DRAFT_LETTERS);
    let mut draft = match permissions {
        // It starts private, so that nobody can open it before it has its permissions.
        Some(permissions) => {
            let draft = builder.tempfile_in(folder)?;
            draft.as_file().set_permissions(permissions)?;
            draft
        }
        None => builder.make_in(folder, |path| File::create_new(path))?,
    };
    // The lock only tells a sweep that the draft is in use, and some file systems have none.
    drop(draft.as_file().lock());
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// Removes the drafts that killed programs left in a folder.
fn sweep(folder: &Path) {
    // A loop that fills a folder would otherwise list it again for each file.
    static SWEPT: Mutex<Option<PathBuf>> = Mutex::new(None);
    if SWEPT.lock().is_ok_and(|mut last| last.replace(folder.into()).is_some_and(|it| it == folder))
    {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|it| it.is_file()) && is_abandoned(&entry.path()) {
            drop(fs::remove_file(entry.path()));
        }
    }
}

fn is_abandoned(path: &Path) -> bool {
    let name = name_of(path);
    let letters = name.strip_prefix(DRAFT_PREFIX).and_then(|it| it.strip_suffix(DRAFT_SUFFIX));
    let Some(letters) = letters else { return false };
    let Ok((status, draft)) = File::open(path).and_then(|file| Ok((file.metadata()?, file))) else {
        return false;
    };
    let age = status.modified().ok().and_then(|time| time.elapsed().ok());
    let is_old = age.is_some_and(|age| age > DRAFT_LIFE);
    match draft.try_lock() {
        // Ours are locked before their first byte. Node's have longer names, and no lock.
        Ok(()) => is_old || (letters.len() == DRAFT_LETTERS && status.len() > 0),
        Err(fs::TryLockError::WouldBlock) => false,
        Err(fs::TryLockError::Error(_)) => is_old,
    }
}
