//! Ladders.

use hangtime::{Activity, Event, Integrator, Tile, WorldBuilder};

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

/// A ladder 48 px high, under a solid floor of this thickness.
fn under_floor(thickness: f64, through_floor: f64, integrator: Integrator) -> Stage {
    let mut world = ladder(3);
    world.add(solid([-100.0, 100.0], [48.0, 48.0 + thickness]));
    let settings = tuning(&[("climb.speed", 70.0), ("climb.through_floor", through_floor)]);
    Stage::new(settings.integrator(integrator), world, at(8.0, 0.0))
}

#[test]
fn a_ladder_leads_through_a_floor_of_the_stated_thickness_and_no_more() {
    for integrator in INTEGRATORS {
        for thickness in [0.0, 5.0, 16.0] {
            let mut stage = under_floor(thickness, 16.0, integrator);
            assert_eq!(stage.hold(90, UP).height(), 48.0 + thickness);
            assert!(stage.body.is_grounded());
            assert_eq!(stage.hold(90, DOWN).height(), 0.0);
            assert_eq!((stage.count(Event::Hatch), stage.count(Event::Grab)), (2, 2));
        }
        assert_eq!(under_floor(16.001, 16.0, integrator).hold(90, UP).height(), 34.0);
        assert_eq!(under_floor(5.0, 0.0, integrator).hold(90, UP).height(), 34.0);
    }
}

#[test]
fn only_a_climb_on_the_ladder_passes_the_floor() {
    let mut stage = under_floor(16.0, 16.0, Integrator::Exact);
    assert_eq!(stage.until(Event::Land, JUMP).height(), 0.0);
    assert_eq!(stage.hold(90, UP).hold(20, RIGHT).hold(20, DOWN).height(), 64.0);
    assert_eq!(stage.hold(20, LEFT).until(Event::Land, DOWN).height(), 0.0);
}

#[test]
fn a_ladder_that_goes_on_above_a_floor_of_tiles_is_climbed_without_landing() {
    let mut world = ladder(8);
    (-2..3).for_each(|across| put(&mut world, across, 3, Tile::SOLID));
    let settings = tuning(&[("climb.speed", 70.0), ("climb.through_floor", 16.0)]);
    let mut stage = Stage::new(settings, world, at(8.0, 0.0));
    assert_eq!(stage.until(Event::Land, UP).height(), 128.0);
    assert_eq!(stage.until(Event::Land, DOWN).height(), 0.0);
    assert_eq!(stage.count(Event::Hatch), 2);
}

#[test]
fn a_floor_is_not_passed_where_there_is_no_room_above_it() {
    let mut world = ladder(3);
    world.add(solid([-100.0, 100.0], [48.0, 52.0])).add(solid([-100.0, 100.0], [62.0, 200.0]));
    let settings = tuning(&[("climb.speed", 70.0), ("climb.through_floor", 16.0)]);
    assert_eq!(Stage::new(settings, world, at(8.0, 0.0)).hold(90, UP).height(), 34.0);
}
