//! The shapes of colliders, in the world. This is where y is turned over: all that comes in is as
//! Unity saves it, with y up, and all that goes out has y down, as the core does.

pub mod boxes;
mod composite;
mod fill;
mod round;
mod stale;
mod tilemap;

use std::collections::BTreeMap;

use hangtime::{Rect, Vec2};

pub use composite::is_member;
pub use tilemap::cell_size;

use super::class::Collider;
use super::collider::Attached;
use super::matrix::Matrix;
use super::project::Project;
use super::sprite::Sprites;
use super::yaml::Value;
use crate::level::error::Result;
use crate::level::geometry::{rect_at, times, union};
use crate::level::scene;
use crate::level::unity::limits::Budget;

/// The shape of one collider.
#[derive(Default)]
pub struct Collision {
    /// Each is convex.
    pub polygons: Vec<Vec<Vec2>>,
    /// Chains of edges, which have no inside.
    pub lines: Vec<Vec<Vec2>>,
    /// Where the true shape may differ, by the cause.
    pub estimates: BTreeMap<Estimate, Vec<Rect>>,
    /// Whether it has tiles on a hexagonal or an isometric grid, which are left out.
    pub is_unread: bool,
}

/// Why a shape may not be the one that Unity makes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Estimate {
    /// A sprite is partly transparent, and was traced in our own way.
    Traced,
    /// No `.meta` file describes a sprite.
    NoMeta { guid: String },
    /// A sprite's image is a Git LFS pointer.
    Pointer { image: String },
    /// A sprite's image is missing, too large or no PNG file.
    Unreadable { image: String },
    /// A composite has no saved outline, and cuts a member out of the others.
    Subtracted,
    /// A composite's saved outline disagrees with its members.
    Stale,
}

impl Collision {
    pub fn bounds(&self) -> Option<Rect> {
        self.polygons.iter().chain(&self.lines).map(|points| boxes::around(points)).reduce(union)
    }

    fn extend(&mut self, other: Self) {
        self.polygons.extend(other.polygons);
        self.lines.extend(other.lines);
        for (why, areas) in other.estimates {
            self.estimates.entry(why).or_default().extend(areas);
        }
        self.is_unread |= other.is_unread;
    }
}

/// Works out the shapes of one scene's colliders.
pub struct Shaper<'a, 'l, 'f> {
    pub project: &'a mut Project<'l, 'f>,
    sprites: &'a mut Sprites,
    work: Budget,
}

impl<'a, 'l, 'f> Shaper<'a, 'l, 'f> {
    pub fn new(project: &'a mut Project<'l, 'f>, sprites: &'a mut Sprites) -> Self {
        Self { project, sprites, work: Budget::DETAILS }
    }

    pub fn shape(&mut self, Attached { object, kind, fields }: Attached) -> Result<Collision> {
        let to_world = object.to_world().around(Matrix::shift(fields.get("m_Offset").pair(0.0)));
        let (size, mut collision) = (fields.get("m_Size").pair(1.0), Collision::default());
        // Unity does not scale this one.
        let edge_radius = fields.get("m_EdgeRadius").number().unwrap_or(0.0);
        match kind {
            Collider::Box => {
                let corners = placed(&box_around(Vec2::ZERO, size), to_world);
                collision.polygons.push(round::grown(&corners, edge_radius));
            }
            Collider::Circle => {
                let scale = to_world.scale();
                let radius = fields.get("m_Radius").number().unwrap_or(0.5) * scale.x.max(scale.y);
                collision.polygons.push(round::grown(&placed(&[Vec2::ZERO], to_world), radius));
            }
            Collider::Capsule => {
                let is_upright = !fields.get("m_Direction").is_on();
                collision.polygons.push(capsule(size, is_upright, to_world));
            }
            Collider::Polygon => {
                let paths = self.paths(fields.get("m_Points"), to_world)?;
                collision.polygons = fill::even_odd(&paths, &mut self.work)?;
            }
            Collider::Edge => {
                let points = placed(&fields.get("m_Points").points(), to_world);
                self.work.spend(points.len())?;
                if edge_radius > 0.0 {
                    collision.polygons = self.thickened(&points, edge_radius)?;
                } else {
                    collision.lines.push(points);
                }
            }
            Collider::Tilemap => collision = self.tilemap(object, to_world)?,
            Collider::Composite => collision = self.composite(object, fields, edge_radius)?,
        }
        // A thing that is scaled to nothing has no collision.
        collision.polygons.retain(|polygon| polygon.len() > 2);
        collision.lines.retain(|line| line.len() > 1);
        Ok(collision)
    }

    /// The closed paths of a polygon or a composite.
    fn paths(&mut self, polygon: &Value, to_world: Matrix) -> Result<Vec<Vec<Vec2>>> {
        let paths = polygon.get("m_Paths").items();
        self.work.spend(paths.iter().map(|path| 1 + path.items().len()).sum())?;
        Ok(paths.iter().map(|path| placed(&path.points(), to_world)).collect())
    }

    /// A capsule around each edge of a chain.
    fn thickened(&mut self, chain: &[Vec2], radius: f64) -> Result<Vec<Vec<Vec2>>> {
        self.work.spend(chain.len() * round::SIDES)?;
        Ok(chain.windows(2).map(|ends| round::grown(ends, radius)).collect())
    }
}

/// Scaling a capsule changes its size, and leaves its ends round.
fn capsule(size: Vec2, is_upright: bool, to_world: Matrix) -> Vec<Vec2> {
    let scaled = times(size, to_world.scale());
    let (axis, length, width) = match is_upright {
        true => (Vec2::new(0.0, size.y), scaled.y, scaled.x),
        false => (Vec2::new(size.x, 0.0), scaled.x, scaled.y),
    };
    let straight_share = if length > width { (length - width) / length } else { 0.0 };
    let end = axis * (straight_share / 2.0);
    round::grown(&placed(&[end, end * -1.0], to_world), width / 2.0)
}

pub fn box_around(centre: Vec2, size: Vec2) -> Vec<Vec2> {
    scene::corners_of(rect_at(centre - size / 2.0, size))
}

fn placed(points: &[Vec2], to_world: Matrix) -> Vec<Vec2> {
    points.iter().map(|&point| in_level(to_world.apply(point))).collect()
}

/// A point of Unity's world, with y down.
pub fn in_level(point: Vec2) -> Vec2 {
    rounded(Vec2::new(point.x, -point.y))
}

/// Unity saves single precision. Rounding its noise away makes edges that should meet do so.
fn rounded(point: Vec2) -> Vec2 {
    // Adding zero turns a negative zero into a plain one.
    let round = |value: f64| (value * 1e5).round() / 1e5 + 0.0;
    Vec2::new(round(point.x), round(point.y))
}
