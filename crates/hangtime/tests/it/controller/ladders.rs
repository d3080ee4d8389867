//! Ladders.

use hangtime::{Activity, Event, Tile, WorldBuilder};

use super::stage::*;

fn ladder(tiles: isize) -> WorldBuilder {
    let mut world = floor(&[]);
    (0..tiles).for_each(|up| put(&mut world, 0, up, Tile::LADDER));
    world
}

fn at_ladder(tiles: isize) -> Stage {
    Stage::new(tuning(&[("climb.speed", 70.0)]), ladder(tiles), at(8.0, 0.0))
}

#[test]
fn a_ladder_is_climbed_to_its_top_stood_on_and_climbed_down() {
    let mut stage = at_ladder(4);
    assert_near(stage.hold(30, UP).hold(30, NONE).height(), 35.0);
    assert_eq!(stage.body.motor().activity(), Activity::Climbing);
    assert_eq!((stage.hold(60, UP).height(), stage.apex()), (64.0, 64.0));
    assert!(stage.body.is_grounded());
    assert_near(stage.hold(30, DOWN).height(), 29.0);
    assert_eq!(stage.hold(60, DOWN).height(), 0.0);
    assert!(stage.body.is_grounded());
    assert_eq!((stage.count(Event::Grab), stage.count(Event::Land)), (2, 2));
}

#[test]
fn holding_up_and_jump_jumps_once_and_then_climbs() {
    let mut stage = at_ladder(20);
    stage.hold(10, UP).hold(1, UP | JUMP).until(Event::Grab, UP | JUMP);
    let grabbed = stage.height();
    assert_near(stage.hold(120, UP | JUMP).height() - grabbed, 140.0);
    assert_eq!(stage.count(Event::Jump), 1);
}

#[test]
fn a_fall_is_caught_by_grabbing_and_stepping_off_falls_again() {
    let mut stage = Stage::new(tuning(&[("climb.speed", 70.0)]), ladder(20), at(8.0, 300.0));
    let caught = stage.hold(20, NONE).hold(1, UP).height();
    assert_eq!(stage.hold(20, NONE).height(), caught);
    assert_eq!(stage.until(Event::Land, RIGHT).height(), 0.0);
}

#[test]
fn a_ladder_leads_through_a_one_way_in_both_directions() {
    let mut world = ladder(6);
    world.add(one_way(40.0));
    let mut stage = Stage::new(tuning(&[("climb.speed", 70.0)]), world, at(8.0, 0.0));
    assert_eq!(stage.hold(120, UP).height(), 96.0);
    assert_eq!(stage.hold(120, DOWN).height(), 0.0);
}

#[test]
fn a_ladder_is_nothing_to_a_body_that_cannot_climb() {
    let mut stage = Stage::new(tuning(&[]), ladder(4), at(8.0, 80.0));
    assert_eq!(stage.until(Event::Land, UP).height(), 0.0);
}
