//! A throw through a level, shown in the axes of its editor.

use hangtime::ballistics::{Impact, Plane};
use hangtime::{Rect, Vec2, Vec3};
use hangtime_messages::{Voice, msg};
use serde::Serialize;
use serde_json::json;

use super::space::in_space;
use super::{Launch, Result, Shot, Thrower};
use crate::draw::level::LevelPicture;
use crate::draw::palette::{ORANGE, RED};
use crate::open::{OpenLevel, Remark};
use crate::ops::Answer;
use crate::table::Csv;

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
    /// What the throw meets first, unless it meets nothing.
    pub impact: Option<Impact>,
    /// What spoils the throw, or may have been misread.
    pub remarks: Vec<Remark>,
}

impl<'a> HitReport<'a> {
    /// Throws a box of `size` whose underside starts the thrower's height above `feet`.
    pub(super) fn new(
        thrower: Thrower,
        source: &'a OpenLevel,
        feet: Vec2,
        size: Vec2,
        launch: Launch,
    ) -> Result<Self> {
        // A request has y up, and a level has it down.
        let [gravity, velocity] =
            [thrower.gravity, launch.velocity()].map(|it| Vec2::new(it.x, -it.y));
        let start =
            Rect::new(feet.x - size.x / 2.0, feet.y - thrower.from_height - size.y, size.x, size.y);
        let flight = thrower.physics_under(gravity)?.throw(start.centre(), velocity)?;
        let world = &source.level().world;
        let impact = flight.first_hit(world, size)?;

        // A miss is followed to the bottom of the level, or else for as far as the level is wide.
        let bounds = world.bounds();
        let bottom = Plane::new(DOWN * bounds.bottom, -DOWN)?;
        let across = || (bounds.width() + bounds.height()) / velocity.length().max(1.0);
        let leaving = || flight.landing(bottom).map_or_else(|_| across(), |out| out.time);
        let airtime = impact.map_or_else(leaving, |hit| hit.time);

        let flight = thrower
            .physics_under(in_space(gravity))?
            .throw(in_space(start.centre()), in_space(velocity))?;
        let plane = thrower.plane(Vec3::ZERO);
        let shot = Shot::new(flight, airtime, plane, &thrower.engine)?;
        let end = impact.map_or(shot.end, |hit| in_space(hit.position));
        let shot = Shot { angle: plane.angle_of(launch.velocity()), end, ..shot };
        Ok(Self {
            thrower,
            source,
            start,
            shot,
            impact,
            remarks: thrower.remarks(shot.end_speeds()),
        })
    }

    /// The level with the throw drawn over it.
    pub fn to_svg(&self, voice: Voice) -> String {
        let path: Vec<Vec2> = self.shot.path().collect();
        let subtitle = msg!(
            "chart-launch",
            speed = self.thrower.speed(self.shot.speed),
            shot = self.shot.label()
        );
        let mut picture = LevelPicture::new(self.source, &subtitle, path.iter().copied(), voice);
        picture.start(self.start);
        picture.line(path).stroke(ORANGE, 2.0).end();
        picture.key(ORANGE, &msg!("mark-throw"));
        if let Some(hit) = self.impact {
            picture.cross(hit.position, RED, &msg!("mark-first-hit"));
        }
        picture.finish()
    }

    /// What its lengths are in.
    pub fn length_unit(&self) -> &'static str {
        self.thrower.unit
    }

    /// A row for each tick and one for the end.
    pub fn to_csv(&self) -> String {
        let parts = |vector: Vec3| self.source.axes().point(Vec2::new(vector.x, vector.y)).to_vec();
        let mut table = Csv::new(&["tick", "time", "x", "y", "vx", "vy"]);
        self.shot.rows(parts).for_each(|row| table.row(row));
        table.finish()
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
            "warnings": Remark::warnings(&self.remarks, voice),
        })
    }
}
