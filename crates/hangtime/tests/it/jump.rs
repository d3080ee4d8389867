//! The jump solver.

use hangtime::Integrator::{Exact, PositionFirst, VelocityFirst};
use hangtime::engine::Engine;
use hangtime::jump::{Jump, JumpError, JumpTarget, JumpWarning};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn launch(speed: f64, gravity: f64) -> JumpTarget {
    JumpTarget::new().speed(speed).gravity(gravity)
}

fn named(name: &str) -> Engine {
    Engine::named(name).unwrap()
}

#[track_caller]
fn solve(target: JumpTarget, engine: impl Into<Engine>) -> Jump {
    let engine = engine.into();
    target.solve(&engine).unwrap_or_else(|error| panic!("{error}: {target:?} in {engine:?}"))
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

#[test]
fn speed_and_gravity_give_height_and_airtime() {
    let ideal = solve(launch(600.0, 1800.0), Exact).ideal();
    assert_eq!(ideal.height(), 100.0);
    assert_near(ideal.airtime(), 0.6667, 5e-5);
    assert_near(ideal.airtime() * 240.0, 160.0, 1e-9);
}

#[test]
fn the_update_order_moves_the_apex_and_the_landing() {
    for (order, height, ticks) in [(VelocityFirst, 95.0, 39), (PositionFirst, 105.0, 41)] {
        let stepped = solve(launch(600.0, 1800.0), order).stepped();
        assert_near(stepped.height, height, 1e-9);
        assert_eq!(stepped.ticks, ticks);
    }
}

#[test]
fn of_two_level_ticks_the_first_is_the_apex() {
    assert_eq!(solve(launch(600.0, 1800.0), VelocityFirst).stepped().apex_tick, 19);
    assert_eq!(solve(launch(600.0, 1800.0), PositionFirst).stepped().apex_tick, 20);
}

#[test]
fn a_heavier_fall_is_shorter_than_the_rise() {
    let ideal = solve(launch(600.0, 1800.0).fall_multiplier(1.5), Exact).ideal();
    assert_near(ideal.time_to_apex(), 0.3333, 5e-5);
    assert_near(ideal.fall_time(), 0.2722, 5e-5);
    assert_near(ideal.airtime(), 0.6055, 5e-5);
}

#[test]
fn height_with_a_time_or_a_gravity_gives_the_rest() {
    let jump = solve(JumpTarget::new().height(120.0).airtime(0.5), Exact);
    assert_eq!((jump.speed(), jump.gravity()), (960.0, 3840.0));
    let jump = solve(JumpTarget::new().height(5.0).gravity(9.81), Exact);
    assert_near(jump.speed(), 9.9045, 5e-5);
    assert_near(jump.ideal().airtime(), 2.0193, 5e-5);
}

#[test]
fn per_frame_numbers_of_classic_games_give_their_heights() {
    for (speed, gravity, height) in [(4.0, 0.125, 66.0), (6.5, 0.21875, 99.84375)] {
        let jump = solve(launch(speed * 60.0, gravity * 3600.0), PositionFirst);
        assert_near(jump.stepped().height, height, 1e-9);
    }
}

#[test]
fn solutions_match_those_that_were_flown_in_the_engines() {
    // Engines with 32-bit floats are aimed a hundredth of a tick early, hence the wider tolerance.
    let flown = [
        ("phaser", 615.0, 1800.0, 0.0),
        ("matter", 660.028314, 1795.492731, 1e-9),
        ("chipmunk", 585.0, 1800.0, 0.0),
        ("box2d2", 615.0, 1800.0, 6e-4),
        ("rapier", 603.75, 1800.0, 6e-4),
        ("godot-rigid", 622.244045, 1798.666386, 6e-4),
    ];
    for (name, speed, gravity, tolerance) in flown {
        let target = JumpTarget::new().height(100.0).airtime(40.0 / 60.0);
        let jump = solve(target, named(name).with_pixels_per_unit(32.0));
        assert_near(jump.speed(), speed, speed * tolerance);
        assert_near(jump.gravity(), gravity, gravity * tolerance);
    }
}

#[test]
fn an_engine_with_32_bit_floats_lands_a_hundredth_of_a_tick_early() {
    let jump = solve(JumpTarget::new().height(3.0).airtime(0.5), named("box2d3"));
    let heights: Vec<_> = jump.heights().collect();
    assert_near(heights[30] / (heights[30] - heights[29]), 0.01, 1e-9);
}

#[test]
fn the_stepped_apex_is_the_same_at_every_tick_rate_and_rounding_is_reported() {
    for order in [VelocityFirst, PositionFirst] {
        for (rate, ticks) in [(30, 20), (50, 33), (60, 40), (64, 43), (120, 80)] {
            let engine = Engine::from(order).with_tick_rate(rate.into());
            let jump = solve(JumpTarget::new().height(48.0).airtime(2.0 / 3.0), engine);
            assert_near(jump.stepped().height, 48.0, 1e-9);
            assert_eq!(jump.stepped().ticks, ticks);
            assert_eq!(matches!(jump.warnings(), [JumpWarning::Rounded { .. }]), rate % 3 != 0);
        }
    }
}

#[test]
fn height_and_length_are_both_met_with_a_heavier_fall() {
    let target = JumpTarget::new().height(48.0).distance(80.0).run_speed(120.0);
    for order in [Exact, VelocityFirst, PositionFirst] {
        let jump = solve(target.fall_multiplier(1.5), order);
        let height = if order == Exact { jump.ideal().height() } else { jump.stepped().height };
        assert_near(height, 48.0, 1e-9);
        assert_eq!(jump.stepped().ticks, 40);
    }
}

#[test]
fn a_distance_with_no_run_speed_gives_the_run_speed() {
    let jump = solve(JumpTarget::new().height(48.0).airtime(0.5).distance(80.0), Exact);
    assert_eq!(jump.run_speed(), Some(160.0));
}

#[test]
fn a_third_value_must_agree() {
    assert!(launch(600.0, 1800.0).height(100.0).airtime(0.6667).solve(&Exact.into()).is_ok());
    let fault = |target: JumpTarget, order: Engine| target.solve(&order).unwrap_err().setting();
    assert_eq!(fault(launch(600.0, 1800.0).height(100.0), named("phaser")), Some("height"));
    let timed = JumpTarget::new().height(48.0).airtime(0.5);
    assert_eq!(fault(timed.time_to_apex(0.4), Exact.into()), Some("time_to_apex"));
    assert_eq!(fault(timed.distance(80.0).run_speed(120.0), Exact.into()), Some("distance"));
}

#[test]
fn a_cap_that_only_slows_the_fall_is_solved_around() {
    let target = JumpTarget::new().height(20.0).airtime(40.0 / 60.0).fall_multiplier(4.0);
    let jump = solve(target, named("planck"));
    assert!(matches!(jump.warnings(), [JumpWarning::SpeedCap { .. }]));
    assert_near(jump.stepped().height, 20.0, 1e-9);
    assert_eq!(jump.stepped().ticks, 40);
}

#[test]
fn running_counts_toward_a_cap_on_the_whole_velocity() {
    let jump = solve(launch(100.0, 300.0).run_speed(100.0), named("planck"));
    assert!(matches!(jump.warnings(), [JumpWarning::SpeedCapWhenRunning { .. }]));
    assert_eq!(solve(launch(9000.0, 9000.0).run_speed(9000.0), named("phaser")).warnings(), []);
}

#[test]
fn impossible_jumps_say_why() {
    let error = |target: JumpTarget, engine| target.solve(&engine).unwrap_err();
    let high = JumpTarget::new().height(100.0);
    assert!(matches!(error(high.airtime(0.5), named("box2d2")), JumpError::SpeedCap { .. }));
    assert!(matches!(error(high.airtime(1e9), named("matter")), JumpError::TooLong { .. }));
    assert!(matches!(error(high.airtime(0.02), named("matter")), JumpError::TooShort { .. }));
    // Air friction stops a launch at 50 px/s after 82.5 px, however weak gravity is.
    assert_eq!(error(high.speed(50.0), named("matter")), JumpError::OutOfReach);
    let dragged = named("phaser").with_damping(2000.0);
    assert_eq!(error(launch(600.0, 1800.0), dragged), JumpError::NeverLands);
}

#[test]
fn a_heavier_fall_brings_down_a_body_that_drag_would_hold_up() {
    let target = JumpTarget::new().gravity(100.0).time_to_apex(0.5).fall_multiplier(8.0);
    assert_eq!(solve(target, named("phaser").with_damping(200.0)).stepped().apex_tick, 30);
}

#[test]
fn a_jump_of_a_million_ticks_still_lands_on_its_tick() {
    let jump = solve(JumpTarget::new().height(100.0).airtime(1e6 / 60.0), VelocityFirst);
    assert_eq!(jump.stepped().ticks, 1_000_000);
}

/// Any engine, with any of its settings that leave a jump recognisable.
fn engines() -> impl Strategy<Value = Engine> {
    let names = prop::sample::select(Engine::all().collect::<Vec<_>>());
    let strength = prop_oneof![Just(0.0), 0.0..1.0_f64];
    (names, 30..=240_u32, strength, 1..=8_u32).prop_map(|(engine, rate, strength, substeps)| {
        let damping = match engine.name() {
            "phaser" => 100.0 * strength,
            "gamemaker" => strength / 1000.0,
            "matter" => strength / 20.0,
            "chipmunk" | "phaser-damping" => 1.0 - 0.9 * strength,
            _ => 3.0 * strength,
        };
        let if_valid = |changed: Engine, old| changed.validate().map_or(old, |()| changed);
        let engine = engine.with_tick_rate(rate.into());
        let engine = if_valid(engine.with_damping(damping), engine);
        if_valid(engine.with_substeps(substeps), engine)
    })
}

fn fall_multipliers() -> impl Strategy<Value = f64> {
    prop_oneof![Just(1.0), Just(4.0), 0.6..8.0]
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// The values come from a real flight, so a solution is known to exist.
    #[test]
    fn any_two_values_of_a_jump_are_met_in_any_engine(
        engine in engines(),
        speed in 200.0..1500.0,
        gravity in 300.0..3000.0,
        multiplier in fall_multipliers(),
    ) {
        prop_assume!(!engine.is_exact());
        let engine = if engine.speed_cap().is_some_and(|cap| cap < 1e3) {
            engine.with_pixels_per_unit(100.0)
        } else {
            engine
        };
        let base = JumpTarget::new().fall_multiplier(multiplier);
        let known = solve(base.speed(speed).gravity(gravity), engine).stepped();
        prop_assume!(known.apex_tick > 0);
        let seconds = |ticks| f64::from(ticks) / engine.tick_rate();
        let (airtime, rise) = (seconds(known.ticks), seconds(known.apex_tick));
        let high = base.height(known.height);
        for target in [high.speed(speed), high.gravity(gravity), high.airtime(airtime), high.time_to_apex(rise)] {
            assert_near(solve(target, engine).stepped().height, known.height, 1e-9 * known.height);
        }
        for sized in [high, base.speed(speed), base.gravity(gravity)] {
            prop_assert_eq!(solve(sized.airtime(airtime), engine).stepped().ticks, known.ticks);
            prop_assert_eq!(solve(sized.time_to_apex(rise), engine).stepped().apex_tick, known.apex_tick);
        }
    }

    #[test]
    fn any_two_values_give_back_the_same_exact_curve(
        speed in 0.1..1e4,
        gravity in 100.0..1e5,
        multiplier in fall_multipliers(),
    ) {
        let base = JumpTarget::new().fall_multiplier(multiplier);
        let ideal = solve(base.speed(speed).gravity(gravity), Exact).ideal();
        let high = base.height(ideal.height());
        let timed = [high, base.speed(speed), base.gravity(gravity)]
            .map(|sized| [sized.airtime(ideal.airtime()), sized.time_to_apex(ideal.time_to_apex())]);
        for target in [[high.speed(speed), high.gravity(gravity)]].into_iter().chain(timed).flatten() {
            let jump = solve(target, Exact);
            assert_near(jump.speed(), speed, 1e-12 * speed);
            assert_near(jump.gravity(), gravity, 1e-12 * gravity);
        }
    }

    #[test]
    fn every_height_and_tick_count_can_be_had_where_no_cap_is_in_the_way(
        engine in engines(),
        height in 1.0..500.0,
        ticks in 2..200_u32,
        multiplier in fall_multipliers(),
    ) {
        prop_assume!(!engine.is_exact());
        let has_drag = matches!(engine.name(), "phaser" | "gamemaker");
        let engine = if has_drag { engine.with_damping(engine.damping() / 1e4) } else { engine };
        let target = JumpTarget::new().height(height).airtime(f64::from(ticks) / engine.tick_rate());
        let stepped = solve(target.fall_multiplier(multiplier), engine.with_pixels_per_unit(1e4)).stepped();
        assert_near(stepped.height, height, 1e-9 * height);
        prop_assert_eq!(stepped.ticks, ticks);
    }

    /// A game loop with 32-bit floats and a plain `v > 0` must switch gravity on the same tick.
    #[test]
    fn a_solution_survives_the_rounding_of_a_real_game_loop(
        height in 1.0..500.0,
        ticks in 6..200_u32,
        multiplier in fall_multipliers(),
    ) {
        let target = JumpTarget::new().height(height).airtime(f64::from(ticks) / 60.0);
        let jump = solve(target.fall_multiplier(multiplier), named("godot-character"));
        let (mut y, mut v, mut flown) = (0.0_f32, jump.speed() as f32, 0);
        while flown == 0 || y > 0.0 {
            y += v / 60.0;
            v -= (jump.gravity() * if v > 0.0 { 1.0 } else { multiplier }) as f32 / 60.0;
            flown += 1;
        }
        prop_assert_eq!(flown, ticks);
    }
}
