//! The command as a user runs it.

mod desk;

use desk::Desk;
use serde_json::Value;
use std::fs;
use std::process::{Command, Stdio};

#[test]
fn the_command_gives_the_same_bytes_as_the_library() {
    let mut options = underdelve::MineOptions::new(42);
    (options.skin_wearers, options.rolls_per_room) = (true, 3);
    let site = underdelve::mine(&options).unwrap();
    let desk = Desk::new("same");
    let line = "mine --seed 42 --skin-wearers --rolls-per-room 3";
    assert_eq!(desk.ok(&format!("{line} --format json")), site.to_json());
    assert_eq!(desk.ok(&format!("{line} -o mine.json -o mine.md")), "");
    assert_eq!(desk.save(), site.to_json());
    let key = fs::read_to_string(desk.0.join("mine.md")).unwrap();
    assert_eq!(desk.ok("render mine.json --format md"), key);
    let text = desk.ok(line);
    assert!(text.to_lowercase().contains(&site.name.to_lowercase()) && !text.contains('\x1b'));
}

#[test]
fn a_view_applies_to_the_key_and_leaves_the_save_beside_it_whole() {
    let desk = Desk::with_save("view");
    desk.ok("mine --seed 42 --view player -o whole.json -o player.md");
    let read = |name| fs::read_to_string(desk.0.join(name)).unwrap();
    assert_eq!(read("whole.json"), desk.save());
    assert_eq!(read("player.md"), desk.ok("render mine.json --view player --format md"));
    desk.refused("mine --view player -o alone.json", 2, "view");
}

#[test]
fn a_drawn_seed_is_recorded_and_makes_the_site_again() {
    let desk = Desk::new("drawn");
    let json = desk.ok("cavern --format json");
    assert_ne!(json, desk.ok("cavern --format json"));
    let site: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(desk.ok(&format!("cavern {} --format json", site["seed"].as_str().unwrap())), json);
}

#[test]
fn rolls_and_answers_print_plainly() {
    let desk = Desk::with_save("plain");
    let total = underdelve::roll("3d6+2", -1).unwrap().total;
    assert_eq!(desk.ok("roll 3d6+2 --seed -1"), format!("{total}\n"));
    assert_eq!(desk.ok("tile mine.json 1 -5 0"), "#\n");
    assert_eq!(desk.ok("room-at mine.json 1 0 0 --format json"), "null\n");
}

#[test]
fn each_kind_of_refusal_has_its_own_exit_code() {
    let desk = Desk::with_save("refusals");
    desk.refused("mien", 2, "'mine'");
    desk.refused("mine --tunels 3", 2, "--tunnels");
    desk.refused("mine --tunnels many", 2, "tunnels: \"many\" is not allowed");
    desk.refused("mine --format jsno", 2, "did you mean \"json\"");
    desk.refused("mine -o a.json --format md", 2, "does not match");
    desk.refused("roll 3d6 +2", 2, "+2");
    desk.refused("roll 0d0", 3, "0d0");
    desk.refused("undo mine.json", 6, "nothing to undo");
    desk.refused("render lost.json", 7, "lost.json");
    desk.replace_save(&desk.save()[..500]);
    desk.refused("edit mine.json 1 --name x", 5, "mine.json: the save is cut short");
}

#[test]
fn a_damaged_or_newer_save_is_a_named_error_and_is_left_alone() {
    let desk = Desk::with_save("damaged");
    let whole = desk.save();
    let changed = |pointer: &str, value: Value| {
        let mut save: Value = serde_json::from_str(&whole).unwrap();
        *save.pointer_mut(pointer).unwrap() = value;
        save.to_string()
    };
    for (text, words) in [
        (String::new(), "cut short"),
        (whole[..whole.rfind("\"rooms\"").unwrap()].into(), "cut short"),
        ("{\"rooms\": []}".into(), "not an Underdelve save"),
        (changed("/version", 99.into()), "version 99"),
        (changed("/rooms/0/level", "top".into()), "damaged"),
        (changed("/links/0/to", 999.into()), "damaged"),
        (changed("/levels/0/tiles/1", "#".into()), "damaged"),
    ] {
        desk.replace_save(&text);
        for line in ["restock mine.json 30", "render mine.json", "export mine.json tiled"] {
            desk.refused(line, 5, words);
        }
        assert_eq!((desk.save(), fs::read_dir(&desk.0).unwrap().count()), (text, 1));
    }
}

/// The shell lets no file grow past a few blocks, as a full disk would.
#[cfg(unix)]
#[test]
fn a_write_that_fails_part_way_leaves_the_save_whole() {
    let desk = Desk::with_save("full");
    let first = desk.save();
    for line in ["restock mine.json 30", "mine --seed 1 -o mine.json --force"] {
        let script = format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" {line}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_underdelve")]).current_dir(&desk.0);
        assert_eq!(shell.output().unwrap().status.code(), Some(7), "{line}");
        assert_eq!((desk.save(), desk.ok("log mine.json")), (first.clone(), String::new()));
    }
}

#[cfg(unix)]
#[test]
fn a_reader_of_the_old_save_never_sees_the_new_one_mixed_in() {
    let desk = Desk::with_save("atomic");
    let (first, reader) = (desk.save(), fs::File::open(desk.0.join("mine.json")).unwrap());
    desk.ok("restock mine.json 30");
    assert_ne!(desk.save(), first);
    assert_eq!(std::io::read_to_string(reader).unwrap(), first);
}

/// `script` runs a command on a terminal of its own.
#[cfg(target_os = "linux")]
#[test]
fn colour_is_for_a_terminal_that_has_not_refused_it() {
    let is_coloured = |words: &str, no_color: &str| {
        let mut script = Command::new("script");
        script.args(["-qc", &format!("\"$PROGRAM\" {words}"), "/dev/null"]);
        script.env("PROGRAM", env!("CARGO_BIN_EXE_underdelve")).env_remove("CLICOLOR_FORCE");
        let output = script.env("TERM", "xterm").env("NO_COLOR", no_color).output().unwrap();
        assert!(!output.stdout.is_empty());
        output.stdout.contains(&0x1b)
    };
    for words in ["--help", "roll 0d0"] {
        assert!(is_coloured(words, "") && !is_coloured(words, "1"), "{words}");
    }
    assert!(!Desk::new("colour").ok("--help").contains('\x1b'));
}

#[test]
fn a_save_is_only_generated_over_by_force_and_even_that_can_be_undone() {
    let desk = Desk::with_save("force");
    let first = desk.save();
    desk.refused("mine --seed 1 -o other.md -o mine.json", 7, "--force");
    assert!(!desk.0.join("other.md").exists());
    assert_eq!(desk.save(), first);
    desk.ok("mine --seed 1 -o mine.json --force");
    assert_ne!(desk.save(), first);
    desk.ok("undo mine.json");
    assert_eq!(desk.save(), first);
}

#[test]
fn a_dry_run_or_a_refused_action_changes_nothing() {
    let desk = Desk::with_save("dry");
    let first = desk.save();
    let preview = desk.ok("edit mine.json 2 --name Crypt --dry-run");
    desk.refused("edit mine.json 999 --name Crypt", 2, "999");
    assert_eq!((desk.save(), desk.ok("log mine.json")), (first, String::new()));
    assert_eq!(desk.ok("edit mine.json 2 --name Crypt"), preview);
    let edited = desk.save();
    assert!(desk.ok("undo mine.json --dry-run").contains("Crypt"));
    assert_eq!(desk.save(), edited);
}

#[test]
fn undo_steps_back_through_the_last_fifty_actions() {
    let desk = Desk::with_save("fifty");
    let mut states = Vec::new();
    for number in 0..52 {
        desk.ok(&format!("edit mine.json 1 --name room-{number}"));
        states.push(desk.save());
    }
    assert!(desk.ok("log mine.json").starts_with("50  edit mine.json 1 --name room-2\n"));
    assert_eq!(fs::read_dir(desk.0.join(".mine.json.undo")).unwrap().count(), 50 + 2);
    desk.refused("undo mine.json 51", 6, "holds 50");
    desk.ok("undo mine.json");
    assert_eq!(desk.save(), states[50]);
    desk.ok("undo mine.json 49");
    assert_eq!(desk.save(), states[1]);
    desk.refused("undo mine.json", 6, "nothing to undo");
}

#[test]
fn undo_never_discards_an_edit_made_by_hand() {
    let desk = Desk::with_save("by-hand");
    desk.ok("edit mine.json 1 --name Crypt");
    let by_hand = desk.save().replace("Crypt", "Vault");
    desk.replace_save(&by_hand);
    desk.refused("undo mine.json", 6, "edited or replaced");
    desk.ok("edit mine.json 2 --name Well");
    desk.ok("undo mine.json");
    desk.refused("undo mine.json", 6, "nothing to undo");
    assert_eq!(desk.save(), by_hand);
}

#[test]
fn undo_follows_a_save_that_was_restored_from_a_backup() {
    let desk = Desk::with_save("backup");
    let first = desk.save();
    desk.ok("edit mine.json 1 --name Crypt");
    let backup = desk.save();
    desk.ok("edit mine.json 1 --name Vault");
    desk.replace_save(&backup);
    assert!(desk.ok("undo mine.json").contains("Crypt"));
    assert_eq!(desk.save(), first);
}

#[test]
fn actions_run_at_once_are_all_kept() {
    let desk = Desk::with_save("at-once");
    let start = |room| {
        desk.command(&format!("edit mine.json {room} --name at-once")).stdout(Stdio::null()).spawn()
    };
    for child in (1..=6).map(start).collect::<Vec<_>>() {
        assert!(child.unwrap().wait().unwrap().success());
    }
    let site = underdelve::Site::from_json(&desk.save()).unwrap();
    assert_eq!(site.rooms.iter().filter(|room| room.name == "at-once").count(), 6);
}

#[cfg(unix)]
#[test]
fn a_save_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::with_save("link");
    let (save, link) = (desk.0.join("mine.json"), desk.0.join("link.json"));
    fs::set_permissions(&save, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&save, &link).unwrap();
    desk.ok("edit link.json 1 --name Crypt");
    assert!(link.is_symlink() && desk.save().contains("Crypt"));
    assert_eq!(fs::metadata(&save).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_closed_pipe_is_no_fault() {
    for line in ["mine --format json", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Desk::new("pipe").command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{line}");
    }
}

#[test]
fn help_and_completions_come_from_the_options() {
    let desk = Desk::new("help");
    let help = desk.ok("mine --help");
    assert!(help.contains("--rolls-per-room <N>") && help.contains("underdelve mine --seed 42"));
    assert!(desk.ok("--help").contains("room-at"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(desk.ok(&format!("completions {shell}")).contains("skin-wearers"));
    }
}
