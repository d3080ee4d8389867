//! Finding the spots: on tiles, slopes, one-way platforms, ladder tops and free shapes alike.

use hangtime::analysis::floors::{floors, rest_near};
use hangtime::analysis::{Moveset, to_pixels};
use hangtime::{Level, Profile, Rect, Vec2};

use crate::model::geometry::{grown, union};
use crate::model::tolerances::{INSET_TILES, SAME_FLOOR_TILES};

pub(crate) type SpotId = usize;
pub(crate) type LedgeId = usize;

/// The part of one floor that lies in one column.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpotShape {
    /// The closed box that the feet are in. Routes and proofs both go by this.
    pub area: Rect,
    pub feet: Vec2,
    pub floor: [Vec2; 2],
    pub ledge: LedgeId,
    needs_crouch: bool,
}

impl SpotShape {
    /// Takes in another piece of the same floor, such as a rounded corner.
    fn merge(&mut self, other: &Self) {
        let ([left, right], [other_left, other_right]) = (self.floor, other.floor);
        self.area = union(self.area, other.area);
        self.floor = [
            if other_left.x < left.x { other_left } else { left },
            if other_right.x > right.x { other_right } else { right },
        ];
    }
}

pub(super) struct Finder<'a> {
    level: &'a Level,
    profile: &'a Profile,
    tile: Vec2,
    max_gradient: f64,
    step: f64,
    crouch_height: Option<f64>,
}

impl<'a> Finder<'a> {
    pub fn new(level: &'a Level, profile: &'a Profile, moves: &Moveset) -> Self {
        let tile = level.world.tile_size();
        // Rounded up to sixteenths, because `tan` may differ in its last bit between platforms.
        let max_gradient = (moves.walk.max_slope.to_radians().tan() * 16.0 + 0.5).ceil() / 16.0;
        let crouch_height = moves.crouch.map(|crouch| crouch.height);
        Self {
            level,
            profile,
            tile,
            max_gradient,
            step: to_pixels(moves.walk.step_up),
            crouch_height,
        }
    }

    /// The most that a walk of this length can climb.
    pub fn rise_over(&self, length: f64) -> f64 {
        length * self.max_gradient + self.step
    }

    /// The spots in order, and the index at which each column starts.
    pub fn spots(&self) -> (Vec<SpotShape>, Vec<u32>) {
        let world = &self.level.world;
        let mut found = Vec::new();
        floors(self.profile, world, |floor| {
            let [from, to, ..] = floor.corners();
            let column_at = |x: f64| (x - world.bounds().left) / self.tile.x;
            let first = (column_at(from.x) + INSET_TILES).floor() as usize;
            let end = ((column_at(to.x) - INSET_TILES).ceil() as usize).max(first + 1);
            for column in first..end.min(world.columns()) {
                found.extend(self.spot(column, from, to).map(|spot| (column, spot)));
            }
        });
        found.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.feet.y.total_cmp(&b.1.feet.y)));
        found.dedup_by(|(column, spot), (kept_column, kept)| {
            let is_same = column == kept_column
                && spot.area.top <= kept.area.bottom + self.tile.y * SAME_FLOOR_TILES;
            if is_same {
                kept.merge(spot);
            }
            is_same
        });
        let start = |column| found.partition_point(|(own, _)| *own < column) as u32;
        let starts = (0..=world.columns()).map(start).collect();
        (found.into_iter().map(|(_, spot)| spot).collect(), starts)
    }

    /// The spot that the floor between two points makes in this column, if the body fits on it.
    fn spot(&self, column: usize, from: Vec2, to: Vec2) -> Option<SpotShape> {
        let edge = self.level.world.bounds().left + column as f64 * self.tile.x;
        let (left, right) = (from.x.max(edge), to.x.min(edge + self.tile.x));
        let gradient = if to.x > from.x { (to.y - from.y) / (to.x - from.x) } else { 0.0 };
        let half_width = self.profile.body_size().x / 2.0;
        let inset = (self.tile.x * INSET_TILES).min((right - left) / 2.0);
        let (first, last) = (left + inset, right - inset);
        let trials = [(left + right) / 2.0, left + half_width, right - half_width, first, last];

        let floor = |x: f64| Vec2::new(x, from.y + (x - from.x) * gradient);
        let spot = |needs_crouch| {
            // The body rests by a corner, so a slope holds it above the floor under its middle.
            let reach = half_width * gradient.abs() + self.tile.y * INSET_TILES;
            let rest = |x: f64| self.rest(floor(x), reach, needs_crouch);
            let feet = trials.into_iter().find_map(|x| rest(x.max(first).min(last)))?;
            let level = Rect { left, top: feet.y, right, bottom: feet.y };
            let area = grown(level, 0.0, (right - left) * gradient.abs());
            Some(SpotShape { area, feet, floor: [left, right].map(floor), ledge: 0, needs_crouch })
        };
        spot(false).or_else(|| spot(true))
    }

    /// Where the body rests near `feet`, unless a goal there would end the attempt.
    fn rest(&self, feet: Vec2, reach: f64, is_crouching: bool) -> Option<Vec2> {
        let y = rest_near(self.profile, &self.level.world, feet, reach, is_crouching)?;
        let size = self.profile.body_size();
        let height = self.crouch_height.filter(|_| is_crouching).unwrap_or(size.y);
        let body = Rect::new(feet.x - size.x / 2.0, y - height, size.x, height);
        let is_open = y - height < self.level.world.bounds().bottom
            && !self.level.goals.iter().any(|goal| goal.area.overlaps(body));
        is_open.then_some(Vec2::new(feet.x, y))
    }

    /// Whether the ground seems to lead from one spot to the next. Only searches rely on this,
    /// and they play every step.
    pub fn can_walk(&self, from: &SpotShape, to: &SpotShape) -> bool {
        let length = to.feet.x - from.feet.x;
        let strides = (length / self.profile.body_size().x * 2.0).ceil().clamp(1.0, 16.0);
        let (stride, reach) = (length / strides, self.rise_over(length / strides));
        let walk = |feet: Vec2, _| self.rest(feet + Vec2::new(stride, 0.0), reach, to.needs_crouch);
        from.needs_crouch == to.needs_crouch
            && (0..strides as u32)
                .try_fold(from.feet, walk)
                .is_some_and(|end| (end.y - to.feet.y).abs() <= self.tile.y * INSET_TILES)
    }
}
