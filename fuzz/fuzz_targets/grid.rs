#![no_main]

use hangtime_fuzz::{opening, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if !matches!(opening(bytes), Some(b'<' | b'{')) {
        read(bytes);
    }
});
