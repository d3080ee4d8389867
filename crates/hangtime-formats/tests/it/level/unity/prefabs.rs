//! Instances of prefabs, and what they change.

use super::*;

/// A prefab of two unit boxes. The ids are 10 to 12 for the root, and 20 to 22 for the child.
fn two_boxes() -> [String; 2] {
    let root = object(10, "Root", 0.0, 0.0).solid(1.0, 1.0);
    [root.text(), object(20, "Child", 3.0, 0.0).under(10).solid(1.0, 1.0).text()]
}

fn with_boxes(objects: &[String]) -> Project {
    Project::holding(&[objects, &[player()]].concat()).with_asset("boxes", "prefab", &two_boxes())
}

fn solids(project: &Project) -> Option<[f64; 4]> {
    extent(&project.read(), Material::Solid)
}

#[test]
fn an_override_changes_its_own_instance_alone() {
    let moved = instance(1, "boxes", &[(11, "m_LocalPosition.y", "5"), (22, "m_Size.x", "3")], "");
    let reading = with_boxes(&[moved, instance(2, "boxes", &[], "")]).read();
    assert_eq!(extent(&reading, Material::Solid), Some([-0.5, -0.5, 4.5, 5.5]));
    assert_eq!(solid_area(&reading), 6.0);
}

#[test]
fn an_instance_may_remove_a_component_or_a_game_object() {
    let without = |list| solids(&with_boxes(&[instance(1, "boxes", &[], list)]));
    assert_eq!(
        without("m_RemovedComponents: [{fileID: 12, guid: boxes}]"),
        Some([2.5, -0.5, 3.5, 0.5])
    );
    assert_eq!(
        without("m_RemovedGameObjects: [{fileID: 20, guid: boxes}]"),
        Some([-0.5, -0.5, 0.5, 0.5])
    );
}

#[test]
fn an_object_in_a_nested_prefab_is_found_by_its_derived_id_or_its_stripped_one() {
    let stripped = "--- !u!4 &777 stripped\nTransform: {m_PrefabInstance: {fileID: 500}, \
                    m_CorrespondingSourceObject: {fileID: 21, guid: boxes}}\n";
    let variant = [instance(500, "boxes", &[(21, "m_LocalPosition.x", "4")], ""), stripped.into()];
    for target in [500 ^ 21, 777] {
        let used = instance(1, "variant", &[(target, "m_LocalPosition.y", "2")], "");
        let project = with_boxes(&[used]).with_asset("variant", "prefab", &variant);
        assert_eq!(solids(&project), Some([-0.5, -0.5, 4.5, 2.5]), "{target}");
    }
}

#[test]
fn arrays_are_sized_from_the_outside_in_before_their_slots_are_set() {
    let triangle = "m_Points: {m_Paths: [[{x: 0, y: 0}, {x: 1, y: 0}, {x: 1, y: 1}]]}";
    let path = "m_Points.m_Paths.Array.data[0].Array";
    let overrides = [
        (12, &*format!("{path}.data[3].x"), "0"),
        (12, &*format!("{path}.data[9].x"), "50"),
        (12, &*format!("{path}.size"), "4"),
    ];
    let project = Project::holding(&[instance(1, "shape", &overrides, ""), player()]).with_asset(
        "shape",
        "prefab",
        &[object(10, "Shape", 5.0, 0.0).with(60, triangle).text()],
    );
    assert_eq!(solid_area(&project.read()), 1.0);
}

#[test]
fn a_collider_that_a_scene_adds_to_a_model_is_where_the_model_is() {
    let model = instance(1, "rock", &[(-5, "m_LocalPosition.x", "7"), (-6, "m_Name", "Rock")], "");
    let stripped = "--- !u!1 &2 stripped\nGameObject: {m_PrefabInstance: {fileID: 1}, \
                    m_CorrespondingSourceObject: {fileID: -6, guid: rock}}\n";
    let objects = [model, stripped.into(), document(61, 3, "m_GameObject: {fileID: 2}"), player()];
    let reading = Project::holding(&objects).with_asset("rock", "fbx", &[]).read();
    assert_eq!(extent(&reading, Material::Solid), Some([6.5, -0.5, 7.5, 0.5]));
    assert_eq!(doubted(&reading), [""; 0]);

    let reading = Project::holding(&objects).with_asset("rock", "tmx", &[]).read();
    assert_warns(&reading, "imports from Assets/rock.tmx");
}
