//! Each line of `calls.txt` is a request, and perhaps actions after a `|` each.

use super::{apply, digest, run};
use serde_json::Value;
use underdelve::api::Reply;

/// The fields that are map or contents. Prose may improve, and later saves may gain fields.
const FACTS: &str = "levels tiles entrances rooms links doors features contents items \
    id kind level at bounds from to from_at to_at room side material lock secret key_room \
    row creature count hp cells value_cp coin dig_turns man_hours damage lethal to_room asleep \
    inhabitants slot strain multiply wandering rows low high territories lair workings \
    hexes villages groups factions relations sites site faction hex infantry cavalry \
    piles brood hours budget effects results total rolls result";

fn facts(value: &Value, out: &mut String) {
    match value {
        Value::Object(fields) => {
            for (name, field) in FACTS.split(' ').filter_map(|name| Some((name, fields.get(name)?)))
            {
                out.push_str(name);
                facts(field, out);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| facts(item, out)),
        plain => out.push_str(&plain.to_string()),
    }
    out.push(';');
}

fn outcome(calls: &str, seed: u32) -> String {
    let mut calls = calls.split('|');
    let mut reply = run(calls.next().unwrap(), seed);
    for call in calls {
        let Reply::Document(document) = &mut reply else { panic!("{call} needs a document") };
        apply(document, call).unwrap();
    }
    reply.to_json()
}

#[test]
fn every_seed_keeps_its_result() {
    let (mut by_facts, mut by_bytes) = (String::new(), String::new());
    for calls in include_str!("calls.txt").lines() {
        let outcomes: Vec<String> = (0..20).map(|seed| outcome(calls, seed)).collect();
        let mut pinned = String::new();
        outcomes.iter().for_each(|json| facts(&serde_json::from_str(json).unwrap(), &mut pinned));
        // A roll on a table is only words, and a survey only repeats its sites' facts.
        if pinned.contains(char::is_numeric) {
            by_facts += &format!("{} {calls}\n", digest(pinned));
        }
        by_bytes += &format!("{} {calls}\n", digest(outcomes.concat()));
    }
    insta::assert_snapshot!("facts", by_facts);
    insta::assert_snapshot!("bytes", by_bytes);
}

#[test]
fn every_request_is_in_the_catalogue() {
    for request in underdelve::api::requests() {
        let start = format!("{{\"op\": {:?}", request.name);
        assert!(include_str!("calls.txt").contains(&start), "{} has no line", request.name);
    }
}
