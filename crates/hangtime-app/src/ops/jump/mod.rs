//! A solved jump as JSON, CSV, a chart and an engine's settings.

mod json;
mod picture;
mod request;
mod settings;
mod sketch;

use hangtime::Integrator;
use hangtime::engine::Engine;
use hangtime::jump::{Jump, JumpTarget, JumpWarning};
use hangtime_messages::{Message, Voice, msg};

use crate::open::Remark;
use crate::ops::engine::Calculation;
use crate::table::{Cell, Csv};
pub use request::JumpRequest;
pub use settings::Setting;

/// Everything that is reported about a jump. Its document is that of `hangtime jump --json`.
#[derive(Clone, Debug)]
pub struct JumpReport {
    jump: Jump,
    mass: Option<f64>,
    update_orders: Vec<Jump>,
    /// What its lengths are in: `px`, or the engine's own unit if nothing converts to it.
    pub length_unit: &'static str,
    /// What to know about the jump.
    pub remarks: Vec<Remark>,
}

impl JumpReport {
    /// A report on `jump`, whose impulse is for a body of this mass, or else of 1.
    fn new(jump: Jump, mass: Option<f64>, calculation: Calculation) -> Self {
        let update_orders = if jump.engine().is_exact() { in_each_order(&jump) } else { vec![] };
        let Calculation { length_unit, mut remarks, .. } = calculation;
        remarks.extend(jump.warnings().iter().map(Message::from).map(Remark::warning));
        if jump.warnings().iter().any(|it| matches!(it, JumpWarning::SpeedCap { .. })) {
            remarks.push(Remark::Note(msg!("jump-cap-note")));
        }
        Self { jump, mass, update_orders, length_unit, remarks }
    }

    /// The jump itself.
    pub fn jump(&self) -> &Jump {
        &self.jump
    }

    /// For a jump solved on the exact curve, what a velocity-first and a position-first loop do
    /// with the same numbers. Empty for any other engine.
    pub fn update_orders(&self) -> &[Jump] {
        &self.update_orders
    }

    /// The jump under the engine's own names, units and signs.
    pub fn settings(&self) -> Vec<Setting> {
        settings::of(&self.jump, self.mass)
    }

    /// Whether the settings say more than the jump's own speed and gravity do.
    pub fn needs_settings(&self) -> bool {
        let engine = self.jump.engine();
        settings::has_own_names(engine) || self.mass.is_some() || engine.pixels_per_unit() != 1.0
    }

    /// A chart of the ideal curve beside the stepped one.
    pub fn to_svg(&self, voice: Voice) -> String {
        picture::chart(self, voice).to_svg()
    }

    /// The stepped arc as lines of Braille dots, for a terminal.
    pub fn sketch(&self, columns: usize, rows: usize) -> Vec<String> {
        sketch::draw(&self.jump, columns, rows)
    }

    /// A row for each tick: `tick`, `time`, `height`, `ideal_height`, and `distance` if there is
    /// a run speed.
    pub fn to_csv(&self) -> String {
        let (jump, ideal) = (&self.jump, self.jump.ideal());
        let mut columns = vec!["tick", "time", "height", "ideal_height"];
        columns.extend(jump.run_speed().map(|_| "distance"));
        let mut table = Csv::new(&columns);
        for (tick, height) in (0..).zip(jump.heights()) {
            let time = seconds(jump, tick);
            let row = [f64::from(tick), time, height, ideal.height_at(time)];
            table.row(row.into_iter().chain(distance(jump, time)).map(Cell::Number));
        }
        table.finish()
    }
}

fn in_each_order(jump: &Jump) -> Vec<Jump> {
    let launch = JumpTarget::new().speed(jump.speed()).gravity(jump.gravity());
    let launch = launch.fall_multiplier(jump.fall_multiplier());
    let solve =
        |order| launch.solve(&Engine::from(order).with_tick_rate(jump.engine().tick_rate()));
    // A jump at the very limit of length may pass it in another order; that one is left out.
    [Integrator::VelocityFirst, Integrator::PositionFirst].into_iter().flat_map(solve).collect()
}

fn seconds(jump: &Jump, ticks: u32) -> f64 {
    f64::from(ticks) / jump.engine().tick_rate()
}

fn distance(jump: &Jump, seconds: f64) -> Option<f64> {
    jump.run_speed().map(|speed| speed * seconds)
}
