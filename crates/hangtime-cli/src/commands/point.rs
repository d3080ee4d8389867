//! `hangtime point`

use hangtime_formats::quantity::Dimension::{Angle, Length, Speed, Time};
use hangtime_formats::quantity::{Pair, Quantity};
use hangtime_report::number::short;
use hangtime_report::point::PointReport;

use crate::console::{Console, columns};
use crate::error::{Error, Result, Status};
use crate::flags::{ScaleFlags, resolve_bounded, resolve_not_negative, resolve_pair};

/// Find where a straight move ends, or the distance and angle between two places
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where the move starts
    #[arg(long, value_name = "X,Y", default_value = "0,0")]
    from: Pair,

    /// Where it ends
    #[arg(long, value_name = "X,Y", conflicts_with_all = ["speed", "angle", "time"])]
    to: Option<Pair>,

    /// How fast it goes
    #[arg(long)]
    speed: Option<Quantity>,

    /// Its direction in degrees: 0 is right and 90 is up
    #[arg(long)]
    angle: Option<Quantity>,

    /// How long it lasts
    #[arg(long)]
    time: Option<Quantity>,

    #[command(flatten)]
    scale: ScaleFlags,
}

const EXAMPLES: &str = "\
Y is a height, so up is positive.

Examples:
  hangtime point --from 10,20 --speed 100 --angle 30 --time '45 ticks'
  hangtime point --from 0,0 --to -30,40";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let scale = self.scale.resolve()?;
        let from = resolve_pair("--from", self.from, Length, scale)?;
        let speed = resolve_not_negative("--speed", self.speed, Speed, scale)?;
        let angle = resolve_bounded("--angle", self.angle, Angle, scale)?;
        let time = resolve_not_negative("--time", self.time, Time, scale)?;
        let report = match (self.to, speed, angle, time) {
            (Some(to), ..) => PointReport::between(from, resolve_pair("--to", to, Length, scale)?),
            (None, Some(speed), Some(angle), Some(time)) => {
                PointReport::moved(from, speed, angle, time)
            }
            _ => {
                let error = Error::new("too few values to fix a move");
                return Err(error.help("give --to, or all of --speed, --angle and --time"));
            }
        };
        console.result(&report, || describe(&report))?;
        Ok(Status::Fine)
    }
}

fn describe(report: &PointReport) -> String {
    columns(&[
        ["to".to_owned(), report.to.map(short).join(", ")],
        ["distance".to_owned(), format!("{} px", short(report.distance))],
        ["angle".to_owned(), format!("{}°", short(report.angle))],
    ])
}
