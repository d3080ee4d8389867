//! One flight, from its launch to its end.

use hangtime::ballistics::{BallisticsError, Flight, Moment};
use hangtime::engine::Engine;
use hangtime::{MAX_TICKS, Vec2, Vec3};
use hangtime_messages::{Message, msg};

use super::{FlightPlane, Result};
use crate::number::significant;
use crate::table::Cell;

/// Straight pieces in a drawn curve.
const SEGMENTS: u32 = 200;

/// One flight, from its launch to its landing or its target. Lengths are plain, times are seconds
/// and angles are degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// The launch speed.
    pub speed: f64,
    /// The launch angle.
    pub angle: f64,
    /// The launch velocity.
    pub velocity: Vec3,
    /// The time from the launch to the end.
    pub airtime: f64,
    /// The highest moment on the way.
    pub apex: Moment<Vec3>,
    /// Where the flight ends.
    pub end: Vec3,
    /// The speed there.
    pub impact_speed: f64,
    /// The plane that it flies in.
    pub plane: FlightPlane,
    pub(super) flight: Flight<Vec3>,
    pub(super) tick_rate: f64,
}

impl Shot {
    pub(super) fn new(
        flight: Flight<Vec3>,
        airtime: f64,
        plane: FlightPlane,
        engine: &Engine,
    ) -> Result<Self> {
        if airtime * engine.tick_rate() > f64::from(MAX_TICKS) {
            return Err(BallisticsError::TooLong);
        }
        let (start, end) = (flight.at(0.0), flight.at(airtime));
        let higher_end =
            if (end.position - start.position).dot(plane.up) > 0.0 { end } else { start };
        let velocity = flight.launch_velocity();
        Ok(Self {
            speed: velocity.length(),
            angle: plane.angle_of(velocity),
            velocity,
            airtime,
            apex: flight.apex().ok().filter(|apex| apex.time <= airtime).unwrap_or(higher_end),
            end: end.position,
            impact_speed: end.velocity.length(),
            plane,
            flight,
            tick_rate: engine.tick_rate(),
        })
    }

    /// How far along the ground it ends.
    pub fn range(&self) -> f64 {
        self.plane.flatten(self.end).x
    }

    /// Its greatest height above the ground.
    pub fn height(&self) -> f64 {
        self.plane.flatten(self.apex.position).y
    }

    /// The airtime in ticks, which is seldom a whole number.
    pub fn ticks(&self) -> f64 {
        self.airtime * self.tick_rate
    }

    /// Distances and heights along the flight, close enough to draw as a curve.
    pub fn curve(&self) -> impl Iterator<Item = [f64; 2]> + use<> {
        let plane = self.plane;
        self.places().map(move |place| plane.flatten(place).into())
    }

    /// The same points, by their x and y.
    pub(super) fn path(&self) -> impl Iterator<Item = Vec2> + use<> {
        self.places().map(|place| Vec2::new(place.x, place.y))
    }

    fn places(&self) -> impl Iterator<Item = Vec3> + use<> {
        let moments = self.flight.every(self.airtime / f64::from(SEGMENTS));
        moments.take(SEGMENTS as usize + 1).map(|moment| moment.position)
    }

    /// A flight is fastest at one of its ends.
    pub(super) fn end_speeds(&self) -> impl Iterator<Item = f64> + use<> {
        [self.speed, self.impact_speed].into_iter()
    }

    pub(super) fn label(&self) -> Message {
        msg!("chart-shot", angle = significant(self.angle, 5), time = significant(self.airtime, 4))
    }

    /// The tick, the time, the place and the velocity, on each tick before the end and then at the
    /// end. `parts` gives a vector's columns.
    pub(super) fn rows(
        &self,
        parts: impl Fn(Vec3) -> Vec<f64>,
    ) -> impl Iterator<Item = Vec<Cell<'static>>> {
        let whole_ticks = 0..(self.ticks() - 1e-6).ceil() as u32;
        let moments = whole_ticks.map(f64::from).zip(self.flight.every(1.0 / self.tick_rate));
        let mut end = self.flight.at(self.airtime);
        end.position = self.end;
        moments.chain([(self.ticks(), end)]).map(move |(tick, moment)| {
            let numbers = [vec![tick, moment.time], parts(moment.position), parts(moment.velocity)];
            numbers.concat().into_iter().map(Cell::Number).collect()
        })
    }
}

/// The names of the columns of [`Shot::rows`].
pub(super) fn columns(plane: FlightPlane) -> &'static [&'static str] {
    match plane {
        _ if plane.is_3d => &["tick", "time", "x", "y", "z", "vx", "vy", "vz"],
        _ if plane.is_upright() => &["tick", "time", "x", "height", "vx", "vy"],
        _ => &["tick", "time", "x", "y", "vx", "vy"],
    }
}
