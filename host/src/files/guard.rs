//! The guard on every write: no input is written over, no output twice, and no save is lost.

use super::history::{Fingerprint, History};
use super::replace::{check_writable, replace, resolve};
use super::{Inputs, MAX_BYTES, io_error, is_json, name_of};
use crate::refusal;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use underdelve::{Document, Error, ErrorKind, Result, api};
use underdelve_render::{Format, RenderOptions};

/// A file to be written.
#[derive(Debug)]
pub struct Output {
    /// Where it goes.
    pub path: PathBuf,
    /// What it holds.
    pub bytes: Vec<u8>,
    /// Whether the user gave this name, as opposed to a folder or the name of a file beside it.
    pub is_named: bool,
}

impl Output {
    /// A file that the user named.
    pub fn named(path: &Path, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), is_named: true }
    }
}

/// What to do when an output would replace a save.
#[derive(Clone, Copy, Debug)]
pub enum OverSave<'a> {
    /// Write nothing, and ask for `--force`.
    Refuse,
    /// Keep a step to undo, under this command.
    Force(&'a str),
    /// Keep a step, unless the output is a save that has grown from the old one.
    Program {
        /// The call, as the log shows it.
        command: &'a str,
        /// The earlier states of the document that is being written.
        ancestors: &'a [Fingerprint],
    },
}

/// The terms on which some files are written.
#[derive(Clone, Copy, Debug)]
pub struct Guard<'a> {
    /// The files that the outputs were made from.
    pub inputs: &'a Inputs,
    /// What becomes of a save that is in the way.
    pub over_save: OverSave<'a>,
    /// A folder to make first, if need be.
    pub folder: Option<&'a Path>,
    /// Whether to check, and write nothing.
    pub is_dry_run: bool,
}

impl Guard<'_> {
    /// Writes the outputs, or none of them if any is refused.
    pub fn write(&self, outputs: &[Output]) -> Result<()> {
        let targets: Vec<_> = outputs.iter().map(|output| resolve(&output.path)).collect();
        for (index, (output, target)) in outputs.iter().zip(&targets).enumerate() {
            self.check(output, target)?;
            let mut earlier = outputs.iter().zip(&targets).take(index);
            let twin = earlier.find(|(other, place)| {
                is_same_file(place, target) && (output.is_named || other.bytes != output.bytes)
            });
            if let Some((other, _)) = twin {
                let (one, other) = (other.path.display(), output.path.display());
                return Err(refusal(format!(
                    "{one} and {other} are one file; give each output a name of its own"
                )));
            }
        }
        if self.is_dry_run {
            return Ok(());
        }
        if let Some(folder) = self.folder {
            fs::create_dir_all(folder).map_err(|fault| io_error("write", folder, fault))?;
        }
        outputs.iter().try_for_each(|output| self.put(output))
    }

    fn check(&self, output: &Output, target: &Path) -> Result<()> {
        let path = &output.path;
        if let Some(input) = self.inputs.paths().find(|input| is_same_file(input, target)) {
            let input = name_of(input);
            let fault = format!("it would replace the input {input}; choose another name");
            return Err(io_error("write", path, fault));
        }
        if output.bytes.len() as u64 > MAX_BYTES && starts_as_save(&output.bytes) {
            let fault = format!("a save of over {MAX_BYTES} bytes could not be opened");
            return Err(io_error("write", path, fault));
        }
        if matches!(self.over_save, OverSave::Refuse) && holds_save(target, output) {
            let fault = "already exists; choose another name, or add --force to write over it";
            return Err(Error::new(ErrorKind::Io, format!("{} {fault}", path.display())));
        }
        let place = target.parent().filter(|_| self.folder.is_none());
        if place.is_some_and(|place| !place.is_dir()) {
            return Err(io_error("write", path, "its folder does not exist"));
        }
        check_writable(path)
    }

    fn put(&self, output: &Output) -> Result<()> {
        let Output { path, bytes, .. } = output;
        match self.over_save {
            OverSave::Force(command) if holds_save(path, output) => {
                History::lock(path)?.record(command, Vec::new(), bytes)
            }
            OverSave::Program { command, ancestors } if holds_save(path, output) => {
                let ancestors = if starts_as_save(bytes) { ancestors } else { &[] };
                History::save_from_program(path, command, ancestors, bytes)
            }
            _ => replace(path, bytes, None),
        }
    }
}

/// Takes resolved paths. Only plain files count, since a device loses nothing by being shared, and
/// opening a pipe would wait for its other end.
fn is_same_file(one: &Path, other: &Path) -> bool {
    match (one.is_file(), other.is_file()) {
        (true, true) => one == other || same_file::is_same_file(one, other).unwrap_or(false),
        _ => one == other && !one.exists(),
    }
}

/// Whether the file at `path` may be someone's game. A JSON file that was asked for by name always
/// may, since a damaged save can still be mended.
fn holds_save(path: &Path, output: &Output) -> bool {
    #[derive(Deserialize)]
    struct Envelope {
        format: String,
    }

    if !fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
        return false;
    }
    let mut start = Vec::new();
    let is_read = File::open(path).and_then(|file| file.take(100).read_to_end(&mut start)).is_ok();
    if !is_read || starts_as_save(&start) || (output.is_named && is_json(&output.path)) {
        return true;
    }
    // Another program may have put its fields in another order.
    opens_object(&String::from_utf8_lossy(&start))
        && super::read(path).is_ok_and(|text| {
            serde_json::from_str(text.trim_start_matches('\u{feff}'))
                .is_ok_and(|Envelope { format }| format.starts_with("underdelve."))
        })
}

fn opens_object(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
}

fn starts_as_save(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    opens_object(&start) && start.contains("\"underdelve.")
}

/// Renders a document in the format of a path's extension, with any files that belong beside it.
pub fn outputs(
    document: &Document,
    path: &Path,
    mut options: Map<String, Value>,
) -> Result<Vec<Output>> {
    let name = name_of(path);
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
    let made = crate::guard(|| underdelve_render::files(document, &name, &options))?;
    let placed = made.into_iter().map(|file| match file.name == name {
        true => Output::named(path, file.bytes),
        false => {
            Output { path: path.with_file_name(file.name), bytes: file.bytes, is_named: false }
        }
    });
    Ok(placed.collect())
}
