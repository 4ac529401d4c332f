//! The passing of time.

use super::Turn;
use crate::base::time::{DAY, HOUR, ROUND, TURN, day_of, moment};
use crate::base::{Error, Result, english};
use crate::model::Event;
use crate::model::EventKind;
use serde::{Deserialize, Serialize};

const MAX_DAYS: i64 = 1_000_000;

/// Let time pass within a visit. Corpses breed, but nothing restocks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Wait {
    /// Rounds of ten seconds.
    pub rounds: u32,
    /// Turns of ten minutes.
    pub turns: u32,
    /// Hours.
    pub hours: u32,
    /// Days.
    pub days: u32,
}

impl Turn<'_> {
    pub(super) fn wait(&mut self, wait: &Wait) -> Result<Vec<Event>> {
        let spans =
            [(wait.rounds, ROUND), (wait.turns, TURN), (wait.hours, HOUR), (wait.days, DAY)];
        let seconds: i64 = spans.into_iter().map(|(count, unit)| i64::from(count) * unit).sum();
        if seconds == 0 {
            return Err(Error::option("wait needs 1 or more rounds, turns, hours or days"));
        }
        let mut events = self.pass_time(seconds)?;
        let text = format!("After {}, it is {}.", english::duration(seconds), moment(self.seconds));
        events.push(self.event(EventKind::Waited { seconds: Some(seconds), days: None }, text));
        Ok(events)
    }

    pub(super) fn check_clock(&self, end: i64) -> Result<()> {
        if end > MAX_DAYS * DAY {
            return Err(Error::option(format!(
                "that would take the clock to day {}; it stops at day {MAX_DAYS}",
                day_of(end)
            )));
        }
        Ok(())
    }

    /// Moves the clock on, and lets everything that falls due on the way happen at its own time.
    pub(crate) fn pass_time(&mut self, seconds: i64) -> Result<Vec<Event>> {
        let end = self.seconds.saturating_add(seconds);
        self.check_clock(end)?;
        let mut events = self.work_until(end)?;
        events.extend(self.breed_until(end)?);
        self.set_clock(end);
        Ok(events)
    }
}
