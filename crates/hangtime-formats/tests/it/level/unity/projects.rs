//! Our own project, in the form of Unity 2017 and in that of Unity 6.

use hangtime_formats::level::Format;

use super::super::contents;
use super::*;

#[test]
fn both_forms_hold_the_level_that_the_editor_would_show() {
    for form in ["oldest", "newest"] {
        let reading = Project::named(form).read();
        let (level, explanation) = (&reading.level, &reading.explanation);
        assert_eq!((explanation.format, level.name.as_str()), (Format::Unity, "Cave"));
        assert_eq!(explanation.warnings, [""; 0], "{form}");
        assert_eq!(level.world.tile_size(), Vec2::new(1.0, 1.0));
        assert_eq!(
            (level.start, explanation.body),
            (Some([-1.0, 1.0].into()), Some([0.6, 0.9].into()))
        );
        // 13 whole tiles as overrides, a drawn ramp, a traced slab, and 8 tiles in a saved outline.
        assert_eq!(solid_area(&reading), 22.0, "{form}");
        assert_eq!(extent(&reading, Material::Solid), Some([-4.0, -4.0, 9.0, 2.0]));
        assert_eq!(extent(&reading, Material::OneWay), Some([-1.0, 0.5, 1.0, 0.75]));
        assert_eq!(extent(&reading, Material::Hazard), Some([2.0, -3.0, 4.0, -2.5]));
        assert_eq!(in_unity(level.goals[0].area), [7.25, 0.0, 7.75, 1.0]);
        assert_eq!(in_unity(level.pickups[0].area), [0.25, 1.375, 0.75, 1.875], "{form}");
    }
}

#[test]
fn a_project_saved_on_windows_reads_the_same() {
    let mut windows = Project::newest();
    for (_, bytes) in windows.0.iter_mut().filter(|(path, _)| !path.ends_with(".png")) {
        *bytes = format!("\u{FEFF}{}", String::from_utf8_lossy(bytes).replace('\n', "\r\n")).into();
    }
    assert_eq!(contents(&windows.read()), contents(&Project::newest().read()));
}

#[test]
fn a_project_gives_its_levels_and_not_its_menus() {
    let project = Project::newest();
    let project = project.clone().with("Assets/Scenes/Attic.unity", project.text(CAVE));
    let names = |settings| {
        let levels = project.open("ProjectSettings/ProjectVersion.txt", settings).unwrap();
        levels.into_iter().map(|reading| reading.level.name).collect::<Vec<_>>()
    };
    assert_eq!(names(""), ["Cave", "Attic"]);
    assert_eq!(names("name = 'attic'"), ["Attic"]);
}

#[test]
fn a_broken_scene_stops_a_project_only_if_it_is_in_the_build() {
    let pointer = "version https://git-lfs.github.com/spec/v1\n";
    let open = |scene| {
        Project::newest().with(scene, pointer).open("ProjectSettings/ProjectVersion.txt", "")
    };
    assert_warns(&open("Assets/Old.unity").unwrap()[0], "Assets/Old.unity is not in the build");
    assert_eq!(open("Assets/Scenes/Menu.unity").unwrap_err().file, "Assets/Scenes/Menu.unity");
}

#[test]
fn a_scene_with_no_project_is_read_under_the_defaults() {
    let scene = [HEADER, &player(), &floor()].concat();
    let reading =
        Project(Files::new()).with("Lone.unity", scene).open("Lone.unity", "").unwrap().remove(0);
    assert_eq!(solid_area(&reading), 4.0);
    assert_warns(&reading, "no Unity project was found");
}

#[test]
fn a_prefab_opens_as_a_level() {
    let reading = Project::newest().open("Assets/Prefabs/Terrain.prefab", "").unwrap().remove(0);
    assert_eq!(extent(&reading, Material::Solid), Some([-3.0, -2.0, -2.0, -1.0]));
}

#[test]
fn places_in_settings_have_y_up() {
    let level = Project::newest().read_with("start = [0, 0.75]\ngoal = '6.5, 2 tiles'").level;
    assert_eq!(level.start, Some([0.0, -0.75].into()));
    assert_eq!(level.goals[0].area.centre(), Vec2::new(6.5, -2.0));
}

#[test]
fn an_enemy_with_the_tag_is_not_the_player_and_a_setting_names_any() {
    let enemy =
        object(10, "Enemy", 1.0, 1.0).set("m_TagString: Player").solid(2.0, 2.0).with(50, "");
    let project = Project::holding(&[enemy.text(), player(), floor()]);
    assert_eq!(project.read().explanation.body, Some([0.5, 1.0].into()));
    assert_eq!(project.read_with("player = 'enemy'").explanation.body, Some([2.0, 2.0].into()));
    let error = project.open(CAVE, "player = 'Nobody'").unwrap_err();
    assert!(error.problem.contains("\"Nobody\""), "{error}");
}

#[test]
fn a_player_that_the_game_spawns_gives_its_body_and_a_marker_its_start() {
    let project = Project::holding(&[floor(), object(10, "Spawn Point", 1.0, 2.0).text()]);
    let reading = project.read();
    assert_eq!(reading.explanation.body, Some([0.6, 0.9].into()));
    assert_eq!(reading.level.start, Some([1.0, -1.5].into()));
    assert_warns(&reading, "Assets/Prefabs/Player.prefab");

    let reading = project.without("Assets/Prefabs/Player.prefab").read();
    assert_eq!((reading.explanation.body, reading.level.start), (None, Some([1.0, -2.0].into())));
    assert_warns(&reading, "no player was found");
}
