//! The command line's help, from the catalogue.
//!
//! Each entry is found by a name: `help-about-export-godot` and `help-after-export-godot` for a
//! command, and `help-heading-output` for a heading. A flag's is the first there is of
//! `help-flag-export-godot-out`, `help-flag-export-out` and `help-flag-out`. Whatever follows a blank
//! line is shown only by `--help`.

use clap::builder::{Resettable, StyledStr};
use clap::{Arg, ArgAction, Command};
use hangtime_messages::{Voice, msg};

/// `command` with its help in this voice.
pub fn worded(mut command: Command, voice: Voice) -> Command {
    // Building adds clap's own flags and its `help` command, which need words too.
    command.build();
    word_command(command, &[], voice)
}

fn word_command(mut command: Command, path: &[&str], voice: Voice) -> Command {
    // The `help` command lists the others again beneath itself.
    let path = if let [rest @ .., "help"] = path { &path[rest.len()..] } else { path };
    if let Some(about) = voice.look_up(&id("about", path)) {
        let (short, long) = split(about);
        command = command.about(short).long_about(or_none(long));
    }
    if let Some(after) = voice.look_up(&id("after", path)) {
        command = command.after_help(after);
    }
    let (style, usage) = (*command.get_styles().get_usage(), voice.say(&msg!("usage-heading")));
    let template = format!(
        "{{about-with-newline}}\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
    );
    command
        .help_template(template)
        .subcommand_help_heading(heading("Commands", voice))
        .mut_args(|arg| word_arg(arg, path, voice))
        .mut_subcommands(|inner| {
            let name = inner.get_name().to_owned();
            let outer = path.iter().copied().filter(|&name| name != "help");
            word_command(inner, &outer.chain([&*name]).collect::<Vec<_>>(), voice)
        })
}

fn word_arg(arg: Arg, path: &[&str], voice: Voice) -> Arg {
    let usual = if arg.is_positional() { "Arguments" } else { "Options" };
    let heading = heading(arg.get_help_heading().unwrap_or(usual), voice);
    let Some(help) = flag_ids(&arg, path).find_map(|id| voice.look_up(&id)) else {
        return arg.help_heading(heading);
    };
    // clap would add the choices and the default in English.
    let choices: Vec<_> =
        arg.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
    let default = arg.get_default_values().first().map(|it| it.to_string_lossy().into_owned());
    let takes_value = !matches!(arg.get_action(), ArgAction::SetTrue);
    let notes = [
        default.map(|value| msg!("usage-default", value)),
        (!choices.is_empty()).then(|| msg!("usage-choices", choices)),
    ];
    let notes = notes.iter().flatten().filter(|_| takes_value);
    let notes: String = notes.map(|note| format!(" {}", voice.say(note))).collect();
    let (short, long) = split(help);
    let arg = arg
        .help(short + &notes)
        .long_help(or_none(long.map(|long| long + &notes)))
        .help_heading(heading);
    if arg.get_action().takes_values() {
        arg.hide_possible_values(true).hide_default_value(true)
    } else {
        arg
    }
}

/// The entries that may hold a flag's help, the most particular first.
fn flag_ids(arg: &Arg, path: &[&str]) -> impl Iterator<Item = String> {
    let name = arg.get_long().unwrap_or(arg.get_id().as_str());
    (0..=path.len()).rev().map(move |depth| id("flag", &[&path[..depth], &[name]].concat()))
}

fn heading(english: &str, voice: Voice) -> String {
    voice.look_up(&heading_id(english)).unwrap_or_else(|| english.to_owned())
}

fn heading_id(english: &str) -> String {
    let words = english.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    id("heading", &words.collect::<Vec<_>>()).to_lowercase()
}

fn id(kind: &str, path: &[&str]) -> String {
    [&["help", kind], path].concat().join("-").replace('_', "-")
}

/// The first paragraph, and the whole if there is more.
fn split(text: String) -> (String, Option<String>) {
    match text.split_once("\n\n") {
        Some((first, _)) => (first.to_owned(), Some(text)),
        None => (text, None),
    }
}

fn or_none(text: Option<String>) -> Resettable<StyledStr> {
    text.map(StyledStr::from).into()
}
