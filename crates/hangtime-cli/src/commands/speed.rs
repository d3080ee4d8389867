//! `hangtime speed`

use hangtime_app::Result;
use hangtime_app::number::short;
use hangtime_app::ops::speed::{SpeedReport, SpeedRequest};
use hangtime_formats::quantity::Quantity;
use hangtime_messages::{Message, msg};

use crate::console::{BOLD, Console, columns, paint};
use crate::flags::ScaleFlags;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(required_unless_present = "friction")]
    quantity: Option<Quantity>,

    #[command(flatten)]
    scale: ScaleFlags,

    #[arg(long, visible_alias = "to-fps", value_name = "RATE")]
    to_tick_rate: Option<Quantity>,

    #[arg(long, value_name = "SHARE", help_heading = "Stopping")]
    friction: Option<Quantity>,

    #[arg(long, value_name = "RATE", requires = "friction", help_heading = "Stopping")]
    friction_rate: Option<Quantity>,

    #[arg(
        long,
        value_name = "ACCELERATION",
        conflicts_with = "friction",
        help_heading = "Stopping"
    )]
    deceleration: Option<Quantity>,
}

const EXAMPLES: &str = "\
hangtime speed '4 px/frame' --tile-size 32
hangtime speed '0.5 px/frame^2' --to-tick-rate 144
hangtime speed 240 --friction 0.9 --to-tick-rate 120";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let request = SpeedRequest {
            quantity: self.quantity,
            to_tick_rate: self.to_tick_rate,
            friction: self.friction,
            friction_rate: self.friction_rate,
            deceleration: self.deceleration,
            scale: self.scale.options(),
        };
        let report = request.answer()?;
        console.result(&report, || describe(&report, self.quantity.is_some(), console))?;
        Ok(Status::Fine)
    }
}

fn describe(report: &SpeedReport, has_quantity: bool, console: &Console) -> String {
    let power = if report.is_acceleration { "²" } else { "" };
    let row = |value: f64, words: Message| [paint(BOLD, short(value)), console.say(&words)];
    let unit = report.length_unit;
    let converted = report.converted.map(|it| (it.tick_rate, it.per_tick, it.friction));
    let rates = [Some((report.tick_rate, report.per_tick, report.friction)), converted];
    let rates = rates.into_iter().flatten().map(|(rate, value, kept)| (short(rate), value, kept));
    let mut rows = Vec::new();
    if has_quantity {
        rows.push(row(report.per_second, msg!("speed-per-second", unit, power)));
        rows.push(row(report.tiles_per_second, msg!("speed-tiles", power)));
        rows.extend(
            rates
                .clone()
                .map(|(rate, value, _)| row(value, msg!("speed-per-frame", unit, power, rate))),
        );
    }
    rows.extend(rates.filter_map(|(rate, _, kept)| Some(row(kept?, msg!("speed-friction", rate)))));
    if has_quantity {
        rows.extend(
            report.stopping_distance.map(|distance| row(distance, msg!("speed-to-stop", unit))),
        );
        if let Some(stepped) = report.stepped_stopping_distance {
            let looped = |order: &str| {
                msg!("speed-to-stop-in-loop", unit, order, rate = short(report.tick_rate))
            };
            rows.push(row(stepped.velocity_first, looped("velocity-first")));
            rows.push(row(stepped.position_first, looped("position-first")));
        }
    }
    columns(&rows)
}
