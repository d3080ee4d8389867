//! Single routes from any state and tick.

use hangtime::{Attempt, Character, Input, Outcome, Preset, Rect, Vec2};
use hangtime_reach::{Options, Router, Scope, Verdict, check};

use crate::generate::{ferries, preset, side_scroller, tunings};
use crate::support::{gap, tuned};

#[test]
fn a_route_over_moving_platforms_holds_from_its_own_tick() {
    let (level, profile) = (ferries(0), preset(Preset::Balanced));
    let (start, later) =
        (level.spawn(&profile).unwrap(), level.spawn_at_tick(&profile, 170).unwrap());
    let by_router = Router::new(&level, &profile, &Options::new()).route_to_goal(&later).inputs;
    let options = Options::new().scope(Scope::Goal).start_tick(170);
    let by_check = check(&level, &profile, &options).unwrap().goals.remove(0).inputs;
    for inputs in [by_router.unwrap(), by_check.unwrap()] {
        let outcome = |body| Attempt::from_character(&level, &profile, body).play(&inputs);
        assert_eq!(outcome(later), Some(Outcome::Goal));
        assert_ne!(outcome(start), Some(Outcome::Goal));
    }
}

#[test]
fn a_route_from_mid_jump_keeps_the_button_down() {
    let (level, profile) = (gap(80.0, 0.0, None), tuned(|it| it.jump.coyote_time = 0.0));
    let mut router = Router::new(&level, &profile, &Options::new());
    let mut body = Character::new(&profile, &level.world, Vec2::new(240.0, 200.0));
    for _ in 0..3 {
        body.step(&profile, &level.world, Input::RIGHT | Input::JUMP);
    }
    assert_eq!(router.route_to_goal(&body).verdict, Verdict::Reachable);

    for _ in 0..6 {
        body.step(&profile, &level.world, Input::RIGHT);
    }
    let far_side = Rect::new(400.0, 190.0, 8.0, 8.0);
    for _ in 0..12 {
        body.step(&profile, &level.world, Input::RIGHT);
    }
    assert_eq!(router.route(&body, far_side).verdict, Verdict::Unreachable);
}

#[test]
fn a_route_to_a_near_area_ends_in_it_and_costs_a_fraction_of_a_check() {
    let (level, (_, snappy)) = (side_scroller(0..1, 200), &tunings()[0]);
    let mut router = Router::new(&level, snappy, &Options::new());
    let whole = check(&level, snappy, &Options::new()).unwrap();
    let mut body = level.spawn(snappy).unwrap();
    for feet in whole.path.iter().step_by(100).skip(1).take(3) {
        let area = Rect::new(feet.x - 16.0, 0.0, 32.0, feet.y);
        let route = router.route(&body, area);
        let mut attempt = Attempt::from_character(&level, snappy, body);
        attempt.play(&route.inputs.unwrap());
        body = route.end.unwrap();
        assert!(body == *attempt.character() && body.overlaps(area));
        assert!(route.states * 10 < whole.states, "{} of {}", route.states, whole.states);
    }
}

#[test]
fn an_area_in_the_open_air_is_proved_out_of_reach_as_a_marked_one_is() {
    let (level, profile) = (gap(80.0, 0.0, None), preset(Preset::Balanced));
    let start = level.spawn(&profile).unwrap();
    let mut router = Router::new(&level, &profile, &Options::new());
    let mut above = |height: f64| router.route(&start, Rect::new(96.0, 200.0 - height, 16.0, 8.0));
    assert_eq!(above(60.0).verdict, Verdict::Reachable);
    assert_eq!(above(160.0).verdict, Verdict::Unreachable);
}
