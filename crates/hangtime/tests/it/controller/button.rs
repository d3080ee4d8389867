//! The ways in which scripts read the jump button: held, late, and on every release.

use hangtime::Event;

use super::stage::*;

#[test]
fn a_held_button_jumps_again_on_the_tick_after_landing_and_spends_no_air_jump() {
    let settings = tuning(&[("jump.air_jumps", 1.0)]);
    assert_eq!(Stage::on_floor(settings, &[]).hold(120, JUMP).count(Event::Jump), 1);

    let mut stage = Stage::on_floor(choosing("jump.trigger", "hold", settings), &[]);
    assert!(stage.until(Event::Land, JUMP).hold(1, JUMP).just(Event::Jump));
    assert_eq!((stage.hold(79, JUMP).count(Event::Jump), stage.count(Event::AirJump)), (3, 0));
}

#[test]
fn a_delayed_jump_starts_that_many_ticks_after_its_press_even_if_tapped_again() {
    for delay in [1, 5] {
        let settings = tuning(&[("jump.delay", delay as f64 / 60.0)]);
        let mut held = Stage::on_floor(settings, &[]);
        assert_eq!(held.until(Event::Jump, JUMP).ticks.len(), delay + 1);
        assert_near(held.until(Event::Land, JUMP).apex(), 48.0);

        let mut tapped = Stage::on_floor(settings, &[]);
        for tick in 0..=delay {
            assert_eq!(
                tapped.hold(1, NONE.with(JUMP, tick % 2 == 0)).just(Event::Jump),
                tick == delay
            );
        }
    }
}

#[test]
fn a_second_release_slows_the_jump_only_if_every_release_counts() {
    let settings = without("jump.min_height", tuning(&[("jump.release_scale", 0.8)]));
    let speed = |mode| {
        let mut stage = Stage::on_floor(choosing("jump.release_mode", mode, settings), &[]);
        -stage.hold(1, JUMP).hold(1, NONE).hold(1, JUMP).hold(2, NONE).body.velocity().y
    };
    let (take_off, per_tick) = (288.0, 14.4);
    let before_second = (take_off - per_tick) * 0.8 - 2.0 * per_tick;
    assert_near(speed("first"), before_second - 2.0 * per_tick);
    assert_near(speed("every"), before_second * 0.8 - 2.0 * per_tick);
}
