//! A throw through a level, shown in the axes of its editor.

use hangtime::ballistics::{Impact, Plane, polar};
use hangtime::{Rect, Vec2};
use hangtime_messages::{Message, Voice, msg};
use serde::Serialize;
use serde_json::json;

use super::{Result, Shot, Thrower};
use crate::draw::level::LevelPicture;
use crate::draw::palette::{ORANGE, RED};
use crate::number::short;
use crate::open::{OpenLevel, Remark};
use crate::ops::Answer;

const DOWN: Vec2 = Vec2::new(0.0, 1.0);

/// The first hit of a throw against a level. Its document is that of
/// `hangtime throw LEVEL --json`.
#[derive(Clone, Debug)]
pub struct HitReport<'a> {
    thrower: Thrower,
    /// The level.
    pub source: &'a OpenLevel,
    start: Rect,
    shot: Shot,
    impact: Option<Impact>,
}

impl Thrower {
    /// Throws a box of `size` px whose underside starts `from_height` above `feet`. The speed is in
    /// px/s, and the angle turns toward up as it does elsewhere.
    pub fn throw_in(
        self,
        source: &OpenLevel,
        feet: Vec2,
        size: Vec2,
        speed: f64,
        angle: f64,
    ) -> Result<HitReport<'_>> {
        let level = source.level();
        let start =
            Rect::new(feet.x - size.x / 2.0, feet.y - self.from_height - size.y, size.x, size.y);
        let flight = self.physics_toward(DOWN)?.throw(start.centre(), polar(speed, -angle))?;
        let impact = flight.first_hit(&level.world, size)?;
        // A miss is followed to the bottom of the level, or without gravity for as far as it is wide.
        let bounds = level.world.bounds();
        let bottom = Plane::new(DOWN * bounds.bottom, -DOWN)?;
        let across = || (bounds.width() + bounds.height()) / speed.max(1.0);
        let leaving = || flight.landing(bottom).map_or_else(|_| across(), |out| out.time);
        let shot = Shot::new(flight, impact.map_or_else(leaving, |hit| hit.time), &self.engine)?;
        let shot = Shot { angle, end: impact.map_or(shot.end, |hit| hit.position), ..shot };
        Ok(HitReport { thrower: self, source, start, shot, impact })
    }
}

impl HitReport<'_> {
    /// What the throw meets first, unless it meets nothing.
    pub fn impact(&self) -> Option<&Impact> {
        self.impact.as_ref()
    }

    /// What spoils the throw.
    pub fn remarks(&self) -> Vec<Remark> {
        self.thrower.cap_warning(self.shot.end_speeds()).into_iter().collect()
    }

    /// The level with the throw drawn over it.
    pub fn to_svg(&self, voice: Voice) -> String {
        let path: Vec<Vec2> = self.shot.curve().map(Vec2::from).collect();
        let subtitle = format!("{} px/s at {}", short(self.shot.speed), self.shot.label());
        let mut picture = LevelPicture::new(
            self.source,
            &Message::verbatim(subtitle),
            path.iter().copied(),
            voice,
        );
        picture.start(self.start);
        picture.line(path).stroke(ORANGE, 2.0).end();
        picture.key(ORANGE, &msg!("mark-throw"));
        if let Some(hit) = self.impact {
            picture.cross(hit.position, RED, &msg!("mark-first-hit"));
        }
        picture.finish()
    }

    /// A row for each tick and one for the end: `tick`, `time`, `x`, `y`, `vx`, `vy`.
    pub fn to_csv(&self) -> String {
        self.shot.to_csv("y", self.source.axes())
    }
}

impl Answer for HitReport<'_> {
    fn document(&self, voice: Voice) -> impl Serialize {
        let axes = self.source.axes();
        let pair = |vector: Vec2| axes.point(vector + Vec2::ZERO);
        json!({
            "engine": self.thrower.engine.name(),
            "level": self.source.level().name,
            "y_axis": axes.y_axis,
            "from": pair(self.start.centre()),
            "hit": self.impact.map(|hit| json!({
                "airtime": hit.time,
                "position": pair(hit.position),
                "velocity": pair(hit.velocity),
                "normal": pair(hit.normal),
            })),
            "warnings": Remark::warnings(&self.remarks(), voice),
        })
    }
}
