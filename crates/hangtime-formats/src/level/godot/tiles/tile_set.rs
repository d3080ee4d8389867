//! What each tile of a `TileSet` collides with, in Godot 4 and in Godot 3.

use std::rc::Rc;

use hangtime::Vec2;

use super::cells::TileId;
use crate::level::error::Result;
use crate::level::geometry::Transform;
use crate::level::godot::project::Project;
use crate::level::godot::shapes::Shape;
use crate::level::godot::text::{Link, Lookup, Resource, Value};
use crate::level::godot::tree::Node;
use crate::level::scene::Figure;
use crate::level::sketch::{Label, LabelKind};

pub struct TileSet {
    resource: Rc<Resource>,
    pub cell_size: Vec2,
    /// Whether its cells lie in plain rows and columns: not isometric, offset or hexagonal.
    pub is_square: bool,
    /// Godot 3 keeps these on the node, and Godot 4 on each physics layer of the set.
    godot_3: Option<Godot3Map>,
}

struct Godot3Map {
    physics: Physics,
    centres_tiles: bool,
}

/// The physics layers that something is on, and those that it looks for. A bit stands for each.
#[derive(Clone, Copy)]
pub struct Physics {
    pub layers: u32,
    pub mask: u32,
}

impl Physics {
    pub fn of(node: &Node) -> Self {
        Self { layers: node.layers("collision_layer"), mask: node.layers("collision_mask") }
    }
}

#[derive(Default)]
pub struct SavedTile {
    pub polygons: Vec<TilePolygon>,
    /// Its name in Godot 3, and its custom data in Godot 4.
    pub labels: Vec<Label>,
}

pub struct TilePolygon {
    /// Measured from the cell's top left corner.
    pub figure: Figure,
    pub physics: Physics,
    pub is_one_way: bool,
    /// The speed at which it carries a body sideways.
    pub conveyor: f64,
}

impl TileSet {
    /// The set of a tile node. In Godot 3, `physics` are the node's.
    pub fn of(
        node: &Node,
        godot_3: Option<Physics>,
        project: &mut Project,
    ) -> Result<Option<Self>> {
        let Some(resource) = project.resource(node.get("tile_set"))? else { return Ok(None) };
        let (cell_size, is_square) = if godot_3.is_some() {
            let is_plain = node.number("mode").unwrap_or(0.0) == 0.0
                && node.number("cell_half_offset").unwrap_or(2.0) == 2.0;
            (node.vector("cell_size").unwrap_or(Vec2::new(64.0, 64.0)), is_plain)
        } else {
            let size = resource.vector("tile_size").unwrap_or(Vec2::new(16.0, 16.0));
            (size, resource.number("tile_shape").unwrap_or(0.0) == 0.0)
        };
        let centres_tiles = node.flag("centered_textures") == Some(true);
        let godot_3 = godot_3.map(|physics| Godot3Map { physics, centres_tiles });
        Ok(Some(Self { resource, cell_size, is_square, godot_3 }))
    }

    fn source(&self, id: u32, project: &mut Project) -> Result<Option<Rc<Resource>>> {
        project.resource(self.resource.get(&format!("sources/{id}")))
    }

    pub fn has_scenes(&self, project: &mut Project) -> Result<bool> {
        for (_, source) in self.resource.properties.under("sources/") {
            if project.resource(Some(source))?.is_some_and(|it| is_of_scenes(&it)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The scene that a tile stands for, if it is from a collection of scenes.
    pub fn scene(&self, id: TileId, project: &mut Project) -> Result<Option<Rc<Link>>> {
        let source = self.source(id.source, project)?;
        Ok(
            match source.as_ref().and_then(|it| it.get(&format!("scenes/{}/scene", id.alternative)))
            {
                Some(Value::External(link)) => Some(link.clone()),
                _ => None,
            },
        )
    }

    /// A tile with its flips applied. One that the set lacks has nothing, as in Godot.
    pub fn tile(&self, id: TileId, project: &mut Project) -> Result<SavedTile> {
        match &self.godot_3 {
            Some(map) => self.godot_3_tile(id, map, project),
            None => Ok(self
                .source(id.source, project)?
                .map(|it| self.atlas_tile(id, &it))
                .unwrap_or_default()),
        }
    }

    fn atlas_tile(&self, id: TileId, atlas: &Resource) -> SavedTile {
        // Polygons are measured from the middle of the cell, and are flipped about it.
        let place = Transform::flips(id.flips, Vec2::ZERO).0.shifted(self.cell_size / 2.0);
        let prefix = format!("{}:{}/{}/", id.atlas[0], id.atlas[1], id.alternative);
        let mut tile = SavedTile::default();
        for (key, value) in atlas.properties.under(&prefix) {
            if let Some(number) = key.strip_prefix("custom_data_") {
                let name = self.resource.text(&format!("custom_data_layer_{number}/name"));
                tile.labels.extend(
                    name.zip(value.as_setting()).and_then(|(name, it)| Label::property(name, &it)),
                );
            } else if let [layer, polygon, "points"] = key.split('/').collect::<Vec<_>>()[..] {
                let points = atlas.points(&format!("{prefix}{key}"));
                // Polygons may outlive the physics layer that they were drawn for.
                let has_layer =
                    self.resource.properties.under(&format!("{layer}/")).next().is_some();
                let layers = format!("{layer}/collision_layer");
                if points.len() > 2 && has_layer {
                    let velocity = atlas.vector(&format!("{prefix}{layer}/linear_velocity"));
                    tile.polygons.push(TilePolygon {
                        figure: Figure::polygon(points).placed(place),
                        physics: Physics { layers: self.resource.layers(&layers), mask: 0 },
                        is_one_way: atlas.flag(&format!("{prefix}{layer}/{polygon}/one_way"))
                            == Some(true),
                        conveyor: velocity.map_or(0.0, |velocity| velocity.x),
                    });
                }
            }
        }
        tile
    }

    fn godot_3_tile(
        &self,
        id: TileId,
        map: &Godot3Map,
        project: &mut Project,
    ) -> Result<SavedTile> {
        let (set, key) = (&self.resource, |name: &str| format!("{}/{name}", id.source));
        let is_single = set.number(&key("tile_mode")).unwrap_or(0.0) == 0.0;
        let size = match *set.numbers(&key("region")) {
            _ if !is_single => {
                set.vector(&key("autotile/tile_size")).unwrap_or(Vec2::new(64.0, 64.0))
            }
            [_, _, width, height] if width > 0.0 => Vec2::new(width, height),
            _ => self.cell_size,
        };
        // Shapes are measured from the picture's corner, and are flipped within the picture.
        let (mut flips, size) = Transform::flips(id.flips, size);
        if map.centres_tiles {
            flips = flips.shifted((self.cell_size - size) / 2.0);
        }
        let name = set.text(&key("name")).and_then(|name| Label::new(LabelKind::Image, name));
        let mut tile = SavedTile { labels: name.into_iter().collect(), ..SavedTile::default() };
        let atlas = Vec2::new(id.atlas[0].into(), id.atlas[1].into());
        for entry in set.items(&key("shapes")) {
            let is_of_this_tile = is_single || entry.vector("autotile_coord") == Some(atlas);
            let Some(shape) = project.resource(entry.get("shape").filter(|_| is_of_this_tile))?
            else {
                continue;
            };
            let own = match *entry.numbers("shape_transform") {
                [a, b, c, d, x, y] => {
                    Transform::new(Vec2::new(a, b), Vec2::new(c, d), Vec2::new(x, y))
                }
                _ => Transform::NONE,
            };
            let mut figures = Shape::of_resource(&shape, true).figures;
            if &*shape.class == "ConcavePolygonShape2D" {
                figures = filled(shape.points("segments")).map_or(figures, |it| vec![it]);
            }
            tile.polygons.extend(figures.iter().map(|figure| TilePolygon {
                figure: figure.placed(own.then(flips)),
                physics: map.physics,
                is_one_way: entry.flag("one_way") == Some(true),
                conveyor: 0.0,
            }));
        }
        Ok(tile)
    }
}

fn is_of_scenes(source: &Resource) -> bool {
    &*source.class == "TileSetScenesCollectionSource"
}

/// The polygon that segments enclose, if each begins where the last ended. Godot 3's editor saves
/// a tile's concave outline so, and no body can get inside it.
fn filled(ends: Vec<Vec2>) -> Option<Figure> {
    let starts: Vec<Vec2> = ends.iter().step_by(2).copied().collect();
    let is_ring =
        ends.iter().skip(1).step_by(2).eq(starts.iter().cycle().skip(1).take(starts.len()));
    (is_ring && starts.len() > 2).then(|| Figure::polygon(starts))
}
