//! Sends a document to standard output or to files.

use super::grammar::{DRY_RUN, FORCE, OUTPUT};
use super::{Invocation, options, print};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use underdelve::{Document, Result};
use underdelve_host as host;
use underdelve_host::files::{self, Guard, Output, OverSave, is_json};
use underdelve_host::shape::Record;

impl Invocation<'_> {
    /// Shows or writes a document. A render option that is also among `taken` belongs to the request.
    pub(super) fn deliver(&self, document: &Document, taken: &Record) -> Result<()> {
        let fields = self.catalogue.render.options.fields.iter();
        let fields = fields.filter(|field| taken.field(&field.name).is_none());
        let options = options::named(self.matches, fields, &self.catalogue.inputs)?;
        let Some(paths) = self.matches.get_many::<PathBuf>(OUTPUT) else {
            let arguments = host::arguments(Vec::new(), options);
            let (mut bytes, format) = host::render(document, arguments, None)?;
            if std::io::stdout().is_terminal() {
                if format.is_binary() {
                    return Err(host::refusal(
                        "that format is not text; write it to a file with -o",
                    ));
                }
                bytes.extend((!bytes.ends_with(b"\n")).then_some(b'\n'));
            }
            return print::out(&bytes);
        };

        let mut outputs = Vec::new();
        let draws = paths.clone().any(|path| !is_json(path));
        for path in paths {
            // Beside a map or a key, the save is still whole: the view and so on are meant for them.
            let options = if draws && is_json(path) { Default::default() } else { options.clone() };
            outputs.extend(files::outputs(document, path, options)?);
        }
        self.write(&outputs, None)
    }

    pub(super) fn export(&mut self) -> Result<()> {
        let catalogue = self.catalogue;
        let folder = self.required::<PathBuf>(OUTPUT);
        let arguments = options::read(self.matches, &catalogue.export, &[], &catalogue.inputs)?;
        let made = host::export(&self.load()?, arguments, None)?.into_iter();
        let outputs =
            made.map(|it| Output { path: folder.join(it.name), bytes: it.bytes, is_named: false });
        self.write(&outputs.collect::<Vec<_>>(), Some(folder))
    }

    /// Every file that a command makes is written here, in a `folder` that is made if need be.
    pub(super) fn write(&self, outputs: &[Output], folder: Option<&Path>) -> Result<()> {
        let guard = Guard { folder, ..self.guard() };
        guard.write(outputs)?;
        let verb = if guard.is_dry_run { "Would write" } else { "Wrote" };
        outputs.iter().for_each(|it| print::note(&format!("{verb} {}", it.path.display())));
        Ok(())
    }

    /// Refuses a file that could not be written, before long work is spent on it.
    pub(super) fn check_free(&self, path: &Path) -> Result<()> {
        Guard { is_dry_run: true, ..self.guard() }.write(&[Output::named(path, [])])
    }

    fn guard(&self) -> Guard<'_> {
        let is_forced = options::is_set(self.matches, FORCE);
        Guard {
            inputs: &self.inputs,
            over_save: if is_forced { OverSave::Force(&self.typed) } else { OverSave::Refuse },
            folder: None,
            is_dry_run: options::is_set(self.matches, DRY_RUN),
        }
    }
}
