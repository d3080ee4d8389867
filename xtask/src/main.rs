//! Build, test and benchmark chores: `cargo xtask CHORE`.

mod exports;
mod godot_scenes;
mod package;
mod project;
mod replay;
mod runner;
mod semver;
mod side;
mod soak;
mod suites;
mod tools;
mod web;

use std::env;
use std::process::ExitCode;

use anyhow::{Result, bail};
use xshell::Shell;

const USAGE: &str = "\
Usage: cargo xtask CHORE

  test [SUITE...]   Run the test suites, or the named ones (--list names them)
  prebuild          Build what the last suites need
  bench [--json]    Time a character's step beside macroquad-platformer and Rapier
  bench checker     Time the level checker beside the last release; add words to pick levels
  bench worlds      Time the check of generated worlds of 10 to 1,000 rooms
  examples [NAME]   Build every example, or run the one in examples/NAME
  web [--quick]     Rebuild the npm package and the playground (--quick: only the WebAssembly)
  web --package     Rebuild only the npm package
  soak [MILLIONS]   Play 100 million random ticks, or that many, and look for faults
  semver COMMIT     Check that the public API still serves code written for COMMIT
  package           Install the last commit as a user would, and run it elsewhere
  tool NAME         Print the path of dotnet, gdlint, godot, semver-checks or rustc-TARGET,
                    fetching it if need be

Fetched tools go to .tools/, or to the folder that HANGTIME_TOOLS names.";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let Err(error) = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(arguments: &[&str]) -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(project::root());
    // The suites read the command's English, whatever the machine's locale.
    sh.set_var("HANGTIME_LANG", "en");

    match *arguments {
        [] | ["help" | "--help" | "-h"] => println!("{USAGE}"),
        ["test", "--list"] => runner::list(suites::ALL),
        ["test", ref names @ ..] => runner::run(&sh, suites::ALL, names)?,
        ["prebuild"] => suites::prebuild(&sh)?,
        ["bench", "worlds"] => side::bench_worlds(&sh)?,
        ["bench", "checker", ref groups @ ..] => side::bench_checker(&sh, groups)?,
        ["bench", ref options @ ..] => side::bench(&sh, options)?,
        ["examples"] => side::examples(&sh)?,
        ["examples", name] => side::example(&sh, name)?,
        ["web", ref options @ ..] => web::build(&sh, options)?,
        ["soak", ref millions @ ..] => soak::run(&sh, millions)?,
        ["semver", commit] => semver::check(&sh, commit)?,
        ["package"] => package::check(&sh)?,
        ["tool", name] => println!("{}", tools::by_name(&sh, name)?.display()),
        _ => bail!("`{}` is not a chore\n\n{USAGE}", arguments.join(" ")),
    }
    Ok(())
}
