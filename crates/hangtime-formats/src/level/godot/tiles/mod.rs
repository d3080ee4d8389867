//! Tile layers: `TileMapLayer`, and the `TileMap` of Godot 4 and of Godot 3.

mod cells;
mod tile_set;

use std::rc::Rc;

use hangtime::Vec2;

pub use cells::{SavedLayer, TileId};
pub use tile_set::{Physics, SavedTile, TileSet};

use super::project::Project;
use super::text::Link;
use super::tree::Node;
use crate::level::error::Result;
use crate::level::geometry::times;
use crate::level::limits::Budget;

/// A scene that is painted as a tile. Godot instances it at run time.
pub struct PaintedScene {
    pub scene: Rc<Link>,
    /// The middle of its cell.
    pub middle: Vec2,
}

pub fn painted_scenes(
    node: &Node,
    project: &mut Project,
    cells: &mut Budget,
) -> Result<Vec<PaintedScene>> {
    let mut layers = SavedLayer::all(node);
    layers.retain(|layer| layer.cell_count() > 0 && !layer.is_godot_3());
    let set = if layers.is_empty() { None } else { TileSet::of(node, None, project)? };
    let mut painted = Vec::new();
    if let Some(set) = set
        && set.has_scenes(project)?
    {
        for layer in layers {
            cells.spend(layer.cell_count())?;
            for cell in layer.cells()? {
                let middle = Vec2::new(f64::from(cell.column) + 0.5, f64::from(cell.row) + 0.5);
                let middle = times(middle, set.cell_size);
                painted.extend(
                    set.scene(cell.tile, project)?.map(|scene| PaintedScene { scene, middle }),
                );
            }
        }
    }
    Ok(painted)
}
