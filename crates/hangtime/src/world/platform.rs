//! Moving platforms, whose place is a pure function of time.

use alloc::vec::Vec;

use super::lattice::{Bounds, to_units};
use super::{Material, Rect, Surface};
use crate::Vec2;
use crate::math::max;

/// A box that travels along a path for ever. It carries and pushes bodies, and nothing stops it.
///
/// ```
/// # use hangtime::{Platform, Rect, Vec2};
/// let lift = Platform::new(Rect::new(64.0, 160.0, 32.0, 8.0), 60.0)
///     .through(Vec2::new(0.0, -120.0))
///     .pause(0.5);
/// assert_eq!(lift.rect_at(1.5).top, 100.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Platform {
    /// Where it is at time 0.
    pub rect: Rect,
    /// Its speed along the path, in px/s.
    pub speed: f64,
    /// The further points of the path, as offsets from where it starts.
    pub path: Vec<Vec2>,
    /// The seconds that it waits at each point, the first included.
    pub pause: f64,
    /// Whether it goes from the last point straight to the first, and not back along the path.
    pub looped: bool,
    /// What it does to a body. Solid unless set.
    pub material: Material,
    /// What it is like to stand on.
    pub surface: Surface,
    /// When it reaches each point of the path, and last its start again. Empty unless it is
    /// [`timed`](Self::timed).
    arrivals: Vec<f64>,
}

impl Platform {
    /// A solid platform with a speed in px/s, and no path yet.
    pub fn new(rect: Rect, speed: f64) -> Self {
        let (material, surface) = (Material::Solid, Surface::new());
        let (path, arrivals) = (Vec::new(), Vec::new());
        Self { rect, speed, path, pause: 0.0, looped: false, material, surface, arrivals }
    }

    /// A solid platform that keeps to a timetable, as an animation does. Each stop is a time in
    /// seconds and an offset from where it starts, and it is back there after `period` seconds.
    /// Its `speed` is then its top speed, and its `pause` has no effect.
    ///
    /// ```
    /// # use hangtime::{Platform, Rect, Vec2};
    /// let up = Vec2::new(0.0, -60.0);
    /// let lift = Platform::timed(Rect::new(0.0, 160.0, 32.0, 8.0), &[(1.0, up), (3.0, up)], 7.0);
    /// assert_eq!([2.0, 5.0].map(|seconds| lift.rect_at(seconds).top), [100.0, 130.0]);
    /// ```
    pub fn timed(rect: Rect, stops: &[(f64, Vec2)], period: f64) -> Self {
        let mut platform = Self::new(rect, 0.0).looped(true);
        (platform.arrivals, platform.path) = stops.iter().copied().unzip();
        platform.arrivals.push(period);
        platform.speed = platform.timed_speeds().fold(0.0, max);
        platform
    }

    /// Adds a point to the path, as an offset from where the platform starts.
    #[must_use]
    pub fn through(mut self, offset: Vec2) -> Self {
        self.path.push(offset);
        self
    }

    /// Sets [`pause`](Self#structfield.pause).
    #[must_use]
    pub fn pause(self, seconds: f64) -> Self {
        Self { pause: seconds, ..self }
    }

    /// Sets [`looped`](Self#structfield.looped).
    #[must_use]
    pub fn looped(self, looped: bool) -> Self {
        Self { looped, ..self }
    }

    /// Sets [`material`](Self#structfield.material).
    #[must_use]
    pub fn material(self, material: Material) -> Self {
        Self { material, ..self }
    }

    /// Sets [`surface`](Self#structfield.surface).
    #[must_use]
    pub fn surface(self, surface: Surface) -> Self {
        Self { surface, ..self }
    }

    /// Where it is at a time in seconds: a character's tick divided by the tick rate.
    pub fn rect_at(&self, seconds: f64) -> Rect {
        self.bounds_at(self.period(), seconds).into()
    }

    /// The seconds after which its motion repeats; 0 if it never moves.
    pub fn period(&self) -> f64 {
        if self.speed <= 0.0 {
            return 0.0;
        } else if let Some(&last) = self.arrivals.last() {
            return last;
        }
        self.legs().map(|(from, to)| self.pause + (to - from).length() / self.speed).sum()
    }

    /// The smallest box around everywhere it goes.
    pub fn range(&self) -> Rect {
        let places = self.path.iter().map(|&offset| self.displaced(offset));
        places.fold(self.rect.into(), Bounds::union).into()
    }

    /// Takes the period so that a caller can keep it.
    pub(super) fn bounds_at(&self, period: f64, seconds: f64) -> Bounds {
        if period <= 0.0 {
            return self.rect.into();
        }
        let mut left = seconds - libm::floor(seconds / period) * period;
        if !self.arrivals.is_empty() {
            let leg = self.arrivals.partition_point(|&arrival| arrival <= left);
            let ((began, from), (ends, to)) = (self.stop(leg), self.stop(leg + 1));
            let share = if ends > began { (left - began) / (ends - began) } else { 0.0 };
            return self.displaced(from + (to - from) * share);
        }
        for (from, to) in self.legs() {
            left -= self.pause;
            let duration = (to - from).length() / self.speed;
            if left <= 0.0 {
                return self.displaced(from);
            } else if left < duration {
                return self.displaced(from + (to - from) * (left / duration));
            }
            left -= duration;
        }
        self.rect.into()
    }

    /// Whether its times rise, and its path and speed are still those of its timetable. The
    /// checker's proofs rest on `speed` being the most that it has.
    pub(super) fn keeps_its_timetable(&self) -> bool {
        let rises = |leg: usize| self.stop(leg).0 < self.stop(leg + 1).0;
        self.arrivals.is_empty()
            || self.arrivals.len() == self.path.len() + 1
                && (0..self.arrivals.len()).all(rises)
                && self.timed_speeds().all(|speed| speed <= self.speed)
    }

    fn timed_speeds(&self) -> impl Iterator<Item = f64> {
        (0..self.arrivals.len()).map(|leg| {
            let ((began, from), (ends, to)) = (self.stop(leg), self.stop(leg + 1));
            (to - from).length() / (ends - began)
        })
    }

    /// The time and the offset of a timetable's stop. Stop 0 is the start.
    fn stop(&self, index: usize) -> (f64, Vec2) {
        let Some(index) = index.checked_sub(1) else { return (0.0, Vec2::ZERO) };
        let time = self.arrivals.get(index).or(self.arrivals.last());
        (time.copied().unwrap_or(0.0), self.path.get(index).copied().unwrap_or(Vec2::ZERO))
    }

    fn displaced(&self, offset: Vec2) -> Bounds {
        Bounds::from(self.rect).moved(to_units(offset.x), to_units(offset.y))
    }

    /// The straight stretches of one period.
    fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let way_back = self.path.iter().rev().skip(1).filter(|_| !self.looped);
        let stops = self.path.iter().chain(way_back).copied().chain([Vec2::ZERO]);
        stops.scan(Vec2::ZERO, |from, to| Some((core::mem::replace(from, to), to)))
    }
}
