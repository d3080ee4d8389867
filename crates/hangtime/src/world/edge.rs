//! The left and right sides of a world.

use super::World;
use super::lattice::{Bounds, FAR};
use super::piece::{Kinds, Piece};
use crate::Side;

/// What a body meets at the left or the right side of a [`World`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge {
    /// A wall of unlimited height, like any other.
    #[default]
    Wall,
    /// The same, but it gives no wall slide and no wall jump.
    Smooth,
    /// Nothing: the body can leave the grid.
    Open,
}

impl World {
    /// What a body meets at this side.
    pub fn edge(&self, side: Side) -> Edge {
        self.edges[side as usize]
    }

    /// Whether any wall may be too smooth to slide down or jump from.
    #[inline]
    pub(crate) fn has_smooth_walls(&self) -> bool {
        self.has_smooth_blocks || self.edges.contains(&Edge::Smooth)
    }

    pub(super) fn visit_side_walls(&self, area: Bounds, visit: &mut dyn FnMut(&Piece)) {
        let (extent, beyond) = (self.extent(), Bounds::EVERYWHERE.grown(FAR, 4 * FAR));
        let walls =
            [Bounds { right: extent.left, ..beyond }, Bounds { left: extent.right, ..beyond }];
        for (wall, edge) in walls.into_iter().zip(self.edges) {
            if edge != Edge::Open && wall.overlaps(area) {
                let surface = if edge == Edge::Smooth { self.smooth_edge_surface } else { 0 };
                visit(&Piece { surface, ..Piece::boxed(wall, Kinds::SOLID) });
            }
        }
    }
}
