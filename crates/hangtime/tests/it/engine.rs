//! The engine models against heights that were recorded in the real engines.

use hangtime::engine::{Engine, EngineError};
use hangtime::jump::JumpTarget;

/// A row for each recorded jump. `start` says whether the body first rested on a floor.
const TRACES: &str = include_str!("engine_traces.csv");

fn model_of(recorded: &str, version: &str) -> Engine {
    let named = |name| Engine::named(name).unwrap();
    // Rapier gained sub-steps in 0.12 and its cap in 0.20. A huge unit puts a cap out of the way.
    let uncapped = |name| named(name).with_pixels_per_unit(1e6);
    match (recorded, version) {
        ("rapier2d", "0.11.2") => uncapped("box2d2"),
        ("rapier2d", "0.19.3") => uncapped("rapier"),
        ("rapier2d", _) => named("rapier"),
        ("phaser-arcade", _) => named("phaser"),
        ("phaser-arcade-damping", _) => named("phaser-damping"),
        ("physx-tgs", _) => named("physx"),
        ("godot4-character2d", _) => named("godot-character"),
        ("godot4-character3d", _) => named("godot-character-3d"),
        ("godot4-rigid2d" | "godot3-rigid2d", _) => named("godot-rigid"),
        ("godot4-rigid3d", _) => named("godot-rigid-3d"),
        ("godot4-rigid3d-jolt", _) => named("godot-jolt"),
        ("godot3-kinematic2d", _) => named("velocity-first"),
        ("godot3-kinematic2d-jump-last", _) => named("position-first"),
        _ => named(recorded),
    }
}

/// Leaving a floor, Godot's character bodies are pushed out by up to their safe margin.
fn lift_off_a_floor(recorded: &str) -> f64 {
    match recorded {
        "godot4-character3d" => 0.001,
        _ if recorded.contains("character") || recorded.contains("kinematic") => 0.08,
        _ => 0.0,
    }
}

#[test]
fn every_recorded_trace_is_predicted() {
    let (mut free_flights, mut worst) = (0, 0.0);
    for row in TRACES.lines().skip(1) {
        let fields: Vec<_> = row.split(',').collect();
        let [name, version, start, rate, speed, gravity, damping, substeps, heights] = fields[..]
        else {
            panic!("a row has nine fields: {row}");
        };
        let number = |text: &str| text.parse::<f64>().unwrap();
        let engine = model_of(name, version)
            .with_tick_rate(number(rate))
            .with_damping(number(damping))
            .with_substeps(substeps.parse().unwrap());
        let target = JumpTarget::new().speed(number(speed)).gravity(number(gravity));
        let jump = target.solve(&engine).unwrap_or_else(|error| panic!("{error}: {row}"));

        let recorded: Vec<_> = heights.split(' ').map(number).collect();
        let apex = recorded.iter().copied().fold(0.0, libm::fmax);
        let gaps = jump.heights().zip(&recorded).map(|(ours, theirs)| (ours - theirs).abs());
        let gap = gaps.fold(0.0, libm::fmax);
        let lift = if start == "floor" { lift_off_a_floor(name) } else { 0.0 };
        assert!(gap <= 2e-5 * apex + lift, "off by {gap}: {row}");
        if start == "air" {
            let landing = (1..recorded.len()).find(|&tick| recorded[tick] <= 1e-5 * apex);
            assert_eq!(Some(jump.stepped().ticks as usize), landing, "{row}");
            free_flights += 1;
            worst = libm::fmax(worst, gap / apex);
        }
    }
    assert_eq!(free_flights, 175);
    println!("the largest gap is {worst:.1e} of the apex");
}

#[test]
fn each_engine_misses_the_textbook_jump_in_its_own_way() {
    let apexes = [
        ("phaser", 1.0, 95.0),
        ("matter", 1.0, 82.99),
        ("box2d2", 32.0, 95.0),
        ("box2d2", 1.0, 5.0),
        ("box2d3", 32.0, 98.75),
        ("box2d3", 1.0, 45.23),
        ("rapier", 32.0, 98.75),
        ("rapier", 1.0, 45.23),
        ("chipmunk", 1.0, 105.0),
        ("physx", 32.0, 95.0),
        ("godot-character", 1.0, 105.0),
        ("godot-rigid", 1.0, 92.81),
        ("unity-2d", 32.0, 94.08),
        ("unity-3d", 32.0, 94.08),
        ("unity-character", 32.0, 95.0),
        ("gamemaker", 1.0, 95.0),
        ("unreal", 1.0, 100.0),
        ("avian", 1.0, 99.21),
    ];
    for (name, pixels_per_unit, apex) in apexes {
        let engine = Engine::named(name).unwrap().with_pixels_per_unit(pixels_per_unit);
        let jump = JumpTarget::new().speed(600.0).gravity(1800.0).solve(&engine).unwrap();
        assert!((jump.stepped().height - apex).abs() < 0.005, "{name}: {:?}", jump.stepped());
    }
}

#[test]
fn gamemakers_friction_takes_its_amount_from_every_step_before_gravity() {
    let engine = Engine::named("gamemaker").unwrap().with_damping(0.25);
    let jump = JumpTarget::new().speed(600.0).gravity(1800.0).solve(&engine).unwrap();
    for (height, expected) in jump.heights().zip([0.0, 9.25, 17.75, 25.5]) {
        assert!((height - expected).abs() < 1e-9, "{height} is not {expected}");
    }
}

#[test]
fn unreals_terminal_speed_limits_only_the_fall() {
    let target = JumpTarget::new().speed(6000.0).gravity(6000.0);
    let jump = target.solve(&Engine::named("unreal").unwrap()).unwrap();
    let heights: Vec<_> = jump.heights().collect();
    assert!((jump.stepped().height - 3000.0).abs() < 1e-6);
    let last_drop = heights[heights.len() - 2] - heights[heights.len() - 1];
    assert!((last_drop - 4000.0 / 60.0).abs() < 1e-6);
}

#[test]
fn settings_that_no_engine_could_run_are_refused() {
    let rapier = Engine::named("Rapier").unwrap();
    assert_eq!(rapier.with_tick_rate(f64::NAN).validate(), Err(EngineError::TickRate));
    assert_eq!(rapier.with_substeps(0).validate(), Err(EngineError::Substeps));
    assert_eq!(rapier.with_pixels_per_unit(0.0).validate(), Err(EngineError::PixelsPerUnit));
    for engine in Engine::all() {
        assert_eq!(engine.validate(), Ok(()));
        for damping in [-0.1, f64::NAN, f64::INFINITY] {
            assert_eq!(engine.with_damping(damping).validate().unwrap_err().setting(), "damping");
        }
    }
}
