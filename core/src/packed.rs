//! The files of `core/tables` and `core/sites`, which a build for size holds compressed.

use std::sync::OnceLock;

/// Each file is a line with its name, a line with its length, and its text.
const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/packed"));

pub(crate) fn file(name: &str) -> &'static str {
    static FILES: OnceLock<String> = OnceLock::new();
    let files = FILES.get_or_init(|| {
        let bytes = miniz_oxide::inflate::decompress_to_vec(PACKED).ok();
        bytes.and_then(|bytes| String::from_utf8(bytes).ok()).expect("the build packed text")
    });
    find(files, name).expect("the file is a built-in one")
}

fn find<'f>(mut files: &'f str, wanted: &str) -> Option<&'f str> {
    loop {
        let (name, rest) = files.split_once('\n')?;
        let (length, rest) = rest.split_once('\n')?;
        let (text, rest) = rest.split_at_checked(length.parse().ok()?)?;
        if name == wanted {
            return Some(text);
        }
        files = rest;
    }
}
