//! Settings for single levels, and properties that are given by name.

use hangtime::{Edge, Side, Vec2};
use hangtime_formats::profile::ProfileFile;

use super::*;

fn profile(text: &str) -> ProfileFile {
    ProfileFile::read("hangtime.toml", text.as_bytes()).unwrap()
}

/// The x of each level's start.
fn starts(path: &str, name: &str, settings: &LevelSettings) -> Vec<f64> {
    let levels = level::read(path, sample(name).as_bytes(), settings, |path| {
        Ok(sample(path).as_bytes().to_vec())
    });
    levels.unwrap().iter().map(|it| it.level.start.unwrap().x).collect()
}

#[test]
fn a_levels_own_table_beats_the_general_one_and_a_flag_beats_both() {
    let file = profile("[levels.Attic]\nstart = [2, 8]\n[level]\nstart = [1, 8]");
    assert_eq!(starts("world.ldtk", "world.ldtk", file.level()), [1.0, 2.0]);
    let flags: LevelSettings = toml::from_str("start = [3, 8]").unwrap();
    assert_eq!(
        starts("world.ldtk", "world.ldtk", &file.level().clone().overridden_by(flags)),
        [3.0; 2]
    );
}

#[test]
fn a_level_is_named_by_its_stem_or_its_path() {
    let start = |key: &str, path| {
        let file = profile(&format!("[levels.'{key}']\nstart = [2, 8]\n[levels.'b/x.txt']"));
        starts(path, "steps.txt", file.level())[0]
    };
    for key in ["steps", "Steps.txt", "maps/steps.txt", "./maps/steps.txt", r"maps\steps.txt"] {
        assert_eq!(start(key, "game/maps/steps.txt"), 2.0, "{key}");
        assert_eq!(start(key, "steps.txt"), 2.0, "{key}");
    }
    assert_eq!(start("other/steps.txt", "maps/steps.txt"), 8.0);
    assert_eq!(start("a/x.txt", "x.txt"), 8.0);
}

#[test]
fn a_levels_own_table_may_set_its_tile_size() {
    let file = profile("[levels.steps]\ntile_size = 8");
    assert_eq!(starts("steps.txt", "steps.txt", file.level()), [4.0]);
}

#[test]
fn a_name_is_a_slip_only_if_no_level_has_it() {
    let warnings = |settings| {
        let levels = try_read(sample("world.ldtk"), settings, &[]).unwrap();
        levels.iter().map(|it| it.explanation.warnings.len()).collect::<Vec<_>>()
    };
    assert_eq!(warnings("roles.start = 'Hero'"), [0, 0]);
    assert_eq!(warnings("levels.Attic.roles.solid = 'Typo'"), [0, 1]);
    assert_eq!(warnings("properties.Typo.speed = 1"), [1, 1]);
}

#[test]
fn a_property_in_the_settings_is_as_good_as_one_in_the_map() {
    let spring = |name: &str, layer: &str, height: &str| {
        let settings = format!("properties.{name}.spring_height = {height}");
        let reading = read_with(corridor(layer), &settings);
        assert!(reading.level.unknown_shapes.is_empty() && reading.level.unknowns.is_empty());
        blocks(&reading).iter().map(|block| block.surface.spring).fold(0.0, f64::max)
    };
    for name in ["Springboard", "Mushroom", "FrogEnemy"] {
        assert_eq!(spring(name, &objects("Things", &thing(name, 5, 1)), "120"), 120.0);
    }
    let pads = tiles("Pads", "000000000000 000009000000 000000000000");
    assert_eq!(spring("Pads", &pads, "'3 tiles'"), 48.0);

    let grid =
        read_with("S.B.G\n##I##\n", "properties = { B.spring_height = 9, I.surface_friction = 1 }");
    assert_eq!((cells(&grid, [Role::Solid]), grid.explanation.warnings.len()), ([6], 0));
}

#[test]
fn a_property_in_the_settings_replaces_the_maps_own() {
    let lift = r#"<object name="Lift" width="16" height="4"><properties>
        <property name="Speed" value="1"/><property name="move_x" value="9"/></properties></object>"#;
    let level = read_with(corridor(&objects("Things", lift)), "properties.Lift.speed = 30").level;
    let platform = &level.world.platforms()[0];
    assert_eq!((platform.speed, &platform.path[..]), (30.0, &[Vec2::new(9.0, 0.0)][..]));
}

#[test]
fn these_tables_survive_being_written_out() {
    let file = profile(
        "check = { margin = '1/4 tile', strict = true }\n\
         level.properties.'Big Spring' = { spring_height = 90, wall_jump = false }\n\
         levels.'maps/1.tmx' = { goal = 'right', properties.Key.gives = 'red' }",
    );
    let again = profile(&file.to_toml());
    assert_eq!((again.level(), again.check()), (file.level(), file.check()));
}

#[test]
fn a_slip_in_these_tables_is_answered_with_its_fix() {
    for (text, fix) in [
        ("[levels.a]\ngaol = 'right'", "did you mean `level.goal`"),
        ("[levels]\ngoal = 'right'", "[levels.\"NAME\"]"),
        ("[check]\nmargins = 2", "did you mean `check.margin`"),
        ("[check]\nmargin = -2", "zero or more"),
        ("[check]\nmargin = '2 s'", "must be a length"),
    ] {
        let error = ProfileFile::read("hangtime.toml", text.as_bytes()).unwrap_err();
        assert!(error.message().contains(fix), "{error}");
    }
}

#[test]
fn each_side_may_be_a_wall_smooth_or_open() {
    let sides = |settings| {
        let world = read_with("S.G\n###\n", settings).level.world;
        [Side::Left, Side::Right].map(|side| world.edge(side))
    };
    assert_eq!(sides(""), [Edge::Wall; 2]);
    assert_eq!(sides("sides = 'smooth'"), [Edge::Smooth; 2]);
    assert_eq!(sides("sides = ['wall', 'Open']"), [Edge::Wall, Edge::Open]);
    assert!("sticky".parse::<level::Sides>().is_err());
}

#[test]
fn a_wall_may_be_marked_as_giving_no_wall_jump() {
    let grid = read_with("S.I\n###\n", "properties.I.wall_jump = false");
    let smooth: Vec<_> = blocks(&grid).iter().map(|block| block.surface.is_smooth).collect();
    assert_eq!(smooth, [true, false, false, false]);
}
