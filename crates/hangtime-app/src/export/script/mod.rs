//! Movement scripts for other engines: a profile's numbers, with the stepping that they need.
//!
//! A [`Target`] and a [`Style`] choose the templates. `full` and `plain` work out the numbers that
//! fill them, and `coverage` names what the profile has and the scripts lack.

mod coverage;
mod full;
mod plain;
mod template;
#[cfg(test)]
mod tests;
mod unity;

use hangtime::{Integrator, Profile, Vec2};
use hangtime_messages::{Message, Voice, msg};
use minijinja::{Value, context};
use serde::Serialize;

use self::template::Templates;
use self::unity::Scale;
use crate::number::significant;
use crate::{Error, Result};

/// An engine to write for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// GDScript for a Godot 4 `CharacterBody2D`.
    Godot,
    /// C# components.
    Unity,
    /// An ES module for a Phaser Arcade body.
    Phaser,
    /// JavaScript with no dependencies, and a canvas to play on.
    Js,
}

impl Target {
    /// Every target.
    pub const ALL: [Self; 4] = [Self::Godot, Self::Unity, Self::Phaser, Self::Js];

    /// Its name in `hangtime export`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Godot => "godot",
            Self::Unity => "unity",
            Self::Phaser => "phaser",
            Self::Js => "js",
        }
    }
}

/// What a script puts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Moving as our controller does, tick for tick.
    #[default]
    Full,
    /// Being easy to read: named constants and one commented loop.
    Plain,
}

impl Style {
    /// Every style.
    pub const ALL: [Self; 2] = [Self::Full, Self::Plain];

    /// Its name in `--style`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Plain => "plain",
        }
    }
}

/// The scripts to write.
#[derive(Clone, Copy, Debug)]
pub struct Export<'a> {
    /// The engine.
    pub target: Target,
    /// The style.
    pub style: Style,
    /// The movement.
    pub profile: &'a Profile,
    /// The width and height of the game's tiles, in px.
    pub tile_size: Vec2,
    /// How many pixels make one of Unity's units, if the user has said. The others use pixels.
    pub pixels_per_unit: Option<f64>,
}

/// The files of one export.
#[derive(Clone, Debug, PartialEq)]
pub struct Scripts {
    /// The main script comes first.
    pub files: Vec<File>,
    /// Where the scripts will not move as the profile does.
    pub warnings: Vec<Message>,
}

/// One file to save.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct File {
    /// Its name, with no folder.
    pub name: &'static str,
    /// Its contents.
    pub text: String,
}

impl Export<'_> {
    /// The scripts, with their comments in this voice.
    ///
    /// Only numbers and our own words go into them, so none of the user's text needs quoting.
    pub fn write(&self, voice: Voice) -> Result<Scripts> {
        let files = self.files()?;
        if self.profile.jump_height() <= 0.0 {
            return Err(Error::new(msg!("scripts-no-jump")));
        }
        let scale = match self.target {
            Target::Unity => Scale::choose(self)?,
            _ => Scale::PIXELS,
        };
        let numbers = match self.style {
            Style::Full => full::context(self.profile, scale.pixels_per_unit),
            Style::Plain => plain::context(self, scale.pixels_per_unit, voice)?,
        };
        let left_out = coverage::left_out(self.profile.settings(), self.style);
        let shared = context! {
            language => voice.language.code(),
            left_out => voice.say(&msg!("verbatim", text = left_out.clone())),
            speed_limit => scale.speed_limit.map(|limit| significant(limit, 3)),
            ..numbers
        };
        let templates = Templates::new(voice);
        let fill = |(name, template, own): (_, _, Value)| File {
            name,
            text: templates.render(template, context! { ..own, ..shared.clone() }),
        };

        let mut warnings = Vec::new();
        if !left_out.is_empty() {
            warnings.push(msg!("scripts-leave-out", features = left_out));
        }
        warnings.extend(scale.warning);
        warnings.extend(self.misses_rate().then(|| msg!("scripts-godot-rate")));
        Ok(Scripts { files: files.into_iter().map(fill).collect(), warnings })
    }

    /// Each file's name, its template, and any values of its own.
    fn files(&self) -> Result<Vec<(&'static str, &'static str, Value)>> {
        let file = |name, template| (name, template, context! {});
        let in_space = |name, template, dimensions: u8| (name, template, context! { dimensions });
        Ok(match (self.target, self.style) {
            (Target::Godot, Style::Full) => vec![file("platformer.gd", "full/godot.gd")],
            (Target::Godot, Style::Plain) => vec![file("player.gd", "plain/player.gd")],
            (Target::Unity, Style::Full) => vec![
                file("PlatformerMotor.cs", "full/motor.cs"),
                in_space("PlatformerBody2D.cs", "full/body2d.cs", 2),
                in_space("PlatformerBody3D.cs", "full/body3d.cs", 3),
                in_space("TraceRecorder.cs", "full/recorder.cs", 2),
            ],
            (Target::Unity, Style::Plain) => vec![
                file("PlayerMovement.cs", "plain/player.cs"),
                in_space("Projectile2D.cs", "plain/projectile.cs", 2),
                in_space("Projectile3D.cs", "plain/projectile.cs", 3),
                in_space("CustomGravity2D.cs", "plain/gravity.cs", 2),
                in_space("CustomGravity3D.cs", "plain/gravity.cs", 3),
            ],
            (Target::Phaser, Style::Full) => vec![file("arcade-platformer.js", "full/phaser.js")],
            (Target::Phaser, Style::Plain) => {
                return Err(Error::in_option("style", msg!("scripts-no-plain-phaser")));
            }
            (Target::Js, Style::Full) => {
                vec![file("platformer.js", "full/module.js"), file("index.html", "full/page.html")]
            }
            (Target::Js, Style::Plain) => vec![file("game.html", "plain/game.html")],
        })
    }

    /// Whether the arc depends on a tick rate that the engine cannot be set to.
    fn misses_rate(&self) -> bool {
        let settings = self.profile.settings();
        self.target == Target::Godot
            && settings.integrator != Integrator::Exact
            && settings.tick_rate.fract() != 0.0
    }
}
