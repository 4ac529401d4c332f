//! Runs one command line.

mod advance;
mod grammar;
mod history;
mod options;
mod output;
mod print;
mod region;
mod serve;
mod survey;
mod tables;
mod values;

use crate::progress::Progress;
use clap::ArgMatches;
use serde_json::json;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use underdelve::api::{self, Arguments};
use underdelve::{Document, DocumentKind, Error, ErrorKind, Result};
use underdelve_host::catalogue::{Call, Catalogue};
use underdelve_host::files::{self, History, Inputs};
use underdelve_host::shape::Record;
use underdelve_host::{self as host, Answer, Services};

/// Runs the command with `words`, which leave out the program's name, and returns its exit code.
///
/// `program` is the words that start the command again, which the server needs for its workers.
pub fn main(program: Vec<OsString>, words: impl IntoIterator<Item = OsString>) -> u8 {
    let words: Vec<_> = words.into_iter().collect();
    let catalogue = Catalogue::read();
    let matches = match grammar::build(&catalogue).try_get_matches_from(&words) {
        Ok(matches) => matches,
        Err(message) => {
            drop(message.print());
            return if message.use_stderr() { exit_code(ErrorKind::Option) } else { 0 };
        }
    };
    let (name, matches) = matches.subcommand().expect("a command is required");
    let (typed, inputs) = (as_typed(&words), Inputs::default());
    let mut invocation = Invocation { catalogue: &catalogue, matches, program, typed, inputs };
    match host::guard(|| invocation.run(name)) {
        Ok(()) => 0,
        Err(error) => {
            print::error(&error);
            exit_code(error.kind())
        }
    }
}

fn exit_code(kind: ErrorKind) -> u8 {
    match kind {
        ErrorKind::Option => 2,
        ErrorKind::Dice => 3,
        ErrorKind::Table => 4,
        ErrorKind::Save => 5,
        ErrorKind::Action => 6,
        ErrorKind::Io => 7,
        _ => 70,
    }
}

fn as_typed(words: &[OsString]) -> String {
    let words = words.iter().map(|word| match word.to_string_lossy() {
        word if word.is_empty() || word.contains(char::is_whitespace) => format!("{word:?}"),
        word => word.into_owned(),
    });
    words.collect::<Vec<_>>().join(" ")
}

struct Invocation<'a> {
    catalogue: &'a Catalogue,
    matches: &'a ArgMatches,
    program: Vec<OsString>,
    /// The command as the log shows it.
    typed: String,
    /// The files that it has read.
    inputs: Inputs,
}

impl<'a> Invocation<'a> {
    fn run(&mut self, name: &str) -> Result<()> {
        let request = self.catalogue.requests.iter().find(|call| grammar::spelling(call) == name);
        match (name, request) {
            ("survey", Some(call)) => self.survey(call),
            (_, Some(call)) => self.request(call),
            ("render", _) => self.load().and_then(|it| self.deliver(&it, &Record::default())),
            ("export", _) => self.export(),
            ("serve", _) => self.serve(),
            ("tables", _) => tables::run(self.matches),
            ("undo", _) => self.undo(),
            ("redo", _) => self.redo(),
            ("log", _) => self.log(),
            ("completions", _) => self.completions(),
            _ => self.method(name),
        }
    }

    fn required<T: Clone + Send + Sync + 'static>(&self, id: &str) -> &'a T {
        self.matches.get_one(id).expect("the grammar requires it or gives it a default")
    }

    fn save(&self) -> &'a Path {
        self.required::<PathBuf>(grammar::SAVE)
    }

    fn wants_json(&self) -> bool {
        self.required::<String>(grammar::FORMAT) == "json"
    }

    fn is_dry_run(&self) -> bool {
        self.matches.get_flag(grammar::DRY_RUN)
    }

    fn load(&mut self) -> Result<Document> {
        self.inputs.add(self.save());
        self.narrowed(files::load(self.save())?)
    }

    fn request(&mut self, call: &Call) -> Result<()> {
        let arguments = options::read(self.matches, call, &[], &self.catalogue.inputs)?;
        let mut arguments = self.inputs.read(None, call.name, arguments)?;
        let given = arguments.named.remove("tables");
        arguments.tables = given.map(|given| self.inputs.tables(given)).transpose()?;
        // The answer of `table` has these too, with those of its own file.
        let tables = arguments.tables.iter().filter(|_| call.name != "table");
        print::notes(tables.flat_map(underdelve::Tables::assumptions));
        let answer = host::call(None, call.name, arguments, Services::default())?;
        match &answer {
            Answer::Document(document) => match &**document {
                Document::Site(site) => print::notes(&site.assumptions),
                Document::Region(region) => print::notes(&region.assumptions),
                _ => {}
            },
            Answer::Data(reply) if call.name == "table" => tables::tell_assumptions(reply),
            _ => {}
        }
        self.present(call, &answer)
    }

    fn present(&self, call: &Call, answer: &Answer) -> Result<()> {
        match answer {
            Answer::Document(document) => self.deliver(document, &call.options),
            Answer::Events(events) if self.wants_json() => {
                print::lines([json!(events).to_string()])
            }
            Answer::Events(events) => print::lines(events.iter().map(advance::sentence)),
            Answer::Data(reply) if call.name == "rumours" && !self.wants_json() => {
                print::lines(region::rumours(reply)?)
            }
            Answer::Data(reply) => {
                if call.name == "table" && !self.wants_json() {
                    tables::mention_others(reply);
                }
                print::reply(reply, self.wants_json())
            }
            Answer::Rendering(..) | Answer::Files(_) => {
                unreachable!("they have their own commands")
            }
        }
    }

    fn method(&mut self, name: &str) -> Result<()> {
        let (save, text) = (self.save(), files::read(self.save())?);
        self.inputs.add(save);
        let mut document = files::parse(save, &text)?;
        let site = self.wanted_site(&document)?;
        let kind = if site.is_some() { DocumentKind::Site } else { document.kind() };
        let (kinds, calls): (Vec<_>, Vec<_>) =
            grammar::methods(self.catalogue, name).into_iter().unzip();
        let Some(call) = kinds.iter().position(|other| *other == kind).map(|index| calls[index])
        else {
            let is_below = kind == DocumentKind::Region && kinds.contains(&DocumentKind::Site);
            let hint = if is_below { "; name one of its sites with --site" } else { "" };
            let kinds: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
            let fault = format!(
                "{name} is for a {}, and this save holds a {kind}{hint}",
                kinds.join(" or a ")
            );
            return Err(Error::new(ErrorKind::Action, fault).at(save.display()));
        };
        let arguments = options::read(self.matches, call, &calls, &self.catalogue.inputs)?;
        let arguments = self.inputs.read(Some(kind), call.name, arguments)?;
        if api::questions(kind).iter().any(|question| question.name == call.name) {
            let mut document = self.narrowed(document)?;
            let answer = operate(&mut document, call.name, arguments)?;
            // Columns are for programs. People read rows.
            if call.name == "history" && !self.wants_json() {
                let csv = host::arguments(vec!["csv".into()], Default::default());
                return print::out(&host::render(&document, csv, None)?.0);
            }
            return self.present(call, &answer);
        }

        if let Ok(Some(replay)) = self.matches.try_get_one::<PathBuf>(grammar::REPLAY) {
            self.check_free(replay)?;
        }
        let history = (!self.is_dry_run()).then(|| History::lock(save)).transpose()?;
        if history.as_ref().is_some_and(|history| history.bytes() != text.as_bytes()) {
            document = files::load(save)?;
        }
        let answer = match (site, call.name) {
            (Some(site), action) => region::play(&mut document, site, action, arguments)?,
            (None, "advance") => self.advance(&mut document, arguments)?,
            _ => operate(&mut document, call.name, arguments)?,
        };
        match (history, &answer) {
            (Some(history), Answer::Events(events)) => {
                let sentences = events.iter().map(advance::sentence).collect();
                history.record(&self.typed, sentences, document.to_json().as_bytes())?;
            }
            _ => print::note("Dry run: the save is unchanged."),
        }
        if let ("restock", Answer::Events(events)) = (call.name, &answer)
            && !self.wants_json()
            && !self.matches.get_flag(grammar::SHOW_DICE)
            && let Document::Site(site) = self.narrowed(document)?
        {
            // What happened above ground has no time of day.
            let above = events.iter().filter(|event| event.seconds.is_none());
            return print::lines(above.map(advance::sentence).chain([site.briefing().text]));
        }
        self.present(call, &answer)
    }

    fn completions(&self) -> Result<()> {
        let shell: clap_complete::Shell = *self.required(grammar::SHELL);
        let mut script = Vec::new();
        clap_complete::generate(
            shell,
            &mut grammar::build(self.catalogue),
            "underdelve",
            &mut script,
        );
        print::out(&script)
    }
}

/// Applies an action or answers a question, with a progress bar if it takes long.
fn operate(document: &mut Document, name: &str, arguments: Arguments) -> Result<Answer> {
    let mut progress = Progress::days();
    let watch = &mut |done: u32, total: u32| {
        progress.show(done.into(), total.into());
        Ok(())
    };
    host::call(
        Some(document),
        name,
        arguments,
        Services { watch: Some(watch), ..Services::default() },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_or_flags_clash() {
        let catalogue = Catalogue::read();
        grammar::build(&catalogue).debug_assert();
        for request in &catalogue.requests {
            let name = grammar::spelling(request);
            assert!(grammar::methods(&catalogue, &name).is_empty(), "{name} hides an action");
        }
    }

    #[test]
    fn a_panic_becomes_an_internal_error() {
        let error = host::guard::<()>(|| panic!("lost in room {}", 3)).unwrap_err();
        assert_eq!(exit_code(error.kind()), 70);
        assert!(error.to_string().ends_with("lost in room 3"));
    }
}
