//! Files as people save them give the same level as a clean one.

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};

use super::*;

#[track_caller]
fn assert_same(name: &str, variant: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(variant.as_ref());
    assert_eq!(contents(&read(&variant)), contents(&read(sample(name))), "{shown}");
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for name in ["cave.tmx", "cave.tmj", "world.ldtk", "steps.txt", "steps.csv"] {
        let text = sample(name);
        assert_same(name, format!("\u{FEFF}{}", text.replace('\n', "\r\n")));
        assert_same(name, format!("\n\n{}\n", text.replace('\n', "\n\n")));
        assert_same(
            name,
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
        );
        assert_same(name, SHIFT_JIS.encode(&text.replace("Ground", "地面")).0);
        assert_same(
            name,
            WINDOWS_1252.encode(&text.replace("背景", "Décor").replace("Ground", "BÖDEN")).0,
        );
    }
}

#[test]
fn a_text_grid_survives_an_editor() {
    let text = sample("steps.txt");
    for variant in [
        format!("Level 1: The Steps\n==================\n\n{text}\nS is the start\n"),
        format!("# first level\n{text}"),
        format!("ステージ１\n{text}"),
        text.replace('\n', "  \n"),
        text.replace('\n', ",\n"),
        text.replace("H...\n", "H\n"),
        text.replace('#', "＃"),
        text.replace('.', " "),
        text.to_lowercase(),
        text.to_uppercase(),
        text.lines().map(|line| format!("\t{line}\n")).collect(),
        text.lines().map(|line| format!("  {line}\n")).collect(),
        text.lines()
            .map(|line| line.split_inclusive(|_| true).collect::<Vec<_>>().join(";") + "\n")
            .collect(),
        text.lines()
            .map(|line| line.split_inclusive(|_| true).collect::<Vec<_>>().join(" ") + "\n")
            .collect(),
    ] {
        assert_same("steps.txt", variant);
    }
}

#[test]
fn a_csv_grid_survives_a_spreadsheet() {
    let text = sample("steps.csv");
    for separator in [";", "\t", ", ", " ", ".0,"] {
        assert_same("steps.csv", text.replace(',', separator));
    }
    for heading in
        ["Level 1\n", ",My level,,,,\n,,,,,\n", "sep=,\n", "A,B,C,D,E,F\n", "0,1,2,3,4,5\n"]
    {
        assert_same("steps.csv", format!("{heading}{text}"));
    }
    assert_same("steps.csv", text.replace('\n', ",,\n"));
    assert_same("steps.csv", text.replace(",0,0,0,0\n1", "\n1"));
    assert_same("steps.csv", text.replace('1', "\"１\""));
}

#[test]
fn hand_edits_and_windows_paths_change_nothing() {
    assert_same("cave.tmj", sample("cave.tmj").replace("}]", "},]"));
    assert_same("cave.tmj", sample("cave.tmj").replace(r#""id": 1,"#, r#""class": null,"#));
    assert_same("cave.tmx", sample("cave.tmx").replace("cave.tsx", r"art\..\cave.tsx"));
    assert_same(
        "cave.tmx",
        sample("cave.tmx").replace("<map", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map"),
    );
    assert_same("world.ldtk", sample("world.ldtk").replace("world/", r"world\\"));
}
