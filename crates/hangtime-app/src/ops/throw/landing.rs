//! Where a throw lands on level ground.

use hangtime_messages::{Voice, msg};
use serde::Serialize;
use serde_json::json;

use super::shot::columns;
use super::{Launch, Result, Shot, Thrower};
use crate::draw::chart::Mark;
use crate::draw::palette::{BLUE, MUTED};
use crate::number::significant;
use crate::open::Remark;
use crate::ops::Answer;
use crate::table::Csv;

/// A throw up to its landing. Its document is that of `hangtime throw --json`.
#[derive(Clone, Debug)]
pub struct ThrowReport {
    thrower: Thrower,
    /// The throw that was asked about.
    pub shot: Shot,
    /// The throw of the same speed that goes farthest. There is none without gravity.
    pub farthest: Option<Shot>,
    /// What spoils the throw, or may have been misread.
    pub remarks: Vec<Remark>,
}

impl ThrowReport {
    pub(super) fn new(thrower: Thrower, launch: Launch) -> Result<Self> {
        let shot = thrower.to_height(0.0, launch)?;
        let farthest = thrower.farthest(shot.plane, 0.0, shot.speed, false);
        Ok(Self { thrower, shot, farthest, remarks: thrower.remarks(shot.end_speeds()) })
    }

    /// What its lengths are in.
    pub fn length_unit(&self) -> &'static str {
        self.thrower.unit
    }

    /// A chart of the throw beside the farthest one.
    pub fn to_svg(&self, voice: Voice) -> String {
        let title = msg!("chart-throw", speed = self.thrower.speed(self.shot.speed));
        let mut chart = self.thrower.chart(&title, voice);
        let label = |shot: &Shot| {
            let range = significant(shot.range(), 5);
            msg!("chart-shot-range", shot = shot.label(), range, unit = self.thrower.unit)
        };
        if let Some(best) = self.farthest.filter(|best| best.angle != self.shot.angle) {
            let label = voice.say(&msg!("chart-farthest", shot = label(&best)));
            chart.add(&label, MUTED, Mark::Dashed, best.curve());
        }
        chart.add(&voice.say(&label(&self.shot)), BLUE, Mark::Line, self.shot.curve());
        chart.to_svg()
    }

    /// A row for each tick and one for the landing.
    pub fn to_csv(&self) -> String {
        let plane = self.shot.plane;
        let mut table = Csv::new(columns(plane));
        self.shot.rows(|vector| plane.parts(vector)).for_each(|row| table.row(row));
        table.finish()
    }
}

impl Answer for ThrowReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        let shot = &self.shot;
        json!({
            "engine": self.thrower.engine.name(),
            "length_unit": self.thrower.unit,
            "airtime": shot.airtime,
            "range": shot.range(),
            "height": shot.height(),
            "time_to_apex": shot.apex.time,
            "velocity": shot.plane.parts(shot.velocity),
            "landing": shot.plane.parts(shot.end),
            "impact_speed": shot.impact_speed,
            "best_angle": self.farthest.map(|best| best.angle),
            "best_range": self.farthest.map(|best| best.range()),
            "warnings": Remark::warnings(&self.remarks, voice),
        })
    }
}
