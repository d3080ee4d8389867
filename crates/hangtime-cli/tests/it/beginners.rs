//! Numbers as tutorials for Unity and for a canvas write them, and answers in Japanese.

use unicode_width::UnicodeWidthStr;

use crate::support::{Run, Sandbox, assert_near, hangtime};

#[test]
fn a_unity_jump_may_be_stated_in_any_of_its_tutorials_ways() {
    let jump = |values: &str| {
        let mut report =
            hangtime(&format!("jump --engine unity-2d --json {values}")).exits(0).json();
        [report["speed"].take(), report["gravity"].take()]
    };
    let plain = jump("--speed 5 --gravity 9.81");
    for values in [
        "--speed 5f --gravity -9.81f",
        "--speed '5 m/s' --gravity '-9.81 m/s²'",
        "--speed 秒速５メートル --gravity ー９．８１",
        "--speed 5",
        "--impulse 10 --mass 2 --gravity-scale 1",
    ] {
        assert_eq!(jump(values), plain, "{values}");
    }
    assert_near(&jump("--height 3 --gravity-scale 3")[1], 29.43, 1e-9);
    assert_near(&jump("--height '3 m' --pixels-per-unit 100")[1], 981.0, 1e-9);
    hangtime("jump --height 3 --gravity-scale 2").exits(2).says("no default gravity");
}

#[test]
fn numbers_that_look_per_frame_get_a_warning_and_keep_their_meaning() {
    let run = hangtime("jump --speed 10 --gravity 0.5 --json").exits(0);
    assert_near(&run.json()["ideal"]["airtime"], 40.0, 1e-9);
    run.says("10 px/frame").says("0.5 px/frame^2");
    hangtime("jump --height 100 --airtime 40").says("40 frames");
    hangtime("jump --height 100 --airtime 0.7 --run-speed 4").says("4 px/frame");
    hangtime("throw --speed 10 --angle 45 --gravity 0.5").says("0.5 px/frame^2");
    hangtime("jump --height 3 --airtime 0.5f").says("for seconds, write 0.5");
    for meant in ["--speed '10 px/s' --gravity '0.5 px/s^2'", "--speed 5 --gravity 1.62"] {
        assert_eq!(hangtime(&format!("jump {meant}")).exits(0).stderr, "");
    }
}

#[test]
fn unity_refuses_tiles_with_no_scale_and_a_jump_past_its_speed_cap() {
    let tiles = "jump --height '3 tiles' --airtime 0.8 --engine unity-2d";
    hangtime(tiles).exits(2).says("`3 tiles`").says("--pixels-per-unit");
    hangtime(&format!("{tiles} --pixels-per-unit 16")).exits(0);
    hangtime("jump --height 48 --airtime 0.8 --engine unity-2d").exits(1).says("caps speed at 100");
}

#[test]
fn a_unity_throw_is_in_metres_and_says_that_unity_was_not_run() {
    let run = hangtime("throw --gravity 9.81 --target 10,2 --engine unity-2d").exits(0);
    assert!(!run.stdout.contains("px"));
    run.prints(" m/s").says("not run");
}

#[test]
fn a_throw_is_the_same_however_space_is_turned() {
    let throw = |vectors: &str| {
        hangtime(&format!("throw --from-height 2 --drag 0.1 --json {vectors}")).exits(0).json()
    };
    let upright = throw("--velocity 5,8 --gravity -9.81");
    for turned in [
        "--velocity 5,8 --gravity 0,-9.81",
        "--velocity 5,-8 --gravity 0,9.81",
        "--velocity 8,5 --gravity -9.81,0",
        "--velocity 3,8,4 --gravity 9.81",
        "--velocity -3,4,8 --gravity 0,0,-9.81",
    ] {
        let report = throw(turned);
        for field in ["airtime", "range", "height", "best_range"] {
            assert_near(&report[field], upright[field].as_f64().unwrap(), 1e-6);
        }
    }
    hangtime("throw --velocity 5,8 --gravity 9,81").exits(2).says("with a point");
}

#[test]
fn a_launch_that_is_aimed_in_3d_lands_on_its_target() {
    let aimed = hangtime("throw --target 6,0,-8 --speed 12 --gravity 9.81 --json").exits(0).json();
    let [x, y, z] = [0, 1, 2].map(|axis| &aimed["solutions"][1]["velocity"][axis]);
    let thrown = hangtime(&format!("throw --velocity {x},{y},{z} --gravity 9.81 --json")).json();
    for (axis, target) in [6.0, 0.0, -8.0].into_iter().enumerate() {
        assert_near(&thrown["landing"][axis], target, 1e-6);
    }
}

#[test]
fn a_start_may_be_a_fraction_of_a_tile_or_in_the_profiles_metres() {
    let sandbox = Sandbox::new();
    let tuning = format!("pixels_per_unit = 8\n{}", crate::check::PROFILE);
    sandbox.write("flat.txt", "S...\n####").write("hangtime.toml", tuning);
    for start in ["1/2 tile,1 tile", "１ｍ、２メートル"] {
        let report = sandbox.run(&format!("level flat.txt --json --start '{start}'")).json();
        assert_eq!(report["levels"][0]["start"], serde_json::json!([8.0, 16.0]), "{start}");
    }
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_locale_and_json_follows_only_the_flag() {
    let is_japanese = |flags: &str, variable: &str, locale: &str| {
        let mut command = Sandbox::new()
            .command(&format!("jump --height 1 --airtime 0.71 --engine phaser {flags}"));
        command.current_dir(".").env("HANGTIME_LANG", variable).env_remove("LANGUAGE");
        Run::of(command.env("LC_ALL", locale)).exits(0).stdout.contains("ティック")
    };
    assert!(is_japanese("--lang ja", "en", "C") && !is_japanese("--lang=en", "ja", "ja_JP.UTF-8"));
    assert!(is_japanese("", "ja", "C") && !is_japanese("", "en", "ja_JP.UTF-8"));
    assert!(
        !is_japanese("--json", "ja", "ja_JP.UTF-8") && is_japanese("--json --lang ja", "", "C")
    );
    #[cfg(target_os = "linux")]
    assert!(is_japanese("", "", "ja_JP.UTF-8") && !is_japanese("", "", "fr_FR.UTF-8"));
}

#[test]
fn a_japanese_error_quotes_what_was_typed() {
    hangtime("jump --lang ja --height ６フレーム --airtime 1").exits(2).says("`６フレーム` は時間");
    hangtime("jump --lang ja --height たかい").exits(2).says("`たかい` は数ではありません");
    hangtime("jump --lang ja --heigt 3").exits(2).says("'--height' のことでしょうか");
}

#[test]
fn japanese_columns_line_up() {
    let text = hangtime("throw --lang ja --speed 500 --angle 30 --gravity 980").exits(0).stdout;
    let first_digit = |line: &str| line[..line.find(|c: char| c.is_ascii_digit()).unwrap()].width();
    let columns: Vec<_> = text.lines().map(first_digit).collect();
    assert!(columns.len() == 5 && columns.iter().all(|&it| it == columns[0]), "{text}");
}
