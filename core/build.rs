//! Packs the built-in TOML files into one stream, which `packed` unpacks.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut files = Vec::new();
    for folder in ["tables", "sites"] {
        println!("cargo::rerun-if-changed={folder}");
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().display().to_string();
            if name.ends_with(".toml") && !name.starts_with('.') {
                let text = fs::read_to_string(entry.path())?;
                files.push(format!("{name}\n{}\n{text}", text.len()));
            }
        }
    }
    files.sort();
    // Inflating slows the first call, so only a build for size compresses.
    let level = if env::var("OPT_LEVEL").is_ok_and(|level| level == "z") { 9 } else { 0 };
    let packed = miniz_oxide::deflate::compress_to_vec(files.concat().as_bytes(), level);
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("packed"), packed)
}
