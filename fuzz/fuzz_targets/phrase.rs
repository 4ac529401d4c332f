#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drop(underdelve_fuzz::readers::phrase(text)));
