//! The throw calculator's answers as JSON, CSV and a chart.
//!
//! Heights are above level ground, and angles turn from the right toward up, in degrees.

mod aim;
mod level;
mod request;
mod shot;

use hangtime::Vec2;
use hangtime::ballistics::{BallisticsError, Drag, Physics, Plane, polar};
use hangtime::engine::Engine;
use hangtime_messages::{Message, Voice, msg};
use serde::Serialize;
use serde_json::json;

pub use aim::{AimReport, Shortfall, Wish};
pub use level::HitReport;
pub use request::{AimRequest, FlightOptions, ThrowRequest};
pub use shot::Shot;

use crate::draw::chart::{Chart, Mark};
use crate::draw::palette::{BLUE, MUTED};
use crate::number::{short, significant};
use crate::open::Remark;
use crate::ops::Answer;

type Result<T> = std::result::Result<T, BallisticsError>;

/// Where a throw starts and what it flies through. Values are checked when a question is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thrower {
    /// The size of gravity, in px/s².
    pub gravity: f64,
    /// The launch point's height above the ground, in px.
    pub from_height: f64,
    /// Air resistance, for the exact engine.
    pub drag: Drag,
    /// The fastest fall, in px/s.
    pub max_fall_speed: Option<f64>,
    /// The engine whose stepping the answers are exact for.
    pub engine: Engine,
}

impl Thrower {
    /// Where a throw at this speed in px/s and this angle lands, and the angle that goes farthest.
    pub fn throw(self, speed: f64, angle: f64) -> Result<ThrowReport> {
        let shot = self.to_height(0.0, speed, angle)?;
        Ok(ThrowReport { thrower: self, shot, farthest: self.farthest(0.0, speed) })
    }

    /// The physics with `down` as the direction of gravity.
    fn physics_toward(&self, down: Vec2) -> Result<Physics<Vec2>> {
        let physics = Physics::new(down * self.gravity)?.with_drag(self.drag)?;
        let physics = physics.with_engine(self.engine)?;
        self.max_fall_speed.map_or(Ok(physics), |cap| physics.with_max_fall_speed(cap))
    }

    fn physics(&self) -> Result<Physics<Vec2>> {
        self.physics_toward(Vec2::new(0.0, -1.0))
    }

    fn origin(&self) -> Vec2 {
        Vec2::new(0.0, self.from_height)
    }

    /// A throw until it comes down through `height`.
    fn to_height(self, height: f64, speed: f64, angle: f64) -> Result<Shot> {
        let flight = self.physics()?.throw(self.origin(), polar(speed, angle))?;
        let landing = flight.landing(Plane::new(Vec2::new(0.0, height), Vec2::new(0.0, 1.0))?)?;
        let shot = Shot::new(flight, landing.time, &self.engine)?;
        Ok(Shot { speed, angle, end: landing.position, ..shot })
    }

    /// The longest throw that comes down through `height`, if any does.
    fn farthest(&self, height: f64, speed: f64) -> Option<Shot> {
        let angle = self.physics().ok()?.best_angle(speed, self.from_height - height).ok()?;
        self.to_height(height, speed, angle).ok()
    }

    /// A sentence if any of these speeds in px/s meets the engine's cap.
    fn cap_warning(&self, mut speeds: impl Iterator<Item = f64>) -> Option<Remark> {
        let cap = self.engine.speed_cap().filter(|cap| speeds.any(|speed| speed >= cap * 0.999))?;
        let engine = Message::from(&self.engine);
        Some(Remark::warning(msg!("throw-capped", engine, cap = short(cap))))
    }

    fn chart(&self, title: &str) -> Chart {
        let mut parts = vec![format!("gravity {} px/s²", short(self.gravity))];
        match self.drag {
            Drag::Linear(k) => parts.push(format!("linear drag {}/s", short(k))),
            Drag::Quadratic(k) => parts.push(format!("quadratic drag {}/px", short(k))),
            _ => {}
        }
        parts.extend(self.max_fall_speed.map(|cap| format!("fall cap {} px/s", short(cap))));
        if !self.engine.is_exact() {
            parts.push(format!("{} at {} Hz", self.engine.title(), short(self.engine.tick_rate())));
        }
        Chart::new(title, &parts.join(", "), ["distance (px)", "height (px)"])
    }
}

/// A throw at a given angle. Its document is that of `hangtime throw --angle --json`.
#[derive(Clone, Debug)]
pub struct ThrowReport {
    thrower: Thrower,
    shot: Shot,
    farthest: Option<Shot>,
}

impl ThrowReport {
    /// The throw that was asked about, up to its landing.
    pub fn shot(&self) -> &Shot {
        &self.shot
    }

    /// The throw of the same speed that goes farthest. There is none without gravity.
    pub fn farthest(&self) -> Option<&Shot> {
        self.farthest.as_ref()
    }

    /// What spoils the throw.
    pub fn remarks(&self) -> Vec<Remark> {
        self.thrower.cap_warning(self.shot.end_speeds()).into_iter().collect()
    }

    /// A chart of the throw beside the farthest one.
    pub fn to_svg(&self) -> String {
        let mut chart = self.thrower.chart(&format!("A throw at {} px/s", short(self.shot.speed)));
        let label = |shot: &Shot| format!("{}, {} px", shot.label(), significant(shot.end.x, 5));
        if let Some(best) = self.farthest.filter(|best| best.angle != self.shot.angle) {
            chart.add(&format!("farthest: {}", label(&best)), MUTED, Mark::Dashed, best.curve());
        }
        chart.add(&label(&self.shot), BLUE, Mark::Line, self.shot.curve());
        chart.to_svg()
    }

    /// A row for each tick and one for the landing: `tick`, `time`, `x`, `height`, `vx`, `vy`.
    pub fn to_csv(&self) -> String {
        self.shot.to_csv("height", crate::Axes::default())
    }
}

impl Answer for ThrowReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        let shot = &self.shot;
        json!({
            "engine": self.thrower.engine.name(),
            "airtime": shot.airtime,
            "range": shot.end.x,
            "height": shot.apex.position.y,
            "time_to_apex": shot.apex.time,
            "velocity": <[f64; 2]>::from(shot.velocity),
            "impact_speed": shot.impact_speed,
            "best_angle": self.farthest.map(|best| best.angle),
            "best_range": self.farthest.map(|best| best.end.x),
            "warnings": Remark::warnings(&self.remarks(), voice),
        })
    }
}
