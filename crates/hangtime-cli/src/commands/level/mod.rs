//! `hangtime level`

mod text;

use std::path::PathBuf;

use hangtime_app::Result;
use hangtime_app::ops::level::{LevelReport, LevelsReport};

use crate::console::Console;
use crate::disk::Disk;
use crate::flags::OpenFlags;
use crate::outputs::Outputs;
use crate::picture::PicturePath;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    file: Vec<PathBuf>,

    #[arg(long)]
    world: bool,

    #[arg(long, value_name = "FILE", help_heading = "Output")]
    plot: Option<PicturePath>,

    #[arg(long, help_heading = "Output")]
    shapes: bool,

    #[arg(long, help_heading = "Output")]
    force: bool,

    #[command(flatten)]
    open: OpenFlags,
}

const EXAMPLES: &str = "\
hangtime level cave.tmx --plot cave.png
hangtime level cave.tmx --role solid=Rocks --role hazard=Goo --goal right
hangtime level world.ldtk --level Entrance";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let disk = Disk::default();
        let file = self.open.opener(&disk).one_or_world(&self.file, self.world)?;
        let mut report = LevelsReport::new(&file)?;
        if self.shapes {
            report.levels.iter_mut().for_each(LevelReport::add_shapes);
        }
        let mut outputs = Outputs::new(console, &disk, self.force);
        outputs.picture(&self.plot, |voice| report.to_svg(voice))?;
        // The report comes before any error, since it is what shows why a start is buried.
        outputs.result(&report, || text::describe(&report, console))?;
        for level in &report.levels {
            match level.buried_start() {
                Some(error) => {
                    console.remarks(&level.source.remarks());
                    console.error(&error);
                }
                None => console.remarks(&level.remarks),
            }
        }
        let is_buried = report.levels.iter().map(LevelReport::buried_start).any(|it| it.is_some());
        Ok(if is_buried { Status::BadInput } else { Status::Fine })
    }
}
