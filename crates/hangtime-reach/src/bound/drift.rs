//! The loose bound, for where the close one gives up: a body may drift sideways without limit,
//! but it cannot pass a solid, nor get higher above its last hold than its best moves allow.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hangtime::analysis::{self, Air, Bounds, FAR, Units, to_units};
use rustc_hash::FxHashMap;

use super::cover::Cover;
use super::space::Space;
use super::spans::{Span, Spans};

/// Where a body at these feet may get to. `None` if that takes more work than `budget`.
pub(super) fn drift(space: &Space, feet: Bounds, most: Most, budget: usize) -> Option<Cover> {
    let mut cover = Cover { longest_move: most.tick_move, ..Cover::new(space) };
    let has_wall_jump = Air::wall_jump(space.profile).is_some();
    // By band and room: the highest row that a body may rise to from there.
    let mut highest = FxHashMap::<(usize, Units), Units>::default();
    let start = space.bands_over((feet.bottom, feet.bottom)).start;
    let mut queue =
        BinaryHeap::from([Reverse((feet.bottom - most.rise, start, (feet.left, feet.right)))]);
    let (mut work, mut is_paid_for) = (0, vec![false; space.len()]);

    while let Some(Reverse((limit, index, entry))) = queue.pop() {
        let (band, rows) = (space.band(index), space.rows(index));
        work += 1 + if std::mem::replace(&mut is_paid_for[index], true) { 0 } else { band.cost };
        if work > budget {
            return None;
        }
        for room in band.free.meeting(entry) {
            let here = Spans::of(room);
            let holds = [&band.floor, &band.ladder, &band.platform];
            let has_hold = holds.iter().any(|hold| here.meets(hold))
                || (has_wall_jump && here.meets(&band.wall));
            let limit = if has_hold { limit.min(rows.0 - most.rise) } else { limit };
            if highest.get(&(index, room.0)).is_some_and(|&known| known <= limit) {
                continue;
            }
            highest.insert((index, room.0), limit);
            cover.visit(space, index, &here);
            cover.stood[index].add(&here.and(&band.floor));
            cover.stood[index].add(&here.and(&band.platform));
            cover.trace(limit.max(rows.0), &here);

            let entry: Span = (room.0 - 2, room.1 + 2);
            let above = index.checked_sub(1).filter(|_| limit < rows.0);
            let below = Some(index + 1).filter(|&below| below < space.len());
            queue.extend(above.into_iter().chain(below).map(|next| Reverse((limit, next, entry))));
        }
    }
    Some(cover)
}

/// The most that a body can do in a level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Most {
    /// The height that it gains between holds.
    pub(super) rise: Units,
    /// The length of one tick's move.
    pub(super) tick_move: Units,
    /// Its upward speed, and the speed of the fastest platform, in px/s.
    pub(super) up_speed: f64,
    pub(super) platform_speed: f64,
}

impl Most {
    /// Only solids limit the body.
    pub(super) const UNLIMITED: Self =
        Self { rise: 4 * FAR, tick_move: 0, up_speed: 0.0, platform_speed: 0.0 };

    /// For a body that now has this upward speed in px/s.
    pub(super) fn of(space: &Space, present_speed: f64) -> Self {
        let (profile, moveset) = (space.profile, &space.moveset);
        let platforms = space.level.world.platforms().iter();
        // The margin covers the rounding of a platform's speed to the lattice and to 32 bits.
        let platform = platforms.map(|platform| platform.speed * 1.0001 + 0.01).fold(0.0, f64::max);
        let run = analysis::to_pixels(space.ground_step()) / moveset.tick_seconds;
        let gradient =
            if space.features.has_slopes { moveset.walk.max_gradient * 1.0001 } else { 0.0 };
        let inherited = platform * moveset.jump.platform_inheritance
            + run * gradient * moveset.jump.slope_inheritance;
        let launches = [
            present_speed,
            Air::jump(profile).speed() + inherited,
            Air::spring(profile, space.features.highest_spring).speed(),
            Air::wall_jump(profile).map_or(0.0, Air::speed),
        ];
        let analysis::Ascent { height, speed: fastest } =
            analysis::highest_ascent(profile, launches.into_iter().fold(0.0, f64::max));
        let vertical = (fastest * moveset.tick_seconds)
            .max(moveset.jump.max_fall_speed * moveset.tick_seconds);
        let carried = (2.0 * platform + run) * moveset.tick_seconds * gradient.max(1.0);
        let steps = moveset.walk.step_up + moveset.walk.step_down + moveset.jump.corner_correction;
        let climb = moveset.climb_speed.unwrap_or(0.0) * moveset.tick_seconds;
        Self {
            rise: to_units(height + climb).max(moveset.walk.step_up) + 1,
            tick_move: to_units(vertical + carried + climb) + steps,
            up_speed: fastest,
            platform_speed: platform,
        }
    }
}
