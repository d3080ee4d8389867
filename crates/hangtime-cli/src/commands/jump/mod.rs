//! `hangtime jump`

mod text;

use std::path::PathBuf;

use hangtime_app::Result;
use hangtime_app::ops::jump::JumpRequest;
use hangtime_formats::quantity::Quantity;

use crate::console::Console;
use crate::disk::Disk;
use crate::flags::EngineFlags;
use crate::outputs::Outputs;
use crate::picture::PicturePath;
use crate::status::Status;

#[derive(clap::Args)]
#[command(next_help_heading = "The jump (give any two)", after_help = EXAMPLES)]
pub struct Args {
    #[arg(long, value_name = "LENGTH")]
    height: Option<Quantity>,

    #[arg(long, value_name = "TIME")]
    airtime: Option<Quantity>,

    #[arg(long, value_name = "TIME")]
    time_to_apex: Option<Quantity>,

    #[arg(long)]
    speed: Option<Quantity>,

    #[arg(long, value_name = "NUMBER")]
    impulse: Option<Quantity>,

    #[arg(long, value_name = "ACCELERATION")]
    gravity: Option<Quantity>,

    #[arg(long, value_name = "SPEED", help_heading = "Its shape")]
    run_speed: Option<Quantity>,

    #[arg(long, value_name = "LENGTH", help_heading = "Its shape")]
    distance: Option<Quantity>,

    #[arg(long, value_name = "NUMBER", help_heading = "Its shape")]
    fall_multiplier: Option<Quantity>,

    #[command(flatten)]
    engine: EngineFlags,

    #[arg(long, value_name = "NUMBER", help_heading = "Engine")]
    mass: Option<Quantity>,

    #[arg(long, value_name = "FILE", help_heading = "Output")]
    plot: Option<PicturePath>,

    #[arg(long, value_name = "FILE", help_heading = "Output")]
    csv: Option<PathBuf>,

    #[arg(long, help_heading = "Output")]
    force: bool,
}

const EXAMPLES: &str = "\
hangtime jump --height 120 --airtime 0.5
hangtime jump --speed 600 --gravity 1800 --engine matter --plot jump.png
hangtime jump --height '3 tiles' --distance '5 tiles' --run-speed 120 --fall-multiplier 1.5
hangtime jump --height 100 --airtime '40 ticks' --engine box2d3 --pixels-per-unit 32 --mass 2";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (report, disk) = (self.request().answer()?, Disk::default());
        let mut outputs = Outputs::new(console, &disk, self.force);
        outputs.picture(&self.plot, |voice| report.to_svg(voice))?;
        outputs.table(&self.csv, || report.to_csv())?;
        outputs.result(&report, || text::describe(&report, console))?;
        console.remarks(&report.remarks);
        Ok(Status::Fine)
    }

    fn request(&self) -> JumpRequest {
        JumpRequest {
            height: self.height,
            airtime: self.airtime,
            time_to_apex: self.time_to_apex,
            speed: self.speed,
            impulse: self.impulse,
            gravity: self.gravity,
            run_speed: self.run_speed,
            distance: self.distance,
            fall_multiplier: self.fall_multiplier,
            mass: self.mass,
            engine: self.engine.options(),
        }
    }
}
