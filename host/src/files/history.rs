//! The other states of a save, kept in a hidden folder beside it.
//!
//! Each step records a fingerprint of the save before it and after it. Only the steps that lead to
//! or from the save as it now stands count, so a crash part way, a restored backup or an edit by
//! hand can never make `undo` or `redo` bring back the wrong state.

use super::replace::{check_writable, replace};
use super::{io_error, name_of};
use serde::{Deserialize, Serialize};
use std::fs::{self, File, Permissions};
use std::io;
use std::ops::Not;
use std::path::{Path, PathBuf};
use underdelve::{Error, ErrorKind, Result};

const MOST_STEPS: usize = 50;

/// Why a log that exists is of no use.
pub const BROKEN: &str = "the save was edited or replaced after the last action in its log";

/// Tells one state of a file from another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub(super) fn of(bytes: &[u8]) -> Self {
        Self(format!("{:08x}-{}", crc32fast::hash(bytes), bytes.len()))
    }
}

/// One change to a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    /// What was typed.
    pub command: String,
    /// The sentences that it printed.
    pub events: Vec<String>,
    before: Fingerprint,
    after: Fingerprint,
    /// Fingerprints alone cannot place the save in the log, since a state may come round again.
    #[serde(default, skip_serializing_if = "Not::not")]
    undone: bool,
    /// A program's step takes in that program's later autosaves.
    #[serde(default, skip_serializing_if = "Not::not")]
    by_program: bool,
}

/// A save and its steps.
#[derive(Debug)]
pub struct History {
    save: PathBuf,
    folder: PathBuf,
    permissions: Permissions,
    bytes: Vec<u8>,
    now: Fingerprint,
    /// Oldest first. The first `done` lead to the present state, and the rest were undone.
    steps: Vec<Step>,
    done: usize,
    is_broken: bool,
    lock: Option<File>,
}

fn folder_of(save: &Path) -> Result<PathBuf> {
    let real = fs::canonicalize(save).map_err(|fault| io_error("read", save, fault))?;
    Ok(real.with_file_name(format!(".{}.undo", name_of(&real))))
}

fn permissions_of(save: &Path) -> Result<Permissions> {
    match fs::metadata(save).map_err(|fault| io_error("read", save, fault))? {
        status if status.is_file() => Ok(status.permissions()),
        _ => Err(io_error("read", save, "it is not a plain file")),
    }
}

/// Makes the folder if need be, and lets in only those who may read the save.
#[cfg(unix)]
fn make_folder(folder: &Path, save: &Permissions) -> io::Result<()> {
    use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let mode = 0o700 | save.mode() & 0o066 | (save.mode() & 0o044) >> 2;
    // Only the owner may change these, and others who share the save may still play it.
    drop(fs::set_permissions(folder, Permissions::from_mode(mode)));
    for entry in fs::read_dir(folder)?.flatten() {
        if entry.metadata().is_ok_and(|it| it.is_file() && it.permissions() != *save) {
            drop(fs::set_permissions(entry.path(), save.clone()));
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn make_folder(folder: &Path, _: &Permissions) -> io::Result<()> {
    fs::create_dir_all(folder)
}

impl History {
    /// Reads a save and its steps, touching nothing.
    pub fn read(save: &Path) -> Result<Self> {
        let (folder, permissions) = (folder_of(save)?, permissions_of(save)?);
        let bytes = fs::read(save).map_err(|fault| io_error("read", save, fault))?;
        let now = Fingerprint::of(&bytes);
        // A damaged log costs the way back, but must not stop play.
        let log = super::read(&folder.join("log.json")).unwrap_or_default();
        let mut steps: Vec<Step> = serde_json::from_str(&log).unwrap_or_default();

        let first = steps.first().map(|step| &step.before);
        let states: Vec<_> = first.into_iter().chain(steps.iter().map(|it| &it.after)).collect();
        let logged = steps.iter().take_while(|step| !step.undone).count();
        let done = match states.get(logged) {
            Some(&state) if *state == now => Some(logged),
            _ => states.iter().rposition(|&state| *state == now),
        };
        let is_broken = done.is_none() && !steps.is_empty();
        if is_broken {
            steps.clear();
        }
        let (save, done) = (save.into(), done.unwrap_or(0));
        let mut history =
            Self { save, folder, permissions, bytes, now, steps, done, is_broken, lock: None };
        let is_kept = |step: &&Step| history.snapshot(&step.after).exists();
        let ahead = history.undone().iter().take_while(is_kept).count();
        history.steps.truncate(done + ahead);
        Ok(history)
    }

    /// Reads a save in order to change it. Others that would change it wait their turn.
    pub fn lock(save: &Path) -> Result<Self> {
        check_writable(save)?;
        let (folder, permissions) = (folder_of(save)?, permissions_of(save)?);
        let lock = make_folder(&folder, &permissions)
            .and_then(|()| File::create(folder.join("lock")))
            .and_then(|file| file.lock().map(|()| file))
            .map_err(|fault| io_error("write", &folder, fault))?;
        drop(lock.set_permissions(permissions));
        Ok(Self { lock: Some(lock), ..Self::read(save)? })
    }

    /// What the save now holds.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The steps that can be undone, oldest first.
    pub fn done(&self) -> &[Step] {
        &self.steps[..self.done]
    }

    /// The steps that can be redone, oldest first.
    pub fn undone(&self) -> &[Step] {
        &self.steps[self.done..]
    }

    /// Whether there are steps, but for some other state of the save.
    pub fn is_broken(&self) -> bool {
        self.is_broken
    }

    /// Replaces a [locked](Self::lock) save, having first kept the way back.
    pub fn record(self, command: &str, events: Vec<String>, bytes: &[u8]) -> Result<()> {
        let step = Step { events, ..self.step_to(command, bytes) };
        self.push(step, bytes)
    }

    /// Replaces a save for a program. No copy is kept of one of its `ancestors`, except that a log
    /// which has steps already gains one for all of the program's play, and so stays of use.
    pub(super) fn save_from_program(
        save: &Path,
        command: &str,
        ancestors: &[Fingerprint],
        bytes: &[u8],
    ) -> Result<()> {
        let mut history = match folder_of(save)?.exists() {
            true => Self::lock(save)?,
            false => Self::read(save)?,
        };
        let continues = ancestors.contains(&history.now);
        if history.bytes == bytes || (continues && history.steps.is_empty()) {
            return replace(save, bytes, None);
        }
        if history.lock.is_none() {
            history = Self::lock(save)?;
        }
        let step = Step { by_program: true, ..history.step_to(command, bytes) };
        let is_open = history.undone().is_empty()
            && history.done().last().is_some_and(|last| last.by_program);
        if !(continues && is_open) {
            return history.push(step, bytes);
        }
        // The log tells of both states until the save is replaced, in case of a crash between.
        let last = history.done - 1;
        history.steps.push(Step { before: history.steps[last].before.clone(), ..step });
        history.write_log()?;
        replace(save, bytes, None)?;
        history.steps.swap_remove(last);
        history.write_log()
    }

    /// Takes back the last `count` steps, and returns them newest first. Only a
    /// [locked](Self::lock) save is changed.
    pub fn undo(self, count: usize) -> Result<Vec<Step>> {
        let Some(kept) = self.done.checked_sub(count) else {
            return Err(self.too_far("undo", count, self.done));
        };
        let steps = self.done()[kept..].iter().rev().cloned().collect();
        let state = self.steps[kept].before.clone();
        self.go_to(kept, &state).map(|()| steps)
    }

    /// Brings back the next `count` steps that were undone, and returns them oldest first. Only a
    /// [locked](Self::lock) save is changed.
    pub fn redo(self, count: usize) -> Result<Vec<Step>> {
        let Some(steps @ [.., last]) = self.undone().get(..count) else {
            return Err(self.too_far("redo", count, self.undone().len()));
        };
        let (steps, state, done) = (steps.to_vec(), last.after.clone(), self.done + count);
        self.go_to(done, &state).map(|()| steps)
    }

    fn too_far(&self, verb: &str, count: usize, known: usize) -> Error {
        let why = match known {
            0 if self.is_broken => format!("there is nothing to {verb}: {BROKEN}"),
            0 => format!("there is nothing to {verb}"),
            _ => format!("cannot {verb} {count} actions; the log holds {known}"),
        };
        Error::new(ErrorKind::Action, why).at(self.save.display())
    }

    fn step_to(&self, command: &str, bytes: &[u8]) -> Step {
        Step {
            command: command.into(),
            events: Vec::new(),
            before: self.now.clone(),
            after: Fingerprint::of(bytes),
            undone: false,
            by_program: false,
        }
    }

    fn push(mut self, step: Step, bytes: &[u8]) -> Result<()> {
        self.steps.truncate(self.done);
        self.steps.push(step);
        self.steps.drain(..self.steps.len().saturating_sub(MOST_STEPS));
        self.done = self.steps.len();
        self.commit(bytes)
    }

    fn go_to(mut self, done: usize, state: &Fingerprint) -> Result<()> {
        let snapshot = self.snapshot(state);
        let bytes = fs::read(&snapshot).map_err(|fault| io_error("read", &snapshot, fault))?;
        if Fingerprint::of(&bytes) != *state {
            let fault = format!("{} is damaged, so nothing was changed", snapshot.display());
            return Err(Error::new(ErrorKind::Save, fault));
        }
        self.done = done;
        if self.lock.is_some() { self.commit(&bytes) } else { Ok(()) }
    }

    /// Keeps the present state, and only then replaces it.
    fn commit(mut self, bytes: &[u8]) -> Result<()> {
        replace(&self.snapshot(&self.now), &self.bytes, Some(&self.permissions))?;
        self.write_log()?;
        replace(&self.save, bytes, None)?;
        self.tidy();
        Ok(())
    }

    fn snapshot(&self, state: &Fingerprint) -> PathBuf {
        self.folder.join(&state.0).with_extension("save")
    }

    fn write_log(&mut self) -> Result<()> {
        for (index, step) in self.steps.iter_mut().enumerate() {
            step.undone = index >= self.done;
        }
        let log = serde_json::json!(self.steps).to_string();
        replace(&self.folder.join("log.json"), log.as_bytes(), Some(&self.permissions))
    }

    /// Removes the snapshots that no step needs. One that stays behind does no harm.
    fn tidy(&self) {
        let behind = self.done().iter().map(|step| &step.before);
        let ahead = self.undone().iter().map(|step| &step.after);
        let needed: Vec<_> = behind.chain(ahead).map(|state| self.snapshot(state)).collect();
        for path in fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|it| it.path()) {
            if !needed.contains(&path) && path.extension().is_some_and(|it| it == "save") {
                drop(fs::remove_file(path));
            }
        }
    }
}
