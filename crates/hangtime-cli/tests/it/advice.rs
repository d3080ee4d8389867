//! What `check` says about a finding, and whether that mends it.

use crate::support::Sandbox;

const GAP: &str = "S..........G\n###.......##";

fn tuning(jump: &str) -> String {
    format!("body = {{ width = 12, height = 14 }}\nrun.speed = 120\n{jump}\n")
}

#[test]
fn advice_reaches_the_goal_when_it_is_applied_as_worded() {
    let pairs = [
        "jump.gravity = 900\njump.time_to_apex = 0.3",
        "jump.gravity = 900\njump.speed = 270",
        "jump.speed = 270\njump.airtime = 0.6",
        "jump.height = 40\njump.gravity = 900",
    ];
    for jump in pairs {
        let sandbox = Sandbox::new();
        // With the time kept, no height widens a jump, so the goal is put up high as well.
        let level = if jump.contains("gravity") { GAP } else { "..G\n..#\n..#\n..#\nS.#\n###" };
        sandbox.write("level.txt", level).write("hangtime.toml", tuning(jump));
        let report = sandbox.run("check level.txt --json").exits(1).json();
        let reason = report["levels"][0]["goal"]["reason"].as_str().unwrap();
        let advice = reason.split("; ").last().unwrap().strip_suffix(" reaches it").unwrap();
        let (setting, replaced) =
            advice.split_once(" in place of ").unwrap_or((advice, "jump.height"));
        let kept = jump.lines().find(|line| !line.starts_with(replaced)).unwrap();
        sandbox.write("hangtime.toml", tuning(&format!("{kept}\n{setting}")));
        sandbox.run("check level.txt").exits(0);
    }
}

#[test]
fn pickups_behind_one_jump_are_one_line_of_text_and_each_a_finding_in_json() {
    let sandbox = Sandbox::new();
    let (coins, wall) = ("o".repeat(50), format!("....{}\n", "#".repeat(50)));
    sandbox
        .write("coins.txt", format!("....{coins}\n{}S.G.{}\n####", wall.repeat(4), &wall[4..54]));
    let text = sandbox.run("check coins.txt").exits(1).prints("50 pickups are unreachable").stdout;
    assert_eq!(text.lines().filter(|line| line.starts_with("  finding")).count(), 1, "{text}");
    let report = sandbox.run("check coins.txt --json").json();
    assert_eq!(report["levels"][0]["findings"].as_array().unwrap().len(), 50);
}

#[test]
fn a_name_cannot_reorder_a_line_of_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("a\u{202e}b.txt", "..X.G\n#####");
    for command in ["check", "level", "reach", "run --inputs 1"] {
        let run = sandbox.run(&format!("{command} a\u{202e}b.txt")).exits(0);
        assert!(!(run.stdout + &run.stderr).contains('\u{202e}'), "{command}");
    }
}
