//! The command line's help, from the catalogue.
//!
//! Each entry is found by a name: `help-about-export-godot` and `help-note-export-godot` for a
//! command, and `help-heading-output` for a heading. A flag's is the first there is of
//! `help-flag-export-godot-out`, `help-flag-export-out` and `help-flag-out`. Whatever follows a blank
//! line is shown only by `--help`. A command's `after_help` holds its examples, which have no language.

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
    let examples = command.get_after_help().map(|lines| {
        let lines: String = lines.to_string().lines().map(|line| format!("\n  {line}")).collect();
        voice.say(&msg!("usage-examples")) + &lines
    });
    let after: Vec<_> = voice.look_up(&id("note", path)).into_iter().chain(examples).collect();
    command = command.after_help(or_none((!after.is_empty()).then(|| after.join("\n\n"))));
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

#[cfg(test)]
mod tests {
    use clap::CommandFactory;
    use hangtime_messages::Language;

    use super::*;

    /// The entries that `command` and those beneath it lack.
    fn missing(command: &Command, path: &[&str], voice: Voice) -> Vec<String> {
        let lacks = |id: &String| voice.look_up(id).is_none();
        let mut ids = vec![id("about", path), heading_id("Commands")];
        ids.extend(Voice::default().look_up(&id("note", path)).map(|_| id("note", path)));
        for arg in command.get_arguments() {
            ids.extend(arg.get_help_heading().map(heading_id));
            ids.extend(
                flag_ids(arg, path).next().filter(|_| flag_ids(arg, path).all(|it| lacks(&it))),
            );
        }
        ids.retain(lacks);
        for inner in command.get_subcommands() {
            ids.extend(missing(inner, &[path, &[inner.get_name()]].concat(), voice));
        }
        ids
    }

    #[test]
    fn every_command_flag_and_heading_has_words_in_every_language() {
        for language in Language::ALL {
            let voice = Voice { language, ..Voice::default() };
            assert_eq!(missing(&crate::Cli::command(), &[], voice), [""; 0], "{language:?}");
        }
    }
}
