//! Movement settings in a designer's terms, and the checked rules that they compile to.

mod compile;
mod idle;
mod key;
pub(crate) mod modes;
mod preset;
mod problem;
mod run;
pub(crate) mod settings;
mod table;

use alloc::string::String;
use alloc::vec::Vec;

pub use key::{Key, Unit, Value};
pub use preset::Preset;
pub use problem::{ProfileProblem, ProfileWarning};
pub(crate) use settings::BODY_SIZES;
pub use settings::Settings;

use crate::Vec2;
use crate::motor::{DashRules, FlightRules, JumpRules, RunRules, WallRules};
use crate::world::lattice::Units;

/// Why settings do not make a profile.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{key} {problem}")]
pub struct ProfileError {
    key: &'static str,
    problem: ProfileProblem,
}

impl ProfileError {
    fn new(key: &'static str, problem: ProfileProblem) -> Self {
        Self { key, problem }
    }

    #[doc(hidden)]
    pub fn problem(&self) -> &ProfileProblem {
        &self.problem
    }

    /// The dotted name of the key to change, or of its table.
    pub fn key(&self) -> &'static str {
        self.key
    }
}

/// [`Settings`] that have been checked and solved, ready to step with.
#[derive(Clone, Debug)]
pub struct Profile {
    settings: Settings,
    warnings: Vec<String>,
    typed_warnings: Vec<ProfileWarning>,
    pub(crate) tick_seconds: f64,
    pub(crate) body_size: Vec2,
    pub(crate) flight: FlightRules,
    pub(crate) jump: JumpRules,
    pub(crate) run: RunRules,
    pub(crate) wall: WallRules,
    pub(crate) dash: Option<DashRules>,
    pub(crate) climb_speed: Option<f64>,
    pub(crate) crouch_height: Option<Units>,
    pub(crate) max_gradient: f64,
    pub(crate) step_up: Units,
    pub(crate) step_down: Units,
    pub(crate) corner_correction: Units,
    pub(crate) ledge_snap: Units,
    /// The thickest floor that a ladder leads through. 0 if none does, or the body cannot climb.
    pub(crate) hatch_thickness: Units,
}

impl Profile {
    /// The settings that this was compiled from.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What was rounded, or has no effect, each as a sentence.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    #[doc(hidden)]
    pub fn typed_warnings(&self) -> &[ProfileWarning] {
        &self.typed_warnings
    }

    /// Ticks a second.
    pub fn tick_rate(&self) -> f64 {
        self.settings.tick_rate
    }

    /// The width and height of the standing body, in px.
    pub fn body_size(&self) -> Vec2 {
        self.body_size
    }

    /// The top running speed, in px/s.
    pub fn run_speed(&self) -> f64 {
        self.run.ground.speed
    }

    /// The top sideways speed in the air, in px/s.
    pub fn air_speed(&self) -> f64 {
        self.run.air.speed
    }

    /// The acceleration on plain ground in px/s², however it was stated. Infinite if instant.
    pub fn acceleration(&self) -> f64 {
        self.run.ground.acceleration
    }

    /// The same in the air.
    pub fn air_acceleration(&self) -> f64 {
        self.run.air.acceleration
    }

    /// The deceleration on plain ground with no direction held, in px/s². Infinite if instant,
    /// and `None` if the body stops by friction.
    pub fn deceleration(&self) -> Option<f64> {
        self.run.ground.brake.deceleration()
    }

    /// The same in the air.
    pub fn air_deceleration(&self) -> Option<f64> {
        self.run.air.brake.deceleration()
    }

    /// The upward speed at take-off, in px/s.
    pub fn jump_speed(&self) -> f64 {
        self.jump.speed
    }

    /// Gravity while rising, in px/s².
    pub fn gravity(&self) -> f64 {
        self.flight.gravity
    }

    /// How far the feet rise in a full jump, in px.
    pub fn jump_height(&self) -> f64 {
        self.jump.height
    }

    /// The nearest whole number of ticks, as far as a timer can count.
    pub(crate) fn ticks(&self, seconds: f64) -> u16 {
        whole_ticks(seconds, self.tick_rate())
    }
}

fn whole_ticks(seconds: f64, tick_rate: f64) -> u16 {
    libm::round(seconds * tick_rate) as u16
}
