//! A progress bar on standard error, for an action that turns out to be long.

use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
const WIDTH: u32 = 30;

/// It shows only in a terminal, and is wiped when dropped.
pub(crate) struct Bar {
    due: Option<Instant>,
    drawn: usize,
}

impl Bar {
    pub fn new() -> Self {
        Self { due: None, drawn: 0 }
    }

    pub fn show(&mut self, done: u32, total: u32) {
        let now = Instant::now();
        if now < *self.due.get_or_insert(now + PATIENCE) || !std::io::stderr().is_terminal() {
            return;
        }
        let filled = "#".repeat((WIDTH * done / total) as usize);
        let line = format!("[{filled:<0$}] day {done} of {total}", WIDTH as usize);
        drop(write!(std::io::stderr(), "\r{line}"));
        (self.due, self.drawn) = (Some(now + REDRAW), line.len());
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if self.drawn > 0 {
            drop(write!(std::io::stderr(), "\r{:1$}\r", "", self.drawn));
        }
    }
}
