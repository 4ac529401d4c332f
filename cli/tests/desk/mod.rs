//! Runs the command as a user does.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// An empty folder in which to run commands.
pub struct Desk(pub PathBuf);

impl Desk {
    pub fn new(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        drop(fs::remove_dir_all(&folder));
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    pub fn with_save(name: &str) -> Self {
        let desk = Self::new(name);
        desk.ok("mine --seed 42 -o mine.json");
        desk
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_underdelve"));
        command.args(line.split_whitespace()).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn ok(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        assert!(status.success(), "{line}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    pub fn refused(&self, line: &str, code: i32, words: &str) {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        let message = String::from_utf8(stderr).unwrap();
        assert_eq!((status.code(), stdout.len()), (Some(code), 0), "{line}: {message}");
        assert!(message.contains(words) && !message.contains('\x1b'), "{line}: {message}");
    }

    pub fn save(&self) -> String {
        fs::read_to_string(self.0.join("mine.json")).unwrap()
    }

    pub fn replace_save(&self, text: &str) {
        fs::write(self.0.join("mine.json"), text).unwrap();
    }
}
