//! Building worlds, spawning in them, and how attempts end.

use hangtime::{
    Attempt, Block, Inputs, Level, Material, Outcome, Place, Platform, Shape, SpawnError, Surface,
    Tile, Vec2, WorldBuilder, WorldError,
};

use super::stage::*;

fn level(world: WorldBuilder, start: Option<Vec2>) -> Level {
    let mut level = Level::new("test", world.build().unwrap());
    level.start = start;
    level
}

fn spawn(world: WorldBuilder, start: Option<Vec2>) -> Result<Vec2, SpawnError> {
    level(world, start).spawn(&tuning(&[]).compile().unwrap()).map(|body| body.position())
}

#[test]
fn a_start_moves_by_the_least_that_fits_and_by_two_tiles_at_the_most() {
    let block = solid([0.0, 200.0], [0.0, 200.0]);
    let from = |x, height| spawn(floor(&[block]), Some(at(x, height)));
    assert_eq!(from(-50.0, 7.5), Ok(at(-50.0, 7.5)));
    assert_eq!(from(-50.0, -5.0), Ok(at(-50.0, 0.0)));
    assert_eq!(from(26.0, 50.0), Ok(at(-6.0, 50.0)));
    assert_eq!(from(2.0, -3.0), Ok(at(-6.0, 0.0)));
    assert_eq!(from(-1610.0, 0.0), Ok(at(-1594.0, 0.0)));
    assert_eq!(from(27.0, 50.0), Err(SpawnError::NoRoom(at(27.0, 50.0))));
    assert!(from(f64::NAN, 0.0).is_err() && from(1e300, 0.0).is_err());
    let slope = floor(&[ramp(at(0.0, 0.0), at(64.0, 16.0))]);
    assert_eq!(spawn(slope, Some(at(26.0, 0.0))), Ok(at(26.0, 8.0)));
}

#[test]
fn with_no_start_the_leftmost_safe_floor_is_taken() {
    assert_eq!(spawn(floor(&[]), None), Ok(at(-1592.0, 0.0)));
    let spikes = Block::new(area([-1600.0, -1568.0], [0.0, 4.0]), Material::Hazard);
    assert_eq!(spawn(floor(&[spikes]), None), Ok(at(-1560.0, 0.0)));
    assert_eq!(spawn(void(), None), Err(SpawnError::NoFloor));
}

#[test]
fn an_attempt_ends_at_a_goal_in_a_hazard_or_out_of_the_bottom() {
    let profile = tuning(&[]).compile().unwrap();
    let spikes = Block::new(area([-40.0, -30.0], [0.0, 4.0]), Material::Hazard);
    let mut level = level(floating(&[solid([-50.0, 50.0], [-8.0, 0.0]), spikes]), Some(Vec2::ZERO));
    level.goals.push(Place::new("flag", area([30.0, 40.0], [0.0, 4.0])));
    let play = |input| {
        let mut attempt = Attempt::new(&level, &profile).unwrap();
        let outcome = attempt.play(&std::iter::repeat_n(input, 200).collect::<Inputs>());
        (outcome, attempt.character().tick())
    };
    assert_eq!(play(RIGHT), (Some(Outcome::Goal), 13));
    assert_eq!(play(LEFT), (Some(Outcome::Died), 13));
    assert_eq!(play(RIGHT | JUMP).0, Some(Outcome::Fell));
    assert_eq!(play(NONE), (None, 200));
}

#[test]
fn a_concave_polygon_is_stood_in() {
    let cup = [(-40, 0), (40, 0), (40, 60), (30, 60), (20, 10), (-20, 10), (-30, 60), (-40, 60)];
    let shapes = Shape::polygon(&cup.map(|(x, height)| at(x.into(), height.into())));
    let blocks: Vec<Block> =
        shapes.iter().map(|&shape| Block::new(shape, Material::Solid)).collect();
    let mut stage = Stage::new(tuning(&[]), floor(&blocks), at(0.0, 80.0));
    assert_eq!(stage.hold(60, NONE).hold(60, RIGHT).body.position(), at(14.0, 10.0));
}

#[test]
fn a_world_with_a_mistake_is_refused() {
    let size = Vec2::new(16.0, 16.0);
    assert!(matches!(WorldBuilder::new(0, 1, size), Err(WorldError::Size { .. })));
    assert!(matches!(WorldBuilder::new(usize::MAX, 2, size), Err(WorldError::Size { .. })));
    assert_eq!(WorldBuilder::new(1, 1, size * f64::NAN).err(), Some(WorldError::TileSize));

    let refusal = |block| floating(&[block]).build().err();
    let unit = [0.0, 1.0];
    assert_eq!(refusal(solid([0.0, f64::NAN], unit)), Some(WorldError::Coordinate));
    assert_eq!(refusal(solid([1.0, 0.0], unit)), Some(WorldError::InsideOut));
    let slippery = solid(unit, unit).surface(Surface::new().friction(1.5));
    assert_eq!(refusal(slippery), Some(WorldError::Surface));
    let backward = with_platform(void(), Platform::new(area(unit, unit), -1.0));
    assert_eq!(backward.build().err(), Some(WorldError::PlatformTiming));

    let mut builder = void();
    builder.place(200, 0, Tile::SOLID);
    assert_eq!(builder.build().err(), Some(WorldError::Cell { column: 200, row: 0 }));
}
