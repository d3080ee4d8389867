//! The tick rate, from the column `time`.

use hangtime::TICK_RATES;
use hangtime_messages::{Message, msg};

use crate::source::{Source, SourceError};

/// Times may be rounded, but a gap that is off by this share of a tick is a row too many or too few.
const MOST_UNEVEN: f64 = 0.6;

/// The time between each row and the one before it in its run.
#[derive(Default)]
pub struct Clock {
    gaps: Vec<Gap>,
    runs: usize,
    last: Option<f64>,
}

struct Gap {
    seconds: f64,
    /// Where the later row is in the text.
    at: usize,
}

impl Clock {
    pub fn start_run(&mut self) {
        self.runs += 1;
        self.last = None;
    }

    pub fn tick(&mut self, time: f64, at: usize) {
        self.gaps.extend(self.last.replace(time).map(|last| Gap { seconds: time - last, at }));
    }

    /// The roundest rate that the times allow, if there were any.
    pub fn rate(&self, source: &Source) -> Result<Option<f64>, SourceError> {
        let total: f64 = self.gaps.iter().map(|gap| gap.seconds).sum();
        let tick = total / self.gaps.len() as f64;
        let unevenness = |gap: &Gap| (gap.seconds - tick).abs();
        let Some(worst) = self.gaps.iter().max_by(|a, b| unevenness(a).total_cmp(&unevenness(b)))
        else {
            return Ok(None);
        };
        if unevenness(worst) > MOST_UNEVEN * tick {
            let problem = msg!("trace-uneven", gap = shown(worst.seconds), usual = shown(tick));
            return Err(source.error(Some(source.line_around(worst.at)), problem));
        }
        // Each run's length is as uncertain as a single time is.
        let share_off = 1.5 * unevenness(worst) * self.runs as f64 / total + 1e-6;
        let rate = 1.0 / tick;
        let roundings = [1.0, 10.0, 100.0, 1000.0].map(|scale| (rate * scale).round() / scale);
        let rate =
            roundings.into_iter().find(|it| (it - rate).abs() <= share_off * rate).unwrap_or(rate);
        if !TICK_RATES.contains(&rate) {
            return Err(source.error(None, msg!("trace-bad-rate", tick = shown(tick))));
        }
        Ok(Some(rate))
    }
}

fn shown(seconds: f64) -> Message {
    Message::verbatim((seconds * 1e5).round() / 1e5)
}
