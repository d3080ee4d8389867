//! A level's geometry as JSON, for drawing.

use hangtime::{Block, Exit, Level, Material, Place, Platform, Rect, Surface, Vec2, World};
use serde::Serialize;
use serde_json::{Value, json};

use crate::open::OpenLevel;

/// Everything about a level but its fixed blocks.
pub fn outline(source: &OpenLevel) -> Value {
    let level = source.level();
    let place = |place: &Place| {
        let [gives, needs, after] =
            [place.gives, place.needs, place.after].map(|it| level.names_of(it).collect::<Value>());
        json!({"name": place.name, "area": rect(place.area), "gives": gives, "needs": needs, "after": after})
    };
    let places = |places: &[Place]| places.iter().map(place).collect::<Value>();
    let exit = |exit: &Exit| {
        let mut fields = place(&exit.place);
        fields["to"] = exit.to.map(point).map(Vec::from).into();
        fields
    };
    let rooms = level.rooms.iter().map(|room| json!({"name": room.name, "area": rect(room.area)}));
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
        "names": level.names,
        "exits": level.exits.iter().map(exit).collect::<Value>(),
        "rooms": rooms.collect::<Value>(),
    })
}

/// The fixed blocks that overlap `area`, or all of them.
pub fn blocks(level: &Level, area: Option<Rect>) -> impl Serialize + use<'_> {
    let (world, mut blocks) = (&level.world, Vec::new());
    let add = |block: Block| {
        if is_between_rooms(level, block.shape.bounds()) {
            return;
        }
        blocks.push(BlockShape {
            corners: block.shape.corners().map(point),
            material: material(block.material),
            surface: block.surface.into(),
            needs: block.group.and_then(|group| level.names_of(group.into()).next()),
        });
    };
    match area {
        Some(area) => world.blocks_in(area, add),
        None => world.blocks(add),
    }
    blocks
}

/// Whether a block is one of the thin ones that close a room's free sides, which nobody drew.
fn is_between_rooms(level: &Level, area: Rect) -> bool {
    let is_thin = area.width() == 0.0 || area.height() <= 1.0;
    is_thin && !level.rooms.is_empty() && !level.rooms.iter().any(|room| room.area.overlaps(area))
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
struct BlockShape<'a> {
    corners: [[f64; 2]; 4],
    material: &'static str,
    surface: SurfaceShape,
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<&'a str>,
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
