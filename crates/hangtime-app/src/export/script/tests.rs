use hangtime::settings::{AirJumpMode, FrictionMode};
use hangtime::{Key, Preset, Settings, Value};
use hangtime_messages::Language;

use super::*;

const TILE: Vec2 = Vec2::new(16.0, 16.0);

fn scripts(target: Target, style: Style, settings: &Settings, language: Language) -> Scripts {
    let profile = &settings.compile().unwrap();
    let export = Export { target, style, profile, tile_size: TILE, pixels_per_unit: Some(1.0) };
    export.write(Voice { language, ..Voice::default() }).unwrap()
}

fn kinds() -> impl Iterator<Item = (Target, Style)> {
    let all = Target::ALL.into_iter().flat_map(|target| Style::ALL.map(|style| (target, style)));
    all.filter(|&kind| kind != (Target::Phaser, Style::Plain))
}

/// Profiles with every rule on, under each integrator and each way of shortening a jump.
fn longest_profiles() -> Vec<Settings> {
    let mut base = Preset::Precise.settings(TILE).tick_rate(72.0);
    base.run = base.run.friction(0.9).air_friction(0.95).friction_mode(FrictionMode::Always);
    base.run = base.run.air_time_to_speed(0.3);
    base.jump = base.jump.hold_time(0.1).air_jumps(1).air_jump_height(20.0);
    base.jump = base.jump.air_jump_mode(AirJumpMode::Add);
    let mut uncut = base.jump;
    uncut.min_height = None;
    let jumps = [base.jump, uncut.release_scale(0.5), uncut.release_gravity(2.0)];
    let integrator = Key::named("integrator").unwrap();
    let under = |name| {
        let mut settings = base;
        integrator.set(&mut settings, Value::Choice(name)).unwrap();
        jumps.map(|jump| settings.jump(jump))
    };
    integrator.choices().iter().copied().flat_map(under).collect()
}

#[test]
fn every_file_stays_short_with_every_rule_on() {
    for (settings, language) in longest_profiles().iter().zip(Language::ALL.iter().cycle()) {
        for (target, style) in kinds() {
            let limit = match (style, target) {
                (Style::Full, _) => 199,
                (Style::Plain, Target::Js) => 150,
                (Style::Plain, _) => 80,
            };
            for File { name, text } in scripts(target, style, settings, *language).files {
                assert!(text.lines().count() <= limit, "{name} is too long:\n{text}");
            }
        }
    }
}

#[test]
fn japanese_scripts_have_the_same_code_and_no_english_comment() {
    let marker = |name: &str| if name.ends_with(".gd") { "# " } else { "// " };
    for (target, style) in kinds() {
        let [english, japanese] =
            Language::ALL.map(|language| scripts(target, style, &longest_profiles()[0], language));
        for (english, File { name, text }) in english.files.iter().zip(japanese.files) {
            let comments = text.lines().filter_map(|line| line.split_once(marker(name)));
            for (_, comment) in comments {
                let is_code = comment.ends_with(';');
                assert!(is_code || !comment.is_ascii(), "{name}: {comment}");
            }
            let code = text.lines().filter(|line| line.is_ascii() && !line.contains("lang="));
            code.for_each(|line| assert!(english.text.contains(line), "{name}: {line}"));
        }
    }
}

/// Values that differ from the key's present one, most likely to be accepted first.
fn other_values(key: &Key, settings: &Settings) -> Vec<Value<'static>> {
    let numbers = [0.99 * key.range().end().min(2.0), 0.5, 2.0].map(Value::Number);
    let values = key.choices().iter().copied().map(Value::Choice).chain(numbers);
    values.filter(|&value| Some(value) != key.get(settings)).collect()
}

#[test]
fn every_key_changes_a_script_or_its_warning() {
    let mut sparse = Preset::Balanced.settings(TILE);
    (sparse.climb.speed, sparse.jump.min_height) = (None, None);
    (sparse.run.time_to_speed, sparse.run.time_to_stop) = (0.0, 0.0);
    sparse.jump = sparse.jump.corner_correction(0.0).air_jumps(1);
    let sliding = sparse.run(sparse.run.friction(0.9).time_to_speed(0.1));
    // These are other ways to state the jump, which is already stated.
    let restatements = ["jump.airtime", "jump.speed", "jump.gravity", "jump.distance"];
    for key in Key::all().filter(|key| !restatements.contains(&key.name())) {
        let switch = coverage::DETAILS.iter().find(|(detail, _)| *detail == key.name());
        let key = switch.map_or(key, |(_, switch)| Key::named(switch).unwrap());
        for (target, style) in [(Target::Godot, Style::Full), (Target::Js, Style::Plain)] {
            let export = |settings: &Settings| scripts(target, style, settings, Language::English);
            let shows_in = |base: &Settings| {
                other_values(key, base).into_iter().any(|value| {
                    let mut changed = *base;
                    key.set(&mut changed, value).is_ok()
                        && changed.compile().is_ok()
                        && export(&changed) != export(base)
                })
            };
            assert!(shows_in(&sparse) || shows_in(&sliding), "{} in {style:?}", key.name());
        }
    }
}
