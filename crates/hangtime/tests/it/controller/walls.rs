//! Coyote time on walls, smooth walls and the sides of a world.

use hangtime::{Block, Edge, Event, Settings, Side, Surface};

use super::stage::*;

fn kicking(coyote_ticks: usize) -> Settings {
    let coyote_time = coyote_ticks as f64 / 60.0;
    tuning(&[
        ("wall.jump_height", 27.0),
        ("wall.slide_speed", 40.0),
        ("wall.coyote_time", coyote_time),
    ])
}

fn beside(settings: Settings, blocks: &[Block]) -> Stage {
    Stage::new(settings, floor(blocks), at(0.0, 400.0))
}

fn wall() -> Block {
    solid([6.0, 22.0], [0.0, 900.0])
}

#[test]
fn wall_coyote_time_is_the_first_ticks_that_begin_off_the_wall() {
    for ticks in [0, 1, 6] {
        let jumps_after = |ticks_off: usize| {
            let mut stage = beside(kicking(ticks), &[wall()]);
            stage.hold(20, RIGHT).hold(ticks_off, LEFT).hold(1, LEFT | JUMP).just(Event::WallJump)
        };
        assert!(jumps_after(ticks) && !jumps_after(ticks + 1), "{ticks}");
    }
}

#[test]
fn a_late_wall_jump_pushes_away_from_that_wall_and_uses_up_the_time() {
    let mut settings = kicking(12);
    settings.wall = settings.wall.push_speed(200.0).lock_time(0.1);
    let mut stage = beside(settings, &[wall()]);
    assert_eq!(stage.hold(20, RIGHT).hold(3, LEFT).hold(1, JUMP).body.velocity().x, -200.0);
    assert_eq!(stage.hold(1, NONE).hold(1, JUMP).count(Event::Jump), 1);
}

#[test]
fn a_smooth_wall_stops_the_body_and_gives_no_slide_or_jump() {
    let mut stage = beside(kicking(6), &[wall().surface(Surface::new().smooth(true))]);
    stage.hold(10, RIGHT).hold(1, RIGHT | JUMP).hold(1, NONE).hold(1, JUMP);
    assert_eq!((stage.x(), stage.body.motor().wall()), (0.0, Some(Side::Right)));
    stage.hold(1, LEFT).hold(1, JUMP);
    assert_eq!((stage.count(Event::WallSlide), stage.count(Event::Jump)), (0, 0));
}

#[test]
fn any_rough_part_of_a_wall_will_do() {
    let ice = solid([6.0, 22.0], [405.0, 900.0]).surface(Surface::new().smooth(true));
    let mut stage = beside(kicking(0), &[ice, solid([6.0, 22.0], [0.0, 405.0])]);
    assert!(stage.hold(1, RIGHT).hold(1, JUMP).just(Event::WallJump));
}

#[test]
fn each_side_of_a_world_is_a_wall_smooth_or_open() {
    for (side, toward) in [(Side::Left, LEFT), (Side::Right, RIGHT)] {
        for (edge, is_stopped, jumps) in
            [(Edge::Wall, true, 1), (Edge::Smooth, true, 0), (Edge::Open, false, 0)]
        {
            let mut world = void();
            world.edge(side, edge);
            let mut stage = Stage::new(kicking(0), world, at(1590.0 * side.sign(), 400.0));
            assert_eq!(stage.world.edge(side), edge);
            assert_eq!(stage.hold(20, toward).x().abs() == 1594.0, is_stopped);
            assert_eq!(stage.hold(1, toward | JUMP).count(Event::WallJump), jumps);
        }
    }
}

#[test]
fn changing_one_edge_leaves_the_other() {
    let mut builder = void();
    builder.edge(Side::Right, Edge::Open);
    let world = builder.build().unwrap();
    assert_eq!((world.edge(Side::Left), world.edge(Side::Right)), (Edge::Wall, Edge::Open));
}
