//! Old saves still open, and damaged ones do no harm.

#[path = "../../fuzz/src/lib.rs"]
mod fuzz;

use fuzz::saves::Script;
use serde::Deserialize;
use serde_json::json;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use underdelve::{Document, DocumentKind, api};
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
