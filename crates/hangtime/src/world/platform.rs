//! Moving platforms, whose place is a pure function of time.

use alloc::vec::Vec;

use super::lattice::{Bounds, to_units};
use super::{Material, Rect, Surface};
use crate::Vec2;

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
}

impl Platform {
    /// A solid platform with a speed in px/s, and no path yet.
    pub fn new(rect: Rect, speed: f64) -> Self {
        let (material, surface) = (Material::Solid, Surface::new());
        Self { rect, speed, path: Vec::new(), pause: 0.0, looped: false, material, surface }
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
