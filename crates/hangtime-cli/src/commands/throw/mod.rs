//! `hangtime throw`

mod level;
mod text;

use std::path::PathBuf;

use clap::ArgGroup;
use hangtime::Vec2;
use hangtime::ballistics::BallisticsError;
use hangtime_app::number::short;
use hangtime_app::options::Options;
use hangtime_app::question::{AimQuestion, ThrowQuestion};
use hangtime_app::throw::Thrower;
use hangtime_formats::quantity::{Pair, Quantity};

use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::files::{Existing, Outputs};
use crate::flags::{self, EngineFlags};
use crate::picture::PicturePath;

/// Predict where a throw lands, or find the launch that hits a target
#[derive(clap::Args, serde::Serialize)]
#[command(next_help_heading = "The throw", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("question").args(["angle", "target"]).required(true))]
#[command(group = ArgGroup::new("wish").args(["speed", "airtime", "apex"]))]
pub struct Args {
    /// The size of gravity, which pulls down; it may be 0
    #[arg(long, value_name = "ACCELERATION")]
    gravity: Quantity,

    /// The launch speed
    #[arg(long)]
    speed: Option<Quantity>,

    /// The launch angle in degrees: 0 is right and 90 is up
    #[arg(long, requires = "speed", conflicts_with_all = ["airtime", "apex", "target_velocity"])]
    angle: Option<Quantity>,

    /// The launch point's height above the ground [default: 0]
    #[arg(long, value_name = "LENGTH")]
    from_height: Option<Quantity>,

    /// The place to hit. With no --speed, --airtime or --apex, the slowest launch is found
    #[arg(long, value_name = "X,HEIGHT", help_heading = "Aiming")]
    target: Option<Pair>,

    /// Arrive after this long
    #[arg(long, value_name = "TIME", help_heading = "Aiming")]
    airtime: Option<Quantity>,

    /// Peak at this height above the ground, and come down on the target
    #[arg(long, value_name = "LENGTH", help_heading = "Aiming")]
    apex: Option<Quantity>,

    /// Lead a target that moves at this velocity; up is positive
    #[arg(long, value_name = "VX,VY", help_heading = "Aiming")]
    target_velocity: Option<Pair>,

    /// Linear air resistance: the body slows by this times its speed
    #[arg(long, value_name = "NUMBER", help_heading = "The air")]
    drag: Option<Quantity>,

    /// Quadratic air resistance: the body slows by this times its speed squared
    #[arg(long, value_name = "NUMBER", conflicts_with = "drag", help_heading = "The air")]
    quadratic_drag: Option<Quantity>,

    /// The fastest that the body falls
    #[arg(long, value_name = "SPEED", help_heading = "The air")]
    max_fall_speed: Option<Quantity>,

    #[command(flatten)]
    #[serde(flatten)]
    level: level::ThroughLevel,

    #[command(flatten)]
    #[serde(flatten)]
    engine: EngineFlags,

    /// Draw the flight, as .svg or .png
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    #[serde(skip)]
    plot: Option<PicturePath>,

    /// Write the place and velocity at each tick as CSV; `-` is standard output
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    #[serde(skip)]
    csv: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Plain numbers are pixels, seconds and degrees. A value may carry a unit instead: '3 tiles',
'40 ticks', '10 px/frame', '0.5 px/frame^2'. A target out of range exits with status 1.

Examples:
  hangtime throw --speed 500 --angle 45 --gravity 980 --from-height 100 --plot throw.png
  hangtime throw --speed 500 --gravity 980 --target 200,40
  hangtime throw --gravity 980 --target 300,0 --airtime '60 ticks' --engine godot-rigid
  hangtime throw --gravity 1800 --target '4 tiles,5 tiles' --apex '6 tiles'
  hangtime throw level.tmx --speed 400 --angle 60 --gravity 980 --size 8,8 --plot hit.png";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let options = flags::options(&self);
        match (&self.level.file, self.target) {
            (Some(path), _) => self.throw_through(path, options, console),
            (None, Some(_)) => self.aim(options, console),
            (None, None) => self.throw(options, console),
        }
    }

    fn throw(&self, mut options: Options, console: &Console) -> Result<Status> {
        let ThrowQuestion { thrower, speed, angle } = ThrowQuestion::read(&mut options)?;
        let report = thrower.throw(speed, angle).map_err(|error| explain(error, &thrower))?;
        if self.write(Outputs::new(console), || report.to_svg(), || report.to_csv())? {
            console.result(&report, || text::throw(&report))?;
        }
        report.warnings().iter().for_each(|warning| console.warn(warning));
        Ok(Status::Fine)
    }

    fn aim(&self, mut options: Options, console: &Console) -> Result<Status> {
        let AimQuestion { thrower, target, target_velocity: drift, wish } =
            AimQuestion::read(&mut options)?;
        let report = thrower.aim(target, drift, wish).map_err(|error| explain(error, &thrower))?;
        let has_room = self.write(Outputs::new(console), || report.to_svg(), || report.to_csv())?;
        if has_room && (report.shortfall().is_none() || console.is_json()) {
            console.result(&report, || text::solutions(&report, drift != Vec2::ZERO))?;
        }
        report.warnings().iter().for_each(|warning| console.warn(warning));
        match report.shortfall() {
            Some(shortfall) => Err(text::out_of_range(shortfall)),
            None => Ok(Status::Fine),
        }
    }

    /// Writes the files that were asked for, and tells whether standard output is still free.
    fn write(
        &self,
        mut outputs: Outputs,
        svg: impl FnOnce() -> String,
        csv: impl FnOnce() -> String,
    ) -> Result<bool> {
        if let Some(path) = &self.plot {
            outputs.picture(path, &svg())?;
        }
        if let Some(path) = &self.csv {
            outputs.write(path, csv().as_bytes(), Existing::Replace)?;
        }
        Ok(!outputs.took_stdout())
    }
}

/// Adds the fix.
fn explain(fault: BallisticsError, thrower: &Thrower) -> Error {
    let error = Error::new(fault);
    match fault {
        BallisticsError::NeverLands if thrower.gravity == 0.0 => {
            error.help("without gravity it flies straight on; give --gravity, or aim with --target")
        }
        BallisticsError::NeverLands => error.finding().help(
            "it starts below the ground and does not rise above it; raise --speed or --angle",
        ),
        BallisticsError::SpeedCap => error.finding().help(format_args!(
            "{} allows {} px/s; the cap is in the engine's own unit of length, so say how many \
             pixels make one with --pixels-per-unit",
            thrower.engine.title(),
            short(thrower.engine.speed_cap().unwrap_or_default())
        )),
        BallisticsError::TooLong => {
            error.help("check the units: plain numbers are per second, not per frame")
        }
        BallisticsError::Invalid { name: "drag", .. } => error.help("use --damping with --engine"),
        _ => error,
    }
}
