//! All of a level's collision as polygons, for comparing a reading with the game.

use std::collections::HashSet;

use hangtime::{Influence, Level, Material, Rect, Shape, Vec2};
use hangtime_formats::level::Role;

/// A filled polygon of collision. A line has two points.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    /// What it does to the body. A slope is solid.
    pub role: Role,
    /// Its corners in order.
    pub points: Vec<Vec2>,
    /// Whether it is a moving platform, which is given as it stands on tick 0.
    pub is_moving: bool,
}

/// The level's collision. Boxes that follow each other in a row are merged.
pub fn polygons(level: &Level) -> Vec<Polygon> {
    let switched = switched_boxes(level);
    let mut shapes: Vec<(Role, Shape)> = Vec::new();
    level.world.blocks(|block| {
        let area = block.shape.bounds();
        let role =
            if switched.contains(&bits(area)) { Role::Switched } else { role(block.material) };
        match shapes.last_mut() {
            Some((last_role, last)) if *last_role == role && adjoins(*last, block.shape) => {
                *last = Shape::rect(Rect { right: area.right, ..last.bounds() });
            }
            _ => shapes.push((role, block.shape)),
        }
    });
    let fixed = shapes.into_iter().map(|(role, shape)| polygon(role, shape, false));
    let platforms = level.world.platforms().iter();
    let moving = platforms.map(|it| polygon(role(it.material), Shape::rect(it.rect), true));
    fixed.chain(moving).collect()
}

fn polygon(role: Role, shape: Shape, is_moving: bool) -> Polygon {
    let mut points = Vec::new();
    for corner in shape.corners() {
        if !points.contains(&corner) {
            points.push(corner);
        }
    }
    Polygon { role, points, is_moving }
}

fn role(material: Material) -> Role {
    match material {
        Material::OneWay => Role::OneWay,
        Material::Ladder => Role::Ladder,
        Material::Hazard => Role::Hazard,
        _ => Role::Solid,
    }
}

/// Whether two shapes are boxes of one height, side by side.
fn adjoins(left: Shape, right: Shape) -> bool {
    let (a, b) = (left.bounds(), right.bounds());
    let are_boxes = left == Shape::rect(a) && right == Shape::rect(b);
    are_boxes && a.right == b.left && a.top == b.top && a.bottom == b.bottom
}

fn switched_boxes(level: &Level) -> HashSet<[u64; 4]> {
    let mut boxes = HashSet::new();
    let switched = level.unknowns.iter().filter(|it| it.influence == Influence::Switched);
    for &area in switched.flat_map(|unknown| &unknown.areas) {
        level.world.blocks_in(area, |block| {
            let own = block.shape.bounds();
            let is_across = area.left <= own.left && own.right <= area.right;
            if is_across && area.top <= own.top && own.bottom <= area.bottom {
                boxes.insert(bits(own));
            }
        });
    }
    boxes
}

fn bits(area: Rect) -> [u64; 4] {
    [area.left, area.top, area.right, area.bottom].map(f64::to_bits)
}
