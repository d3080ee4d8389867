//! A game's own moves, and the motor on other collision.

use hangtime::{Commands, Contacts, Event, Motor, Vec2};

use super::stage::*;

#[test]
fn knockback_ignores_steering_for_its_time_and_is_not_cut_like_a_jump() {
    let mut stage = Stage::on_floor(tuning(&[]), &[]);
    stage.command(RIGHT, Commands::NONE.side_speed(-180.0).up_speed(144.0).lock_steering(0.1));
    assert_near(stage.hold(5, RIGHT).x(), -18.0);
    assert_near(stage.hold(1, RIGHT).x(), -16.0);
    assert_near(stage.hold(30, NONE).apex(), 12.0);
}

#[test]
fn impulses_add_and_gravity_can_be_scaled() {
    let mut stage = Stage::new(tuning(&[]), void(), Vec2::ZERO);
    let weightless = Commands::NONE.gravity_scale(0.0).lock_steering(1.0);
    stage.command(NONE, weightless.impulse(10.0, 20.0));
    stage.command(NONE, weightless.impulse(1.0, 2.0).impulse(4.0, -7.0));
    assert_eq!(stage.body.velocity(), Vec2::new(15.0, -15.0));
    assert_near(stage.command(NONE, Commands::NONE.gravity_scale(0.5)).body.velocity().y, -7.8);
}

#[test]
fn a_refill_gives_the_air_jump_back() {
    let mut stage = Stage::new(tuning(&[("jump.air_jumps", 1.0)]), void(), Vec2::ZERO);
    assert!(!stage.hold(1, JUMP).hold(1, NONE).hold(1, JUMP).just(Event::Jump));
    assert!(stage.hold(9, NONE).command(JUMP, Commands::NONE.refill()).just(Event::AirJump));
}

#[test]
fn numbers_that_are_not_finite_change_nothing() {
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let commands = Commands::NONE.side_speed(bad).up_speed(bad).impulse(bad, bad);
        assert_eq!(commands.gravity_scale(bad).lock_steering(bad), Commands::NONE);
    }
}

#[test]
fn the_motor_alone_moves_as_a_character_does_with_gravity_in_any_direction() {
    let settings = tuning(&[("run.time_to_speed", 0.2), ("jump.air_jumps", 1.0)]);
    let mut stage = Stage::on_floor(settings, &[]);
    let (right, up) = (Vec2::new(0.6, 0.8), Vec2::new(-0.8, 0.6));
    let (mut motor, mut place) = (Motor::new(), Vec2::ZERO);
    for tick in 0..200 {
        let input = NONE.with(RIGHT, tick % 50 > 9).with(JUMP, tick % 31 > 12);
        let plan = motor.plan(&stage.profile, input);
        place += plan.displacement(right, up);
        let is_down = place.dot(up) < 1e-9;
        if is_down {
            place = right * place.dot(right);
        }
        motor.resolve(&stage.profile, &plan, &Contacts::new(is_down, false, None));
        stage.hold(1, input);
        assert_near(place.dot(right), stage.x());
        assert_near(place.dot(up), stage.height());
    }
    assert!(stage.count(Event::AirJump) > 0);
}
