//! Changing one key of a profile that may state the same thing another way.

use hangtime::{Key, Profile, ProfileError, Settings};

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

/// Compiles settings in which `key` has just been set, without the keys that it replaces.
///
/// If that makes a third value for the jump, one other is kept: the height if it is stated, else
/// the gravity, else a time.
///
/// ```
/// use hangtime::{Key, Preset, Value, Vec2};
///
/// // The preset states a height and a time to the apex.
/// let mut settings = Preset::Balanced.settings(Vec2::new(16.0, 16.0));
/// let gravity = Key::named("jump.gravity").unwrap();
/// gravity.set(&mut settings, Value::Number(700.0))?;
/// let profile = hangtime_reach::retune(settings, gravity)?;
/// assert_eq!((profile.jump_height(), profile.gravity()), (56.0, 700.0));
/// # Ok::<(), hangtime::ProfileError>(())
/// ```
///
/// # Errors
///
/// As [`Settings::compile`].
pub fn retune(settings: Settings, key: &Key) -> Result<Profile, ProfileError> {
    without(settings, &replaced_keys(&settings, key)).compile()
}

/// The keys to remove from settings in which `key` has just been set, as [`retune`] removes them.
///
/// Setting `key` and removing these is the whole change. Every suggested
/// [`jump_height`](crate::PlaceCheck::jump_height) was found under it.
pub fn replaced_keys(settings: &Settings, key: &Key) -> Vec<&'static Key> {
    let is_stated = |other: &&Key| other.get(settings) != other.get(&Settings::new());
    let stated_beside = |group: &[&str]| -> Vec<&'static Key> {
        if !group.contains(&key.name()) {
            return Vec::new();
        }
        let others = group.iter().filter(|&&name| name != key.name());
        others.filter_map(|name| Key::named(name)).filter(is_stated).collect()
    };

    let jump_keys = stated_beside(&JUMP);
    if jump_keys.is_empty() {
        return ALTERNATIVES.into_iter().flat_map(stated_beside).collect();
    }
    let all_but = |kept: &Key| -> Vec<&'static Key> {
        jump_keys.iter().copied().filter(|other| other.name() != kept.name()).collect()
    };
    // Not every pair fixes a jump: two times say the same thing twice.
    let mut choices = jump_keys.iter().map(|kept| all_but(kept));
    let compiling = choices.find(|removed| without(*settings, removed).compile().is_ok());
    compiling.unwrap_or_else(|| all_but(jump_keys[0]))
}

fn without(mut settings: Settings, keys: &[&Key]) -> Settings {
    keys.iter().for_each(|key| key.reset(&mut settings));
    settings
}
