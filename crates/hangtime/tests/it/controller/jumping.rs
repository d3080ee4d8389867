//! The height and the length of jumps.

use hangtime::settings::{AirJumpMode, JumpSettings};
use hangtime::{Event, Integrator, Material, Settings, Tile, Vec2, WorldBuilder};

use super::random::Random;
use super::stage::*;

/// Asserts that a jump with the button held for these ticks reaches `height` and no more. It is
/// felt for with one-way platforms, because the apex may fall between two ticks.
#[track_caller]
fn assert_reaches(settings: Settings, held: usize, height: f64) {
    let lands_at = |top: f64| {
        let mut stage = Stage::on_floor(settings, &[one_way(top)]);
        stage.hold(1, JUMP);
        while !stage.body.is_grounded() {
            stage.hold(1, NONE.with(JUMP, stage.ticks.len() < held));
        }
        stage.height()
    };
    assert_eq!(lands_at(height), height, "short of {height}: {settings:?}");
    assert_eq!(lands_at(height + 0.0001), 0.0, "over {height}: {settings:?}");
}

const HELD: usize = usize::MAX;

fn stated(jump: JumpSettings) -> Settings {
    tuning(&[]).jump(jump)
}

#[test]
fn a_jump_has_its_height_and_airtime_at_any_rate_and_in_any_update_order() {
    for integrator in INTEGRATORS {
        for rate in [30.0, 50.0, 60.0, 64.0, 120.0] {
            let settings = tuning(&[("tick_rate", rate)]).integrator(integrator);
            assert_reaches(settings, HELD, 48.0);
            let mut stage = Stage::on_floor(settings, &[]);
            let ticks = stage.until(Event::Land, JUMP).ticks.len() as f64;
            let wanted = rate * 2.0 / 3.0;
            if wanted.fract() == 0.0 {
                assert_eq!(ticks, wanted, "{integrator:?} at {rate}");
            } else {
                assert!((ticks - wanted).abs() < 1.0, "{integrator:?} at {rate}: {ticks}");
                let is_rounded = integrator != Integrator::Exact;
                assert!(!is_rounded || !stage.profile.warnings().is_empty());
            }
        }
    }
}

#[test]
fn raw_numbers_give_what_a_hand_written_loop_gives() {
    let fly = |speed, gravity, integrator| {
        let jump = JumpSettings::new().speed(speed).gravity(gravity);
        let mut stage = Stage::on_floor(stated(jump).integrator(integrator), &[]);
        stage.until(Event::Land, JUMP);
        assert_near(stage.profile.jump_height(), stage.apex());
        (stage.apex(), stage.ticks.len())
    };
    assert_eq!(fly(600.0, 1800.0, Integrator::Exact), (100.0, 40));
    assert_eq!(fly(600.0, 1800.0, Integrator::VelocityFirst), (95.0, 39));
    assert_eq!(fly(600.0, 1800.0, Integrator::PositionFirst), (105.0, 41));
    assert_eq!(fly(240.0, 450.0, Integrator::PositionFirst).0, 66.0);
    assert_eq!(fly(390.0, 787.5, Integrator::PositionFirst).0, 99.84375);
}

#[test]
fn height_and_distance_are_both_met_with_a_heavier_fall() {
    for integrator in INTEGRATORS {
        let jump = JumpSettings::new().height(48.0).distance(80.0).fall_multiplier(1.5);
        let settings = stated(jump).integrator(integrator);
        assert_reaches(settings, HELD, 48.0);
        let mut stage = Stage::on_floor(settings, &[]);
        let take_off = stage.hold(5, RIGHT).x();
        assert_near(stage.until(Event::Land, RIGHT | JUMP).x() - take_off, 80.0);
    }
}

#[test]
fn a_full_jump_and_a_tap_keep_their_heights_with_hang_and_hold() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let height = random.length(40.0, 120.0);
        let tap = random.length(0.4 * height, 0.9 * height);
        let (hold, hang) = (random.length(0.02, 0.15), random.length(10.0, 200.0));
        let jump = JumpSettings::new()
            .height(height)
            .min_height(tap)
            .fall_multiplier(random.length(1.0, 2.0))
            .hold_time(random.pick(&[0.0, 0.025, 0.075, hold]))
            .hang_speed(random.pick(&[0.0, hang]))
            .hang_gravity(random.length(0.2, 1.0));
        let (speed, gravity, time) = (4.0 * height, 12.0 * height, random.length(0.3, 0.5));
        let jump =
            random.pick(&[jump.time_to_apex(time), jump.speed(speed), jump.gravity(gravity)]);
        let rate = random.pick(&[30.0, 50.0, 60.0, 144.0, 240.0]);
        for integrator in INTEGRATORS {
            let settings = stated(jump).tick_rate(rate).integrator(integrator);
            assert_reaches(settings, HELD, height);
            assert_reaches(settings, 1, tap);
        }
    }
}

#[test]
fn a_jump_mounts_a_ledge_of_its_height_and_none_higher() {
    let mut random = Random::new(2);
    for _ in 0..300 {
        let height = random.length(10.0, 200.0);
        let settings = tuning(&[
            ("tick_rate", random.length(30.0, 240.0).round()),
            ("jump.height", height),
            ("jump.airtime", random.length(0.4, 1.2)),
            ("jump.fall_multiplier", random.length(1.0, 2.5)),
            ("run.time_to_speed", random.pick(&[0.0, 0.1, 0.6])),
            ("ground.step_up", random.pick(&[0.0, 4.0])),
            ("jump.corner_correction", random.pick(&[0.0, 4.0])),
        ]);
        let settings = settings.integrator(random.pick(&INTEGRATORS));
        for (ledge, landing) in [(height, height), (height + 0.0001, 0.0)] {
            let mut stage = Stage::on_floor(settings, &[solid([20.0, 900.0], [0.0, ledge])]);
            stage.until(Event::WallRight, RIGHT).until(Event::Land, RIGHT | JUMP);
            assert_eq!(stage.height(), landing, "{settings:?}");
        }
    }
}

#[test]
fn a_jump_stated_in_tiles_mounts_that_many_tiles_of_any_size() {
    for size in [0.1, 0.16, 0.32, 0.7, 1.0, 10.0 / 3.0, 16.1, 21.0, 70.0] {
        let mut builder = WorldBuilder::new(8, 8, Vec2::new(size, size)).unwrap();
        for (column, row) in (0..8).flat_map(|column| (4..8).map(move |row| (column, row))) {
            if row == 7 || column >= 2 {
                builder.place(column, row, Tile::SOLID);
            }
        }
        let sizes = [("body.width", size), ("body.height", size), ("run.speed", 8.0 * size)];
        let mut settings = without("jump.min_height", tuning(&sizes));
        settings.jump.height = Some(3.0 * size);
        let mut stage = Stage::new(settings, builder, Vec2::new(size, 7.0 * size));
        assert_near(stage.until(Event::Land, RIGHT | JUMP).height(), -4.0 * size);
    }
}

#[test]
fn the_free_arc_is_the_same_at_every_rate() {
    let mut random = Random::new(3);
    for _ in 0..60 {
        let settings = tuning(&[
            ("jump.height", random.length(60.0, 200.0)),
            ("jump.min_height", random.length(40.0, 60.0)),
            ("jump.fall_multiplier", random.length(1.0, 2.5)),
            ("jump.max_fall_speed", random.length(100.0, 600.0)),
            ("jump.hang_speed", random.pick(&[0.0, 70.0])),
            ("jump.hold_time", random.pick(&[0.0, 0.13])),
            ("run.time_to_speed", random.length(0.0, 0.5)),
            ("run.air_friction", random.length(0.8, 0.99)),
        ]);
        let release = 1 + random.below(8);
        // Where the body is every sixth of a second, which each rate has a tick for.
        let arc = |rate: usize| {
            let platform = solid([-7.0, -5.9999], [-1.0, 0.0]);
            let mut stage =
                Stage::new(settings.tick_rate(rate as f64), floating(&[platform]), Vec2::ZERO);
            let input = |sixth| NONE.with(JUMP, sixth < release).with(RIGHT, sixth < 3);
            (0..9).map(|sixth| stage.hold(rate / 6, input(sixth)).body.position()).collect()
        };
        let slowest: Vec<Vec2> = arc(30);
        for rate in [48, 60, 90, 144, 240] {
            let places: Vec<Vec2> = arc(rate);
            for (place, wanted) in places.iter().zip(&slowest) {
                assert!((*place - *wanted).length() < 1e-5, "{rate} Hz: {place:?} for {wanted:?}");
            }
        }
    }
}

#[test]
fn holding_for_longer_never_gives_a_lower_jump() {
    let base = without("jump.min_height", tuning(&[("jump.hang_speed", 40.0)]));
    let ways = [
        base.jump.min_height(16.0),
        base.jump.release_speed(60.0),
        base.jump.release_scale(0.5),
        base.jump.release_gravity(3.0),
        base.jump.hold_time(0.2),
    ];
    for jump in ways {
        let apex =
            |held| Stage::on_floor(base.jump(jump), &[]).hold(held, JUMP).hold(40, NONE).apex();
        let heights: Vec<f64> = (1..30).map(apex).collect();
        assert!(heights.windows(2).all(|pair| pair[1] > pair[0] - 0.03), "{heights:?}");
        assert!(heights[0] < 24.0 && heights[28] > 47.9, "{heights:?}");
    }
}

#[test]
fn each_way_of_letting_go_shortens_the_jump_as_its_formula_says() {
    // After 5 ticks the body is 21 px up, and rises at 216 px/s against 864 px/s².
    let jump = without("jump.min_height", tuning(&[])).jump;
    assert_reaches(stated(jump), 5, 48.0);
    assert_reaches(stated(jump.release_speed(72.0)), 5, 21.0 + 3.0);
    assert_reaches(stated(jump.release_scale(0.5)), 5, 21.0 + 27.0 / 4.0);
    assert_reaches(stated(jump.release_gravity(3.0)), 5, 21.0 + 27.0 / 3.0);
    assert_reaches(stated(jump.min_height(16.0)), 5, 21.0 + 4.0);

    let held = JumpSettings::new().speed(120.0).gravity(900.0).hold_time(0.2);
    assert_reaches(stated(held), 5, 10.0 + 8.0);
    assert_reaches(stated(held), HELD, 24.0 + 8.0);
}

#[test]
fn a_hang_lengthens_the_jump() {
    let airtime = |changes: &[(&str, f64)]| {
        Stage::on_floor(tuning(changes), &[]).until(Event::Land, JUMP).ticks.len()
    };
    let [mild, strong] = [0.5, 0.25]
        .map(|share| airtime(&[("jump.hang_speed", 60.0), ("jump.hang_gravity", share)]));
    assert!(airtime(&[]) < mild && mild < strong);
}

#[test]
fn falling_speed_stops_at_its_cap() {
    for integrator in INTEGRATORS {
        let mut stage = Stage::new(tuning(&[]).integrator(integrator), void(), Vec2::ZERO);
        let before = stage.hold(60, NONE).height();
        assert_near(before - stage.hold(10, NONE).height(), 80.0);
        assert_eq!(stage.body.velocity().y, 480.0);
    }
}

#[test]
fn landing_puts_the_feet_on_the_surface_and_standing_stores_no_speed() {
    let mut stage = Stage::new(tuning(&[]), floor(&[]), at(0.0, 100.3));
    stage.until(Event::Land, NONE);
    for _ in 0..100 {
        assert!(stage.body.is_grounded());
        assert_eq!((stage.height(), stage.body.velocity()), (0.0, Vec2::ZERO));
        stage.hold(1, NONE);
    }
    assert_eq!(stage.count(Event::Land), 1);
}

#[test]
fn double_and_triple_jumps_stack_and_come_back_on_landing() {
    for air_jumps in [1, 2] {
        let settings = tuning(&[("jump.air_jumps", air_jumps as f64)]);
        let mut stage = Stage::on_floor(without("jump.min_height", settings), &[]);
        for round in 1..=2 {
            for _ in 0..3 {
                stage.hold(19, JUMP).hold(1, NONE);
            }
            stage.until(Event::Land, NONE);
            assert_eq!(stage.count(Event::AirJump), round * air_jumps);
            assert_eq!(stage.count(Event::Jump), round * (air_jumps + 1));
        }
        assert_near(stage.apex(), 48.0 * (air_jumps + 1) as f64);
    }
}

#[test]
fn an_air_jump_sets_or_adds_speed_and_can_have_its_own_height() {
    let jump = without("jump.min_height", tuning(&[])).jump.air_jumps(1);
    let apex = |jump, wait| {
        Stage::on_floor(stated(jump), &[]).hold(1, JUMP).hold(wait, NONE).hold(60, JUMP).apex()
    };
    // After 10 ticks the body is 36 px up, with half its speed.
    assert_near(apex(jump, 9), 36.0 + 48.0);
    assert_near(apex(jump.air_jump_mode(AirJumpMode::Add), 9), 36.0 + 48.0 * 1.5 * 1.5);
    assert_near(apex(jump.air_jump_height(12.0), 19), 48.0 + 12.0);
}

#[test]
fn a_spring_throws_to_its_height_whatever_is_held() {
    let surface = hangtime::Surface::new().spring(100.0);
    let spring = hangtime::Block::new(area([-8.0, 8.0], [0.0, 4.0]), Material::Solid);
    for integrator in INTEGRATORS {
        for input in [NONE, JUMP] {
            let settings = tuning(&[("jump.hang_speed", 50.0)]).integrator(integrator);
            let world = floor(&[spring.surface(surface), one_way(104.0), one_way(104.0001)]);
            let mut stage = Stage::new(settings, world, at(0.0, 30.0));
            assert_eq!(stage.until(Event::Spring, input).until(Event::Land, input).height(), 104.0);
        }
    }
}

#[test]
fn a_spring_throws_higher_with_jump_held_if_the_profile_says_so() {
    let mut spring = solid([-20.0, 20.0], [0.0, 1.0]);
    spring.surface.spring = 80.0;
    for integrator in INTEGRATORS {
        for (held, height) in [(NONE, 81.0), (JUMP, 121.0)] {
            let settings = tuning(&[("jump.spring_boost", 1.5)]).integrator(integrator);
            let mut stage = Stage::new(settings, floor(&[spring]), at(0.0, 20.0));
            stage.until(Event::Spring, held).until(Event::Spring, NONE);
            assert!((stage.apex() - height).abs() < 0.04, "{integrator:?}: {}", stage.apex());
        }
    }
}

#[test]
fn a_running_jump_grows_in_four_steps_to_its_own_height() {
    for integrator in INTEGRATORS {
        let settings = tuning(&[("jump.running_height", 64.0)]).integrator(integrator);
        for (tilt, height) in [(0.1, 48.0), (0.25, 52.0), (-0.55, 56.0), (0.8, 60.0), (-1.0, 64.0)]
        {
            let lands_at = |top: f64| {
                let mut stage = Stage::on_floor(settings, &[one_way(top)]);
                stage.hold(2, NONE.with_stick(tilt)).until(Event::Land, JUMP).height()
            };
            assert_eq!((lands_at(height), lands_at(height + 0.0001)), (height, 0.0));
        }
    }
}

#[test]
fn an_air_jump_multiplies_the_side_speed_without_building_it_up() {
    let changes =
        [("jump.air_jumps", 2.0), ("jump.air_jump_boost", 2.5), ("run.acceleration", 600.0)];
    let mut stage = Stage::on_floor(tuning(&changes), &[]);
    assert_eq!(stage.hold(20, LEFT).hold(5, LEFT | JUMP).body.velocity().x, -120.0);
    for _ in 0..2 {
        assert_near(stage.hold(1, LEFT).hold(1, LEFT | JUMP).body.velocity().x, -290.0);
    }
    assert_eq!(stage.hold(20, LEFT).body.velocity().x, -120.0);
}

#[test]
fn the_template_order_moves_as_a_script_that_adds_gravity_before_it_reads_the_button() {
    let jump = JumpSettings::new().speed(400.0).gravity(980.0).release_speed(200.0).air_jumps(1);
    let mut settings = stated(jump).integrator(Integrator::GodotTemplate);
    settings.run = settings.run.acceleration(900.0).air_acceleration(300.0);
    let mut stage = Stage::on_floor(settings, &[]);
    let (mut place, mut velocity, mut was_held) = (Vec2::ZERO, Vec2::ZERO, false);
    for tick in 0..70 {
        let (is_held, is_on_floor) = (!(4..30).contains(&tick), tick == 0);
        velocity.y += if is_on_floor { 0.0 } else { 980.0 / 60.0 };
        if is_held != was_held {
            velocity.y = if is_held { -400.0 } else { libm::fmax(velocity.y, -200.0) };
        }
        velocity.x = libm::fmin(velocity.x + if is_on_floor { 15.0 } else { 5.0 }, 120.0);
        (place, was_held) = (place + velocity / 60.0, is_held);
        let body = stage.hold(1, RIGHT.with(JUMP, is_held)).body;
        assert!((body.position() - place).length() < 1e-5, "tick {tick}: {body:?}");
        assert!((body.velocity() - velocity).length() < 1e-5, "tick {tick}: {body:?}");
    }
}
