//! Godot's collision shapes, with the defaults that it leaves out of a file.

use hangtime::{Rect, Vec2};

use super::project::Project;
use super::text::{Lookup, Resource};
use super::tree::Node;
use crate::level::error::Result;
use crate::level::scene::Figure;

/// What a `CollisionShape2D` or a `CollisionPolygon2D` holds, in its own coordinates.
#[derive(Default)]
pub struct Shape {
    pub figures: Vec<Figure>,
    pub is_circle: bool,
    /// Whether it is a circle or a capsule.
    pub is_round: bool,
}

impl Shape {
    pub fn of_node(node: &Node, is_godot_3: bool, project: &mut Project) -> Result<Self> {
        if &*node.class == "CollisionShape2D" {
            let resource = project.resource(node.get("shape"))?;
            return Ok(resource.map(|it| Self::of_resource(&it, is_godot_3)).unwrap_or_default());
        }
        let mut points = node.points("polygon");
        let figure = if node.number("build_mode") == Some(1.0) && points.len() > 1 {
            points.push(points[0]);
            Some(Figure::line(points))
        } else {
            (points.len() > 2).then(|| Figure::polygon(points))
        };
        Ok(Self { figures: figure.into_iter().collect(), ..Self::default() })
    }

    pub fn of_resource(shape: &Resource, is_godot_3: bool) -> Self {
        let number = |key, default| shape.number(key).unwrap_or(default);
        let vector = |key, x, y| shape.vector(key).unwrap_or(Vec2::new(x, y));
        let radius = number("radius", 10.0);
        let figures = match &*shape.class {
            "RectangleShape2D" => {
                let size = shape.vector("size").unwrap_or(vector("extents", 10.0, 10.0) * 2.0);
                vec![Figure::rectangle(Rect::new(-size.x / 2.0, -size.y / 2.0, size.x, size.y))]
            }
            "CircleShape2D" => vec![Figure::capsule(radius, 0.0)],
            // Godot 3 measures a capsule between the centres of its caps.
            "CapsuleShape2D" if is_godot_3 => {
                vec![Figure::capsule(radius, number("height", 20.0) + 2.0 * radius)]
            }
            "CapsuleShape2D" => vec![Figure::capsule(radius, number("height", 30.0))],
            "SegmentShape2D" => {
                vec![Figure::line(vec![vector("a", 0.0, 0.0), vector("b", 0.0, 10.0)])]
            }
            "SeparationRayShape2D" | "RayShape2D" => {
                vec![Figure::line(vec![Vec2::ZERO, Vec2::new(0.0, number("length", 20.0))])]
            }
            "WorldBoundaryShape2D" | "LineShape2D" => {
                let normal = vector("normal", 0.0, -1.0);
                vec![Figure::HalfPlane {
                    point: normal * number("distance", number("d", 0.0)),
                    normal,
                }]
            }
            "ConvexPolygonShape2D" => {
                let points = Some(shape.points("points")).filter(|points| points.len() > 2);
                points.map(Figure::polygon).into_iter().collect()
            }
            "ConcavePolygonShape2D" => shape
                .points("segments")
                .chunks_exact(2)
                .map(|ends| Figure::line(ends.into()))
                .collect(),
            _ => Vec::new(),
        };
        let is_circle = &*shape.class == "CircleShape2D";
        Self { figures, is_circle, is_round: is_circle || &*shape.class == "CapsuleShape2D" }
    }
}

pub fn is_disabled(shape: &Node) -> bool {
    shape.flag("disabled") == Some(true)
}
