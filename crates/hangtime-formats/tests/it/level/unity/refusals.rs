//! Scenes that cannot be read, and the limits.

use super::*;

const COIN: &str = "Assets/Prefabs/Coin.prefab";
const POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n";

#[track_caller]
fn assert_refused(project: &Project, parts: &[&str]) {
    let refusal = project.refusal();
    assert!(parts.iter().all(|part| refusal.contains(part)), "{refusal}");
}

#[test]
fn a_binary_file_is_refused_with_the_setting_that_saves_it_as_text() {
    let older = [&[0, 0, 1, 0, 0, 0, 9, 0, 0, 0, 0, 17][..], &[0; 8], b"2018.3.14f1\0"].concat();
    let newer = [&[0; 11][..], &[22], &[0; 36], b"6000.2.0f1\0"].concat();
    for (path, bytes) in [(CAVE, &older), (CAVE, &newer), (COIN, &older)] {
        assert_refused(
            &Project::newest().with(path, bytes.clone()),
            &[path, "binary", "Force Text"],
        );
    }
}

#[test]
fn a_git_lfs_pointer_is_named_as_one() {
    for path in [CAVE, COIN] {
        assert_refused(&Project::newest().with(path, POINTER), &[path, "git lfs pull"]);
    }
}

#[test]
fn a_missing_prefab_or_meta_file_is_named_and_can_be_allowed() {
    for gone in [COIN, "Assets/Prefabs/Coin.prefab.meta"] {
        let project = Project::newest().without(gone);
        assert_refused(&project, &[COIN, "missing"]);
        let reading = project.read_with("allow_missing = true");
        assert_warns(&reading, "missing");
        assert!(!reading.level.unknown_shapes.is_empty());
    }
}

#[test]
fn a_missing_prefab_of_the_interface_does_no_harm() {
    let button = instance(1, "gone", &[(5, "m_AnchoredPosition.x", "3")], "");
    assert_eq!(Project::holding(&[button, player(), floor()]).read().explanation.warnings, [""; 0]);
}

#[test]
fn a_cycle_of_prefabs_or_of_parents_is_named() {
    let project = Project::holding(&[instance(1, "a", &[], "")])
        .with_asset("a", "prefab", &[instance(1, "b", &[], "")])
        .with_asset("b", "prefab", &[instance(1, "a", &[], "")]);
    assert_refused(&project, &["cycle", "Assets/a.prefab -> Assets/b.prefab -> Assets/a.prefab"]);
    for parent in [10, 20] {
        let objects = [
            object(10, "A", 0.0, 0.0).under(parent).text(),
            object(20, "B", 0.0, 0.0).under(10).text(),
        ];
        assert_refused(&Project::holding(&objects), &["\"A\" is its own ancestor"]);
    }
}

#[test]
fn prefabs_that_multiply_are_refused() {
    let ten_of =
        |guid: &str| (1..=10).map(|id| instance(id << 20, guid, &[], "")).collect::<Vec<_>>();
    let mut project = Project::holding(&ten_of("p9")).with_asset("p0", "prefab", &[floor()]);
    for depth in 1..10 {
        project =
            project.with_asset(&format!("p{depth}"), "prefab", &ten_of(&format!("p{}", depth - 1)));
    }
    assert_refused(&project, &["limit", "game objects and components"]);
}

#[test]
fn an_array_that_an_override_makes_huge_is_refused() {
    for size in ["2000000000", "99999999999999999999999"] {
        let from = "m_Tiles.Array.size\n      value: 15";
        let project = Project::newest().edited(CAVE, from, &from.replace("15", size));
        assert_refused(&project, &["limit", "overrides"]);
    }
}

#[test]
fn damage_is_placed_by_its_file_and_line() {
    let project = |from, to| Project::newest().edited(COIN, from, to);
    assert_refused(&project("m_Layer: 0", "m_Layer: {0"), &[COIN, "line ", "YAML"]);
    assert_refused(&project("  m_Layer: 0", "<<<<<<< HEAD"), &[COIN, "line 8", "merge conflict"]);
    assert_refused(&project("!u!58 &", "!u!58 "), &[COIN, "line 19", "heading"]);
}

#[test]
fn a_scene_with_no_2d_collider_is_no_level() {
    assert_refused(
        &Project::holding(&[object(10, "Camera", 0.0, 0.0).text()]),
        &["no 2D collider"],
    );
    assert_refused(&Project::holding(&[object(10, "Cube", 0.0, 0.0).with(65, "").text()]), &["3D"]);
}
