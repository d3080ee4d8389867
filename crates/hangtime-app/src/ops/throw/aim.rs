//! The launches that hit a target.

use hangtime::Vec3;
use hangtime::ballistics::{BallisticsError, Launch};
use hangtime_messages::{Voice, msg};
use serde::Serialize;
use serde_json::json;

use super::shot::columns;
use super::{FlightPlane, Result, Shot, Thrower};
use crate::Error;
use crate::draw::chart::Mark;
use crate::draw::palette::{BLUE, MUTED, ORANGE, RED};
use crate::number::short;
use crate::open::Remark;
use crate::ops::Answer;
use crate::table::{Cell, Csv};

/// What fixes a launch, besides its target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wish {
    /// This launch speed. It gives a low and a high arc.
    Speed(f64),
    /// This flight time.
    Airtime(f64),
    /// This greatest height above the ground.
    Apex(f64),
    /// The least speed that reaches.
    LeastSpeed,
}

/// By how much a target is out of range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortfall {
    /// The speed that would reach, unless none does.
    pub least_speed: Option<f64>,
    /// The longest throw at the given speed that comes down at the target's height, if any does.
    pub farthest: Option<Shot>,
}

/// The launches that hit a target. Its document is that of `hangtime throw --target --json`.
#[derive(Clone, Debug)]
pub struct AimReport {
    thrower: Thrower,
    target: Vec3,
    /// The launches that hit, earliest arrival first.
    pub solutions: Vec<Shot>,
    /// Why there are none, if there are none.
    pub shortfall: Option<Shortfall>,
    /// What spoils the throw, or may have been misread.
    pub remarks: Vec<Remark>,
}

impl AimReport {
    /// Aims at a `target` that moves at `drift`. One that is out of range is no error.
    pub(super) fn new(thrower: Thrower, target: Vec3, drift: Vec3, wish: Wish) -> Result<Self> {
        let physics = thrower.physics()?;
        let aim = physics.aim(thrower.origin(), target).leading(drift);
        let alone = |launch| [Some(launch), None];
        let launches = match wish {
            Wish::Speed(speed) => aim.at_speed(speed).map(|arcs| [Some(arcs.low), arcs.high]),
            Wish::Airtime(time) => aim.in_time(time).map(alone),
            Wish::Apex(height) => aim.with_apex(height - thrower.from_height).map(alone),
            Wish::LeastSpeed => aim.least_speed().map(alone),
        };
        let shot = |Launch { velocity, time, .. }| {
            let flight = physics.throw(thrower.origin(), velocity)?;
            let shot = Shot::new(flight, time, thrower.plane(velocity), &thrower.engine)?;
            Ok(Shot { end: target + drift * time, ..shot })
        };
        let short_by =
            |least_speed| (Vec::new(), Some(Shortfall::new(&thrower, target, wish, least_speed)));
        let (solutions, shortfall) = match launches {
            Ok(launches) => {
                (launches.into_iter().flatten().map(shot).collect::<Result<_>>()?, None)
            }
            Err(BallisticsError::OutOfRange { least_speed }) => short_by(Some(least_speed)),
            Err(BallisticsError::NoLaunch) => short_by(None),
            Err(error) => return Err(error),
        };
        let needed = shortfall.and_then(|shortfall| shortfall.least_speed);
        let remarks = thrower.remarks(solutions.iter().flat_map(Shot::end_speeds).chain(needed));
        Ok(Self { thrower, target, solutions, shortfall, remarks })
    }

    /// What its lengths are in.
    pub fn length_unit(&self) -> &'static str {
        self.thrower.unit
    }

    /// The target's distance along the ground, and its height.
    pub fn target(&self) -> [f64; 2] {
        self.plane().flatten(self.target).into()
    }

    /// The finding that the target is out of range, if it is.
    pub fn out_of_range(&self) -> Option<Error> {
        let Shortfall { least_speed, farthest } = self.shortfall?;
        let problem = farthest.map_or(msg!("throw-out-of-range"), |shot| {
            msg!(
                "throw-out-of-range-by",
                range = format!("{} {}", short(shot.range().abs()), self.thrower.unit)
            )
        });
        Some(Error::new(problem).finding().help(match least_speed {
            Some(least) => msg!("throw-help-speed", speed = self.thrower.speed(rounded_up(least))),
            None => msg!("throw-help-held-back"),
        }))
    }

    /// A chart of the target and each launch, or of the farthest throw if none hits.
    pub fn to_svg(&self, voice: Voice) -> String {
        let mut chart =
            self.thrower.chart(&msg!("chart-aim", hits = self.shortfall.is_none()), voice);
        let label = |shot: &Shot| {
            msg!("chart-launch", speed = self.thrower.speed(shot.speed), shot = shot.label())
        };
        for (shot, colour) in self.solutions.iter().zip([BLUE, ORANGE]) {
            chart.add(&voice.say(&label(shot)), colour, Mark::Line, shot.curve());
        }
        if let Some(shot) = self.shortfall.and_then(|shortfall| shortfall.farthest) {
            let label = voice.say(&msg!("chart-farthest", shot = label(&shot)));
            chart.add(&label, MUTED, Mark::Dashed, shot.curve());
        }
        if let Some(last) = self.solutions.last().filter(|last| last.end != self.target) {
            let path = [self.target(), last.plane.flatten(last.end).into()];
            chart.add(&voice.say(&msg!("chart-target-path")), RED, Mark::Dashed, path);
        }
        chart.add(&voice.say(&msg!("chart-target")), RED, Mark::Rings, [self.target()]);
        chart.to_svg()
    }

    /// For each solution, a row for each tick and one for the hit, after the name of its `arc`.
    pub fn to_csv(&self) -> String {
        let names: &[&str] = if self.solutions.len() == 2 { &["low", "high"] } else { &["only"] };
        let mut table = Csv::new(&[&["arc"], columns(self.plane())].concat());
        for (shot, name) in self.solutions.iter().zip(names) {
            let rows = shot.rows(|vector| shot.plane.parts(vector));
            rows.for_each(|row| table.row([Cell::Text(name)].into_iter().chain(row)));
        }
        table.finish()
    }

    fn plane(&self) -> FlightPlane {
        self.thrower.plane(self.target)
    }
}

impl Shortfall {
    fn new(thrower: &Thrower, target: Vec3, wish: Wish, least_speed: Option<f64>) -> Self {
        let plane = thrower.plane(target);
        let place = plane.flatten(target);
        let farthest = match wish {
            Wish::Speed(speed) => thrower.farthest(plane, place.y, speed, place.x < 0.0),
            _ => None,
        };
        Self { least_speed, farthest }
    }
}

/// So that the speed as printed is enough.
fn rounded_up(value: f64) -> f64 {
    let last_digit = 10_f64.powf(value.log10().floor() - 5.0).min(1.0);
    (value * (1.0 - 1e-12) / last_digit).ceil() * last_digit
}

impl Answer for AimReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        let solution = |shot: &Shot| {
            json!({
                "angle": shot.angle,
                "airtime": shot.airtime,
                "speed": shot.speed,
                "velocity": shot.plane.parts(shot.velocity),
                "height": shot.height(),
                "hit": shot.plane.parts(shot.end),
            })
        };
        json!({
            "engine": self.thrower.engine.name(),
            "length_unit": self.thrower.unit,
            "solutions": self.solutions.iter().map(solution).collect::<Vec<_>>(),
            "shortfall": self.shortfall.map(|shortfall| json!({
                "least_speed": shortfall.least_speed,
                "best_range": shortfall.farthest.map(|shot| shot.range()),
            })),
            "warnings": Remark::warnings(&self.remarks, voice),
        })
    }
}
