use hangtime::Vec2;

use super::*;

#[test]
fn values_tags_and_entities_get_their_roles() {
    let hall = read(sample("world.ldtk"));
    assert_eq!(cells(&hall, [Role::Solid, Role::OneWay, Role::Ladder, Role::Hazard]), [5, 2, 2, 1]);
    assert_eq!(hall.level.world.tile_size(), Vec2::new(8.0, 8.0));
    assert_eq!(hall.level.start, Some(Vec2::new(6.0, 16.0)));
    assert_eq!(hall.level.pickups[0].area, Rect::new(26.0, 0.0, 8.0, 8.0));
    assert_eq!(hall.level.world.platforms()[0].path, [Vec2::new(8.0, 0.0)]);
}

#[test]
fn every_world_is_read_unless_a_level_is_named() {
    let names = |settings| {
        let levels = try_read(sample("world.ldtk"), settings, &[])?;
        Ok::<Vec<_>, LevelError>(levels.into_iter().map(|it| it.level.name).collect())
    };
    assert_eq!(names("").unwrap(), ["Hall", "Attic"]);
    assert_eq!(names("level = 'roof/attic'").unwrap(), ["Attic"]);
    assert_eq!(names("level = 'Cellar'").unwrap_err().help.unwrap(), "the levels are Hall, Attic");
}

#[test]
fn a_level_file_is_read_alone_with_a_warning() {
    let attic = read(sample("world/Attic.ldtkl"));
    assert_eq!(cells(&attic, [Role::Solid]), [6]);
    assert_warns(&attic, "open the .ldtk file");
}

#[test]
fn a_value_is_named_by_its_number_and_its_layer() {
    let hall =
        read_with(sample("world.ldtk"), "roles = { hazard = 'Shape:2-3', empty = 'Other:1' }");
    assert_eq!(cells(&hall, [Role::Solid, Role::Hazard]), [5, 4]);
}
