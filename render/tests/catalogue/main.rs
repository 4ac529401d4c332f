//! The seed catalogue: what every generator, a scripted campaign and each format give.
//!
//! After a change that is meant, `INSTA_UPDATE=always cargo test --test catalogue` rewrites the
//! snapshots. Words and drawings may improve, but a line of `facts` changes only with a revision.

mod campaigns;
mod formats;
mod seeds;

use serde_json::Value;
use underdelve::api::{self, Reply};
use underdelve::{Document, Event, Result};

/// FNV-1a, which needs no crate and will never change.
fn digest(bytes: impl AsRef<[u8]>) -> String {
    let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.as_ref().iter().fold(0xcbf2_9ce4_8422_2325, step))
}

fn run(call: &str, seed: u32) -> Reply {
    let (name, mut arguments) = api::parse_call(call).unwrap();
    arguments.named.insert("seed".into(), seed.into());
    api::run(&name, arguments, || 0).unwrap()
}

fn make(call: Value, seed: u32) -> Document {
    match run(&call.to_string(), seed) {
        Reply::Document(document) => *document,
        _ => panic!("{call} makes no document"),
    }
}

fn apply(document: &mut Document, call: &str) -> Result<Vec<Event>> {
    let (name, arguments) = api::parse_call(call).unwrap();
    api::apply(document, &name, arguments)
}
