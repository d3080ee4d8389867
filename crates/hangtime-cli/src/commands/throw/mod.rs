//! `hangtime throw`

mod level;
mod text;

use std::path::PathBuf;

use clap::ArgGroup;
use hangtime_app::Result;
use hangtime_app::ops::throw::{AimRequest, FlightOptions, ThrowRequest};
use hangtime_formats::quantity::{Gravity, Quantity, Vector};

use crate::console::Console;
use crate::disk::Disk;
use crate::flags::EngineFlags;
use crate::outputs::Outputs;
use crate::picture::PicturePath;
use crate::status::Status;

#[derive(clap::Args)]
#[command(next_help_heading = "The throw", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("question").args(["angle", "velocity", "target"]).required(true))]
#[command(group = ArgGroup::new("wish").args(["speed", "airtime", "apex"]))]
pub struct Args {
    #[arg(long, value_name = "SIZE|X,Y[,Z]")]
    gravity: Option<Gravity>,

    #[arg(long)]
    speed: Option<Quantity>,

    #[arg(long, requires = "speed", conflicts_with_all = ["airtime", "apex", "target_velocity"])]
    angle: Option<Quantity>,

    #[arg(long, value_name = "X,Y[,Z]", conflicts_with_all = ["wish", "target_velocity"])]
    velocity: Option<Vector>,

    #[arg(long, value_name = "LENGTH")]
    from_height: Option<Quantity>,

    #[arg(long, value_name = "X,HEIGHT[,Z]", help_heading = "Aiming")]
    target: Option<Vector>,

    #[arg(long, value_name = "TIME", help_heading = "Aiming")]
    airtime: Option<Quantity>,

    #[arg(long, value_name = "LENGTH", help_heading = "Aiming")]
    apex: Option<Quantity>,

    #[arg(long, value_name = "VX,VY[,VZ]", help_heading = "Aiming")]
    target_velocity: Option<Vector>,

    #[arg(long, value_name = "NUMBER", help_heading = "The air")]
    drag: Option<Quantity>,

    #[arg(long, value_name = "NUMBER", conflicts_with = "drag", help_heading = "The air")]
    quadratic_drag: Option<Quantity>,

    #[arg(long, value_name = "SPEED", help_heading = "The air")]
    max_fall_speed: Option<Quantity>,

    #[command(flatten)]
    level: level::ThroughLevel,

    #[command(flatten)]
    engine: EngineFlags,

    #[arg(long, value_name = "FILE", help_heading = "Output")]
    plot: Option<PicturePath>,

    #[arg(long, value_name = "FILE", help_heading = "Output")]
    csv: Option<PathBuf>,

    #[arg(long, help_heading = "Output")]
    force: bool,
}

const EXAMPLES: &str = "\
hangtime throw --speed 500 --angle 45 --gravity 980 --from-height 100 --plot throw.png
hangtime throw --velocity 3,8,4 --gravity 0,-9.81,0 --engine unity-3d
hangtime throw --speed 500 --gravity 980 --target 200,40
hangtime throw --gravity 980 --target 300,0 --airtime '60 ticks' --engine godot-rigid
hangtime throw --gravity 1800 --target '4 tiles,5 tiles' --apex '6 tiles'
hangtime throw level.tmx --speed 400 --angle 60 --gravity 980 --size 8,8 --plot hit.png";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let disk = Disk::default();
        let outputs = Outputs::new(console, &disk, self.force);
        match (&self.level.file, self.target) {
            (Some(path), _) => self.throw_through(path, &disk, outputs, console)?,
            (None, Some(_)) => self.aim(outputs, console)?,
            (None, None) => self.throw(outputs, console)?,
        }
        Ok(Status::Fine)
    }

    fn throw(&self, mut outputs: Outputs, console: &Console) -> Result<()> {
        let report = self.launch().answer()?;
        outputs.picture(&self.plot, |voice| report.to_svg(voice))?;
        outputs.table(&self.csv, || report.to_csv())?;
        outputs.result(&report, || text::throw(&report, console))?;
        console.remarks(&report.remarks);
        Ok(())
    }

    fn aim(&self, mut outputs: Outputs, console: &Console) -> Result<()> {
        let Self { target, target_velocity, speed, airtime, apex, .. } = *self;
        let request =
            AimRequest { target, target_velocity, speed, airtime, apex, flight: self.flight() };
        let report = request.answer()?;
        outputs.picture(&self.plot, |voice| report.to_svg(voice))?;
        outputs.table(&self.csv, || report.to_csv())?;
        if report.shortfall.is_none() || console.is_json() {
            outputs
                .result(&report, || text::solutions(&report, target_velocity.is_some(), console))?;
        }
        console.remarks(&report.remarks);
        report.out_of_range().map_or(Ok(()), Err)
    }

    fn launch(&self) -> ThrowRequest {
        ThrowRequest {
            speed: self.speed,
            angle: self.angle,
            velocity: self.velocity,
            flight: self.flight(),
        }
    }

    fn flight(&self) -> FlightOptions {
        FlightOptions {
            gravity: self.gravity,
            from_height: self.from_height,
            drag: self.drag,
            quadratic_drag: self.quadratic_drag,
            max_fall_speed: self.max_fall_speed,
            engine: self.engine.options(),
        }
    }
}
