//! Reads the files that options name, and remembers them so that none is written over.

use super::{name_of, read_bytes};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use underdelve::api::{self, Arguments};
use underdelve::{DocumentKind, Result, Source, SurveyOptions, Tables};

/// The files that something was made from.
#[derive(Clone, Debug, Default)]
pub struct Inputs(BTreeSet<PathBuf>);

impl Inputs {
    /// Counts a file among them.
    pub fn add(&mut self, path: &Path) {
        // What has no real path, such as a pipe, cannot be written over.
        self.0.extend(path.canonicalize());
    }

    /// Counts the files of `others` too.
    pub fn merge(&mut self, others: &Self) {
        self.0.extend(others.0.iter().cloned());
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(PathBuf::as_path)
    }

    /// Puts each file that a call's arguments name in the place of its path.
    pub fn read(
        &mut self,
        kind: Option<DocumentKind>,
        name: &str,
        mut arguments: Arguments,
    ) -> Result<Arguments> {
        let Some(operation) = crate::operation(kind, name) else { return Ok(arguments) };
        let positional = operation.positional.iter().copied().zip(&mut arguments.positional);
        let named = arguments.named.iter_mut().map(|(name, value)| (name.as_str(), value));
        for (option, value) in positional.chain(named) {
            // A site has one file, so a list there is the rows of a grid.
            let is_grid = option == "source" && value.is_array();
            if api::FILE_OPTIONS.contains(&option) && !is_grid {
                self.read_in_place(value)?;
            }
        }
        Ok(arguments)
    }

    /// Reads the options of a survey, for a host that runs it on its own threads.
    pub fn survey(&mut self, arguments: Arguments) -> Result<SurveyOptions> {
        crate::guard(|| api::survey(self.read(None, "survey", arguments)?, crate::entropy))
    }

    /// Loads tables from what the `tables` option takes.
    pub fn tables(&mut self, mut given: Value) -> Result<Tables> {
        self.read_in_place(&mut given)?;
        crate::guard(|| Tables::from_value(given))
    }

    fn read_in_place(&mut self, value: &mut Value) -> Result<()> {
        match value {
            Value::String(path) if !path.contains(['\n', '\r']) => {
                *value = serde_json::json!(self.source(path)?);
            }
            Value::Array(items) => items.iter_mut().try_for_each(|it| self.read_in_place(it))?,
            _ => {}
        }
        Ok(())
    }

    /// Reads a path. One that names no file may be `ID=FILE#HEADING`, whose marks the core reads.
    fn source(&mut self, typed: &str) -> Result<Source> {
        let (id, path, heading) = match Path::new(typed).exists() {
            true => (None, typed, None),
            false => Tables::parts_of_name(typed),
        };
        let path = Path::new(path);
        let bytes = read_bytes(path)?;
        self.add(path);
        let id = id.map(|id| format!("{id}=")).unwrap_or_default();
        let heading = heading.map(|heading| format!("#{heading}")).unwrap_or_default();
        Source::from_bytes([id, name_of(path), heading].concat(), &bytes)
    }
}
