//! Every tick of a run, as JSON and as CSV.

use std::io::{self, Write};

use hangtime::{Event, Events, Place, RULES_VERSION};
use hangtime_formats::level::YAxis;
use hangtime_formats::replay::outcome_name;
use hangtime_messages::Voice;
use serde::{Serialize, Serializer};

use super::{RunReport, Tick};
use crate::Axes;
use crate::open::Remark;
use crate::ops::Answer;

#[derive(Serialize)]
struct Document<'a> {
    level: &'a str,
    y_axis: YAxis,
    outcome: &'static str,
    hash: String,
    replay_matches: Option<bool>,
    rules: u32,
    tick_rate: f64,
    pickups: Vec<&'a str>,
    forbidden: Vec<&'a str>,
    held: Vec<&'a str>,
    room: Option<&'a str>,
    rooms: Vec<&'a str>,
    warnings: Vec<String>,
    #[serde(serialize_with = "states")]
    ticks: &'a RunReport<'a>,
}

#[derive(Serialize)]
struct State {
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    grounded: bool,
    #[serde(serialize_with = "names")]
    events: Events,
}

impl State {
    fn new(Tick { character, events, .. }: Tick, axes: Axes) -> Self {
        let [position, velocity] =
            [character.position(), character.velocity()].map(|it| axes.shown(it));
        // Adding zero turns -0 into 0.
        let [x, y, vx, vy] = [position.x, position.y, velocity.x, velocity.y].map(|it| it + 0.0);
        Self { x, y, vx, vy, grounded: character.is_grounded(), events }
    }
}

fn states<S: Serializer>(report: &RunReport, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(report.ticks().map(|tick| State::new(tick, report.setup.axes())))
}

fn names<S: Serializer>(events: &Events, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(events.iter().map(Event::name))
}

fn place_names<'a>(places: &[&'a Place]) -> Vec<&'a str> {
    places.iter().map(|place| place.name.as_str()).collect()
}

impl Answer for RunReport<'_> {
    fn document(&self, voice: Voice) -> impl Serialize {
        Document {
            level: &self.setup.level().name,
            y_axis: self.setup.axes().y_axis,
            outcome: outcome_name(self.end.outcome()),
            hash: format!("{:016x}", self.end.hash()),
            replay_matches: self.replay_matches,
            rules: RULES_VERSION,
            tick_rate: self.setup.profile.tick_rate(),
            pickups: place_names(&self.pickups),
            forbidden: place_names(&self.forbidden),
            held: self.held(),
            room: self.room_of(self.end.character()).map(|room| room.name.as_str()),
            rooms: self.rooms.iter().map(|room| room.name.as_str()).collect(),
            warnings: Remark::warnings(&self.remarks, voice),
            ticks: self,
        }
    }
}

impl RunReport<'_> {
    /// Writes a row for the start and for each tick: `tick`, `time`, `x`, `y`, `vx`, `vy`,
    /// `grounded`, `input` and `events`. Give it a buffered writer.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        // Every field is a number or a word of ours, so none needs quoting.
        writeln!(out, "tick,time,x,y,vx,vy,grounded,input,events")?;
        for (count, tick) in (0_u32..).zip(self.ticks()) {
            let State { x, y, vx, vy, grounded, events } = State::new(tick, self.setup.axes());
            let time = f64::from(count) / self.setup.profile.tick_rate();
            let events = events.iter().map(Event::name).collect::<Vec<_>>().join(" ");
            writeln!(out, "{count},{time},{x},{y},{vx},{vy},{grounded},{},{events}", tick.input)?;
        }
        Ok(())
    }
}
