//! Levels joined as rooms.

use hangtime::{
    Attempt, Block, Input, Inputs, JoinError, Level, Material, Outcome, Place, Rect, Tile, Vec2,
    WorldBuilder, WorldError,
};

use super::stage::*;

/// Ten by five tiles, with a floor under these columns and a start at its left end.
fn room(floor: std::ops::Range<usize>) -> Level {
    let mut builder = WorldBuilder::new(10, 5, Vec2::new(16.0, 16.0)).unwrap();
    floor.for_each(|column| _ = builder.place(column, 4, Tile::SOLID));
    let mut level = Level::new("", builder.build().unwrap());
    level.start = Some(Vec2::new(10.0, 64.0));
    level
}

fn join<const N: usize>(rooms: [(Level, f64, f64); N]) -> Level {
    Level::join("", &rooms.map(|(room, x, y)| (room, Vec2::new(x, y)))).unwrap()
}

fn play(level: &Level, steps: &[(u32, Input)]) -> (Option<Outcome>, Vec2, u64) {
    let (profile, mut inputs) = (tuning(&[]).compile().unwrap(), Inputs::new());
    steps.iter().for_each(|&(ticks, input)| inputs.push(ticks, input));
    let mut attempt = Attempt::new(level, &profile).unwrap();
    (attempt.play(&inputs), attempt.character().position(), attempt.hash())
}

#[test]
fn a_jump_across_an_edge_is_the_jump_of_one_wide_room() {
    let mut wide = WorldBuilder::new(20, 5, Vec2::new(16.0, 16.0)).unwrap();
    wide.add(Block::new(Rect::new(0.0, 64.0, 320.0, 16.0), Material::Solid));
    let mut wide = Level::new("", wide.build().unwrap());
    wide.start = room(0..0).start;
    let steps = [(60, RIGHT), (200, RIGHT | JUMP)];
    let joined = join([(room(0..10), 0.0, 0.0), (room(0..10), 160.0, 0.0)]);
    assert_eq!(play(&joined, &steps), play(&wide, &steps));
    assert_eq!(joined.room_at(play(&joined, &steps).1), Some(1));
}

#[test]
fn a_room_plays_as_it_did_alone_wherever_the_others_lie_apart() {
    let runs: [&[_]; 3] =
        [&[(300, RIGHT)], &[(60, LEFT | JUMP)], &[(55, RIGHT), (90, RIGHT | JUMP)]];
    for floor in [0..10, 0..7] {
        for (x, y) in [(176.0, 0.0), (-400.5, 3.25), (0.0, 200.0), (160.0, 80.0), (-160.0, -80.0)] {
            let joined = join([(room(floor.clone()), 0.0, 0.0), (room(0..10), x, y)]);
            for steps in runs {
                assert_eq!(play(&joined, steps), play(&room(floor.clone()), steps), "{x}, {y}");
            }
        }
    }
}

#[test]
fn a_hole_leads_into_the_room_below_and_beside_that_room_it_is_a_pit() {
    let over = |x| join([(room(0..7), 0.0, 0.0), (room(0..10), x, 80.0)]);
    let (outcome, feet, _) = play(&over(0.0), &[(300, RIGHT)]);
    assert_eq!((outcome, feet), (None, Vec2::new(154.0, 144.0)));
    assert_eq!(play(&over(-100.0), &[(300, RIGHT)]).0, Some(Outcome::Fell));
}

#[test]
fn a_room_off_the_grid_keeps_its_exact_place() {
    let joined = join([(room(0..10), 0.0, 0.0), (room(0..10), 160.0, 5.5)]);
    assert_eq!(play(&joined, &[(300, RIGHT)]).1, Vec2::new(314.0, 69.5));
}

#[test]
fn a_key_in_one_room_is_the_same_name_in_another() {
    let (mut first, mut second) = (room(0..10), room(0..10));
    let area = Rect::new(80.0, 0.0, 16.0, 64.0);
    first.add_name("other");
    let (given, needed) = (first.add_name("key").unwrap(), second.add_name("key").unwrap());
    first.pickups.push(Place::new("", area).gives(given));
    second.goals.push(Place::new("", area.moved(Vec2::new(40.0, 0.0))).needs(needed));
    let mut builder = second.world.to_builder();
    builder.add(Block::new(area, Material::Solid).group(needed));
    second.world = builder.build().unwrap();

    let mut joined = join([(first, 0.0, 0.0), (second, 160.0, 0.0)]);
    assert_eq!(play(&joined, &[(300, RIGHT)]).0, Some(Outcome::Goal));
    joined.pickups.clear();
    assert_eq!(play(&joined, &[(300, RIGHT)]).1.x, 234.0);
}

#[test]
fn rooms_too_far_apart_for_one_grid_are_refused() {
    let rooms = [(room(0..10), Vec2::ZERO), (room(0..10), Vec2::new(1e6, 1e6))];
    assert!(matches!(Level::join("", &rooms), Err(JoinError::World(WorldError::Size { .. }))));
    assert_eq!(Level::join("", &[]).err(), Some(JoinError::NoRooms));
}
