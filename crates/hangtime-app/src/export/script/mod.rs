//! Movement scripts for other engines: a profile's numbers, with the stepping that they need.
//!
//! ```
//! use hangtime::{Preset, Vec2};
//! use hangtime_app::export::script::{Options, Target, export};
//!
//! let profile = Preset::Balanced.settings(Vec2::new(16.0, 16.0)).compile()?;
//! let scripts = export(Target::Godot, &profile, &Options::default())?;
//! assert!(scripts.files[0].text.contains("@export var jump_height: float = 56\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod template;
mod tuning;

use std::fmt;

use hangtime::{Integrator, Profile};
use serde::{Deserialize, Serialize};

use crate::number::short;

/// A body taller than this in Unity's units, which are metres, was surely meant in pixels.
const TALLEST_IN_UNITY: f64 = 5.0;

/// An engine to write for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// GDScript for a Godot 4 `CharacterBody2D`.
    Godot,
    /// A plain C# motor, with a component for `Rigidbody2D` and one for `CharacterController`.
    Unity,
    /// An ES module for a Phaser Arcade body.
    Phaser,
    /// An ES module with no dependencies, and a canvas page that has it inlined.
    Js,
}

impl Target {
    /// Every target.
    pub const ALL: &'static [Self] = &[Self::Godot, Self::Unity, Self::Phaser, Self::Js];

    /// Its name in `hangtime export`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Godot => "godot",
            Self::Unity => "unity",
            Self::Phaser => "phaser",
            Self::Js => "js",
        }
    }

    /// The target with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|target| target.name() == name)
    }

    /// Each file's name and template.
    fn templates(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Godot => &[("platformer.gd", "godot.gd")],
            Self::Unity => &[
                ("PlatformerMotor.cs", "motor.cs"),
                ("PlatformerBody2D.cs", "body2d.cs"),
                ("PlatformerBody3D.cs", "body3d.cs"),
            ],
            Self::Phaser => &[("arcade-platformer.js", "phaser.js")],
            Self::Js => &[("platformer.js", "module.js"), ("index.html", "page.html")],
        }
    }
}

/// How lengths are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// How many pixels make one of Unity's units; 1 unless set. The other targets work in pixels.
    pub pixels_per_unit: Option<f64>,
}

/// The files of one export.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Scripts {
    /// The main script comes first.
    pub files: Vec<File>,
    /// Where the scripts will not move as the profile does, each as a sentence.
    pub warnings: Vec<String>,
}

/// One file to save.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct File {
    /// Its name, with no folder.
    pub name: &'static str,
    /// Its contents.
    pub text: String,
}

/// Why scripts cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportError {
    /// [`Options::pixels_per_unit`] is out of range.
    PixelsPerUnit,
    /// Gravity ends the jump within its first tick, so there is no height to state it by.
    NoJump,
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::PixelsPerUnit => "pixels per unit must be from 0.001 to 1 million",
            Self::NoJump => "the jump never leaves the ground; raise its speed or lower gravity",
        })
    }
}

impl std::error::Error for ExportError {}

/// The scripts that move as `profile` does in `target`.
///
/// Only numbers go into them, and no text of the user's, so nothing needs quoting.
pub fn export(
    target: Target,
    profile: &Profile,
    options: &Options,
) -> Result<Scripts, ExportError> {
    let pixels_per_unit =
        options.pixels_per_unit.filter(|_| target == Target::Unity).unwrap_or(1.0);
    if !(1e-3..=1e6).contains(&pixels_per_unit) {
        return Err(ExportError::PixelsPerUnit);
    } else if profile.jump_height() <= 0.0 {
        return Err(ExportError::NoJump);
    }
    let context = tuning::context(profile, pixels_per_unit);
    let fill = |&(name, template)| File { name, text: template::render(template, &context) };
    Ok(Scripts {
        files: target.templates().iter().map(fill).collect(),
        warnings: warnings(target, profile, options),
    })
}

fn warnings(target: Target, profile: &Profile, options: &Options) -> Vec<String> {
    let (settings, mut warnings) = (profile.settings(), Vec::new());
    let left_out = tuning::left_out(settings);
    if !left_out.is_empty() {
        warnings.push(format!("the script leaves out {}", left_out.join(", ")));
    }
    let height = profile.body_size().y;
    if target == Target::Unity && options.pixels_per_unit.is_none() && height > TALLEST_IN_UNITY {
        warnings.push(format!(
            "the body is {} of Unity's units tall; give your sprites' pixels per unit",
            short(height)
        ));
    }
    let is_rate_bound = settings.integrator != Integrator::Exact;
    if target == Target::Godot && is_rate_bound && settings.tick_rate.fract() != 0.0 {
        warnings
            .push("Godot's tick rate is a whole number, so the arc will differ a little".into());
    }
    warnings
}

#[cfg(test)]
mod tests {
    use hangtime::settings::{AirJumpMode, FrictionMode};
    use hangtime::{Key, Preset, Settings, Value, Vec2};

    use super::*;

    fn preset(preset: Preset) -> Settings {
        preset.settings(Vec2::new(16.0, 16.0))
    }

    fn files(target: Target, settings: &Settings) -> Vec<File> {
        export(target, &settings.compile().unwrap(), &Options::default()).unwrap().files
    }

    #[test]
    fn every_file_is_under_200_lines_with_every_rule_on() {
        let mut settings = preset(Preset::Precise);
        settings.run = settings.run.friction(0.9).friction_mode(FrictionMode::Always);
        settings.jump = settings.jump.hold_time(0.1).air_jump_mode(AirJumpMode::Add);
        for integrator in [Integrator::Exact, Integrator::VelocityFirst, Integrator::PositionFirst]
        {
            let settings = settings.integrator(integrator);
            for File { name, text } in Target::ALL.iter().flat_map(|&it| files(it, &settings)) {
                assert!(text.lines().count() < 200, "{name} has {}", text.lines().count());
            }
        }
    }

    #[test]
    fn no_key_is_ignored_in_silence() {
        // These only tune a feature that another key turns on.
        let details = [
            "jump.hang_gravity",
            "run.friction_rate",
            "run.stop_speed",
            "wall.push_speed",
            "wall.lock_time",
            "dash.time",
            "dash.cooldown",
            "dash.air_dashes",
            "crouch.speed",
        ];
        let mut plain = preset(Preset::Balanced);
        (plain.climb.speed, plain.jump.min_height, plain.run.time_to_stop) = (None, None, 0.0);
        let ignored = Key::all().filter(|key| key.choices().is_empty()).filter(|key| {
            let mut changed = plain;
            let value = if key.name() == "jump.corner_correction" {
                0.0
            } else {
                key.range().end().min(2.0) * 0.99
            };
            let is_set =
                [value, 2.0].iter().any(|&it| key.set(&mut changed, Value::Number(it)).is_ok());
            assert!(is_set, "{}", key.name());
            changed.compile().is_ok()
                && files(Target::Godot, &changed) == files(Target::Godot, &plain)
        });
        assert_eq!(ignored.map(Key::name).collect::<Vec<_>>(), details);
    }
}
