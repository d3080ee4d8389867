//! One-way platforms.

use hangtime::{Block, Character, Event, Material, Shape};

use super::stage::*;

#[test]
fn only_feet_that_clear_the_top_land_on_it() {
    for (top, landing) in [(52.0, 0.0), (48.0, 48.0), (47.0, 47.0)] {
        let mut stage = Stage::on_floor(tuning(&[]), &[one_way(top)]);
        assert_eq!(stage.until(Event::Land, JUMP).height(), landing);
        assert_eq!(stage.apex(), 48.0);
    }
}

#[test]
fn feet_under_the_top_move_as_if_it_were_not_there() {
    let fall = |blocks: &[Block]| {
        Stage::new(tuning(&[]), floor(blocks), at(-110.0, 44.0)).hold(40, RIGHT).ticks.clone()
    };
    assert_eq!(fall(&[one_way(48.0)]), fall(&[]));
}

#[test]
fn overlapping_one_does_not_hide_another() {
    let mut stage = Stage::new(tuning(&[]), floor(&[one_way(32.0), one_way(40.0)]), at(0.0, 36.0));
    assert_eq!(stage.until(Event::Land, NONE).height(), 32.0);
}

#[test]
fn dropping_through_passes_one_platform_for_one_body() {
    for integrator in INTEGRATORS {
        let settings = tuning(&[("jump.air_jumps", 1.0)]).integrator(integrator);
        let mut stage = Stage::new(settings, floor(&[one_way(64.0), one_way(32.0)]), at(0.0, 64.0));
        let mut other = Character::new(&stage.profile, &stage.world, at(0.0, 64.0));
        for _ in 0..60 {
            stage.hold(1, DOWN | JUMP);
            other.step(&stage.profile, &stage.world, NONE);
        }
        assert_eq!((stage.height(), other.position()), (32.0, at(0.0, 64.0)));
        assert_eq!((stage.count(Event::Drop), stage.count(Event::Jump)), (1, 0));
    }
}

#[test]
fn down_and_jump_is_a_jump_while_any_of_the_ground_is_solid() {
    let world = floor(&[one_way(32.0), solid([5.0, 20.0], [0.0, 32.0])]);
    assert!(Stage::new(tuning(&[]), world, at(0.0, 32.0)).hold(1, DOWN | JUMP).just(Event::Jump));
}

#[test]
fn a_one_way_slope_is_walked_from_above_and_passed_from_below() {
    let stairs = Block::new(Shape::line(at(20.0, 0.0), at(84.0, 32.0)), Material::OneWay);
    let mut stage = Stage::on_floor(tuning(&[]), &[stairs]);
    assert_eq!(stage.hold(23, RIGHT).height(), 16.0);
    assert_eq!(stage.hold(1, DOWN | JUMP).until(Event::Land, NONE).height(), 0.0);
    assert_eq!(stage.until(Event::Land, JUMP).height(), 16.0);

    let mut stage = Stage::new(tuning(&[]), floor(&[stairs]), at(120.0, 0.0));
    assert_eq!((stage.hold(60, LEFT).x(), stage.apex()), (0.0, 0.0));
}
