//! Shares a survey's rows among threads, and hands them back in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;
use underdelve::site::SiteKind;
use underdelve::survey::{SurveyKind, Surveyor};
use underdelve::{Error, ErrorKind, Result};

/// The longest wait between two calls of the caller's function.
const PULSE: Duration = Duration::from_millis(50);

/// The rows of some seeds that follow one another.
#[derive(Default)]
pub struct Rows {
    /// How many seeds they are from.
    pub seeds: u64,
    /// Their figures, row after row.
    pub figures: Vec<i64>,
}

/// A batch's number, and its rows.
type Batch = (u64, Result<Rows>);

/// Runs a survey, and passes its rows in order to `take`, on the calling thread.
///
/// `take` is called at least every 50 ms, with no rows if none are ready. It stops the survey by
/// returning `false`.
pub fn run(surveyor: &Surveyor, take: impl FnMut(&Rows) -> bool) -> Result<()> {
    let options = surveyor.options();
    // A few milliseconds of work each.
    let size = match options.kind {
        _ if !surveyor.is_plain() => 1,
        SurveyKind::Site(SiteKind::Dungeon) => 8,
        _ => 512,
    };
    let batches = options.n.div_ceil(size);
    let cores = || thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    let threads = options.threads.map_or_else(cores, u64::from).min(batches);
    let (next, stopped) = (AtomicU64::new(0), AtomicBool::new(false));
    let roll = |batch: u64| {
        let indices = surveyor.indices();
        let first = indices.start + batch * size;
        let wanted = first..indices.end.min(first + size);
        let mut rows = Rows { seeds: wanted.end - first, figures: Vec::new() };
        let mut go_on = |_, _| match stopped.load(Relaxed) {
            true => Err(Error::new(ErrorKind::Action, "the survey was stopped")),
            false => Ok(()),
        };
        crate::guard(|| {
            for index in wanted {
                go_on(0, 0)?;
                surveyor.rows(index, &mut rows.figures, &mut go_on)?;
            }
            Ok(rows)
        })
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(64);
        for _ in 0..threads {
            let (sender, next, roll) = (sender.clone(), &next, &roll);
            let work = move || {
                let mine = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                let mut mine = mine.take_while(|&batch| batch < batches);
                drop(mine.try_for_each(|batch| sender.send((batch, roll(batch)))));
            };
            thread::Builder::new().spawn_scoped(scope, work).map_err(|fault| {
                Error::new(ErrorKind::Io, format!("threads: cannot start {threads}: {fault}"))
            })?;
        }
        drop(sender);
        let outcome = gather(receiver, take);
        stopped.store(true, Relaxed);
        outcome
    })
}

/// Puts batches in order. The first fault in that order is the one reported, at any thread count.
fn gather(receiver: Receiver<Batch>, mut take: impl FnMut(&Rows) -> bool) -> Result<()> {
    let (mut early, mut due) = (BTreeMap::new(), 0);
    loop {
        match receiver.recv_timeout(PULSE) {
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            first => early.extend(first.into_iter().chain(receiver.try_iter().take(64))),
        }
        let mut rows = Rows::default();
        while let Some(batch) = early.remove(&due) {
            let batch = batch?;
            rows.seeds += batch.seeds;
            rows.figures.extend(batch.figures);
            due += 1;
        }
        if !take(&rows) {
            return Ok(());
        }
    }
}
