//! No command loses a file, or shows a private one.
#![cfg(unix)]

mod desk;

use desk::Desk;
use std::collections::BTreeMap;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Every file and folder below a folder, with what each holds.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.is_symlink() {
            found.extend(contents(&path));
        }
        found.insert(path.clone(), fs::read(path).unwrap_or_default());
    }
    found
}

impl Desk {
    fn put(&self, name: &str, text: &str) {
        fs::write(self.0.join(name), text).unwrap();
    }

    fn changes_nothing(&self, line: &str, code: i32, words: &str) {
        let before = contents(&self.0);
        self.refused(line, code, words);
        assert!(contents(&self.0) == before, "{line}");
    }
}

#[test]
fn no_output_replaces_an_input_however_it_is_spelled() {
    let desk = Desk::with_save("inputs");
    desk.put("k.csv", "room,monster,count\n1,goblin,2\n");
    desk.put("v.txt", "0101 grass\n0102 grass\n0201 grass\n0202 grass\n");
    desk.put("t.md", "# Sights\n\n- A brass owl.\n- A tin cup.\n");
    desk.put("t.csv", "text\nA brass owl.\nA tin cup.\n");
    desk.ok("region --seed 7 --sites 1 -o land.json");
    fs::create_dir(desk.0.join("sub")).unwrap();
    symlink("k.csv", desk.0.join("soft.csv")).unwrap();
    symlink(".", desk.0.join("here")).unwrap();
    fs::hard_link(desk.0.join("k.csv"), desk.0.join("hard.csv")).unwrap();
    fs::copy(desk.0.join("mine.json"), desk.0.join("m-tiles.png")).unwrap();
    for line in [
        "import k.csv -o k.csv",
        "import k.csv -o first.md -o ./k.csv",
        "import k.csv -o sub/../k.csv",
        "import k.csv -o here/k.csv",
        "import k.csv -o soft.csv",
        "import soft.csv -o k.csv",
        "import k.csv -o hard.csv",
        "region --map v.txt -o v.txt",
        "mine --tables mine.scenery=t.md -o t.md",
        "mine --tables mine.scenery=t.md#Sights -o t.md",
        "survey mine 2 --tables mine.scenery=t.csv -o t.csv",
        "site land.json 1 -o land.json",
        "advance land.json 3 --replay land.json",
        "render m-tiles.png -o m.tmj",
        "export m-tiles.png tiled --name m",
        "export m-tiles.png tiled --name m -o new/..",
    ] {
        for force in ["", "--force"] {
            desk.changes_nothing(&format!("{line} {force}"), 7, "would replace the input");
        }
    }
}

#[test]
fn two_outputs_never_share_a_file_and_a_refusal_writes_none() {
    let desk = Desk::with_save("twins");
    symlink("a.md", desk.0.join("link.html")).unwrap();
    for outputs in ["-o a.md -o ./a.md", "-o a.md -o link.html", "-o m.tmj -o m-tiles.png"] {
        desk.changes_nothing(&format!("render mine.json {outputs}"), 2, "are one file");
    }
    desk.changes_nothing("render mine.json -o a.md -o lost/a.svg", 7, "folder does not exist");
    desk.ok("render mine.json -o link.html");
    assert!(desk.0.join("link.html").is_symlink() && desk.0.join("a.md").is_file());
}

#[test]
fn a_save_under_any_name_is_replaced_only_by_force_and_comes_back() {
    let desk = Desk::with_save("any-name");
    desk.ok("region --seed 7 -o land.json");
    let sorted: serde_json::Value = serde_json::from_str(&desk.save()).unwrap();
    for save in [desk.save(), format!("\u{feff}{sorted:#}")] {
        for (name, line) in [
            ("game.png", "mine --cell-size 4 -o game.png"),
            ("game.csv", "survey mine 2 -o game.csv"),
            ("game", "advance land.json 1 --replay game"),
            ("m-tiles.png", "export mine.json tiled --name m"),
        ] {
            desk.put(name, &save);
            desk.refused(line, 7, "--force");
            desk.ok(&format!("{line} --force"));
            assert_ne!(fs::read(desk.0.join(name)).unwrap(), save.as_bytes());
            desk.ok(&format!("undo {name}"));
            assert_eq!(fs::read(desk.0.join(name)).unwrap(), save.as_bytes(), "{line}");
        }
    }
}

#[test]
fn a_dry_run_writes_nothing() {
    let desk = Desk::new("dry-replay");
    desk.ok("region --seed 7 --format json -o campaign");
    let before = contents(&desk.0);
    desk.refused("advance campaign --days 3 --dry-run --replay campaign", 7, "the input");
    assert!(desk.ok("advance campaign --days 3 --dry-run --replay run.html").contains("Day 3"));
    assert!(contents(&desk.0) == before);
}

#[test]
fn redo_brings_back_what_undo_took_until_play_goes_another_way() {
    let desk = Desk::with_save("redo");
    desk.changes_nothing("redo mine.json", 6, "nothing to redo");
    let mut states = vec![desk.save()];
    for name in ["Crypt", "Vault", "Well"] {
        desk.ok(&format!("edit mine.json 1 --name {name}"));
        states.push(desk.save());
    }
    desk.ok("undo mine.json 3");
    let before = contents(&desk.0);
    assert!(desk.ok("redo mine.json --dry-run").starts_with("Would redo: edit"));
    assert!(contents(&desk.0) == before);
    desk.changes_nothing("redo mine.json 4", 6, "holds 3");
    for (line, state) in [("redo", 1), ("redo", 2), ("undo", 1), ("redo", 2), ("redo", 3)] {
        desk.ok(&format!("{line} mine.json"));
        assert_eq!(desk.save(), states[state]);
    }
    desk.ok("undo mine.json 2");
    desk.ok("edit mine.json 2 --name Sump");
    desk.refused("redo mine.json", 6, "nothing to redo");
    desk.ok("undo mine.json");
    desk.replace_save(&desk.save().replace("Crypt", "Shrine"));
    desk.changes_nothing("redo mine.json", 6, "edited or replaced");
}

#[test]
fn undo_and_redo_keep_their_place_when_a_state_comes_round_again() {
    let desk = Desk::with_save("round");
    let seed = || underdelve::Site::from_json(&desk.save()).unwrap().seed.as_str().to_owned();
    for next in [1, 42, 2] {
        desk.ok(&format!("mine {next} -o mine.json --force"));
    }
    for (line, wanted) in [("undo", "42"), ("undo", "1"), ("undo", "42"), ("redo", "1")] {
        desk.ok(&format!("{line} mine.json"));
        assert_eq!(seed(), wanted);
    }
}

#[test]
fn the_undo_folders_of_every_release_still_work() {
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/undo");
    for release in releases.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let desk = Desk::new("old-undo");
        fs::create_dir(desk.0.join(".cat.json.undo")).unwrap();
        for (path, bytes) in contents(&release).into_iter().filter(|(path, _)| path.is_file()) {
            fs::write(desk.0.join(path.strip_prefix(&release).unwrap()), bytes).unwrap();
        }
        let day = || {
            let save = fs::read_to_string(desk.0.join("cat.json")).unwrap();
            underdelve::Cat::from_json(&save).unwrap().day
        };
        assert!(desk.ok("log cat.json").starts_with(" 2  wait cat.json --days 1\n"));
        let steps = [("undo cat.json 2", 1), ("redo cat.json 2", 4), ("wait cat.json --days 1", 5)];
        for (line, wanted) in steps.into_iter().chain([("undo cat.json 2", 2)]) {
            desk.ok(line);
            assert_eq!(day(), wanted, "{line}");
        }
    }
}

#[test]
fn the_undo_folder_is_as_private_as_its_save() {
    let desk = Desk::with_save("private");
    let folder = desk.0.join(".mine.json.undo");
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    for (save, wanted) in [(0o600, 0o700), (0o664, 0o775), (0o640, 0o750), (0o600, 0o700)] {
        fs::set_permissions(desk.0.join("mine.json"), Permissions::from_mode(save)).unwrap();
        desk.ok("wait mine.json --turns 1");
        assert_eq!(mode(&folder), wanted);
        assert!(contents(&folder).keys().all(|path| mode(path) == save));
    }
}

#[test]
fn a_killed_commands_draft_is_removed_and_one_in_use_is_not() {
    let desk = Desk::new("drafts");
    let drafts = || contents(&desk.0).keys().filter(|it| it.extension().unwrap() == "tmp").count();
    // The shell kills a command whose file grows past a few blocks.
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -c 0; ulimit -f 4; exec \"$0\" mine -o mine.json"]);
    shell.arg(env!("CARGO_BIN_EXE_underdelve")).current_dir(&desk.0).status().unwrap();
    assert_eq!(drafts(), 1);

    let [held, node, old_node] = ["0123456789abcdef", "a-b", "c-d"].map(|letters| {
        let name = format!(".underdelve-{letters}.tmp");
        desk.put(&name, "{");
        desk.0.join(name)
    });
    let writer = File::open(&held).unwrap();
    writer.lock().unwrap();
    File::open(old_node).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    desk.ok("mine -o mine.json");
    assert!(drafts() == 2 && held.exists() && node.exists());
}
