//! One jump on a flat floor, played on the controller.

use hangtime::{Block, Character, Input, Material, Profile, Rect, Vec2, WorldBuilder};

/// The seconds of run-up, and the most that the jump is followed for.
const RUN_UP: f64 = 2.0;
const LONGEST_FLIGHT: f64 = 10.0;

/// The width of the floor, in px. No run-up reaches its end.
const FLOOR_WIDTH: f64 = 1e6;

/// The feet on each tick of a full running jump to the right, from the press.
pub fn running_jump(profile: &Profile) -> Vec<Vec2> {
    jump(profile, Input::RIGHT, usize::MAX)
}

/// The feet on each tick of a jump from rest, with the button held for so many ticks.
pub fn standing_jump(profile: &Profile, held_ticks: usize) -> Vec<Vec2> {
    jump(profile, Input::NONE, held_ticks)
}

fn jump(profile: &Profile, steering: Input, held_ticks: usize) -> Vec<Vec2> {
    let world = WorldBuilder::new(1, 1, Vec2::new(FLOOR_WIDTH, 1.0)).and_then(|mut builder| {
        builder.add(Block::new(Rect::new(0.0, 0.0, FLOOR_WIDTH, 1.0), Material::Solid));
        builder.build()
    });
    let world = world.expect("one floor is a valid world");
    let ticks = |seconds: f64| (seconds * profile.tick_rate()) as usize;
    let mut character = Character::new(profile, &world, Vec2::new(FLOOR_WIDTH / 10.0, 0.0));
    for _ in 0..ticks(RUN_UP) {
        character.step(profile, &world, steering);
    }
    let (take_off, mut arc) = (character.position(), vec![Vec2::ZERO]);
    for tick in 0..ticks(LONGEST_FLIGHT) {
        let button = if tick < held_ticks { Input::JUMP } else { Input::NONE };
        character.step(profile, &world, steering | button);
        let was_in_the_air = arc.last().is_some_and(|feet| feet.y < 0.0);
        arc.push(character.position() - take_off);
        if was_in_the_air && character.position().y >= take_off.y {
            break;
        }
    }
    arc
}
