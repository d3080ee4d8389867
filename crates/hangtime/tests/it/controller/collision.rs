//! Seams, corners, holes and tunnelling.

use hangtime::{Block, Commands, Event, Material, Shape, Side, Tile, Vec2};

use super::stage::*;

/// Moves the body by this much in one tick, with nothing else acting on it.
fn nudge(stage: &mut Stage, across: f64, up: f64) -> &mut Stage {
    let speeds = Commands::NONE.side_speed(across * 60.0).up_speed(up * 60.0);
    stage.command(NONE, speeds.gravity_scale(0.0).lock_steering(1.0))
}

#[test]
fn a_floor_of_tiles_is_as_smooth_as_one_box() {
    let settings = tuning(&[("run.speed", 431.0)]);
    let tiles = Stage::on_floor(settings, &[]);
    let one_box =
        Stage::new(settings, floating(&[solid([-1600.0, 1600.0], [-16.0, 0.0])]), Vec2::ZERO);
    for (input, from) in [(RIGHT, -1590.0), (LEFT, 1590.0)] {
        for offset in 0..256 {
            let [on_tiles, on_box] = [&tiles, &one_box].map(|stage| {
                let mut stage = stage.clone();
                let start = at(from + f64::from(offset) / 256.0, 0.0);
                stage.body = hangtime::Character::new(&stage.profile, &stage.world, start);
                stage.hold(440, input);
                stage.ticks
            });
            assert!(on_tiles == on_box && on_tiles.iter().all(|(_, events)| events.is_empty()));
        }
    }
}

#[test]
fn boxes_that_touch_at_a_corner_do_not_collide() {
    let settings = tuning(&[("body.width", 16.0), ("body.height", 16.0)]);
    let mut stage =
        Stage::new(settings, floating(&[solid([16.0, 48.0], [16.0, 48.0])]), at(8.0, 0.0));
    assert_eq!(nudge(&mut stage, -2.0, 2.0).body.position(), at(6.0, 2.0));
    assert!(stage.ticks[0].1.is_empty());
}

#[test]
fn a_diagonal_move_never_enters_a_corner() {
    for (sign, across) in [(1.0, [16.0, 48.0]), (-1.0, [-48.0, -16.0])] {
        let world = floating(&[solid(across, [16.0, 48.0])]);
        let mut stage = Stage::new(tuning(&[]), world, at(9.0 * sign, 1.0));
        assert_eq!(nudge(&mut stage, 4.0 * sign, 4.0).body.position(), at(10.0 * sign, 5.0));
    }
}

#[test]
fn a_fast_fall_stops_on_a_tile_a_one_way_a_slope_and_a_line() {
    let settings = without("jump.max_fall_speed", tuning(&[]));
    let tile = |tile| {
        let mut world = void();
        put(&mut world, 0, 0, tile);
        world
    };
    let line = floating(&[Block::new(Shape::line(at(0.0, 0.0), at(16.0, 8.0)), Material::Solid)]);
    let worlds = [
        (tile(Tile::SOLID), 16.0),
        (tile(Tile::ONE_WAY), 16.0),
        (tile(Tile::SLOPE_UP), 14.0),
        (line, 7.0),
    ];
    for (world, surface) in worlds {
        for speed in [200.0 * 60.0, 1e9] {
            let mut stage = Stage::new(settings, world.clone(), at(8.0, 1111.0));
            stage.command(NONE, Commands::NONE.up_speed(-speed)).hold(10, NONE);
            assert_eq!((stage.body.position(), stage.body.is_grounded()), (at(8.0, surface), true));
        }
    }
}

#[test]
fn a_fast_run_stops_at_a_line_and_is_hurt_by_a_hazard_that_it_skips() {
    let spikes = Block::new(area([50.0, 50.5], [0.0, 4.0]), Material::Hazard);
    let mut stage = Stage::on_floor(tuning(&[]), &[spikes, solid([300.0, 300.0], [0.0, 20.0])]);
    assert_eq!(nudge(&mut stage, 1e6, 0.0).x(), 294.0);
    assert!(stage.just(Event::Hurt) && stage.just(Event::WallRight));
}

#[test]
fn a_hole_as_wide_as_the_body_takes_it_only_when_a_tick_ends_exactly_over_it() {
    let world = floating(&[solid([-99.0, -8.0], [-64.0, 0.0]), solid([8.0, 99.0], [-64.0, 0.0])]);
    let from = |x| Stage::new(tuning(&[("body.width", 16.0)]), world.clone(), at(x, 0.0));
    assert!(from(0.0).hold(10, NONE).height() < -10.0);
    for (input, sign) in [(RIGHT, -1.0), (LEFT, 1.0)] {
        assert!(from(21.0 * sign).hold(30, input).never_left_the_ground());
        assert!(from(20.0 * sign).hold(10, input).hold(10, NONE).height() < -10.0);
        // The next tick goes sideways before it goes down, so a run carries on.
        assert_eq!(from(20.0 * sign).hold(30, input).body.position(), at(-40.0 * sign, 0.0));
    }
}

#[test]
fn a_head_that_just_meets_a_corner_is_nudged_round_it_and_gains_no_height() {
    let settings = tuning(&[("jump.corner_correction", 4.0)]);
    for sign in [1.0, -1.0] {
        let jump_under = |overlap: f64| {
            let mut across = [(6.0 - overlap) * sign, 60.0 * sign];
            across.sort_by(f64::total_cmp);
            Stage::on_floor(settings, &[solid(across, [32.0, 48.0])]).hold(40, JUMP).clone()
        };
        let nudged = jump_under(3.0);
        assert_eq!((nudged.x(), nudged.apex()), (-3.0 * sign, 48.0));
        assert_eq!((nudged.count(Event::Corner), nudged.count(Event::Bump)), (1, 0));
        let bumped = jump_under(5.0);
        assert_eq!((bumped.x(), bumped.apex()), (0.0, 18.0));
        assert_eq!((bumped.count(Event::Corner), bumped.count(Event::Bump)), (0, 1));
    }
}

#[test]
fn growing_is_refused_where_there_is_no_room() {
    let mut stage = Stage::on_floor(tuning(&[]), &[solid([-50.0, 50.0], [16.0, 32.0])]);
    let grow = |stage: &mut Stage, height| {
        stage.body.resize(&stage.profile, &stage.world, Vec2::new(12.0, height))
    };
    assert!(!grow(&mut stage, 28.0) && !grow(&mut stage, f64::NAN) && !grow(&mut stage, 0.0));
    assert_eq!(stage.hold(30, RIGHT).x(), 60.0);
    assert!(grow(&mut stage, 28.0));
    assert_eq!((stage.hold(30, LEFT).x(), stage.body.rect().height()), (56.0, 28.0));
}

#[test]
fn a_body_never_sticks_to_a_wall_and_hears_which_side_it_is_on() {
    let free = Stage::on_floor(tuning(&[]), &[]).hold(40, JUMP).path();
    for (input, side, across) in
        [(RIGHT, Side::Right, [6.0, 22.0]), (LEFT, Side::Left, [-22.0, -6.0])]
    {
        let mut stage = Stage::on_floor(tuning(&[]), &[solid(across, [0.0, 99.0])]);
        assert_eq!(stage.hold(40, input | JUMP).path(), free);
        assert_eq!((stage.body.motor().wall(), stage.body.velocity().x), (Some(side), 0.0));
        assert_eq!(stage.count(Event::WallLeft) + stage.count(Event::WallRight), 1);
    }
}

#[test]
fn a_ceiling_ends_the_rise_at_once() {
    let mut stage = Stage::on_floor(tuning(&[]), &[solid([-50.0, 50.0], [30.0, 40.0])]);
    stage.until(Event::Bump, JUMP);
    assert!(stage.body.motor().is_at_ceiling());
    assert_eq!((stage.height(), stage.body.velocity().y), (16.0, 0.0));
    assert!(stage.hold(1, JUMP).height() < 16.0);
}

#[test]
fn the_sides_of_a_world_are_walls_of_any_height() {
    let mut stage = Stage::new(tuning(&[]), void(), at(1590.0, 1e6));
    assert_eq!(stage.hold(20, RIGHT).x(), 1594.0);
}

#[test]
fn low_steps_are_walked_up_and_down_and_higher_ones_are_not() {
    for integrator in INTEGRATORS {
        let settings = tuning(&[("ground.step_up", 4.0)]).integrator(integrator);
        let steps = [solid([20.0, 200.0], [0.0, 4.0]), solid([40.0, 200.0], [0.0, 8.0])];
        let mut stage =
            Stage::on_floor(settings, &[steps[0], steps[1], solid([80.0, 99.0], [0.0, 12.1])]);
        assert_eq!(stage.hold(60, RIGHT).body.position(), at(74.0, 8.0));
        assert_eq!(stage.hold(60, LEFT).height(), 0.0);
        assert!(stage.never_left_the_ground());

        // Landing against a step is no reason to stay there.
        let mut stage = Stage::new(settings, floor(&steps), at(14.0, 3.0));
        assert_eq!(stage.hold(60, RIGHT).height(), 8.0);

        let settings = settings.ground(settings.ground.step_down(0.0));
        assert_eq!(
            Stage::new(settings, floor(&steps), at(50.0, 8.0)).hold(60, LEFT).count(Event::Land),
            2
        );
    }
}
