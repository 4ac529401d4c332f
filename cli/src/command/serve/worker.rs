//! Answers each call in a process of its own, which ends itself at the limits of memory and time.
//!
//! No check of the options could do that: a small save, table or count can ask for any amount of
//! work, and a thread cannot be stopped. A worker reads the call from its standard input, and
//! writes a line with the status and the media type, and then the body.

use super::super::print;
use super::limits::{self, ELSEWHERE, MOST_MEMORY, TIME_TO_WORK};
use super::response::Response;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{self, Command, Output, Stdio};
use std::thread;
use std::time::{Duration, Instant};
use underdelve::{Error, ErrorKind, Result};
use underdelve_host::catalogue::Catalogue;
use underdelve_host::{guard, refusal};

pub const FLAG: &str = "worker";
const OUT_OF_MEMORY: i32 = 80;
const OUT_OF_TIME: i32 = 81;
/// A process can touch only a few megabytes of new memory in this time.
const PULSE: Duration = Duration::from_millis(2);

/// The words that start the `underdelve` command again.
pub struct Workers(pub Vec<OsString>);

impl Workers {
    pub fn answer(&self, call: Vec<u8>) -> Response {
        let fault = |cause: &dyn std::fmt::Display| {
            Error::new(ErrorKind::Internal, format!("the server's worker failed: {cause}")).into()
        };
        let over = |limit: String| {
            let advice =
                "ask for less, such as fewer days or events, one level or a smaller cell_size";
            refusal(format!(
                "the call is over the server's limit of {limit}; {advice}; {ELSEWHERE}"
            ))
        };
        match self.run(call) {
            Err(cause) => fault(&cause),
            Ok(Output { status, stdout, .. }) => match status.code() {
                Some(0) => decode(stdout).unwrap_or_else(|| fault(&"it gave no reply")),
                Some(OUT_OF_MEMORY) => {
                    over(format!("{} MB of memory", MOST_MEMORY / 1_000_000)).into()
                }
                Some(OUT_OF_TIME) => over(format!("{} seconds", TIME_TO_WORK.as_secs())).into(),
                _ => fault(&status),
            },
        }
    }

    fn run(&self, call: Vec<u8>) -> io::Result<Output> {
        let (program, words) = self.0.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut worker = Command::new(program)
            .args(words)
            .args(["serve", &format!("--{FLAG}")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        // If it has stopped reading, its exit status says why.
        drop(worker.stdin.take().map(move |mut input| input.write_all(&call)));
        worker.wait_with_output()
    }
}

fn decode(mut body: Vec<u8>) -> Option<Response> {
    let end = body.iter().position(|&byte| byte == b'\n')?;
    let head = String::from_utf8(body.drain(..=end).collect()).ok()?;
    let (status, media_type) = head.trim_end().split_once(' ')?;
    Some(Response { status: status.parse().ok()?, media_type: media_type.into(), body })
}

/// The whole life of a worker.
pub fn work(catalogue: &Catalogue) -> Result<()> {
    thread::spawn(keep_within_limits);
    let response = match io::read_to_string(io::stdin()) {
        Ok(call) => guard(|| super::calls::answer(catalogue, &call))
            .and_then(|response| limits::check_reply(&response.body).map(|()| response))
            .unwrap_or_else(Response::from),
        Err(_) => Response::error(400, "request", "the body must be JSON in UTF-8"),
    };
    print::lines([format!("{} {}", response.status, response.media_type)])?;
    print::out(&response.body)
}

fn keep_within_limits() {
    let started = Instant::now();
    while started.elapsed() < TIME_TO_WORK {
        if memory_stats::memory_stats().is_some_and(|used| used.physical_mem > MOST_MEMORY) {
            process::exit(OUT_OF_MEMORY);
        }
        thread::sleep(PULSE);
    }
    process::exit(OUT_OF_TIME);
}
