//! Progress on standard error, for work that turns out to be long.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(400);
const REDRAWS_A_SECOND: u8 = 10;
const BETWEEN_LINES: Duration = Duration::from_secs(1);

/// A bar in a terminal, which is wiped when dropped, or else a line now and then for a log.
pub struct Progress {
    unit: &'static str,
    /// Whether to show it. By default it shows only in a terminal.
    is_wanted: Option<bool>,
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Counts a region's days.
    pub fn days() -> Self {
        Self { unit: "days", is_wanted: None, due: None, bar: None }
    }

    pub(crate) fn seeds(is_wanted: bool) -> Self {
        Self { unit: "surveyed", is_wanted: Some(is_wanted), ..Self::days() }
    }

    /// Says how much is done.
    pub fn show(&mut self, done: u64, total: u64) {
        let now = Instant::now();
        if let Some(bar) = &self.bar {
            return bar.set_position(done);
        }
        if now < *self.due.get_or_insert(now + PATIENCE) {
            return;
        }
        self.due = Some(now + BETWEEN_LINES);
        match (self.is_wanted, io::stderr().is_terminal()) {
            (None | Some(true), true) => self.bar = Some(self.start(done, total)),
            (Some(true), false) => drop(writeln!(io::stderr(), "{done} of {total} {}", self.unit)),
            _ => {}
        }
    }

    fn start(&self, done: u64, total: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("[{bar:30}] {pos} of {len} {msg}");
        // indicatif's own `stderr` draws nothing in a terminal that has not set `TERM`.
        let terminal = Box::new(console::Term::buffered_stderr());
        let target = ProgressDrawTarget::term_like_with_hz(terminal, REDRAWS_A_SECOND);
        ProgressBar::with_draw_target(Some(total), target)
            .with_style(style.expect("the template is ours").progress_chars("# "))
            .with_message(self.unit)
            .with_position(done)
            .with_finish(ProgressFinish::AndClear)
    }
}
