//! Profiles with every ability on, which between them take each of the rules' alternatives.

use hangtime::settings::{
    AirJumpMode, BodySettings, ClimbSettings, CrouchSettings, DashSettings, FrictionMode,
    GroundSettings, JumpSettings, JumpTrigger, ReleaseMode, RunSettings, SlopeSpeed, WallSettings,
};
use hangtime::{Integrator, Profile, Settings};

use crate::game::Edition;

pub fn all(edition: Edition) -> Vec<Profile> {
    let mut integrators =
        vec![Integrator::Exact, Integrator::VelocityFirst, Integrator::PositionFirst];
    if edition == Edition::Second {
        integrators.push(Integrator::GodotTemplate);
    }
    let mut profiles = Vec::new();
    for integrator in integrators {
        for jump in jumps() {
            for run in runs() {
                let mut settings = abilities().integrator(integrator).jump(jump).run(run);
                if edition == Edition::Second {
                    add_later_moves(&mut settings, profiles.len());
                }
                profiles.push(settings.compile().expect("the tuning is valid"));
            }
        }
    }
    profiles
}

fn abilities() -> Settings {
    Settings::new()
        .body(BodySettings::new().width(11.7).height(14.2))
        .ground(GroundSettings::new().max_slope(50.0).step_up(4.0))
        .wall(WallSettings::new().slide_speed(70.0).jump_height(41.0).lock_time(0.15))
        .dash(DashSettings::new().speed(410.0).cooldown(0.2))
        .climb(ClimbSettings::new().speed(83.0))
        .crouch(CrouchSettings::new().height(8.5))
}

/// The alternatives take turns by `index`.
fn add_later_moves(
    Settings { jump, run, ground, wall, dash, climb, .. }: &mut Settings,
    index: usize,
) {
    *jump = jump
        .running_height(66.0)
        .release_mode(ReleaseMode::Every)
        .trigger([JumpTrigger::Press, JumpTrigger::Hold][index % 2])
        .delay(0.017 * (index % 5) as f64)
        .air_jump_boost(1.7)
        .ledge_snap(5.5)
        .spring_boost(1.3);
    *run = run.air_speed(161.0).turn_acceleration(2300.0).air_turn_acceleration(900.0);
    *ground = ground.slope_speed([SlopeSpeed::Constant, SlopeSpeed::Slide][index / 2 % 2]);
    *wall = wall.coyote_time(0.1);
    *dash = dash.jump_carry(0.6);
    *climb = climb.through_floor(9.0);
}

fn jumps() -> [JumpSettings; 4] {
    let jump = JumpSettings::new()
        .height(53.0)
        .time_to_apex(0.35)
        .fall_multiplier(1.6)
        .max_fall_speed(390.0)
        .coyote_time(0.1)
        .buffer_time(0.1)
        .air_jumps(1)
        .corner_correction(4.0);
    [
        jump.min_height(17.0).hang_speed(40.0).platform_inheritance(1.0),
        jump.release_speed(90.0).hold_time(0.08).slope_inheritance(0.5),
        jump.release_scale(0.45).air_jump_mode(AirJumpMode::Add).air_jump_height(20.0),
        jump.release_gravity(2.7).platform_inheritance(0.6),
    ]
}

fn runs() -> [RunSettings; 3] {
    let run = RunSettings::new().speed(143.0).time_to_speed(0.13).air_time_to_speed(0.21);
    [
        run.time_to_stop(0.09),
        run.friction(0.85).air_friction(0.98),
        run.friction(0.9).friction_rate(50.0).friction_mode(FrictionMode::Always),
    ]
}
