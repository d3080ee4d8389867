//! Keys, presets and what compiling refuses.

use hangtime::{Event, Key, Preset, Settings, Unit, Value, Vec2};

use super::stage::*;

fn refused_key(settings: Settings) -> &'static str {
    settings.compile().unwrap_err().key()
}

#[test]
fn every_key_is_set_read_and_reset_by_name() {
    for key in Key::all() {
        let value = key
            .choices()
            .last()
            .map_or(Value::Number(*key.range().end()), |word| Value::Choice(word));
        let mut settings = Settings::new();
        Key::named(key.name()).unwrap().set(&mut settings, value).unwrap();
        assert_eq!(key.get(&settings), Some(value));
        assert!(Key::all().all(|other| other.name() == key.name()
            || other.get(&settings) == other.get(&Settings::new())));
        key.reset(&mut settings);
        assert_eq!(settings, Settings::new());
    }
}

#[test]
fn every_key_refuses_nonsense_by_name() {
    for key in Key::all() {
        let numbers =
            [f64::NAN, f64::INFINITY, -1.0, key.range().end() * 2.0 + 1.0].map(Value::Number);
        let fraction = (key.unit() == Unit::Count).then_some(Value::Number(1.5));
        for value in numbers.into_iter().chain([Value::Choice("wrong")]).chain(fraction) {
            assert_eq!(key.set(&mut Settings::new(), value).unwrap_err().key(), key.name());
        }
    }
}

#[test]
fn missing_impossible_and_contradictory_settings_are_refused() {
    assert_eq!(refused_key(without("body.width", tuning(&[]))), "body.width");
    assert_eq!(refused_key(without("run.speed", tuning(&[]))), "run.speed");
    assert_eq!(refused_key(without("jump.airtime", tuning(&[]))), "jump");
    assert_eq!(refused_key(tuning(&[("jump.gravity", 5.0)])), "jump");
    assert_eq!(refused_key(tuning(&[]).tick_rate(f64::NAN)), "tick_rate");
    assert_eq!(refused_key(tuning(&[("jump.release_scale", 0.5)])), "jump.release_scale");
    assert_eq!(
        refused_key(tuning(&[("run.time_to_stop", 1.0), ("run.friction", 0.9)])),
        "run.friction"
    );
    for (first, second) in [
        ("run.time_to_speed", "run.acceleration"),
        ("run.friction", "run.deceleration"),
        ("run.air_time_to_speed", "run.air_acceleration"),
        ("run.air_time_to_stop", "run.air_deceleration"),
    ] {
        assert_eq!(refused_key(tuning(&[(first, 0.5), (second, 900.0)])), second);
    }
    let too_long = tuning(&[("jump.speed", 288.0), ("jump.hold_time", 1.0)]);
    assert_eq!(refused_key(without("jump.airtime", too_long)), "jump.hold_time");
}

#[test]
fn a_key_that_does_nothing_is_warned_of() {
    assert!(tuning(&[]).compile().unwrap().warnings().is_empty());
    for idle in [
        "jump.air_jump_height",
        "jump.air_jump_boost",
        "wall.push_speed",
        "wall.coyote_time",
        "dash.cooldown",
        "dash.jump_carry",
        "climb.through_floor",
        "crouch.speed",
    ] {
        assert_eq!(tuning(&[(idle, 0.5)]).compile().unwrap().warnings().len(), 1, "{idle}");
    }
    let every = choosing("jump.release_mode", "every", tuning(&[]));
    assert_eq!(every.compile().unwrap().warnings().len(), 1);
}

#[test]
fn the_presets_differ_and_scale_with_the_tiles() {
    let jump = |preset: Preset, tile: f64| {
        let mut stage = Stage::on_floor(preset.settings(Vec2::new(tile, tile)), &[]);
        assert!(stage.profile.warnings().is_empty());
        (stage.until(Event::Land, RIGHT | JUMP).ticks.len(), stage.x() / tile)
    };
    let mut airtimes = Vec::new();
    for &preset in Preset::ALL {
        let (ticks, tiles) = jump(preset, 16.0);
        assert_eq!(jump(preset, 70.0).0, ticks);
        assert_near(jump(preset, 1.0).1, tiles);
        assert!(!airtimes.contains(&ticks));
        airtimes.push(ticks);
    }
}
