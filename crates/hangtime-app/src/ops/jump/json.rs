//! The shape of `hangtime jump --json`.

use hangtime::jump::Jump;
use hangtime_messages::Voice;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::{JumpReport, distance, seconds};
use crate::open::Remark;
use crate::ops::Answer;

#[derive(Serialize)]
struct Document<'a> {
    engine: &'static str,
    length_unit: &'static str,
    tick_rate: f64,
    speed: f64,
    gravity: f64,
    fall_gravity: f64,
    run_speed: Option<f64>,
    per_tick: PerTick,
    ideal: Ideal,
    stepped: Stepped<'a>,
    update_orders: Map<String, Value>,
    settings: Map<String, Value>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct PerTick {
    speed: f64,
    gravity: f64,
    fall_gravity: f64,
    run_speed: Option<f64>,
}

#[derive(Serialize)]
struct Ideal {
    height: f64,
    airtime: f64,
    time_to_apex: f64,
    distance: Option<f64>,
}

#[derive(Serialize)]
struct Stepped<'a> {
    height: f64,
    ticks: u32,
    apex_tick: u32,
    airtime: f64,
    time_to_apex: f64,
    distance: Option<f64>,
    /// Flown as it is written, since there may be millions.
    #[serde(serialize_with = "heights")]
    heights: &'a Jump,
}

fn heights<S: Serializer>(jump: &Jump, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(jump.heights())
}

impl Answer for JumpReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        let jump = &self.jump;
        let (ideal, stepped, rate) = (jump.ideal(), jump.stepped(), jump.engine().tick_rate());
        let fall_gravity = jump.gravity() * jump.fall_multiplier();
        let order = |jump: &Jump| {
            let summary = json!({"height": jump.stepped().height, "ticks": jump.stepped().ticks});
            (jump.engine().name().to_owned(), summary)
        };
        Document {
            engine: jump.engine().name(),
            length_unit: self.length_unit,
            tick_rate: rate,
            speed: jump.speed(),
            gravity: jump.gravity(),
            fall_gravity,
            run_speed: jump.run_speed(),
            per_tick: PerTick {
                speed: jump.speed() / rate,
                gravity: jump.gravity() / (rate * rate),
                fall_gravity: fall_gravity / (rate * rate),
                run_speed: jump.run_speed().map(|speed| speed / rate),
            },
            ideal: Ideal {
                height: ideal.height(),
                airtime: ideal.airtime(),
                time_to_apex: ideal.time_to_apex(),
                distance: distance(jump, ideal.airtime()),
            },
            stepped: Stepped {
                height: stepped.height,
                ticks: stepped.ticks,
                apex_tick: stepped.apex_tick,
                airtime: seconds(jump, stepped.ticks),
                time_to_apex: seconds(jump, stepped.apex_tick),
                distance: distance(jump, seconds(jump, stepped.ticks)),
                heights: jump,
            },
            update_orders: self.update_orders.iter().map(order).collect(),
            settings: self.settings().iter().map(|s| (s.name.to_owned(), s.value.into())).collect(),
            warnings: Remark::warnings(&self.remarks, voice),
        }
    }
}
