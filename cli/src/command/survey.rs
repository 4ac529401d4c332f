//! Prints a survey as CSV, as its rows come.

use super::{Invocation, grammar, options, print};
use crate::progress::Progress;
use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use underdelve::Result;
use underdelve::survey::Surveyor;
use underdelve_host::catalogue::Call;
use underdelve_host::files::Output;
use underdelve_host::{self as host, survey};

impl Invocation<'_> {
    pub(super) fn survey(&mut self, call: &Call) -> Result<()> {
        let arguments = options::read(self.matches, call, &[], &self.catalogue.inputs)?;
        let options = self.inputs.survey(arguments)?;
        print::notes(options.tables.assumptions());
        let (path, as_json) = (self.matches.get_one::<PathBuf>(grammar::OUTPUT), self.wants_json());
        let is_csv =
            |path: &&PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
        if path.is_some() && (as_json || path.filter(is_csv).is_none()) {
            return Err(host::refusal(
                "output: a survey is written as CSV, to a file named NAME.csv",
            ));
        }
        path.map(|path| self.check_free(path)).transpose()?;
        let streams = path.is_none() && !as_json;
        let is_watched = io::stderr().is_terminal() && !(streams && io::stdout().is_terminal());
        let (mut progress, mut done) = (Progress::seeds(options.progress.unwrap_or(is_watched)), 0);
        let surveyor = Surveyor::new(&options)?;
        let names = surveyor.columns();
        let (mut csv, mut figures) = (names.join(",") + "\n", Vec::new());
        let mut written = Ok(());
        let outcome = survey::run(&surveyor, |rows| {
            match as_json {
                true => figures.extend(&rows.figures),
                false => rows.figures.chunks(names.len()).for_each(|row| write_row(row, &mut csv)),
            }
            if streams && rows.seeds > 0 {
                written = io::stdout().write_all(std::mem::take(&mut csv).as_bytes());
            }
            done += rows.seeds;
            progress.show(done, options.n);
            written.is_ok()
        });
        drop(progress);
        outcome?;
        print::checked(written)?;
        match path {
            Some(path) => self.write(&[Output::named(path, csv)], None),
            _ if as_json => {
                print::lines([serde_json::json!(surveyor.gather(&figures)).to_string()])
            }
            _ => print::out(csv.as_bytes()),
        }
    }
}

fn write_row(row: &[i64], csv: &mut String) {
    for value in row {
        write!(csv, "{value},").expect("a string takes any text");
    }
    csv.pop();
    csv.push('\n');
}
