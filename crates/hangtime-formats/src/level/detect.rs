//! Tells the formats apart by content, and hands a file to its reader.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::error::{LevelError, Result};
use super::sketch::Sketch;
use super::source::{Source, stem};
use super::syntax::{self, Json, Syntax};
use super::{LevelSettings, grid, ldtk, tiled};

/// The top-level keys that give a JSON file away.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Keys {
    pub layers: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    object: Option<IgnoredAny>,
    maps: Option<IgnoredAny>,
    levels: Option<IgnoredAny>,
    worlds: Option<IgnoredAny>,
    layer_instances: Option<IgnoredAny>,
}

/// Hands `each` the sketch of every level in the file that the settings ask for.
pub fn sketch_levels(
    path: &str,
    text: &str,
    settings: &LevelSettings,
    source: Source,
    each: &mut dyn FnMut(Sketch) -> Result<()>,
) -> Result<()> {
    let name = stem(path);
    let map = match Syntax::of(text) {
        Syntax::Plain => return each(grid::read(name, text, settings)?),
        Syntax::Xml => match syntax::xml(text)?.root_element() {
            root if root.has_tag_name("map") => tiled::xml::map(root)?,
            root if root.has_tag_name("tileset") => return Err(part_of_a_map("tileset")),
            root if root.has_tag_name("template") => return Err(part_of_a_map("template")),
            _ => return Err(unknown("XML")),
        },
        Syntax::Json => {
            let json = Json::new(text)?;
            match json.parse()? {
                Keys { layers: Some(_), tilewidth: Some(_), .. } => json.parse()?,
                Keys { levels: Some(_), .. } | Keys { worlds: Some(_), .. } => {
                    return ldtk::read(json.parse()?, settings.name.as_deref(), source, each);
                }
                Keys { layer_instances: Some(_), .. } => return lone_level(&json, source, each),
                Keys { tilewidth: Some(_), .. } => return Err(part_of_a_map("tileset")),
                Keys { object: Some(_), .. } => return Err(part_of_a_map("template")),
                Keys { maps: Some(_), .. } => {
                    let error = LevelError::new("this is a Tiled world, which only lists maps");
                    return Err(error.help("open the maps themselves"));
                }
                _ => return Err(unknown("JSON")),
            }
        }
    };
    each(tiled::read(name, map, source)?)
}

fn lone_level(
    json: &Json,
    source: Source,
    each: &mut dyn FnMut(Sketch) -> Result<()>,
) -> Result<()> {
    let project = ldtk::model::Project { levels: vec![json.parse()?], ..Default::default() };
    ldtk::read(project, None, source, &mut |mut sketch| {
        let warning = "this level's values have no names without its project; open the .ldtk file";
        sketch.warnings.push(warning.into());
        each(sketch)
    })
}

fn part_of_a_map(what: &str) -> LevelError {
    LevelError::new(format!("this is a Tiled {what}, not a level"))
        .help("open the map that uses it")
}

fn unknown(syntax: &str) -> LevelError {
    LevelError::new(format!("this {syntax} file is neither a Tiled map nor an LDtk project"))
        .help("a level is a Tiled map, an LDtk project, a CSV grid or a text grid")
}
