#![no_main]

use hangtime_fuzz::{opening, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if opening(bytes) == Some(b'<') {
        read(bytes);
    }
});
