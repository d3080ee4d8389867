//! The throw calculator: where a throw lands, the launches that hit a target, and the first hit in
//! a level.
//!
//! Vectors have y up, and angles turn from the right toward up, in degrees. The ground lies square
//! to gravity, and heights are above it.

mod aim;
mod landing;
mod level;
mod request;
mod shot;
mod space;

use hangtime::ballistics::{BallisticsError, Drag, Physics, Plane, Vector, polar};
use hangtime::engine::Engine;
use hangtime::{Vec2, Vec3};
use hangtime_messages::{Message, Voice, msg};

pub use aim::{AimReport, Shortfall};
pub use landing::ThrowReport;
pub use level::HitReport;
pub use request::{AimRequest, FlightOptions, ThrowRequest};
pub use shot::Shot;
pub use space::FlightPlane;

use crate::draw::chart::Chart;
use crate::number::short;
use crate::open::Remark;

type Result<T> = std::result::Result<T, BallisticsError>;

/// Where a throw starts and what it flies through, in plain lengths and seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Thrower {
    gravity: Vec3,
    is_3d: bool,
    /// The launch point's height above the ground.
    from_height: f64,
    drag: Drag,
    max_fall_speed: Option<f64>,
    engine: Engine,
    /// What a plain length is called.
    unit: &'static str,
}

/// How a throw sets off.
#[derive(Clone, Copy)]
enum Launch {
    /// At a speed and an angle, which the report repeats to the digit.
    Polar {
        speed: f64,
        angle: f64,
    },
    Velocity(Vec3),
}

impl Launch {
    fn velocity(self) -> Vec3 {
        match self {
            Self::Polar { speed, angle } => space::in_space(polar(speed, angle)),
            Self::Velocity(velocity) => velocity,
        }
    }
}

impl Thrower {
    fn physics_under<V: Vector>(&self, gravity: V) -> Result<Physics<V>> {
        let physics = Physics::new(gravity)?.with_drag(self.drag)?.with_engine(self.engine)?;
        self.max_fall_speed.map_or(Ok(physics), |cap| physics.with_max_fall_speed(cap))
    }

    fn physics(&self) -> Result<Physics<Vec3>> {
        self.physics_under(self.gravity)
    }

    fn plane(&self, heading: Vec3) -> FlightPlane {
        FlightPlane::new(self.gravity, heading, self.is_3d)
    }

    fn origin(&self) -> Vec3 {
        self.plane(Vec3::ZERO).lift(Vec2::new(0.0, self.from_height))
    }

    /// A throw until it comes down through `height`.
    fn to_height(self, height: f64, launch: Launch) -> Result<Shot> {
        let plane = self.plane(launch.velocity());
        let flight = self.physics()?.throw(self.origin(), launch.velocity())?;
        let landing = flight.landing(Plane::new(plane.up * height, plane.up)?)?;
        let shot =
            Shot { end: landing.position, ..Shot::new(flight, landing.time, plane, &self.engine)? };
        Ok(match launch {
            Launch::Polar { speed, angle } => Shot { speed, angle, ..shot },
            Launch::Velocity(_) => shot,
        })
    }

    /// The longest throw in `plane` that comes down through `height`, if any does. It goes the way
    /// that distances count, or else `backward`.
    fn farthest(
        &self,
        plane: FlightPlane,
        height: f64,
        speed: f64,
        backward: bool,
    ) -> Option<Shot> {
        let angle = self.physics().ok()?.best_angle(speed, self.from_height - height).ok()?;
        let angle = if backward { 180.0 - angle } else { angle };
        let launch = if plane.is_upright() {
            Launch::Polar { speed, angle }
        } else {
            Launch::Velocity(plane.lift(polar(speed, angle)))
        };
        self.to_height(height, launch).ok()
    }

    /// What spoils a throw that meets these speeds.
    fn remarks(&self, mut speeds: impl Iterator<Item = f64>) -> Vec<Remark> {
        let engine = Message::from(&self.engine);
        let cap = self.engine.speed_cap().filter(|cap| speeds.any(|speed| speed >= cap * 0.999));
        let capped = cap.map(|cap| msg!("throw-capped", engine = &engine, cap = self.speed(cap)));
        let unverified = (!self.engine.is_verified()).then(|| msg!("throw-unverified", engine));
        capped.into_iter().chain(unverified).map(Remark::warning).collect()
    }

    fn speed(&self, speed: f64) -> String {
        format!("{} {}/s", short(speed), self.unit)
    }

    fn chart(&self, title: &Message, voice: Voice) -> Chart {
        let (unit, gravity) = (self.unit, short(self.gravity.length()));
        let mut parts = vec![msg!("chart-gravity", gravity, unit)];
        match self.drag {
            Drag::Linear(k) => parts.push(msg!("chart-linear-drag", drag = short(k))),
            Drag::Quadratic(k) => parts.push(msg!("chart-quadratic-drag", drag = short(k), unit)),
            _ => {}
        }
        parts
            .extend(self.max_fall_speed.map(|cap| msg!("chart-fall-cap", speed = self.speed(cap))));
        if !self.engine.is_exact() {
            let (engine, rate) = (Message::from(&self.engine), short(self.engine.tick_rate()));
            parts.push(msg!("chart-engine", engine, rate));
        }
        let [x, y] =
            [msg!("chart-distance", unit), msg!("chart-height", unit)].map(|it| voice.say(&it));
        Chart::new(&voice.say(title), &voice.say(&msg!("verbatim", text = parts)), [&x, &y])
    }
}
