//! Casting a box along a straight line, for things that are not characters.

use super::lattice::Bounds;
use super::piece::{Kinds, Piece};
use super::{Rect, World, WorldView};
use crate::Vec2;

/// Where a cast first touches the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The share of the move that was made, from 0 to 1.
    pub fraction: f64,
    /// The unit vector that points out of what was hit.
    pub normal: Vec2,
}

impl World {
    /// The first solid, or top of a one-way platform, that a box meets as it moves by `by`.
    ///
    /// The box may have no size. It passes through moving platforms, and a box that starts
    /// inside a solid hits it at once. A box or a move that is not finite hits nothing.
    pub fn cast(&self, from: Rect, by: Vec2) -> Option<Hit> {
        self.view().cast(from, by)
    }
}

impl WorldView<'_> {
    /// As [`World::cast`]. It passes through what is switched off, and meets the platforms that
    /// the game moves, where they end the tick.
    pub fn cast(&self, from: Rect, by: Vec2) -> Option<Hit> {
        if !(by.is_finite() && from.centre().is_finite()) {
            return None;
        }
        let to = Rect::new(from.left + by.x, from.top + by.y, from.width(), from.height());
        let area = Bounds::from(from).union(to.into()).grown(1, 1);
        let mut first: Option<Hit> = None;
        let mut meet = |piece: &Piece| {
            if let Some(hit) = enter(piece, from, by)
                && first.is_none_or(|first| hit.fraction < first.fraction)
            {
                first = Some(hit);
            }
        };
        let kinds = Kinds::SOLID.with(Kinds::ONE_WAY);
        self.world.visit_without(self.off, area, kinds, &mut meet);
        let moved = self.moved.iter().filter(|it| it.is_valid()).map(|it| it.piece_after(1.0));
        moved.filter(|piece| piece.kind.meets(kinds)).for_each(|piece| meet(&piece));
        first
    }
}

/// Clips the move against each direction that can separate a box from the piece.
fn enter(piece: &Piece, from: Rect, by: Vec2) -> Option<Hit> {
    let corners = piece.shape().corners();
    let [top, bottom] = [corners[1] - corners[0], corners[3] - corners[2]];
    let upright = [[0.0, -1.0], [0.0, 1.0], [-1.0, 0.0], [1.0, 0.0]].map(Vec2::from);
    let slanted = [top, bottom].into_iter().filter(|edge| edge.y != 0.0);
    let normals = slanted.map(|edge| Vec2::new(edge.y, -edge.x) / edge.length()).chain(upright);

    let (mut entry, mut exit) = (None::<Hit>, f64::INFINITY);
    for normal in normals {
        let nearest = Vec2::new(
            if normal.x > 0.0 { from.left } else { from.right },
            if normal.y > 0.0 { from.top } else { from.bottom },
        );
        let gaps = corners.map(|corner| (nearest - corner).dot(normal));
        let gap = gaps.into_iter().fold(f64::INFINITY, crate::math::min);
        let closing = -by.dot(normal);
        if gap >= 0.0 {
            // A point on the seam between two tiles is inside the wall that they make.
            let is_point_on_seam = gap == 0.0 && closing == 0.0 && is_seam_side(from, normal);
            if is_point_on_seam {
                continue;
            } else if closing <= 0.0 {
                return None;
            } else if entry.is_none_or(|entry| gap / closing > entry.fraction) {
                entry = Some(Hit { fraction: gap / closing, normal });
            }
        } else if closing < 0.0 {
            exit = crate::math::min(exit, gap / closing);
        }
    }
    // A box that only grazes a corner goes by. A point enters and leaves a line at one instant.
    let has_area = from.width() > 0.0 && from.height() > 0.0;
    let enters = |at: f64| at <= 1.0 && (at < exit || (at == exit && !has_area));
    match entry {
        Some(hit) if enters(hit.fraction) && (piece.is_solid() || hit.normal.y < 0.0) => Some(hit),
        None if piece.is_solid() => Some(Hit { fraction: 0.0, normal: Vec2::new(0.0, -1.0) }),
        _ => None,
    }
}

/// Whether a box with no thickness that slides along this side counts as inside. Left and lower
/// sides do, so that a seam belongs to one of its two tiles and a floor can be skimmed.
fn is_seam_side(from: Rect, normal: Vec2) -> bool {
    (normal.x == -1.0 && from.width() == 0.0) || (normal.y == 1.0 && from.height() == 0.0)
}
