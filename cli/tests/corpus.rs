//! The cases that every host shares, typed as commands.
//!
//! Refusals are left to `command.rs`, since words have no types for most of those cases to get wrong.

use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::Command;
use underdelve::DocumentKind;
use underdelve::api::{self, FILE_OPTIONS};

const SAVE: &str = "save.json";

/// An option as flags, with any file that it holds written out in `folder`.
fn flags(name: &str, value: &Value, folder: &Path) -> Vec<String> {
    let (flag, is_file) = (name.replace('_', "-"), FILE_OPTIONS.contains(&name));
    let word = match value {
        Value::Null => return Vec::new(),
        Value::Bool(on) => return vec![format!("--{}{flag}", if *on { "" } else { "no-" })],
        Value::Array(files) if is_file => {
            return files.iter().flat_map(|file| flags(name, file, folder)).collect();
        }
        Value::Object(fields) if is_file && !fields.contains_key("text") => {
            let file = serde_json::json!({"name": "tables.json", "text": value.to_string()});
            return flags(name, &file, folder);
        }
        Value::Object(_) if is_file => {
            let [name, text] = ["name", "text"].map(|key| value[key].as_str().unwrap());
            fs::write(folder.join(name), text).unwrap();
            name.into()
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    vec![format!("--{flag}={word}")]
}

/// Takes a step, and returns what it printed or else the save that it left.
fn take(step: &Value, folder: &Path) -> Vec<u8> {
    let (name, save) = (step["op"].as_str().unwrap(), folder.join(SAVE));
    if name == "loads" {
        fs::write(&save, step["text"].as_str().unwrap()).unwrap();
        return take(&serde_json::json!({"op": "render", "format": "json"}), folder);
    }
    let had_save = save.exists();
    let mut command = Command::new(env!("CARGO_BIN_EXE_underdelve"));
    command.current_dir(folder).arg(name.replace("import_site", "import").replace('_', "-"));
    command.args(had_save.then_some(SAVE)).args((name != "render").then_some("--format=json"));
    for (option, value) in step.as_object().unwrap().iter().filter(|(option, _)| *option != "op") {
        let label = match (option.as_str(), value.as_u64()) {
            ("room" | "via" | "to", Some(id)) => {
                let site: Value = serde_json::from_slice(&fs::read(&save).unwrap()).unwrap();
                site["rooms"][id as usize - 1].get("label").cloned()
            }
            _ => None,
        };
        command.args(flags(option, label.as_ref().unwrap_or(value), folder));
    }
    let output = command.output().unwrap();
    assert!(output.status.success(), "{step}: {}", String::from_utf8_lossy(&output.stderr));
    let mut actions = DocumentKind::ALL.iter().flat_map(|&kind| api::actions(kind));
    if !had_save {
        fs::write(&save, &output.stdout).unwrap();
    } else if actions.any(|action| action.name == name) {
        return fs::read(save).unwrap();
    }
    output.stdout
}

#[test]
fn every_case_that_succeeds_can_be_typed_as_commands() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("corpus");
    let files =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/corpus")).unwrap();
    let read = |path| serde_json::from_slice::<Vec<Value>>(&fs::read(path).unwrap()).unwrap();
    let mut cases: Vec<_> = files.flat_map(|file| read(file.unwrap().path())).collect();
    cases.retain(|case| case["expect"]["error"].is_null());
    // Rows of cells come from a program. The command takes a file, which also names the site.
    cases.retain(|case| !case["steps"][0]["source"].is_array());
    assert!(!cases.is_empty());
    for case in cases {
        drop(fs::remove_dir_all(&folder));
        fs::create_dir_all(&folder).unwrap();
        let steps = case["steps"].as_array().unwrap();
        let results: Vec<_> = steps.iter().map(|step| take(step, &folder)).collect();
        let last = results.last().unwrap();
        let outcome = match case["expect"].get("crc32") {
            Some(_) => serde_json::json!({"crc32": format!("{:08x}", crc32fast::hash(last))}),
            None => serde_json::json!({"value": serde_json::from_slice::<Value>(last).unwrap()}),
        };
        assert_eq!(outcome, case["expect"], "{}", case["name"]);
    }
}
