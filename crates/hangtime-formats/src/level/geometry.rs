//! Outlines, and the flips, turns and shifts that place them.

use hangtime::{Rect, Vec2};

/// The top bits of a cell's value mirror its tile, as in Tiled.
pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const FLIP_DIAGONAL: u32 = 1 << 29;
/// The bits that say which tile it is. The fourth flag is for hexagonal maps.
pub const ID_BITS: u32 = (1 << 28) - 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Point,
    Polygon,
    Polyline,
    /// A curve, which the world cannot hold. The points are the box around it.
    Curved(Curve),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Curve {
    Ellipse,
    Capsule,
}

#[derive(Clone, Debug)]
pub struct Outline {
    pub form: Form,
    pub points: Vec<Vec2>,
}

impl Outline {
    pub fn point(at: Vec2) -> Self {
        Self { form: Form::Point, points: vec![at] }
    }

    pub fn polygon(points: Vec<Vec2>) -> Self {
        Self { form: Form::Polygon, points }
    }

    /// A box with its top left corner at the origin, or a point if it has no size.
    pub fn sized(size: Vec2) -> Self {
        let (right, bottom) = (Vec2::new(size.x, 0.0), Vec2::new(0.0, size.y));
        match (size.x == 0.0, size.y == 0.0) {
            (true, true) => Self::point(Vec2::ZERO),
            (false, false) => {
                Self { form: Form::Polygon, points: vec![Vec2::ZERO, right, size, bottom] }
            }
            _ => Self { form: Form::Polyline, points: vec![Vec2::ZERO, size] },
        }
    }

    pub fn placed(&self, transform: Transform) -> Self {
        Self {
            form: self.form,
            points: self.points.iter().map(|&at| transform.apply(at)).collect(),
        }
    }

    pub fn bounds(&self) -> Rect {
        let corners = self.points.iter().map(|at| Rect::new(at.x, at.y, 0.0, 0.0));
        corners.reduce(union).unwrap_or_default()
    }
}

/// An affine map: where the two axes and the origin go.
#[derive(Clone, Copy, Debug)]
pub struct Transform {
    x: Vec2,
    y: Vec2,
    origin: Vec2,
}

impl Transform {
    pub const NONE: Self = Self::scale(Vec2::new(1.0, 1.0));

    pub const fn new(x: Vec2, y: Vec2, origin: Vec2) -> Self {
        Self { x, y, origin }
    }

    pub const fn scale(by: Vec2) -> Self {
        Self { x: Vec2::new(by.x, 0.0), y: Vec2::new(0.0, by.y), origin: Vec2::ZERO }
    }

    /// Clockwise about the origin. Quarter turns are exact, so that boxes stay boxes.
    pub fn turn(degrees: f64) -> Self {
        let (mut sin, mut cos) = libm::sincos(degrees.to_radians());
        if degrees % 90.0 == 0.0 {
            (sin, cos) = (sin.round(), cos.round());
        }
        Self { x: Vec2::new(cos, sin), y: Vec2::new(-sin, cos), origin: Vec2::ZERO }
    }

    /// Mirrors a tile of this size by the flags in `value`, and gives its size afterwards.
    pub fn flips(value: u32, mut size: Vec2) -> (Self, Vec2) {
        let mut flips = Self::NONE;
        if value & FLIP_DIAGONAL != 0 {
            (flips.x, flips.y, size) = (flips.y, flips.x, Vec2::new(size.y, size.x));
        }
        if value & FLIP_X != 0 {
            flips = flips.then(Self::scale(Vec2::new(-1.0, 1.0)).shifted(Vec2::new(size.x, 0.0)));
        }
        if value & FLIP_Y != 0 {
            flips = flips.then(Self::scale(Vec2::new(1.0, -1.0)).shifted(Vec2::new(0.0, size.y)));
        }
        (flips, size)
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { origin: self.origin + by, ..self }
    }

    pub fn then(self, next: Self) -> Self {
        let along = |axis: Vec2| next.x * axis.x + next.y * axis.y;
        Self { x: along(self.x), y: along(self.y), origin: next.apply(self.origin) }
    }

    pub fn inverse(self) -> Self {
        let Self { x, y, origin } = self;
        let area = x.x * y.y - x.y * y.x;
        let back = Self::new(Vec2::new(y.y, -x.y) / area, Vec2::new(-y.x, x.x) / area, Vec2::ZERO);
        back.shifted(back.direction(origin) * -1.0)
    }

    pub fn origin(self) -> Vec2 {
        self.origin
    }

    /// Its scale, if it neither turns nor mirrors.
    pub fn upright_scale(self) -> Option<Vec2> {
        let is_upright = self.x.y == 0.0 && self.y.x == 0.0 && self.x.x > 0.0 && self.y.y > 0.0;
        is_upright.then_some(Vec2::new(self.x.x, self.y.y))
    }

    /// Where a direction goes, which no shift changes.
    pub fn direction(self, along: Vec2) -> Vec2 {
        self.x * along.x + self.y * along.y
    }

    pub fn apply(self, point: Vec2) -> Vec2 {
        self.x * point.x + self.y * point.y + self.origin
    }
}

pub fn times(a: Vec2, b: Vec2) -> Vec2 {
    Vec2::new(a.x * b.x, a.y * b.y)
}

pub fn over(a: Vec2, b: Vec2) -> Vec2 {
    Vec2::new(a.x / b.x, a.y / b.y)
}

pub fn rect_at(corner: Vec2, size: Vec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x, size.y)
}

pub fn corner(rect: Rect) -> Vec2 {
    Vec2::new(rect.left, rect.top)
}

pub fn shifted(rect: Rect, by: Vec2) -> Rect {
    rect_at(corner(rect) + by, Vec2::new(rect.width(), rect.height()))
}

pub fn union(a: Rect, b: Rect) -> Rect {
    let (left, top) = (a.left.min(b.left), a.top.min(b.top));
    Rect { left, top, right: a.right.max(b.right), bottom: a.bottom.max(b.bottom) }
}

/// The smallest box of whole cells around an area.
pub fn snapped_out(area: Rect, cell: Vec2) -> Rect {
    Rect {
        left: (area.left / cell.x).floor() * cell.x,
        top: (area.top / cell.y).floor() * cell.y,
        right: (area.right / cell.x).ceil() * cell.x,
        bottom: (area.bottom / cell.y).ceil() * cell.y,
    }
}

/// A level's grid of cells.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Vec2,
    pub tile_size: Vec2,
    pub columns: usize,
    pub rows: usize,
}

impl Frame {
    /// The grid that starts at the area's top left corner and covers it.
    pub fn over(area: Rect, tile_size: Vec2) -> super::error::Result<Self> {
        if ![tile_size.x, tile_size.y].iter().all(|side| (1e-3..=1e6).contains(side)) {
            return Err(hangtime::WorldError::TileSize.into());
        }
        let count = |length: f64, side: f64| ((length / side - 1e-6).ceil() as u64).max(1);
        let (columns, rows) = (count(area.width(), tile_size.x), count(area.height(), tile_size.y));
        super::limits::cells(columns, rows)?;
        Ok(Self { origin: corner(area), tile_size, columns: columns as usize, rows: rows as usize })
    }

    pub fn area(&self) -> Rect {
        rect_at(
            self.origin,
            times(Vec2::new(self.columns as f64, self.rows as f64), self.tile_size),
        )
    }

    /// A point measured in cells from the grid's corner.
    pub fn measure(&self, point: Vec2) -> Vec2 {
        over(point - self.origin, self.tile_size)
    }

    /// The index, row by row, of the cell that holds a point.
    pub fn index(&self, point: Vec2) -> Option<usize> {
        let at = self.measure(point);
        let (column, row) = (at.x as usize, at.y as usize);
        let is_inside = at.x >= 0.0 && at.y >= 0.0 && column < self.columns && row < self.rows;
        is_inside.then(|| row * self.columns + column)
    }
}
