//! Changing one key of a profile that may state the same thing another way.

use hangtime::{Key, Profile, ProfileError, Settings};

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
    hangtime::analysis::replaced_keys(settings, &[key])
}

fn without(mut settings: Settings, keys: &[&Key]) -> Settings {
    keys.iter().for_each(|key| key.reset(&mut settings));
    settings
}
