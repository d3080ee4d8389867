//! Keys, engines and profiles as JSON, for a settings panel.

use hangtime::engine::Engine;
use hangtime::{Key, Profile, Settings, Unit, Vec2};
use hangtime_formats::profile::{PIXELS_PER_UNIT, ProfileFile, description};
use hangtime_messages::Voice;
use serde_json::{Map, Value, json};

/// Every key, with its unit, range and default.
pub fn keys(voice: Voice) -> Value {
    let describe = |key: &Key| {
        json!({
            "name": key.name(),
            "description": voice.say(&description(key)),
            "unit": format!("{:?}", key.unit()).to_lowercase(),
            "is_horizontal": key.is_horizontal(),
            "range": (key.unit() != Unit::Choice).then(|| key.range().into_inner()),
            "choices": key.choices(),
            "default": value_of(key, &Settings::new()),
        })
    };
    Key::all().map(describe).collect()
}

/// Every engine, with its own defaults.
pub fn engines() -> Value {
    let describe = |engine: Engine| {
        json!({
            "name": engine.name(),
            "title": engine.title(),
            "tick_rate": engine.tick_rate(),
            "damping": engine.damping(),
            "substeps": engine.substeps(),
            "is_verified": engine.is_verified(),
        })
    };
    Engine::all().map(describe).collect()
}

/// What `file` states, and what that comes to in the `profile` compiled for `tile_size`.
pub fn profile(
    file: &ProfileFile,
    profile: &Profile,
    tile_size: Vec2,
    warnings: &[String],
) -> Value {
    let plain = |key: &Key| value_of(key, profile.settings());
    let stated = |key: &Key| match file.stated(key) {
        Some(quantity) if quantity.dimension().is_some() => Some(quantity.to_string().into()),
        _ => plain(key).filter(|_| file.states(key)),
    };
    let with_metre = |mut values: Map<String, Value>| {
        values.extend(file.pixels_per_unit().map(|it| (PIXELS_PER_UNIT.to_owned(), it.into())));
        values
    };
    json!({
        "values": with_metre(by_key(plain)),
        "stated": with_metre(by_key(stated)),
        "solved": {
            "jump_speed": profile.jump_speed(),
            "gravity": profile.gravity(),
            "jump_height": profile.jump_height(),
            "run_speed": profile.run_speed(),
        },
        "tile_size": <[f64; 2]>::from(tile_size),
        "level": file.level(),
        "unlocks": file.unlock_names().map(|name| (name.into(), unlock(file, name))).collect::<Map<_, _>>(),
        "warnings": warnings,
    })
}

/// The keys that an unlock sets, as they were written.
fn unlock(file: &ProfileFile, name: &str) -> Value {
    let entry = |(key, typed): (&Key, String)| {
        (key.name(), typed.parse::<f64>().map_or(typed.into(), Value::from))
    };
    file.unlock_values(name).into_iter().map(entry).collect()
}

fn by_key(value: impl Fn(&Key) -> Option<Value>) -> Map<String, Value> {
    Key::all().filter_map(|key| Some((key.name().to_owned(), value(key)?))).collect()
}

fn value_of(key: &Key, settings: &Settings) -> Option<Value> {
    match key.get(settings)? {
        hangtime::Value::Number(number) => Some(number.into()),
        hangtime::Value::Choice(word) => Some(word.into()),
        _ => None,
    }
}
