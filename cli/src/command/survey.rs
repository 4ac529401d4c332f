//! Prints a survey as CSV, as its rows come.

use super::{Invocation, grammar, options, print};
use crate::catalogue::Call;
use crate::{files, host, survey};
use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use underdelve::survey::{Figures, Survey};
use underdelve::{Error, ErrorKind, Result};

const REDRAW: Duration = Duration::from_millis(250);

impl Invocation<'_> {
    pub(super) fn survey(&self, call: &Call) -> Result<()> {
        let options =
            host::survey(options::read(self.matches, call, &[], &self.catalogue.inputs)?)?;
        let (path, as_json) = (self.matches.get_one::<PathBuf>(grammar::OUTPUT), self.wants_json());
        let is_csv =
            |path: &&PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
        if path.is_some() && (as_json || path.filter(is_csv).is_none()) {
            return Err(host::refusal(
                "output: a survey is written as CSV, to a file named NAME.csv",
            ));
        }
        let streams = path.is_none() && !as_json;
        let is_watched = io::stderr().is_terminal() && !(streams && io::stdout().is_terminal());
        let mut meter = Meter::new(options.progress.unwrap_or(is_watched), options.n);
        let (mut csv, mut columns) = (Figures::COLUMNS.join(",") + "\n", Survey::default());
        let mut written = Ok(());
        let outcome = survey::run(&options, |rows| {
            match as_json {
                true => rows.iter().for_each(|row| columns.push(row)),
                false => rows.iter().for_each(|row| write_row(row, &mut csv)),
            }
            if streams && !rows.is_empty() {
                written = io::stdout().write_all(std::mem::take(&mut csv).as_bytes());
            }
            meter.advance(rows.len());
            written.is_ok()
        });
        meter.finish();
        outcome?;
        match (written, path) {
            (Err(fault), _) if fault.kind() != io::ErrorKind::BrokenPipe => {
                Err(Error::new(ErrorKind::Io, format!("cannot write to standard output: {fault}")))
            }
            (_, Some(path)) => {
                files::write(path, csv.as_bytes())?;
                print::note(&format!("Wrote {}", path.display()));
                Ok(())
            }
            // By way of a value, so that the columns are in the order that every host gives.
            _ if as_json => print::lines([serde_json::json!(columns).to_string()]),
            _ => print::out(csv.as_bytes()),
        }
    }
}

fn write_row(row: &Figures, csv: &mut String) {
    for value in row.values() {
        write!(csv, "{value},").expect("a string takes any text");
    }
    csv.pop();
    csv.push('\n');
}

/// A count of rows on standard error, which a quick survey never shows.
struct Meter {
    is_on: bool,
    is_drawn: bool,
    drawn_at: Instant,
    done: u64,
    total: u64,
}

impl Meter {
    fn new(is_on: bool, total: u64) -> Self {
        Self { is_on, is_drawn: false, drawn_at: Instant::now(), done: 0, total }
    }

    fn advance(&mut self, rows: usize) {
        self.done += rows as u64;
        if self.is_on && self.drawn_at.elapsed() >= REDRAW {
            (self.is_drawn, self.drawn_at) = (true, Instant::now());
            self.draw("");
        }
    }

    fn finish(&self) {
        if self.is_drawn {
            self.draw("\n");
        }
    }

    fn draw(&self, end: &str) {
        drop(write!(io::stderr(), "\rSurveyed {} of {} sites{end}", self.done, self.total));
    }
}
