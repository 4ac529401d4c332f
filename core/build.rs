//! Compresses the built-in TOML files into one, which `packed` unpacks.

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
                files.push(format!("{name}\n{}", fs::read_to_string(entry.path())?));
            }
        }
    }
    files.sort();
    let packed = miniz_oxide::deflate::compress_to_vec(files.join("\0").as_bytes(), 9);
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("packed"), packed)
}
