//! Sideways momentum, which the finest pass follows through each flight from a floor.
//!
//! A stride differs from the last by no more than the body can steer. So a body that has got far
//! from its floor in a few ticks is still moving away, and cannot turn back at once. That is what
//! keeps a heavy one from jumping out round an overhang and back onto it.

use hangtime::Side;
use hangtime::analysis::Units;

use super::spans::Span;

pub(super) const SIDES: [Side; 2] = [Side::Left, Side::Right];

/// The most by which one sideways stride differs from the last.
#[derive(Clone, Copy, Debug)]
pub(super) struct Inertia {
    pub in_air: Units,
    /// How much more than that it may be between a tick on the ground and the first in the air.
    pub off_ground: Units,
    pub top_stride: Units,
}

/// What is known of the strides of bodies that left one floor on one tick.
#[derive(Clone, Debug)]
pub(super) struct Momentum {
    inertia: Inertia,
    /// The strides that they have made since.
    age: i64,
    /// In the order of [`SIDES`].
    outward: [Outward; 2],
}

/// The motion toward one side, with every column and stride counted toward that side.
#[derive(Clone, Copy, Debug)]
struct Outward {
    /// No body began beyond this.
    origin: Units,
    /// The last stride was at least this, for bodies that no wall has stopped.
    least_stride: Units,
    /// The hindmost that a body can be if one has.
    stopped: Option<Runner>,
}

/// A body that steers back as hard as it can.
#[derive(Clone, Copy, Debug)]
struct Runner {
    column: Units,
    stride: Units,
}

impl Momentum {
    /// Before the first tick of a jump from this floor.
    pub fn of_jump(inertia: Inertia, floor: Span) -> Self {
        let least_stride = -inertia.top_stride;
        let outward =
            |side| Outward { origin: floor.toward(side).max, least_stride, stopped: None };
        Self { inertia, age: 0, outward: SIDES.map(outward) }
    }

    /// After a tick that began on this floor and walked off it.
    pub fn of_walk(inertia: Inertia, floor: Span) -> Self {
        Self { age: 1, ..Self::of_jump(inertia, floor.grown(inertia.off_ground)) }
    }

    /// Whether these columns all lie beyond the floor, to one side.
    pub fn is_clear_of_floor(&self, columns: Span) -> bool {
        SIDES.iter().zip(&self.outward).any(|(&side, it)| columns.toward(side).min > it.origin)
    }

    /// Moves on by a stride, for bodies that are all in these columns.
    pub fn advance(&mut self, from: Span) {
        let (Inertia { in_air, top_stride, .. }, age) = (self.inertia, self.age);
        let slowed = |stride: Units| (stride - in_air).max(-top_stride);
        for (side, outward) in SIDES.into_iter().zip(&mut self.outward) {
            let distance = from.toward(side).min - outward.origin;
            if age > 0 && distance > 0 {
                // The last stride is shortest if the body has been braking since it left.
                let braked = distance / age - (in_air * (age - 1) + 1) / 2;
                outward.least_stride = outward.least_stride.max(braked);
            }
            outward.least_stride = slowed(outward.least_stride);
            if let Some(runner) = &mut outward.stopped {
                runner.stride = slowed(runner.stride);
                runner.column += runner.stride;
            }
        }
        self.age += 1;
    }

    /// Where that stride can end.
    pub fn ends_of_stride(&self, from: Span) -> Span {
        SIDES.into_iter().zip(self.outward).fold(Span::ALL, |allowed, (side, outward)| {
            let rear = from.toward(side).min + outward.least_stride;
            let rear = outward.stopped.map_or(rear, |runner| rear.min(runner.column));
            allowed.and(Span::new(rear, Span::ALL.max).toward(side))
        })
    }

    /// A wall on this side may have stopped bodies in any of these columns.
    pub fn stop(&mut self, side: Side, columns: Span) {
        let (outward, mut columns) = (self.toward(side), columns.toward(side));
        // Short of the origin, a body at rest is like one that leaves the floor later.
        if outward.least_stride <= 0 {
            columns.min = columns.min.max(outward.origin + 1);
        }
        if !columns.is_empty() {
            let runner = outward.stopped.get_or_insert(Runner { column: columns.min, stride: 0 });
            runner.column = runner.column.min(columns.min);
        }
    }

    /// Corner correction may have moved bodies this far toward a side and into these columns, with
    /// no change to their speed.
    pub fn slip(&mut self, side: Side, distance: Units, to: Span) {
        let outward = self.toward(side);
        if to.toward(side).max > outward.origin {
            outward.origin += distance;
        }
        if let Some(runner) = &mut self.outward[usize::from(side == Side::Left)].stopped {
            runner.column -= distance;
        }
    }

    fn toward(&mut self, side: Side) -> &mut Outward {
        &mut self.outward[usize::from(side == Side::Right)]
    }
}
