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
const ALTERNATIVES: [&[&str]; 3] = [
    &["jump.min_height", "jump.release_speed", "jump.release_scale", "jump.release_gravity"],
    &["run.time_to_stop", "run.friction"],
    &["run.air_time_to_stop", "run.air_friction"],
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
    let others = |names: &'static [&str]| {
        let is_among = names.contains(&key.name());
        names
            .iter()
            .filter(move |&&name| is_among && name != key.name())
            .filter_map(|name| Key::named(name))
    };
    let mut settings = settings;
    ALTERNATIVES.into_iter().flat_map(others).for_each(|other| other.reset(&mut settings));

    let stated: Vec<&Key> = others(&JUMP).filter(|other| other.get(&settings).is_some()).collect();
    let keeping = |kept: &&Key| {
        let mut fewer = settings;
        stated
            .iter()
            .filter(|other| other.name() != kept.name())
            .for_each(|other| other.reset(&mut fewer));
        fewer.compile().ok()
    };
    stated.iter().find_map(keeping).map_or_else(|| settings.compile(), Ok)
}
