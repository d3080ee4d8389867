//! Levels that a program builds, from nothing or from another level.

use hangtime::{
    Block, Group, Groups, Level, Material, MovedPlatform, Place, Rect, Shape, Surface, Vec2,
    WorldBuilder,
};
use hangtime_formats::level::{LevelError, TileSize};
use hangtime_messages::msg;
use serde::Deserialize;

use crate::{Error, Result};

/// Cutting a polygon takes time with the square of its corners.
const MAX_CORNERS: usize = 2_000;

/// A [`Rect`] as JavaScript has it.
#[derive(Clone, Copy, Deserialize)]
pub struct Area {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl From<Area> for Rect {
    fn from(Area { left, top, right, bottom }: Area) -> Self {
        Self { left, top, right, bottom }
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum MaterialName {
    #[default]
    Solid,
    OneWay,
    Ladder,
    Hazard,
}

impl From<MaterialName> for Material {
    fn from(name: MaterialName) -> Self {
        match name {
            MaterialName::Solid => Self::Solid,
            MaterialName::OneWay => Self::OneWay,
            MaterialName::Ladder => Self::Ladder,
            MaterialName::Hazard => Self::Hazard,
        }
    }
}

/// One tick of a platform that the game moves.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    rect: Area,
    #[serde(default)]
    by: [f64; 2],
    #[serde(default)]
    material: MaterialName,
}

impl From<Move> for MovedPlatform {
    fn from(Move { rect, by, material }: Move) -> Self {
        Self::new(rect.into(), by.into()).material(material.into())
    }
}

/// What to make a level of, or to change in one. The npm package documents each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    name: Option<String>,
    bounds: Option<Area>,
    tile_size: Option<TileSize>,
    #[serde(default)]
    remove: Vec<Area>,
    #[serde(default)]
    blocks: Vec<BlockPlan>,
    start: Option<[f64; 2]>,
    goals: Option<Vec<PlacePlan>>,
    pickups: Option<Vec<PlacePlan>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BlockPlan {
    rect: Option<Area>,
    corners: Option<Vec<[f64; 2]>>,
    #[serde(default)]
    material: MaterialName,
    #[serde(default)]
    surface: SurfacePlan,
    needs: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct SurfacePlan {
    friction: Option<f64>,
    traction: Option<f64>,
    conveyor: Option<f64>,
    spring: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacePlan {
    name: String,
    area: Area,
    #[serde(default)]
    gives: Vec<String>,
    #[serde(default)]
    needs: Vec<String>,
    #[serde(default)]
    after: Vec<String>,
}

impl Plan {
    /// A level of just what this has.
    pub fn build(mut self) -> Result<Level> {
        let missing = || Error::in_option("bounds", msg!("building-needs-bounds"));
        let bounds = Rect::from(self.bounds.take().ok_or_else(missing)?);
        let tile = self.tile_size.take().unwrap_or_default().in_pixels();
        let [columns, rows] =
            [bounds.width() / tile.x, bounds.height() / tile.y].map(|it| it.ceil() as usize);
        let mut builder = WorldBuilder::new(columns, rows, tile).map_err(refusal)?;
        builder.origin(Vec2::new(bounds.left, bounds.top));
        self.change(Level::new("level", builder.build().map_err(refusal)?))
    }

    /// A level with these changes.
    pub fn change(self, mut level: Level) -> Result<Level> {
        if self.bounds.is_some() || self.tile_size.is_some() {
            return Err(Error::new(msg!("building-keeps-bounds")));
        }
        let mut builder = level.world.to_builder();
        if !self.remove.is_empty() {
            builder.retain(|block| {
                !self.remove.iter().any(|&area| contains(area.into(), block.shape.bounds()))
            });
        }
        for plan in &self.blocks {
            let group = plan.needs.as_deref().map(|name| group(&mut level, name)).transpose()?;
            for shape in plan.shapes()? {
                let mut block =
                    Block::new(shape, plan.material.into()).surface(plan.surface.surface());
                block.group = group;
                builder.add(block);
            }
        }
        level.world = builder.build().map_err(refusal)?;
        if let Some(goals) = self.goals {
            level.goals = places(goals, &mut level)?;
        }
        if let Some(pickups) = self.pickups {
            level.pickups = places(pickups, &mut level)?;
        }
        level.start = self.start.map(Vec2::from).or(level.start);
        level.name = self.name.unwrap_or(level.name);
        Ok(level)
    }
}

impl BlockPlan {
    fn shapes(&self) -> Result<Vec<Shape>> {
        let shapes = match (self.rect, &self.corners) {
            (Some(rect), None) if rect.left <= rect.right && rect.top <= rect.bottom => {
                vec![Shape::rect(rect.into())]
            }
            (None, Some(corners)) if corners.len() <= MAX_CORNERS => {
                Shape::polygon(&corners.iter().map(|&it| it.into()).collect::<Vec<_>>())
            }
            _ => Vec::new(),
        };
        let refusal =
            || Error::in_option("blocks", msg!("building-needs-shape", limit = MAX_CORNERS));
        Some(shapes).filter(|shapes| !shapes.is_empty()).ok_or_else(refusal)
    }
}

impl SurfacePlan {
    fn surface(&self) -> Surface {
        let mut surface = Surface::new();
        surface.friction = self.friction;
        surface.traction = self.traction.unwrap_or(surface.traction);
        surface.conveyor = self.conveyor.unwrap_or(surface.conveyor);
        surface.spring = self.spring.unwrap_or(surface.spring);
        surface
    }
}

fn places(plans: Vec<PlacePlan>, level: &mut Level) -> Result<Vec<Place>> {
    let mut groups =
        |names: &[String]| names.iter().map(|name| group(level, name)).collect::<Result<Groups>>();
    let place = |PlacePlan { name, area, gives, needs, after }: PlacePlan| {
        let (far, Area { left, top, right, bottom }) = (hangtime::World::MAX_COORDINATE, area);
        if ![[-far, left, right, far], [-far, top, bottom, far]].iter().all(|it| it.is_sorted()) {
            return Err(Error::new(msg!("building-bad-place", name)));
        }
        Ok(Place::new(name, area.into())
            .gives(groups(&gives)?)
            .needs(groups(&needs)?)
            .after(groups(&after)?))
    };
    plans.into_iter().map(place).collect()
}

fn group(level: &mut Level, name: &str) -> Result<Group> {
    level.add_name(name).ok_or_else(|| Error::new(msg!("keys-too-many", limit = Groups::CAPACITY)))
}

/// The groups of names that a program gives, which must be the level's own.
pub fn groups_named(level: &Level, names: &[String]) -> Result<Groups> {
    let unknown = |name| {
        Error::in_option("held", msg!("building-no-such-name", name, names = level.names.clone()))
    };
    names.iter().map(|name| level.group(name).ok_or_else(|| unknown(name))).collect()
}

fn contains(outer: Rect, inner: Rect) -> bool {
    outer.left <= inner.left
        && inner.right <= outer.right
        && outer.top <= inner.top
        && inner.bottom <= outer.bottom
}

fn refusal(error: hangtime::WorldError) -> Error {
    Error::new(LevelError::from(error).problem_message().clone())
}
