#![no_main]

use hangtime_fuzz::{opening, read_in_godot_project};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if opening(bytes) == Some(b'[') {
        read_in_godot_project(bytes);
    }
});
