//! `hangtime completions`

use clap_complete::Shell;
use hangtime_app::{Error, Result};
use hangtime_messages::msg;

use crate::console::Console;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "\
hangtime completions bash > ~/.local/share/bash-completion/completions/hangtime
hangtime completions fish > ~/.config/fish/completions/hangtime.fish")]
pub struct Args {
    shell: Shell,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        if console.is_json() {
            return Err(
                Error::new(msg!("completions-no-json")).help(msg!("completions-no-json-help"))
            );
        }
        // Given standard output itself, the generator would panic on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut crate::definition(console.voice),
            "hangtime",
            &mut script,
        );
        console.bytes(&script)?;
        Ok(Status::Fine)
    }
}
