//! From what a designer states to what a tick needs.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::settings::{AirJumpMode, FrictionMode, JumpSettings};
use super::{Key, Profile, ProfileError, Settings, whole_ticks};
use crate::Vec2;
use crate::engine::Engine;
use crate::jump::{Jump, JumpTarget};
use crate::math::bisect;
use crate::motor::{Brake, DashRules, FlightRules, Grip, JumpRules, Release, RunRules, WallRules};
use crate::world::lattice::to_units;

/// Solving hang and hold steps the jump many times, so its rise has a tighter limit than a trace.
const MAX_RISE_TICKS: f64 = 100_000.0;

impl Settings {
    /// Checks the settings and solves the jump. Nothing can fail after this.
    pub fn compile(&self) -> Result<Profile, ProfileError> {
        for key in Key::all() {
            key.get(self).map_or(Ok(()), |value| key.check(value))?;
        }
        let body_size = Vec2::new(
            required("body.width", self.body.width)?,
            required("body.height", self.body.height)?,
        );
        let run = self.run_rules()?;
        let plain = self.plain_jump(run.speed)?;
        let (flight, jump) = self.jump_rules(&plain)?;
        let mut warnings: Vec<String> = plain.warnings().iter().map(ToString::to_string).collect();
        warnings.extend(self.idle_keys(jump.height, body_size.y));
        Ok(Profile {
            settings: *self,
            warnings,
            tick_seconds: 1.0 / self.tick_rate,
            body_size,
            wall: WallRules {
                slide_speed: self.wall.slide_speed,
                jump_speed: self.wall.jump_height.map(|height| flight.launch_speed(height)),
                push_speed: self.wall.push_speed.unwrap_or(run.speed),
                lock_ticks: self.ticks(self.wall.lock_time),
            },
            dash: self.dash.speed.map(|speed| DashRules {
                speed,
                ticks: self.ticks(self.dash.time).max(1),
                cooldown_ticks: self.ticks(self.dash.cooldown),
                air_dashes: self.dash.air_dashes,
            }),
            flight,
            jump,
            run,
            climb_speed: self.climb.speed,
            crouch_height: self.crouch.height.map(to_units),
            // The allowance lets a slope of exactly the stated angle pass, after rounding.
            max_gradient: libm::tan(self.ground.max_slope.to_radians()) * (1.0 + 1e-5),
            step_up: to_units(self.ground.step_up),
            step_down: to_units(self.ground.step_down.unwrap_or(self.ground.step_up)),
            corner_correction: to_units(self.jump.corner_correction),
        })
    }

    fn ticks(&self, seconds: f64) -> u16 {
        whole_ticks(seconds, self.tick_rate)
    }

    /// The jump that the two stated values fix, without hang, hold or the fall cap.
    fn plain_jump(&self, run_speed: f64) -> Result<Jump, ProfileError> {
        type Setter = fn(JumpTarget, f64) -> JumpTarget;
        let jump = &self.jump;
        let stated: [(Option<f64>, Setter); 7] = [
            (jump.height, JumpTarget::height),
            (jump.airtime, JumpTarget::airtime),
            (jump.time_to_apex, JumpTarget::time_to_apex),
            (jump.speed, JumpTarget::speed),
            (jump.gravity, JumpTarget::gravity),
            (jump.distance, JumpTarget::distance),
            (jump.distance.map(|_| run_speed), JumpTarget::run_speed),
        ];
        let start = JumpTarget::new().fall_multiplier(jump.fall_multiplier);
        let target = stated
            .into_iter()
            .fold(start, |target, (value, set)| value.map_or(target, |value| set(target, value)));
        target
            .solve(&Engine::from(self.integrator).with_tick_rate(self.tick_rate))
            .map_err(|error| ProfileError::new("jump", format!("cannot be solved: {error}")))
    }

    fn jump_rules(&self, plain: &Jump) -> Result<(FlightRules, JumpRules), ProfileError> {
        let jump = &self.jump;
        let mut flight = FlightRules {
            integrator: self.integrator,
            tick_seconds: 1.0 / self.tick_rate,
            gravity: plain.gravity(),
            fall_multiplier: jump.fall_multiplier,
            max_fall_speed: jump.max_fall_speed.unwrap_or(f64::INFINITY),
            hold_time: jump.hold_time,
            hang_speed: jump.hang_speed,
            hang_gravity: jump.hang_gravity,
            release: jump.release()?,
        };
        let mut speed = plain.speed();
        self.check_rise(&flight, speed)?;
        match (jump.height, jump.speed) {
            _ if flight.is_plain() => {}
            (Some(height), None) => speed = flight.launch_speed(height),
            (Some(height), Some(_)) => flight.gravity = gravity_for(flight, speed, height)?,
            (None, _) => {}
        }
        let rules = JumpRules {
            speed,
            height: jump.height.unwrap_or_else(|| flight.full_height(speed)),
            coyote_ticks: self.ticks(jump.coyote_time),
            buffer_ticks: self.ticks(jump.buffer_time).max(1),
            air_jumps: jump.air_jumps,
            air_speed: jump.air_jump_height.map_or(speed, |height| flight.launch_speed(height)),
            air_jumps_add: jump.air_jump_mode == AirJumpMode::Add,
            platform_inheritance: jump.platform_inheritance,
            slope_inheritance: jump.slope_inheritance,
        };
        Ok((flight, rules))
    }

    fn check_rise(&self, flight: &FlightRules, jump_speed: f64) -> Result<(), ProfileError> {
        let speed_of = |height: Option<f64>| height.map(|height| flight.coasting_speed(height));
        let launches = [
            ("jump", Some(jump_speed)),
            ("jump.air_jump_height", speed_of(self.jump.air_jump_height)),
            ("wall.jump_height", speed_of(self.wall.jump_height)),
        ];
        let slowest =
            flight.gravity * if flight.hang_speed > 0.0 { flight.hang_gravity } else { 1.0 };
        let is_endless = |speed: f64| speed / slowest * self.tick_rate > MAX_RISE_TICKS;
        match launches.iter().find(|(_, speed)| speed.is_some_and(is_endless)) {
            Some((key, _)) => {
                Err(ProfileError::new(key, "rises for over 100,000 ticks; use more gravity"))
            }
            None => Ok(()),
        }
    }

    fn run_rules(&self) -> Result<RunRules, ProfileError> {
        let run = &self.run;
        let speed = required("run.speed", run.speed)?;
        at_most_one(&[
            ("run.time_to_stop", run.time_to_stop > 0.0),
            ("run.friction", run.friction.is_some()),
        ])?;
        at_most_one(&[
            ("run.air_time_to_stop", run.air_time_to_stop.is_some()),
            ("run.air_friction", run.air_friction.is_some()),
        ])?;
        let rate = |time: f64| if time > 0.0 && speed > 0.0 { speed / time } else { f64::INFINITY };
        let steady = |time| Brake::Steady(rate(time));
        let friction = |kept| Brake::friction(kept, run.friction_rate, self.tick_rate);
        let ground = Grip {
            acceleration: rate(run.time_to_speed),
            brake: run.friction.map_or(steady(run.time_to_stop), friction),
        };
        let air_brake = run.air_friction.map(friction).or(run.air_time_to_stop.map(steady));
        let air = Grip {
            acceleration: run.air_time_to_speed.map_or(ground.acceleration, rate),
            brake: air_brake.unwrap_or(ground.brake),
        };
        Ok(RunRules {
            speed,
            crouch_speed: self.crouch.speed.unwrap_or(speed / 2.0),
            ground,
            air,
            friction_is_always: run.friction_mode == FrictionMode::Always,
            stop_speed: run.stop_speed.unwrap_or(speed / 1000.0),
        })
    }

    /// A warning for each key that is set and does nothing.
    fn idle_keys(&self, jump_height: f64, body_height: f64) -> impl Iterator<Item = String> {
        let Self { jump, wall, dash, crouch, .. } = self;
        let unused = Self::new();
        [
            (
                jump.min_height.is_some_and(|height| height > jump_height),
                "jump.min_height is above the jump's height, so a tap is a full jump",
            ),
            (
                jump.air_jumps == 0 && jump.air_jump_height.is_some(),
                "jump.air_jump_height does nothing until jump.air_jumps is 1 or more",
            ),
            (
                jump.hang_speed == 0.0 && jump.hang_gravity != unused.jump.hang_gravity,
                "jump.hang_gravity does nothing until jump.hang_speed is set",
            ),
            (
                wall.jump_height.is_none() && (wall.push_speed.is_some() || wall.lock_time > 0.0),
                "wall jumps are off until wall.jump_height is set",
            ),
            (
                dash.speed.is_none() && *dash != unused.dash,
                "the dash is off until dash.speed is set",
            ),
            (
                crouch.height.is_none() && crouch.speed.is_some(),
                "crouching is off until crouch.height is set",
            ),
            (
                crouch.height.is_some_and(|height| height >= body_height),
                "crouch.height is not below body.height, so crouching only slows the body",
            ),
        ]
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, warning)| warning.into())
    }
}

impl JumpSettings {
    fn release(&self) -> Result<Release, ProfileError> {
        let ways = [
            ("jump.min_height", self.min_height.map(Release::MinHeight)),
            ("jump.release_speed", self.release_speed.map(Release::Cap)),
            ("jump.release_scale", self.release_scale.map(Release::Scale)),
            ("jump.release_gravity", self.release_gravity.map(Release::Gravity)),
        ];
        at_most_one(&ways.map(|(key, way)| (key, way.is_some())))?;
        Ok(ways.into_iter().find_map(|(_, way)| way).unwrap_or(Release::Nothing))
    }
}

/// With both height and speed stated, it is gravity that makes up for hang and hold.
fn gravity_for(flight: FlightRules, speed: f64, height: f64) -> Result<f64, ProfileError> {
    let is_enough = |gravity| FlightRules { gravity, ..flight }.full_height(speed) <= height;
    let strongest = flight.gravity * 1e6;
    if !is_enough(strongest) {
        let problem = "carries the body above jump.height at jump.speed; shorten it";
        return Err(ProfileError::new("jump.hold_time", problem));
    }
    Ok(bisect(flight.gravity, strongest, is_enough))
}

fn required(key: &'static str, value: Option<f64>) -> Result<f64, ProfileError> {
    value.ok_or_else(|| ProfileError::new(key, "is missing, and has no default"))
}

fn at_most_one(keys: &[(&'static str, bool)]) -> Result<(), ProfileError> {
    let mut set = keys.iter().filter(|(_, is_set)| *is_set).map(|(key, _)| *key);
    match (set.next(), set.next()) {
        (Some(first), Some(second)) => {
            Err(ProfileError::new(second, format!("is an alternative to {first}; keep only one")))
        }
        _ => Ok(()),
    }
}
