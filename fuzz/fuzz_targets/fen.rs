#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| kifu_fuzz::fen(text));
