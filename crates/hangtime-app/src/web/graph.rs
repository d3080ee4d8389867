//! The calculators' reports with points to draw, for a page that has its own colours and words.

use hangtime_messages::Voice;
use serde::Serialize;
use serde_json::{Value, json};

use crate::ops::Answer;
use crate::ops::jump::JumpReport;
use crate::ops::speed::SpeedReport;
use crate::ops::throw::{AimReport, Shot, ThrowReport};

/// Straight pieces in a curve.
const SEGMENTS: u32 = 100;

/// A longer jump shows only some of its ticks.
const MAX_DOTS: u32 = 1000;

/// A report whose document has one more field.
pub struct Graphed<R> {
    report: R,
    graph: Value,
}

impl<R: Answer> Answer for Graphed<R> {
    fn document(&self, voice: Voice) -> impl Serialize {
        #[derive(Serialize)]
        struct Document<'a, D> {
            #[serde(flatten)]
            report: D,
            graph: &'a Value,
        }
        Document { report: self.report.document(voice), graph: &self.graph }
    }
}

/// Height against seconds, ideal and stepped.
pub fn jump(report: JumpReport) -> Graphed<JumpReport> {
    let (jump, ideal) = (report.jump(), report.jump().ideal());
    let stride = jump.stepped().ticks.div_ceil(MAX_DOTS).max(1) as usize;
    let ticks = (0u32..).zip(jump.heights()).step_by(stride);
    let dot = |(tick, height)| [f64::from(tick) / jump.engine().tick_rate(), height];
    let graph = json!({
        "ideal": curve(ideal.airtime(), |time| ideal.height_at(time)),
        "stepped": ticks.map(dot).collect::<Vec<_>>(),
    });
    Graphed { report, graph }
}

/// Height against distance, beside the farthest throw.
pub fn throw(report: ThrowReport) -> Graphed<ThrowReport> {
    let farthest = report.farthest.as_ref().map(path).unwrap_or_default();
    let graph = json!({ "path": path(&report.shot), "farthest": farthest });
    Graphed { report, graph }
}

/// Height against distance for each solution, or for the farthest throw if there is none.
pub fn aim(report: AimReport) -> Graphed<AimReport> {
    let farthest = report.shortfall.as_ref().and_then(|shortfall| shortfall.farthest.as_ref());
    let graph = json!({
        "paths": report.solutions.iter().map(path).collect::<Vec<_>>(),
        "farthest": farthest.map(path).unwrap_or_default(),
        "target": report.target(),
    });
    Graphed { report, graph }
}

/// Distance against seconds: until the body stops, or else for one second.
pub fn speed(report: SpeedReport) -> Graphed<SpeedReport> {
    let speed = report.per_second;
    let distance = match report.stopping_distance.filter(|&slide| slide > 0.0) {
        Some(slide) => {
            let (slide, seconds) = (slide.copysign(speed), slide / speed.abs());
            match report.friction {
                // Friction never quite stops a body; five time constants cover 99% of the way.
                Some(_) => curve(5.0 * seconds, |time| -slide * (-time / seconds).exp_m1()),
                None => curve(2.0 * seconds, |time| speed * time * (1.0 - time / (4.0 * seconds))),
            }
        }
        None if report.is_acceleration => curve(1.0, |time| speed * time * time / 2.0),
        None => curve(1.0, |time| speed * time),
    };
    Graphed { report, graph: json!({ "distance": distance }) }
}

fn path(shot: &Shot) -> Vec<[f64; 2]> {
    shot.curve().collect()
}

fn curve(seconds: f64, value_at: impl Fn(f64) -> f64) -> Vec<[f64; 2]> {
    let times = (0..=SEGMENTS).map(|index| seconds * f64::from(index) / f64::from(SEGMENTS));
    times.map(|time| [time, value_at(time)]).collect()
}
