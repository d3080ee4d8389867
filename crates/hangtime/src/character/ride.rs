//! Being carried and pushed by moving platforms.

use super::travel::Mover;
use crate::Ground;
use crate::world::lattice::{Bounds, Units, to_pixels};
use crate::world::piece::Piece;
use crate::world::scene::{Scene, Support};
use crate::world::walk::Gait;

/// A move to the right and downward.
type Shift = (Units, Units);

impl Mover<'_> {
    /// Moves the body with the platform that it `rides`, then out of the way of every platform.
    /// Returns whether there was no room to get out of the way of a solid one.
    pub(super) fn meet_platforms(&mut self, before: &Scene, rides: bool) -> bool {
        let (now, start) = (self.scene, self.body);
        if rides && let Some(index) = before.footing(start).and_then(|support| support.platform) {
            let [old, new] = [before, &now].map(|at| at.platform(index).bounds());
            self.shove(index, new.left - old.left, new.top - old.top);
        }
        let (mut is_squeezed, mut next) = (false, 0);
        while let Some((index, (x, y))) = self.first_push(before, start, next) {
            self.shove(index, x, y);
            is_squeezed |=
                now.platform(index).is_solid() && self.push(before, start, index).is_some();
            next = index + 1;
        }
        is_squeezed
    }

    /// The first platform from index `from` on that pushes the body. Going by index, and not by
    /// place, keeps a mirrored level mirrored.
    fn first_push(&self, before: &Scene, start: Bounds, from: u32) -> Option<(u32, Shift)> {
        let mut first = None;
        self.scene.visit_platform_indices(start.union(self.body), &mut |index| {
            if index >= from
                && first.is_none_or(|(first, _)| index < first)
                && let Some(shift) = self.push(before, start, index)
            {
                first = Some((index, shift));
            }
        });
        first
    }

    fn push(&self, before: &Scene, start: Bounds, index: u32) -> Option<Shift> {
        let [old, new] = [before, &self.scene].map(|at| at.platform(index));
        keep_side(start, old.bounds(), self.body, &new).filter(|_| new.kind.meets(before.floors))
    }

    /// Moves the body as far as everything but the platform that moves it allows.
    fn shove(&mut self, platform: u32, x: Units, y: Units) {
        let scene = Scene { ignored_platform: Some(platform), ..self.scene };
        if y < 0 {
            self.body = self.body.moved(0, -scene.headroom(self.body, -y));
        }
        if x != 0 {
            self.body = scene.walk(self.body, x, Gait::Follow).0;
        }
        if y > 0 {
            self.body = self.body.moved(0, scene.fall(self.body, y, false).0);
        }
    }

    /// What the motor is told of the ground under the feet at the end of this tick.
    #[inline]
    pub(super) fn ground(&self, support: &Support, tick: u64) -> Ground {
        let (world, rate) = (self.scene.world, self.profile.tick_rate());
        // The coming tick's speed, since that is the tick on which a jump would inherit it.
        let (side_speed, up_speed) = support.platform.map_or((0.0, 0.0), |index| {
            // What the game will do next is not known, so its platforms are taken to go on alike.
            let next =
                Scene { seconds: tick.wrapping_add(1) as f64 / rate, moved_ticks: 2, ..self.scene };
            let [now, next] = [self.scene, next].map(|at| at.platform(index).bounds());
            (to_pixels(next.left - now.left) * rate, to_pixels(now.top - next.top) * rate)
        });
        Ground {
            gradient: support.gradient,
            side_speed,
            up_speed,
            is_one_way: support.is_one_way,
            surface: *world.surface(support.surface),
        }
    }
}

/// The move that keeps the body on the side of a platform where it began the tick.
fn keep_side(start: Bounds, old: Bounds, body: Bounds, platform: &Piece) -> Option<Shift> {
    let new = platform.bounds();
    let shares_columns = body.overlaps_in_x(new);
    let shares_rows = body.top < new.bottom && body.bottom > new.top;
    if shares_columns && start.bottom <= old.top && body.bottom > new.top {
        Some((0, new.top - body.bottom))
    } else if !platform.is_solid() {
        None
    } else if shares_columns && start.top >= old.bottom && body.top < new.bottom {
        Some((0, new.bottom - body.top))
    } else if shares_rows && start.right <= old.left && body.right > new.left {
        Some((new.left - body.right, 0))
    } else if shares_rows && start.left >= old.right && body.left < new.right {
        Some((new.right - body.left, 0))
    } else {
        None
    }
}
