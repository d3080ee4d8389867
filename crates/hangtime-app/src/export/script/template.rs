//! The templates in `templates/`, which are [Jinja](https://docs.rs/minijinja).

use minijinja::{Environment, UndefinedBehavior, Value};

macro_rules! templates {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("templates/", $name, ".jinja")))),*]
    };
}

const TEMPLATES: [(&str, &str); 8] = templates!(
    "body2d.cs" "body3d.cs" "godot.gd" "module.js" "motor.cs" "motor.js" "page.html" "phaser.js"
);

/// Fills the template of this name. Templates are part of the program, so a fault in one is a
/// bug, and panics.
pub(super) fn render(name: &str, context: &Value) -> String {
    let rendered = environment().get_template(name).and_then(|template| template.render(context));
    rendered.unwrap_or_else(|error| panic!("{error}"))
}

fn environment() -> Environment<'static> {
    let mut environment = Environment::empty();
    // A line that holds only a tag leaves nothing behind.
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.set_keep_trailing_newline(true);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.add_filter("without_comments", without_comments);
    environment.set_loader(|name| {
        let template = TEMPLATES.iter().find(|&&(known, _)| known == name);
        Ok(template.map(|&(_, source)| source.to_owned()))
    });
    environment
}

fn without_comments(script: &str) -> String {
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with('/');
    script.lines().filter(is_code).collect::<Vec<_>>().join("\n")
}
