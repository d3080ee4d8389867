//! `hangtime export godot-addon`

use std::path::PathBuf;

use hangtime_app::export::godot_addon::{FOLDER, files};
use hangtime_app::{Error, Result};
use hangtime_messages::msg;
use serde_json::json;

use crate::console::Console;
use crate::disk::Disk;
use crate::outputs::Outputs;
use crate::replacing::Kind;
use crate::status::Status;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "PROJECT", default_value = ".", help_heading = "Output")]
    out: PathBuf,

    #[arg(long, help_heading = "Output")]
    force: bool,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (disk, folder, files) = (Disk::default(), self.out.join(FOLDER), files(console.voice));
        let mut outputs = Outputs::new(console, &disk, self.force);
        std::fs::create_dir_all(&folder).map_err(|error| {
            let problem = msg!("scripts-no-folder", why = error.kind().to_string());
            Error::in_file(&folder, problem).help(msg!("scripts-no-folder-help"))
        })?;
        let paths: Vec<PathBuf> = files.iter().map(|file| folder.join(file.name)).collect();
        paths.iter().try_for_each(|path| outputs.check(path, Kind::Kept))?;
        for (path, file) in paths.iter().zip(&files) {
            outputs.write(path, file.text.as_bytes(), Kind::Kept)?;
        }
        if !self.out.join("project.godot").exists() {
            console.warn(&msg!("addon-no-project", folder = self.out.display().to_string()));
        }
        let files: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
        console.result(&json!({ "files": files }), || console.say(&msg!("addon-next-step")))?;
        Ok(Status::Fine)
    }
}
