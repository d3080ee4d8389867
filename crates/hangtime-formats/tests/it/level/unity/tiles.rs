//! Tilemaps, their sprites, and the outlines that composites save.

use super::*;

const IMAGE: &str = "Assets/Art/Tiles.png";
const ROCK: i64 = -4812093317720045;
const RAMP: i64 = 7730019284410021;
const SLAB: i64 = 1290038475;

/// A level of one tile in column 2 and row 1. `collider` is its collider type.
fn one_tile(sprite: i64, collider: i64, matrix: &str, grid: &str) -> Project {
    let meta = Project::newest().text(&format!("{IMAGE}.meta"));
    let guid = meta.lines().find_map(|line| line.strip_prefix("guid: ")).unwrap();
    let flags = collider << 30 | 1;
    let tilemap = format!(
        "m_Tiles: [{{first: {{x: 2, y: 1, z: 0}}, second: {{m_AllTileFlags: {flags}}}}}], \
         m_TileSpriteArray: [{{m_Data: {{fileID: {sprite}, guid: {guid}}}}}], \
         m_TileMatrixArray: [{{m_Data: {{{matrix}}}}}]"
    );
    let tiles =
        object(20, "Tiles", 0.0, 0.0).under(10).with(1839735485, &tilemap).with(19719996, "");
    Project::holding(&[
        object(10, "Grid", 0.0, 0.0).with(156049354, grid).text(),
        tiles.text(),
        player(),
    ])
}

fn shape(project: &Project) -> (Option<[f64; 4]>, f64) {
    let reading = project.read();
    (extent(&reading, Material::Solid), solid_area(&reading))
}

#[test]
fn a_tile_takes_its_sprites_shape_its_cells_or_none() {
    assert_eq!(shape(&one_tile(RAMP, 1, "", "")), (Some([2.0, 1.0, 3.0, 2.0]), 0.5));
    assert_eq!(shape(&one_tile(RAMP, 2, "", "")).1, 1.0);
    assert_eq!(shape(&one_tile(RAMP, 0, "", "")).1, 0.0);
    assert_eq!(shape(&one_tile(0, 1, "", "")).1, 0.0);
}

#[test]
fn a_sprite_keeps_its_size_on_any_grid_and_sits_by_its_pivot() {
    let small = one_tile(ROCK, 1, "", "m_CellSize: {x: 0.4, y: 0.4, z: 0}");
    assert_eq!(shape(&small).0, Some([0.5, 0.1, 1.5, 1.1]));
    assert_eq!(small.read().level.world.tile_size(), Vec2::new(0.4, 0.4));
    let on_its_corner =
        one_tile(ROCK, 1, "", "").edited(&format!("{IMAGE}.meta"), "alignment: 0", "alignment: 6");
    assert_eq!(shape(&on_its_corner).0, Some([2.5, 1.5, 3.5, 2.5]));
}

#[test]
fn a_sprite_is_found_by_the_id_in_the_table_where_its_own_differs() {
    let table = "internalIDToNameTable: [{first: {213: 77}, second: ramp}]";
    let project = one_tile(77, 1, "", "").edited(
        &format!("{IMAGE}.meta"),
        "internalIDToNameTable: []",
        table,
    );
    assert_eq!(shape(&project).1, 0.5);
}

#[test]
fn a_table_that_is_out_of_date_does_not_take_a_sprites_own_id() {
    let table = format!("internalIDToNameTable: [{{first: {{213: {ROCK}}}, second: ramp}}]");
    let meta = format!("{IMAGE}.meta");
    let project = one_tile(ROCK, 1, "", "").edited(&meta, "internalIDToNameTable: []", &table);
    assert_eq!(shape(&project).1, 1.0);
}

#[test]
fn a_matrix_turns_a_tile_and_a_swizzle_moves_its_cell() {
    assert_eq!(shape(&one_tile(SLAB, 1, "e11: -1", "")).0, Some([2.0, 1.5, 3.0, 2.0]));
    assert_eq!(shape(&one_tile(SLAB, 1, "", "m_CellSwizzle: 2")).0, Some([1.0, 2.0, 2.0, 2.5]));
}

#[test]
fn only_a_shape_that_we_traced_is_in_doubt() {
    let doubts =
        [ROCK, RAMP, SLAB].map(|sprite| doubted(&one_tile(sprite, 1, "", "").read()).len());
    assert_eq!(doubts, [0, 0, 1]);
}

#[test]
fn a_traced_ramp_is_one_slope_and_no_staircase() {
    let meta = format!("{IMAGE}.meta");
    let reading = one_tile(RAMP, 1, "", "").edited(&meta, "physicsShape:\n", "outline:\n").read();
    assert!(blocks(&reading).len() <= 3, "{:?}", blocks(&reading));
    assert!((0.5..0.7).contains(&solid_area(&reading)), "{}", solid_area(&reading));
}

#[test]
fn a_sprite_that_cannot_be_seen_is_a_box_in_doubt_with_the_cause() {
    let slab = || one_tile(SLAB, 1, "", "");
    for (project, cause) in [
        (slab().with(IMAGE, "version https://git-lfs.github.com/spec/v1\n"), "git lfs pull"),
        (slab().without(IMAGE), "Assets/Art/Tiles.png is missing"),
        (slab().with(IMAGE, &slab().0[IMAGE][..60]), "not a PNG image that can be read"),
        (slab().without(&format!("{IMAGE}.meta")), "no .meta file"),
    ] {
        let reading = project.read();
        assert_eq!((solid_area(&reading), doubted(&reading)), (1.0, vec!["Tiles"]));
        assert_warns(&reading, cause);
    }
}

#[test]
fn a_hexagonal_grid_is_named_and_left_in_doubt() {
    let reading = one_tile(ROCK, 1, "", "m_CellLayout: 1").read();
    assert!(doubted(&reading)[0].contains("hexagonal"), "{:?}", doubted(&reading));
}

#[test]
fn tiles_rebuilt_without_their_saved_outline_fill_the_same_space() {
    let rebuilt = Project::newest().edited(CAVE, "m_CompositePaths:", "m_Unused:").read();
    assert_eq!(solid_area(&rebuilt), solid_area(&Project::newest().read()));
    assert_eq!(extent(&rebuilt, Material::Solid), Some([-4.0, -4.0, 9.0, 2.0]));
}

#[test]
fn a_saved_outline_that_misses_one_tile_is_used_with_a_warning() {
    let reading =
        Project::newest().edited(CAVE, "first: {x: 8, y: 1,", "first: {x: 7, y: 1,").read();
    assert_eq!(solid_area(&reading), 22.0);
    assert_warns(&reading, "the saved outline of \"Terrain/Walls\" disagrees");
    assert!(doubted(&reading).contains(&"Walls"));
}
