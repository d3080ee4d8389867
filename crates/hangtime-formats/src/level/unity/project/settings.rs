//! What a project's `ProjectSettings` folder says about physics.

use hangtime::Vec2;

use crate::level::unity::yaml::Value;

/// Unity's defaults stand in for a file that is not there.
pub struct Settings {
    /// In units a second squared, with y up.
    pub gravity: Vec2,
    /// Physics steps a second.
    pub tick_rate: f64,
    /// The fastest that a rigid body moves.
    pub max_speed: f64,
    /// The gap that physics keeps between colliders that touch.
    pub contact_offset: f64,
    /// For each layer, a bit for each layer that it collides with.
    collision_masks: [u32; 32],
    layer_names: Vec<String>,
}

impl Settings {
    pub fn new(physics: &Value, time: &Value, tags: &Value) -> Self {
        let gravity = physics.get("m_Gravity");
        let names = tags.get("layers").items().iter();
        Self {
            gravity: Vec2::new(gravity.pair(0.0).x, gravity.pair(-9.81).y),
            tick_rate: tick_rate(time.get("Fixed Timestep")).unwrap_or(50.0),
            max_speed: physics.get("m_MaxTranslationSpeed").number().unwrap_or(100.0),
            contact_offset: physics.get("m_DefaultContactOffset").number().unwrap_or(0.01),
            collision_masks: collision_masks(physics.get("m_LayerCollisionMatrix").text()),
            layer_names: names.map(|name| name.text().to_owned()).collect(),
        }
    }

    /// Whether the layer matrix lets two layers touch.
    pub fn collide(&self, layer: usize, other: usize) -> bool {
        self.collision_masks[layer] >> other & 1 == 1
    }

    /// A layer's name, unless it is the default one, which says nothing.
    pub fn layer_name(&self, layer: usize) -> Option<&str> {
        self.layer_names
            .get(layer)
            .map(String::as_str)
            .filter(|name| layer != 0 && !name.is_empty())
    }

    pub fn layer_named(&self, name: &str) -> Option<usize> {
        self.layer_names.iter().take(32).position(|layer| layer.eq_ignore_ascii_case(name))
    }
}

/// The step is a number of seconds or, in newer files, a count of ticks of a fine clock.
fn tick_rate(step: &Value) -> Option<f64> {
    let counted = || {
        let clock = step.get("m_Rate");
        let rate = clock.get("m_Numerator").number()? / clock.get("m_Denominator").number()?;
        Some(step.get("m_Count").number()? / rate)
    };
    let rate = 1.0 / step.number().or_else(counted).filter(|&seconds| seconds > 0.0)?;
    // A step of 1/60 s is typed as 0.01667.
    Some(if (rate - rate.round()).abs() < 0.02 { rate.round() } else { rate })
}

/// 32 masks in hexadecimal, each with its lowest byte first.
fn collision_masks(hex: &str) -> [u32; 32] {
    std::array::from_fn(|layer| {
        let digits = hex.get(8 * layer..8 * layer + 8);
        digits.and_then(|it| u32::from_str_radix(it, 16).ok()).map_or(u32::MAX, u32::swap_bytes)
    })
}
