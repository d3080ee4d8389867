//! State as bytes.

use hangtime::{Character, Motor, RestoreError};

use super::random::{Layout, Random, Scenario};
use super::stage::*;

/// A state as version 1 saved it. Every later release must restore it, so it never changes.
const VERSION_1: &str = "\
    01006c89fbffffffff001ce6fdffffffff0000000000000031130000000000000000e457000014cd\
    000014cd0000000000000000005ec034333333333370403e0ad7a3703d2240000000000000000000\
    000000000000000000803f000080bf020000000000000000001b0000000101000000000000000000";

/// The same for version 2: a body in a wall's coyote time.
const VERSION_2: &str = "\
    0200983a000000000000f269feffffffff0000000000002031070000000000000000e457000014cd0000\
    14cd0000000000000000005e406766666666666740b91e85eb51b83b4000000000000000000000000000\
    0000000000803f000080bf010001000000000000000000000000000100000000000000000500000000";

/// In an air jump that has been let go, with a dash cooling down.
fn busy() -> Stage {
    let changes = [("jump.air_jumps", 2.0), ("dash.speed", 400.0), ("dash.cooldown", 0.5)];
    let mut stage = Stage::on_floor(tuning(&changes), &[]);
    stage.hold(7, LEFT | JUMP).hold(10, DASH).hold(1, LEFT | JUMP).hold(1, LEFT);
    stage
}

fn from_hex(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

#[test]
fn a_state_saved_by_version_1_is_restored_and_is_still_saved_so() {
    assert_eq!(Character::from_bytes(&from_hex(VERSION_1)), Ok(busy().body));
    assert_eq!(busy().body.to_bytes(), from_hex(VERSION_1));
}

#[test]
fn a_state_saved_by_version_2_is_restored() {
    let changes = [("wall.jump_height", 27.0), ("wall.coyote_time", 0.1)];
    let mut stage = Stage::on_floor(tuning(&changes), &[solid([-20.0, -6.0], [0.0, 90.0])]);
    let body = stage.hold(5, LEFT | JUMP).hold(2, RIGHT | JUMP).body;
    assert_eq!(Character::from_bytes(&from_hex(VERSION_2)), Ok(body));
}

#[test]
fn every_state_comes_back_from_its_bytes() {
    for seed in 0..60 {
        let scenario = if seed % 3 == 0 { Scenario::extreme(seed) } else { Scenario::new(seed) };
        scenario.play(Layout::default(), 300, |_, _, tick| {
            assert_eq!(Character::from_bytes(&tick.after.to_bytes()), Ok(tick.after));
            let motor = tick.after.motor();
            assert_eq!(Motor::from_bytes(&motor.to_bytes()).as_ref(), Ok(motor));
        });
    }
}

#[test]
fn bytes_of_another_length_type_or_version_are_refused() {
    let mut bytes = busy().body.to_bytes();
    for length in 0..bytes.len() {
        assert_eq!(Character::from_bytes(&bytes[..length]), Err(RestoreError::Damaged));
    }
    assert_eq!(Character::from_bytes(&[&bytes[..], &[0]].concat()), Err(RestoreError::Damaged));
    assert_eq!(Motor::from_bytes(&bytes), Err(RestoreError::Damaged));
    bytes[0] = 2;
    assert_eq!(Character::from_bytes(&bytes), Err(RestoreError::Damaged));
    bytes[0] = 3;
    assert_eq!(Character::from_bytes(&bytes), Err(RestoreError::Version(3)));
}

#[test]
fn damaged_bytes_are_refused_or_step_safely() {
    let (mut random, mut restored) = (Random::new(5), 0);
    for seed in 0..20 {
        let scenario = Scenario::new(seed);
        let (world, mut saved) = (scenario.world(Layout::default()), Vec::new());
        scenario.play(Layout::default(), 50, |_, _, tick| saved = tick.after.to_bytes());
        for _ in 0..500 {
            let mut bytes = saved.clone();
            for _ in 0..=random.below(4) {
                let noise = random.below(256) as u8;
                bytes[random.below(saved.len())] = random.pick(&[0, 1, 0x7f, 0xff, noise]);
            }
            let Ok(mut body) = Character::from_bytes(&bytes) else { continue };
            restored += 1;
            for _ in 0..10 {
                body.step(&scenario.profile, &world, random.input());
                assert!(body.position().is_finite() && body.velocity().is_finite());
            }
        }
    }
    assert!((1000..9000).contains(&restored), "{restored}");
}

#[test]
fn the_state_fits_in_128_bytes() {
    assert!(size_of::<Character>() <= 128);
}
