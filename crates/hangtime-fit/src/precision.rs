//! How small a distance is small, for recordings in any unit.

use crate::Recording;
use crate::statistics::{median, quantile};

/// A jump is taken to be at least this many pixels high. A lower one is in a larger unit.
const LEAST_JUMP_PIXELS: f64 = 24.0;

/// The two lengths that every tolerance is a multiple of.
#[derive(Clone, Copy, Debug)]
pub struct Precision {
    /// One pixel, or for a recording in metres or tiles, about what a pixel would be there.
    pub pixel: f64,
    /// How much a step is off because positions were rounded. It is 0 for exact ones.
    pub noise: f64,
}

impl Precision {
    pub fn of(recordings: &[Recording]) -> Self {
        let (mut rises, mut jerks) = (Vec::new(), Vec::new());
        for recording in recordings {
            let steps: Vec<f64> = recording.steps().iter().map(|step| step.y).collect();
            let rising = steps.chunk_by(|a, b| (*a < 0.0) == (*b < 0.0));
            rises.extend(
                rising.filter(|it| it.len() > 2 && it[0] < 0.0).map(|it| -it.iter().sum::<f64>()),
            );
            // On a parabola the third difference of positions is zero, so what is left is noise.
            let flying = steps.windows(3).filter(|steps| !steps.contains(&0.0));
            jerks.extend(flying.map(|steps| (steps[0] - 2.0 * steps[1] + steps[2]).abs()));
        }
        let jump_height = quantile(rises, 0.9).unwrap_or(LEAST_JUMP_PIXELS);
        Self {
            pixel: (jump_height / LEAST_JUMP_PIXELS).min(1.0),
            noise: median(jerks).unwrap_or(0.0),
        }
    }

    /// Physics engines let a resting body tremble by about this much. Godot's does by 0.08 px.
    pub fn jitter(self) -> f64 {
        0.15 * self.pixel
    }

    /// Steps that differ by less than this are the same step.
    pub fn step(self) -> f64 {
        1e-4 * self.pixel + 1.5 * self.noise
    }
}
