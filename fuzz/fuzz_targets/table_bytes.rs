#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(underdelve_fuzz::readers::table_bytes(bytes)));
