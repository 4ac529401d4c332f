//! The files of `core/tables` and `core/sites`, which are compiled in at a third of their size.

use std::sync::OnceLock;

/// Each file is its name on a line and then its text, with a NUL before the next.
const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/packed"));

pub(crate) fn file(name: &str) -> &'static str {
    static FILES: OnceLock<String> = OnceLock::new();
    let files = FILES.get_or_init(|| {
        let bytes = miniz_oxide::inflate::decompress_to_vec(PACKED).ok();
        bytes.and_then(|bytes| String::from_utf8(bytes).ok()).expect("the build packed text")
    });
    let text = files.split('\0').find_map(|file| file.strip_prefix(name)?.strip_prefix('\n'));
    text.expect("the file is a built-in one")
}
