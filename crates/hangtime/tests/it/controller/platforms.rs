//! Moving platforms.

use hangtime::{Character, Event, Material, Platform, Vec2};

use super::stage::*;

/// A 32 px platform with its top at the origin, and a speed in px a tick.
fn lift(per_tick: f64, to: Vec2) -> Platform {
    Platform::new(area([-16.0, 16.0], [-8.0, 0.0]), per_tick * 60.0).through(to)
}

fn riding(changes: &[(&str, f64)], platform: Platform) -> Stage {
    Stage::new(tuning(changes), with_platform(void(), platform), Vec2::ZERO)
}

fn offset(stage: &Stage) -> Vec2 {
    let platform = stage.world.platforms()[0].rect_at(stage.body.tick() as f64 / 60.0);
    stage.body.position() - Vec2::new(platform.centre().x, platform.top)
}

#[test]
fn a_rider_stays_on_a_descending_lift_and_can_jump_on_any_tick() {
    let mut stage = riding(&[], lift(3.0, at(0.0, -900.0)));
    for _ in 0..100 {
        assert!(stage.hold(1, NONE).body.is_grounded());
        assert_eq!(offset(&stage), Vec2::ZERO);
        let mut jumper = stage.body;
        assert!(jumper.step(&stage.profile, &stage.world, JUMP).contains(Event::Jump));
    }
}

#[test]
fn an_idle_rider_keeps_its_place_through_reversals() {
    for material in [Material::Solid, Material::OneWay] {
        for to in [at(0.0, 150.0), at(150.0, 0.0), at(-90.0, -120.0), at(33.3, 71.7)] {
            let mut stage = riding(&[], lift(2.5, to).material(material));
            for _ in 0..10_000 {
                assert!(offset(stage.hold(1, NONE)).length() < 1e-9);
            }
            assert!(
                stage.ticks.iter().all(|(body, events)| body.is_grounded() && events.is_empty())
            );
        }
    }
}

#[test]
fn a_jump_keeps_the_platforms_speed_only_with_inheritance() {
    let jump = |share| {
        let mut stage = riding(&[("jump.platform_inheritance", share)], lift(1.0, at(900.0, 0.0)));
        offset(stage.hold(10, NONE).hold(40, JUMP))
    };
    assert!(jump(1.0).length() < 1e-5);
    assert!((jump(0.0) - at(-40.0, 0.0)).length() < 1e-5);

    // A lift at 72 px/s adds a quarter to the take-off speed. It moves before the body does.
    let mut stage = riding(&[("jump.platform_inheritance", 1.0)], lift(1.2, at(0.0, 900.0)));
    let take_off = stage.hold(10, NONE).height() + 1.2;
    assert_near(stage.until(Event::Apex, JUMP).height() - take_off, 75.0);
}

#[test]
fn a_descending_block_crushes_once_when_the_gap_is_first_too_low() {
    let press = Platform::new(area([-16.0, 16.0], [30.0, 46.0]), 60.0).through(at(0.0, -30.0));
    let mut stage = Stage::new(tuning(&[]), with_platform(floor(&[]), press), Vec2::ZERO);
    assert_eq!(stage.until(Event::Crush, NONE).ticks.len(), 17);
    assert!(!stage.hold(40, NONE).body.is_crushed());
    assert_eq!(stage.count(Event::Crush), 1);
    assert!(stage.path().iter().all(|&place| place == Vec2::ZERO));
}

#[test]
fn a_blade_that_passes_through_in_one_tick_still_crushes() {
    let blade = Platform::new(area([-16.0, 16.0], [30.0, 31.0]), 3000.0).through(at(0.0, -200.0));
    let mut stage = Stage::new(tuning(&[]), with_platform(floor(&[]), blade), Vec2::ZERO);
    assert!(stage.hold(1, NONE).just(Event::Crush));
}

#[test]
fn a_body_ignores_a_solid_that_it_starts_inside_whatever_moves_elsewhere() {
    let wall = || floor(&[solid([-20.0, 20.0], [0.0, 40.0])]);
    let far_off = Platform::new(area([200.0, 232.0], [60.0, 68.0]), 60.0).through(at(0.0, 30.0));
    let [alone, with_lift] = [wall(), with_platform(wall(), far_off)].map(|world| {
        let mut stage = Stage::new(tuning(&[]), world, Vec2::ZERO);
        assert!(!stage.body.is_crushed());
        stage.hold(30, LEFT);
        assert!(stage.x() < -26.0 && stage.count(Event::Crush) == 0);
        stage.path()
    });
    assert_eq!(alone, with_lift);
}

#[test]
fn a_sideways_push_is_harmless_until_there_is_a_wall() {
    let pusher = Platform::new(area([-40.0, -10.0], [0.0, 32.0]), 60.0).through(at(200.0, 0.0));
    let world = with_platform(floor(&[solid([56.0, 70.0], [0.0, 32.0])]), pusher);
    let mut stage = Stage::new(tuning(&[]), world, Vec2::ZERO);
    assert_eq!(stage.hold(54, NONE).x(), 50.0);
    assert!(stage.ticks.iter().all(|(_, events)| events.is_empty()));
    assert!(stage.hold(1, NONE).just(Event::Crush));
    assert_eq!(stage.x(), 50.0);
}

#[test]
fn a_one_way_lift_picks_the_body_up_and_leaves_it_under_a_ceiling_unhurt() {
    let rising = Platform::new(area([-16.0, 16.0], [-28.0, -20.0]), 120.0).through(at(0.0, 200.0));
    let world = floor(&[solid([-50.0, 50.0], [64.0, 80.0])]);
    let world = with_platform(world, rising.material(Material::OneWay));
    let mut stage = Stage::new(tuning(&[]), world, Vec2::ZERO);
    stage.hold(90, NONE);
    assert_eq!((stage.apex(), stage.height(), stage.count(Event::Crush)), (50.0, 0.0, 0));
}

#[test]
fn a_moving_one_way_can_be_dropped_through() {
    for integrator in INTEGRATORS {
        for to in [at(0.0, 900.0), at(0.0, -900.0)] {
            let world = with_platform(void(), lift(3.0, to).material(Material::OneWay));
            let mut stage = Stage::new(tuning(&[]).integrator(integrator), world, Vec2::ZERO);
            assert!(offset(stage.hold(5, NONE).hold(30, DOWN | JUMP)).y > 14.0);
        }
    }
}

#[test]
fn a_body_that_joins_late_finds_the_platform_where_it_then_is() {
    let mut stage = riding(&[], lift(1.0, at(0.0, 100.0)).pause(0.5));
    stage.body = Character::new_at_tick(&stage.profile, &stage.world, at(0.0, 30.0), 60);
    assert!(stage.body.is_grounded());
    assert_near(stage.hold(10, NONE).height(), 40.0);
}

#[test]
fn a_path_is_retraced_unless_it_is_a_loop() {
    let path = lift(1.0, at(180.0, 0.0)).through(at(180.0, 240.0));
    assert_eq!((path.period(), path.rect_at(11.0).top), (14.0, 0.0));
    let round = path.looped(true);
    assert_eq!((round.period(), round.rect_at(9.5).top), (12.0, -120.0));
}
