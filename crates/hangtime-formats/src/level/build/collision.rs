//! From outlines to the world's blocks.

use hangtime::{Block, Groups, Material, Rect, Shape, Surface, Vec2};

use super::unsimulated::Unsimulated;
use crate::level::error::Result;
use crate::level::geometry::{Form, Outline, Transform};
use crate::level::limits::Budget;
use crate::level::rules::labels::Guess;
use crate::level::rules::{Given, Meaning, Ruling};
use crate::level::sketch::Tile;
use crate::level::{Basis, Role};

/// Cutting a polygon takes time and memory with the square of its corners.
const MAX_CORNERS: usize = 2_000;

/// What a thing is made of. Switched collision is in the world as it is when it is on.
pub fn material(ruling: &Ruling) -> Option<Material> {
    match ruling.role {
        Role::Switched => material_of(ruling.meaning.map_or(Role::Solid, Meaning::role)),
        role => material_of(role),
    }
}

fn material_of(role: Role) -> Option<Material> {
    match role {
        Role::Solid | Role::Slope | Role::Switched => Some(Material::Solid),
        Role::OneWay => Some(Material::OneWay),
        Role::Ladder => Some(Material::Ladder),
        Role::Hazard => Some(Material::Hazard),
        _ => None,
    }
}

/// The collision of one tile or object.
#[derive(Default)]
pub struct Collision {
    pub blocks: Vec<Block>,
    /// The box around each outline that the world cannot hold, and what the outline is.
    pub unknown: Vec<(Rect, Unsimulated)>,
}

impl Collision {
    pub fn add(&mut self, outline: &Outline, material: Material, work: &mut Budget) -> Result<()> {
        let points = &outline.points;
        work.spend(points.len() + points.len().min(MAX_CORNERS).pow(2) / 64)?;
        let filled = match outline.form {
            Form::Point => Err(Unsimulated::Point),
            Form::Curved(curve) => Err(Unsimulated::Curve(curve)),
            Form::Polygon if points.len() > MAX_CORNERS => Err(Unsimulated::TooManyCorners),
            Form::Polygon if crosses_itself(points) => Err(Unsimulated::CrossingPolygon),
            Form::Polygon => Ok(Shape::polygon(points)),
            Form::Polyline => Ok(Vec::new()),
        };
        match filled {
            Err(what) => self.unknown.push((outline.bounds(), what)),
            Ok(mut shapes) => {
                if shapes.is_empty() {
                    shapes.extend(points.windows(2).map(|ends| Shape::line(ends[0], ends[1])));
                }
                work.spend(shapes.len())?;
                self.blocks.extend(shapes.into_iter().map(|shape| Block::new(shape, material)));
            }
        }
        Ok(())
    }

    /// Adds a tile's own shapes. One with a role of its own keeps it, unless the tile's was given.
    pub fn add_tile_shapes(
        &mut self,
        tile: &Tile,
        place: Transform,
        ruling: &Ruling,
        given: &Given,
        work: &mut Budget,
    ) -> Result<()> {
        for shape in &tile.shapes {
            work.spend(1 + shape.labels.len())?;
            let guess = Guess::of(&shape.labels).meaning().filter(|meaning| {
                !matches!(meaning, Meaning::Solid | Meaning::Ground | Meaning::Platform)
            });
            let (own_role, outline) = match &shape.stated {
                Some(stated) => (stated.role, shape.outline.clone()),
                None => (guess.map(Meaning::role), snapped(&shape.outline, tile.size)),
            };
            let own_role = own_role.filter(|_| ruling.basis != Basis::Setting);
            let role = given.role(&shape.labels, "").map(|it| it.0).or(own_role);
            if let Some(material) = role.map_or(material(ruling), material_of) {
                self.add(&outline.placed(place), material, work)?;
            }
        }
        Ok(())
    }

    pub fn set_surface(&mut self, surface: Surface) {
        self.blocks.iter_mut().for_each(|block| block.surface = surface);
    }

    /// Keeps each block until all these names are held. A block has one group, so it is there once
    /// for each.
    pub fn lock(&mut self, needs: Groups) {
        if !needs.is_empty() {
            let each =
                |block: &Block| needs.iter().map(|group| block.group(group)).collect::<Vec<_>>();
            self.blocks = self.blocks.iter().flat_map(each).collect();
        }
    }

    pub fn is_sloped(&self) -> bool {
        self.blocks.iter().any(|block| block.material == Material::Solid && block.shape.is_sloped())
    }
}

/// Shapes drawn by hand miss the tile's edges by a hair, which would leave a step at every seam.
fn snapped(outline: &Outline, size: Option<Vec2>) -> Outline {
    let snap = |at: f64, side: f64| {
        [0.0, side].into_iter().find(|edge| (at - edge).abs() <= side / 50.0).unwrap_or(at)
    };
    let size = size.unwrap_or_default();
    let points = outline.points.iter().map(|at| Vec2::new(snap(at.x, size.x), snap(at.y, size.y)));
    // On a tile, a line that ends where it began was meant to be filled.
    let is_closed =
        outline.form == Form::Polyline && outline.points.first() == outline.points.last();
    Outline { form: if is_closed { Form::Polygon } else { outline.form }, points: points.collect() }
}

fn crosses_itself(corners: &[Vec2]) -> bool {
    let edge = |index: usize| (corners[index], corners[(index + 1) % corners.len()]);
    let side =
        |(a, b): (Vec2, Vec2), at: Vec2| (b.x - a.x) * (at.y - a.y) - (b.y - a.y) * (at.x - a.x);
    let parts = |line, (a, b)| side(line, a) * side(line, b) < -1e-9;
    // A polygon closed by hand often overshoots its first corner by a pixel, which does no harm.
    let is_near = |a: Vec2, b: Vec2| (a - b).length() < 2.0;
    let overshoots = |(a, b), (c, d)| is_near(a, d) || is_near(b, c);
    let cross = |one, other| parts(one, other) && parts(other, one) && !overshoots(one, other);
    (0..corners.len()).any(|i| (0..i).any(|j| cross(edge(i), edge(j))))
}
