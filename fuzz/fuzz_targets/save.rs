#![no_main]

use underdelve_fuzz::saves::Script;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let script = Script::from_bytes(bytes);
    if std::env::var_os("SHOW_SCRIPT").is_some() {
        eprintln!("{}", serde_json::json!(script));
    }
    script.run();
});
