//! `hangtime check`: what it says of the things in a scene that scripts may change.

use crate::support::{Run, Sandbox};

/// A Unity scene with a floor, a player, a goal on a ledge of this height, and a step before it
/// whose top is 1 unit up and whose script speaks of motion.
fn unity(ledge: f64) -> String {
    let script = "m_EditorClassIdentifier: 'Game::Patrol'";
    let things = [
        ("Floor", [4.0, -0.5, 12.0, 1.0], "", None),
        ("Player", [0.0, 0.5, 0.5, 1.0], "", None),
        ("Step", [4.0, 0.5, 2.0, 1.0], "", Some(script)),
        ("Cliff", [7.0, ledge / 2.0, 4.0, ledge], "", None),
        ("Goal", [8.0, ledge + 0.5, 1.0, 1.0], "m_IsTrigger: 1,", None),
    ];
    let mut scene = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n".to_owned();
    for ((name, [x, y, width, height], trigger, script), id) in
        things.into_iter().zip((10..).step_by(10))
    {
        scene += &format!("--- !u!1 &{id}\nObject: {{m_Name: {name}}}\n");
        let place = (4, format!("m_LocalPosition: {{x: {x}, y: {y}, z: 0}}"));
        let collider = (61, format!("{trigger} m_Size: {{x: {width}, y: {height}}}"));
        let parts = [place, collider].into_iter().chain(script.map(|it| (114, it.into())));
        for ((class, fields), part) in parts.zip(id + 1..) {
            let owner = format!("m_GameObject: {{fileID: {id}}}");
            scene += &format!("--- !u!{class} &{part}\nObject: {{{owner}, {fields}}}\n");
        }
    }
    scene
}

fn check(file: &str, scene: &str, profile: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write(file, scene).write("hangtime.toml", profile);
    sandbox.run(&format!("check {file} --only goal"))
}

const IN_UNITS: &str = "jump = { height = 1.5, airtime = 0.6 }\nrun.speed = 5\n";

#[test]
fn a_route_that_stands_on_a_solid_that_may_move_says_so() {
    check("a.unity", &unity(2.4), IN_UNITS).exits(0).says("stands on Step at 4,0.5");

    let sandbox = Sandbox::new();
    let aside = unity(1.0).replace("{x: 4, y: 0.5,", "{x: -1.5, y: 0.5,");
    sandbox.write("a.unity", aside).write("hangtime.toml", IN_UNITS);
    let report = sandbox.run("check a.unity --only goal --json").exits(0).json().to_string();
    assert!(report.contains("held still") && !report.contains("stands on"), "{report}");
}

#[test]
fn the_advice_for_a_solid_in_doubt_keeps_it_solid() {
    let line = r#"roles.solid = ["Step"]"#;
    check("a.unity", &unity(5.0), IN_UNITS).exits(3).prints("Step at 4,0.5").prints(line);
    check("a.unity", &unity(5.0), &format!("{IN_UNITS}[level]\n{line}")).exits(1);
}

/// A Godot scene whose goal hangs 80 px over the floor, and a node with a script that grants a jump.
fn godot(giver: &str) -> String {
    let node = |name: &str, class: &str, x: i32, y: i32| {
        format!(
            "[node name=\"{name}\" type=\"{class}\" parent=\".\"]\nposition = Vector2({x}, {y})\n\
             [node name=\"Shape\" type=\"CollisionShape2D\" parent=\"{name}\"]\nshape = SubResource(\"box\")\n"
        )
    };
    let head = r#"[gd_scene format=3]
[sub_resource type="RectangleShape2D" id="box"]
[sub_resource type="GDScript" id="script"]
script/source = "func reward(player): player.max_jumps = 2"
[node name="Level" type="Node2D"]
"#;
    let giver = match giver {
        "Coin" => node(giver, "Area2D", 0, 60),
        _ => format!("[node name=\"{giver}\" type=\"Node\" parent=\".\"]\n"),
    };
    let giver = giver.replacen("]\n", "]\nscript = SubResource(\"script\")\n", 1);
    let others = [
        node("Floor", "StaticBody2D", 0, 110),
        node("Player", "CharacterBody2D", 0, 90),
        node("Goal", "Area2D", 0, -10),
    ];
    format!("{head}{giver}{}", others.concat())
}

#[test]
fn a_script_that_gives_the_player_a_move_leaves_the_goal_undecided_until_that_is_stated() {
    let tuning = "jump = { height = 48, airtime = 0.6 }\nrun.speed = 120\n";
    for (giver, role) in [("Referee", "empty"), ("Coin", "pickup")] {
        let (scene, line) = (godot(giver), format!("roles.{role} = [\"{giver}\"]"));
        check("a.tscn", &scene, tuning).exits(3).prints("how the player moves").prints(&line);
        check("a.tscn", &scene, &format!("{tuning}[level]\n{line}")).exits(1);
    }
}
