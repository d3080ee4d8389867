//! From the `[run]` table, with its several ways to state a rate, to the rules of running.

use super::compile::{at_most_one, required};
use super::modes::FrictionMode;
use super::settings::RunSettings;
use super::{ProfileError, Settings};
use crate::motor::{Brake, Grip, RunRules};

impl Settings {
    pub(super) fn run_rules(&self) -> Result<RunRules, ProfileError> {
        let run = &self.run;
        let speed = required("run.speed", run.speed)?;
        run.check_alternatives()?;
        let air = self.ground_grip(run.air_speed.unwrap_or(speed));
        Ok(RunRules {
            crouch_speed: self.crouch.speed.unwrap_or(speed / 2.0),
            ground: self.ground_grip(speed),
            air: self.with_air_keys(air),
            friction_is_always: run.friction_mode == FrictionMode::Always,
            stop_speed: run.stop_speed.unwrap_or(speed / 1000.0),
            slope_speed: self.ground.slope_speed,
        })
    }

    /// What the keys for the ground give with this top speed.
    fn ground_grip(&self, speed: f64) -> Grip {
        let run = &self.run;
        let deceleration = run.deceleration.unwrap_or(rate(speed, run.time_to_stop));
        Grip {
            speed,
            acceleration: run.acceleration.unwrap_or(rate(speed, run.time_to_speed)),
            turn_acceleration: run.turn_acceleration,
            brake: run.friction.map_or(Brake::Steady(deceleration), |kept| self.friction(kept)),
        }
    }

    /// Replaces each part of a grip for which a key for the air is set.
    fn with_air_keys(&self, grip: Grip) -> Grip {
        let (run, speed) = (&self.run, grip.speed);
        let rate_of = |time: Option<f64>| time.map(|time| rate(speed, time));
        let acceleration = run.air_acceleration.or(rate_of(run.air_time_to_speed));
        let deceleration = run.air_deceleration.or(rate_of(run.air_time_to_stop));
        let friction = run.air_friction.map(|kept| self.friction(kept));
        Grip {
            speed,
            acceleration: acceleration.unwrap_or(grip.acceleration),
            turn_acceleration: run.air_turn_acceleration.or(grip.turn_acceleration),
            brake: friction.or(deceleration.map(Brake::Steady)).unwrap_or(grip.brake),
        }
    }

    fn friction(&self, kept: f64) -> Brake {
        Brake::friction(kept, self.run.friction_rate, self.tick_rate)
    }
}

impl RunSettings {
    fn check_alternatives(&self) -> Result<(), ProfileError> {
        at_most_one(&[
            ("run.time_to_speed", self.time_to_speed > 0.0),
            ("run.acceleration", self.acceleration.is_some()),
        ])?;
        at_most_one(&[
            ("run.time_to_stop", self.time_to_stop > 0.0),
            ("run.friction", self.friction.is_some()),
            ("run.deceleration", self.deceleration.is_some()),
        ])?;
        at_most_one(&[
            ("run.air_time_to_speed", self.air_time_to_speed.is_some()),
            ("run.air_acceleration", self.air_acceleration.is_some()),
        ])?;
        at_most_one(&[
            ("run.air_time_to_stop", self.air_time_to_stop.is_some()),
            ("run.air_friction", self.air_friction.is_some()),
            ("run.air_deceleration", self.air_deceleration.is_some()),
        ])
    }
}

/// The acceleration that gains or loses `speed` in `time`.
fn rate(speed: f64, time: f64) -> f64 {
    if time > 0.0 && speed > 0.0 { speed / time } else { f64::INFINITY }
}
