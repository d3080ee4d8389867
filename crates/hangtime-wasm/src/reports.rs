//! Running inputs through a level, and checking it.

use hangtime_app::check::CheckReport;
use hangtime_app::options::NOT_NEGATIVE;
use hangtime_app::run::RunReport;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::error::{Error, Result, read_options, to_json};
use crate::input::unpack_all;
use crate::level::Level;
use crate::profile::Profile;

/// A report lists every tick, and JavaScript must hold it as one string.
const MAX_LISTED_TICKS: u64 = 1_000_000;

pub fn check_length(ticks: u64) -> Result<()> {
    let refusal = "that lasts more than a million ticks, which is the limit in JavaScript";
    if ticks <= MAX_LISTED_TICKS { Ok(()) } else { Err(Error::new(refusal)) }
}

#[wasm_bindgen]
pub fn run(level: &Level, profile: &Profile, inputs: &[i32]) -> Result<String> {
    let (profile, inputs) = (profile.on(level.level())?, unpack_all(inputs));
    let report = RunReport::play(level.level(), &profile, &inputs).map_err(Error::new)?;
    check_length(report.end().character().tick())?;
    to_json(&report)
}

#[wasm_bindgen]
pub fn check(level: &Level, profile: &Profile, options: &str) -> Result<String> {
    let mut options = read_options(options)?;
    let efforts = 1.0..=hangtime_reach::Options::MAX_EFFORT.into();
    let wishes = hangtime_reach::Options::new()
        .effort(options.count("effort", efforts)?.unwrap_or(1))
        .min_window(options.count("min_window", NOT_NEGATIVE)?.unwrap_or(0));
    options.finish()?;
    let report = CheckReport::new(level.level(), &profile.on(level.level())?, &wishes);
    to_json(&report.map_err(Error::new)?.with_map())
}
