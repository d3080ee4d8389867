//! What a reading says about itself, in each voice.

use encoding_rs::{GBK, SHIFT_JIS};
use hangtime_formats::level::Notice;
use hangtime_messages::{FrontEnd, Language, Voice};

use super::*;

#[test]
fn the_strings_are_the_english_of_the_notices() {
    let explanation = read("Level one\n..P..X\n111111\n").explanation;
    let english = |notices: &[Notice]| -> Vec<_> {
        notices.iter().map(|notice| notice.message().to_string()).collect()
    };
    assert_eq!((explanation.warnings.len(), explanation.notes.len()), (3, 1));
    assert_eq!(explanation.warnings, english(explanation.warning_notices()));
    assert_eq!(explanation.notes, english(explanation.note_notices()));
}

#[test]
fn the_page_is_told_of_no_flag() {
    let settings = "roles = { solid = 'Ground', goal = 'Nowhere' }\ntile_size = 8\nlevel = 'x'";
    let lift = objects("Things", r#"<object name="Lift" width="16" height="4"/>"#);
    let reading = read_with(map(&(tiles("Ground", "0000 0340 1111") + &lift)), settings);
    let notices = reading.explanation.warning_notices();
    assert!(notices.len() >= 6, "{notices:?}");
    for language in Language::ALL {
        for notice in notices {
            let words = Voice { language, front_end: FrontEnd::Page }.say(&notice.message());
            assert!(!words.contains("--"), "{words}");
        }
    }
}

#[test]
fn an_error_is_translated_with_its_place() {
    let error = try_read(map(&tiles("a", "111")), "", &[]).unwrap_err();
    let japanese = Voice { language: Language::Japanese, ..Voice::default() };
    assert!(japanese.say(error.problem_message()).starts_with("レイヤー「a」: データは 3 セル"));
}

#[test]
fn a_file_that_is_not_read_as_unicode_gets_a_warning() {
    let level = map(&(tiles("Ground", "0000 0000 1111") + &tiles("トゲ", "0000 0100 0000")));
    assert_eq!(read(&level).explanation.warnings, [""; 0]);
    let stray_byte = [b"<!-- \xE9 -->", level.as_bytes()].concat();
    assert_warns(&read(stray_byte), "level is not Unicode, and was read as windows-1252");
    assert_warns(&read(SHIFT_JIS.encode(&level).0), "was read as Shift_JIS");
}

#[test]
fn a_declared_encoding_that_is_not_followed_gets_a_warning() {
    let level = |layer| {
        format!(r#"<?xml version="1.0" encoding="GBK"?>{}"#, map(&tiles(layer, "0000 0000 1111")))
    };
    assert_warns(&read(GBK.encode(&level("碰撞")).0), "declares the encoding GBK");
    assert_eq!(read(level("Ground")).explanation.warnings, [""; 0]);
}

#[test]
fn a_tileset_that_is_not_unicode_is_named() {
    let tileset = SHIFT_JIS.encode(r#"<tileset name="地面"/>"#).0;
    let settings = LevelSettings::default();
    let levels = level::read("a.tmx", map("").as_bytes(), &settings, |_| Ok(tileset.to_vec()));
    assert_warns(&levels.unwrap()[0], "cave.tsx is not Unicode");
}
