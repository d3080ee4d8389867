//! What becomes of a map whose tilesets or templates were not all found.

use std::collections::BTreeMap;

use hangtime_messages::{Message, msg};

use super::collision::material;
use crate::level::error::{LevelError, Result};
use crate::level::rules::{Ruling, Rulings};
use crate::level::sketch::{Content, Layer, Nature, Sketch, Tile};
use crate::level::{Basis, LevelSettings, Notice, Role};
use crate::text::printable;

/// What the lack of a file costs, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Loss<'a> {
    Nothing,
    /// Its tiles seem to be art in this layer. The file could say otherwise.
    Art(&'a str),
    Collision,
}

/// Refuses a map that lacks a file for its collision, and warns of any other that it lacks.
/// Returns a description of each that may hold collision.
pub fn review(
    sketch: &Sketch,
    rulings: &Rulings,
    settings: &LevelSettings,
    warnings: &mut Vec<Notice>,
) -> Result<Vec<Message>> {
    let losses = losses(sketch, rulings);
    if !settings.allow_missing && losses.values().any(|&loss| loss == Loss::Collision) {
        let missing: Vec<_> = losses.keys().map(|path| path.to_string()).collect();
        let shown: Vec<_> = missing.iter().take(10).map(|path| printable(path)).collect();
        let error = LevelError::new(msg!("read-files-missing", paths = shown));
        return Err(error.help(msg!("read-files-missing-help")).for_want_of(missing));
    }
    let mut descriptions = Vec::new();
    for (path, loss) in losses {
        let path = printable(path);
        if loss != Loss::Nothing {
            descriptions.push(msg!("read-may-hold-collision", path = &path));
        }
        warnings.push(match loss {
            Loss::Nothing => Notice::UnusedTilesetMissing { path },
            Loss::Art(layer) => Notice::ArtTilesetMissing { path, layer: layer.into() },
            Loss::Collision => Notice::CollisionFileMissing { path },
        });
    }
    Ok(descriptions)
}

fn losses<'a>(sketch: &'a Sketch, rulings: &Rulings) -> BTreeMap<&'a str, Loss<'a>> {
    let tilesets = sketch.missing_tilesets.iter().map(|path| (&**path, Loss::Nothing));
    let templates = sketch.missing_templates.iter().map(|path| (&**path, Loss::Collision));
    let mut losses: BTreeMap<_, _> = tilesets.chain(templates).collect();
    let has_ground = rulings.iter().flatten().any(|ruling| ruling.role == Role::Solid);
    for (layer, rulings) in sketch.layers.iter().zip(rulings) {
        for (index, ruling) in rulings.iter().enumerate() {
            if let Some(path) = tile(layer, index).and_then(|tile| tile.missing.as_deref()) {
                let loss = loss(layer, ruling, has_ground);
                losses.entry(path).and_modify(|worst| *worst = loss.max(*worst));
            }
        }
    }
    losses
}

fn tile(layer: &Layer, index: usize) -> Option<&Tile> {
    match &layer.content {
        Content::Cells(cells) => Some(&cells.kinds[index].tile),
        Content::Objects(objects) => objects[index].tile.as_ref().map(|(tile, _)| &**tile),
    }
}

fn loss<'a>(layer: &'a Layer, ruling: &Ruling, has_ground: bool) -> Loss<'a> {
    let is_settled = ruling.basis == Basis::Setting || layer.nature == Nature::Parallax;
    match material(ruling) {
        Some(_) => Loss::Collision,
        None if is_settled || ruling.role == Role::Start => Loss::Nothing,
        None if has_ground => Loss::Art(&layer.path),
        None => Loss::Collision,
    }
}
