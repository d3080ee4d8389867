//! Where a throw first meets a level.

use super::error::{Result, not_negative};
use super::motion::State;
use super::sealed::Lift;
use super::{BallisticsError, Flight};
use crate::math::{max, min};
use crate::{MAX_TICKS, Rect, Vec2, World};

/// A smooth flight is swept as chords that stray from it by at most this many pixels.
const SAG: f64 = 1e-3;

/// A chord spans at most this many tiles, since a sweep looks at every cell in its bounding box.
const CHORD_TILES: f64 = 4.0;

/// Without gravity, a body slower than this many pixels a second has stopped.
const STOPPED: f64 = 1e-9;

/// The first contact of a throw with a level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// Seconds since the launch.
    pub time: f64,
    /// The middle of the thrown box, in the level's pixels.
    pub position: Vec2,
    /// The velocity on arrival, in pixels a second.
    pub velocity: Vec2,
    /// The unit vector that points out of what was hit.
    pub normal: Vec2,
}

impl Flight<Vec2> {
    /// Where a box of this size in pixels, centred on the flight, first meets a solid or comes down
    /// on a one-way platform. The size may be zero. Levels have y down, so gravity is positive.
    ///
    /// The answer is `None` if the body leaves the level or stops in the air. Moving platforms are
    /// passed through.
    pub fn first_hit(&self, world: &World, size: Vec2) -> Result<Option<Impact>> {
        let half =
            Vec2::new(not_negative("the size", size.x)?, not_negative("the size", size.y)?) / 2.0;
        let reach = CHORD_TILES * max(world.tile_size().x, world.tile_size().y);
        let (mut time, mut state) = (0.0, self.start);
        for _ in 0..MAX_TICKS {
            let span = self.chord_time(state, reach);
            let next = self.model.advance(state, span);
            let (from, by) =
                (Vec2::lower(state.position), Vec2::lower(next.position - state.position));
            let body = Rect::new(from.x - half.x, from.y - half.y, size.x, size.y);
            if let Some(hit) = world.cast(body, by) {
                return Ok(Some(Impact {
                    time: time + span * hit.fraction,
                    position: from + by * hit.fraction,
                    velocity: Vec2::lower(self.model.advance(state, span * hit.fraction).velocity),
                    normal: hit.normal,
                }));
            }
            if self.is_gone(state, body, world.bounds()) {
                return Ok(None);
            }
            (time, state) = (time + span, next);
        }
        Err(BallisticsError::TooLong)
    }

    fn chord_time(&self, state: State, reach: f64) -> f64 {
        if let Some(stepper) = self.model.stepper {
            return stepper.tick_time();
        }
        // Drag acts along the path, so only gravity bends it.
        let straight_enough = libm::sqrt(8.0 * SAG / self.model.gravity.length());
        min(straight_enough, reach / max(state.velocity.length(), STOPPED))
    }

    fn is_gone(&self, state: State, body: Rect, level: Rect) -> bool {
        let (gravity, velocity) = (self.model.gravity, state.velocity);
        (body.top > level.bottom && velocity.y >= 0.0 && gravity.y >= 0.0)
            || (body.bottom < level.top && velocity.y <= 0.0 && gravity.y <= 0.0)
            || (gravity.length() == 0.0 && velocity.length() < STOPPED)
    }
}
