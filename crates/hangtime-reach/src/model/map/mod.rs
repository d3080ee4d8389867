//! The level as a body sees it: the spots where it can stand, joined into ledges.

mod arcs;
mod cells;
mod spots;
mod strips;

use std::ops::Range;

use hangtime::analysis::Moveset;
use hangtime::{Character, Level, Profile, Rect, Side, Vec2};

pub(crate) use arcs::Arcs;
pub(crate) use cells::{Cell, Cells};
use spots::SpotShape;
pub(crate) use spots::{LedgeId, SpotId};
pub(crate) use strips::Strips;

use super::geometry::{touches, union};

#[derive(Debug)]
pub(crate) struct Map {
    /// By column, and from the top within one.
    pub spots: Vec<SpotShape>,
    /// Each ledge is the spots that one walk passes, from left to right.
    pub ledges: Vec<Vec<SpotId>>,
    ledge_areas: Vec<Rect>,
    /// The first spot of each column, and then the number of spots.
    column_starts: Vec<u32>,
    left: f64,
    tile: Vec2,
    half_width: f64,
    /// The most that the feet on a spot can be above or below its `feet`.
    slack: f64,
}

impl Map {
    pub fn new(level: &Level, profile: &Profile, moves: &Moveset) -> Self {
        let finder = spots::Finder::new(level, profile, moves);
        let (spots, column_starts) = finder.spots();
        let mut map = Self {
            slack: spots.iter().map(|spot| spot.area.height()).fold(0.0, f64::max),
            spots,
            ledges: Vec::new(),
            ledge_areas: Vec::new(),
            column_starts,
            left: level.world.bounds().left,
            tile: level.world.tile_size(),
            half_width: profile.body_size().x / 2.0,
        };
        map.join_ledges(&finder);
        map
    }

    fn join_ledges(&mut self, finder: &spots::Finder) {
        let rise = finder.rise_over(2.0 * self.tile.x);
        for column in 0..self.column_starts.len() - 1 {
            for id in self.column(column) {
                let spot = self.spots[id];
                let heights = spot.feet.y - rise..spot.feet.y + rise;
                let before = column.checked_sub(1).map_or(0..0, |left| self.among(left, heights));
                let joined = before.into_iter().find(|&other| {
                    let left = &self.spots[other];
                    self.ledges[left.ledge].last() == Some(&other) && finder.can_walk(left, &spot)
                });
                let ledge = joined.map_or(self.ledges.len(), |other| self.spots[other].ledge);
                if joined.is_none() {
                    self.ledges.push(Vec::new());
                    self.ledge_areas.push(spot.area);
                }
                self.ledges[ledge].push(id);
                self.ledge_areas[ledge] = union(self.ledge_areas[ledge], spot.area);
                self.spots[id].ledge = ledge;
            }
        }
    }

    /// The spot that a body stands on.
    #[inline]
    pub fn spot_under(&self, body: &Character) -> Option<SpotId> {
        self.nearest_under(body, 0.0)
    }

    /// The spot that a body stands on, even if only by its edge.
    #[inline]
    pub fn spot_holding(&self, body: &Character) -> Option<SpotId> {
        self.spot_under(body).or_else(|| self.nearest_under(body, self.half_width))
    }

    #[inline]
    pub fn ledge_under(&self, body: &Character) -> Option<LedgeId> {
        self.spot_holding(body).map(|spot| self.spots[spot].ledge)
    }

    #[inline]
    fn nearest_under(&self, body: &Character, overhang: f64) -> Option<SpotId> {
        if !body.is_grounded() {
            return None;
        }
        let Vec2 { x, y } = body.position();
        let off = |id: &SpotId| (self.spots[*id].area.left - x).max(x - self.spots[*id].area.right);
        self.spots_in(Rect { left: x - overhang, top: y, right: x + overhang, bottom: y })
            .min_by(|a, b| off(a).total_cmp(&off(b)))
    }

    /// The spots that share a point with `area`.
    #[inline]
    pub fn spots_in(&self, area: Rect) -> impl Iterator<Item = SpotId> {
        // A point on the line between two columns belongs to both.
        let first = (((area.left - self.left) / self.tile.x).ceil() as usize).saturating_sub(1);
        let last = ((area.right - self.left) / self.tile.x) as usize;
        (first..=last.min(self.column_starts.len() - 2))
            .flat_map(move |column| {
                self.among(column, area.top - self.slack..area.bottom + self.slack)
            })
            .filter(move |&id| touches(self.spots[id].area, area))
    }

    /// The spot of a ledge that is nearest to `x`.
    pub fn spot_near(&self, ledge: LedgeId, x: f64) -> &SpotShape {
        let spots = &self.ledges[ledge];
        let index = spots.partition_point(|&id| self.spots[id].area.right < x);
        &self.spots[spots[index.min(spots.len() - 1)]]
    }

    /// The last spot of a ledge toward one side.
    pub fn ledge_end(&self, ledge: LedgeId, side: Side) -> &SpotShape {
        self.spot_near(ledge, side.sign() * f64::MAX)
    }

    /// The box around all the feet on a ledge.
    pub fn ledge_area(&self, ledge: LedgeId) -> Rect {
        self.ledge_areas[ledge]
    }

    fn column(&self, column: usize) -> Range<SpotId> {
        self.column_starts[column] as usize..self.column_starts[column + 1] as usize
    }

    /// The spots of a column whose `feet` are at these heights, both ends included.
    #[inline]
    fn among(&self, column: usize, heights: Range<f64>) -> Range<SpotId> {
        let ids = self.column(column);
        let spots = &self.spots[ids.clone()];
        ids.start + spots.partition_point(|spot| spot.feet.y < heights.start)
            ..ids.start + spots.partition_point(|spot| spot.feet.y <= heights.end)
    }
}
