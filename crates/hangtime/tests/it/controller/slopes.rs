//! Floor and ceiling slopes.

use hangtime::{Block, Event, Material, Shape, Tile, WorldBuilder};

use super::stage::*;

/// Flat, four tiles up at 45 degrees from x = 0, and flat again.
fn hill() -> WorldBuilder {
    let mut world = floor(&[]);
    for across in 0..30 {
        (0..across.min(4)).for_each(|up| put(&mut world, across, up, Tile::SOLID));
    }
    (0..4).for_each(|step| put(&mut world, step, step, Tile::SLOPE_UP));
    world
}

#[test]
fn the_body_stays_on_the_ground_up_and_down_a_slope_at_any_speed() {
    for integrator in INTEGRATORS {
        for per_tick in [0.37, 2.0, 6.0, 50.0] {
            let settings = tuning(&[("run.speed", per_tick * 60.0)]).integrator(integrator);
            let mut stage = Stage::new(settings, hill(), at(-50.0, 0.0));
            let ticks = (200.0 / per_tick) as usize;
            assert_eq!(stage.hold(ticks, RIGHT).height(), 64.0);
            assert_eq!(stage.hold(ticks + 2, LEFT).height(), 0.0);
            assert!(
                stage.ticks.iter().all(|(body, events)| body.is_grounded() && events.is_empty())
            );
        }
    }
}

#[test]
fn a_body_that_stops_on_a_slope_rests_by_its_corner_and_never_creeps() {
    let mut stage = Stage::new(tuning(&[("run.friction", 0.8)]), hill(), at(-20.0, 0.0));
    let rest = stage.hold(20, RIGHT).hold(60, NONE).body.position();
    assert_near(stage.height(), stage.x() + 6.0);
    assert_eq!(stage.hold(3600, NONE).body.position(), rest);
}

#[test]
fn pushing_into_a_wedge_under_an_overhang_comes_to_rest() {
    for integrator in INTEGRATORS {
        let mut world = hill();
        world.add(Block::new(Shape::ceiling_ramp(at(0.0, 70.0), at(64.0, 38.0)), Material::Solid));
        let mut stage = Stage::new(tuning(&[]).integrator(integrator), world, at(-20.0, 0.0));
        let rest = stage.hold(60, RIGHT).body.position();
        assert_near(stage.height(), 56.0 / 1.5);
        assert_eq!(stage.hold(300, RIGHT).body.position(), rest);
        assert!(stage.never_left_the_ground());
        assert_eq!(stage.count(Event::WallRight), 1);
    }
}

#[test]
fn a_ramp_adds_to_a_jump_only_with_slope_inheritance() {
    // Running up at 72 px/s adds a quarter to the take-off speed.
    for (share, height) in [(0.0, 48.0), (1.0, 48.0 * 1.25 * 1.25)] {
        let settings = tuning(&[("run.speed", 72.0), ("jump.slope_inheritance", share)]);
        let mut stage = Stage::new(settings, hill(), at(-6.0, 0.0));
        let take_off = stage.hold(30, RIGHT).height();
        assert_near(stage.hold(40, RIGHT | JUMP).apex() - take_off, height);
    }
}

#[test]
fn the_steepest_walkable_slope_is_the_stated_one() {
    for (limit, rise, is_walked) in
        [(45.0, 64.0, true), (45.0, 64.1, false), (64.0, 128.0, true), (20.0, 32.0, false)]
    {
        let slope = ramp(at(10.0, 0.0), at(74.0, rise));
        let mut stage = Stage::on_floor(tuning(&[("ground.max_slope", limit)]), &[slope]);
        assert_eq!(stage.hold(30, RIGHT).height() > 0.001, is_walked, "{limit} {rise}");
    }
}

#[test]
fn a_steep_slope_is_slid_down_and_cannot_be_climbed_by_jumping() {
    let slope = ramp(at(10.0, 0.0), at(210.0, 400.0));
    let mut stage = Stage::new(tuning(&[]), floor(&[slope]), at(100.0, 250.0));
    stage.until(Event::Land, NONE);
    assert!(stage.height() == 0.0 && (0.0..=4.0).contains(&stage.x()));

    stage.ticks.clear();
    for _ in 0..20 {
        stage.hold(21, RIGHT | JUMP).hold(1, RIGHT);
    }
    assert_eq!(stage.apex(), 48.0);
}

#[test]
fn a_very_fast_fall_is_not_flung_past_the_foot_of_a_steep_slope() {
    let profile = tuning(&[("jump.max_fall_speed", 1e5)]);
    let slope = ramp(at(10.0, 0.0), at(30.0, 40.0));
    let mut stage = Stage::new(profile, floor(&[slope]), at(14.0, 90_000.0));
    stage.until(Event::Land, NONE);
    // The foot is left at x = 4, and the body is 12 px wide.
    assert!(stage.height() == 0.0 && (-8.0..=4.0).contains(&stage.x()), "{}", stage.x());
}

#[test]
fn a_body_wedged_between_steep_slopes_can_jump_out() {
    let left = ramp(at(-40.0, 120.0), at(0.0, 0.0));
    for right in [ramp(at(0.0, 0.0), at(50.0, 100.0)), solid([0.0, 50.0], [0.0, 100.0])] {
        let mut stage = Stage::new(tuning(&[]), floating(&[left, right]), at(-20.0, 130.0));
        let rest = stage.until(Event::Land, NONE).body.position();
        assert_eq!(stage.hold(60, NONE).body.position(), rest);
        assert_near(stage.hold(30, LEFT).hold(30, RIGHT).hold(30, NONE).height(), -rest.y);
        assert_eq!(stage.count(Event::Land), 1);
        assert_near(stage.until(Event::Apex, JUMP).height() + rest.y, 48.0);
    }
}

#[test]
fn a_slope_of_any_gradient_is_the_same_in_one_piece_or_many() {
    let piece = |from: f64, to: f64| ramp(at(from, from * 3.0 / 7.0), at(to, to * 3.0 / 7.0));
    let pieces: Vec<Block> =
        (0..20).map(|n| piece(f64::from(n) * 7.0, f64::from(n + 1) * 7.0)).collect();
    let run = |blocks: &[Block]| {
        let mut stage = Stage::new(tuning(&[("run.speed", 101.0)]), floor(blocks), at(-9.0, 0.0));
        stage.hold(40, RIGHT).hold(35, RIGHT | JUMP).hold(90, LEFT).path()
    };
    assert_eq!(run(&pieces), run(&[piece(0.0, 140.0)]));
}

#[test]
fn speed_on_a_slope_is_what_the_profile_asks_for() {
    let cosine = 2.0 / libm::sqrt(5.0);
    for (mode, up, down) in
        [("horizontal", 1.0, 1.0), ("constant", cosine, cosine), ("slide", 0.8, 1.0)]
    {
        let settings = choosing("ground.slope_speed", mode, tuning(&[]));
        let mut stage = Stage::on_floor(settings, &[ramp(at(20.0, 0.0), at(420.0, 200.0))]);
        let low = stage.hold(30, RIGHT).x();
        let high = stage.hold(50, RIGHT).x();
        assert_near(high - low, 100.0 * up);
        assert_near(high - stage.hold(20, LEFT).x(), 40.0 * down);
        assert!(stage.never_left_the_ground());
    }
}
