//! How tight the bound is. `soak` tests that it is sound.

use hangtime::settings::{BodySettings, JumpSettings, RunSettings};
use hangtime::{
    Block, Character, Integrator, Level, Material, Place, Platform, Rect, Settings, Shape, Surface,
    Vec2, WorldBuilder,
};

use crate::bound::reach::{Bound, Precision, Reach};
use crate::bound::relay::{Bodies, Leg};
use crate::model::Doubt;

const FLOOR: f64 = 320.0;

/// 48 px high and 40 ticks long, at 2 px a tick.
fn tuning() -> Settings {
    let jump = JumpSettings::new().height(48.0).airtime(40.0 / 60.0).min_height(16.0);
    Settings::new()
        .body(BodySettings::new().width(12.0).height(14.0))
        .jump(jump.max_fall_speed(480.0).coyote_time(0.1).buffer_time(0.1))
        .run(RunSettings::new().speed(120.0))
}

fn solid(left: f64, top: f64, width: f64) -> Block {
    Block::new(Rect::new(left, top, width, 384.0 - top), Material::Solid)
}

/// A floor up to x = 200, these blocks, and a goal on a ledge of this height from `ledge_x` on.
fn course(ledge_x: f64, rise: f64, blocks: &[Block], platforms: &[Platform]) -> Level {
    let mut builder = WorldBuilder::new(50, 24, Vec2::new(16.0, 16.0)).unwrap();
    builder.add(solid(0.0, FLOOR, 200.0)).add(solid(ledge_x, FLOOR - rise, 800.0 - ledge_x));
    blocks.iter().fold(&mut builder, |builder, block| builder.add(*block));
    platforms.iter().fold(&mut builder, |builder, platform| builder.add_platform(platform.clone()));
    let mut level = Level::new("course", builder.build().unwrap());
    level.start = Some(Vec2::new(24.0, FLOOR));
    level.goals.push(Place::new("goal", Rect::new(760.0, FLOOR - rise - 16.0, 16.0, 16.0)));
    level
}

fn ledge(rise: f64) -> Level {
    course(200.0, rise, &[], &[])
}

fn with_reach<T>(level: &Level, settings: &Settings, ask: impl Fn(&Reach) -> T) -> T {
    let profile = settings.compile().unwrap();
    ask(&Bound::new(level, &profile, Precision::Fine).reach_from(&level.spawn(&profile).unwrap()))
}

fn allows_goal(level: &Level, settings: &Settings) -> bool {
    with_reach(level, settings, |reach| reach.may_touch(level.goals[0].area))
}

#[test]
fn a_ledge_a_hair_above_the_jump_is_ruled_out() {
    for integrator in [Integrator::Exact, Integrator::VelocityFirst, Integrator::PositionFirst] {
        let settings = tuning().integrator(integrator);
        assert!(allows_goal(&ledge(48.0), &settings));
        assert!(!allows_goal(&ledge(48.001), &settings));
    }
}

#[test]
fn a_double_jump_is_bounded_by_twice_the_height() {
    let settings = tuning().jump(tuning().jump.air_jumps(1));
    assert!(allows_goal(&ledge(96.0), &settings));
    assert!(!allows_goal(&ledge(96.01), &settings));
}

#[test]
fn a_pickup_that_the_head_only_touches_is_ruled_out() {
    let mut level = ledge(100.0);
    let above = |rise: f64| Rect::new(100.0, FLOOR - rise - 14.0 - 16.0, 16.0, 16.0);
    level.pickups =
        vec![Place::new("touched", above(48.0)), Place::new("overlapped", above(47.99))];
    let allowed = with_reach(&level, &tuning(), |reach| {
        [48.0, 47.99].map(|rise| reach.may_touch(above(rise)))
    });
    assert_eq!(allowed, [false, true]);
}

#[test]
fn a_gap_is_ruled_out_just_past_the_longest_jump() {
    // The body's width, a tick off the edge, 5 of coyote time and 40 of the jump that follows.
    let longest = 12.0 + 2.0 * (1.0 + 5.0 + 40.0);
    assert!(allows_goal(&course(200.0 + longest - 1.0, 0.0, &[], &[]), &tuning()));
    assert!(!allows_goal(&course(200.0 + longest + 1.0, 0.0, &[], &[]), &tuning()));
}

#[test]
fn a_low_ceiling_shortens_the_gap_that_is_allowed() {
    let roof = Block::new(Rect::new(0.0, 0.0, 800.0, FLOOR - 24.0), Material::Solid);
    assert!(allows_goal(&course(280.0, 0.0, &[], &[]), &tuning()));
    assert!(!allows_goal(&course(280.0, 0.0, &[roof], &[]), &tuning()));
}

#[test]
fn a_field_of_hazards_is_as_good_as_a_gap() {
    let spikes = |width| [Block::new(Rect::new(200.0, FLOOR - 8.0, width, 8.0), Material::Hazard)];
    assert!(allows_goal(&course(200.0, 0.0, &spikes(48.0), &[]), &tuning()));
    assert!(!allows_goal(&course(200.0, 0.0, &spikes(96.0), &[]), &tuning()));
}

#[test]
fn a_slope_leads_up_only_if_it_can_be_walked() {
    let ramp = |run: f64| {
        [Block::new(
            Shape::ramp(Vec2::new(200.0 - run, FLOOR), Vec2::new(200.0, FLOOR - 96.0)),
            Material::Solid,
        )]
    };
    assert!(allows_goal(&course(200.0, 96.0, &ramp(96.0), &[]), &tuning()));
    assert!(!allows_goal(&course(200.0, 96.0, &ramp(48.0), &[]), &tuning()));
}

#[test]
fn a_ladder_leads_up_only_for_a_body_that_climbs() {
    let level = course(
        200.0,
        128.0,
        &[Block::new(Rect::new(184.0, FLOOR - 128.0, 16.0, 128.0), Material::Ladder)],
        &[],
    );
    assert!(allows_goal(&level, &tuning().climb(tuning().climb.speed(60.0))));
    assert!(!allows_goal(&level, &tuning()));
}

#[test]
fn a_spring_reaches_its_height_and_no_more() {
    let spring = [solid(160.0, FLOOR - 4.0, 16.0).surface(Surface::new().spring(100.0))];
    assert!(allows_goal(&course(200.0, 104.0, &spring, &[]), &tuning()));
    assert!(!allows_goal(&course(200.0, 105.0, &spring, &[]), &tuning()));
}

#[test]
fn a_dash_adds_distance_and_no_height() {
    let settings = tuning().dash(tuning().dash.speed(400.0).time(0.15));
    assert!(allows_goal(&course(350.0, 0.0, &[], &[]), &settings));
    assert!(!allows_goal(&course(450.0, 0.0, &[], &[]), &settings));
    assert!(!allows_goal(&ledge(49.0), &settings));
}

#[test]
fn a_moving_platform_loosens_the_proof_only_near_itself() {
    let lift = |x| {
        [Platform::new(Rect::new(x, FLOOR - 8.0, 32.0, 8.0), 60.0).through(Vec2::new(0.0, -64.0))]
    };
    let allows = |x, ledge_x, rise| allows_goal(&course(ledge_x, rise, &[], &lift(x)), &tuning());
    // The lift's top is 72 px up, and a jump adds 48.
    assert!(allows(160.0, 200.0, 120.0) && !allows(160.0, 200.0, 122.0));
    assert!(allows(160.0, 290.0, 0.0) && !allows(160.0, 400.0, 0.0));
    // Far from it, a ledge and a gap are judged as if it were not there.
    assert!(allows(40.0, 200.0, 48.0) && !allows(40.0, 200.0, 49.0));
    assert!(allows(40.0, 303.0, 0.0) && !allows(40.0, 308.0, 0.0));
    let level = course(200.0, 0.0, &[], &lift(40.0));
    assert_eq!(with_reach(&level, &tuning(), |reach| reach.doubt()), Some(Doubt::MovingPlatform));
}

#[test]
fn a_body_that_could_crouch_may_stand_wedged_by_its_head() {
    let at = |x, rise| Vec2::new(x, FLOOR - rise);
    let slope = Block::new(Shape::ramp(at(80.0, 40.0), at(100.0, 0.0)), Material::Solid);
    let beam = Block::new(Rect::new(102.0, FLOOR - 40.0, 20.0, 10.0), Material::Solid);
    let mut settings = tuning();
    settings.crouch.height = Some(4.0);
    let (level, feet) = (course(200.0, 0.0, &[slope, beam], &[]), at(96.0, 20.0));
    let body = Character::new(&settings.compile().unwrap(), &level.world, feet);
    assert!(body.is_grounded());
    let spot = Rect::new(feet.x, feet.y, 0.0, 0.0);
    assert!(with_reach(&level, &settings, |reach| reach.may_stand(spot)));
}

#[test]
fn a_sealed_room_is_ruled_out_even_with_wall_jumps() {
    let walls = [
        solid(740.0, FLOOR - 32.0, 8.0),
        Block::new(Rect::new(740.0, FLOOR - 40.0, 60.0, 8.0), Material::Solid),
    ];
    let (level, settings) =
        (course(200.0, 0.0, &walls, &[]), tuning().wall(tuning().wall.jump_height(40.0)));
    assert!(!allows_goal(&level, &settings));
    let area = level.goals[0].area;
    assert!(with_reach(&level, &settings, |reach| reach.is_sealed(area)));
}

#[test]
fn an_unknown_shape_within_reach_voids_every_proof() {
    let mut level = ledge(100.0);
    level.unknown_shapes.push(Place::new("an ellipse", Rect::new(600.0, 20.0, 16.0, 16.0)));
    assert!(!allows_goal(&level, &tuning()));
    level.unknown_shapes.push(Place::new("an ellipse", Rect::new(100.0, FLOOR - 40.0, 16.0, 16.0)));
    assert!(allows_goal(&level, &tuning()));
}

#[test]
fn a_pit_is_a_soft_lock_only_if_it_is_too_deep_and_harmless() {
    let may_escape = |depth: f64, extra: &[Block]| {
        let level =
            course(260.0, 0.0, &[&[solid(200.0, FLOOR + depth, 60.0)], extra].concat(), &[]);
        let profile = tuning().compile().unwrap();
        let inside = Character::new(&profile, &level.world, Vec2::new(210.0, FLOOR + depth));
        Bound::new(&level, &profile, Precision::Coarse).may_escape(&inside)
    };
    assert!(may_escape(48.0, &[]));
    assert!(!may_escape(49.0, &[]));
    assert!(may_escape(
        49.0,
        &[Block::new(Rect::new(250.0, FLOOR + 41.0, 8.0, 8.0), Material::Hazard)]
    ));
}

/// Wall jumps of 40 px, and a ledge that a jump and one of those do not mount.
fn allows_a_climb(change: impl FnOnce(&mut Settings)) -> bool {
    let mut settings = tuning().wall(tuning().wall.jump_height(40.0).slide_speed(60.0));
    change(&mut settings);
    allows_goal(&ledge(100.0), &settings)
}

#[test]
fn one_wall_is_climbed_only_if_the_body_can_come_back_to_it_in_time() {
    assert!(allows_a_climb(|settings| settings.wall.lock_time = 0.2));
    assert!(!allows_a_climb(|settings| settings.wall.lock_time = 0.35));
    assert!(allows_a_climb(|settings| settings.run.air_time_to_speed = Some(0.2)));
}

#[test]
fn slow_steering_in_the_air_keeps_the_body_from_climbing_one_wall() {
    let mut settings = tuning().wall(tuning().wall.jump_height(40.0));
    settings.run = settings.run.air_time_to_speed(0.5).air_time_to_stop(0.5);
    assert!(!allows_goal(&ledge(100.0), &settings));
}

#[test]
fn two_walls_are_climbed_however_long_the_push_lasts() {
    let settings = tuning().wall(tuning().wall.jump_height(40.0).lock_time(0.6));
    let facing = |x| [Block::new(Rect::new(x, FLOOR - 120.0, 8.0, 90.0), Material::Solid)];
    assert!(allows_goal(&course(200.0, 100.0, &facing(150.0), &[]), &settings));
    assert!(!allows_goal(&course(200.0, 100.0, &facing(40.0), &[]), &settings));
}

#[test]
fn a_leg_that_is_kept_to_a_focus_begins_on_the_walls_around_it() {
    let allows = |level: &Level, settings: Settings, focus: Rect| {
        let profile = settings.compile().unwrap();
        let start = level.spawn(&profile).unwrap();
        let (bodies, focus) = (&Bodies::of(&start), &[focus]);
        let leg = Leg { bodies, watched: &[], focus, is_close: true, halts_at_an_end: false };
        let reach = Bound::new(level, &profile, Precision::Coarse).relay(&start, &leg).0;
        reach.may_touch(level.goals[0].area)
    };
    let roof = Block::new(Rect::new(0.0, 0.0, 800.0, 8.0), Material::Solid);
    let facing = Block::new(Rect::new(150.0, 8.0, 8.0, FLOOR - 40.0), Material::Solid);
    let jumps = tuning().wall.jump_height(40.0);
    for settings in [jumps, jumps.slide_speed(40.0)].map(|wall| tuning().wall(wall)) {
        // No floor is within one flight of the top of this shaft.
        let shaft = course(200.0, 260.0, &[roof, facing], &[]);
        assert!(allows(&shaft, settings, Rect::new(204.0, 8.0, 596.0, 52.0)));
        let gap = course(700.0, 0.0, &[roof], &[]);
        assert!(!allows(&gap, settings, Rect::new(600.0, 8.0, 200.0, 500.0)));
    }
}

#[test]
fn the_loose_bound_does_not_let_a_fall_pay_for_a_climb() {
    // The start is on a shelf that is as high as the ledge, and a curtain hangs between them.
    let curtain = Block::new(Rect::new(150.0, -400.0, 8.0, FLOOR + 370.0), Material::Solid);
    let shelf = Block::new(Rect::new(0.0, FLOOR - 150.0, 60.0, 8.0), Material::Solid);
    let profile = tuning().compile().unwrap();
    for (rise, is_allowed) in [(48.0, true), (150.0, false)] {
        let mut level = course(200.0, rise, &[curtain, shelf], &[]);
        level.start = Some(Vec2::new(24.0, FLOOR - 150.0));
        let bound = Bound::new(&level, &profile, Precision::Coarse);
        let reach = bound.loose_reach_from(&level.spawn(&profile).unwrap());
        assert_eq!(reach.may_touch(level.goals[0].area), is_allowed);
    }
}

#[test]
fn a_dash_does_not_pass_through_a_hazard() {
    let settings = tuning().dash(tuning().dash.speed(400.0).time(0.15));
    let curtain = [Block::new(Rect::new(220.0, 0.0, 4.0, FLOOR), Material::Hazard)];
    assert!(!allows_goal(&course(200.0, 0.0, &curtain, &[]), &settings));
}

#[test]
fn a_dash_off_a_ledge_spends_coyote_time_and_starts_the_cooldown() {
    let allows = |gap, cooldown| {
        let dash = tuning().dash.speed(360.0).time(0.15).cooldown(cooldown);
        allows_goal(&course(200.0 + gap, 0.0, &[], &[]), &tuning().dash(dash))
    };
    // The body's width, 6 ticks of a dash off the edge, a jump and a second dash at its top.
    let longest = 12.0 + 6.0 * 6.0 + 2.0 * 40.0 + 6.0 * 9.0;
    assert!(allows(longest - 1.0, 0.0) && !allows(longest + 20.0, 0.0));
    assert!(!allows(longest - 1.0, 2.0));
}
