//! Changing a profile one key at a time, as a settings panel does.

use hangtime::{Key, Unit, Vec2};

use super::{Entry, PIXELS_PER_UNIT, ProfileFile, Stated, read};
use crate::level::LevelSettings;
use crate::quantity::{Quantity, QuantityError};
use crate::source::SourceError;

#[doc(hidden)]
impl ProfileFile {
    /// The number and unit that were written for `key`, if any.
    pub fn stated(&self, key: &Key) -> Option<Quantity> {
        match self.entry(key.name())?.value {
            Stated::Quantity(quantity) => Some(quantity),
            Stated::Choice(_) => None,
        }
    }

    /// This profile with one number replaced or added, as if the file had said so.
    #[must_use]
    pub fn with(&self, key: &'static Key, value: impl Into<Quantity>) -> Self {
        self.stating(key, Stated::Quantity(value.into()))
    }

    /// This profile with the pixels in a metre set to what a person typed, or else left out.
    ///
    /// # Errors
    ///
    /// The text is not a usable number of pixels.
    pub fn with_pixels_per_unit(&self, text: Option<&str>) -> Result<Self, SourceError> {
        let read = |text: &str| {
            read::pixels_per_unit(text.parse().map_err(|it: QuantityError| it.message())?)
        };
        let pixels_per_unit = text.map(read).transpose().map_err(|problem| {
            self.source.error(None, read::in_key(PIXELS_PER_UNIT, problem)).about(PIXELS_PER_UNIT)
        })?;
        Ok(Self { pixels_per_unit, ..self.clone() })
    }

    /// Whether the profile states `key`, even at its default.
    pub fn states(&self, key: &Key) -> bool {
        self.entry(key.name()).is_some()
    }

    /// This profile with `key` set to what a person typed: `48`, `3 tiles` or one of its choices.
    ///
    /// # Errors
    ///
    /// The text is not a quantity, or not one of the choices.
    pub fn with_text(&self, key: &'static Key, text: &str) -> Result<Self, SourceError> {
        let value = if key.unit() == Unit::Choice {
            read::choice(key, text)
        } else {
            let blame = |error: QuantityError| read::in_key(key.name(), error.message());
            text.parse().map(Stated::Quantity).map_err(blame)
        };
        let value = value.map_err(|problem| self.source.error(None, problem).about(key.name()))?;
        Ok(self.stating(key, value))
    }

    fn stating(&self, key: &'static Key, value: Stated) -> Self {
        let mut changed = self.without(key);
        changed.entries.push(Entry { key, value, span: None });
        changed
    }

    /// This profile with `key` left out.
    #[must_use]
    pub fn without(&self, key: &Key) -> Self {
        let mut changed = self.clone();
        changed.entries.retain(|entry| entry.key.name() != key.name());
        changed.has_preset_body &= !key.name().starts_with("body.");
        changed
    }

    /// This profile for a player whose collider has this size in px, unless it states another.
    #[must_use]
    pub fn for_body(&self, size: Vec2) -> Self {
        let mut changed = self.clone();
        for key in Key::all() {
            let is_open = self.has_preset_body || !self.states(key);
            changed = match key.name() {
                "body.width" if is_open && size.x > 0.0 => changed.with(key, size.x),
                "body.height" if is_open && size.y > 0.0 => changed.with(key, size.y),
                // A preset's crouch must stay lower than the new body.
                "crouch.height" if self.has_preset_body && self.states(key) && size.y > 0.0 => {
                    changed.with(key, size.y / 2.0)
                }
                _ => continue,
            };
        }
        changed
    }

    /// This profile for a Unity scene, where a metre is a plain 1.
    #[doc(hidden)]
    #[must_use]
    pub fn for_unity(&self) -> Self {
        /// Unity traces a ramp of 45 degrees a degree or two off, and its bodies climb either way.
        const STEEPEST_RAMP: f64 = 50.0;
        let slope = Key::named("ground.max_slope").filter(|key| !self.states(key));
        let changed = slope.map_or_else(|| self.clone(), |key| self.with(key, STEEPEST_RAMP));
        Self { pixels_per_unit: None, ..changed }
    }

    /// This profile with another `[level]` table.
    #[must_use]
    pub fn with_level(&self, level: LevelSettings) -> Self {
        Self { level, ..self.clone() }
    }
}
