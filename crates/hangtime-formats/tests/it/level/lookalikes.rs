//! The other files of a game's folder are refused, and grids in any style still open.

use super::*;

fn open(path: &str, text: &str) -> Result<Vec<Reading>, LevelError> {
    level::read(path, text.as_bytes(), &LevelSettings::default(), |_| Err(FileError::Missing))
}

#[test]
fn a_file_that_is_no_level_is_refused_as_what_it_looks_like() {
    let licence = include_str!("../../../../../LICENSE-MIT");
    let script = "extends Node\n\nfunc _ready():\n\tvar sizes = [1, 2, 3]\n\tprint(sizes)\n";
    let log = "12:00:01 INFO started\n12:00:02 INFO loaded 3 maps\n12:00:02 WARN no sound\n";
    let manual = format!("{}```\nS..G\n####\n```\n", "This is how a level is typed.\n".repeat(20));
    let trace: String = (0..30).map(|tick| format!("{tick},{}.5,96.25\n", 2 * tick)).collect();
    for (path, text, kind) in [
        ("LICENSE-MIT", licence, "a licence"),
        ("terms.txt", licence, "a licence"),
        ("README.md", &manual, "a README"),
        ("player.gd", script, "a script"),
        ("build", "#!/bin/sh\nset -e\nmake all\n", "a script"),
        ("icon.png.import", "[remap]\n\nimporter=\"texture\"\n", "import file"),
        ("player.gd.uid", "uid://b8x2kq1v3m4n\n", "import file"),
        ("Player.cs.meta", "fileFormatVersion: 2\nguid: 0123456789abcdef\n", "import file"),
        ("theme.tres", "[gd_resource type=\"Theme\" format=3]\n\n[resource]\n", "Godot resource"),
        ("Cargo.toml", "[package]\nname = \"game\"\nkeywords = [\"a\", \"b\"]\n", "configuration"),
        (".gitignore", "*.o\n/target\n.godot/\n", "configuration"),
        ("index.html", "<!DOCTYPE html>\n<html><body><br></body></html>\n", "web page"),
        ("game.log", log, "a log"),
        ("notes.txt", "Ideas:\n- a boss\n- more ice\n\n1. draw\n2. test\n", "ordinary text"),
        ("trace.csv", &trace, "table of data"),
        ("words.csv", "key,en,fr\nplay,Play,Jouer\nquit,Quit,Quitter\n", "table of data"),
    ] {
        let problem = open(path, text).expect_err(path).problem;
        assert!(problem.contains(kind), "{path}: {problem}");
    }
}

#[test]
fn an_engines_scene_is_never_a_grid() {
    let godot = "[gd_scene format=3]\n\n[node name=\"A\" type=\"Node\"]\n\n[node name=\"B\"]\n";
    let unity = "%YAML 1.1\n--- !u!29 &1\nOcclusionCullingSettings:\n  m_ObjectHideFlags: 0\n";
    for text in [godot, unity, "config_version=5\n\n[application]\n"] {
        match open("level.txt", text) {
            Ok(levels) => assert_ne!(levels[0].explanation.format, level::Format::Text),
            Err(error) => assert!(!error.problem.contains("no grid"), "{error}"),
        }
    }
}

#[test]
fn grids_open_in_any_legend_and_under_any_name() {
    for text in [
        "--------\n--SQS?--\n-----<>-\n--E--[]-\nXXXX-XXX\n",
        "        \n  abbbc \n p    x \nabbbbbbc\ndeeeeeef\n",
        "|  |\n| _|\n|  |\n|_ |\n+--+\n",
        "0,0,0,0\n0,17,18,19\n33,34,34,35\n",
        "air,air,coin\nwall,wall,wall\n",
        "S.G\n###\n",
    ] {
        for path in ["level.txt", "level.py", "README"] {
            assert!(open(path, text).is_ok(), "{path}: {text}");
        }
    }
}

#[test]
fn a_level_is_found_in_a_whole_program() {
    let rows: String = sample("steps.txt").lines().map(|row| format!("  {row:?},\n")).collect();
    let program = format!("const LEVEL = [\n{rows}];\n{}", "step(player, LEVEL);\n".repeat(60));
    let found = open("game.js", &program).unwrap();
    assert_eq!(contents(&found[0]), contents(&read(sample("steps.txt"))));
}
