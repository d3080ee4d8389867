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
        format!("1-1\n10 4\n{text}; by me\n"),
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
    for heading in [
        "Level 1\n",
        ",My level,,,,\n,,,,,\n",
        "sep=,\n",
        "6,4\n",
        "A,B,C,D,E,F\n",
        "0,1,2,3,4,5\n",
    ] {
        assert_same("steps.csv", format!("{heading}{text}"));
    }
    let numbered = text.lines().enumerate().map(|(row, line)| format!("{row},{line}\n"));
    assert_same("steps.csv", format!(",0,1,2,3,4,5\n{}", numbered.collect::<String>()));
    assert_same("steps.csv", text.replace('\n', ",,\n"));
    assert_same("steps.csv", text.replace(",0,0,0,0\n1", "\n1"));
    assert_same("steps.csv", text.replace('1', "\"１\""));
}

#[test]
fn hand_edits_and_windows_paths_change_nothing() {
    assert_same("cave.tmj", sample("cave.tmj").replace("}]", "},]"));
    assert_same("cave.tmj", sample("cave.tmj").replace(r#""id": 1,"#, r#""class": null,"#));
    assert_same("cave.tmj", sample("cave.tmj").replace(r#""Actors""#, "null"));
    assert_same("cave.tmx", sample("cave.tmx").replace("cave.tsx", r"art\..\cave.tsx"));
    assert_same(
        "cave.tmx",
        sample("cave.tmx").replace("<map", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map"),
    );
    assert_same("world.ldtk", sample("world.ldtk").replace("world/", r"world\\"));
}

#[test]
fn whole_numbers_may_have_a_point_or_quotes() {
    let text = sample("cave.tmj");
    for width in ["10.0", "10.00", "\"10\"", "\"10.0\""] {
        let variant = text.replace("\"width\": 10", &format!("\"width\": {width}"));
        assert_ne!(variant, text);
        assert_same("cave.tmj", variant);
    }
    assert_same("cave.tmj", text.replace("1, ", "1.0, "));
    assert_same("cave.tmx", sample("cave.tmx").replace(r#"width="10""#, r#"width="10.0""#));
    assert_same("world.ldtk", sample("world.ldtk").replace("Wid\": 6", "Wid\": \"6\""));
    assert!(try_read(text.replace("\"width\": 10", "\"width\": 10.5"), "", &[]).is_err());
}

/// A sample's lines, each put in place of the `@` in `row`.
fn rows(name: &str, row: &str) -> String {
    sample(name).lines().map(|line| row.replace('@', line)).collect()
}

#[test]
fn a_text_grid_may_be_pasted_from_a_program() {
    let rows = |row| rows("steps.txt", row);
    let escaped = |row| rows(row).replace('\\', "\\\\");
    let spelled = |line: &str| format!("{:?},\n", line.chars().collect::<Vec<_>>());
    for variant in [
        rows("\"@\",\n"),
        rows("  '@',  # row\n"),
        format!("LEVEL = [\n{}]\n", escaped("    '@',\n")),
        format!("// The steps\nconst char *map[4] = {{\n{}}};\n", escaped("\t\"@\", // row\n")),
        format!("addLevel([\n{}], {{ tileWidth: 16, tiles: 'all' }})\n", escaped("  \"@\",\n")),
        format!("[{}]", escaped("\"@\", ")),
        format!("String map =\n{}", rows("  \"@\\n\" +\n")),
        format!("level = \"\"\"\n{}\"\"\"\n", rows("    @\n")),
        format!("const level = `\n{}`;\n", rows("@\n")),
        format!("level = '''{}'''\n", rows("@\n")),
        format!("const LEVEL: &str = r#\"\n{}\"#;\n", rows("@\n")),
        format!("local level = [[\n{}]]\n", rows("@\n")),
        format!("level = (\n{})\n", rows("  \"@\",\n")),
        format!("My level:\n```text\n{}```\n", rows("@\n")),
        format!("grid = [\n{}]", sample("steps.txt").lines().map(spelled).collect::<String>()),
    ] {
        assert_same("steps.txt", variant);
    }
}

#[test]
fn a_table_of_numbers_may_be_pasted_from_a_program() {
    let rows = |row| rows("steps.csv", row);
    for variant in [
        rows("[@],\n"),
        format!("[{}]", rows("[@], ")),
        format!("int map[4][6] = {{\n{}}};\n", rows("  {@}, /* row */\n")),
        format!("local map = {{\n{}}}\n", rows("  {@}, -- row\n")),
        format!("const map = [\n{}];\n", rows("  @,\n")),
        format!("map = [\n{}]\n", rows("  [@],\n").replace("0,0,0", "0,0,\n   0")),
    ] {
        assert_same("steps.csv", variant);
    }
}
