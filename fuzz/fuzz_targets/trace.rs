#![no_main]

use hangtime_fit::{Recording, Sample, Terrain};
use hangtime_formats::trace;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(trace) = trace::read("trace", bytes) else { return };
    let recording = |run: &trace::Run| Recording {
        name: String::new(),
        samples: run
            .rows
            .iter()
            .map(|row| Sample { position: row.position, input: row.input })
            .collect(),
        terrain: if run.name.is_some() { Terrain::Flat } else { Terrain::Unknown },
    };
    let recordings: Vec<_> = trace.runs.iter().map(recording).collect();
    if let Ok(fit) = hangtime_fit::fit(&recordings, trace.tick_rate.unwrap_or(60.0)) {
        assert!(fit.error().is_finite() && fit.settings.compile().is_ok());
    }
});
