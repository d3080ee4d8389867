//! What a game changes in a world: groups, rebuilt worlds, its own platforms and teleports.

use hangtime::{
    Block, Character, Commands, Group, Groups, Material, MovedPlatform, Platform, Rect, Tile, Vec2,
    World, WorldBuilder, WorldView,
};

use super::random::{Layout, Random, Scenario};
use super::stage::*;

const DOOR: Group = Group::new(63).unwrap();

fn hold(body: &mut Character, view: WorldView, ticks: usize, input: hangtime::Input) {
    let profile = tuning(&[]).compile().unwrap();
    (0..ticks).for_each(|_| _ = body.step_in(&profile, view, input, &Commands::NONE));
}

fn blocks_of(world: &World) -> Vec<Block> {
    let mut blocks = Vec::new();
    world.blocks(|block| blocks.push(block));
    blocks
}

#[test]
fn a_door_of_tiles_stops_a_body_until_its_group_is_off() {
    let mut builder = floor(&[]);
    let cell = Block::new(Rect::new(0.0, 0.0, 16.0, 16.0), Material::Solid);
    let door = builder.define_tile(&[cell.group(DOOR)]);
    put(&mut builder, 2, 0, door);
    let Stage { world, mut body, .. } = Stage::new(tuning(&[]), builder, Vec2::ZERO);

    hold(&mut body, world.view().without(Groups::ALL.without(DOOR)), 30, RIGHT);
    assert_near(body.position().x, 26.0);
    hold(&mut body, world.view().without(DOOR), 30, RIGHT);
    assert_near(body.position().x, 86.0);
}

#[test]
fn a_floor_that_is_switched_off_drops_whoever_stands_on_it() {
    let bridge = floor(&[solid([-20.0, 20.0], [30.0, 40.0]).group(DOOR)]);
    let Stage { world, mut body, .. } = Stage::new(tuning(&[]), bridge, at(0.0, 40.0));
    hold(&mut body, world.view().without(DOOR), 60, NONE);
    assert_eq!(body.position(), Vec2::ZERO);
}

/// The same blocks, each in one of three groups or in none, and as a tile if it fills a cell.
fn regrouped(world: &World, random: &mut Random) -> World {
    let (mut builder, bounds, tile) = (world.to_builder(), world.bounds(), world.tile_size());
    builder.retain(|_| false);
    for mut block in blocks_of(world) {
        block.group = Group::new(random.pick(&[0, 1, 2, 64, 64, 64]));
        let area = block.shape.bounds();
        let [column, row] = [(area.left - bounds.left) / tile.x, (area.top - bounds.top) / tile.y];
        let cell = Rect::new(
            bounds.left + column.round() * tile.x,
            bounds.top + row.round() * tile.y,
            tile.x,
            tile.y,
        );
        if block.shape == cell.into() && cell.overlaps(bounds) {
            block.shape = Rect::new(0.0, 0.0, tile.x, tile.y).into();
            let tile = builder.define_tile(&[block]);
            builder.place(column.round() as usize, row.round() as usize, tile);
        } else {
            builder.add(block);
        }
    }
    builder.build().unwrap()
}

#[test]
fn a_view_without_some_groups_plays_as_a_world_that_never_had_them() {
    let mut differences = 0;
    for seed in 0..150 {
        let (scenario, mut random) = (Scenario::new(seed), Random::new(seed));
        let world = regrouped(&scenario.world(Layout::default()), &mut random);
        let off = Groups::from_bits(1 + random.below(7) as u64);
        let mut builder = world.to_builder();
        builder.retain(|block| block.group.is_none_or(|group| !off.contains(group)));
        let worlds = [builder.build().unwrap(), world.without(off)];

        let mut last = None;
        scenario.play(Layout::default(), 600, |profile, _, tick| {
            let step = |view| {
                let mut body = last.unwrap_or(tick.before);
                (body.step_in(profile, view, tick.input, &tick.commands), body)
            };
            let masked = step(world.view().without(off));
            worlds.iter().for_each(|world| assert_eq!(step(world.view()), masked, "seed {seed}"));
            differences += usize::from(step(world.view()) != masked);
            last = Some(masked.1);
        });
    }
    assert!(differences > 1000, "the groups mattered on only {differences} ticks");
}

#[test]
fn a_world_that_is_rebuilt_or_inserted_into_an_empty_one_plays_the_same() {
    for seed in 0..60 {
        let scenario = Scenario::new(seed);
        let world = scenario.world(Layout::default());
        let (bounds, tile) = (world.bounds(), world.tile_size());
        let mut empty = WorldBuilder::new(world.columns(), world.rows(), tile).unwrap();
        empty.origin(Vec2::new(bounds.left, bounds.top)).insert(&world, Vec2::ZERO);
        for side in [hangtime::Side::Left, hangtime::Side::Right] {
            empty.edge(side, world.edge(side));
        }
        for copy in [world.to_builder(), empty].map(|builder| builder.build().unwrap()) {
            scenario.play(Layout::default(), 400, |profile, _, tick| {
                let mut body = tick.before;
                body.step_with(profile, &copy, tick.input, &tick.commands);
                assert_eq!(body, tick.after, "seed {seed}");
            });
        }
    }
}

#[test]
fn a_builder_from_a_world_changes_cells_and_leaves_the_world_alone() {
    let world = floor(&[]).build().unwrap();
    let mut builder = world.to_builder();
    builder.clear(100, 100).clear(101, 100).place(0, 0, Tile::HAZARD);
    assert_eq!(blocks_of(&builder.clone().build().unwrap()).len(), 199);
    assert_eq!(blocks_of(&world).len(), 200);
    builder.clear(200, 0);
    assert!(builder.build().is_err());
}

#[test]
fn a_platform_that_the_game_moves_acts_as_one_on_the_same_path() {
    let profile = tuning(&[("jump.platform_inheritance", 1.0)]).compile().unwrap();
    let (rect, empty) = (area([-30.0, 30.0], [2.0, 10.0]), floor(&[]).build().unwrap());
    // One is ridden and jumped from, and the other pushes a body along the floor.
    for (by, start) in
        [(Vec2::new(0.75, -1.0), at(0.0, 10.0)), (Vec2::new(1.0, 0.0), at(50.0, 0.0))]
    {
        let platform = Platform::new(rect, by.length() * 60.0).through(by * 1000.0);
        let world = with_platform(floor(&[]), platform).build().unwrap();
        let mut moved = [MovedPlatform::new(rect, Vec2::ZERO)];
        let mut carried = Character::new(&profile, &world, start);
        let mut body = Character::new_in(&profile, empty.view().with_platforms(&moved), start, 0);
        for tick in 0..120 {
            let input = NONE.with(JUMP, (60..70).contains(&tick));
            moved = [MovedPlatform::new(moved[0].end(), by)];
            let view = empty.view().with_platforms(&moved);
            let events = body.step_in(&profile, view, input, &Commands::NONE);
            assert_eq!(events, carried.step(&profile, &world, input), "tick {tick}");
            assert_near((body.position() - carried.position()).length(), 0.0);
            assert_eq!(body.platform(&profile, view), carried.platform(&profile, &world));
            assert!(tick != 30 || body.platform(&profile, view).is_some() == (by.y < 0.0));
        }
        assert!(body.position().x > start.x + 40.0);
    }
}

#[test]
fn a_cast_meets_a_moved_platform_and_one_that_is_not_a_number_is_ignored() {
    let Stage { world, mut body, .. } = Stage::on_floor(tuning(&[]), &[]);
    let wall = area([10.0, 20.0], [0.0, 50.0]);
    let moved =
        [Vec2::new(10.0, 0.0), Vec2::new(f64::NAN, 0.0)].map(|by| MovedPlatform::new(wall, by));
    let cast = |view: WorldView| view.cast(area([0.0, 0.0], [5.0, 5.0]), Vec2::new(40.0, 0.0));
    assert_eq!(cast(world.view().with_platforms(&moved)).map(|hit| hit.fraction), Some(0.5));
    hold(&mut body, world.view().with_platforms(&moved[1..]), 20, RIGHT);
    assert_near(body.position().x, 40.0);
}

#[test]
fn a_teleport_keeps_the_arc_and_refuses_a_place_inside_a_wall() {
    let mut stage = Stage::on_floor(tuning(&[]), &[solid([-90.0, -50.0], [0.0, 90.0])]);
    let mut moved = stage.hold(8, RIGHT | JUMP).clone();
    let Stage { profile, world, body, .. } = &mut moved;
    for place in [at(-70.0, 10.0), at(f64::NAN, 0.0)] {
        assert!(!body.teleport(profile, &*world, place) && *body == stage.body);
    }
    assert!(body.teleport(profile, &*world, body.position() + at(300.0, 20.0)));
    assert_near(
        moved.hold(20, RIGHT | JUMP).height() - stage.hold(20, RIGHT | JUMP).height(),
        20.0,
    );
    assert_near(moved.x() - stage.x(), 300.0);
}

#[test]
fn what_is_left_of_jumps_and_dashes_counts_down_and_comes_back_on_landing() {
    let dash = [("dash.speed", 300.0), ("dash.time", 0.1), ("dash.cooldown", 0.1)];
    let mut stage = Stage::on_floor(tuning(&[&dash[..], &[("jump.air_jumps", 2.0)]].concat()), &[]);
    let left = |Stage { body, profile, .. }: &mut Stage| {
        (body.motor().air_jumps_left(profile), body.motor().air_dashes_left(profile))
    };
    assert_eq!((left(&mut stage), stage.body.motor().coyote_ticks_left()), ((2, 1), 6));
    assert_eq!(left(stage.hold(5, JUMP).hold(1, NONE).hold(5, JUMP).hold(2, DASH)), (1, 0));
    assert_eq!(stage.body.motor().dash_ticks_left(), 4);
    assert_eq!(stage.hold(4, NONE).body.motor().cooldown_ticks_left(), 6);
    assert_eq!(left(stage.hold(90, NONE)), (2, 1));
}
