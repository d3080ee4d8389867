//! A jump under each engine's own names, units and signs.

use hangtime::engine::Engine;
use hangtime::jump::Jump;
use hangtime_messages::{Message, msg};

/// One number to put into an engine.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// The engine's name for it.
    pub name: &'static str,
    /// The value, in the engine's unit and with the engine's sign.
    pub value: f64,
    /// Its unit, and where it goes.
    pub note: Message,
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

type Row = (&'static str, Holds, fn() -> Message);

const UP: f64 = 1.0;
const DOWN: f64 = -1.0;

const LOOP: &[Row] = &[
    ("jump_speed", Speed(UP), || msg!("setting-loop-speed")),
    ("gravity", Gravity(UP), || msg!("setting-loop-gravity")),
    ("tick_rate", TickRate, || msg!("setting-tick-rate")),
];

const PHASER: &[Row] = &[
    ("velocity.y", Speed(DOWN), || msg!("setting-phaser-velocity")),
    ("gravity.y", Gravity(UP), || msg!("setting-phaser-gravity")),
    ("fps", TickRate, || msg!("setting-phaser-fps")),
    ("drag.y", Damping, || msg!("setting-phaser-drag")),
];

const MATTER: &[Row] = &[
    ("velocity.y", Speed(DOWN / 60.0), || msg!("setting-matter-velocity")),
    ("force.y", MatterForce, || msg!("setting-matter-force")),
    ("gravity.y", Gravity(UP / 1000.0), || msg!("setting-matter-gravity")),
    ("frictionAir", Damping, || msg!("setting-of-body")),
    ("delta", Step(1000.0), || msg!("setting-matter-delta")),
];

const BOX2D: &[Row] = &[
    ("linearVelocity.y", Speed(UP), || msg!("setting-box2d-velocity")),
    ("impulse", Impulse(UP), || msg!("setting-box2d-impulse")),
    ("gravity.y", Gravity(DOWN), || msg!("setting-world-gravity")),
    ("linearDamping", Damping, || msg!("setting-of-body")),
    ("timeStep", Step(1.0), || msg!("setting-world-step")),
];

const RAPIER: &[Row] = &[
    ("linvel.y", Speed(UP), || msg!("setting-rapier-velocity")),
    ("impulse", Impulse(UP), || msg!("setting-rapier-impulse")),
    ("gravity.y", Gravity(DOWN), || msg!("setting-world-gravity")),
    ("linearDamping", Damping, || msg!("setting-of-body")),
    ("timestep", Step(1.0), || Message::verbatim("s")),
    ("numSolverIterations", Substeps, || msg!("setting-rapier-substeps")),
];

const CHIPMUNK: &[Row] = &[
    ("velocity.y", Speed(UP), || msg!("setting-chipmunk-velocity")),
    ("impulse", Impulse(UP), || msg!("setting-chipmunk-impulse")),
    ("gravity.y", Gravity(DOWN), || msg!("setting-chipmunk-gravity")),
    ("damping", Damping, || msg!("setting-chipmunk-damping")),
    ("dt", Step(1.0), || msg!("setting-chipmunk-step")),
];

const GODOT_RATE: Row = ("physics_ticks_per_second", TickRate, || msg!("setting-godot-rate"));

const GODOT_CHARACTER: &[Row] = &[
    ("JUMP_VELOCITY", Speed(DOWN), || msg!("setting-godot-velocity")),
    ("default_gravity", Gravity(UP), || msg!("setting-godot-gravity")),
    GODOT_RATE,
];

const GODOT_CHARACTER_3D: &[Row] = &[
    ("JUMP_VELOCITY", Speed(UP), || msg!("setting-godot-velocity-3d")),
    ("default_gravity", Gravity(UP), || msg!("setting-godot-gravity-3d")),
    GODOT_RATE,
];

const GODOT_RIGID: &[Row] = &[
    ("linear_velocity.y", Speed(DOWN), || Message::verbatim("px/s")),
    ("impulse", Impulse(DOWN), || msg!("setting-godot-impulse")),
    ("gravity_scale", Gravity(UP / 980.0), || msg!("setting-gravity-scale", usual = "980")),
];

const GODOT_RIGID_3D: &[Row] = &[
    ("linear_velocity.y", Speed(UP), || Message::verbatim("m/s")),
    ("impulse", Impulse(UP), || msg!("setting-godot-impulse-3d")),
    ("gravity_scale", Gravity(UP / 9.8), || msg!("setting-gravity-scale", usual = "9.8")),
];

const GODOT_DAMP: &[Row] = &[
    ("linear_damp", Damping, || msg!("setting-of-body")),
    ("linear_damp_mode", Constant(1.0), || msg!("setting-godot-damp-mode")),
    GODOT_RATE,
];

const UNITY_2D: &[Row] = &[
    ("linearVelocity.y", Speed(UP), || msg!("setting-unity-velocity")),
    ("impulse", Impulse(UP), || msg!("setting-unity-impulse-2d")),
    ("gravityScale", Gravity(UP / 9.81), || msg!("setting-gravity-scale", usual = "-9.81")),
    ("linearDamping", Damping, || msg!("setting-unity-damping")),
    ("fixedDeltaTime", Step(1.0), || Message::verbatim("s")),
];

const UNITY_3D: &[Row] = &[
    ("linearVelocity.y", Speed(UP), || msg!("setting-unity-velocity")),
    ("impulse", Impulse(UP), || msg!("setting-unity-impulse-3d")),
    ("gravity.y", Gravity(DOWN), || msg!("setting-unity-gravity")),
    ("linearDamping", Damping, || msg!("setting-unity-damping")),
    ("fixedDeltaTime", Step(1.0), || Message::verbatim("s")),
];

const UNITY_CHARACTER: &[Row] = &[
    ("playerVelocity.y", Speed(UP), || msg!("setting-unity-character-velocity")),
    ("gravityValue", Gravity(DOWN), || Message::verbatim("m/s²")),
    ("targetFrameRate", TickRate, || msg!("setting-unity-frame-rate")),
    ("vSyncCount", Constant(0.0), || msg!("setting-unity-vsync")),
];

const GAMEMAKER: &[Row] = &[
    ("vspeed", SpeedPerTick(DOWN), || Message::verbatim("px/step")),
    ("gravity", GravityPerTick, || msg!("setting-gamemaker-gravity")),
    ("friction", Damping, || msg!("setting-gamemaker-friction")),
    ("game_speed", TickRate, || msg!("setting-gamemaker-speed")),
];

const UNREAL: &[Row] = &[
    ("JumpZVelocity", Speed(UP), || Message::verbatim("cm/s")),
    ("GravityScale", Gravity(UP / 980.0), || msg!("setting-gravity-scale", usual = "-980")),
    ("JumpMaxHoldTime", Constant(0.0), || msg!("setting-unreal-hold")),
];

const AVIAN: &[Row] = &[
    ("LinearVelocity.y", Speed(UP), || Message::verbatim("units/s")),
    ("impulse", Impulse(UP), || msg!("setting-avian-impulse")),
    ("Gravity.y", Gravity(DOWN), || Message::verbatim("units/s²")),
    ("LinearDamping", Damping, || msg!("setting-of-body")),
    ("SubstepCount", Substeps, || msg!("setting-avian-substeps")),
    ("hz", TickRate, || msg!("setting-avian-rate")),
];

/// An engine's settings, or `None` for a game loop of one's own.
fn dialect(engine: &Engine) -> Option<[&'static [Row]; 2]> {
    Some(match engine.name() {
        "phaser" => [PHASER, &[]],
        "phaser-damping" => {
            [PHASER, &[("useDamping", Constant(1.0), || msg!("setting-phaser-damping"))]]
        }
        "matter" => [MATTER, &[]],
        "box2d2" | "planck" | "physx" => [BOX2D, &[]],
        "box2d3" => [BOX2D, &[("subStepCount", Substeps, || msg!("setting-box2d-substeps"))]],
        "rapier" => [RAPIER, &[]],
        "chipmunk" => [CHIPMUNK, &[]],
        "godot-character" => [GODOT_CHARACTER, &[]],
        "godot-character-3d" => [GODOT_CHARACTER_3D, &[]],
        "godot-rigid" => [GODOT_RIGID, GODOT_DAMP],
        "godot-rigid-3d" | "godot-jolt" => [GODOT_RIGID_3D, GODOT_DAMP],
        "unity-2d" => [UNITY_2D, &[]],
        "unity-3d" => [UNITY_3D, &[]],
        "unity-character" => [UNITY_CHARACTER, &[]],
        "gamemaker" => [GAMEMAKER, &[]],
        "unreal" => [UNREAL, &[]],
        "avian" => [AVIAN, &[]],
        _ => return None,
    })
}

pub(super) fn has_own_names(engine: &Engine) -> bool {
    dialect(engine).is_some()
}

pub(super) fn of(jump: &Jump, mass: Option<f64>) -> Vec<Setting> {
    let mut rows = dialect(jump.engine()).map_or(LOOP.to_vec(), |rows| rows.concat());
    if mass.is_some() && !rows.iter().any(|row| matches!(row.1, Impulse(_))) {
        rows.push(("impulse", Impulse(UP), || msg!("setting-loop-impulse")));
    }
    let value = |holds| value(holds, jump, mass.unwrap_or(1.0));
    let mut settings = Vec::new();
    for (name, holds, note) in rows {
        settings.push(Setting { name, value: value(holds), note: note() });
        if matches!(holds, Gravity(_) | GravityPerTick) && jump.fall_multiplier() != 1.0 {
            settings.push(Setting {
                name: "fall_gravity",
                value: value(holds) * jump.fall_multiplier(),
                note: msg!("setting-fall-gravity"),
            });
        }
    }
    // Every engine's first setting is the launch speed.
    let to_engine = settings[0].value.abs() / jump.speed();
    settings.extend(jump.run_speed().map(|speed| Setting {
        name: "run_speed",
        value: speed * to_engine,
        note: msg!("setting-run-speed"),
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
