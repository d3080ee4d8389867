//! Our reading of Tiled's XML, against the `tiled` crate's.

use std::collections::BTreeSet;
use std::path::Path;

use hangtime::{Rect, Vec2};
use hangtime_formats::level::{self, FileError, LevelSettings, Role};
use tiled::{Layer, LayerType, ObjectShape, TileLayer};

use crate::support::shared;

/// The centres of things, in quarters of a pixel: the `tiled` crate keeps 32-bit floats.
type Centres = BTreeSet<[i64; 2]>;

fn rounded(point: Vec2) -> [i64; 2] {
    [point.x, point.y].map(|at| (at * 4.0 + 0.123).floor() as i64)
}

/// Where we find a layer's cells or objects, by giving it a role that keeps each one's box.
fn ours(path: &Path, layer: &str) -> Centres {
    let mut settings = LevelSettings::default();
    settings.roles.set(Role::Forbidden, layer);
    let fetch = |path: &str| std::fs::read(path).map_err(|_| FileError::Missing);
    let bytes = std::fs::read(path).unwrap();
    let levels = level::read(path.to_str().unwrap(), &bytes, &settings, fetch).unwrap();
    levels[0].level.forbidden.iter().map(|place| rounded(place.area.centre())).collect()
}

fn their_cells(layer: TileLayer, size: Vec2, offset: Vec2) -> Centres {
    let cells = (-64..300).flat_map(|x| (-64..128).map(move |y| (x, y)));
    let filled = cells.filter(|&(x, y)| layer.get_tile(x, y).is_some());
    let centre = |(x, y)| Vec2::new((f64::from(x) + 0.5) * size.x, (f64::from(y) + 0.5) * size.y);
    filled.map(|cell| rounded(centre(cell) + offset)).collect()
}

/// The centre of an object, where that takes no geometry of the test's own.
fn their_object(object: tiled::Object) -> Option<Vec2> {
    let (x, y) = (f64::from(object.x), f64::from(object.y));
    match object.shape {
        ObjectShape::Point(..) => Some(Vec2::new(x, y)),
        ObjectShape::Rect { width, height } if object.rotation == 0.0 => {
            let top = if object.get_tile().is_some() { y - f64::from(height) } else { y };
            Some(Rect::new(x, top, width.into(), height.into()).centre())
        }
        _ => None,
    }
}

/// Returns how many cells and objects were compared.
fn compare(path: &Path, layer: Layer, offset: Vec2) -> usize {
    let offset = offset + Vec2::new(layer.offset_x.into(), layer.offset_y.into());
    let size = Vec2::new(layer.map().tile_width.into(), layer.map().tile_height.into());
    let place = format!("{} in {}", layer.name, path.display());
    match layer.layer_type() {
        LayerType::Group(group) => group.layers().map(|it| compare(path, it, offset)).sum(),
        LayerType::Tiles(tiles) => {
            let theirs = their_cells(tiles, size, offset);
            assert_eq!(ours(path, &layer.name), theirs, "{place}");
            theirs.len()
        }
        LayerType::Objects(objects) => {
            let theirs: Centres =
                objects.objects().filter_map(their_object).map(|it| rounded(it + offset)).collect();
            assert_eq!(&theirs - &ours(path, &layer.name), Centres::new(), "{place}");
            theirs.len()
        }
        LayerType::Image(_) => 0,
    }
}

#[test]
fn every_cell_and_object_is_where_the_tiled_crate_finds_it() {
    let Some(folder) = shared("levels") else { return };
    let projects = folder.read_dir().unwrap().filter_map(|it| it.unwrap().path().read_dir().ok());
    let files = projects.flatten().map(|file| file.unwrap().path());
    let mut maps = 0;
    for path in files.filter(|path| path.extension().is_some_and(|it| it == "tmx")) {
        let Ok(map) = tiled::Loader::new().load_tmx_map(&path) else { continue };
        let compared: usize = map.layers().map(|layer| compare(&path, layer, Vec2::ZERO)).sum();
        println!("{}: {compared}", path.display());
        maps += 1;
    }
    assert!(maps >= 6, "only {maps} maps were compared");
}
