//! Display frames into ticks.

use hangtime::{Clock, Event, Input};

use super::stage::*;

fn due(clock: &mut Clock) -> Vec<Input> {
    std::iter::from_fn(|| clock.tick()).collect()
}

#[test]
fn a_double_jump_that_just_fails_does_so_on_any_display() {
    let settings = without("jump.min_height", tuning(&[("jump.air_jumps", 1.0)]));
    let play = |ledge: f64, fps: u32| {
        let mut stage = Stage::on_floor(settings, &[solid([6.0, 900.0], [0.0, ledge])]);
        let mut clock = Clock::new(60.0);
        for _ in 0..2 * fps {
            clock.frame(1.0 / f64::from(fps), NONE);
            while clock.tick().is_some() {
                stage.hold(1, RIGHT.with(JUMP, stage.ticks.len() != 19));
            }
        }
        stage
    };
    assert_eq!(play(96.0, 60).height(), 96.0);
    let at_60 = play(97.0, 60);
    assert_eq!((at_60.height(), at_60.ticks.len()), (0.0, 120));
    for fps in [30, 144, 1000] {
        assert_eq!(play(97.0, fps).ticks, at_60.ticks);
    }
}

#[test]
fn a_press_and_release_between_two_ticks_is_one_tap() {
    let (mut clock, mut stage) = (Clock::new(60.0), Stage::on_floor(tuning(&[]), &[one_way(16.0)]));
    clock.frame(0.001, JUMP);
    for _ in 0..1000 {
        clock.frame(0.001, NONE);
        for input in due(&mut clock) {
            stage.hold(1, input);
        }
    }
    assert_eq!((stage.count(Event::Jump), stage.apex(), stage.height()), (1, 16.0, 16.0));
}

#[test]
fn a_press_in_a_frame_of_three_ticks_is_one_press() {
    let mut clock = Clock::new(60.0);
    clock.frame(0.0, JUMP);
    clock.frame(0.05, RIGHT);
    assert_eq!(due(&mut clock), [RIGHT | JUMP, RIGHT, RIGHT]);
}

#[test]
fn a_release_and_a_new_press_between_two_ticks_both_arrive() {
    let mut clock = Clock::new(60.0);
    clock.frame(1.0 / 60.0, JUMP);
    assert_eq!(due(&mut clock), [JUMP]);
    clock.frame(0.0, NONE);
    clock.frame(0.05, JUMP);
    assert_eq!(due(&mut clock), [NONE, JUMP, JUMP]);
}

#[test]
fn an_hour_of_frames_loses_no_tick() {
    let (mut clock, mut ticks) = (Clock::new(60.0), 0);
    for _ in 0..144 * 3600 {
        clock.frame(1.0 / 144.0, NONE);
        ticks += due(&mut clock).len();
        assert!((0.0..1.0).contains(&clock.blend()));
    }
    assert_eq!(ticks, 60 * 3600);
}

#[test]
fn a_stall_is_cut_short_and_nonsense_is_no_time() {
    let mut clock = Clock::new(60.0);
    for (seconds, ticks) in [(30.0, 15), (f64::INFINITY, 15), (-1.0, 0), (f64::NAN, 0), (0.1, 6)] {
        clock.frame(seconds, NONE);
        assert_eq!(due(&mut clock).len(), ticks);
    }
    assert_eq!(Clock::new(f64::NAN), Clock::new(1.0));
}
