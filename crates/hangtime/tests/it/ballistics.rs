#![allow(clippy::disallowed_methods, reason = "std is the independent reference here")]

use hangtime::ballistics::{
    BallisticsError, Body, Drag, Friction, Launch, Physics, Plane, Vector, degrees, polar,
};
use hangtime::engine::Engine;
use hangtime::{Block, Integrator, Material, Rect, Vec2, Vec3, World, WorldBuilder};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const UP: Vec2 = Vec2::new(0.0, 1.0);
const TICK: f64 = 1.0 / 60.0;

fn earth() -> Physics<Vec2> {
    Physics::new(UP * -980.0).unwrap()
}

fn floor() -> Plane<Vec2> {
    Plane::new(Vec2::ZERO, UP).unwrap()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected}");
}

/// Where a body is after being stepped through a launch, `step` seconds at a time.
fn flown<V: Vector>(physics: &Physics<V>, from: V, launch: Launch<V>, step: f64) -> V {
    let mut body = Body::new(from);
    body.velocity = launch.velocity;
    let whole = (launch.time / step).floor();
    (0..whole as u32).for_each(|_| body.step(physics, step));
    body.step(physics, launch.time - whole * step);
    body.position
}

#[test]
fn throws_match_the_reference_figures() {
    let best = earth().best_angle(500.0, 100.0).unwrap();
    assert_near(best, 36.822, 5e-4);
    for (angle, height, airtime, range) in [
        (45.0, 0.0, 0.7215, 255.102),
        (45.0, 100.0, 0.9389, 331.951),
        (30.0, 100.0, 0.7739, 335.112),
        (best, 100.0, 0.8513, 340.731),
    ] {
        let flight = earth().throw(UP * height, polar(500.0, angle)).unwrap();
        let landing = flight.landing(floor()).unwrap();
        assert_near(landing.time, airtime, 5e-5);
        assert_near(landing.position.x, range, 5e-4);
        let rise = (500.0 * f64::sin(angle.to_radians())).powi(2) / 1960.0;
        assert_near(flight.apex().unwrap().position.y, height + rise, 1e-9);
    }
}

#[test]
fn a_solved_launch_hits_in_an_engine_where_the_textbook_one_falls_short() {
    for (damping, textbook_end) in [(0.0, [300.0, -8.2]), (0.1, [285.2, -16.3])] {
        let engine = Engine::from(Integrator::VelocityFirst).with_damping(damping);
        let physics = earth().with_engine(engine).unwrap();
        let textbook = physics.throw(Vec2::ZERO, Vec2::new(300.0, 490.0)).unwrap().at(1.0);
        assert_near((textbook.position - textbook_end.into()).length(), 0.0, 0.07);

        let launch = physics.aim(Vec2::ZERO, Vec2::new(300.0, 0.0)).in_time(1.0).unwrap();
        let (mut position, mut velocity) = (Vec2::ZERO, launch.velocity);
        for _ in 0..60 {
            velocity = velocity * (1.0 - damping * TICK) - UP * (980.0 * TICK);
            position += velocity * TICK;
        }
        assert_near((position - Vec2::new(300.0, 0.0)).length(), 0.0, 1e-6);
    }
}

#[test]
fn every_engine_hits_with_both_arcs() {
    let target = Vec2::new(200.0, 30.0);
    let constant_drags = [("phaser", 400.0), ("gamemaker", 0.1)]
        .map(|(name, drag)| Engine::named(name).unwrap().with_damping(drag));
    let in_metres = Engine::all().map(|engine| engine.with_pixels_per_unit(32.0));
    for engine in in_metres.chain(constant_drags) {
        let physics = earth().with_engine(engine).unwrap();
        let arcs = physics.aim(Vec2::ZERO, target).at_speed(800.0).unwrap();
        for launch in [arcs.low, arcs.high.unwrap()] {
            assert_near(launch.velocity.length(), 800.0, 1e-6);
            let end = flown(&physics, Vec2::ZERO, launch, 1.0 / engine.tick_rate());
            assert!((end - target).length() < 1e-6, "{}: {end:?}", engine.name());
        }
    }
}

#[test]
fn leading_allows_for_the_flight_time_changing_as_the_target_moves() {
    let aim = Physics::new(Vec2::ZERO).unwrap().aim(Vec2::ZERO, Vec2::new(300.0, 0.0));
    let arcs = aim.leading(Vec2::new(-50.0, 0.0)).at_speed(200.0).unwrap();
    assert_near(arcs.low.time, 1.2, 1e-12);
    assert_near(arcs.low.velocity.x * arcs.low.time, 240.0, 1e-9);
    assert_eq!(arcs.high, None);

    let fleeing = aim.leading(Vec2::new(250.0, 0.0)).at_speed(200.0);
    let Err(BallisticsError::OutOfRange { least_speed }) = fleeing else { panic!("{fleeing:?}") };
    assert_near(least_speed, 250.0, 1e-6);
}

#[test]
fn the_limit_of_range_has_one_arc_and_beyond_it_the_error_gives_the_speed() {
    let aim = |x| earth().aim(Vec2::ZERO, Vec2::new(x, 0.0));
    let limit = aim(500.0 * 500.0 / 980.0).at_speed(500.0 - 1e-10).unwrap();
    assert_near(degrees(limit.low.velocity), 45.0, 1e-9);
    assert_eq!(limit.high, None);

    let beyond = aim(-500.0).at_speed(500.0);
    let Err(BallisticsError::OutOfRange { least_speed }) = beyond else { panic!("{beyond:?}") };
    assert_near(least_speed, 700.0, 1e-9);
}

#[test]
fn targets_above_below_and_at_the_launch_point_are_hit_vertically() {
    let arcs = |y| earth().aim(Vec2::ZERO, UP * y).at_speed(490.0).unwrap();
    let angles = |y| [arcs(y).low, arcs(y).high.unwrap()].map(|arc| degrees(arc.velocity));
    assert_eq!(angles(100.0), [90.0, 90.0]);
    assert_eq!(angles(-100.0), [-90.0, 90.0]);
    assert_near(arcs(0.0).low.time, 1.0, 1e-12);
    assert_eq!(arcs(0.0).high, None);
}

#[test]
fn a_spring_may_peak_exactly_at_its_ledge() {
    let spring = earth().aim(Vec2::ZERO, Vec2::new(30.0, 122.5)).with_apex(122.5).unwrap();
    assert_near((spring.velocity - Vec2::new(60.0, 490.0)).length(), 0.0, 1e-4);
}

#[test]
fn questions_without_an_answer_are_errors() {
    let space = Physics::new(Vec2::ZERO).unwrap();
    let drifting = space.throw(UP, UP).unwrap();
    assert_eq!(drifting.landing(floor()), Err(BallisticsError::NeverLands));
    assert_eq!(drifting.apex(), Err(BallisticsError::NoGravity));
    assert_eq!(space.aim(Vec2::ZERO, UP).least_speed(), Err(BallisticsError::NoGravity));
    assert!(space.aim(UP, UP).at_speed(1.0).is_err());
    assert_eq!(earth().best_angle(100.0, -100.0), Err(BallisticsError::NeverLands));
    assert_eq!(
        earth().aim(Vec2::ZERO, UP * 50.0).with_apex(49.0),
        Err(BallisticsError::ApexTooLow)
    );
    let in_pixels = earth().with_engine(Engine::named("box2d2").unwrap()).unwrap();
    assert_eq!(in_pixels.aim(Vec2::ZERO, UP * 50.0).in_time(1.0), Err(BallisticsError::SpeedCap));
    assert!(Physics::new(UP * f64::NAN).is_err());
    assert!(earth().with_drag(Drag::Linear(-1.0)).is_err());
    assert!(Body::new(UP).with_mass(0.0).is_err());
}

/// Many small midpoint steps, sharing no code with the library.
fn finely_integrated(mut velocity: Vec2, drag: impl Fn(f64) -> f64, cap: f64, time: f64) -> Vec2 {
    let (steps, mut position) = (200_000, Vec2::ZERO);
    let step = time / f64::from(steps);
    let moved = |from: Vec2, slope_at: Vec2, span: f64| {
        let next = from + (UP * -980.0 - slope_at * drag(slope_at.length())) * span;
        Vec2::new(next.x, next.y.max(-cap))
    };
    for _ in 0..steps {
        let middle = moved(velocity, velocity, step / 2.0);
        position += middle * step;
        velocity = moved(velocity, middle, step);
    }
    position
}

#[test]
fn drag_agrees_with_an_independent_fine_integration() {
    for (angle, cap) in [(50.0, 1e9), (90.0, 1e9), (-20.0, 1e9), (70.0, 120.0), (-80.0, 120.0)] {
        let (velocity, capped) = (polar(700.0, angle), earth().with_max_fall_speed(cap).unwrap());
        let start = Vec2::new(velocity.x, velocity.y.max(-cap));
        let predicted =
            |drag| capped.with_drag(drag).unwrap().throw(Vec2::ZERO, velocity).unwrap().at(3.0);
        for k in [1e-5, 1e-3, 0.03] {
            let expected = finely_integrated(start, |speed| k * speed, cap, 3.0);
            let miss = (predicted(Drag::Quadratic(k)).position - expected).length();
            assert!(miss < 1e-6 * expected.length(), "k {k}, angle {angle}: {miss}");
        }
        let expected = finely_integrated(start, |_| 1.5, cap, 3.0);
        assert_near((predicted(Drag::Linear(1.5)).position - expected).length(), 0.0, 1e-4);
    }
}

#[test]
fn with_drag_no_angle_beats_the_best_one() {
    for (drag, height) in [(Drag::Linear(2.0), 0.0), (Drag::Quadratic(0.01), -30.0)] {
        let physics = earth().with_drag(drag).unwrap();
        let range = |angle| {
            let flight = physics.throw(UP * height, polar(500.0, angle)).unwrap();
            flight.landing(floor()).map_or(0.0, |landing| landing.position.x)
        };
        let best = range(physics.best_angle(500.0, height).unwrap());
        assert!((0..=180).all(|half| range(f64::from(half) / 2.0) <= best));
    }
}

#[test]
fn a_body_jumps_lands_and_stores_no_speed() {
    let physics = Physics::new(Vec3::new(0.0, 0.0, -10.0)).unwrap();
    let ground = Plane::new(Vec3::ZERO, Vec3::new(0.0, 0.0, 2.0)).unwrap();
    let mut body = Body::new(Vec3::ZERO).with_mass(4.0).unwrap().landing_on(ground);
    body.apply_impulse(Vec3::new(8.0, 0.0, 20.2));
    for tick in 1..=120 {
        body.step(&physics, TICK);
        assert_eq!(body.is_grounded(), tick > 60, "tick {tick}");
    }
    assert_eq!((body.position.z, body.velocity), (0.0, Vec3::new(2.0, 0.0, 0.0)));
    assert_near(body.position.x, 4.0, 1e-12);
}

#[test]
fn a_body_stays_grounded_while_it_slides_down_a_tilted_plane() {
    let mut body =
        Body::new(Vec2::ZERO).landing_on(Plane::new(UP * 0.0, polar(1.0, 60.0)).unwrap());
    for tick in 0..600 {
        body.step(&earth(), TICK);
        assert!(body.is_grounded(), "tick {tick}");
    }
    assert_near(body.position.length(), 490.0 * 100.0 / 2.0, 1e-6);
}

#[test]
fn gravity_switches_off_and_on_and_flips() {
    let mut body = Body::new(UP * 100.0).landing_on(floor());
    let mut after_a_second = |scale| {
        body.gravity_scale = scale;
        body.step(&earth(), 1.0);
        (body.position.y, body.is_grounded())
    };
    assert_eq!(after_a_second(0.0), (100.0, false));
    assert_eq!(after_a_second(1.0), (0.0, true));
    assert_eq!(after_a_second(-1.0), (490.0, false));
}

#[test]
fn a_projectile_ends_where_its_flight_was_predicted_to_land() {
    let physics = earth().with_drag(Drag::Quadratic(0.002)).unwrap();
    let mut body = Body::new(UP * 10.0).ending_on(floor());
    body.velocity = polar(500.0, 60.0);
    let landing = physics.throw(body.position, body.velocity).unwrap().landing(floor()).unwrap();
    (0..600).for_each(|_| body.step(&physics, TICK));
    assert!(body.has_ended());
    assert_near((body.position - landing.position).length(), 0.0, 1e-4);
}

#[test]
fn friction_slides_as_far_as_a_stepped_loop_does() {
    let friction = Friction::new(0.9, 60.0).unwrap();
    for rate in [30.0, 60.0, 144.0] {
        let kept = friction.kept_per_tick(rate);
        let speeds = (0..5000).map(|tick| 240.0 * kept.powi(tick) / rate);
        let slide = |integrator| friction.stopping_distance(240.0, rate, integrator);
        assert_near(slide(Integrator::PositionFirst), speeds.clone().sum(), 1e-9);
        assert_near(slide(Integrator::VelocityFirst), speeds.skip(1).sum(), 1e-9);
        assert_near(slide(Integrator::Exact), 37.9649, 1e-4);
    }
}

/// A room of 20 by 10 tiles with a shelf and a wall, and a floor under its left half.
fn room() -> World {
    let mut room = WorldBuilder::new(20, 10, Vec2::new(16.0, 16.0)).unwrap();
    room.add(Block::new(Rect::new(0.0, 144.0, 160.0, 16.0), Material::Solid));
    room.add(Block::new(Rect::new(96.0, 96.0, 1.0, 48.0), Material::Solid));
    room.add(Block::new(Rect::new(0.0, 80.0, 32.0, 4.0), Material::OneWay));
    room.build().unwrap()
}

#[test]
fn a_throw_stops_at_the_first_thing_that_it_meets_in_a_level() {
    let (room, physics) = (room(), Physics::new(UP * 1000.0).unwrap());
    let hit = |velocity: [f64; 2], size: f64| {
        let flight = physics.throw(Vec2::new(16.0, 130.0), velocity.into()).unwrap();
        flight.first_hit(&room, Vec2::new(size, size)).unwrap()
    };
    let thin_wall = hit([1e5, 0.0], 8.0).unwrap();
    assert_near(thin_wall.position.x, 92.0, 1e-9);
    assert_eq!(thin_wall.normal, Vec2::new(-1.0, 0.0));

    let shelf = hit([0.0, -400.0], 0.0).unwrap();
    assert_near(shelf.position.y, 80.0, 1e-9);
    assert_near(shelf.time, (400.0 + 60_000_f64.sqrt()) / 1000.0, 1e-5);

    assert_eq!(hit([220.0, -400.0], 0.0), None, "it clears the wall and falls out");
}

fn vector(size: f64) -> impl Strategy<Value = Vec3> {
    [-size..size, -size..size, -size..size].prop_map(Vec3::from)
}

fn drag() -> impl Strategy<Value = Drag> {
    prop_oneof![
        Just(Drag::None),
        (0.01..2.0).prop_map(Drag::Linear),
        (1e-5..3e-3).prop_map(Drag::Quadratic)
    ]
}

/// Aims in each way at a moving target, and steps a body through every launch.
fn assert_every_launch_hits<V: Vector>(
    [gravity, from, target, drift]: [Vec3; 4],
    (drag, cap): (Drag, Option<f64>),
    lower: fn(Vec3) -> V,
    lift: fn(V) -> Vec3,
) {
    let [gravity, from, target, drift] = [gravity, from, target, drift].map(|v| lift(lower(v)));
    let physics = Physics::new(lower(gravity)).unwrap().with_drag(drag).unwrap();
    let physics = cap.map_or(physics, |cap| physics.with_max_fall_speed(cap).unwrap());
    let aim = physics.aim(lower(from), lower(target)).leading(lower(drift));

    let slowest = aim.least_speed().unwrap();
    let least = lift(slowest.velocity).length();
    assert!(matches!(aim.at_speed(least * 0.999), Err(BallisticsError::OutOfRange { .. })));
    let arcs = aim.at_speed(least * 1.2).unwrap();
    let high = arcs.high.unwrap();
    assert!(arcs.low.time < slowest.time && slowest.time < high.time);
    assert_near(lift(high.velocity).length(), least * 1.2, 1e-6 * least);

    let up = -gravity / gravity.length();
    let spring = aim.with_apex(1200.0).unwrap();
    let apex = physics.throw(lower(from), spring.velocity).unwrap().apex().unwrap();
    assert_near((lift(apex.position) - from).dot(up), 1200.0, 1e-3);

    for launch in [slowest, arcs.low, high, spring, aim.in_time(4.0).unwrap()] {
        let end = lift(flown(&physics, lower(from), launch, TICK));
        assert_near((end - target - drift * launch.time).length(), 0.0, 0.01);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_aimed_launch_hits_its_target_when_stepped(
        gravity in vector(1000.0).prop_filter("weak", |g| g.x.hypot(g.y) > 300.0),
        from in vector(200.0),
        target in vector(200.0),
        drift in prop_oneof![Just(Vec3::ZERO), vector(40.0)],
        air in (drag(), proptest::option::of(300.0..900.0)),
    ) {
        let places = [gravity, from, target, drift];
        assert_every_launch_hits(places, air, |v| v, |v| v);
        assert_every_launch_hits(places, air, |v| Vec2::new(v.x, v.y), |v| Vec3::new(v.x, v.y, 0.0));
    }
}
