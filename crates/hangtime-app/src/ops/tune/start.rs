//! Tunings to start from.

use hangtime::{Key, Preset, Vec2};
use hangtime_formats::profile::{FILE_NAME, ProfileFile};

use crate::Result;

/// What a tutorial's loop has: a gravity, a take-off speed and a run speed, with every aid off.
const PLAIN: &str = r#"
    jump = { gravity = "56 tiles/s^2", speed = "20 tiles/s" }
    run.speed = "9 tiles/s"
    climb.speed = "5 tiles/s"
"#;

/// A ready-made way to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// One of the built-in profiles.
    Preset(Preset),
    /// No aid and no shaping, to type a hand-written loop's numbers into.
    Plain,
}

impl Start {
    /// Every one, in the order in which they are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        Preset::ALL.iter().copied().map(Self::Preset).chain([Self::Plain])
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Preset(preset) => preset.name(),
            Self::Plain => "plain",
        }
    }

    /// `file` moving this way. What belongs to the game and not to its feel stays: the tick rate,
    /// the integrator, the body, and all that is not a key of movement.
    pub fn applied_to(self, file: &ProfileFile, tile_size: Vec2) -> Result<ProfileFile> {
        let model = match self {
            Self::Preset(preset) => ProfileFile::preset(preset),
            Self::Plain => ProfileFile::read(FILE_NAME, PLAIN.as_bytes())?,
        };
        let body_height = file.settings(tile_size)?.body.height.unwrap_or_default();
        let crouch_height = model.settings(tile_size)?.crouch.height;
        let is_crouch_too_tall = crouch_height.is_some_and(|height| height >= body_height);
        let take = |file: ProfileFile, key: &'static Key| match model.stated(key) {
            Some(_) if key.name() == "crouch.height" && is_crouch_too_tall => {
                file.with(key, body_height / 2.0)
            }
            Some(value) => file.with(key, value),
            None => file.without(key),
        };
        Ok(Key::all().filter(|key| is_feel(key)).fold(file.clone(), take))
    }

    /// The one that `file` moves as, if it has not been changed since.
    pub fn of(file: &ProfileFile, tile_size: Vec2) -> Option<Self> {
        let settings = |file: &ProfileFile| file.settings(tile_size).ok();
        let applied = |start: Self| settings(&start.applied_to(file, tile_size).ok()?);
        Self::all().find(|&start| applied(start) == settings(file))
    }
}

fn is_feel(key: &Key) -> bool {
    key.name().split_once('.').is_some_and(|(table, _)| table != "body")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_start_gives_its_own_feel_to_the_game_s_body_and_loop() {
        let text = r#"
            tick_rate = 30
            integrator = "velocity-first"
            body = { width = 5, height = 6 }
            jump = { height = 40, airtime = 1, trigger = "hold" }
            run.speed = 50
        "#;
        let file = ProfileFile::read(FILE_NAME, text.as_bytes()).unwrap();
        let tile = Vec2::new(16.0, 16.0);
        let own = file.settings(tile).unwrap();
        assert_eq!(Start::of(&file, tile), None);
        for start in Start::all() {
            let applied = start.applied_to(&file, tile).unwrap();
            let profile = applied.compile(tile).unwrap();
            let now = profile.settings();
            assert_eq!((now.tick_rate, now.integrator, now.body), (30.0, own.integrator, own.body));
            assert!(now.crouch.height.is_none_or(|height| height < 6.0));
            assert_eq!(Start::of(&applied, tile), Some(start));
            if let Start::Preset(preset) = start {
                assert_eq!(now.jump, preset.settings(tile).jump);
            }
        }
    }
}
