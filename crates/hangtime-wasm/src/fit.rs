//! Fitting a profile to traces.

use hangtime_app::ops::fit::{FitRequest, TraceFile};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, answer};
use crate::options::Options;

/// Traces in the order in which they were given. They cross as bytes, in any encoding.
#[wasm_bindgen]
#[derive(Default)]
pub struct Traces(Vec<TraceFile>);

#[wasm_bindgen]
impl Traces {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.push(TraceFile { name, bytes });
    }

    pub fn fit(self, options: &str) -> Result<String> {
        let request = Options::read(options, |options| {
            Ok(FitRequest {
                body: options
                    .take("body")?
                    .map(|[width, height]: [f64; 2]| format!("{width}x{height}")),
                tick_rate: options.take("tick_rate")?,
                is_y_up: options.take("y_up")?.unwrap_or_default(),
            })
        })?;
        answer(&request.answer(&self.0)?)
    }
}

#[wasm_bindgen]
pub fn is_trace(bytes: &[u8]) -> bool {
    hangtime_formats::trace::is_trace(bytes)
}
