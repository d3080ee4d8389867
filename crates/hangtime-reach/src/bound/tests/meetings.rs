//! Places where two features meet, and a body does what neither allows alone.

use hangtime::settings::{BodySettings, JumpSettings, RunSettings};
use hangtime::{
    Block, Character, Event, Input, Level, Material, Outcome, Place, Platform, Rect, Settings,
    Shape, Surface, Vec2, WorldBuilder,
};

use crate::bound::reach::{Bound, Precision};
use crate::bound::soak::allows;
use crate::model::Doubt;

/// Some ticks of one input.
type Step = (u32, Input);

/// A jump of this height under a gravity of half a pixel a tick each tick, at 2 px a tick.
fn tuning(jump_height: f64) -> Settings {
    Settings::new()
        .body(BodySettings::new().width(12.0).height(14.0))
        .jump(JumpSettings::new().height(jump_height).gravity(1800.0))
        .run(RunSettings::new().speed(120.0))
}

fn block(material: Material, left: f64, top: f64, width: f64, height: f64) -> Block {
    Block::new(Rect::new(left, top, width, height), material)
}

fn solid(left: f64, top: f64, width: f64, height: f64) -> Block {
    block(Material::Solid, left, top, width, height)
}

fn level(blocks: &[Block], platforms: &[Platform]) -> Level {
    let mut builder = WorldBuilder::new(100, 20, Vec2::new(16.0, 16.0)).unwrap();
    blocks.iter().fold(&mut builder, |builder, block| builder.add(*block));
    platforms.iter().fold(&mut builder, |builder, platform| builder.add_platform(platform.clone()));
    Level::new("meeting", builder.build().unwrap())
}

fn body_at(level: &Level, settings: &Settings, x: f64, y: f64) -> Character {
    Character::new(&settings.compile().unwrap(), &level.world, Vec2::new(x, y))
}

/// The body after each tick, until the attempt ends, and all that happened to it.
fn play(
    level: &Level,
    settings: &Settings,
    mut body: Character,
    steps: &[Step],
) -> (Vec<Character>, Vec<Event>) {
    let (profile, mut path, mut events) = (settings.compile().unwrap(), Vec::new(), Vec::new());
    for input in steps.iter().flat_map(|&(ticks, input)| (0..ticks).map(move |_| input)) {
        if level.outcome(&body).is_none() {
            events.extend(body.step(&profile, &level.world, input).iter());
            path.push(body);
        }
    }
    (path, events)
}

/// Plays the steps, holds every tick to both precisions, and returns the last state and the events.
fn play_within_the_bound(
    level: &Level,
    settings: &Settings,
    start: Character,
    steps: &[Step],
) -> (Character, Vec<Event>) {
    let (profile, (path, events)) =
        (settings.compile().unwrap(), play(level, settings, start, steps));
    // A place at a height gives that row a band of its own.
    let mut level = level.clone();
    let ruler = |body: &Character| Place::new("ruler", Rect::new(0.0, body.position().y, 1.0, 1.0));
    level.pickups.extend(path.iter().rev().step_by(path.len().div_ceil(20)).map(ruler));
    for precision in [Precision::Coarse, Precision::Fine] {
        let reach = Bound::new(&level, &profile, precision).reach_from(&start);
        let is_close = matches!(reach.doubt(), None | Some(Doubt::MovingPlatform));
        assert!(is_close || precision == Precision::Fine, "the close bound gave up");
        let (space, set) = reach.proof().unwrap();
        let outside = path.iter().find(|body| !allows(space, set, body));
        assert_eq!(outside.map(Character::position), None, "{precision:?}");
    }
    (*path.last().unwrap(), events)
}

#[test]
fn a_conveyor_on_a_platform_throws_the_body_further_than_the_platform_goes() {
    let belt = Platform::new(Rect::new(48.0, 112.0, 48.0, 8.0), 10.0)
        .through(Vec2::new(0.0, -8.0))
        .surface(Surface::new().conveyor(3000.0));
    let (level, settings) =
        (level(&[], &[belt]), tuning(48.0).jump(tuning(48.0).jump.coyote_time(0.1)));
    let start = body_at(&level, &settings, 100.0, 112.0);
    let steps = [(6, Input::RIGHT), (40, Input::RIGHT | Input::JUMP)];
    let (_, events) = play_within_the_bound(&level, &settings, start, &steps);
    assert!(events.contains(&Event::Ledge) && events.contains(&Event::Jump));
}

#[test]
fn a_slow_wall_slide_brings_the_hang_back() {
    let mut settings = tuning(48.0);
    settings.jump = settings.jump.hang_speed(100.0).hang_gravity(0.25).max_fall_speed(360.0);
    settings.wall.slide_speed = Some(40.0);
    let (pillar, leap) = (solid(100.0, 100.0, 4.0, 4.0), Input::RIGHT | Input::JUMP);
    let open = level(&[pillar], &[]);
    let start = body_at(&open, &settings, 109.0, 100.0);
    // The wall is where the body is falling too fast to hang.
    let (path, _) = play(&open, &settings, start, &[(300, leap)]);
    let fast = path.iter().find(|body| body.velocity().y > 300.0).unwrap().rect();
    let level = level(&[pillar, solid(fast.right, fast.bottom - 1.0, 1.0, 1.0)], &[]);
    let (_, events) = play_within_the_bound(&level, &settings, start, &[(130, leap)]);
    assert!(events.contains(&Event::WallSlide));
}

#[test]
fn a_climb_can_end_on_a_floor_under_a_hazard() {
    let mut settings = tuning(4.0);
    (settings.climb.speed, settings.jump.max_fall_speed) = (Some(480.0), Some(30.0));
    let blocks = [
        solid(0.0, 160.0, 200.0, 16.0),
        block(Material::Ladder, 96.0, 100.0, 16.0, 60.0),
        block(Material::Hazard, 0.0, 154.0, 200.0, 6.0),
    ];
    let level = level(&blocks, &[]);
    let start = body_at(&level, &settings, 104.0, 152.0);
    let (end, _) = play_within_the_bound(&level, &settings, start, &[(1, Input::DOWN)]);
    assert!(end.is_grounded() && level.outcome(&end) == Some(Outcome::Died));
}

#[test]
fn a_climb_down_into_a_hazard_goes_for_a_whole_tick() {
    let mut settings = tuning(1.0);
    (settings.climb.speed, settings.run.speed) = (Some(600.0), Some(600.0));
    let blocks = [
        block(Material::Ladder, 96.0, 100.0, 2.0, 1.0),
        block(Material::Hazard, 60.0, 100.0, 52.0, 1.0),
    ];
    let level = level(&blocks, &[]);
    let start = body_at(&level, &settings, 103.0, 100.0);
    let (_, events) = play_within_the_bound(&level, &settings, start, &[(1, Input::DOWN)]);
    assert!(events.contains(&Event::Grab));
}

#[test]
fn a_nearly_level_slope_can_be_jumped_from_where_no_slope_is_walkable() {
    let mut settings = tuning(48.0);
    (settings.ground.max_slope, settings.jump.max_fall_speed) = (0.0, Some(120.0));
    let ramp = Shape::ramp(Vec2::new(490.0, 160.01), Vec2::new(510.0, 160.0));
    let level = level(&[Block::new(ramp, Material::Solid)], &[]);
    let start = body_at(&level, &settings, 500.0, 159.0);
    let steps = [(10, Input::NONE), (20, Input::JUMP)];
    assert!(play_within_the_bound(&level, &settings, start, &steps).1.contains(&Event::Jump));
}

#[test]
fn a_spring_leaves_a_wall_jump_off_a_wall_that_was_passed_on_the_way_down() {
    let mut settings = tuning(4.0);
    (settings.jump.max_fall_speed, settings.wall.jump_height) = (Some(600.0), Some(100.0));
    let spring =
        block(Material::OneWay, 770.0, 299.0, 20.0, 4.0).surface(Surface::new().spring(4.0));
    // The body meets this on its 30th tick, just before that tick's fall onto the spring.
    let level = level(&[spring, solid(785.0, 277.0, 4.0, 1.0)], &[]);
    let start = body_at(&level, &settings, 720.0, 100.0);
    let steps = [(30, Input::RIGHT), (20, Input::JUMP)];
    let (_, events) = play_within_the_bound(&level, &settings, start, &steps);
    assert!(events.contains(&Event::Spring) && events.contains(&Event::WallJump));
}

/// Runs at 10 px a tick and walks up steps of 4 px, but not down them.
fn sprinter() -> Settings {
    let settings = tuning(1.0).run(RunSettings::new().speed(600.0));
    settings.ground(settings.ground.step_up(4.0).step_down(0.0))
}

#[test]
fn one_stride_can_cross_a_gap_and_a_step_that_lies_in_a_hazard() {
    let blocks = [
        solid(0.0, 160.0, 100.0, 16.0),
        solid(113.0, 160.0, 1.0, 16.0),
        block(Material::Hazard, 113.0, 158.0, 1.0, 2.0),
        solid(114.0, 156.0, 100.0, 20.0),
    ];
    let level = level(&blocks, &[]);
    let start = body_at(&level, &sprinter(), 105.0, 160.0);
    let (end, _) = play_within_the_bound(&level, &sprinter(), start, &[(3, Input::RIGHT)]);
    assert_eq!((end.position().y, level.outcome(&end)), (156.0, None));
}

#[test]
fn one_stride_from_a_platform_can_cross_a_step_that_lies_in_a_hazard() {
    let blocks = [
        solid(101.0, 156.0, 1.0, 20.0),
        block(Material::Hazard, 101.0, 154.0, 1.0, 2.0),
        solid(102.0, 152.0, 100.0, 24.0),
    ];
    let level = level(&blocks, &[Platform::new(Rect::new(60.0, 160.0, 40.0, 8.0), 0.0)]);
    let start = body_at(&level, &sprinter(), 94.0, 160.0);
    let (end, _) = play_within_the_bound(&level, &sprinter(), start, &[(3, Input::RIGHT)]);
    assert_eq!((end.position().y, level.outcome(&end)), (152.0, None));
}

#[test]
fn a_start_in_the_air_keeps_the_speed_of_the_platform_that_it_left() {
    let settings = tuning(48.0).jump(tuning(48.0).jump.platform_inheritance(1.0));
    let shuttle = Platform::new(Rect::new(100.0, 160.0, 40.0, 8.0), 600.0);
    let level = level(&[], &[shuttle.through(Vec2::new(30.0, 0.0))]);
    let (standing, leap) = (body_at(&level, &settings, 120.0, 160.0), Input::RIGHT | Input::JUMP);
    let flying = *play(&level, &settings, standing, &[(20, leap)]).0.last().unwrap();
    let (end, _) = play_within_the_bound(&level, &settings, flying, &[(10, leap)]);
    assert!(end.position().x - flying.position().x > 100.0);
}

#[test]
fn nothing_is_proved_of_a_body_that_starts_inside_a_solid() {
    let (level, settings) = (level(&[solid(100.0, 100.0, 100.0, 50.0)], &[]), tuning(48.0));
    let (profile, start) = (settings.compile().unwrap(), body_at(&level, &settings, 150.0, 130.0));
    let end = *play(&level, &settings, start, &[(30, Input::NONE)]).0.last().unwrap();
    assert!(end.rect().top > 150.0);
    assert!(
        Bound::new(&level, &profile, Precision::Coarse).reach_from(&start).may_touch(end.rect())
    );
}
