//! A progress bar on standard error, for work that turns out to be long.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use std::io::IsTerminal;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(400);
const REDRAWS_A_SECOND: u8 = 10;

/// Nothing is drawn for work that ends quickly.
pub struct Progress {
    template: &'static str,
    finish: ProgressFinish,
    is_on: bool,
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Counts a region's days in a terminal, and is wiped when dropped.
    pub fn days() -> Self {
        let (template, is_on) = ("[{bar:30}] day {pos} of {len}", std::io::stderr().is_terminal());
        Self { template, finish: ProgressFinish::AndClear, is_on, due: None, bar: None }
    }

    /// Counts a survey's rows, and leaves the last count behind.
    pub(crate) fn rows(is_on: bool) -> Self {
        let template = "[{bar:30}] Surveyed {pos} of {len} sites";
        Self { template, finish: ProgressFinish::Abandon, is_on, due: None, bar: None }
    }

    /// Says how much is done.
    pub fn show(&mut self, done: u64, total: u64) {
        let now = Instant::now();
        if !self.is_on || now < *self.due.get_or_insert(now + PATIENCE) {
            return;
        }
        let start = || {
            let style = ProgressStyle::with_template(self.template).expect("the template is ours");
            // Plain `stderr` would hide a count that was asked for in a log file.
            let terminal = Box::new(console::Term::buffered_stderr());
            let target = ProgressDrawTarget::term_like_with_hz(terminal, REDRAWS_A_SECOND);
            ProgressBar::with_draw_target(Some(total), target)
                .with_style(style.progress_chars("# "))
                .with_finish(self.finish.clone())
        };
        self.bar.get_or_insert_with(start).set_position(done);
    }
}
