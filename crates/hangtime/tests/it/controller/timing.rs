//! Coyote time and the jump buffer.

use hangtime::{Event, Settings};

use super::stage::*;

/// Whether a press on this tick after walking off a ledge is a jump.
fn jumps_on_airborne_tick(settings: Settings, tick: usize) -> bool {
    let mut stage =
        Stage::new(settings, floating(&[solid([-20.0, 20.0], [-9.0, 0.0])]), at(0.0, 0.0));
    stage.until(Event::Ledge, RIGHT).hold(tick - 1, RIGHT).hold(1, RIGHT | JUMP).just(Event::Jump)
}

#[test]
fn coyote_time_lasts_exactly_its_ticks() {
    assert!(!jumps_on_airborne_tick(tuning(&[("jump.coyote_time", 0.0)]), 1));
    for integrator in INTEGRATORS {
        for tick in 1..=10 {
            assert_eq!(jumps_on_airborne_tick(tuning(&[]).integrator(integrator), tick), tick <= 6);
        }
    }
}

#[test]
fn a_jump_uses_up_coyote_time() {
    let mut stage = Stage::on_floor(tuning(&[]), &[]);
    assert_eq!(stage.hold(1, JUMP).hold(1, NONE).hold(10, JUMP).count(Event::Jump), 1);
}

#[test]
fn a_coyote_jump_leaves_the_air_jump() {
    let world = floating(&[solid([-20.0, 20.0], [-9.0, 0.0])]);
    let mut stage = Stage::new(tuning(&[("jump.air_jumps", 1.0)]), world, at(0.0, 0.0));
    stage.until(Event::Ledge, RIGHT).hold(1, JUMP).hold(1, NONE).hold(1, JUMP);
    assert_eq!((stage.count(Event::Jump), stage.count(Event::AirJump)), (2, 1));
}

#[test]
fn touching_a_wall_renews_nothing() {
    let mut stage = Stage::on_floor(tuning(&[]), &[solid([6.0, 22.0], [0.0, 480.0])]);
    while stage.count(Event::Land) == 0 {
        stage.hold(1, RIGHT.with(JUMP, stage.ticks.len().is_multiple_of(2)));
    }
    assert_eq!(stage.count(Event::Jump), 1);
}

#[test]
fn nothing_jumps_by_itself_on_spawning() {
    let mut stage = Stage::new(tuning(&[]), floor(&[]), at(0.0, 1.0));
    assert_eq!(stage.hold(60, NONE).count(Event::Jump), 0);
    let mut stage = Stage::new(tuning(&[]), floor(&[]), at(0.0, 99.0));
    assert_eq!(stage.hold(1, JUMP).count(Event::Jump), 0);
}

#[test]
fn a_press_counts_for_its_ticks_its_own_included() {
    for (buffer, ticks) in [(0.0, 1), (0.1, 6)] {
        // The first jump lands on its tick 40, so tick 41 is the first that can jump again.
        for press in 30..=41 {
            let settings = without("jump.min_height", tuning(&[("jump.buffer_time", buffer)]));
            let mut stage = Stage::on_floor(settings, &[]);
            stage.hold(1, JUMP).hold(press - 2, NONE).hold(60, JUMP);
            assert_eq!(stage.count(Event::Jump) == 2, press + ticks > 41, "{buffer} {press}");
        }
    }
}

#[test]
fn a_buffered_press_that_was_let_go_is_a_tap() {
    let mut stage = Stage::new(tuning(&[]), floor(&[]), at(0.0, 1.0));
    assert!((stage.hold(1, JUMP).hold(40, NONE).apex() - 16.0).abs() < 0.03);
}

#[test]
fn an_air_jump_comes_before_the_buffer() {
    let mut stage = Stage::new(tuning(&[("jump.air_jumps", 1.0)]), floor(&[]), at(0.0, 1.0));
    assert!(stage.hold(1, JUMP).just(Event::AirJump));
    assert_eq!(stage.hold(200, JUMP).count(Event::Jump), 1);
}
