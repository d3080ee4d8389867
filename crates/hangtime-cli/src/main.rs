//! The `hangtime` command: it turns flags into requests of `hangtime-app`, and answers into text.

mod commands;
mod console;
mod diagnostic;
mod disk;
mod flags;
mod godot;
mod help;
mod language;
mod outputs;
mod page;
mod picture;
mod replacing;
mod status;
mod usage;
mod workers;

use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use hangtime_app::Result;
use hangtime_messages::{Language, Voice};

use console::Console;
use language::Voices;
use status::Status;

#[derive(Parser)]
#[command(name = "hangtime", bin_name = "hangtime", version, max_term_width = 100)]
#[command(after_help = EXAMPLES, arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    #[arg(long, global = true, help_heading = "Output", display_order = 900)]
    json: bool,

    #[arg(long, global = true, help_heading = "Output", display_order = 901, value_name = "CODE")]
    #[arg(value_parser = PossibleValuesParser::new(Language::ALL.map(Language::code)), ignore_case = true)]
    lang: Option<String>,
}

const EXAMPLES: &str = "\
hangtime jump --height '3 tiles' --airtime '40 ticks' --engine godot-character
hangtime init
hangtime play level.tmx
hangtime check levels/*.tmx
hangtime export godot --out player";

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
enum Command {
    Jump(commands::jump::Args),
    Init(commands::init::Args),
    Fit(commands::fit::Args),
    Measure(commands::measure::Args),
    Play(commands::play::Args),
    Level(commands::level::Args),
    Run(commands::run::Args),
    Check(commands::check::Args),
    World(commands::world::Args),
    Range(commands::range::Args),
    Reach(commands::reach::Args),
    Export(commands::export::Args),
    Throw(commands::throw::Args),
    Speed(commands::speed::Args),
    Point(commands::point::Args),
    Schema(commands::schema::Args),
    Completions(commands::completions::Args),
}

impl Command {
    fn run(self, console: &Console) -> Result<Status> {
        match self {
            Self::Jump(args) => args.run(console),
            Self::Init(args) => args.run(console),
            Self::Fit(args) => args.run(console),
            Self::Measure(args) => args.run(console),
            Self::Play(args) => args.run(console),
            Self::Level(args) => args.run(console),
            Self::Run(args) => args.run(console),
            Self::Check(args) => args.run(console),
            Self::World(args) => args.run(console),
            Self::Range(args) => args.run(console),
            Self::Reach(args) => args.run(console),
            Self::Export(args) => args.run(console),
            Self::Throw(args) => args.run(console),
            Self::Speed(args) => args.run(console),
            Self::Point(args) => args.run(console),
            Self::Schema(args) => args.run(console),
            Self::Completions(args) => args.run(console),
        }
    }
}

/// The whole command line's definition.
fn definition(voice: Voice) -> clap::Command {
    help::worded(flags::allow_negative_values(Cli::command()), voice)
}

fn main() -> ExitCode {
    let voices = Voices::choose();
    let parsed =
        definition(voices.text).try_get_matches().and_then(|it| Cli::from_arg_matches(&it));
    let console = Console::new(voices, parsed.as_ref().is_ok_and(|cli| cli.json));
    let outcome = match parsed {
        Ok(cli) => cli.command.run(&console),
        Err(failure) => Err(usage::error(&failure).unwrap_or_else(|| failure.exit())),
    };
    let status = outcome.unwrap_or_else(|error| {
        console.error(&error);
        Status::from(&error)
    });
    ExitCode::from(status as u8)
}

#[test]
fn the_command_line_is_well_defined() {
    definition(Voice::default()).debug_assert();
}
