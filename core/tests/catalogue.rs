//! The seed catalogue: a released revision keeps each seed's map and contents for good.
//!
//! Never change a line of a released revision. A change that moves one needs a new revision, with
//! the old behaviour kept under the old number.

use serde_json::Value;
use underdelve::api::{self, Reply};

/// Each line is a digest, a request, and perhaps actions after a `|` each.
const CATALOGUE: &str = include_str!("catalogue.txt");

/// The fields that are map or contents. Prose may improve, and later saves may gain fields.
const PINNED: &str = "levels tiles entrances rooms links doors features contents items \
    id kind level at bounds from to from_at to_at room side material lock secret key_room \
    row creature count hp cells value_cp coin dig_turns man_hours damage lethal to_room asleep \
    inhabitants slot strain multiply wandering rows low high territories lair workings \
    hexes villages groups factions relations sites site faction hex infantry cavalry \
    piles brood hours budget effects results total rolls result";

fn pinned(value: &Value, out: &mut String) {
    match value {
        Value::Object(fields) => {
            for (name, field) in
                PINNED.split(' ').filter_map(|name| Some((name, fields.get(name)?)))
            {
                out.push_str(name);
                pinned(field, out);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| pinned(item, out)),
        plain => out.push_str(&plain.to_string()),
    }
    out.push(';');
}

fn outcome(calls: &str, seed: u32) -> Value {
    let mut calls = calls.split('|').map(|call| api::parse_call(call).unwrap());
    let (name, mut arguments) = calls.next().unwrap();
    arguments.named.insert("seed".into(), seed.into());
    let mut reply = api::run(&name, arguments, || 0).unwrap();
    for (name, arguments) in calls {
        let Reply::Document(document) = &mut reply else { panic!("{name} needs a document") };
        api::apply(document, &name, arguments).unwrap();
    }
    serde_json::from_str(&reply.to_json()).unwrap()
}

/// FNV-1a over what the calls give for each of the seeds 0 to 19.
fn digest(calls: &str) -> String {
    let mut text = String::new();
    (0..20).for_each(|seed| pinned(&outcome(calls, seed), &mut text));
    assert!(text.contains(char::is_numeric), "{calls} has no pinned field");
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

#[test]
fn every_seed_keeps_its_map_and_contents() {
    let lines = CATALOGUE.lines().map(|line| line.split_once(' ').unwrap());
    let today: String = lines.map(|(_, calls)| format!("{} {calls}\n", digest(calls))).collect();
    assert!(today == CATALOGUE, "the generators now give:\n{today}");
}
