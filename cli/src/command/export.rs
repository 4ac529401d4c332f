//! The `export` command.

use super::grammar::{FORCE, OUTPUT};
use super::{Invocation, options, output};
use crate::{files, host};
use std::path::PathBuf;
use underdelve::Result;

impl Invocation<'_> {
    pub(super) fn export(&self) -> Result<()> {
        let (catalogue, folder) = (self.catalogue, self.required::<PathBuf>(OUTPUT));
        let arguments = options::read(self.matches, &catalogue.export, &[], &catalogue.inputs)?;
        let made = host::export(&files::load(self.save())?, arguments)?;
        let outputs: Vec<_> =
            made.into_iter().map(|file| (folder.join(file.name), file.bytes)).collect();
        for (path, _) in &outputs {
            output::check_free(path, false, self.matches.get_flag(FORCE))?;
        }
        std::fs::create_dir_all(folder).map_err(|fault| files::io_error("write", folder, fault))?;
        outputs.iter().try_for_each(|(path, bytes)| output::put(path, bytes, false, &self.typed))
    }
}
