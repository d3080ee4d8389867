//! A block on the lattice, and exact answers about its edges.

use super::lattice::{Bounds, Units, to_pixels, to_units};
use super::{Block, Group, Groups, Material, Shape, Surface};

/// A set of the kinds of piece, to filter a query by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kinds(u8);

#[allow(missing_docs)]
impl Kinds {
    pub const NONE: Self = Self(0);
    pub const SOLID: Self = Self(1);
    pub const ONE_WAY: Self = Self(2);
    pub const LADDER: Self = Self(4);
    pub const HAZARD: Self = Self(8);
    /// The one-way platform that tops a ladder, for bodies that can climb.
    pub const LADDER_TOP: Self = Self(16);
    /// Every kind that stands for a [`Material`].
    pub(super) const MATERIALS: Self = Self(15);

    #[inline]
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl From<Material> for Kinds {
    fn from(material: Material) -> Self {
        match material {
            Material::Solid => Self::SOLID,
            Material::OneWay => Self::ONE_WAY,
            Material::Ladder => Self::LADDER,
            Material::Hazard => Self::HAZARD,
        }
    }
}

/// A [`Shape`] on the lattice, with what it is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Piece {
    pub left: Units,
    pub right: Units,
    /// The y of the upper edge at the left and at the right.
    pub top: [Units; 2],
    pub bottom: [Units; 2],
    pub kind: Kinds,
    /// An index into the world's surfaces; 0 is plain ground.
    pub(crate) surface: u32,
    /// The index of the moving platform that this is.
    pub(crate) platform: Option<u32>,
    pub(crate) group: Option<Group>,
}

impl Piece {
    #[inline]
    pub(crate) fn boxed(bounds: Bounds, kind: Kinds) -> Self {
        let Bounds { left, top, right, bottom } = bounds;
        Self {
            left,
            right,
            top: [top; 2],
            bottom: [bottom; 2],
            kind,
            surface: 0,
            platform: None,
            group: None,
        }
    }

    pub(super) fn new(shape: Shape, kind: Kinds, surface: u32) -> Self {
        Self {
            left: to_units(shape.left),
            right: to_units(shape.right),
            top: shape.top.map(to_units),
            bottom: shape.bottom.map(to_units),
            kind,
            surface,
            platform: None,
            group: None,
        }
        .upright_if_thin()
    }

    /// A piece with no width has no slope to speak of: it is an upright line.
    pub(super) fn upright_if_thin(self) -> Self {
        if self.left < self.right {
            return self;
        }
        let Bounds { top, bottom, .. } = self.bounds();
        Self { top: [top; 2], bottom: [bottom; 2], ..self }
    }

    pub(super) fn shape(&self) -> Shape {
        Shape {
            left: to_pixels(self.left),
            right: to_pixels(self.right),
            top: self.top.map(to_pixels),
            bottom: self.bottom.map(to_pixels),
        }
    }

    /// `surfaces` are those of its world.
    pub(super) fn block(&self, surfaces: &[Surface]) -> Block {
        let surface = surfaces[self.surface as usize];
        Block { shape: self.shape(), material: self.material(), surface, group: self.group }
    }

    /// Whether it is there while these groups are off.
    #[inline]
    pub(super) fn is_on(&self, off: Groups) -> bool {
        self.group.is_none_or(|group| !off.contains(group))
    }

    /// Whether it has a plain surface, and is there whatever is switched off.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.surface == 0 && self.group.is_none()
    }

    fn material(&self) -> Material {
        match self.kind {
            Kinds::SOLID => Material::Solid,
            Kinds::LADDER => Material::Ladder,
            Kinds::HAZARD => Material::Hazard,
            _ => Material::OneWay,
        }
    }

    #[inline]
    pub(crate) fn moved(&self, x: Units, y: Units) -> Self {
        Self {
            left: self.left + x,
            right: self.right + x,
            top: self.top.map(|top| top + y),
            bottom: self.bottom.map(|bottom| bottom + y),
            ..*self
        }
    }

    /// The smallest box around the piece.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        Bounds {
            left: self.left,
            top: self.top[0].min(self.top[1]),
            right: self.right,
            bottom: self.bottom[0].max(self.bottom[1]),
        }
    }

    /// Whether the upper or the lower edge is slanted.
    #[inline]
    pub fn is_sloped(&self) -> bool {
        self.top[0] != self.top[1] || self.bottom[0] != self.bottom[1]
    }

    #[inline]
    pub(crate) fn is_solid(&self) -> bool {
        self.kind == Kinds::SOLID
    }

    /// The y at which the feet of a body as wide as `body` rest on this.
    #[inline]
    pub fn top_under(&self, body: Bounds) -> Units {
        let [at_left, at_right] = self.top;
        if at_left == at_right {
            return at_left;
        }
        self.edge_at(self.top, if at_left < at_right { body.left } else { body.right })
    }

    /// The y at which the head of a body as wide as `body` touches this from below.
    #[inline]
    pub fn bottom_over(&self, body: Bounds) -> Units {
        let [at_left, at_right] = self.bottom;
        if at_left == at_right {
            return at_left;
        }
        // Negated, so that the rounding is downward on the screen and out of the piece.
        -self
            .edge_at([-at_left, -at_right], if at_left > at_right { body.left } else { body.right })
    }

    /// Whether the box shares more than an edge with the piece.
    #[inline]
    pub fn overlaps(&self, body: Bounds) -> bool {
        body.left < self.right
            && body.right > self.left
            && body.bottom > self.top_under(body)
            && body.top < self.bottom_over(body)
    }

    /// How far the upper edge rises for each unit to the right.
    #[inline]
    pub fn gradient(&self) -> f64 {
        if self.top[0] == self.top[1] {
            return 0.0;
        }
        (self.top[0] - self.top[1]) as f64 / (self.right - self.left) as f64
    }

    /// The gradient that a body on top feels: none while it rests on the peak.
    #[inline]
    pub(crate) fn gradient_under(&self, body: Bounds) -> f64 {
        if self.top[0] == self.top[1] || self.tip_is_within(self.top[0] < self.top[1], body) {
            0.0
        } else {
            self.gradient()
        }
    }

    /// Whether a head below meets a level edge or a corner, and not a slope.
    pub(crate) fn is_blunt_over(&self, body: Bounds) -> bool {
        self.bottom[0] == self.bottom[1]
            || self.tip_is_within(self.bottom[0] > self.bottom[1], body)
    }

    fn tip_is_within(&self, tip_is_left: bool, body: Bounds) -> bool {
        let tip = if tip_is_left { self.left } else { self.right };
        body.left < tip && tip < body.right
    }

    /// An edge's y at `x`, rounded to the smaller y. The fraction is exact, so a slope gives
    /// the same answers however it is split or mirrored.
    #[inline]
    fn edge_at(&self, [at_left, at_right]: [Units; 2], x: Units) -> Units {
        let along = x.max(self.left).min(self.right) - self.left;
        let (drop, width) = (at_right - at_left, self.right - self.left);
        // Only a slope thousands of pixels long needs 128 bits, and dividing those is slow.
        let dropped = along.checked_mul(drop).map_or_else(
            || (i128::from(along) * i128::from(drop)).div_euclid(width.into()) as Units,
            |product| product.div_euclid(width),
        );
        at_left + dropped
    }
}
