//! Writes the files that follow from the core.

mod corpus;
mod events;
mod javascript;
mod lua;
mod python;
mod saves;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use underdelve_host::catalogue::Catalogue;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Paths, each with what it should hold.
type Files = Vec<(PathBuf, String)>;

const USAGE: &str =
    "usage: cargo xtask generate [--check]   the C header, the JSON Schemas and the declarations for hosts
       cargo xtask corpus [--check]     what each case in tests/corpus expects
       cargo xtask saves [--check]      this version's saved files in tests/saves";

const NOTICE: &str = "Written by `cargo xtask generate` from the core's schemas. Do not edit.";

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let outcome = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [task] => run(task, false),
        [task, "--check"] => run(task, true),
        _ => Err(USAGE.into()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the workspace")
}

fn run(task: &str, check: bool) -> Result<()> {
    let files = match task {
        "generate" => generated()?,
        "corpus" => corpus::filled()?,
        "saves" => saves::fixtures()?,
        _ => return Err(USAGE.into()),
    };
    let mut stale = Vec::new();
    for (path, text) in files {
        if std::fs::read_to_string(root().join(&path)).is_ok_and(|old| old == text) {
            continue;
        }
        if check {
            stale.push(path.display().to_string());
        } else {
            path.parent().map(|folder| std::fs::create_dir_all(root().join(folder))).transpose()?;
            std::fs::write(root().join(&path), text)?;
            println!("wrote {}", path.display());
        }
    }
    match stale.is_empty() {
        true => Ok(()),
        false => Err(format!("out of date: {}\nrun `cargo xtask {task}`", stale.join(", ")).into()),
    }
}

fn generated() -> Result<Files> {
    let catalogue = Catalogue::read();
    let mut files = vec![
        ("bindings-python/python/underdelve/_api.py".into(), python::api(&catalogue)),
        ("bindings-python/python/underdelve/records.py".into(), python::records(&catalogue)),
        ("bindings-lua/types/underdelve.lua".into(), lua::annotations(&catalogue)),
        ("bindings-js/src/api.js".into(), javascript::api(&catalogue)),
        ("bindings-js/src/api.d.ts".into(), javascript::declarations(&catalogue)),
        ("bindings-js/ui/catalogue.js".into(), javascript::forms(&catalogue)),
        ("docs/events.md".into(), events::page()),
    ];
    files.extend(saves::schemas()?);
    let config = root().join("include/cbindgen.toml");
    if config.exists() {
        let mut header = Vec::new();
        cbindgen::Builder::new()
            .with_config(cbindgen::Config::from_file(config)?)
            .with_cpp_compat(true)
            .with_src(root().join("core/src/capi/mod.rs"))
            .with_src(root().join("host/c/lib.rs"))
            .generate()?
            .write(&mut header);
        files.push(("include/underdelve.h".into(), String::from_utf8(header)?));
    }
    Ok(files)
}

/// The record that holds the fields of a kind of document, and its name.
fn document_record(
    catalogue: &Catalogue,
    kind: underdelve::DocumentKind,
) -> (&str, &underdelve_host::shape::Record) {
    let found = catalogue.outputs.iter().find(|(name, _)| name.eq_ignore_ascii_case(kind.name()));
    let (name, record) = found.expect("some request makes each kind of document");
    (name, record)
}

fn is_document(name: &str) -> bool {
    underdelve::DocumentKind::ALL.iter().any(|kind| name.eq_ignore_ascii_case(kind.name()))
}
