//! The earlier states of a save, kept in a hidden folder beside it.
//!
//! Each step records a fingerprint of the save that it left. Only the steps that lead to the save
//! as it now stands count, so a crash part way, a restored backup or an edit by hand can never make
//! `undo` bring back the wrong state.

use crate::files::{self, io_error};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use underdelve::{Error, ErrorKind, Result};

const MOST_STEPS: usize = 50;

/// One change to a save.
#[derive(Serialize, Deserialize)]
pub struct Step {
    /// What was typed.
    pub command: String,
    /// The sentences that it printed.
    pub events: Vec<String>,
    before: String,
    after: String,
}

pub struct History {
    save: PathBuf,
    folder: PathBuf,
    /// The save's present text.
    pub text: String,
    /// The steps that led to it, oldest first.
    pub steps: Vec<Step>,
    /// Whether there are steps, but for some other state of the save.
    pub is_broken: bool,
    _lock: Option<File>,
}

fn fingerprint(text: &str) -> String {
    format!("{:08x}-{}", crc32fast::hash(text.as_bytes()), text.len())
}

fn folder_of(save: &Path) -> Result<PathBuf> {
    let real = fs::canonicalize(save).map_err(|fault| io_error("read", save, fault))?;
    Ok(real.with_file_name(format!(".{}.undo", files::name_of(&real))))
}

impl History {
    /// Reads a save and its steps, touching nothing.
    pub fn read(save: &Path) -> Result<Self> {
        let (folder, text) = (folder_of(save)?, files::read(save)?);
        // A damaged log costs the way back, but must not stop play.
        let log = files::read(&folder.join("log.json")).unwrap_or_default();
        let mut steps: Vec<Step> = serde_json::from_str(&log).unwrap_or_default();
        let now = fingerprint(&text);
        let last = steps.iter().rposition(|step| step.after == now);
        let is_broken = last.is_none() && steps.first().is_some_and(|step| step.before != now);
        steps.truncate(last.map_or(0, |last| last + 1));
        Ok(Self { save: save.into(), folder, text, steps, is_broken, _lock: None })
    }

    /// Reads a save in order to change it. Other commands that would change it wait their turn.
    pub fn lock(save: &Path) -> Result<Self> {
        let folder = folder_of(save)?;
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| File::create(folder.join("lock")))
            .and_then(|file| file.lock().map(|()| file))
            .map_err(|fault| io_error("write", &folder, fault))?;
        Ok(Self { _lock: Some(lock), ..Self::read(save)? })
    }

    /// Replaces the save, having first kept the way back.
    pub fn record(mut self, command: &str, events: Vec<String>, text: &str) -> Result<()> {
        let (before, after) = (fingerprint(&self.text), fingerprint(text));
        files::write(&self.snapshot(&before), self.text.as_bytes())?;
        self.steps.push(Step { command: command.into(), events, before, after });
        self.steps.drain(..self.steps.len().saturating_sub(MOST_STEPS));
        self.write_log()?;
        files::write(&self.save, text.as_bytes())?;
        self.tidy();
        Ok(())
    }

    /// Steps back in memory, and returns the steps taken back, newest first.
    pub fn rewind(&mut self, count: usize) -> Result<Vec<Step>> {
        let refuse = |why: String| Error::new(ErrorKind::Action, why).at(self.save.display());
        let Some(kept) = self.steps.len().checked_sub(count) else {
            return Err(refuse(match self.steps.len() {
                0 if self.is_broken => format!("there is nothing to undo: {BROKEN}"),
                0 => "there is nothing to undo".into(),
                known => format!("cannot undo {count} actions; the log holds {known}"),
            }));
        };
        let before = &self.steps[kept].before;
        let snapshot = self.snapshot(before);
        let text = files::read(&snapshot)?;
        if fingerprint(&text) != *before {
            let fault = format!("{} is damaged, so nothing was undone", snapshot.display());
            return Err(Error::new(ErrorKind::Save, fault));
        }
        self.text = text;
        Ok(self.steps.drain(kept..).rev().collect())
    }

    /// Writes the state that [`rewind`](Self::rewind) reached.
    pub fn restore(self) -> Result<()> {
        files::write(&self.save, self.text.as_bytes())?;
        self.write_log()?;
        self.tidy();
        Ok(())
    }

    fn snapshot(&self, fingerprint: &str) -> PathBuf {
        self.folder.join(fingerprint).with_extension("save")
    }

    fn write_log(&self) -> Result<()> {
        let log = serde_json::json!(self.steps).to_string();
        files::write(&self.folder.join("log.json"), log.as_bytes())
    }

    /// Removes the snapshots that no step needs. One that stays behind does no harm.
    fn tidy(&self) {
        for path in fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|it| it.path()) {
            let needed = self.steps.iter().any(|step| self.snapshot(&step.before) == path);
            if !needed && path.extension().is_some_and(|extension| extension == "save") {
                drop(fs::remove_file(path));
            }
        }
    }
}

/// Why a log that exists is of no use.
pub const BROKEN: &str = "the save was edited or replaced after the last action in its log";
