//! Lays a scene on one grid, as a sketch.

use std::{collections::HashMap, rc::Rc};

use hangtime::{Rect, Vec2, World};
use hangtime_messages::msg;

use super::{Doubt, Figure, Scene, Thing, TileGrid, TileKind, carries, dot, rounded};
use crate::level::error::{LevelError, Result};
use crate::level::geometry::{corner, over, rect_at, shifted, snapped_out, times, union};
use crate::level::sketch::{
    Cells, Content, Kind, Label, LabelKind, Layer, LeftOut, Nature, Object, Patch, Sketch, Stated,
    Tile,
};
use crate::level::{Notice, Role};
use crate::text::printable;

/// How many tiles a half plane reaches past the rest of the level: sideways and down, and up.
const HALF_PLANE_MARGIN: f64 = 2.0;
const HALF_PLANE_HEADROOM: f64 = 64.0;

/// Further paths share the last layer, since the rules compare layers with one another.
const MAX_OBJECT_LAYERS: usize = 1_000;

impl Scene {
    pub fn sketch(self) -> Result<Sketch> {
        if let Some(thing) = self.things.iter().find(|thing| !thing.figure.is_finite()) {
            let name = thing.labels.iter().find(|label| label.kind == LabelKind::Name);
            let error = LevelError::from(hangtime::WorldError::Coordinate);
            return Err(error.at(name.map_or(msg!("read-an-object"), Label::message)));
        }
        let (area, tile_size) = self.frame();
        let mut sketch = Sketch::new(&self.name, self.format, Vec2::ZERO, tile_size);
        sketch.area = area;
        sketch.body = self.facts.player.as_ref().map(|player| player.body());
        sketch.scene = Some(self.facts);
        sketch.unknowns = self.unknowns;
        sketch.markers = self.markers;
        sketch.notes = self.notes.into_iter().map(Notice::Format).collect();
        sketch.warnings = self.warnings.into_iter().map(Notice::Format).collect();
        sketch.left_out =
            self.unread.into_iter().map(|description| LeftOut { description, area }).collect();
        sketch.layers = self.grids.into_iter().map(|grid| tile_layer(grid, area)).collect();
        let top = area.top - HALF_PLANE_HEADROOM * tile_size.y;
        sketch.layers.extend(object_layers(self.things, Rect { top, ..area }, tile_size));
        Ok(sketch)
    }

    /// The box around everything that has a role.
    pub fn area(&self) -> Rect {
        let of_things = self.things.iter().filter_map(Thing::range);
        self.grids
            .iter()
            .filter_map(TileGrid::area)
            .chain(of_things)
            .reduce(union)
            .unwrap_or_default()
    }

    /// The level's area and its tile size. The grid with the most solid cells sets both.
    fn frame(&self) -> (Rect, Vec2) {
        let solids = |grid: &&TileGrid| {
            grid.cells.iter().filter(|it| grid.kinds[it.kind as usize].role == Role::Solid).count()
        };
        let main = self.grids.iter().rev().max_by_key(solids);
        let mut area = self.area();
        let plain = self.tile_size.unwrap_or_else(|| plain_tile_size(area));
        let (origin, tile_size) = main.map_or((Vec2::ZERO, plain), |it| (it.origin, it.cell_size));

        for thing in self.things.iter().filter(|thing| carries(thing.role)) {
            area = out_to(&thing.figure, area, tile_size);
        }
        let size = Vec2::new(area.width(), area.height());
        // Rounding keeps an edge that lies on the grid from spilling into the next cell.
        let (from, to) = (corner(area) - origin, corner(area) + size - origin);
        let [from, to] = [from, to].map(|at| rounded(over(at, tile_size)));
        let cells = snapped_out(rect_at(from, to - from), Vec2::new(1.0, 1.0));
        let size = Vec2::new(cells.width().max(1.0), cells.height().max(1.0));
        (rect_at(origin + times(corner(cells), tile_size), times(size, tile_size)), tile_size)
    }
}

/// An area, grown to take in a half plane where its line passes nearest.
fn out_to(figure: &Figure, area: Rect, tile_size: Vec2) -> Rect {
    let &Figure::HalfPlane { point, normal } = figure else { return area };
    let height = dot(area.centre() - point, normal) / dot(normal, normal);
    let margin = tile_size * HALF_PLANE_MARGIN;
    union(area, rect_at(area.centre() - normal * height - margin, margin * 2.0))
}

/// The tile size of a level without tiles: 16, or more if the level is too large for that.
fn plain_tile_size(area: Rect) -> Vec2 {
    let fits = |side: &f64| {
        (area.width() / side + 8.0) * (area.height() / side + 8.0) < World::MAX_CELLS as f64 / 4.0
    };
    let side = (4..20).map(|power| f64::from(1 << power)).find(fits).unwrap_or(16.0);
    Vec2::new(side, side)
}

impl TileGrid {
    /// The box around the shapes of all the cells that have a role.
    pub fn area(&self) -> Option<Rect> {
        let whole = rect_at(Vec2::ZERO, self.cell_size);
        let of_kind = |kind: &TileKind| {
            let shapes = kind.shapes.iter().filter_map(|shape| shape.figure.bounds());
            (kind.role != Role::Empty).then(|| shapes.fold(whole, union))
        };
        let of_kinds: Vec<Option<Rect>> = self.kinds.iter().map(of_kind).collect();
        let areas = self.cells.iter().filter_map(|cell| {
            let place = times(Vec2::new(cell.column.into(), cell.row.into()), self.cell_size);
            Some(shifted(of_kinds[cell.kind as usize]?, self.origin + place))
        });
        areas.reduce(union)
    }
}

impl Thing {
    /// All that it covers as it moves, if the level must hold that. A kill zone is drawn
    /// generously, and says nothing about the level's size.
    fn range(&self) -> Option<Rect> {
        let home =
            self.figure.bounds().filter(|_| !matches!(self.role, Role::Empty | Role::Hazard))?;
        let stops = self.timetable.iter().map(|timetable| timetable.range(home));
        let sweeps = self.doubts.iter().filter_map(|doubt| match doubt {
            Doubt::Sweeps(area) => Some(*area),
            _ => None,
        });
        Some(stops.chain(sweeps).fold(home, union))
    }
}

fn tile_layer(mut grid: TileGrid, area: Rect) -> Layer {
    // A grid that lines up with the level's is counted from the level's own corner, so that the
    // builder sees that it does and makes plain tiles.
    let offset = rounded(over(grid.origin - corner(area), grid.cell_size));
    let is_aligned = offset.x.fract() == 0.0 && offset.y.fract() == 0.0;
    let (origin, offset) =
        if is_aligned { (corner(area), offset) } else { (grid.origin, Vec2::ZERO) };

    // A cell that is listed twice keeps its last tile.
    grid.cells.reverse();
    grid.cells.sort_by_key(|cell| (cell.row, cell.column));
    grid.cells.dedup_by_key(|cell| (cell.row, cell.column));
    let mut counts = vec![0; grid.kinds.len()];
    grid.cells.iter().for_each(|cell| counts[cell.kind as usize] += 1);
    // Cells may lie far apart, so each stretch of a row is a patch of its own.
    let stretches = grid.cells.chunk_by(|a, b| a.row == b.row && b.column - a.column <= 16);
    let patches = stretches.map(|cells| {
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let mut values = vec![0; (last.column - first.column) as usize + 1];
        cells.iter().for_each(|cell| values[(cell.column - first.column) as usize] = cell.kind + 1);
        let column = i64::from(first.column) + i64::from(offset.x as i32);
        let row = i64::from(first.row) + i64::from(offset.y as i32);
        Patch { column, row, columns: values.len(), values }
    });
    let kinds = grid.kinds.into_iter().zip(counts).zip(1..).map(|((kind, count), id)| Kind {
        id,
        value: None,
        tile: Rc::new(tile(kind, &grid.doubts, area)),
        count,
    });
    let cells = Cells {
        origin,
        cell_size: grid.cell_size,
        patches: patches.collect(),
        kinds: kinds.collect(),
    };
    layer(&grid.path, grid.labels, Content::Cells(cells))
}

fn tile(kind: TileKind, doubts: &[Doubt], area: Rect) -> Tile {
    let shapes = kind.shapes.iter().filter_map(|shape| {
        let stated = Some(Stated::role(shape.role, kind.reason.clone()));
        Some(Object { stated, ..Object::new(Vec::new(), shape.figure.outline(area)?) })
    });
    let shapes = shapes.collect();
    let doubts = if kind.shapes.is_empty() { Vec::new() } else { doubts.to_vec() };
    let stated = Some(Stated { doubts, ..Stated::role(kind.role, kind.reason) });
    Tile { title: kind.title, labels: kind.labels, stated, shapes, ..Tile::default() }
}

/// A layer for each path that holds things. A half plane is cut to `area`.
fn object_layers(things: Vec<Thing>, area: Rect, tile_size: Vec2) -> impl Iterator<Item = Layer> {
    let (mut layers, mut indices) = (Vec::<(String, Vec<Object>)>::new(), HashMap::new());
    for Thing { path, labels, figure, role, reason, timetable, doubts } in things {
        let area = if carries(role) { area } else { out_to(&figure, area, tile_size) };
        let Some(outline) = figure.outline(area) else { continue };
        let index = *indices.entry(path.clone()).or_insert_with(|| {
            if layers.len() < MAX_OBJECT_LAYERS {
                layers.push((path, Vec::new()));
            }
            layers.len() - 1
        });
        let stated = Some(Stated { timetable, doubts, ..Stated::role(role, reason) });
        layers[index].1.push(Object { stated, ..Object::new(labels, outline) });
    }
    layers.into_iter().map(|(path, objects)| layer(&path, Vec::new(), Content::Objects(objects)))
}

fn layer(path: &str, labels: Vec<Label>, content: Content) -> Layer {
    let name = Label::new(LabelKind::Layer, path.rsplit('/').next().unwrap_or(path));
    let labels = vec![name.into_iter().chain(labels).collect()];
    Layer { path: printable(path).into(), labels, nature: Nature::Plain, content }
}
