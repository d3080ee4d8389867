//! Running, stopping and surfaces.

use hangtime::settings::FrictionMode;
use hangtime::{Activity, Event, Integrator, Settings, Side, Surface, Vec2};

use super::stage::*;

/// How far the body goes after a second's run is let go.
fn slide(mut stage: Stage) -> f64 {
    let second = stage.profile.tick_rate() as usize;
    let release = stage.hold(second, RIGHT).x();
    stage.hold(10 * second, NONE);
    assert_eq!(stage.body.velocity(), Vec2::ZERO);
    stage.x() - release
}

fn on_surface(settings: Settings, surface: Surface) -> Stage {
    let ground = solid([-1500.0, 1500.0], [-16.0, 0.0]).surface(surface);
    Stage::new(settings, floating(&[ground]), Vec2::ZERO)
}

#[test]
fn top_speed_and_rest_come_on_the_stated_tick() {
    for integrator in INTEGRATORS {
        let settings = tuning(&[("run.time_to_speed", 0.2), ("run.time_to_stop", 0.1)]);
        let mut stage = Stage::on_floor(settings.integrator(integrator), &[]);
        assert_near(stage.hold(11, RIGHT).body.velocity().x, 110.0);
        assert_eq!(stage.hold(1, RIGHT).body.velocity().x, 120.0);
        assert_near(stage.hold(5, NONE).body.velocity().x, 20.0);
        assert_eq!(stage.hold(1, NONE).body.velocity().x, 0.0);
        let rest = stage.x();
        assert_eq!(stage.hold(600, NONE).x(), rest);
        assert_eq!(stage.body.motor().activity(), Activity::Standing);
    }
}

#[test]
fn friction_slides_as_in_a_hand_written_loop_or_the_same_at_any_rate() {
    let settings = tuning(&[("run.speed", 240.0), ("run.friction", 0.9), ("run.stop_speed", 1e-6)]);
    let by_hand = settings.integrator(Integrator::VelocityFirst);
    assert_near(slide(Stage::on_floor(by_hand, &[])), 36.0);
    for rate in [30.0, 60.0, 120.0] {
        assert_near(slide(Stage::on_floor(settings.tick_rate(rate), &[])), 4.0 / -libm::log(0.9));
    }
    let tuned_at_30 = settings.run(settings.run.friction(0.81).friction_rate(30.0));
    assert_near(slide(Stage::on_floor(tuned_at_30, &[])), 4.0 / -libm::log(0.9));
}

#[test]
fn friction_stops_the_body_below_a_threshold() {
    let settings = tuning(&[("run.friction", 0.85), ("run.stop_speed", 0.6)]);
    let mut stage = Stage::on_floor(settings, &[]);
    // 120 * 0.85^n first falls below 0.6 at n = 33.
    assert!(stage.hold(5, RIGHT).hold(32, NONE).body.velocity().x > 0.6);
    assert_eq!(stage.hold(1, NONE).body.velocity().x, 0.0);
}

#[test]
fn the_air_has_its_own_friction_or_times() {
    let in_air = |changes: &[(&str, f64)]| Stage::new(tuning(changes), void(), Vec2::ZERO);
    let mut stage = in_air(&[("run.friction", 0.85), ("run.air_friction", 0.98)]);
    assert_near(stage.hold(1, RIGHT).hold(1, NONE).body.velocity().x, 120.0 * 0.98);

    let mut stage = in_air(&[("run.air_time_to_speed", 0.5), ("run.air_time_to_stop", 1.0)]);
    assert_near(stage.hold(15, RIGHT).body.velocity().x, 60.0);
    assert_near(stage.hold(15, NONE).body.velocity().x, 30.0);

    let mut stage = in_air(&[("run.time_to_speed", 0.5)]);
    assert_near(stage.hold(15, RIGHT).body.velocity().x, 60.0);
}

#[test]
fn friction_that_always_acts_lowers_the_top_speed() {
    let mut settings = tuning(&[("run.time_to_speed", 0.5), ("run.friction", 0.9)]);
    let top_speed = |settings| Stage::on_floor(settings, &[]).hold(300, RIGHT).body.velocity().x;
    assert_eq!(top_speed(settings), 120.0);

    settings.run.friction_mode = FrictionMode::Always;
    assert_near(top_speed(settings.integrator(Integrator::VelocityFirst)), 4.0 / (1.0 - 0.9));
    assert_near(top_speed(settings), 4.0 / -libm::log(0.9));
    let distance = |rate: usize| {
        let mut stage = Stage::on_floor(settings.tick_rate(rate as f64), &[]);
        stage.hold(rate, RIGHT).hold(rate / 2, LEFT).x()
    };
    assert_near(distance(30), distance(240));
}

#[test]
fn ice_and_sand_have_their_own_friction_and_traction() {
    let settings = tuning(&[("run.time_to_speed", 0.1), ("run.stop_speed", 0.01)]);
    for kept in [0.98, 0.7] {
        let found = slide(on_surface(settings, Surface::new().friction(kept)));
        assert!((found - 2.0 / -libm::log(kept)).abs() < 0.01, "{kept}: {found}");
    }
    let mut stage = on_surface(settings, Surface::new().traction(0.25));
    assert_near(stage.hold(6, RIGHT).body.velocity().x, 30.0);
}

#[test]
fn a_conveyor_carries_the_body_and_can_pass_on_its_speed() {
    for (share, carried) in [(0.0, 0.0), (0.5, -20.0), (1.0, -40.0)] {
        let settings = tuning(&[("jump.platform_inheritance", share)]);
        let mut stage = on_surface(settings, Surface::new().conveyor(-60.0));
        assert_near(stage.hold(30, NONE).x(), -30.0);
        assert_near(stage.hold(30, RIGHT).x(), 0.0);
        assert_near(stage.until(Event::Land, JUMP).x(), carried);
    }
}

#[test]
fn a_stick_scales_the_speed_and_opposite_buttons_cancel() {
    let mut stage = Stage::on_floor(tuning(&[]), &[]);
    assert_near(stage.hold(10, NONE.with_stick(-0.25)).x(), -5.0);
    assert_eq!(stage.body.motor().facing(), Side::Left);
    assert_near(stage.hold(10, LEFT | RIGHT).hold(10, NONE.with_stick(f64::NAN)).x(), -5.0);
    assert_near(stage.hold(10, NONE.with_stick(7.0)).x(), 15.0);
}
