//! Running inputs through a level, and checking it.

use hangtime_app::open::Setup;
use hangtime_app::ops::check::{CheckRequest, RunningCheck};
use hangtime_app::ops::run::RunReport;
use self_cell::self_cell;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, answer, check_length};
use crate::input::unpack_all;
use crate::level::Level;
use crate::options::Options;
use crate::profile::Profile;

#[wasm_bindgen]
pub fn run(level: &Level, profile: &Profile, inputs: &[i32], options: &str) -> Result<String> {
    let start_tick = Options::read(options, |options| options.take("start_tick"))?;
    let (setup, inputs) = (level.under(profile)?, unpack_all(inputs));
    let report = RunReport::play(&setup, &inputs, start_tick)?;
    check_length(report.tick_count())?;
    answer(&report)
}

#[wasm_bindgen]
pub fn check(level: &Level, profile: &Profile, options: &str) -> Result<String> {
    answer(&Options::read(options, read_check)?.answer(&level.under(profile)?)?)
}

self_cell!(
    struct OwnedCheck {
        owner: Setup,
        #[not_covariant]
        dependent: RunningCheck,
    }
);

#[wasm_bindgen]
pub struct StagedCheck(OwnedCheck);

#[wasm_bindgen]
impl StagedCheck {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &Level, profile: &Profile, options: &str) -> Result<Self> {
        let request = Options::read(options, read_check)?;
        Ok(Self(OwnedCheck::try_new(level.under(profile)?, |it| RunningCheck::new(&request, it))?))
    }

    pub fn next_stage(&mut self) -> Result<Option<String>> {
        self.0.with_dependent_mut(|_, check| check.next()).map(|it| answer(&it?)).transpose()
    }
}

/// The options that a check and a router share.
pub fn read_search(options: &mut Options) -> Result<CheckRequest> {
    Ok(CheckRequest {
        min_window: options.take("min_window")?,
        effort: options.take("effort")?,
        margin: options.take("margin")?,
        buttons_only: options.take("buttons_only")?.unwrap_or(false),
        ..CheckRequest::default()
    })
}

fn read_check(options: &mut Options) -> Result<CheckRequest> {
    let search = read_search(options)?;
    Ok(CheckRequest {
        start_tick: options.take("start_tick")?,
        only: options.take("only")?,
        has_map: true,
        is_strict: options.take("strict")?.unwrap_or_default(),
        ..search
    })
}
