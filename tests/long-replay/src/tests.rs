//! A pinned hash is worth only as much as the game behind it does.

use std::collections::HashMap;

use hangtime::{Activity, Character, Event, Rect, World};

use crate::TICKS;
use crate::game::{Edition, Game};

/// Often enough that a small change to a rule is sure to show.
const OFTEN: u32 = 20;

#[test]
fn every_event_and_activity_happens_often() {
    assert_varied(Edition::First, &[Event::Hatch]);
    assert_varied(Edition::Second, &[]);
}

fn assert_varied(edition: Edition, later_events: &[Event]) {
    let mut game = Game::new(edition);
    let (mut events, mut activities) = (HashMap::new(), HashMap::new());
    for _ in 0..TICKS {
        game.tick().iter().for_each(|event| *events.entry(event).or_insert(0) += 1);
        *activities.entry(game.character.motor().activity()).or_insert(0) += 1;
    }
    for event in Event::ALL.iter().filter(|event| !later_events.contains(event)) {
        assert!(events.get(event) >= Some(&OFTEN), "{event:?} is rare in {events:?}");
    }
    use Activity::*;
    for activity in [Standing, Running, Crouching, Rising, Falling, WallSliding, Climbing, Dashing]
    {
        assert!(
            activities.get(&activity) >= Some(&OFTEN),
            "{activity:?} is rare in {activities:?}"
        );
    }
}

#[test]
fn the_player_walks_slopes_and_rides_every_platform() {
    Edition::ALL.into_iter().for_each(assert_well_travelled);
}

fn assert_well_travelled(edition: Edition) {
    let mut game = Game::new(edition);
    let (mut on_slopes, mut rides) = (0, vec![0; game.world.platforms().len()]);
    for _ in 0..TICKS {
        game.tick();
        let Game { character, world, .. } = &game;
        if !character.is_grounded() {
            continue;
        }
        let body = character.rect();
        let sole = Rect::new(body.left, body.bottom, body.width(), 0.01);
        on_slopes += u32::from(touches_slope(world, sole));
        for (platform, rides) in world.platforms().iter().zip(&mut rides) {
            *rides += u32::from(platform.rect_at(character.tick() as f64 / 60.0).overlaps(sole));
        }
    }
    assert!(on_slopes >= 50 * OFTEN, "{on_slopes} ticks on slopes");
    assert!(rides.iter().all(|&ticks| ticks >= OFTEN), "ticks on each platform: {rides:?}");
}

fn touches_slope(world: &World, area: Rect) -> bool {
    let mut touches = false;
    world.blocks_in(area, |block| touches |= block.shape.is_sloped());
    touches
}

#[test]
fn stepping_never_allocates() {
    let mut game = None;
    let setup = allocation_counter::measure(|| game = Some(Game::new(Edition::Second)));
    assert!(setup.count_total > 0, "the counter sees allocations");
    let mut game = game.expect("the closure ran");
    let play = allocation_counter::measure(|| {
        for _ in 0..TICKS {
            game.tick();
        }
    });
    assert_eq!(play.count_total, 0);
}

#[test]
fn a_character_is_at_most_128_bytes() {
    assert!(size_of::<Character>() <= 128, "{} bytes", size_of::<Character>());
}
