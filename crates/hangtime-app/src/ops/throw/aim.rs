//! The launches that hit a target.

use hangtime::Vec2;
use hangtime::ballistics::{BallisticsError, Launch};
use hangtime_messages::Voice;
use serde::Serialize;
use serde_json::json;

use super::{Result, Shot, Thrower};
use crate::draw::chart::Mark;
use crate::draw::palette::{BLUE, MUTED, ORANGE, RED};
use crate::number::short;
use crate::open::Remark;
use crate::ops::Answer;
use crate::table::{Cell, Csv};

/// What fixes a launch, besides its target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Wish {
    /// This launch speed, in px/s. It gives a low and a high arc.
    Speed(f64),
    /// This flight time, in seconds.
    Airtime(f64),
    /// This greatest height above the ground, in px.
    Apex(f64),
    /// The least speed that reaches.
    LeastSpeed,
}

/// By how much a target is out of range.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shortfall {
    /// The speed that would reach, in px/s, unless none does.
    pub least_speed: Option<f64>,
    /// The longest throw at the given speed that comes down at the target's height, if any does.
    pub farthest: Option<Shot>,
}

/// The launches that hit a target. Its document is that of
/// `hangtime throw --target --json`.
#[derive(Clone, Debug)]
pub struct AimReport {
    thrower: Thrower,
    /// In px, to the right and above the ground.
    pub target: Vec2,
    wish: Wish,
    solutions: Vec<Shot>,
    shortfall: Option<Shortfall>,
}

impl Thrower {
    /// Aims at `target`, a distance and a height in px, which moves at `target_velocity` in px/s.
    /// A target out of range is no error: the report has a [`Shortfall`] instead of solutions.
    pub fn aim(self, target: Vec2, target_velocity: Vec2, wish: Wish) -> Result<AimReport> {
        let physics = self.physics()?;
        let aim = physics.aim(self.origin(), target).leading(target_velocity);
        let launches = match wish {
            Wish::Speed(speed) => aim.at_speed(speed).map(|arcs| [Some(arcs.low), arcs.high]),
            Wish::Airtime(time) => aim.in_time(time).map(alone),
            Wish::Apex(height) => aim.with_apex(height - self.from_height).map(alone),
            Wish::LeastSpeed => aim.least_speed().map(alone),
        };
        let mut report =
            AimReport { thrower: self, target, wish, solutions: Vec::new(), shortfall: None };
        match launches {
            Ok(launches) => {
                for Launch { velocity, time, .. } in launches.into_iter().flatten() {
                    let shot =
                        Shot::new(physics.throw(self.origin(), velocity)?, time, &self.engine)?;
                    report.solutions.push(Shot { end: target + target_velocity * time, ..shot });
                }
            }
            Err(BallisticsError::OutOfRange { least_speed }) => {
                report.fall_short(Some(least_speed))
            }
            Err(BallisticsError::NoLaunch) => report.fall_short(None),
            Err(error) => return Err(error),
        }
        Ok(report)
    }
}

fn alone(launch: Launch<Vec2>) -> [Option<Launch<Vec2>>; 2] {
    [Some(launch), None]
}

impl AimReport {
    /// The launches that hit, earliest arrival first.
    pub fn solutions(&self) -> &[Shot] {
        &self.solutions
    }

    /// Why there are no solutions, if there are none.
    pub fn shortfall(&self) -> Option<&Shortfall> {
        self.shortfall.as_ref()
    }

    /// What to call each solution.
    pub fn names(&self) -> &'static [&'static str] {
        if self.solutions.len() == 2 { &["low", "high"] } else { &["only"] }
    }

    /// What spoils the throw.
    pub fn remarks(&self) -> Vec<Remark> {
        let needed = self.shortfall.and_then(|shortfall| shortfall.least_speed);
        let speeds = self.solutions.iter().flat_map(Shot::end_speeds).chain(needed);
        self.thrower.cap_warning(speeds).into_iter().collect()
    }

    /// A chart of the target and each launch, or of the farthest throw if none hits.
    pub fn to_svg(&self) -> String {
        let title = if self.shortfall.is_some() { "Out of range" } else { "Hitting the target" };
        let mut chart = self.thrower.chart(title);
        let label = |shot: &Shot| format!("{} px/s at {}", short(shot.speed), shot.label());
        for (shot, colour) in self.solutions.iter().zip([BLUE, ORANGE]) {
            chart.add(&label(shot), colour, Mark::Line, shot.curve());
        }
        if let Some(shot) = self.shortfall.and_then(|shortfall| shortfall.farthest) {
            chart.add(&format!("farthest: {}", label(&shot)), MUTED, Mark::Dashed, shot.curve());
        }
        if let Some(last) = self.solutions.last().filter(|last| last.end != self.target) {
            chart.add(
                "the target's path",
                RED,
                Mark::Dashed,
                [self.target.into(), last.end.into()],
            );
        }
        chart.add("the target", RED, Mark::Rings, [self.target.into()]);
        chart.to_svg()
    }

    /// For each solution, a row for each tick and one for the hit: `arc`, `tick`, `time`, `x`,
    /// `height`, `vx`, `vy`.
    pub fn to_csv(&self) -> String {
        let mut table = Csv::new(&["arc", "tick", "time", "x", "height", "vx", "vy"]);
        for (shot, name) in self.solutions.iter().zip(self.names()) {
            shot.rows(crate::Axes::default())
                .for_each(|row| table.row([Cell::Text(name)].into_iter().chain(row)));
        }
        table.finish()
    }

    fn fall_short(&mut self, least_speed: Option<f64>) {
        let (thrower, Vec2 { x, y }) = (self.thrower, self.target);
        let farthest = match self.wish {
            Wish::Speed(speed) => thrower.farthest(y, speed),
            _ => None,
        };
        let leftward = |shot: Shot| thrower.to_height(y, shot.speed, 180.0 - shot.angle).ok();
        let farthest = if x < 0.0 { farthest.and_then(leftward) } else { farthest };
        self.shortfall = Some(Shortfall { least_speed, farthest });
    }
}

impl Answer for AimReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        let solution = |shot: &Shot| {
            json!({
                "angle": shot.angle,
                "airtime": shot.airtime,
                "speed": shot.speed,
                "velocity": <[f64; 2]>::from(shot.velocity),
                "height": shot.apex.position.y,
                "hit": <[f64; 2]>::from(shot.end),
            })
        };
        json!({
            "engine": self.thrower.engine.name(),
            "solutions": self.solutions.iter().map(solution).collect::<Vec<_>>(),
            "shortfall": self.shortfall.map(|shortfall| json!({
                "least_speed": shortfall.least_speed,
                "best_range": shortfall.farthest.map(|shot| shot.end.x),
            })),
            "warnings": Remark::warnings(&self.remarks(), voice),
        })
    }
}
