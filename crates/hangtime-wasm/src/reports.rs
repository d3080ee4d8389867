//! Running inputs through a level, and checking it.

use hangtime_app::ops::check::CheckRequest;
use hangtime_app::ops::run::RunReport;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, answer, check_length};
use crate::input::unpack_all;
use crate::level::Level;
use crate::options::Options;
use crate::profile::Profile;

#[wasm_bindgen]
pub fn run(level: &Level, profile: &Profile, inputs: &[i32]) -> Result<String> {
    let (setup, inputs) = (level.under(profile)?, unpack_all(inputs));
    let report = RunReport::play(&setup, &inputs)?;
    check_length(report.end.character().tick())?;
    answer(&report)
}

#[wasm_bindgen]
pub fn check(level: &Level, profile: &Profile, options: &str) -> Result<String> {
    let request = Options::read(options, |options| {
        Ok(CheckRequest {
            min_window: options.take("min_window")?,
            effort: options.take("effort")?,
            has_map: true,
            is_strict: options.take("strict")?.unwrap_or_default(),
            ..CheckRequest::default()
        })
    })?;
    answer(&request.answer(&level.under(profile)?)?)
}
