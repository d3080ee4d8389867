//! Timing windows, and choosing the most forgiving route.

use hangtime::{Attempt, Input, Inputs, Level, Outcome, Profile};
use hangtime_reach::{Finding, JumpKind, Options, Status, Verdict};

use crate::generate::tunings;
use crate::support::{checked, checked_with, gap, goal, grid, tuned};

/// On how many ticks a jump wins, with right held throughout.
fn brute_force(level: &Level, profile: &Profile) -> u32 {
    let wins = |&tick: &u32| {
        let mut inputs = Inputs::new();
        inputs.push(tick, Input::RIGHT);
        inputs.push(100_000, Input::RIGHT | Input::JUMP);
        Attempt::new(level, profile).unwrap().play(&inputs) == Some(Outcome::Goal)
    };
    (0..4 * profile.tick_rate() as u32).filter(wins).count() as u32
}

#[test]
fn one_gap_is_easy_one_needs_coyote_time_and_one_is_impossible() {
    let profile = tuned(|_| {});
    let jump = |width| {
        checked(&gap(width, 0.0, None), &profile)
            .jumps
            .iter()
            .map(|it| (it.kind, it.window))
            .collect::<Vec<_>>()
    };
    assert_eq!(jump(48.0), [(JumpKind::Ground, brute_force(&gap(48.0, 0.0, None), &profile))]);
    assert_eq!(jump(96.0), [(JumpKind::Coyote, brute_force(&gap(96.0, 0.0, None), &profile))]);
    assert_eq!(goal(&gap(112.0, 0.0, None), &profile), Verdict::Unreachable);
    assert_eq!(
        goal(&gap(96.0, 0.0, None), &tuned(|it| it.jump.coyote_time = 0.0)),
        Verdict::Unreachable
    );
}

#[test]
fn every_window_over_a_gap_equals_a_brute_force_count() {
    let fine = ("240 Hz", tuned(|settings| settings.tick_rate = 240.0));
    for (name, profile) in [("plain", tuned(|_| {})), fine].into_iter().chain(tunings()) {
        for width in (40..130).step_by(7) {
            let level = gap(width.into(), 0.0, None);
            let expected = brute_force(&level, &profile);
            if expected > 0 {
                let windows: Vec<u32> =
                    checked(&level, &profile).jumps.iter().map(|jump| jump.window).collect();
                assert_eq!(windows, [expected], "{name}, {width} px");
            }
        }
    }
}

#[test]
fn a_jump_under_the_least_window_is_a_finding() {
    let (level, profile) = (gap(96.0, 0.0, None), tuned(|_| {}));
    let window = brute_force(&level, &profile);
    let with = |least| checked_with(&level, &profile, Options::new().min_window(least));
    assert_eq!(with(window).status(), Status::Works);
    assert!(matches!(with(window + 1).findings().next(), Some(Finding::TightJump(_))));
}

#[test]
fn the_route_goes_round_a_tight_jump() {
    let by_stones = grid(
        "....................
         ..........##........
         S..................G
         ########......######",
    );
    let by_ladder = grid(
        "..H################.
         ..H.................
         ..H.................
         ..H.................
         ..H.................
         ..H.................
         S.H................G
         ########......######",
    );
    for level in [by_stones, by_ladder] {
        let check = checked(&level, &tuned(|settings| settings.climb.speed = Some(60.0)));
        assert_eq!(check.goal().unwrap().verdict, Verdict::Reachable);
        assert!(check.jumps.iter().all(|jump| jump.window >= 12), "{:?}", check.jumps);
    }
}

#[test]
fn an_air_jump_has_a_window_of_its_own() {
    let check = checked(&gap(160.0, 0.0, None), &tuned(|settings| settings.jump.air_jumps = 1));
    assert_eq!(
        check.jumps.iter().map(|jump| jump.kind).collect::<Vec<_>>(),
        [JumpKind::Ground, JumpKind::Air]
    );
    assert!(check.jumps.iter().all(|jump| jump.window > 5), "{:?}", check.jumps);
}
