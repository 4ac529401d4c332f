//! The commands `undo`, `redo` and `log`.

use super::{Invocation, grammar, print};
use serde_json::json;
use underdelve::Result;
use underdelve_host::files::{BROKEN, History, Step};

impl Invocation<'_> {
    pub(super) fn undo(&self) -> Result<()> {
        self.travel(History::undo, if self.is_dry_run() { "Would undo" } else { "Undid" })
    }

    pub(super) fn redo(&self) -> Result<()> {
        self.travel(History::redo, if self.is_dry_run() { "Would redo" } else { "Redid" })
    }

    fn travel(&self, go: fn(History, usize) -> Result<Vec<Step>>, verb: &str) -> Result<()> {
        let count = usize::from(*self.required::<u8>(grammar::STEPS));
        // Tried without the lock first, so that a refusal leaves no folder behind.
        let mut steps = go(History::read(self.save())?, count)?;
        if !self.is_dry_run() {
            steps = go(History::lock(self.save())?, count)?;
        }
        print::lines(steps.iter().map(|step| format!("{verb}: {}", step.command)))
    }

    pub(super) fn log(&self) -> Result<()> {
        let history = History::read(self.save())?;
        let steps = history.done();
        if self.wants_json() {
            let steps =
                steps.iter().map(|step| json!({"command": step.command, "events": step.events}));
            return print::lines([steps.collect::<serde_json::Value>().to_string()]);
        }
        if history.is_broken() {
            print::note(&format!("There is nothing to undo: {BROKEN}."));
        } else if steps.is_empty() {
            print::note("There is nothing to undo.");
        }
        // Each is numbered with the count that `undo` needs to take it back.
        print::lines(steps.iter().zip((1..=steps.len()).rev()).flat_map(|(step, number)| {
            let events = step.events.iter().map(|event| format!("      {event}"));
            [format!("{number:>2}  {}", step.command)].into_iter().chain(events)
        }))?;
        for (step, number) in history.undone().iter().zip(1..) {
            print::note(&format!("Undone, and `redo` {number} brings it back: {}", step.command));
        }
        Ok(())
    }
}
