use hangtime::{Integrator, Key, Preset, Settings, Unit, Value, Vec2};
use hangtime_formats::SourceError;
use hangtime_formats::level::LevelSettings;
use hangtime_formats::profile::{ProfileFile, description, find_key, schema, template, to_toml};
use hangtime_messages::{Language, Voice};

/// Never edit these two files: they are what the first release read, and every later one must.
const FORMAT_1: &str = include_str!("../fixtures/format-1.toml");
const FORMAT_1_KEYS: &str = include_str!("../fixtures/format-1-keys.csv");
const TILE: Vec2 = Vec2::new(16.0, 16.0);

fn read(text: &str) -> Result<ProfileFile, SourceError> {
    ProfileFile::read("p.toml", text.as_bytes())
}

fn settings(text: &str) -> Settings {
    *read(text).unwrap().compile(TILE).unwrap().settings()
}

#[test]
fn a_format_1_profile_keeps_its_meaning() {
    let profile = read(FORMAT_1).unwrap().compile(TILE).unwrap();
    let Settings { jump, run, integrator, .. } = *profile.settings();
    assert_eq!((profile.tick_rate(), integrator), (60.0, Integrator::Exact));
    assert_eq!(profile.body_size(), Vec2::new(12.0, 14.0));
    assert_eq!((profile.jump_speed().round(), profile.gravity().round()), (288.0, 864.0));
    assert_eq!((jump.min_height, jump.max_fall_speed), (Some(16.0), Some(480.0)));
    assert_eq!((jump.coyote_time, jump.buffer_time, run.speed), (0.1, 0.1, Some(120.0)));
}

#[test]
fn the_keys_defaults_and_presets_of_format_1_stay_as_they_are() {
    let presets = [Preset::Balanced, Preset::Precise, Preset::Floaty, Preset::Heavy];
    let columns = [Settings::new()].into_iter().chain(presets.map(|it| it.settings(TILE)));
    let row = |key: &Key| {
        let cells = columns.clone().map(|settings| match key.get(&settings) {
            Some(Value::Number(number)) => format!(",{number}"),
            Some(Value::Choice(word)) => format!(",{word}"),
            _ => ",".to_owned(),
        });
        key.name().to_owned() + &cells.collect::<String>()
    };
    for released in FORMAT_1_KEYS.lines().skip(1) {
        assert_eq!(row(find_key(released.split_once(',').unwrap().0).unwrap()), released);
    }
}

#[test]
fn a_profile_reads_the_same_however_it_was_typed_and_saved() {
    for (usual, typed) in [
        ("format", "\u{feff}format"),
        ("\n", "\r\n"),
        ("format = 1\n", ""),
        ("height = 48", "height\u{3000}＝\u{a0}４８"),
        ("height = 48", "height = \"３ Tiles\""),
        ("\"40 ticks\"", "“40 ticks”"),
        ("\"exact\" ", "'Exact' "),
    ] {
        assert_eq!(settings(&FORMAT_1.replace(usual, typed)), settings(FORMAT_1), "{typed}");
    }
}

#[test]
fn names_in_strings_are_not_respelled() {
    let file = read("[level]\nname = \"ステージ１ \\\" ２\" # “３\n").unwrap();
    assert_eq!(file.level().name.as_deref(), Some("ステージ１ \" ２"));
}

#[test]
fn tiles_count_widths_sideways_and_heights_upward_and_ticks_follow_the_rate() {
    let text = "jump.height = '2 tiles'\nrun.speed = '1 tile/tick'\ntick_rate = 50";
    let settings = read(text).unwrap().settings(Vec2::new(40.0, 32.0)).unwrap();
    assert_eq!((settings.jump.height, settings.run.speed), (Some(64.0), Some(2000.0)));
}

#[test]
fn every_error_gives_the_place_and_the_fix() {
    for (usual, typed, place, fix) in [
        ("height = 48", "hieght = 48", "10:1", "did you mean `jump.height`"),
        ("height = 48", "time_to_stop = 1", "10:1", "did you mean `run.time_to_stop`"),
        ("tick_rate", "jump_height", "2:1", "did you mean `jump.height`"),
        ("[run]", "[rnu]", "20:2", "did you mean `[run]`"),
        ("[run]", "[level]\nstrat = [1, 2]\n[run]", "21:1", "did you mean `level.start`"),
        ("[run]", "[level]\ngoal = 'up'\n[run]", "21:8", "is not a goal"),
        ("format = 1", "format = 2\nnew = 1", "1:10", "update hangtime"),
        ("format = 1", "format = 0", "1:10", "format = 1"),
        ("height = 48", "height = 3 tiles", "10:10", "`height = \"3 tiles\"`"),
        ("height = 48", "height = 4,5", "10:10", "with a point"),
        ("height = 48", "height = .5", "10:10", "`height = 0.5`"),
        ("height = 48", "height = 48\nheight = 9", "11:1", "twice"),
        ("height = 48", "height = '3 tlies'", "10:10", "did you mean `tile`"),
        ("height = 48", "height = '3 s'", "10:10", "a length is needed"),
        ("height = 48", "height = true", "10:10", "not this boolean"),
        ("height = 48", "height = nan", "10:10", "finite"),
        ("height = 48", "height = -1", "10:10", "must be a number from"),
        ("height = 48", "", "9:2", "jump cannot be solved"),
        ("air_jumps = 0", "air_jumps = 1.5", "17:13", "whole number"),
        ("air_jumps = 0", "release_scale = 0.5", "17:17", "keep only one"),
        ("\"exact\" ", "\"euler\" ", "3:14", "one of \"exact\""),
        ("width = 12", "", "5:2", "add `width = ...` under [body]"),
    ] {
        let text = FORMAT_1.replacen(usual, typed, 1);
        let error = read(&text).and_then(|file| file.compile(TILE)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("p.toml:{place}: ")) && error.contains(fix), "{error}");
    }
}

#[test]
fn a_template_and_a_preset_in_tiles_give_the_preset_at_any_tile_size() {
    for &preset in Preset::ALL {
        for tile in [TILE, Vec2::new(40.0, 33.0), Vec2::new(0.7, 0.7)] {
            let expected = preset.settings(tile);
            assert_eq!(ProfileFile::preset(preset).settings(tile).unwrap(), expected);
            assert_eq!(
                read(&template(preset, Voice::default())).unwrap().settings(tile).unwrap(),
                expected
            );
        }
    }
}

#[test]
fn every_line_that_a_template_comments_out_is_valid() {
    let template = template(Preset::default(), Voice::default());
    let uncommented = template.lines().map(|line| match line.strip_prefix("# ") {
        Some(setting) if setting.split(' ').nth(1) == Some("=") => setting,
        _ => line,
    });
    let file = read(&uncommented.collect::<Vec<_>>().join("\n")).unwrap();
    let settings = file.settings(TILE).unwrap();
    assert!(Key::all().all(|key| key.get(&settings).is_some()));
    assert!(file.level().start.is_some() && file.level().tile_size.is_some());
}

#[test]
fn written_settings_read_back_bit_for_bit() {
    let mut settings = Settings::new();
    for key in Key::all() {
        let value = match key.unit() {
            Unit::Choice => Value::Choice(key.choices()[1]),
            Unit::Count => Value::Number(3.0),
            _ => Value::Number(key.range().end() / 7.0),
        };
        key.set(&mut settings, value).unwrap();
    }
    let level: LevelSettings =
        toml::from_str("roles.solid = ['a\"b', '#']\nstart = [1, 2]\ngoal = 'right'").unwrap();
    let file = read(&to_toml(&settings, &level)).unwrap();
    assert_eq!((file.settings(TILE).unwrap(), file.level()), (settings, &level));
}

#[test]
fn one_key_can_be_overridden_and_the_rest_follow() {
    let file = read(FORMAT_1).unwrap().with(find_key("tick_rate").unwrap(), 30.0);
    assert_eq!(file.settings(TILE).unwrap().jump.coyote_time, 0.2);
}

#[test]
fn the_schema_describes_every_key() {
    let schema: serde_json::Value = serde_json::from_str(&schema(Voice::default())).unwrap();
    for key in Key::all() {
        let property =
            key.name().split('.').fold(&schema, |table, name| &table["properties"][name]);
        assert!(property["description"].as_str().unwrap().starts_with(key.description()));
        assert!(property["enum"].is_array() || property["maximum"] == *key.range().end());
    }
}

#[test]
fn the_manual_lists_every_key_and_no_other() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/profile.md");
    let page = std::fs::read_to_string(path).unwrap();
    let (_, keys) = page.split_once("## Keys").unwrap();
    let rows = keys.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    // These two tables hold no tuning, so their keys are not `Key`s.
    let is_tuning = |name: &&str| !name.starts_with("level.") && !name.starts_with("check.");
    let mut listed: Vec<_> = rows.filter(is_tuning).collect();
    let mut known: Vec<_> = Key::all().map(Key::name).collect();
    listed.sort_unstable();
    known.sort_unstable();
    assert_eq!(listed, known);
}

const JAPANESE: Voice =
    Voice { language: Language::Japanese, front_end: hangtime_messages::FrontEnd::Command };

#[test]
fn every_key_is_described_in_japanese_and_that_template_means_the_same() {
    let untranslated =
        hangtime::Key::all().filter(|key| JAPANESE.say(&description(key)).is_ascii());
    assert_eq!(untranslated.map(|key| key.name()).collect::<Vec<_>>(), [""; 0]);
    let tile = Vec2::new(16.0, 16.0);
    let file = read(&template(Preset::Precise, JAPANESE)).unwrap();
    assert_eq!(file.settings(tile).unwrap(), Preset::Precise.settings(tile));
}

#[test]
fn metres_follow_the_profiles_scale_and_gravity_may_be_negative() {
    let text = "pixels_per_unit = 32
        body = { width = '0.5 m', height = '1メートル' }
        jump = { speed = '5 m/s', gravity = '-9.81f m/s²' }
        run.speed = '120f'";
    for file in [read(text).unwrap(), read(&read(text).unwrap().to_toml()).unwrap()] {
        let profile = file.compile(Vec2::new(16.0, 16.0)).unwrap();
        assert_eq!(profile.body_size(), Vec2::new(16.0, 32.0));
        assert_eq!([profile.jump_speed(), profile.gravity()], [160.0, 9.81 * 32.0]);
        assert_eq!((profile.run_speed(), file.warnings(&profile)), (120.0, vec![]));
    }
}

#[test]
fn numbers_that_look_per_frame_keep_their_meaning_and_get_the_spelling_to_use() {
    let text = "body = { width = 12, height = 14 }
        jump = { speed = 10, gravity = 0.5, coyote_time = 6, buffer_time = '0.1f', hold_time = '6 s' }
        run.speed = 4";
    let file = read(text).unwrap();
    let profile = file.compile(Vec2::new(16.0, 16.0)).unwrap();
    assert_eq!(profile.settings().jump.coyote_time, 6.0);
    let warnings = Voice::default().say_all(&file.warnings(&profile));
    let spellings = ["10 px/frame", "0.5 px/frame^2", "6 frames", "write 0.1", "4 px/frame"];
    assert_eq!(warnings.len(), spellings.len(), "{warnings:?}");
    assert!(
        warnings.iter().zip(spellings).all(|(it, spelling)| it.contains(spelling)),
        "{warnings:?}"
    );
}
