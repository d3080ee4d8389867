//! Keys that state the same thing in different ways, so that setting one takes others out.

use alloc::vec::Vec;

use crate::{Key, Settings};

/// The keys that fix a jump, in the order in which one is kept beside a key that is varied.
const JUMP: [&str; 6] = [
    "jump.height",
    "jump.gravity",
    "jump.airtime",
    "jump.time_to_apex",
    "jump.distance",
    "jump.speed",
];

/// Keys of which a profile may have only one.
const ALTERNATIVES: [&[&str]; 5] = [
    &["jump.min_height", "jump.release_speed", "jump.release_scale", "jump.release_gravity"],
    &["run.time_to_speed", "run.acceleration"],
    &["run.time_to_stop", "run.friction", "run.deceleration"],
    &["run.air_time_to_speed", "run.air_acceleration"],
    &["run.air_time_to_stop", "run.air_friction", "run.air_deceleration"],
];

/// The keys to remove from settings in which `keys` have just been set.
pub fn replaced_keys(settings: &Settings, keys: &[&Key]) -> Vec<&'static Key> {
    let is_set = |name: &&&str| keys.iter().any(|key| key.name() == **name);
    let is_stated = |other: &&Key| other.get(settings) != other.get(&Settings::new());
    let stated_beside = |group: &[&str]| -> Vec<&'static Key> {
        let is_touched = group.iter().any(|name| is_set(&name));
        let others = group.iter().filter(|name| is_touched && !is_set(name));
        others.filter_map(|name| Key::named(name)).filter(is_stated).collect()
    };
    let alternatives: Vec<_> = ALTERNATIVES.into_iter().flat_map(stated_beside).collect();

    // Two values fix a jump, so one of the others stays beside a single new one.
    let jump_keys = stated_beside(&JUMP);
    let all_but = |kept: Option<&&Key>| -> Vec<&'static Key> {
        let others =
            jump_keys.iter().filter(|other| kept.is_none_or(|it| it.name() != other.name()));
        others.chain(&alternatives).copied().collect()
    };
    if JUMP.iter().filter(is_set).count() > 1 {
        return all_but(None);
    }
    // Not every pair fixes a jump: two times say the same thing twice.
    let compiles = |removed: &Vec<&Key>| {
        let mut settings = *settings;
        removed.iter().for_each(|key| key.reset(&mut settings));
        settings.compile().is_ok()
    };
    let mut choices = jump_keys.iter().map(|kept| all_but(Some(kept)));
    choices.find(compiles).unwrap_or_else(|| all_but(jump_keys.first()))
}
