//! Old saves still open, and damaged ones do no harm.

#[path = "../../fuzz/src/lib.rs"]
mod fuzz;

use fuzz::saves::Script;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use underdelve::{Document, DocumentKind, Site, api};
use underdelve_host::{self as host, files};

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn the_saves_of_every_release_open_and_play_on() {
    for release in entries("tests/saves").into_iter().filter(|path| path.is_dir()) {
        let mut kinds = BTreeSet::new();
        for path in entries(&release) {
            let mut document = files::load(&path).unwrap();
            let before = document.to_json();
            let action = match document.kind() {
                DocumentKind::Site => "restock",
                DocumentKind::Region => "advance",
                _ => "wait",
            };
            let (name, arguments) =
                api::parse_call(&json!({"op": action, "days": 30}).to_string()).unwrap();
            host::call(Some(&mut document), &name, arguments, Default::default()).unwrap();
            assert_ne!(document.to_json(), before);
            assert_eq!(Document::from_json(&document.to_json()).unwrap(), document);
            assert!(host::render(&document, Default::default(), None).unwrap().0.len() > 200);
            kinds.insert(document.kind());
        }
        assert_eq!(kinds.len(), DocumentKind::ALL.len(), "{}", release.display());
    }
}

/// Whether `new` has all that `old` has, each in its place.
fn check_kept(old: &Value, new: &Value, place: &str) {
    match old {
        Value::Object(fields) => {
            for (name, field) in fields.iter().filter(|(name, _)| *name != "version") {
                check_kept(field, &new[name], &format!("{place}.{name}"));
            }
        }
        Value::Array(items) => (0..items.len())
            .for_each(|index| check_kept(&old[index], &new[index], &format!("{place}.{index}"))),
        _ => assert_eq!(old, new, "{place}"),
    }
}

#[test]
fn an_old_save_loses_nothing_and_a_game_runs_on_it() {
    let (mut keys, mut members) = (0, 0);
    for path in entries("tests/saves/0.1.0") {
        let mut document = files::load(&path).unwrap();
        let old: Value = serde_json::from_str(&files::read(&path).unwrap()).unwrap();
        check_kept(&old, &json!(document), &path.display().to_string());

        let site = match &document {
            Document::Site(site) => Site::clone(site),
            Document::Region(land) => land.sites[0].site.clone(),
            _ => continue,
        };
        let mut act = |action: &str, mut options: Value| {
            let call = match document.kind() {
                DocumentKind::Region => {
                    json!({"op": "play", "site": 1, "action": action, "options": options})
                }
                _ => {
                    options["op"] = action.into();
                    options
                }
            };
            let (name, arguments) = api::parse_call(&call.to_string()).unwrap();
            api::apply(&mut document, &name, arguments).unwrap()
        };
        for door in site.doors.iter().filter(|door| door.key_room.is_some()) {
            act("loot", json!({"room": door.key_room, "content": door.key.unwrap()}));
            let events = act("set_door", json!({"door": door.id, "state": "open"}));
            assert!(events[0].text.ends_with("opened with its key."), "{}", events[0].text);
            keys += 1;
        }
        for member in site.members(None).unwrap() {
            let events = act("hurt", json!({"member": member.id, "damage": member.hp}));
            assert!(events.iter().any(|event| event.kind.name() == "killed"));
            members += 1;
        }
        assert_eq!(Document::from_json(&document.to_json()).unwrap(), document);
    }
    assert!(keys >= 7 && members > 50, "{keys} keys and {members} creatures");
}

/// Bytes that are the same on every run.
fn noise(seed: u32) -> Vec<u8> {
    underdelve::roll("120d256", seed).unwrap().faces.iter().map(|&face| face as u8).collect()
}

#[test]
fn a_damaged_save_is_refused_or_else_is_safe_to_play() {
    let refused = |seed: &u32| {
        let script = Script::from_bytes(&noise(*seed));
        println!("{}", json!(script));
        script.run().first().is_some_and(|error| error.kind() == underdelve::ErrorKind::Save)
    };
    let count = (0..300).filter(refused).count();
    assert!((30..270).contains(&count), "{count} of 300 were refused");
}

#[derive(Deserialize)]
struct Kept {
    /// Words of the first refusal, or nothing if all must succeed.
    refusal: Option<String>,
    #[serde(flatten)]
    script: Script,
}

#[test]
fn the_damage_that_fuzzing_found_is_refused() {
    let kept: Vec<Kept> =
        serde_json::from_str(include_str!("../../tests/saves/damaged.json")).unwrap();
    for Kept { refusal, script } in kept {
        let found = script.run().first().map(ToString::to_string);
        let is_right = match (&found, &refusal) {
            (Some(found), Some(words)) => found.contains(words),
            _ => found == refusal,
        };
        assert!(is_right, "{script:?}\nwanted {refusal:?}, found {found:?}");
    }
}

#[test]
fn the_fuzzers_workbooks_and_utf16_hold_the_same_table() {
    for path in entries("fuzz/seeds/table_bytes") {
        let bytes = std::fs::read(&path).unwrap();
        fuzz::readers::table_bytes(&bytes).unwrap();
        let source = underdelve::Source::from_bytes("finds", &bytes).unwrap();
        let mut options = underdelve::TableOptions::new(source, 1);
        for (roll, find) in [(3, "cup"), (4, "ring")] {
            options.roll = Some(roll);
            assert_eq!(underdelve::table(&options).unwrap().text, find, "{}", path.display());
        }
    }
}

/// A file named `bad-…` must be refused, and any other must be read.
#[test]
fn the_fuzzers_seeds_and_finds_are_read_or_refused() {
    use fuzz::readers::{dice, hex_map, map, phrase, site_file, tables};
    type Reader = fn(&str) -> underdelve::Result<()>;
    let readers: [(&str, Reader); 6] = [
        ("dice", dice),
        ("tables", tables),
        ("site_file", site_file),
        ("hex_map", hex_map),
        ("map", map),
        ("phrase", phrase),
    ];
    for (target, read) in readers {
        for path in entries(Path::new("fuzz/seeds").join(target)) {
            let outcome = read(&files::read(&path).unwrap());
            let is_bad = path.file_name().unwrap().to_string_lossy().starts_with("bad-");
            assert_eq!(outcome.is_err(), is_bad, "{}: {outcome:?}", path.display());
        }
    }
}
