//! A level's geometry as JSON, for drawing.

use hangtime::{Block, Material, Place, Platform, Rect, Surface, Vec2, World};
use serde::Serialize;
use serde_json::{Value, json};

use crate::open::OpenLevel;

/// Everything about a level but its fixed blocks.
pub fn outline(source: &OpenLevel) -> Value {
    let level = source.level();
    let places = |places: &[Place]| -> Value {
        places.iter().map(|place| json!({"name": place.name, "area": rect(place.area)})).collect()
    };
    json!({
        "name": level.name,
        "y_axis": source.axes().y_axis,
        "bounds": rect(level.world.bounds()),
        "tile_size": point(level.world.tile_size()),
        "start": level.start.map(point),
        "platforms": level.world.platforms().iter().map(platform).collect::<Value>(),
        "goals": places(&level.goals),
        "pickups": places(&level.pickups),
        "forbidden": places(&level.forbidden),
    })
}

/// The fixed blocks that overlap `area`, or all of them.
pub fn blocks(world: &World, area: Option<Rect>) -> impl Serialize + use<> {
    let mut blocks = Vec::new();
    let add = |block: Block| {
        blocks.push(BlockShape {
            corners: block.shape.corners().map(point),
            material: material(block.material),
            surface: block.surface.into(),
        });
    };
    match area {
        Some(area) => world.blocks_in(area, add),
        None => world.blocks(add),
    }
    blocks
}

/// Where each moving platform is at a time.
pub fn platforms_at(world: &World, seconds: f64) -> Value {
    world.platforms().iter().map(|platform| rect(platform.rect_at(seconds))).collect()
}

pub(super) fn rect(Rect { left, top, right, bottom }: Rect) -> Value {
    json!({"left": left, "top": top, "right": right, "bottom": bottom})
}

pub(super) fn point(point: Vec2) -> [f64; 2] {
    point.into()
}

fn platform(platform: &Platform) -> Value {
    json!({
        "rect": rect(platform.rect),
        "path": platform.path.iter().copied().map(point).collect::<Vec<_>>(),
        "looped": platform.looped,
        "material": material(platform.material),
        "surface": SurfaceShape::from(platform.surface),
    })
}

fn material(material: Material) -> &'static str {
    match material {
        Material::OneWay => "one_way",
        Material::Ladder => "ladder",
        Material::Hazard => "hazard",
        _ => "solid",
    }
}

/// A struct and not a [`Value`], since a level may have millions.
#[derive(Serialize)]
struct BlockShape {
    corners: [[f64; 2]; 4],
    material: &'static str,
    surface: SurfaceShape,
}

/// What differs from plain ground.
#[derive(Serialize)]
struct SurfaceShape {
    #[serde(skip_serializing_if = "Option::is_none")]
    friction: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    traction: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conveyor: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spring: Option<f64>,
}

impl From<Surface> for SurfaceShape {
    fn from(surface: Surface) -> Self {
        let plain = Surface::new();
        let unless = |value: f64, plain: f64| (value != plain).then_some(value);
        Self {
            friction: surface.friction,
            traction: unless(surface.traction, plain.traction),
            conveyor: unless(surface.conveyor, plain.conveyor),
            spring: unless(surface.spring, plain.spring),
        }
    }
}
