//! `hangtime jump`

mod text;

use std::path::PathBuf;

use hangtime::engine::Engine;
use hangtime::jump::{JumpError, JumpWarning};
use hangtime_app::number::short;
use hangtime_app::question::JumpQuestion;
use hangtime_formats::quantity::Quantity;

use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::files::{Existing, Outputs};
use crate::flags::{self, EngineFlags};
use crate::picture::PicturePath;

/// Turn the jump you want into the speed and gravity that your engine needs
#[derive(clap::Args, serde::Serialize)]
#[command(next_help_heading = "The jump (give any two)", after_help = EXAMPLES)]
pub struct Args {
    /// The height of the apex
    #[arg(long, value_name = "LENGTH")]
    height: Option<Quantity>,

    /// The time from take-off to landing on the same level
    #[arg(long, value_name = "TIME")]
    airtime: Option<Quantity>,

    /// The time from take-off to the apex
    #[arg(long, value_name = "TIME")]
    time_to_apex: Option<Quantity>,

    /// The upward speed at take-off
    #[arg(long)]
    speed: Option<Quantity>,

    /// The gravity while rising
    #[arg(long, value_name = "ACCELERATION")]
    gravity: Option<Quantity>,

    /// The sideways speed, which gives the jump a length
    #[arg(long, value_name = "SPEED", help_heading = "Its shape")]
    run_speed: Option<Quantity>,

    /// The jump's length: with --run-speed it stands for the airtime, and without, it gives the
    /// run speed
    #[arg(long, value_name = "LENGTH", help_heading = "Its shape")]
    distance: Option<Quantity>,

    /// How many times stronger gravity is while falling [default: 1]
    #[arg(long, value_name = "NUMBER", help_heading = "Its shape")]
    fall_multiplier: Option<Quantity>,

    #[command(flatten)]
    #[serde(flatten)]
    engine: EngineFlags,

    /// The mass of the rigid body, for the impulse [default: 1]
    #[arg(long, value_name = "NUMBER", help_heading = "Engine")]
    mass: Option<Quantity>,

    /// Draw the ideal and the stepped arc, as .svg or .png
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    #[serde(skip)]
    plot: Option<PicturePath>,

    /// Write the height at each tick as CSV; `-` is standard output
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    #[serde(skip)]
    csv: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Plain numbers are pixels and seconds. A value may carry a unit instead: '3 tiles', '40 ticks',
'100 ms', '10 px/frame', '0.5 px/frame^2'.

Examples:
  hangtime jump --height 120 --airtime 0.5
  hangtime jump --speed 600 --gravity 1800 --engine matter --plot jump.png
  hangtime jump --height '3 tiles' --distance '5 tiles' --run-speed 120 --fall-multiplier 1.5
  hangtime jump --height 100 --airtime '40 ticks' --engine box2d3 --pixels-per-unit 32 --mass 2";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let question = JumpQuestion::read(&mut flags::options(&self))?;
        let report = question.answer().map_err(|error| explain(&error, &question.engine))?;

        let mut outputs = Outputs::new(console);
        if let Some(path) = &self.plot {
            outputs.picture(path, &report.to_svg())?;
        }
        if let Some(path) = &self.csv {
            outputs.write(path, report.to_csv().as_bytes(), Existing::Replace)?;
        }
        if !outputs.took_stdout() {
            console.result(&report, || text::describe(&report))?;
        }
        for warning in report.jump().warnings() {
            console.warn(warning);
            if let JumpWarning::SpeedCap { .. } = warning {
                console.note("The cap is in the engine's own unit: see --pixels-per-unit.");
            }
        }
        Ok(Status::Fine)
    }
}

/// Adds the flag at fault and the fix.
fn explain(fault: &JumpError, engine: &Engine) -> Error {
    let error = match fault.setting() {
        // The airtime may have come from --distance.
        _ if matches!(fault, JumpError::TooShort { .. }) => Error::new(fault),
        Some(setting) => Error::in_flag(&flags::flag_of(setting), fault),
        None => Error::new(fault),
    };
    match fault {
        JumpError::NotPositive { setting: "speed" | "gravity", .. } => {
            error.help("give its size with no sign, whichever way the engine's y axis points")
        }
        JumpError::TooFewValues => error.help(
            "try `hangtime jump --height 120 --airtime 0.5`; --distance with --run-speed also \
             counts as an airtime",
        ),
        JumpError::OnlyTimes => error.help("add --height, --speed or --gravity"),
        JumpError::Contradiction { .. } => error.help("two values fix a jump, so leave one out"),
        JumpError::TooShort { .. } => error.help("ask for more time, or raise --tick-rate"),
        JumpError::TooLong { .. } | JumpError::SearchTooLong => {
            error.help("check the units: plain numbers are per second, not per frame")
        }
        JumpError::SpeedCap { needed, cap, .. } => {
            let least = short((engine.pixels_per_unit() * needed / cap).ceil());
            error.finding().help(format_args!(
                "the cap is in the engine's own unit of length; if yours is the pixel, say how \
                 many make one unit with --pixels-per-unit ({least} or more fits this jump)"
            ))
        }
        JumpError::NeverLands => error.finding().help("lower --damping, or raise --gravity"),
        JumpError::OutOfReach => {
            error.finding().help("change one of the values, lower --damping or raise --tick-rate")
        }
        _ => error,
    }
}
