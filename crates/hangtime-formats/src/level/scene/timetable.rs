//! Turns a platform's place on each tick into the few stops that describe it.

use hangtime::{Platform, Rect, Vec2};

use crate::level::geometry::{shifted, union};

/// How far, in pixels, a platform may be from where its engine has it on any tick.
const TOLERANCE: f64 = 0.02;

/// A cycle of straight moves, each at its own speed.
#[derive(Clone)]
pub struct Timetable {
    /// The seconds that a cycle takes. It begins and ends with no offset.
    pub period: f64,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Copy)]
pub struct Stop {
    pub seconds: f64,
    pub offset: Vec2,
}

impl Timetable {
    /// `offsets` are evenly spaced in time, and the first and the last are zero. There is no
    /// timetable if the platform leaps, since a rider would be carried along and not left behind.
    pub fn through(offsets: &[Vec2], period: f64) -> Option<Self> {
        let steps: Vec<f64> = offsets.windows(2).map(|it| (it[1] - it[0]).length()).collect();
        let step = |index: usize| steps[index % steps.len()];
        let leaps = |index| step(index + 1) > 4.0 * step(index).max(step(index + 2)) + 1.0;
        if (0..steps.len()).any(leaps) {
            return None;
        }
        let (mut stops, mut from) = (Vec::new(), 0);
        loop {
            from += longest_straight_move(&offsets[from..]);
            if from >= steps.len() {
                return Some(Self { period, stops });
            }
            let seconds = period * from as f64 / steps.len() as f64;
            stops.push(Stop { seconds, offset: offsets[from] });
        }
    }

    pub fn platform(&self, home: Rect) -> Platform {
        let stops: Vec<_> = self.stops.iter().map(|stop| (stop.seconds, stop.offset)).collect();
        Platform::timed(home, &stops, self.period)
    }

    /// All that a box covers on its way round.
    pub fn range(&self, home: Rect) -> Rect {
        self.stops.iter().map(|stop| shifted(home, stop.offset)).fold(home, union)
    }
}

/// How many steps one move at a steady velocity can cover, within the tolerance.
fn longest_straight_move(offsets: &[Vec2]) -> usize {
    // Each offset that is passed narrows the range of velocities that fit, along each axis.
    let mut ranges = [(f64::NEG_INFINITY, f64::INFINITY); 2];
    for (steps, &offset) in offsets.iter().enumerate().skip(1) {
        let (velocity, slack) = ((offset - offsets[0]) / steps as f64, TOLERANCE / steps as f64);
        for (speed, (least, most)) in [velocity.x, velocity.y].into_iter().zip(&mut ranges) {
            if steps > 1 && !(*least..=*most).contains(&speed) {
                return steps - 1;
            }
            (*least, *most) = (least.max(speed - slack), most.min(speed + slack));
        }
    }
    offsets.len().max(2) - 1
}
