//! What triggers mean, and what scripts leave in doubt.

use super::*;

fn with(thing: Object) -> Reading {
    Project::holding(&[thing.text(), player(), floor()]).read()
}

fn thing(name: &str) -> Object {
    object(10, name, 5.0, 0.0)
}

#[test]
fn a_trigger_is_known_by_its_name_its_tag_its_script_or_its_layer() {
    assert_eq!(with(thing("Coin (12)").trigger()).level.pickups[0].name, "Coin");
    assert_eq!(with(thing("Box").set("m_TagString: Finish").trigger()).level.goals.len(), 1);
    assert!(extent(&with(thing("Box").trigger().script("Ladder", "")), Material::Ladder).is_some());
    assert!(extent(&with(thing("Box").set("m_Layer: 10").trigger()), Material::Hazard).is_some());
}

#[test]
fn a_trigger_is_never_ground_and_a_solid_is_never_art() {
    assert_eq!(solid_area(&with(thing("Ground").trigger())), 4.0);
    assert_eq!(solid_area(&with(thing("Background").solid(1.0, 1.0))), 5.0);
}

#[test]
fn a_solid_may_hurt_or_end_the_level() {
    assert!(extent(&with(thing("Saw").solid(1.0, 1.0)), Material::Hazard).is_some());
    let reading = with(thing("Finish").solid(1.0, 1.0));
    assert_eq!(
        (solid_area(&reading), in_unity(reading.level.goals[0].area)),
        (5.0, [4.49, -0.51, 5.51, 0.51])
    );
}

#[test]
fn a_door_is_the_goal_only_where_nothing_else_is() {
    assert_eq!(with(thing("Door").trigger()).level.goals[0].name, "Door");
    let exit = object(20, "Exit", 1.0, 0.5).trigger().text();
    let reading =
        Project::holding(&[thing("Door").trigger().text(), exit, player(), floor()]).read();
    assert_eq!((reading.level.goals.len(), doubted(&reading)), (1, vec!["Door"]));
}

#[test]
fn a_setting_beats_the_scene_by_any_of_a_things_names() {
    let project =
        Project::holding(&[thing("Box").trigger().script("Warp", "").text(), player(), floor()]);
    for name in ["Box", "Warp"] {
        let reading = project.read_with(&format!("roles.goal = '{name}'"));
        assert_eq!((reading.level.goals.len(), doubted(&reading)), (1, vec![]));
    }
}

#[test]
fn whatever_code_or_physics_may_change_is_in_doubt() {
    let block = || thing("Thing").solid(1.0, 1.0);
    for (what, thing) in [
        ("a script", block().script("Mystery", "")),
        ("a script with no name", block().with(114, "m_Script: {fileID: 11500000, guid: gone}")),
        ("an animator that is missing", block().with(95, "m_Controller: {fileID: 9, guid: gone}")),
        ("a dynamic body", block().with(50, "m_BodyType: 0")),
        ("a fan", thing("Thing").with(61, "m_IsTrigger: 1, m_UsedByEffector: 1").with(249, "")),
        ("a scripted trigger", thing("Thing").trigger().script("Mystery", "")),
        ("a saw that travels", thing("Saw").trigger().script("WaypointFollower", "")),
    ] {
        assert_eq!(doubted(&with(thing)).len(), 1, "{what}");
    }
}

#[test]
fn what_nothing_can_change_is_not_in_doubt() {
    let block = || thing("Thing").solid(1.0, 1.0);
    for (what, thing) in [
        ("a disabled script", block().script("Mystery", "m_Enabled: 0")),
        ("a sprite shape", block().with(114, "m_Spline: {}")),
        ("a kinematic body", block().with(50, "m_BodyType: 1")),
        ("a frozen body", block().with(50, "m_BodyType: 0, m_Constraints: 7")),
        ("an inactive wall", block().set("m_IsActive: 0")),
        ("a script that only kills", thing("Thing").trigger().script("DeathZone", "")),
    ] {
        assert_eq!(doubted(&with(thing)), [""; 0], "{what}");
    }
}

#[test]
fn a_solid_is_in_doubt_if_a_script_is_above_it_or_holds_it() {
    let block = || thing("Bridge").solid(1.0, 1.0);
    let other = |fields| object(20, "Other", 0.0, 0.0).script("Mystery", fields).text();
    for objects in [
        [block().under(20).text(), other("")],
        [block().text(), other("target: {fileID: 10}")],
        [block().set("m_IsActive: 0").text(), other("targets: [{fileID: 10}]")],
    ] {
        assert_eq!(
            doubted(&Project::holding(&[&objects[..], &[player(), floor()]].concat()).read()),
            ["Bridge"]
        );
    }
}

#[test]
fn an_animation_is_doubt_unless_it_only_changes_looks() {
    let animated =
        thing("Thing").solid(1.0, 1.0).with(95, "m_Controller: {fileID: 9, guid: states}").text();
    let doubts = |curves| {
        let project = Project::holding(&[animated.clone(), player()])
            .with_asset(
                "states",
                "controller",
                &[document(1102, 5, "m_Motion: {fileID: 7400000, guid: clip}")],
            )
            .with_asset("clip", "anim", &[document(74, 7400000, curves)]);
        doubted(&project.read()).len()
    };
    assert_eq!(
        doubts("m_PPtrCurves: [{attribute: m_Sprite}], m_FloatCurves: [{attribute: m_Color.a}]"),
        0
    );
    assert_eq!(doubts("m_FloatCurves: [{attribute: m_Enabled}]"), 1);
    assert_eq!(doubts("m_PositionCurves: [{path: ''}]"), 1);
}

#[test]
fn a_bouncy_material_is_a_spring_of_unknown_height() {
    let pad = thing("Pad").with(61, "m_Material: {fileID: 6200000, guid: rubber}").text();
    let doubts = |bounciness| {
        let material = [document(62, 6200000, &format!("bounciness: {bounciness}"))];
        let project = Project::holding(&[pad.clone(), player()]).with_asset(
            "rubber",
            "physicsMaterial2D",
            &material,
        );
        doubted(&project.read()).len()
    };
    assert_eq!([doubts(0.0), doubts(1.5)], [0, 1]);
}

#[test]
fn an_animal_that_walks_is_no_wall() {
    let crab = || thing("Crab").solid(1.0, 1.0);
    assert_eq!(solid_area(&with(crab().script("Crab", "moveSpeed: 3"))), 4.0);
    assert_eq!(solid_area(&with(crab())), 5.0);
    let raft = thing("Turtle Platform").solid(1.0, 1.0).script("Swim", "moveSpeed: 3");
    assert_eq!(solid_area(&with(raft)), 5.0);
}

#[test]
fn a_trigger_that_may_only_set_off_a_hazard_proves_nothing() {
    let named = |name| with(thing(name).trigger().script(name, ""));
    assert_eq!(doubted(&named("SpikeActivator")), ["SpikeActivator"]);
    assert!(doubted(&named("DeathTrigger")).is_empty());
}
