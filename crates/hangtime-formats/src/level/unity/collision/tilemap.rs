//! The collision of a tilemap, rebuilt from its cells and their sprites.

use std::collections::{HashMap, hash_map::Entry};

use hangtime::{Rect, Vec2};

use super::{Collision, Estimate, Shaper, box_around, boxes, fill, placed};
use crate::level::error::Result;
use crate::level::geometry::times;
use crate::level::scene::corners_of;
use crate::level::unity::class::Class;
use crate::level::unity::hierarchy::GameObject;
use crate::level::unity::matrix::Matrix;
use crate::level::unity::yaml::Value;

/// For each `m_CellSwizzle`, the axes of a cell that become x and y.
const SWIZZLES: [[usize; 2]; 6] = [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];

/// A tile's `Collider Type`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum ColliderType {
    None,
    Sprite,
    Grid,
}

impl ColliderType {
    /// Each cell has its tile's type, so no tile asset is opened. Since Unity 2019.2 it is the top
    /// two bits of the flags.
    fn of(cell: &Value) -> Self {
        let in_flags = || Some((cell.get("m_AllTileFlags").integer()? as u32 >> 30).into());
        match cell.get("m_ColliderType").integer().or_else(in_flags) {
            Some(0) => Self::None,
            Some(2) => Self::Grid,
            _ => Self::Sprite,
        }
    }
}

/// How a `Grid` lays cells out.
struct Grid {
    size: [f64; 3],
    gap: [f64; 3],
    swizzle: [usize; 2],
    /// Hexagonal and isometric grids are not.
    is_rectangular: bool,
}

impl Grid {
    /// The grid that a tilemap is on.
    fn of(tilemap: GameObject) -> Self {
        let fields = tilemap.nearest(Class::Grid).map_or(&Value::Absent, |(_, fields)| fields);
        let swizzle = fields.get("m_CellSwizzle").integer().unwrap_or(0);
        Self {
            size: triple(fields.get("m_CellSize"), 1.0),
            gap: triple(fields.get("m_CellGap"), 0.0),
            swizzle: SWIZZLES.get(swizzle as usize).copied().unwrap_or(SWIZZLES[0]),
            is_rectangular: !fields.get("m_CellLayout").is_on(),
        }
    }

    fn cell_size(&self) -> Vec2 {
        self.swizzled(self.size)
    }

    /// The point of a cell at these shares of its size.
    fn point(&self, cell: [f64; 3], shares: [f64; 3]) -> Vec2 {
        let along = |axis: usize| {
            cell[axis] * (self.size[axis] + self.gap[axis]) + shares[axis] * self.size[axis]
        };
        self.swizzled(std::array::from_fn(along))
    }

    fn swizzled(&self, point: [f64; 3]) -> Vec2 {
        self.swizzle.map(|axis| point[axis]).into()
    }
}

fn triple(fields: &Value, default: f64) -> [f64; 3] {
    ["x", "y", "z"].map(|axis| fields.get(axis).number().unwrap_or(default))
}

/// The size of a tilemap's cells in the world.
pub fn cell_size(tilemap: GameObject) -> Vec2 {
    times(Grid::of(tilemap).cell_size(), tilemap.to_world().scale())
}

/// What decides the shape in a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TileKind {
    collider: ColliderType,
    sprite_index: usize,
    matrix_index: usize,
}

/// The shape of a kind of tile in the cell at the grid's origin, in the tilemap's own space.
#[derive(Default)]
struct TileShape {
    polygons: Vec<Vec<Vec2>>,
    /// The corners of a box that holds the true shape, and why the polygons are only an estimate.
    estimate: Option<(Vec<Vec2>, Estimate)>,
}

impl Shaper<'_, '_, '_> {
    /// The collision of the tilemap on `object`, which `to_world` puts into the world.
    pub(super) fn tilemap(&mut self, object: GameObject, to_world: Matrix) -> Result<Collision> {
        let mut collision = Collision::default();
        let mut tilemaps = object.components().filter(|it| it.class == Class::Tilemap);
        let Some(tilemap) = tilemaps.next().map(|it| &it.fields) else { return Ok(collision) };
        let grid = Grid::of(object);
        if !grid.is_rectangular {
            collision.is_unread = true;
            return Ok(collision);
        }
        let mut shapes = HashMap::new();
        let mut upright: Vec<Rect> = Vec::new();
        for entry in tilemap.get("m_Tiles").items() {
            let index = |name| entry.get("second").get(name).integer().unwrap_or(0) as usize;
            let kind = TileKind {
                collider: ColliderType::of(entry.get("second")),
                sprite_index: index("m_TileSpriteIndex"),
                matrix_index: index("m_TileMatrixIndex"),
            };
            let shape = match shapes.entry(kind) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(slot) => slot.insert(self.tile_shape(kind, tilemap, &grid)?),
            };
            let cell = grid.point(triple(entry.get("first"), 0.0), [0.0; 3]);
            let to_world = to_world.around(Matrix::shift(cell));
            self.work.spend(1 + shape.polygons.len())?;
            for polygon in shape.polygons.iter().map(|polygon| placed(polygon, to_world)) {
                match boxes::as_box(&polygon) {
                    Some(area) => upright.push(area),
                    None => collision.polygons.push(polygon),
                }
            }
            if let Some((frame, why)) = &shape.estimate {
                let area = boxes::around(&placed(frame, to_world));
                collision.estimates.entry(why.clone()).or_default().push(area);
            }
        }
        collision.polygons.extend(boxes::merged(upright).into_iter().map(corners_of));
        Ok(collision)
    }

    fn tile_shape(&mut self, kind: TileKind, tilemap: &Value, grid: &Grid) -> Result<TileShape> {
        let whole_cell = box_around(grid.point([0.0; 3], [0.5; 3]), grid.cell_size());
        let slot = |array, index| tilemap.get(array).at(index).get("m_Data");
        let sprite = match (kind.collider, slot("m_TileSpriteArray", kind.sprite_index).reference())
        {
            (ColliderType::Grid, _) => {
                return Ok(TileShape { polygons: vec![whole_cell], estimate: None });
            }
            (ColliderType::Sprite, Some(sprite)) => self.sprites.shape(sprite, self.project)?,
            (ColliderType::None | ColliderType::Sprite, _) => return Ok(TileShape::default()),
        };
        let Some(paths) = &sprite.paths else {
            let estimate = sprite.estimate.clone().map(|why| (whole_cell.clone(), why));
            return Ok(TileShape { polygons: vec![whole_cell], estimate });
        };

        let anchor = grid.point([0.0; 3], triple(tilemap.get("m_TileAnchor"), 0.5));
        let to_cell = Matrix::shift(anchor)
            .around(Matrix::saved(tilemap.get("m_TileOrientationMatrix")))
            .around(Matrix::saved(slot("m_TileMatrixArray", kind.matrix_index)));
        let in_cell =
            |path: &Vec<Vec2>| path.iter().map(|&at| to_cell.apply(at)).collect::<Vec<_>>();
        self.work.spend(paths.iter().map(Vec::len).sum())?;
        Ok(TileShape {
            polygons: fill::even_odd(
                &paths.iter().map(in_cell).collect::<Vec<_>>(),
                &mut self.work,
            )?,
            estimate: sprite.estimate.clone().map(|why| (in_cell(&sprite.frame), why)),
        })
    }
}
