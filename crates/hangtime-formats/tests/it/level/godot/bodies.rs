//! Bodies, areas, motion and doubt.

use hangtime::Vec2;

use super::*;

/// An `AnimationPlayer` under `Thing` with one track, as a scene's head and its node.
fn animation(settings: &str, property: &str, values: &str, autoplay: &str) -> [String; 2] {
    let head = format!(
        r#"[sub_resource type="Animation" id="a"]
{settings}
tracks/0/type = "value"
tracks/0/path = NodePath("{property}")
tracks/0/keys = {{ "times": PackedFloat32Array(0, 1), "values": [{values}] }}
[sub_resource type="AnimationLibrary" id="l"]
_data = {{ &"go": SubResource("a") }}"#
    );
    let node = format!(
        "[node name=\"A\" type=\"AnimationPlayer\" parent=\"Thing\"]
libraries/ = SubResource(\"l\")\nautoplay = &\"{autoplay}\"\n"
    );
    [head, node]
}

const ACROSS: &str = "Vector2(100, 100), Vector2(160, 100)";

#[test]
fn the_start_and_the_body_are_the_players_collider_as_the_level_has_it() {
    let reading =
        open(&[("level.tscn", &scene("", &format!("{PLAYER_NODE}scale = Vector2(-2, 1.5)")))]);
    assert_eq!(reading.level.start, Some(Vec2::new(20.0, 115.0)));
    assert_eq!(reading.explanation.body, Some(Vec2::new(20.0, 30.0)));
    assert_eq!(boxes(&reading), [FLOOR]);
    assert!(reading.explanation.warnings.is_empty());
}

#[test]
fn only_what_is_in_the_players_mask_is_solid() {
    let wall = thing("Wall", "StaticBody2D", "collision_layer = 4");
    assert_eq!(boxes(&level("", &wall)), [FLOOR]);
    let masked = scene("", &format!("{wall}{PLAYER_NODE}collision_mask = 4"));
    assert_eq!(boxes(&open(&[("level.tscn", &masked)])), [THING]);
}

#[test]
fn a_shape_may_be_one_way_or_off() {
    let with = |property| level("", &(thing("Ledge", "StaticBody2D", "") + property));
    assert_eq!(of_material(&with("one_way_collision = true"), Material::OneWay), [THING]);
    assert_eq!(boxes(&with("disabled = true")), [FLOOR]);
    let sideways = with("one_way_collision = true\nrotation = 1.5708");
    assert_eq!(areas_of(&sideways, Influence::Switched), [THING]);
}

#[test]
fn an_area_is_what_its_name_its_group_or_its_script_says() {
    let places = |reading: Reading| {
        let hazards = of_material(&reading, Material::Hazard).len();
        [reading.level.goals.len(), reading.level.pickups.len(), hazards]
    };
    let named = |name| places(level("", &thing(name, "Area2D", "")));
    let scripted = |source| places(level(&script(source), &thing("Zone7", "Area2D", SCRIPTED)));
    assert_eq!(
        ["LevelEnd", "Gem3", "KillZone", "CameraZone"].map(named),
        [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0; 3]]
    );
    assert_eq!(scripted("get_tree().change_scene_to_file(next)"), [1, 0, 0]);
    assert_eq!(scripted("body.take_damage(1)"), [0, 0, 1]);
    let grouped =
        thing("Thing", "Area2D", "").replacen("parent=\".\"", "parent=\".\" groups=[\"coins\"]", 1);
    assert_eq!(places(level("", &grouped)), [0, 1, 0]);
}

#[test]
fn a_door_is_the_goal_only_where_nothing_else_is() {
    let goals = |nodes: &str| {
        level("", nodes).level.goals.into_iter().map(|it| it.name).collect::<Vec<_>>()
    };
    let door = thing("Door", "Area2D", "");
    assert_eq!(goals(&door), ["Door"]);
    assert_eq!(goals(&(door + &thing("Finish", "Area2D", ""))), ["Finish"]);
}

#[test]
fn an_enemy_is_left_out_with_its_hitbox() {
    let hitbox = "[node name=\"Hurt\" type=\"Area2D\" parent=\"Frog\"]
[node name=\"Shape\" type=\"CollisionShape2D\" parent=\"Frog/Hurt\"]\nshape = SubResource(\"box\")";
    let reading =
        level(&script("move_and_slide()"), &(thing("Frog", "CharacterBody2D", SCRIPTED) + hitbox));
    assert_eq!(boxes(&reading), [FLOOR]);
    assert_eq!(reading.explanation.scene.unwrap().creatures, ["Frog"]);
}

#[test]
fn a_looping_animation_makes_a_moving_platform() {
    let [head, player] = animation("loop_mode = 2", ".:position", ACROSS, "go");
    let reading = level(&head, &(thing("Thing", "AnimatableBody2D", "") + &player));
    let [platform] = reading.level.world.platforms() else { panic!("not one platform") };
    assert_eq!(
        [0.0, 0.5, 1.0, 1.75].map(|at| platform.rect_at(at).left),
        [90.0, 120.0, 150.0, 105.0]
    );
    assert!(reading.level.unknowns.is_empty() && reading.level.unknown_shapes.is_empty());
}

#[test]
fn an_animation_that_cannot_be_simulated_is_doubt_over_all_that_it_sweeps() {
    // It plays once; it leaps back; nothing says when it plays.
    for (settings, autoplay) in [("", "go"), ("loop_mode = 1", "go"), ("loop_mode = 2", "")] {
        let [head, player] = animation(settings, ".:position", ACROSS, autoplay);
        let reading = level(&head, &(thing("Thing", "AnimatableBody2D", "") + &player));
        let [swept] = &reading.level.unknown_shapes[..] else { panic!("{settings}: no doubt") };
        assert!(swept.area.left < 92.0 && swept.area.right > 168.0, "{settings}: {swept:?}");
        assert!(reading.level.world.platforms().is_empty());
    }
}

#[test]
fn a_solid_is_in_doubt_as_far_as_its_script_could_take_it() {
    let with = |source| level(&script(source), &thing("Slab", "StaticBody2D", SCRIPTED));
    let moved = with("position.x += delta");
    assert_eq!(areas_of(&moved, Influence::Switched), [THING]);
    assert_eq!(areas_of(&moved, Influence::Roams), [moved.level.world.bounds()]);
    assert_warns(&moved, "a script may move");
    assert_eq!(areas_of(&with("queue_free()"), Influence::Switched), [THING]);
    let idle = with("print(1)");
    assert_eq!(
        (areas_of(&idle, Influence::Switched), areas_of(&idle, Influence::Roams)),
        (vec![], vec![THING])
    );
}

#[test]
fn a_levels_script_casts_doubt_only_on_what_it_names() {
    let with = |source| {
        let text = scene(&script(source), &(thing("Slab", "StaticBody2D", "") + PLAYER_NODE));
        open(&[(
            "level.tscn",
            &text.replace("type=\"Node2D\"]", &format!("type=\"Node2D\"]\n{SCRIPTED}")),
        )])
    };
    assert_eq!(areas_of(&with("$Slab.queue_free()"), Influence::Switched), [THING]);
    assert!(with("$Player.position = $Slab.position\nqueue_free()").level.unknowns.is_empty());
}

#[test]
fn a_role_from_the_user_settles_a_doubt() {
    let text =
        scene(&script("position.x += 1"), &(thing("Slab", "StaticBody2D", SCRIPTED) + PLAYER_NODE));
    let reading =
        try_open("a.tscn", "roles.solid = 'Slab'", &[("a.tscn", &text)]).unwrap().remove(0);
    assert!(reading.level.unknowns.is_empty() && boxes(&reading).contains(&THING));
}

#[test]
fn metadata_and_a_constant_velocity_state_a_surface() {
    let surface = |property| {
        let reading = level("", &thing("Spring", "StaticBody2D", property));
        let block = blocks(&reading).into_iter().find(|it| it.shape.bounds() == THING).unwrap();
        (block.surface.spring, block.surface.conveyor, areas_of(&reading, Influence::Throws).len())
    };
    assert_eq!(surface("metadata/spring_height = 80"), (80.0, 0.0, 0));
    assert_eq!(surface("constant_linear_velocity = Vector2(-30, 0)"), (0.0, -30.0, 1));
}

#[test]
fn a_world_boundary_is_a_floor_across_the_level() {
    let plane =
        "[node name=\"B\" type=\"StaticBody2D\" parent=\".\"]\nposition = Vector2(9000, 300)
[node name=\"S\" type=\"CollisionShape2D\" parent=\"B\"]\nshape = SubResource(\"plane\")";
    let reading = level("[sub_resource type=\"WorldBoundaryShape2D\" id=\"plane\"]", plane);
    let bounds = reading.level.world.bounds();
    assert!(boxes(&reading).contains(&Rect { top: 300.0, ..bounds }) && bounds.right == 320.0);
}

#[test]
fn a_script_that_adds_solids_puts_the_whole_level_in_doubt() {
    let with = |prop: &str| {
        let source = script("add_child(preload(\"res://prop.tscn\").instantiate())");
        let text = scene(&source, &(thing("Maker", "Node2D", SCRIPTED) + PLAYER_NODE));
        open(&[("a.tscn", &text), ("prop.tscn", prop)])
    };
    let solid = with(&scene("", ""));
    assert_eq!(areas_of(&solid, Influence::Roams), [solid.level.world.bounds()]);
    assert!(with(PLAYER).level.unknowns.is_empty());
}

#[test]
fn what_is_named_as_a_device_is_in_doubt_with_no_script_of_its_own() {
    for (name, class, influence) in [
        ("LockedDoor", "StaticBody2D", Influence::Switched),
        ("CrumblingBlock", "StaticBody2D", Influence::Roams),
        ("Water", "Area2D", Influence::Foothold),
        ("Updraft", "Area2D", Influence::Throws),
    ] {
        assert_eq!(areas_of(&level("", &thing(name, class, "")), influence), [THING], "{name}");
    }
}

#[test]
fn an_area_that_may_only_set_off_a_hazard_proves_nothing() {
    let doubted = |name, source| {
        areas_of(&level(&script(source), &thing(name, "Area2D", SCRIPTED)), Influence::Switched)
    };
    assert_eq!(doubted("AcidRiseTrigger", "flood.start()"), [THING]);
    assert_eq!(doubted("AcidTrigger", "body.die()"), []);
    assert_eq!(doubted("KillTrigger", "Events.lost.emit()"), []);
}

#[test]
fn a_power_up_is_a_pickup_though_it_is_named_after_a_hazard() {
    let pickups =
        |name, source| level(&script(source), &thing(name, "Area2D", SCRIPTED)).level.pickups.len();
    assert_eq!(pickups("FirePowerUp", "body.has_dash = true"), 1);
    assert_eq!(pickups("PoisonPool", "body.speed = 20"), 0);
}
