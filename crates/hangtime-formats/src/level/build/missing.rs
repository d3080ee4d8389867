//! What becomes of a map whose tilesets or templates were not all found.

use std::collections::BTreeMap;

use super::collision::material;
use crate::level::error::{LevelError, Result};
use crate::level::rules::{Verdict, Verdicts};
use crate::level::sketch::{Content, Layer, Nature, Sketch, Tile, printable};
use crate::level::{Basis, LevelSettings, Role};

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
    verdicts: &Verdicts,
    settings: &LevelSettings,
    warnings: &mut Vec<String>,
) -> Result<Vec<String>> {
    let losses = losses(sketch, verdicts);
    if !settings.allow_missing && losses.values().any(|&loss| loss == Loss::Collision) {
        let missing: Vec<_> = losses.keys().map(|path| path.to_string()).collect();
        let shown: Vec<_> = missing.iter().take(10).map(|path| printable(path)).collect();
        let problem = format!("a tileset or template is missing: tried {}", shown.join(", "));
        let help = "put the file there, or read the map without it with --allow-missing";
        return Err(LevelError { missing, ..LevelError::new(problem).help(help) });
    }
    let mut doubts = Vec::new();
    for (path, loss) in losses {
        let path = printable(path);
        let doubt = format!("{path} is missing, and may hold collision");
        warnings.push(match loss {
            Loss::Nothing => format!("the tileset {path} is missing; nothing in play uses it"),
            Loss::Art(layer) => format!(
                "{doubt}, so checks are undecided; if layer \"{layer}\" is only art, add \
                 --role 'empty={layer}'"
            ),
            Loss::Collision => format!("{doubt}, so checks are undecided"),
        });
        doubts.extend((loss != Loss::Nothing).then_some(doubt));
    }
    Ok(doubts)
}

fn losses<'a>(sketch: &'a Sketch, verdicts: &Verdicts) -> BTreeMap<&'a str, Loss<'a>> {
    let tilesets = sketch.missing_tilesets.iter().map(|path| (&**path, Loss::Nothing));
    let templates = sketch.missing_templates.iter().map(|path| (&**path, Loss::Collision));
    let mut losses: BTreeMap<_, _> = tilesets.chain(templates).collect();
    let has_ground = verdicts.iter().flatten().any(|verdict| verdict.role == Role::Solid);
    for (layer, verdicts) in sketch.layers.iter().zip(verdicts) {
        for (index, verdict) in verdicts.iter().enumerate() {
            if let Some(path) = tile(layer, index).and_then(|tile| tile.missing.as_deref()) {
                let loss = loss(layer, verdict, has_ground);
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

fn loss<'a>(layer: &'a Layer, verdict: &Verdict, has_ground: bool) -> Loss<'a> {
    let is_settled = verdict.basis == Basis::Setting || layer.nature == Nature::Parallax;
    match material(verdict.role) {
        Some(_) => Loss::Collision,
        None if is_settled || verdict.role == Role::Start => Loss::Nothing,
        None if has_ground => Loss::Art(&layer.path),
        None => Loss::Collision,
    }
}
