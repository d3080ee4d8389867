//! The shape and the place of each kind of collider.

use super::*;

const QUARTER_TURN: &str = "m_LocalRotation: {x: 0, y: 0, z: 0.7071068, w: 0.7071068}";

fn solids(objects: impl IntoIterator<Item = Object>) -> Reading {
    let objects: Vec<_> = objects.into_iter().map(Object::text).chain([player()]).collect();
    Project::holding(&objects).read()
}

fn extent_of(objects: impl IntoIterator<Item = Object>) -> Option<[f64; 4]> {
    extent(&solids(objects), Material::Solid)
}

#[test]
fn transforms_multiply_down_the_hierarchy() {
    let parent =
        object(10, "A", 10.0, 5.0).placed(QUARTER_TURN).placed("m_LocalScale: {x: 2, y: 1, z: 1}");
    let child = object(20, "B", 1.0, 0.0)
        .under(10)
        .with(61, "m_Offset: {x: 0, y: 1}, m_Size: {x: 3, y: 1}");
    let reading = solids([child, parent]);
    assert_eq!(extent(&reading, Material::Solid), Some([8.5, 4.0, 9.5, 10.0]));
    assert!(blocks(&reading).iter().all(|block| !block.shape.is_sloped()));
}

#[test]
fn a_negative_scale_and_half_a_turn_about_y_both_mirror() {
    for mirror in ["m_LocalScale: {x: -1, y: 1, z: 1}", "m_LocalRotation: {x: 0, y: 1, z: 0, w: 0}"]
    {
        let block = object(10, "A", 0.0, 0.0).placed(mirror).with(61, "m_Offset: {x: 3, y: 2}");
        assert_eq!(extent_of([block]), Some([-3.5, 1.5, -2.5, 2.5]), "{mirror}");
    }
}

#[test]
fn round_colliders_stay_round_when_they_are_stretched() {
    let stretched = || object(10, "A", 5.0, 0.0).placed("m_LocalScale: {x: 1, y: 2, z: 1}");
    assert_eq!(extent_of([stretched().with(58, "m_Radius: 1")]), Some([3.0, -2.0, 7.0, 2.0]));
    let capsule = |direction| {
        stretched().with(70, &format!("m_Size: {{x: 2, y: 2}}, m_Direction: {direction}"))
    };
    assert_eq!(extent_of([capsule(0)]), Some([4.0, -2.0, 6.0, 2.0]));
    assert_eq!(extent_of([capsule(1)]), Some([3.0, -2.0, 7.0, 2.0]));
    let area = solid_area(&solids([capsule(0)]));
    assert!((area - (4.0 + std::f64::consts::PI)).abs() < 0.1, "{area}");
}

#[test]
fn an_edge_is_a_line_until_it_has_a_radius() {
    let edge = |radius| {
        let points = "m_Points: [{x: 2, y: 0}, {x: 4, y: 1}, {x: 6, y: 1}]";
        solids([object(10, "A", 0.0, 0.0).with(68, &format!("{points}, m_EdgeRadius: {radius}"))])
    };
    assert_eq!(
        (extent(&edge(0.0), Material::Solid), solid_area(&edge(0.0))),
        (Some([2.0, 0.0, 6.0, 1.0]), 0.0)
    );
    assert_eq!(extent(&edge(0.25), Material::Solid), Some([1.75, -0.25, 6.25, 1.25]));
}

#[test]
fn a_second_path_cuts_a_hole_in_a_polygon() {
    let square = |r| {
        format!(
            "[{{x: -{r}, y: -{r}}}, {{x: {r}, y: -{r}}}, {{x: {r}, y: {r}}}, {{x: -{r}, y: {r}}}]"
        )
    };
    let paths = format!("m_Points: {{m_Paths: [{}, {}]}}", square(3), square(2));
    assert_eq!(solid_area(&solids([object(10, "A", 0.0, 0.0).with(60, &paths)])), 20.0);
}

#[test]
fn a_collider_that_is_off_in_any_way_is_left_out_with_a_warning_if_most_are() {
    let reading = solids([
        object(10, "Folder", 0.0, 0.0).set("m_IsActive: 0"),
        object(20, "Below an inactive one", 5.0, 0.0).under(10).solid(1.0, 1.0),
        object(30, "Disabled", 6.0, 0.0).with(61, "m_Enabled: 0"),
        object(40, "Not simulated", 7.0, 0.0)
            .solid(1.0, 1.0)
            .with(50, "m_BodyType: 2, m_Simulated: 0"),
        object(50, "On", 0.0, -0.5).solid(2.0, 1.0),
    ]);
    assert_eq!(solid_area(&reading), 2.0);
    assert_warns(&reading, "(3 off, 1 on)");
}

#[test]
fn the_layer_matrix_decides_what_the_player_meets_unless_a_collider_overrides_it() {
    let area = |layer, fields| {
        solid_area(&solids([object(10, "A", 5.0, 0.0)
            .set(&format!("m_Layer: {layer}"))
            .with(61, fields)]))
    };
    assert_eq!([area(0, ""), area(9, "")], [1.0, 0.0]);
    assert_eq!(area(0, "m_ExcludeLayers: {m_Bits: 256}"), 0.0);
    assert_eq!(area(9, "m_IncludeLayers: {m_Bits: 256}"), 1.0);
}

#[test]
fn one_way_takes_an_effector_that_is_on_in_use_and_faces_up() {
    let is_one_way = |collider, effector| {
        let ledge = object(10, "A", 5.0, 0.0).with(61, collider).with(251, effector);
        extent(&solids([ledge]), Material::OneWay).is_some()
    };
    assert!(is_one_way("m_UsedByEffector: 1", "m_UseOneWay: 1"));
    assert!(!is_one_way("m_UsedByEffector: 0", "m_UseOneWay: 1"));
    assert!(!is_one_way("m_UsedByEffector: 1", "m_UseOneWay: 0"));
    assert!(!is_one_way("m_UsedByEffector: 1", "m_UseOneWay: 1, m_Enabled: 0"));
    assert!(!is_one_way("m_UsedByEffector: 1", "m_UseOneWay: 1, m_RotationalOffset: 90"));
}

#[test]
fn a_member_takes_the_trigger_flag_of_its_composite() {
    let area = |composite| {
        let body = object(10, "A", 5.0, 0.0).with(50, "m_BodyType: 2").with(66, composite);
        solid_area(&solids([
            body,
            object(20, "B", 0.0, 0.0).under(10).with(61, "m_UsedByComposite: 1"),
        ]))
    };
    assert_eq!([area("m_IsTrigger: 0"), area("m_IsTrigger: 1")], [1.0, 0.0]);
}

#[test]
fn a_scaled_composite_fits_its_members_whichever_way_its_paths_were_saved() {
    for side in [1, 2] {
        let path = format!(
            "[{{x: 0, y: 0}}, {{x: {side}, y: 0}}, {{x: {side}, y: {side}}}, {{x: 0, y: {side}}}]"
        );
        let body = object(10, "A", 5.0, 0.0)
            .placed("m_LocalScale: {x: 2, y: 2, z: 1}")
            .with(61, "m_UsedByComposite: 1, m_Offset: {x: 0.5, y: 0.5}")
            .with(66, &format!("m_CompositePaths: {{m_Paths: [{path}]}}"));
        assert_eq!(extent_of([body]), Some([5.0, 0.0, 7.0, 2.0]));
    }
}
