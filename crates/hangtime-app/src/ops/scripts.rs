//! A profile as scripts for an engine.

use hangtime::{Key, Vec2};
use hangtime_formats::level::TileSize;
use hangtime_formats::quantity::{Dimension, Quantity, Scale};
use hangtime_messages::{Voice, msg};
use serde::Serialize;
use serde_json::json;

use super::Answer;
use crate::Result;
use crate::export::script::{Export, Scripts, Style, Target};
use crate::number::short;
use crate::open::{Remark, Tuning};
use crate::values::{ANY, Units};

/// The scripts to write.
#[derive(Clone, Copy, Debug)]
pub struct ScriptsRequest {
    /// The engine.
    pub target: Target,
    /// The style.
    pub style: Style,
    /// How many pixels make one of Unity's units.
    pub pixels_per_unit: Option<Quantity>,
}

/// The scripts, and what to tell the user about the profile that they hold.
pub struct ScriptsReport {
    /// The files, and where they will not move as the profile does.
    pub scripts: Scripts,
    /// Warnings about the profile itself.
    pub remarks: Vec<Remark>,
}

impl ScriptsRequest {
    /// Scripts for tiles of this size in px, with their comments in `voice`.
    pub fn answer(&self, tuning: &Tuning, tile_size: Vec2, voice: Voice) -> Result<ScriptsReport> {
        let profile = &tuning.compile(tile_size)?;
        let units = Units(Scale::new(profile.tick_rate(), tile_size.y));
        let pixels_per_unit =
            units.optional("pixels_per_unit", self.pixels_per_unit, Dimension::Length, ANY)?;
        let pixels_per_unit = pixels_per_unit.or(tuning.file.pixels_per_unit());
        let (target, style) = (self.target, self.style);
        let mut scripts =
            Export { target, style, profile, tile_size, pixels_per_unit }.write(voice)?;
        let names: Vec<_> = tuning.file.unlock_names().collect();
        scripts.warnings.extend((!names.is_empty()).then(|| msg!("unlock-not-exported", names)));
        Ok(ScriptsReport { scripts, remarks: tuning.remarks(profile) })
    }
}

impl Answer for ScriptsReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        json!({ "files": self.scripts.files, "warnings": voice.say_all(&self.scripts.warnings) })
    }
}

/// A warning, if the user's profile counts in tiles and nothing says how large they are.
pub fn assumed_tile_size(tuning: &Tuning, given: Option<TileSize>) -> Option<Remark> {
    let uses_tiles =
        Key::all().any(|key| tuning.file.stated(key).is_some_and(Quantity::uses_tiles));
    let is_assumed = given.or(tuning.file.level().tile_size).is_none();
    let warning = msg!("scripts-tile-assumed", pixels = short(tuning.tile_size(None).y));
    (tuning.is_own && uses_tiles && is_assumed).then(|| Remark::about(tuning.title(), warning))
}
