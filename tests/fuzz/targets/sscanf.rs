#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| rhaimud::fuzzing::sscanf(text));
