//! The `[unlock.NAME]` tables of a profile.

use hangtime::{Groups, Level, Vec2, WorldBuilder};
use hangtime_formats::SourceError;
use hangtime_formats::profile::ProfileFile;

const BASE: &str =
    "body = { width = 12, height = 14 }\njump = { speed = 300, gravity = 900 }\nrun.speed = 100\n";

fn read(tables: &str) -> Result<ProfileFile, SourceError> {
    ProfileFile::read("hangtime.toml", format!("{BASE}{tables}").as_bytes())
}

fn level(names: &[&str]) -> Level {
    let mut level =
        Level::new("", WorldBuilder::new(1, 1, Vec2::new(16.0, 16.0)).unwrap().build().unwrap());
    level.names = names.iter().map(|&name| name.into()).collect();
    level
}

#[test]
fn an_unlock_replaces_the_keys_that_it_contradicts_and_the_later_one_wins() {
    let file = read(
        "[unlock.boots]\njump.height = '4 tiles'\n[unlock.Moon.jump]\nheight = 100\nairtime = 2\n",
    )
    .unwrap();
    for file in [ProfileFile::read("again", file.to_toml().as_bytes()).unwrap(), file] {
        let unlocks = file.unlocks(&level(&["moon", "key", "boots"])).unwrap();
        assert_eq!(unlocks.groups(), Groups::from_bits(0b101));
        let jump = |held| {
            let profile = unlocks.profile(Groups::from_bits(held));
            [profile.jump_height(), profile.gravity()].map(f64::round)
        };
        assert_eq!([0b010, 0b100, 0b101].map(jump), [[50.0, 900.0], [64.0, 900.0], [100.0, 200.0]]);
    }
}

#[test]
fn a_slip_in_an_unlock_is_shown_at_its_line() {
    let many: String = (0..11).map(|n| format!("[unlock.a{n}]\n")).collect();
    for (tables, line, problem) in [
        ("[unlock.wings]\njump.air_jump = 1", 5, "jump.air_jumps"),
        ("[unlock.wings]\nair_jumps = 1", 5, "jump.air_jumps"),
        ("[unlock.wings]\njump.air_jumps = -1", 5, "jump.air_jumps"),
        ("[unlock.ball]\nbody.height = 8", 5, "cannot change body.height"),
        ("[unlock]\nwings = true", 5, "[unlock.wings]"),
        ("[unlock.a]\n[unlock.A]", 5, "twice"),
        ("[unlocks.wings]", 4, "unlock"),
        (&many, 14, "10 unlocks"),
    ] {
        let error = read(tables).and_then(|file| file.unlocks(&level(&[]))).unwrap_err();
        assert!(error.message().contains(problem), "{tables}: {error}");
        assert_eq!(error.line_and_column().unwrap().0, line, "{error}");
    }
}

#[test]
fn a_key_of_an_unlock_is_added_changed_in_its_place_and_taken_out() {
    let set = |file: &ProfileFile, key, text| {
        file.with_unlock_key("wings", hangtime::Key::named(key).unwrap(), text)
    };
    let file = set(&read("").unwrap(), "jump.air_jumps", Some("1")).unwrap();
    let file = set(&file, "run.speed", Some("9 tiles/s")).unwrap();
    let file = set(&file, "jump.air_jumps", Some("2")).unwrap();
    let table = "[unlock.wings]\njump.air_jumps = 2\nrun.speed = \"9 tiles/s\"\n";
    assert!(file.to_toml().ends_with(table));
    assert!(set(&file, "body.height", Some("8")).is_err());

    let file = set(&set(&file, "run.speed", None).unwrap(), "jump.air_jumps", None).unwrap();
    assert_eq!(file.to_toml(), read("").unwrap().to_toml());
}
