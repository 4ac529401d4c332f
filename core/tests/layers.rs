//! Each folder of `src` may use only the folders listed before it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: &[&str] = &[
    "base", "kinds", "phrase", "tables", "model", "stock", "import", "generate", "play", "report",
    "api", "capi",
];

/// The files under a folder, apart from tests, which may use anything.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| !["tests", "testing"].contains(&path.file_stem().unwrap().to_str().unwrap()))
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(&root).iter().filter(|path| !path.ends_with("lib.rs")) {
        let folder = path.strip_prefix(&root).unwrap().iter().next().unwrap();
        let place = LAYERS.iter().position(|layer| folder == *layer).expect("it is in a layer");
        let text = fs::read_to_string(path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            for rest in line.split("crate::").skip(1) {
                let used = rest.split(|it: char| !it.is_alphabetic()).next().unwrap();
                assert!(LAYERS[..=place].contains(&used), "{}: {line}", path.display());
            }
        }
    }
}
