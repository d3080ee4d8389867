//! The documented properties that state a surface or a motion.

use hangtime::Surface;
use hangtime_messages::msg;

use crate::level::error::{LevelError, Result};
use crate::level::rules::labels::{find, is_property, truth};
use crate::level::sketch::{Label, Layer};

const KEYS: [&str; 10] = [
    "surface_friction",
    "surface_traction",
    "conveyor_speed",
    "spring_height",
    "wall_jump",
    "move_x",
    "move_y",
    "speed",
    "pause",
    "loop",
];

/// What a layer and its groups state for everything in them.
pub fn inherited(layer: &Layer) -> Vec<Label> {
    let labels = || layer.labels.iter().flat_map(|labels| labels.iter());
    KEYS.iter().filter_map(|key| labels().find(|label| is_property(label, key))).cloned().collect()
}

#[derive(Clone, Copy)]
pub struct Properties<'a> {
    pub own: &'a [Label],
    pub inherited: &'a [Label],
}

impl<'a> Properties<'a> {
    pub fn text(self, key: &str) -> Option<&'a str> {
        find(self.own, key).or_else(|| find(self.inherited, key)).filter(|text| !text.is_empty())
    }

    pub fn number(self, key: &str, low: f64, high: f64) -> Result<Option<f64>> {
        let parse = |text: &str| {
            text.parse().ok().filter(|number| (low..=high).contains(number)).ok_or_else(|| {
                LevelError::new(msg!(
                    "read-property-out-of-range",
                    key,
                    text,
                    low = low.to_string(),
                    high = high.to_string()
                ))
            })
        };
        self.text(key).map(parse).transpose()
    }

    pub fn surface(self) -> Result<Surface> {
        let mut surface = Surface::new();
        surface.friction = self.number("surface_friction", 0.0, 1.0)?;
        surface.traction = self.number("surface_traction", 0.0, 1e3)?.unwrap_or(surface.traction);
        surface.conveyor = self.number("conveyor_speed", -1e7, 1e7)?.unwrap_or(surface.conveyor);
        surface.spring = self.number("spring_height", 0.0, 1e6)?.unwrap_or(surface.spring);
        surface.is_smooth = self.text("wall_jump").and_then(truth) == Some(false);
        Ok(surface)
    }
}
