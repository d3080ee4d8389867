//! LDtk projects.

mod layer;
pub mod model;

use std::collections::BTreeMap;

use hangtime::Vec2;

use super::Format;
use super::error::{LevelError, Result};
use super::limits::Budget;
use super::rules::same;
use super::sketch::{Sketch, printable};
use super::source::Source;
use super::syntax::Json;
use layer::Palettes;

/// Hands `each` the sketch of every level, or of the one called `wanted`.
pub fn read(
    project: model::Project,
    wanted: Option<&str>,
    mut source: Source,
    each: &mut dyn FnMut(Sketch) -> Result<()>,
) -> Result<()> {
    let palettes = Palettes::new(&project.defs);
    let grid_size = project.default_grid_size.unwrap_or(16.0);
    let mut levels = named_levels(project);
    if levels.is_empty() {
        return Err(LevelError::new("the project has no levels"));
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
        layers(level, &mut source)
            .and_then(|layers| layer::add_all(&mut sketch, layers, &palettes, &mut cells))
            .and_then(|()| each(sketch))
            .map_err(|error| error.at(format!("level \"{name}\"")))?;
    }
    Ok(())
}

fn choose_level(names: &[&str], wanted: &str) -> Result<usize> {
    // The world may be named even where it need not be.
    let bare = wanted.rsplit('/').next().unwrap_or(wanted);
    let exact = names.iter().position(|name| *name == wanted);
    let loose = |wanted| names.iter().position(|name| same(name, wanted));
    exact.or_else(|| loose(wanted)).or_else(|| loose(bare)).ok_or_else(|| {
        LevelError::new(format!("there is no level called \"{}\"", printable(wanted)))
            .help(format!("the levels are {}", names[..names.len().min(40)].join(", ")))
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

fn layers(level: model::Level, source: &mut Source) -> Result<Vec<model::Layer>> {
    if level.px_wid <= 0.0 || level.px_hei <= 0.0 {
        return Err(LevelError::new("pxWid and pxHei must be above zero"));
    }
    match (level.layer_instances, level.external_rel_path) {
        (Some(layers), _) => Ok(layers),
        (None, Some(reference)) => {
            let text = source.enter("level file", &source.resolve(&reference))?;
            let layers =
                Json::new(&text).and_then(|json| json.parse::<model::Level>()).and_then(|it| {
                    it.layer_instances
                        .ok_or_else(|| LevelError::new("this level file has no layers"))
                });
            source.leave(layers)
        }
        (None, None) => Err(LevelError::new("it has neither layers nor a file of its own")),
    }
}
