//! Ordinary play, in a level with walls, ledges and ceilings.

use fastrand::Rng;
use hangtime::{Input, Preset, Settings, Vec2};
use hangtime_fit::{Fit, Recording, Terrain, fit};

use crate::support::{count_misses, random_settings, record, trials, true_error, world};

const ROOM: [&str; 16] = [
    "########################################",
    "#......................................#",
    "#......................................#",
    "#......................................#",
    "#......................................#",
    "#......................................#",
    "#......................................#",
    "#...........................####.......#",
    "#......................................#",
    "#.......####...........................#",
    "#...................###................#",
    "#..................................#####",
    "###..............................#######",
    "#####.........##..........##.....#######",
    "#####.........##..........##...#########",
    "########################################",
];

/// A minute in which the direction and the jump button each change at random.
fn play(settings: &Settings, rng: &mut Rng) -> Recording {
    let (mut inputs, mut steering, mut is_jumping) = (Vec::new(), Input::NONE, false);
    for _ in 0..60 * settings.tick_rate as usize {
        if rng.f64() * settings.tick_rate < 2.5 {
            steering = [Input::LEFT, Input::NONE, Input::RIGHT][rng.usize(..3)];
        }
        is_jumping ^= rng.f64() * settings.tick_rate < if is_jumping { 3.0 } else { 1.5 };
        inputs.push(steering.with(Input::JUMP, is_jumping));
    }
    let samples = record(settings, &world(&ROOM), Vec2::new(320.0, 240.0), &inputs);
    Recording { name: "play".into(), samples, terrain: Terrain::Unknown }
}

fn fit_play(settings: &Settings, rng: &mut Rng) -> Fit {
    fit(&[play(settings, rng)], settings.tick_rate).unwrap()
}

/// The error on trials that the fit never saw.
fn error_of_random_profile(seed: u64) -> f64 {
    let mut rng = Rng::with_seed(seed);
    let original = random_settings(&mut rng);
    true_error(&fit_play(&original, &mut rng).settings, &trials(&original))
}

#[test]
fn a_minute_of_play_gives_a_random_profile_within_half_a_pixel() {
    assert_eq!(count_misses(0..2, 0.5, error_of_random_profile), 0);
}

#[test]
#[ignore = "takes minutes"]
fn a_minute_of_play_gives_fifty_random_profiles_within_half_a_pixel() {
    assert_eq!(count_misses(0..50, 0.5, error_of_random_profile), 0);
}

#[test]
fn play_shows_the_buffer_and_moves_on_walls() {
    let original = Preset::Precise.settings(Vec2::new(16.0, 16.0));
    // This minute has five wall jumps. A single one would be left out, as a hit is.
    let found = fit_play(&original, &mut Rng::with_seed(0));
    assert!(found.error() < 0.5 && true_error(&found.settings, &trials(&original)) < 0.5);
    let Settings { jump, wall, .. } = found.settings;
    assert_eq!(
        (jump.buffer_time, wall.slide_speed, wall.jump_height),
        (0.1, Some(80.0), Some(48.0))
    );
}

#[test]
fn a_hit_is_left_out_and_said_to_be() {
    let original = Preset::Heavy.settings(Vec2::new(16.0, 16.0));
    let mut recording = play(&original, &mut Rng::with_seed(2));
    for sample in &mut recording.samples[1000..] {
        sample.position.x += 30.0;
    }
    let found = fit(&[recording], 60.0).unwrap();
    assert!(found.error() < 0.5 && true_error(&found.settings, &trials(&original)) < 0.5);
    let left_out = &found.runs[0].left_out;
    let hit = left_out.iter().find(|it| (it.tick..it.tick + it.ticks).contains(&1000)).unwrap();
    assert!(hit.error > 29.0 && !hit.is_carried);
}
