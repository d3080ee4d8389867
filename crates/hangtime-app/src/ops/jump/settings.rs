//! A jump under each engine's own names, units and signs.

use hangtime::engine::Engine;
use hangtime::jump::Jump;

/// One number to put into an engine.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setting {
    /// The engine's name for it.
    pub name: &'static str,
    /// The value, in the engine's unit and with the engine's sign.
    pub value: f64,
    /// Its unit, and where it goes.
    pub note: &'static str,
}

/// What a setting holds.
#[derive(Clone, Copy)]
enum Holds {
    /// The launch speed, times a factor.
    Speed(f64),
    /// Gravity, times a factor.
    Gravity(f64),
    /// The launch speed in units a tick, times a factor.
    SpeedPerTick(f64),
    /// Gravity in units a tick squared.
    GravityPerTick,
    /// Mass times launch speed, times a factor.
    Impulse(f64),
    /// Matter's stand-in for an impulse.
    MatterForce,
    Damping,
    Substeps,
    TickRate,
    /// The length of a tick in seconds, times a factor.
    Step(f64),
    Constant(f64),
}

use Holds::*;

type Row = (&'static str, Holds, &'static str);

const UP: f64 = 1.0;
const DOWN: f64 = -1.0;

const LOOP: &[Row] = &[
    ("jump_speed", Speed(UP), "a second, upward"),
    ("gravity", Gravity(UP), "a second squared, downward"),
    ("tick_rate", TickRate, "ticks a second"),
];

const PHASER: &[Row] = &[
    ("velocity.y", Speed(DOWN), "px/s, for body.setVelocityY"),
    ("gravity.y", Gravity(UP), "px/s², in the arcade config"),
    ("fps", TickRate, "in the arcade config, with fixedStep on"),
    ("drag.y", Damping, "for body.setDragY"),
];

const MATTER: &[Row] = &[
    ("velocity.y", Speed(DOWN / 60.0), "px per 1/60 s, for Body.setVelocity"),
    ("force.y", MatterForce, "or this, for Body.applyForce on one update"),
    ("gravity.y", Gravity(UP / 1000.0), "of the engine, at the default gravity.scale"),
    ("frictionAir", Damping, "of the body"),
    ("delta", Step(1000.0), "ms, for Engine.update"),
];

const BOX2D: &[Row] = &[
    ("linearVelocity.y", Speed(UP), "m/s, with y up"),
    ("impulse", Impulse(UP), "N·s; or this, as a linear impulse from rest"),
    ("gravity.y", Gravity(DOWN), "m/s², of the world"),
    ("linearDamping", Damping, "of the body"),
    ("timeStep", Step(1.0), "s, for each step of the world"),
];

const RAPIER: &[Row] = &[
    ("linvel.y", Speed(UP), "m/s, with y up, for setLinvel"),
    ("impulse", Impulse(UP), "N·s; or this, for applyImpulse from rest"),
    ("gravity.y", Gravity(DOWN), "m/s², of the world"),
    ("linearDamping", Damping, "of the body"),
    ("timestep", Step(1.0), "s"),
    ("numSolverIterations", Substeps, "these are sub-steps, so they change the jump"),
];

const CHIPMUNK: &[Row] = &[
    ("velocity.y", Speed(UP), "units/s, with y up"),
    ("impulse", Impulse(UP), "or this, as an impulse from rest"),
    ("gravity.y", Gravity(DOWN), "units/s², of the space"),
    ("damping", Damping, "of the space"),
    ("dt", Step(1.0), "s, for each step of the space"),
];

const GODOT_RATE: Row = ("physics_ticks_per_second", TickRate, "in the project settings");

const GODOT_CHARACTER: &[Row] = &[
    ("JUMP_VELOCITY", Speed(DOWN), "px/s, in the script template"),
    ("default_gravity", Gravity(UP), "px/s², in the project's physics/2d"),
    GODOT_RATE,
];

const GODOT_CHARACTER_3D: &[Row] = &[
    ("JUMP_VELOCITY", Speed(UP), "m/s, in the script template"),
    ("default_gravity", Gravity(UP), "m/s², in the project's physics/3d"),
    GODOT_RATE,
];

const GODOT_RIGID: &[Row] = &[
    ("linear_velocity.y", Speed(DOWN), "px/s"),
    ("impulse", Impulse(DOWN), "or this, for apply_central_impulse from rest"),
    ("gravity_scale", Gravity(UP / 980.0), "with the default gravity of 980"),
];

const GODOT_RIGID_3D: &[Row] = &[
    ("linear_velocity.y", Speed(UP), "m/s"),
    ("impulse", Impulse(UP), "N·s; or this, for apply_central_impulse from rest"),
    ("gravity_scale", Gravity(UP / 9.8), "with the default gravity of 9.8"),
];

const GODOT_DAMP: &[Row] = &[
    ("linear_damp", Damping, "of the body"),
    ("linear_damp_mode", Constant(1.0), "Replace, so that the project's damp is not added"),
    GODOT_RATE,
];

const UNITY_2D: &[Row] = &[
    ("linearVelocity.y", Speed(UP), "m/s; stay below Physics2D.maxTranslationSpeed"),
    ("impulse", Impulse(UP), "N·s; or this, with ForceMode2D.Impulse from rest"),
    ("gravityScale", Gravity(UP / 9.81), "with the default gravity of -9.81"),
    ("linearDamping", Damping, "of the body"),
    ("fixedDeltaTime", Step(1.0), "s"),
];

const UNITY_3D: &[Row] = &[
    ("linearVelocity.y", Speed(UP), "m/s"),
    ("impulse", Impulse(UP), "N·s; or this, with ForceMode.Impulse from rest"),
    ("gravity.y", Gravity(DOWN), "m/s², of Physics"),
    ("linearDamping", Damping, "of the body"),
    ("fixedDeltaTime", Step(1.0), "s"),
];

const UNITY_CHARACTER: &[Row] = &[
    ("playerVelocity.y", Speed(UP), "m/s, in place of the manual's square root"),
    ("gravityValue", Gravity(DOWN), "m/s²"),
    ("targetFrameRate", TickRate, "Update runs once a frame, so another rate changes the jump"),
];

const GAMEMAKER: &[Row] = &[
    ("vspeed", SpeedPerTick(DOWN), "px/step"),
    ("gravity", GravityPerTick, "px/step², with gravity_direction 270"),
    ("friction", Damping, "px/step²; it acts on the whole speed, so running changes the jump"),
    ("game_speed", TickRate, "steps a second, for game_set_speed"),
];

const UNREAL: &[Row] = &[
    ("JumpZVelocity", Speed(UP), "cm/s"),
    ("GravityScale", Gravity(UP / 980.0), "with the default gravity of -980"),
    ("JumpMaxHoldTime", Constant(0.0), "s; a held jump changes the arc"),
];

const AVIAN: &[Row] = &[
    ("LinearVelocity.y", Speed(UP), "units/s"),
    ("impulse", Impulse(UP), "or this, as a linear impulse from rest"),
    ("Gravity.y", Gravity(DOWN), "units/s²"),
    ("LinearDamping", Damping, "of the body"),
    ("SubstepCount", Substeps, "a resource"),
    ("hz", TickRate, "for Time::<Fixed>::from_hz"),
];

/// An engine's unit of length and its settings, or `None` for a game loop of one's own.
fn dialect(engine: &Engine) -> Option<(&'static str, [&'static [Row]; 2])> {
    Some(match engine.name() {
        "phaser" => ("px", [PHASER, &[]]),
        "phaser-damping" => {
            ("px", [PHASER, &[("useDamping", Constant(1.0), "true, for setDamping")]])
        }
        "matter" => ("px", [MATTER, &[]]),
        "box2d2" | "planck" | "physx" => ("m", [BOX2D, &[]]),
        "box2d3" => ("m", [BOX2D, &[("subStepCount", Substeps, "for b2World_Step")]]),
        "rapier" => ("m", [RAPIER, &[]]),
        "chipmunk" => ("px", [CHIPMUNK, &[]]),
        "godot-character" => ("px", [GODOT_CHARACTER, &[]]),
        "godot-character-3d" => ("m", [GODOT_CHARACTER_3D, &[]]),
        "godot-rigid" => ("px", [GODOT_RIGID, GODOT_DAMP]),
        "godot-rigid-3d" | "godot-jolt" => ("m", [GODOT_RIGID_3D, GODOT_DAMP]),
        "unity-2d" => ("m", [UNITY_2D, &[]]),
        "unity-3d" => ("m", [UNITY_3D, &[]]),
        "unity-character" => ("m", [UNITY_CHARACTER, &[]]),
        "gamemaker" => ("px", [GAMEMAKER, &[]]),
        "unreal" => ("cm", [UNREAL, &[]]),
        "avian" => ("px", [AVIAN, &[]]),
        _ => return None,
    })
}

pub(super) fn has_own_names(engine: &Engine) -> bool {
    dialect(engine).is_some()
}

pub(super) fn length_unit(engine: &Engine) -> &'static str {
    dialect(engine).map_or("px", |(unit, _)| unit)
}

pub(super) fn of(jump: &Jump, mass: Option<f64>) -> Vec<Setting> {
    let mut rows = dialect(jump.engine()).map_or(LOOP.to_vec(), |(_, rows)| rows.concat());
    if mass.is_some() && !rows.iter().any(|row| matches!(row.1, Impulse(_))) {
        rows.push(("impulse", Impulse(UP), "mass times the launch speed a second, upward"));
    }
    let value = |holds| value(holds, jump, mass.unwrap_or(1.0));
    let mut settings = Vec::new();
    for (name, holds, note) in rows {
        settings.push(Setting { name, value: value(holds), note });
        if matches!(holds, Gravity(_) | GravityPerTick) && jump.fall_multiplier() != 1.0 {
            settings.push(Setting {
                name: "fall_gravity",
                value: value(holds) * jump.fall_multiplier(),
                note: "replaces the gravity above once there is no upward speed",
            });
        }
    }
    // Every engine's first setting is the launch speed.
    let to_engine = settings[0].value.abs() / jump.speed();
    settings.extend(jump.run_speed().map(|speed| Setting {
        name: "run_speed",
        value: speed * to_engine,
        note: "sideways, in the launch speed's unit; set it on every tick",
    }));
    settings
}

fn value(holds: Holds, jump: &Jump, mass: f64) -> f64 {
    let engine = jump.engine();
    let rate = engine.tick_rate();
    let speed = jump.speed() / engine.pixels_per_unit();
    let gravity = jump.gravity() / engine.pixels_per_unit();
    match holds {
        Speed(factor) => speed * factor,
        Gravity(factor) => gravity * factor,
        SpeedPerTick(factor) => speed * factor / rate,
        GravityPerTick => gravity / (rate * rate),
        Impulse(factor) => mass * speed * factor,
        MatterForce => {
            // Matter works in milliseconds, and adds a force after the tick's air friction.
            let kept = 1.0 - 60.0 * engine.damping() / rate;
            DOWN * mass * speed * kept * rate / 1e6
        }
        Damping => engine.damping(),
        Substeps => engine.substeps().into(),
        TickRate => rate,
        Step(factor) => factor / rate,
        Constant(value) => value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_real_engine_has_names_of_its_own() {
        let generic = Engine::all().filter(|engine| !has_own_names(engine));
        let names: Vec<_> = generic.map(|engine| engine.name()).collect();
        assert_eq!(names, ["exact", "velocity-first", "position-first"]);
    }
}
