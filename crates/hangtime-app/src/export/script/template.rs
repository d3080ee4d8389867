//! The templates in `templates/`, which are [Jinja](https://docs.rs/minijinja).
//!
//! A template holds no sentence. `say("id", name=value)` gives an entry of the catalogue.

use hangtime_messages::Voice;
use minijinja::value::Kwargs;
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value};

/// The longest line that GDScript's style guide allows.
const COMMENT_WIDTH: usize = 100;

macro_rules! sources {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("templates/", $name, ".jinja")))),*]
    };
}

const SOURCES: &[(&str, &str)] = sources!(
    "full/body2d.cs" "full/body3d.cs" "full/godot.gd" "full/input.cs" "full/module.js"
    "full/motor.cs" "full/motor.js" "full/page.html" "full/phaser.js" "full/recorder.cs"
    "plain/game.html" "plain/gravity.cs" "plain/player.cs" "plain/player.gd" "plain/projectile.cs"
);

/// Every template, speaking in one voice.
pub(super) struct Templates(Environment<'static>);

impl Templates {
    pub(super) fn new(voice: Voice) -> Self {
        let mut environment = Environment::empty();
        // A line that holds only a tag leaves nothing behind.
        environment.set_trim_blocks(true);
        environment.set_lstrip_blocks(true);
        environment.set_keep_trailing_newline(true);
        // A misspelt name is an error, and `has.X` may still ask whether there is an X.
        environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        environment.add_function("say", move |id: &str, values: Kwargs| say(voice, id, &values));
        environment.add_filter("comment", comment);
        environment.add_filter("quoted", |text: &str| format!("{text:?}"));
        environment.add_filter("without_comments", without_comments);
        environment.add_filter("join_present", join_present);
        environment.set_loader(|name| {
            let template = SOURCES.iter().find(|&&(known, _)| known == name);
            Ok(template.map(|&(_, source)| source.to_owned()))
        });
        Self(environment)
    }

    /// Templates are part of the program, so a fault in one is a bug, and panics.
    pub(super) fn render(&self, name: &str, context: Value) -> String {
        let rendered = self.0.get_template(name).and_then(|template| template.render(context));
        rendered.unwrap_or_else(|error| panic!("{error:#}"))
    }
}

fn say(voice: Voice, id: &str, values: &Kwargs) -> Result<String, Error> {
    let values = values.args().map(|name| Ok((name, values.get::<Value>(name)?.to_string())));
    let words = voice.say_by_id(id, values.collect::<Result<_, Error>>()?);
    words.ok_or_else(|| Error::new(ErrorKind::InvalidOperation, format!("no message {id}")))
}

/// Text as a comment of one line or more, each of which starts with `marker`.
fn comment(text: &str, marker: &str) -> String {
    let layout = textwrap::Options::new(COMMENT_WIDTH);
    textwrap::fill(text, layout.initial_indent(marker).subsequent_indent(marker))
}

fn without_comments(script: &str) -> String {
    let code = script.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code));
    let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("/*");
    code.map(str::trim_end).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// Joins a list such as `["a" if has.A, "b" if has.B]`, without the items that are absent.
fn join_present(items: Vec<Value>, separator: &str) -> String {
    items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(separator)
}
