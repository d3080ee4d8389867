//! Random tunings, made by walking the table of keys, so that a new key is varied from its first day.

use hangtime::settings::{BodySettings, JumpSettings, RunSettings};
use hangtime::{Key, Settings, Unit, Value};

use super::dice::Dice;

/// A key at one end of its range.
#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    pub key: &'static Key,
    pub value: f64,
}

/// Both ends of every key that is a number.
pub(super) fn ends() -> Vec<End> {
    let numbers = Key::all().filter(|key| key.choices().is_empty());
    let both = |key: &'static Key| {
        [*key.range().start(), *key.range().end()].map(|value| End { key, value })
    };
    numbers.flat_map(both).collect()
}

/// Only the keys that are required.
pub(super) fn plain() -> Settings {
    Settings::new()
        .body(BodySettings::new().width(12.0).height(14.0))
        .jump(JumpSettings::new().height(48.0).time_to_apex(0.3))
        .run(RunSettings::new().speed(120.0))
}

/// Sets up to half of the keys to everyday values, and one to an end of its range if asked.
pub(super) fn random_settings(dice: &mut Dice, end: Option<End>) -> Settings {
    let mut settings = plain();
    let pinned = end.map(|end| end.key);
    if let Some(End { key, value }) = end {
        // Some ends leave no jump that can be solved. Those come in until there is one.
        let inward = if value == *key.range().end() { 0.5 } else { 2.0 };
        let values = std::iter::successors(Some(value), |value| Some(value * inward));
        let mut tries =
            values.take(64).map(|value| with(settings, key, Value::Number(value), None));
        settings = tries.find_map(|settings| settings).unwrap_or(settings);
    }
    let mut keys: Vec<&Key> = Key::all().filter(|&key| !is(key, pinned)).collect();
    dice.shuffle(&mut keys);
    // Each move adds slack to the bounds, which hides mistakes. So half of the tunings have few.
    let odds = if end.is_some() { 2 } else { dice.pick(&[4, 12, 30]) };
    for key in keys {
        if dice.one_in(odds) {
            settings = with(settings, key, everyday_value(dice, key), pinned).unwrap_or(settings);
        }
    }
    settings
}

/// Everyday values again, for a body that takes several ticks to turn or stop in the air.
pub(super) fn sluggish_settings(dice: &mut Dice) -> Settings {
    let brake = dice.pick(&[("run.air_time_to_stop", 0.1, 1.0), ("run.air_friction", 0.9, 1.0)]);
    let rest = [("run.air_time_to_speed", 0.1, 1.0), ("jump.corner_correction", 0.0, 6.0)];
    rest.into_iter().chain([brake]).fold(
        random_settings(dice, None),
        |settings, (name, low, high)| {
            let (key, value) = (Key::named(name).unwrap(), Value::Number(dice.between(low, high)));
            with(settings, key, value, None).unwrap_or(settings)
        },
    )
}

/// Whether a profile takes only one of two keys.
pub(super) fn are_alternatives(a: &Key, b: &Key) -> bool {
    let dice = &mut Dice::new(0);
    let with_a = with(plain(), a, everyday_value(dice, a), None);
    with_a.is_some_and(|settings| with(settings, b, everyday_value(dice, b), Some(a)).is_none())
}

fn is(key: &Key, other: Option<&Key>) -> bool {
    other.is_some_and(|other| other.name() == key.name())
}

/// The settings with a key set, and with one other reset if the two are alternatives.
pub(super) fn with(
    mut settings: Settings,
    key: &Key,
    value: Value,
    pinned: Option<&Key>,
) -> Option<Settings> {
    key.set(&mut settings, value).ok()?;
    let others = Key::all().filter(|&other| !is(other, Some(key)) && !is(other, pinned));
    let without = |other: &Key| {
        let mut fewer = settings;
        other.reset(&mut fewer);
        (fewer != settings).then_some(fewer)
    };
    let mut tries = std::iter::once(settings).chain(others.filter_map(without));
    tries.find(|settings| settings.compile().is_ok())
}

/// A value such as a game with tiles of 16 px might have.
pub(super) fn everyday_value(dice: &mut Dice, key: &Key) -> Value<'static> {
    let (least, greatest) = key.range().into_inner();
    let number = match key.unit() {
        Unit::Choice => return Value::Choice(dice.pick(key.choices())),
        Unit::Length if dice.one_in(2) => dice.between(3.0, 16.0),
        Unit::Length => dice.between(8.0, 64.0),
        Unit::Speed if dice.one_in(2) => dice.between(10.0, 150.0),
        Unit::Speed => dice.between(100.0, 700.0),
        Unit::Acceleration => dice.between(300.0, 4000.0),
        Unit::Time if dice.one_in(2) => dice.between(0.01, 0.15),
        Unit::Time => dice.between(0.1, 0.6),
        Unit::Angle => dice.between(10.0, 80.0),
        Unit::Rate => dice.pick(&[12.0, 20.0, 30.0, 50.0, 60.0, 120.0]),
        Unit::Ratio => dice.between(least.max(greatest.min(5.0) / 10.0), greatest.min(3.0)),
        Unit::Count => dice.pick(&[0.0, 1.0, 1.0, 1.0, 2.0]),
        unit => panic!("the soak has no everyday values in {unit:?}"),
    };
    Value::Number(number.clamp(least, greatest))
}
