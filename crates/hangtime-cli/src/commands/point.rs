//! `hangtime point`

use hangtime_app::Result;
use hangtime_app::number::short;
use hangtime_app::ops::point::{PointReport, PointRequest};
use hangtime_formats::quantity::{Pair, Quantity};
use hangtime_messages::msg;

use crate::console::{Console, columns};
use crate::flags::ScaleFlags;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(long, value_name = "X,Y", default_value = "0,0")]
    from: Pair,

    #[arg(long, value_name = "X,Y", conflicts_with_all = ["speed", "angle", "time"])]
    to: Option<Pair>,

    #[arg(long)]
    speed: Option<Quantity>,

    #[arg(long)]
    angle: Option<Quantity>,

    #[arg(long)]
    time: Option<Quantity>,

    #[command(flatten)]
    scale: ScaleFlags,
}

const EXAMPLES: &str = "\
hangtime point --from 10,20 --speed 100 --angle 30 --time '45 ticks'
hangtime point --from 0,0 --to -30,40";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let Self { from, to, speed, angle, time, scale } = self;
        let report =
            PointRequest { from: Some(from), to, speed, angle, time, scale: scale.options() }
                .answer()?;
        console.result(&report, || describe(&report, console))?;
        Ok(Status::Fine)
    }
}

fn describe(report: &PointReport, console: &Console) -> String {
    columns(&[
        [console.say(&msg!("label-to")), report.to.map(short).join(", ")],
        [
            console.say(&msg!("label-distance")),
            format!("{} {}", short(report.distance), report.length_unit),
        ],
        [console.say(&msg!("label-angle")), format!("{}°", short(report.angle))],
    ])
}
