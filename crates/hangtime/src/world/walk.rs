//! Moving a box sideways: straight where the ground is level, and along slopes where it is not.
//!
//! A move near a slope is cut wherever a side of the body passes an end of a piece. Between two
//! cuts each floor and ceiling is one straight line, so a body that fits at both cuts fits all
//! the way, and the path is exact without small steps.

use super::lattice::{Bounds, FAR, Units};
use super::occupancy::Cells;
use super::piece::{Kinds, Piece};
use super::scene::Scene;

/// How a sideways move treats slopes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    /// Keeps its height, so a slope is in the way.
    Level,
    /// Follows the walkable ground that it touches, up and down.
    Follow,
}

/// What ended a sideways move early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Wall,
    Slope,
}

/// Where a piece lies for a body that is about to pass it.
#[derive(PartialEq)]
enum Lies {
    Below,
    Above,
    InTheWay,
    /// A one-way platform that the feet are under, or a platform that is crushing the body.
    Irrelevant,
}

fn classify(piece: &Piece, body: Bounds) -> Lies {
    if piece.top_under(body) >= body.bottom {
        Lies::Below
    } else if !piece.is_solid() || piece.overlaps(body) {
        Lies::Irrelevant
    } else if piece.bottom_over(body) <= body.top {
        Lies::Above
    } else {
        Lies::InTheWay
    }
}

/// What the leading side passes in a level move.
#[inline(always)]
fn ahead(body: Bounds, distance: Units) -> Bounds {
    let edge = if distance > 0 { body.right - 1 } else { body.left };
    Bounds { left: edge + distance.min(0), right: edge + 1 + distance.max(0), ..body }
}

impl Scene<'_> {
    /// Moves the body by `distance` to the right, as far as it can.
    #[inline(always)]
    pub(crate) fn walk(
        &self,
        body: Bounds,
        distance: Units,
        gait: Gait,
    ) -> (Bounds, Option<Obstacle>) {
        if self.world.has_slopes && self.is_near_slope(body, distance) {
            return self.walk_slopes(body, distance, gait);
        }
        let cells = self.cells(ahead(body, distance));
        let room = match self.world.occupancy.room_ahead(body, &cells, distance) {
            Some(room) => room,
            None => self.search_ahead(&cells, body, distance),
        };
        if room < distance.abs() {
            return (body.moved(room * distance.signum(), 0), Some(Obstacle::Wall));
        }
        (body.moved(distance, 0), None)
    }

    /// The length of the part of a level move that is free.
    #[inline(never)]
    fn search_ahead(&self, cells: &Cells, body: Bounds, distance: Units) -> Units {
        let mut room = distance.abs();
        self.visit_in(cells, ahead(body, distance), Kinds::SOLID, |piece| {
            let gap = if distance > 0 { piece.left - body.right } else { body.left - piece.right };
            if (0..room).contains(&gap) {
                room = gap;
            }
        });
        room
    }

    /// The top of the wall that the body touches on this side (-1 or 1), if there is one.
    pub(crate) fn wall_top(&self, body: Bounds, side: Units) -> Option<Units> {
        let mut top = None::<Units>;
        self.visit(body.union(body.moved(side, 0)), Kinds::SOLID, |piece| {
            if classify(piece, body) == Lies::InTheWay {
                top = Some(piece.top_under(body).min(top.unwrap_or(Units::MAX)));
            }
        });
        top
    }

    /// Whether the body touches a wall on this side (-1 or 1), and all that it touches is smooth.
    pub(crate) fn is_wall_smooth(&self, body: Bounds, side: Units) -> bool {
        let mut is_smooth = None;
        self.visit(body.union(body.moved(side, 0)), Kinds::SOLID, |piece| {
            if classify(piece, body) == Lies::InTheWay {
                *is_smooth.get_or_insert(true) &= self.world.surface(piece.surface).is_smooth;
            }
        });
        is_smooth == Some(true)
    }

    fn is_near_slope(&self, body: Bounds, distance: Units) -> bool {
        let mut found = false;
        let path = body.union(body.moved(distance, 1));
        let cells = self.cells(path);
        if !cells.are_plain() {
            self.visit_in(&cells, path, self.floors, |piece| found |= piece.is_sloped());
        }
        found
    }

    fn walk_slopes(
        &self,
        mut body: Bounds,
        mut left: Units,
        gait: Gait,
    ) -> (Bounds, Option<Obstacle>) {
        while left != 0 {
            if self.wall_top(body, left.signum()).is_some() {
                return (body, Some(Obstacle::Wall));
            }
            let stretch = self.straight_stretch(body, left);
            let Some(end) = self.stance(body, stretch, gait) else {
                return (self.furthest_stance(body, stretch, gait), Some(Obstacle::Slope));
            };
            body = end;
            left -= stretch;
        }
        (body, None)
    }

    /// Everywhere the body can get to on walkable slopes within `distance`.
    fn reach(&self, body: Bounds, distance: Units) -> Bounds {
        let climb = (distance.abs() as f64 * self.max_gradient).clamp(0.0, FAR as f64) as Units;
        body.union(body.moved(distance, 0)).grown(0, climb + 2)
    }

    /// The part of `distance` before a side of the body passes an end of a piece.
    fn straight_stretch(&self, body: Bounds, distance: Units) -> Units {
        let side = distance.signum();
        let mut length = distance.abs();
        if body.overlaps_in_x(self.world.extent()) {
            // A cell at a time keeps each search of the grid small.
            length = length.min(self.world.grid.columns.step);
        }
        self.visit(self.reach(body, side * length), self.floors, |piece| {
            for end in [piece.left, piece.right] {
                for ahead in [side * (end - body.left), side * (end - body.right)] {
                    if (1..length).contains(&ahead) {
                        length = ahead;
                    }
                }
            }
        });
        side * length
    }

    /// Where the body is after a straight stretch, if it fits there.
    fn stance(&self, body: Bounds, stretch: Units, gait: Gait) -> Option<Bounds> {
        let end = body.moved(stretch, 0);
        let (mut floor, mut walkable_floor, mut ceiling) = (Units::MAX, Units::MAX, Units::MIN);
        let mut is_standing = false;
        self.visit(self.reach(body, stretch), self.floors, |piece| match classify(piece, body) {
            Lies::Below => {
                let (before, after) = (piece.top_under(body), piece.top_under(end));
                floor = floor.min(after);
                if before == after || piece.gradient().abs() <= self.max_gradient {
                    walkable_floor = walkable_floor.min(after);
                    is_standing |= before == body.bottom;
                }
            }
            Lies::Above => ceiling = ceiling.max(piece.bottom_over(end)),
            Lies::InTheWay | Lies::Irrelevant => {}
        });
        let feet = match gait {
            Gait::Level => body.bottom,
            Gait::Follow if is_standing => walkable_floor,
            Gait::Follow => walkable_floor.min(body.bottom),
        };
        let end = end.moved(0, feet - body.bottom);
        (end.bottom <= floor && end.top >= ceiling).then_some(end)
    }

    /// The last place along a blocked stretch where the body fits.
    fn furthest_stance(&self, body: Bounds, stretch: Units, gait: Gait) -> Bounds {
        let (mut fits, mut blocked, mut furthest) = (0, stretch, body);
        // A body that rests against a slope asks this every tick, so try the least move first.
        let mut trial = stretch.signum();
        while trial != blocked && trial != fits {
            match self.stance(body, trial, gait) {
                Some(stance) => (fits, furthest) = (trial, stance),
                None => blocked = trial,
            }
            trial = (fits + blocked) / 2;
        }
        furthest
    }
}
