//! Runs one command line.

mod advance;
mod export;
mod grammar;
mod history;
mod options;
mod output;
mod print;
mod serve;
mod survey;
mod tables;
mod values;

use crate::catalogue::{Call, Catalogue};
use crate::shape::Record;
use crate::{files, host};
use clap::ArgMatches;
use history::History;
use serde_json::json;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use underdelve::api::{self, Reply};
use underdelve::{Error, ErrorKind, Result};

/// Runs the command with `words`, which leave out the program's name, and returns its exit code.
pub fn main(words: impl IntoIterator<Item = OsString>) -> u8 {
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
    let invocation = Invocation { catalogue: &catalogue, matches, typed: as_typed(&words) };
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
    /// The command as the log shows it.
    typed: String,
}

impl Invocation<'_> {
    fn run(&self, name: &str) -> Result<()> {
        let request = self.catalogue.requests.iter().find(|call| grammar::spelling(call) == name);
        match (name, request) {
            ("survey", Some(call)) => self.survey(call),
            (_, Some(call)) => self.request(call),
            ("render", _) => output::deliver(self, &files::load(self.save())?, &Record::default()),
            ("export", _) => self.export(),
            ("serve", _) => self.serve(),
            ("tables", _) => tables::run(self.matches),
            ("undo", _) => self.undo(),
            ("log", _) => self.log(),
            ("completions", _) => self.completions(),
            _ => self.method(name),
        }
    }

    fn required<T: Clone + Send + Sync + 'static>(&self, id: &str) -> &T {
        self.matches.get_one(id).expect("the grammar requires it or gives it a default")
    }

    fn save(&self) -> &Path {
        self.required::<PathBuf>(grammar::SAVE)
    }

    fn wants_json(&self) -> bool {
        self.required::<String>(grammar::FORMAT) == "json"
    }

    fn is_dry_run(&self) -> bool {
        self.matches.get_flag(grammar::DRY_RUN)
    }

    fn request(&self, call: &Call) -> Result<()> {
        let arguments = options::read(self.matches, call, &[], &self.catalogue.inputs)?;
        match host::run(call.name, arguments)? {
            Reply::Document(document) => {
                output::deliver(self, &document, &call.options)?;
                // A key that goes to a file is not read at once, so its guesses are told here too.
                if let (underdelve::Document::Site(site), true) =
                    (&*document, self.matches.contains_id(grammar::OUTPUT))
                {
                    site.assumptions.iter().for_each(|guess| print::note(guess));
                }
                Ok(())
            }
            reply => {
                if call.name == "table" && !self.wants_json() {
                    tables::mention_others(&reply);
                }
                print::reply(&reply, self.wants_json())
            }
        }
    }

    fn method(&self, name: &str) -> Result<()> {
        let (save, text) = (self.save(), files::read(self.save())?);
        let mut document = files::parse(save, &text)?;
        let kind = document.kind();
        let (kinds, calls): (Vec<_>, Vec<_>) =
            grammar::methods(self.catalogue, name).into_iter().unzip();
        let Some(call) = kinds.iter().position(|other| *other == kind).map(|index| calls[index])
        else {
            let kinds: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
            let fault =
                format!("{name} is for a {}, and this save holds a {kind}", kinds.join(" or a "));
            return Err(Error::new(ErrorKind::Action, fault).at(save.display()));
        };
        let arguments = options::read(self.matches, call, &calls, &self.catalogue.inputs)?;
        if api::questions(kind).iter().any(|question| question.name == call.name) {
            return match host::ask(&document, call.name, arguments)? {
                Reply::Document(copy) => output::deliver(self, &copy, &call.options),
                // Columns are for programs. People read rows.
                _ if call.name == "history" && !self.wants_json() => {
                    let csv = host::arguments(vec!["csv".into()], Default::default());
                    print::out(&host::render(&document, csv)?.0)
                }
                reply => print::reply(&reply, self.wants_json()),
            };
        }

        let history = (!self.is_dry_run()).then(|| History::lock(save)).transpose()?;
        if let Some(newer) = history.as_ref().filter(|history| history.text != text) {
            document = files::parse(save, &newer.text)?;
        }
        let events = match (kind, call.name) {
            (underdelve::DocumentKind::Region, "advance") => {
                self.advance(&mut document, arguments)?
            }
            _ => host::apply(&mut document, call.name, arguments)?,
        };
        let sentences: Vec<_> = events.iter().map(advance::sentence).collect();
        match history {
            Some(history) => history.record(&self.typed, sentences.clone(), &document.to_json())?,
            None => print::note("Dry run: the save is unchanged."),
        }
        print::lines(if self.wants_json() { vec![json!(events).to_string()] } else { sentences })
    }

    fn undo(&self) -> Result<()> {
        let count = usize::from(*self.required::<u8>(grammar::STEPS));
        // Tried without the lock first, so that a refusal leaves no folder behind.
        let mut undone = History::read(self.save())?.rewind(count)?;
        if !self.is_dry_run() {
            let mut history = History::lock(self.save())?;
            undone = history.rewind(count)?;
            history.restore()?;
        }
        let verb = if self.is_dry_run() { "Would undo" } else { "Undid" };
        print::lines(undone.iter().map(|step| format!("{verb}: {}", step.command)))
    }

    fn log(&self) -> Result<()> {
        let History { steps, is_broken, .. } = History::read(self.save())?;
        if self.wants_json() {
            let steps =
                steps.iter().map(|step| json!({"command": step.command, "events": step.events}));
            return print::lines([steps.collect::<serde_json::Value>().to_string()]);
        }
        if is_broken {
            print::note(&format!("There is nothing to undo: {}.", history::BROKEN));
        } else if steps.is_empty() {
            print::note("There is nothing to undo.");
        }
        // Each is numbered with the count that `undo` needs to take it back.
        print::lines(steps.iter().zip((1..=steps.len()).rev()).flat_map(|(step, number)| {
            let events = step.events.iter().map(|event| format!("      {event}"));
            [format!("{number:>2}  {}", step.command)].into_iter().chain(events)
        }))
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
