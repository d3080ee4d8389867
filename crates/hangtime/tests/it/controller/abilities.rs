//! Walls, the dash and crouching.

use hangtime::{Activity, Event, Side};

use super::stage::*;

fn beside_wall(changes: &[(&str, f64)]) -> Stage {
    Stage::new(tuning(changes), floor(&[solid([6.0, 22.0], [0.0, 900.0])]), at(0.0, 400.0))
}

#[test]
fn a_wall_slide_caps_the_fall_only_while_pushing() {
    let mut stage = beside_wall(&[("wall.slide_speed", 60.0)]);
    let before = stage.hold(20, NONE).hold(2, RIGHT).height();
    assert_near(before - stage.hold(30, RIGHT).height(), 30.0);
    assert_eq!(stage.body.motor().activity(), Activity::WallSliding);
    assert_eq!(stage.count(Event::WallSlide), 1);
    assert!(stage.hold(2, NONE).body.velocity().y > 60.0);
}

#[test]
fn a_wall_jump_has_its_height_its_push_and_its_lock() {
    let mut stage = beside_wall(&[
        ("wall.jump_height", 27.0),
        ("wall.push_speed", 180.0),
        ("wall.lock_time", 0.1),
    ]);
    let take_off = stage.hold(20, RIGHT).height();
    assert!(stage.hold(1, RIGHT | JUMP).just(Event::WallJump) && stage.just(Event::Jump));
    assert_eq!(stage.body.motor().facing(), Side::Left);
    assert_near(stage.hold(5, RIGHT | JUMP).x(), -18.0);
    assert_near(stage.hold(1, RIGHT | JUMP).x(), -16.0);
    assert_near(stage.until(Event::Apex, JUMP).height() - take_off, 27.0);
}

#[test]
fn a_wall_jump_needs_a_wall_and_leaves_the_air_jump() {
    let changes = [("wall.jump_height", 27.0), ("jump.air_jumps", 1.0)];
    let mut stage = beside_wall(&changes);
    assert!(stage.hold(3, RIGHT).hold(3, NONE).hold(1, JUMP).just(Event::WallJump));
    assert_eq!(stage.body.motor().air_jumps_used(), 0);
    assert!(beside_wall(&changes).hold(3, RIGHT).hold(1, LEFT).hold(1, JUMP).just(Event::AirJump));
}

const DASHING: [(&str, f64); 3] =
    [("dash.speed", 600.0), ("dash.time", 0.1), ("dash.cooldown", 0.2)];

#[test]
fn a_dash_goes_level_for_its_time_the_way_that_the_body_faces() {
    let mut stage = Stage::new(tuning(&DASHING), void(), at(0.0, 0.0));
    let start = stage.hold(10, LEFT).body.position();
    assert_eq!(stage.hold(5, DASH).body.motor().activity(), Activity::Dashing);
    assert!((stage.hold(1, DASH).body.position() - start - at(-60.0, 0.0)).length() < 1e-5);
    assert_eq!(stage.body.velocity().x, -120.0);
    assert!(stage.hold(1, DASH).body.position().y > start.y);
}

#[test]
fn a_dash_waits_for_its_cooldown() {
    for (wait, dashes) in [(11, 1), (12, 2)] {
        let mut stage = Stage::on_floor(tuning(&DASHING), &[]);
        assert_eq!(stage.hold(6, DASH).hold(wait, NONE).hold(30, DASH).count(Event::Dash), dashes);
    }
}

#[test]
fn air_dashes_are_counted_until_landing() {
    for allowed in [0, 1, 3] {
        let settings = tuning(&[("dash.speed", 60.0), ("dash.air_dashes", allowed as f64)]);
        let mut stage = Stage::new(settings, floor(&[]), at(0.0, 900.0));
        for _ in 0..5 {
            stage.hold(1, DASH).hold(10, NONE);
        }
        assert_eq!(stage.count(Event::Dash), allowed);
        stage.until(Event::Land, NONE).hold(5, JUMP).hold(1, DASH);
        assert_eq!(stage.just(Event::Dash), allowed > 0);
    }
}

#[test]
fn a_jump_ends_a_dash_at_the_run_speed() {
    let mut stage = Stage::on_floor(tuning(&DASHING), &[]);
    assert!(stage.hold(2, RIGHT | DASH).hold(1, RIGHT | JUMP).just(Event::Jump));
    assert_eq!(stage.body.velocity().x, 120.0);
}

#[test]
fn a_profile_without_the_dash_can_take_over_in_the_middle_of_one() {
    let mut stage = Stage::on_floor(tuning(&DASHING), &[]);
    stage.hold(2, DASH).profile = tuning(&[]).compile().unwrap();
    assert_eq!(stage.hold(1, NONE).body.motor().activity(), Activity::Standing);
}

#[test]
fn a_crouch_fits_a_low_tunnel_and_lasts_until_there_is_room() {
    let settings = tuning(&[("crouch.height", 8.0), ("crouch.speed", 30.0)]);
    let mut stage = Stage::on_floor(settings, &[solid([10.0, 30.0], [8.0, 40.0])]);
    assert_eq!(stage.hold(10, RIGHT).x(), 4.0);
    assert_eq!(stage.hold(10, RIGHT | DOWN).hold(10, RIGHT).x(), 14.0);
    assert_eq!(
        (stage.body.rect().height(), stage.body.motor().activity()),
        (8.0, Activity::Crouching)
    );
    assert_eq!(stage.until(Event::Stand, RIGHT).x(), 38.0);
    assert_eq!((stage.body.rect().height(), stage.count(Event::Crouch)), (14.0, 1));
}

#[test]
fn a_jump_keeps_its_share_of_a_dash_for_as_long_as_that_way_is_held() {
    for (share, speed) in [(0.5, 360.0), (1.0, 600.0)] {
        let changes = [("dash.speed", 600.0), ("dash.jump_carry", share), ("jump.air_jumps", 1.0)];
        let mut stage = Stage::on_floor(tuning(&changes), &[]);
        stage.hold(2, RIGHT | DASH).hold(20, RIGHT | JUMP).hold(1, RIGHT).hold(5, RIGHT | JUMP);
        assert_eq!((stage.count(Event::Jump), stage.body.velocity().x), (2, speed));
        assert_eq!(stage.clone().hold(1, JUMP).hold(1, RIGHT).body.velocity().x, 120.0);
        assert_eq!(stage.until(Event::Land, RIGHT).hold(1, RIGHT).body.velocity().x, 120.0);
    }
}
