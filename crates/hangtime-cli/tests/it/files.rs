//! Which profile is found, and which files an output may replace.

use crate::check::{GATE, PROFILE, gap};
use crate::support::{Run, Sandbox};

fn low_jump() -> String {
    PROFILE.replace("height = 48", "height = 20")
}

#[test]
fn the_profile_is_found_beside_a_level_or_above_it() {
    let sandbox = Sandbox::new();
    sandbox.write("game/hangtime.toml", low_jump()).write("game/a/b/gate.txt", GATE);
    sandbox.run("check game/a/b/gate.txt").exits(1).prints("under game/hangtime.toml");
    let mut from_below = sandbox.command("check gate.txt");
    Run::of(from_below.current_dir(sandbox.path("game/a/b"))).prints("under ../../hangtime.toml");

    sandbox.write("game/a/b/hangtime.toml", PROFILE);
    sandbox.run("check game/a/b/gate.txt").exits(0);
    sandbox.write("hangtime.toml", low_jump());
    sandbox.run("check game/a/b/gate.txt").exits(1).prints("under hangtime.toml");
}

#[test]
fn levels_of_two_games_are_each_checked_under_their_own_profile() {
    let sandbox = Sandbox::new();
    sandbox.write("high/hangtime.toml", PROFILE).write("high/gate.txt", GATE);
    sandbox.write("low/hangtime.toml", low_jump()).write("low/gate.txt", GATE);
    let report = sandbox.run("check high/gate.txt low/gate.txt --json").exits(1).json();
    assert_eq!(
        [&report["levels"][0]["status"], &report["levels"][1]["status"]],
        ["works", "fails"]
    );
}

#[test]
fn an_output_replaces_an_earlier_one_but_a_users_file_only_by_force() {
    let outputs = [
        ("reach --csv", "level.csv", "0,0,0\n1,1,1\n"),
        ("run gate.txt --inputs 5 --csv", "other.tmx", "<map/>"),
        ("jump --height 9 --airtime 1 --csv", "scores.csv", "tick,time,score\n1,2,3\n"),
        ("throw --speed 9 --angle 9 --gravity 9 --csv", "notes.txt", "mine"),
        ("level gate.txt --plot", "logo.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#),
        ("jump --height 9 --airtime 1 --plot", "tiles.png", "\u{89}PNG"),
        ("play --no-open --out", "index.html", "<h1>Mine</h1>"),
    ];
    for (command, name, contents) in outputs {
        let (sandbox, line) = (Sandbox::new(), format!("{command} {name}"));
        sandbox.write("gate.txt", GATE).write(name, contents);
        sandbox.run(&line).exits(2).says(name).says("--force");
        assert_eq!(sandbox.read(name), contents);
        sandbox.run(&format!("{line} --force")).exits(0);
        sandbox.run(&line).exits(0);
    }
}

#[test]
fn an_input_is_never_replaced_under_any_spelling() {
    let sandbox = Sandbox::new();
    sandbox.write("gate.txt", GATE).write("sub/keep", "");
    sandbox.run("run gate.txt --inputs 5 --csv sub/../gate.txt --force").exits(2).says("inputs");
    assert_eq!(sandbox.read("gate.txt"), GATE);
}

#[test]
#[cfg(target_os = "linux")]
fn a_command_that_is_killed_while_it_writes_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("gap.txt", gap(1));
    let mut command = sandbox.command("run gap.txt --inputs 2000000 --csv trace.csv");
    let mut child = command.spawn().unwrap();
    let counters = format!("/proc/{}/io", child.id());
    let has_written = || !std::fs::read_to_string(&counters).unwrap().contains("wchar: 0\n");
    while !has_written() {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it was killed");
        std::thread::yield_now();
    }
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}
