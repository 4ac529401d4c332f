use super::*;
use crate::api;
use crate::api::Reply;
use crate::generate::figures::Figures;
use crate::model::site::EntranceKind;
use crate::model::{Document, Site};
use serde_json::json;

fn call(op: &str, options: &Value, more: Value) -> Result<Reply> {
    let mut arguments = api::Arguments::default();
    arguments
        .named
        .extend([options, &more].into_iter().flat_map(|it| it.as_object().cloned().unwrap()));
    api::run(op, arguments, || 0)
}

fn columns(options: &Value, more: Value) -> Survey {
    serde_json::from_str(&call("survey", options, more).unwrap().to_json()).unwrap()
}

fn site(kind: &str, options: &Value, seed: i64) -> Site {
    match call(kind, options, json!({ "seed": seed })).unwrap() {
        Reply::Document(document) if matches!(*document, Document::Site(_)) => {
            Site::from_json(&document.to_json()).unwrap()
        }
        _ => unreachable!(),
    }
}

const HOUSE: &str =
    "tables.'mine.contents'.rows = [{item = 'nugget', value = '1d6', dig_turns = 2}]";

#[test]
fn each_row_is_what_its_seed_builds() {
    let cases = [
        ("mine", json!({})),
        (
            "mine",
            json!({"troglodytes": true, "skin_wearers": true, "sentient": true, "rolls_per_room": 3}),
        ),
        ("mine", json!({"tunnels": 4, "tables": HOUSE})),
        ("cavern", json!({"larger": true})),
        ("cavern", json!({})),
        ("dungeon", json!({"levels": 2, "rooms": 8})),
    ];
    for (kind, options) in cases {
        let surveyed = columns(&options, json!({"kind": kind, "n": 40, "seed": 1}));
        let mut built = Survey::default();
        for (&seed, &tunnels) in surveyed["seed"].iter().zip(&surveyed["tunnels"]) {
            let site = site(kind, &options, seed);
            let figures = Figures { seed, tunnels, ..Figures::of(&site) };
            let exits = site.entrances.iter().filter(|way| way.kind == EntranceKind::Exit);
            assert_eq!(exits.count() as i64, figures.cavern_exits);
            let from_hub =
                site.links.iter().filter(|link| link.from.0 == 1 && link.kind.is_walkable());
            assert!(kind != "mine" || from_hub.count() as i64 == tunnels);
            for (&name, value) in Figures::COLUMNS.iter().zip(figures.values()) {
                built.entry(name.into()).or_default().push(value);
            }
        }
        assert_eq!((built["seed"].len(), &built), (40, &surveyed), "{kind} {options}");
    }
}

#[test]
fn a_rows_seed_depends_only_on_the_seed_and_the_index() {
    let seeds = |more| columns(&json!({"kind": "mine", "seed": 1, "n": 6}), more)["seed"].clone();
    let plain = seeds(json!({}));
    assert_eq!(seeds(json!({"kind": "cavern", "tunnels": 2, "tables": HOUSE})), plain);
    assert_eq!([seeds(json!({"n": 2})), seeds(json!({"start": 2, "n": 4}))].concat(), plain);
    assert!(seeds(json!({"seed": 2})).iter().all(|seed| !plain.contains(seed)));
}

#[test]
fn bad_options_are_refused_even_with_no_rows() {
    let cases = [
        (json!({"tunels": 3}), "did you mean \"tunnels\""),
        (json!({"tunnels": 9}), "tunnels: 9 is out of range"),
        (json!({"kind": "temple"}), "kind: "),
        (json!({"every": 30}), "every: it needs `days`"),
        (json!({"days": 20, "every": 30}), "every: 30 is out of range"),
        (json!({"days": 1000, "every": 1, "n": 100}), "n: 100 is out of range"),
        (json!({"play": [{"op": "claer"}]}), "play[0]: "),
        (json!({"play": [{"level": 1}]}), "needs its name as \"op\""),
        (json!({"kind": "region", "by": "level"}), "by: a region has no levels"),
        (json!({"kind": "region", "vilages": 3}), "did you mean \"villages\""),
        (json!({"n": -1}), "n: "),
        (json!({"threads": 0}), "threads: 0 is out of range"),
        (json!({"start": u64::MAX}), "start: "),
    ];
    for (more, reason) in cases {
        let error = call("survey", &json!({"kind": "mine", "n": 0}), more).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
