use hangtime::{Shape, Vec2};

use super::*;

#[test]
fn the_legend_gives_every_role() {
    let steps = read(sample("steps.txt"));
    assert_eq!(
        steps.explanation.cells.values().copied().collect::<Vec<_>>(),
        [18, 11, 2, 2, 2, 1, 1, 1, 1, 1, 0]
    );
    assert_eq!(steps.level.start, Some(Vec2::new(8.0, 48.0)));
    let shapes: Vec<_> = blocks(&steps).iter().map(|block| block.shape).collect();
    assert!(shapes.contains(&Shape::ramp(Vec2::new(32.0, 48.0), Vec2::new(48.0, 32.0))));
    assert!(shapes.contains(&Shape::ramp(Vec2::new(64.0, 32.0), Vec2::new(80.0, 48.0))));
    assert!(steps.explanation.warnings.is_empty());
}

#[test]
fn spaces_are_cells_and_so_are_blank_rows_among_them() {
    let level = read("   G\n\n S\n## #\n").level;
    assert_eq!((level.world.rows(), level.start), (4, Some(Vec2::new(24.0, 48.0))));
    assert_eq!(contents(&read("\n   \nS G\n###\n   \n")), contents(&read("...\nS.G\n###\n...")));
    assert_eq!(read(",,G\n,,\nS,,\n#,,#\n").level.world.rows(), 4);
}

#[test]
fn another_legend_takes_roles_and_a_tile_size() {
    let settings = "tile_size = '40x32'\nroles = { solid = 'X,S', start = 1, empty = '-' }";
    let grid = read_with("--S-\n1---\nXXXX\n", settings);
    assert_eq!((cells(&grid, [Role::Solid]), grid.level.start), ([5], Some(Vec2::new(20.0, 64.0))));
}

#[test]
fn without_solids_the_bottom_row_is_taken_for_them() {
    let grid = read("0000\n0010\n1111\n");
    assert_eq!(cells(&grid, [Role::Solid]), [5]);
    assert_warns(&grid, "character \"1\" was taken");
}

#[test]
fn zero_is_a_tile_where_minus_one_is_empty() {
    assert_eq!(cells(&read("0,0,0\n1,0,7\n"), [Role::Solid]), [2]);
    assert_eq!(cells(&read("-1,-1,-1\n0,-1,-2147483647\n"), [Role::Solid]), [2]);
}

#[test]
fn a_stray_word_among_numbers_is_reported_and_keeps_its_row() {
    let grid = read("NaN,0,0\n1,spike,1\n");
    assert_eq!(cells(&grid, [Role::Empty, Role::Solid, Role::Hazard]), [3, 2, 1]);
    assert_warns(&grid, "NaN");
}

#[test]
fn a_slope_with_no_shape_rises_toward_the_ground_beside_it() {
    let hill = read_with("0,5,1,5\n1,1,1,1\n", "roles.slope = 5");
    assert_eq!(
        blocks(&hill).iter().filter(|it| blocks(&read("./#\\\n####")).contains(it)).count(),
        7
    );
}

#[test]
fn a_key_beside_the_grid_gives_its_symbols_roles() {
    let grid = read("X = wall, S = spike\n\nA..SE\nXXXXX\n\nA: player start  E - the exit\n");
    assert_eq!(cells(&grid, [Role::Solid, Role::Hazard, Role::Start, Role::Goal]), [5, 1, 1, 1]);
    assert!(grid.explanation.warnings.is_empty());
}

#[test]
fn a_lone_p_or_at_sign_stands_in_for_a_missing_start() {
    let grid = read(".P.\n###\n");
    assert_eq!(grid.level.start, Some(Vec2::new(24.0, 16.0)));
    assert_warns(&grid, "taken for the start");
    assert_eq!(read("@@.\n###\n").level.start, None);
    assert_eq!(read("S.@\n###\n").level.start, Some(Vec2::new(8.0, 16.0)));
}

#[test]
fn an_emoji_is_one_cell() {
    assert_eq!(contents(&read("⬜\u{FE0F}⬜\u{FE0F}🧱\n🧱🧱🧱\n")), contents(&read("..#\n###\n")));
}

#[test]
fn brackets_and_quotes_may_be_tiles() {
    let grid = read_with("..[].\n'.[].\n#####\n", "roles.solid = '[]'");
    assert_eq!(cells(&grid, [Role::Solid]), [9]);
}

#[test]
fn a_key_may_name_ice_and_sand() {
    for key in
        ["I = ice, s = sand", "I=Ice s=sand", "I: icy floor, s: sandy ground", "I＝氷、s＝砂"]
    {
        let grid = read(format!("{key}\nS..G\n#Is#\n"));
        let frictions: Vec<_> = blocks(&grid).iter().map(|it| it.surface.friction).collect();
        assert_eq!(frictions, [None, Some(0.98), Some(0.7), None], "{key}");
    }
}
