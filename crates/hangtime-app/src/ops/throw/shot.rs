//! One flight, from its launch to its end.

use hangtime::ballistics::{BallisticsError, Flight, Moment, degrees};
use hangtime::engine::Engine;
use hangtime::{MAX_TICKS, Vec2};

use super::Result;
use crate::Axes;
use crate::number::significant;
use crate::table::{Cell, Csv};

/// Straight pieces in a drawn curve.
const SEGMENTS: u32 = 200;

/// One flight, from its launch to its landing or its target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// The launch speed, in px/s.
    pub speed: f64,
    /// The launch angle, in degrees.
    pub angle: f64,
    /// The launch velocity, in px/s.
    pub velocity: Vec2,
    /// Seconds from the launch to the end.
    pub airtime: f64,
    /// The highest moment on the way.
    pub apex: Moment<Vec2>,
    /// Where the flight ends, in px.
    pub end: Vec2,
    /// The speed there, in px/s.
    pub impact_speed: f64,
    pub(super) flight: Flight<Vec2>,
    pub(super) tick_rate: f64,
}

impl Shot {
    pub(super) fn new(flight: Flight<Vec2>, airtime: f64, engine: &Engine) -> Result<Self> {
        if airtime * engine.tick_rate() > f64::from(MAX_TICKS) {
            return Err(BallisticsError::TooLong);
        }
        let (start, end) = (flight.at(0.0), flight.at(airtime));
        let higher_end = if end.position.y > start.position.y { end } else { start };
        let velocity = flight.launch_velocity();
        Ok(Self {
            speed: velocity.length(),
            angle: degrees(velocity),
            velocity,
            airtime,
            apex: flight.apex().ok().filter(|apex| apex.time <= airtime).unwrap_or(higher_end),
            end: end.position,
            impact_speed: end.velocity.length(),
            flight,
            tick_rate: engine.tick_rate(),
        })
    }

    /// The airtime in ticks, which is seldom a whole number.
    pub fn ticks(&self) -> f64 {
        self.airtime * self.tick_rate
    }

    /// Points along the flight, close enough to draw as a curve.
    pub fn curve(&self) -> impl Iterator<Item = [f64; 2]> + use<> {
        let moments = self.flight.every(self.airtime / f64::from(SEGMENTS));
        moments.take(SEGMENTS as usize + 1).map(|moment| moment.position.into())
    }

    /// A flight is fastest at one of its ends.
    pub(super) fn end_speeds(&self) -> impl Iterator<Item = f64> + use<> {
        [self.speed, self.impact_speed].into_iter()
    }

    pub(super) fn label(&self) -> String {
        format!("{}°, {} s", significant(self.angle, 5), significant(self.airtime, 4))
    }

    pub(super) fn to_csv(self, vertical: &str, axes: Axes) -> String {
        let mut table = Csv::new(&["tick", "time", "x", vertical, "vx", "vy"]);
        self.rows(axes).for_each(|row| table.row(row));
        table.finish()
    }

    /// Tick, time, place and velocity on each tick before the end, and then at the end.
    pub(super) fn rows(&self, axes: Axes) -> impl Iterator<Item = [Cell<'static>; 6]> + use<> {
        let whole_ticks = 0..(self.ticks() - 1e-6).ceil() as u32;
        let moments = whole_ticks.map(f64::from).zip(self.flight.every(1.0 / self.tick_rate));
        let mut end = self.flight.at(self.airtime);
        end.position = self.end;
        moments.chain([(self.ticks(), end)]).map(
            move |(tick, Moment { time, position, velocity, .. })| {
                let [[x, y], [vx, vy]] = [position, velocity].map(|it| axes.point(it));
                [tick, time, x, y, vx, vy].map(Cell::Number)
            },
        )
    }
}
