//! LDtk projects.

pub mod art;
mod entity;
mod layer;
mod model;

use std::collections::BTreeMap;

use hangtime::Vec2;
use hangtime_messages::msg;

use super::error::{LevelError, Result, Shortfall};
use super::formats::{Each, Input};
use super::limits::Budget;
use super::loader::Loader;
use super::rooms::Placement;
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
        return read_project(
            json.parse()?,
            input.path,
            input.settings.name.as_deref(),
            input.loader,
            each,
        );
    }
    let project = model::Project { levels: vec![json.parse()?], ..Default::default() };
    read_project(project, "", None, input.loader, &mut |mut sketch| {
        sketch.warnings.push(Notice::ProjectMissing);
        each(sketch)
    })
}

/// Hands `each` the sketch of every level, or of the one called `wanted`.
fn read_project(
    project: model::Project,
    path: &str,
    wanted: Option<&str>,
    loader: &mut Loader,
    each: &mut Each,
) -> Result<()> {
    let palettes = Palettes::new(&project.defs);
    let grid_size = project.default_grid_size.unwrap_or(16.0);
    // The levels that are passed over may hold what a setting names.
    let values = project.defs.layers.iter().flat_map(|layer| &layer.int_grid_values);
    let names = values.filter_map(|value| value.identifier.clone());
    let names = names.chain(project.defs.entities.iter().map(|it| it.identifier.clone()));
    let mut names_elsewhere: Vec<_> = names.filter(|_| wanted.is_some()).collect();
    let mut levels = named_levels(project, path);
    if levels.is_empty() {
        return Err(LevelError::new(msg!("read-ldtk-no-levels")));
    }
    if let Some(wanted) = wanted {
        let names: Vec<_> = levels.iter().map(|(name, ..)| name.as_str()).collect();
        levels = vec![levels.swap_remove(choose_level(&names, wanted)?)];
    }
    // Shared by all levels, because every level that is read stays in memory.
    let mut cells = Budget::LAYER_CELLS;
    let mut shortfall = Shortfall::default();
    for (name, level, placement) in levels {
        let size = Vec2::new(level.px_wid, level.px_hei);
        let mut sketch = Sketch::new(&name, Format::Ldtk, size, Vec2::new(grid_size, grid_size));
        (sketch.uid, sketch.placement) = (level.iid.clone(), placement);
        sketch.names_elsewhere = std::mem::take(&mut names_elsewhere);
        layers(level, loader)
            .and_then(|layers| layer::add_all(&mut sketch, layers, &palettes, &mut cells))
            .and_then(|()| each(sketch))
            .or_else(|error| shortfall.note(error.at(msg!("read-level-called", name = &name))))?;
    }
    shortfall.check()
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
fn named_levels(
    project: model::Project,
    path: &str,
) -> Vec<(String, model::Level, Option<Placement>)> {
    let mut worlds = project.worlds;
    let (world_layout, levels) = (project.world_layout, project.levels);
    worlds.insert(0, model::World { identifier: String::new(), world_layout, levels });
    let mut uses = BTreeMap::new();
    for level in worlds.iter().flat_map(|world| &world.levels) {
        *uses.entry(level.identifier.clone()).or_insert(0) += 1;
    }
    let mut named = Vec::new();
    for (index, world) in worlds.into_iter().enumerate() {
        let placements = placements(&world, &format!("{path} {index}"));
        for (level, placement) in world.levels.into_iter().zip(placements) {
            let name = match uses[&level.identifier] {
                2.. if !world.identifier.is_empty() => {
                    format!("{}/{}", printable(&world.identifier), level.identifier)
                }
                _ => level.identifier.clone(),
            };
            named.push((printable(&name), level, placement));
        }
    }
    named
}

/// Where each level of a world lies. A linear layout saves no places, so its levels are lined up.
fn placements(world: &model::World, name: &str) -> Vec<Option<Placement>> {
    let mut next = Vec2::ZERO;
    let place = |level: &model::Level| {
        let plane = format!("{name} {}", level.world_depth.unwrap_or(0.0));
        let step = match world.world_layout.as_deref() {
            Some("LinearHorizontal") => Vec2::new(level.px_wid, 0.0),
            Some("LinearVertical") => Vec2::new(0.0, level.px_hei),
            _ => {
                // A level's own file does not say that its world is linear, but by this.
                let shift = Some(Vec2::new(level.world_x?, level.world_y?));
                let shift = shift.filter(|&shift| shift != Vec2::new(-1.0, -1.0))?;
                return Some(Placement { plane, shift, is_by_order: false });
            }
        };
        next += step;
        Some(Placement { plane, shift: next - step, is_by_order: true })
    };
    world.levels.iter().map(place).collect()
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
