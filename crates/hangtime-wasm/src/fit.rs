//! Fitting a profile to traces.

use hangtime_app::ops::fit::{FitRequest, TraceFile};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, answer, from_json};
use crate::options::Options;

#[derive(Deserialize)]
struct TextFile {
    name: String,
    text: String,
}

#[wasm_bindgen]
pub fn fit(traces: &str, options: &str) -> Result<String> {
    let request = Options::read(options, |options| {
        Ok(FitRequest {
            body: options
                .take("body")?
                .map(|[width, height]: [f64; 2]| format!("{width}x{height}")),
            tick_rate: options.take("tick_rate")?,
            is_y_up: options.take("y_up")?.unwrap_or_default(),
        })
    })?;
    let file = |TextFile { name, text }| TraceFile { name, bytes: text.into_bytes() };
    let files: Vec<_> =
        from_json::<Vec<TextFile>>("traces", traces)?.into_iter().map(file).collect();
    answer(&request.answer(&files)?)
}
