//! From what a designer states to what a tick needs.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::modes::{AirJumpMode, JumpTrigger, ReleaseMode};
use super::settings::JumpSettings;
use super::{Key, Profile, ProfileError, ProfileProblem, ProfileWarning, Settings, whole_ticks};
use crate::Vec2;
use crate::engine::Engine;
use crate::jump::{Jump, JumpTarget};
use crate::math::bisect;
use crate::motor::{DashRules, FlightRules, JumpRules, RUNNING_STEPS, Release, WallRules};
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
        let plain = self.plain_jump(run.air.speed)?;
        let (flight, jump) = self.jump_rules(&plain)?;
        let mut warnings: Vec<_> =
            plain.warnings().iter().cloned().map(ProfileWarning::Jump).collect();
        warnings.extend(self.idle_keys(jump.height, body_size.y));
        Ok(Profile {
            settings: *self,
            warnings: warnings.iter().map(ToString::to_string).collect(),
            typed_warnings: warnings,
            tick_seconds: 1.0 / self.tick_rate,
            body_size,
            wall: WallRules {
                slide_speed: self.wall.slide_speed,
                jump_speed: self.wall.jump_height.map(|height| flight.launch_speed(height)),
                push_speed: self.wall.push_speed.unwrap_or(run.ground.speed),
                lock_ticks: self.ticks(self.wall.lock_time),
                coyote_ticks: self.ticks(self.wall.coyote_time),
            },
            dash: self.dash.speed.map(|speed| DashRules {
                speed,
                ticks: self.ticks(self.dash.time).max(1),
                cooldown_ticks: self.ticks(self.dash.cooldown),
                air_dashes: self.dash.air_dashes,
                jump_speed: (self.dash.jump_carry > 0.0).then_some(
                    run.ground.speed + (speed - run.ground.speed) * self.dash.jump_carry,
                ),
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
            ledge_snap: to_units(self.jump.ledge_snap),
            hatch_thickness: self.climb.speed.map_or(0, |_| to_units(self.climb.through_floor)),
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
            .map_err(|error| ProfileError::new("jump", ProfileProblem::Unsolved(error)))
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
        let height = jump.height.unwrap_or_else(|| flight.full_height(speed));
        let rules = JumpRules {
            speed,
            height,
            running_speeds: jump.running_height.map(|top| running_speeds(&flight, height, top)),
            coyote_ticks: self.ticks(jump.coyote_time),
            buffer_ticks: self.ticks(jump.buffer_time).max(1),
            delay_ticks: self.ticks(jump.delay),
            repeats_when_held: jump.trigger == JumpTrigger::Hold,
            cuts_on_every_release: jump.release_mode == ReleaseMode::Every
                && jump.release_scale.is_some(),
            air_jumps: jump.air_jumps,
            air_speed: jump.air_jump_height.map_or(speed, |height| flight.launch_speed(height)),
            air_jumps_add: jump.air_jump_mode == AirJumpMode::Add,
            air_jump_boost: jump.air_jump_boost,
            spring_boost: jump.spring_boost,
            platform_inheritance: jump.platform_inheritance,
            slope_inheritance: jump.slope_inheritance,
        };
        Ok((flight, rules))
    }

    fn check_rise(&self, flight: &FlightRules, jump_speed: f64) -> Result<(), ProfileError> {
        let speed_of = |height: Option<f64>| height.map(|height| flight.coasting_speed(height));
        let launches = [
            ("jump", Some(jump_speed)),
            ("jump.running_height", speed_of(self.jump.running_height)),
            ("jump.air_jump_height", speed_of(self.jump.air_jump_height)),
            ("wall.jump_height", speed_of(self.wall.jump_height)),
        ];
        let slowest =
            flight.gravity * if flight.hang_speed > 0.0 { flight.hang_gravity } else { 1.0 };
        let is_endless = |speed: f64| speed / slowest * self.tick_rate > MAX_RISE_TICKS;
        match launches.iter().find(|(_, speed)| speed.is_some_and(is_endless)) {
            Some((key, _)) => Err(ProfileError::new(key, ProfileProblem::EndlessRise)),
            None => Ok(()),
        }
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

/// The take-off speeds of jumps that grow in equal steps from one height to the other.
fn running_speeds(flight: &FlightRules, standing: f64, running: f64) -> [f64; RUNNING_STEPS] {
    core::array::from_fn(|index| {
        let steps_to_go = (RUNNING_STEPS - 1 - index) as f64;
        flight.launch_speed(running + (standing - running) * steps_to_go / RUNNING_STEPS as f64)
    })
}

/// With both height and speed stated, it is gravity that makes up for hang and hold.
fn gravity_for(flight: FlightRules, speed: f64, height: f64) -> Result<f64, ProfileError> {
    let is_enough = |gravity| FlightRules { gravity, ..flight }.full_height(speed) <= height;
    let strongest = flight.gravity * 1e6;
    if !is_enough(strongest) {
        return Err(ProfileError::new("jump.hold_time", ProfileProblem::HoldTooLong));
    }
    Ok(bisect(flight.gravity, strongest, is_enough))
}

pub(super) fn required(key: &'static str, value: Option<f64>) -> Result<f64, ProfileError> {
    value.ok_or_else(|| ProfileError::new(key, ProfileProblem::Missing))
}

pub(super) fn at_most_one(keys: &[(&'static str, bool)]) -> Result<(), ProfileError> {
    let mut set = keys.iter().filter(|(_, is_set)| *is_set).map(|(key, _)| *key);
    match (set.next(), set.next()) {
        (Some(first), Some(second)) => {
            Err(ProfileError::new(second, ProfileProblem::AlternativeTo(first)))
        }
        _ => Ok(()),
    }
}
