//! Documents and tables as a program holds them: with what they must know to be written safely.

use super::history::Fingerprint;
use super::{Guard, Inputs, Output, OverSave, name_of};
use crate::{Answer, Services};
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use underdelve::api::Arguments;
use underdelve::{Document, Result, Tables};

/// Tables that are loaded once and passed to many calls.
#[derive(Clone, Debug)]
pub struct HeldTables {
    /// The tables.
    pub tables: Tables,
    /// The files that they came from.
    pub inputs: Inputs,
}

impl HeldTables {
    /// Loads what the `tables` option takes.
    pub fn load(given: Value) -> Result<Self> {
        let mut inputs = Inputs::default();
        Ok(Self { tables: inputs.tables(given)?, inputs })
    }
}

/// A document, with the files that it was made from and the saves that it continues.
///
/// It continues the text that it was loaded from and each that it was saved as. What two saves hold
/// cannot settle that: two games from one seed may differ only in a note.
#[derive(Debug)]
pub struct Held {
    document: Document,
    inputs: Inputs,
    loaded: Option<Fingerprint>,
    /// What was last written to each path.
    saved: BTreeMap<PathBuf, Fingerprint>,
}

impl Held {
    fn new(document: Document, inputs: Inputs, loaded: Option<&str>) -> Self {
        let loaded = loaded.map(|json| Fingerprint::of(json.as_bytes()));
        Self { document, inputs, loaded, saved: BTreeMap::new() }
    }

    /// Reads a save from a file.
    pub fn load(path: &Path) -> Result<Self> {
        let json = super::read(path)?;
        Ok(Self::new(super::parse(path, &json)?, Inputs::default(), Some(&json)))
    }

    /// Reads a save from its text.
    pub fn loads(json: &str) -> Result<Self> {
        Ok(Self::new(crate::guard(|| Document::from_json(json))?, Inputs::default(), Some(json)))
    }

    /// The document.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Like [`call`](crate::call), but reads the files that options name. `inputs` are those of any
    /// [`HeldTables`] among the arguments.
    pub fn call(
        mut held: Option<&mut Self>,
        name: &str,
        arguments: Arguments,
        mut inputs: Inputs,
        services: Services<'_>,
    ) -> Result<Answer<Self>> {
        let kind = held.as_ref().map(|held| held.document.kind());
        let arguments = inputs.read(kind, name, arguments)?;
        let document = held.as_mut().map(|held| &mut held.document);
        let answer = crate::call(document, name, arguments, services)?;
        let known = held.map(|held| {
            held.inputs.merge(&inputs);
            &held.inputs
        });
        Ok(match answer {
            Answer::Document(made) => {
                Answer::Document(Self::new(*made, known.cloned().unwrap_or(inputs), None).into())
            }
            Answer::Events(events) => Answer::Events(events),
            Answer::Data(data) => Answer::Data(data),
            Answer::Rendering(bytes, format) => Answer::Rendering(bytes, format),
            Answer::Files(files) => Answer::Files(files),
        })
    }

    /// Writes a save, whatever the path's extension.
    pub fn save(&mut self, path: &Path) -> Result<()> {
        let json = crate::guard(|| Ok(self.document.to_json()))?;
        self.put("save", path, &[Output::named(path, json)])
    }

    /// Renders to a file in the format of its extension, with any files that belong beside it, and
    /// returns their paths.
    pub fn write(&mut self, path: &Path, options: Map<String, Value>) -> Result<Vec<PathBuf>> {
        let outputs = super::outputs(&self.document, path, options)?;
        self.put("write", path, &outputs)?;
        Ok(outputs.into_iter().map(|output| output.path).collect())
    }

    fn put(&mut self, verb: &str, path: &Path, outputs: &[Output]) -> Result<()> {
        let ancestors: Vec<_> = self.loaded.iter().chain(self.saved.values()).cloned().collect();
        let command = &format!("{verb}({:?}) in a program", name_of(path));
        let over_save = OverSave::Program { command, ancestors: &ancestors };
        Guard { inputs: &self.inputs, over_save, folder: None, is_dry_run: false }
            .write(outputs)?;
        for Output { path, bytes, .. } in outputs {
            self.saved.insert(super::replace::resolve(path), Fingerprint::of(bytes));
        }
        Ok(())
    }
}
