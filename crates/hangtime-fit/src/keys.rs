//! The keys that a fit may set, and what it needs to know about each.

use hangtime::{Key, Settings, Unit, Value, Vec2};

/// A direction of movement. Most keys act along one alone, so each is fitted by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Left and right.
    Horizontal,
    /// Up and down.
    Vertical,
}

impl Axis {
    pub(crate) const BOTH: &[Self] = &[Self::Horizontal, Self::Vertical];

    /// The axis along which a key's number is refined.
    pub(crate) fn of(key: &Key) -> Self {
        let is_sideways = key.is_horizontal()
            || key.name().starts_with("run.")
            || key.name() == "jump.air_jump_boost";
        if is_sideways { Self::Horizontal } else { Self::Vertical }
    }

    pub(crate) fn part(self, vector: Vec2) -> f64 {
        if self == Self::Horizontal { vector.x } else { vector.y }
    }
}

/// The key with a name that is written in this crate.
pub fn named(name: &str) -> &'static Key {
    Key::named(name).unwrap_or_else(|| panic!("{name} is not a key"))
}

/// The keys of movement that differ from their defaults.
pub fn stated(settings: &Settings) -> impl Iterator<Item = &'static Key> + use<> {
    let (settings, defaults) = (*settings, Settings::new());
    let is_movement = |key: &Key| key.name().contains('.') && !key.name().starts_with("body.");
    Key::all().filter(move |key| key.get(&settings) != key.get(&defaults) && is_movement(key))
}

/// The number that a key has, if it has one.
pub fn number(settings: &Settings, key: &Key) -> Option<f64> {
    match key.get(settings)? {
        Value::Number(number) => Some(number),
        _ => None,
    }
}

/// The settings with one number changed, if the key accepts it.
pub fn with_number(settings: &Settings, key: &Key, number: f64) -> Option<Settings> {
    let mut changed = *settings;
    key.set(&mut changed, Value::Number(number)).ok().map(|()| changed)
}

/// The settings with these keys back at their defaults.
pub fn without<'k>(settings: &Settings, keys: impl IntoIterator<Item = &'k Key>) -> Settings {
    let mut changed = *settings;
    keys.into_iter().for_each(|key| key.reset(&mut changed));
    changed
}

/// Whether the controller rounds this key to whole ticks.
pub fn is_timer(key: &Key) -> bool {
    const TIMERS: [&str; 7] = [
        "jump.coyote_time",
        "jump.buffer_time",
        "jump.delay",
        "wall.coyote_time",
        "wall.lock_time",
        "dash.time",
        "dash.cooldown",
    ];
    TIMERS.contains(&key.name())
}

/// Whether a small change to the key makes a small change to the movement.
pub fn is_continuous(key: &Key) -> bool {
    !matches!(key.unit(), Unit::Count | Unit::Choice) && !is_timer(key)
}
