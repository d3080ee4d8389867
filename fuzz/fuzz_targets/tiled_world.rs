#![no_main]

use hangtime_fuzz::{has_key, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if has_key(bytes, "maps") || has_key(bytes, "patterns") {
        read(bytes);
    }
});
