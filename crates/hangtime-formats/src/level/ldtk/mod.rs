//! LDtk projects.

mod entity;
mod layer;
mod model;

use std::collections::BTreeMap;

use hangtime::Vec2;
use hangtime_messages::msg;

use super::error::{LevelError, Result};
use super::formats::{Each, Input};
use super::limits::Budget;
use super::loader::Loader;
use super::rules::same;
use super::sketch::Sketch;
use super::syntax::{Document, Json, Syntax};
use super::{Format, Notice};
use crate::text::printable;
use layer::Palettes;

pub fn recognises(document: &Document) -> bool {
    is_project(document) || document.has_key("layerInstances")
}

fn is_project(document: &Document) -> bool {
    document.has_key("levels") || document.has_key("worlds")
}

/// Reads a project, or one of its separate level files.
pub fn read(input: Input, each: &mut Each) -> Result<()> {
    let Syntax::Json { json, .. } = &input.document.syntax else {
        unreachable!("only JSON is recognised");
    };
    if is_project(&input.document) {
        return read_project(json.parse()?, input.settings.name.as_deref(), input.loader, each);
    }
    let project = model::Project { levels: vec![json.parse()?], ..Default::default() };
    read_project(project, None, input.loader, &mut |mut sketch| {
        sketch.warnings.push(Notice::ProjectMissing);
        each(sketch)
    })
}

/// Hands `each` the sketch of every level, or of the one called `wanted`.
fn read_project(
    project: model::Project,
    wanted: Option<&str>,
    loader: &mut Loader,
    each: &mut Each,
) -> Result<()> {
    let palettes = Palettes::new(&project.defs);
    let grid_size = project.default_grid_size.unwrap_or(16.0);
    let mut levels = named_levels(project);
    if levels.is_empty() {
        return Err(LevelError::new(msg!("read-ldtk-no-levels")));
    }
    if let Some(wanted) = wanted {
        let names: Vec<_> = levels.iter().map(|(name, _)| name.as_str()).collect();
        levels = vec![levels.swap_remove(choose_level(&names, wanted)?)];
    }
    // Shared by all levels, because every level that is read stays in memory.
    let mut cells = Budget::LAYER_CELLS;
    for (name, level) in levels {
        let size = Vec2::new(level.px_wid, level.px_hei);
        let mut sketch = Sketch::new(&name, Format::Ldtk, size, Vec2::new(grid_size, grid_size));
        layers(level, loader)
            .and_then(|layers| layer::add_all(&mut sketch, layers, &palettes, &mut cells))
            .and_then(|()| each(sketch))
            .map_err(|error| error.at(msg!("read-level-called", name = &name)))?;
    }
    Ok(())
}

fn choose_level(names: &[&str], wanted: &str) -> Result<usize> {
    // The world may be named even where it need not be.
    let bare = wanted.rsplit('/').next().unwrap_or(wanted);
    let exact = names.iter().position(|name| *name == wanted);
    let loose = |wanted| names.iter().position(|name| same(name, wanted));
    exact.or_else(|| loose(wanted)).or_else(|| loose(bare)).ok_or_else(|| {
        LevelError::new(msg!("read-no-such-level", name = printable(wanted)))
            .help(msg!("read-the-levels-are", names = names[..names.len().min(40)].to_vec()))
    })
}

/// A level is named after its world too where its own name is not enough.
fn named_levels(project: model::Project) -> Vec<(String, model::Level)> {
    let mut worlds = project.worlds;
    worlds.insert(0, model::World { identifier: String::new(), levels: project.levels });
    let mut uses = BTreeMap::new();
    for level in worlds.iter().flat_map(|world| &world.levels) {
        *uses.entry(level.identifier.clone()).or_insert(0) += 1;
    }
    let mut named = Vec::new();
    for world in worlds {
        for level in world.levels {
            let name = match uses[&level.identifier] {
                2.. if !world.identifier.is_empty() => {
                    format!("{}/{}", printable(&world.identifier), level.identifier)
                }
                _ => level.identifier.clone(),
            };
            named.push((printable(&name), level));
        }
    }
    named
}

fn layers(level: model::Level, loader: &mut Loader) -> Result<Vec<model::Layer>> {
    if level.px_wid <= 0.0 || level.px_hei <= 0.0 {
        return Err(LevelError::new(msg!("read-ldtk-no-size")));
    }
    match (level.layer_instances, level.external_rel_path) {
        (Some(layers), _) => Ok(layers),
        (None, Some(reference)) => {
            let text = loader.enter(msg!("read-a-level-file"), &loader.resolve(&reference))?;
            let layers =
                Json::new(&text).and_then(|json| json.parse::<model::Level>()).and_then(|it| {
                    it.layer_instances
                        .ok_or_else(|| LevelError::new(msg!("read-ldtk-file-has-no-layers")))
                });
            loader.leave(layers)
        }
        (None, None) => Err(LevelError::new(msg!("read-ldtk-level-has-no-layers"))),
    }
}
