//! House rules from the command line.

use serde_json::json;
use std::path::Path;
use std::process::Command;
use underdelve::api;
use underdelve_host::catalogue::Catalogue;

/// The exit code, and all that was printed.
fn run(folder: &Path, line: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_underdelve"));
    let output = command.args(line.split(' ')).current_dir(folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_table_is_found_copied_edited_checked_and_kept_by_the_save() {
    let folder = &Path::new(env!("CARGO_TARGET_TMPDIR")).join("house-rules");
    drop(std::fs::remove_dir_all(folder));
    std::fs::create_dir_all(folder).unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.join(name), text).unwrap();
    assert!(run(folder, "tables list ore").1.contains("mine.ore"));
    write("house.toml", &run(folder, "tables show mine.ore").1.replace("tin", "salt"));
    assert!(run(folder, "tables check house.toml").1.contains("mine.ore (1d8, 8 rows) replaces"));
    assert!(
        run(folder, "table house.toml --seed 1 --times 99").1.lines().any(|line| line == "salt")
    );

    write("notes.md", "# Smells\n- Tar.\n# Sights\n- Moss.");
    let (code, message) = run(folder, "mine --tables mine.contents=notes.md");
    assert!(code == 4 && message.contains("pick one"), "{message}");
    assert_eq!(
        run(
            folder,
            "mine --seed 1 --tables house.toml --tables mine.contents=notes.md#Sights -o m.json"
        )
        .0,
        0
    );
    std::fs::remove_file(folder.join("notes.md")).unwrap();
    assert_eq!(run(folder, "reroll m.json 2").0, 0);
    let Ok(underdelve::Document::Site(site)) = underdelve_host::files::load(&folder.join("m.json"))
    else {
        panic!()
    };
    assert!(site.rooms[1].contents.iter().map(|entry| &entry.text).eq(["Moss."; 2]));
}

#[test]
fn no_request_drops_its_tables() {
    let requests = Catalogue::read().requests;
    for call in requests.iter().filter(|call| call.options.field("tables").is_some()) {
        let mut typed = json!({"op": call.name, "tables": "[odds]\ntrap = 7"});
        let needed = [
            ("source", json!("room\n1")),
            ("level", json!(1)),
            ("corpses", json!([])),
            ("kind", json!("mine")),
        ];
        for (name, value) in needed {
            if call.options.field(name).is_some_and(|field| field.required) {
                typed[name] = value;
            }
        }
        let (name, arguments) = api::parse_call(&typed.to_string()).unwrap();
        let error = api::run(&name, arguments, || 1).unwrap_err().to_string();
        assert!(error.contains("trap: 7 is out of range"), "{name}: {error}");
    }
}

#[test]
fn assumptions_go_to_standard_error_and_control_characters_go_nowhere() {
    let folder = &Path::new(env!("CARGO_TARGET_TMPDIR")).join("assumed");
    std::fs::create_dir_all(folder).unwrap();
    std::fs::write(folder.join("sky.txt"), "2-7 Rain\n8-12 Sun").unwrap();
    for line in ["table sky.txt", "mine --tables mine.scenery=sky.txt", "tables check sky.txt"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_underdelve"));
        let output = command.args(line.split(' ')).current_dir(folder).output().unwrap();
        let note = "sky.txt, line 1: no dice are named, so the rolls 2-12 were taken for 2d6.\n";
        assert_eq!(String::from_utf8_lossy(&output.stderr), note, "{line}");
    }
    let toml = "assumptions = [\"\\u001b[2J\"]\ntables.t.rows = [\"a\\u001b[31m\\u009bb\"]";
    std::fs::write(folder.join("red.toml"), toml).unwrap();
    assert_eq!(run(folder, "table red.toml"), (0, "a b\n\\u001b[2J\n".into()));
}
