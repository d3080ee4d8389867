//! A Tiled world: a list of maps and where each lies, or patterns that find both in file names.

use hangtime::{Vec2, World};
use hangtime_messages::msg;
use regex_lite::RegexBuilder;
use serde::Deserialize;

use super::{parse_map, sketch_map};
use crate::level::error::{LevelError, Result};
use crate::level::formats::{Each, Input};
use crate::level::limits::{self, Budget};
use crate::level::loader::{Loader, extension, file_name, stem};
use crate::level::rooms::Placement;
use crate::level::rules::same;
use crate::level::syntax::{Document, Syntax};
use crate::text::printable;

const MAX_PATTERNS: usize = 64;
/// In bytes, once it is compiled. Matching takes time in proportion.
const MAX_PATTERN_SIZE: usize = 1 << 14;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Listing {
    maps: Option<Vec<Map>>,
    patterns: Option<Vec<Pattern>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Map {
    file_name: String,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
}

/// The two groups that `regexp` captures are a map's column and its row.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f64>,
    multiplier_y: Option<f64>,
    #[serde(default)]
    offset_x: f64,
    #[serde(default)]
    offset_y: f64,
}

pub fn recognises(document: &Document) -> bool {
    (document.has_key("maps") || document.has_key("patterns")) && !document.has_key("layers")
}

pub fn read(Input { path, document, settings, loader, .. }: Input, each: &mut Each) -> Result<()> {
    let Syntax::Json { json, .. } = &document.syntax else {
        unreachable!("only JSON is recognised");
    };
    let mut maps = all_maps(json.parse()?, loader)?;
    if let Some(wanted) = &settings.name {
        let names: Vec<_> = maps.iter().take(40).map(|it| printable(stem(&it.file_name))).collect();
        maps.retain(|it| {
            same(stem(&it.file_name), wanted) || same(file_name(&it.file_name), wanted)
        });
        maps.truncate(1);
        if maps.is_empty() {
            let error = LevelError::new(msg!("read-no-such-level", name = printable(wanted)));
            return Err(error.help(msg!("read-the-levels-are", names)));
        }
    }
    // Shared by all maps, because each one that is read stays in memory.
    let mut cells = Budget::new(World::MAX_CELLS, || msg!("rooms-limit-cells"));
    let mut bytes = Budget::new(1 << 29, || msg!("rooms-limit-bytes"));
    for Map { file_name, x, y } in maps {
        let file = loader.resolve(&file_name);
        let text = loader.enter(msg!("read-a-level-file"), &file)?;
        let map = Document::parse(&text).and_then(parse_map);
        let sketch = map.and_then(|map| sketch_map(stem(&file), map, loader));
        let mut sketch = loader.leave(sketch)?;
        bytes.spend(text.len())?;
        cells.spend(sketch.cell_count())?;
        sketch.placement =
            Some(Placement { plane: path.into(), shift: Vec2::new(x, y), is_by_order: false });
        sketch.file = Some(file.clone());
        each(sketch).map_err(|error| error.in_file(&printable(&file)))?;
    }
    Ok(())
}

fn all_maps(listing: Listing, loader: &mut Loader) -> Result<Vec<Map>> {
    let (mut maps, patterns) =
        (listing.maps.unwrap_or_default(), listing.patterns.unwrap_or_default());
    if patterns.len() > MAX_PATTERNS {
        return Err(LevelError::new(msg!("rooms-too-many-patterns", limit = MAX_PATTERNS)));
    }
    let names = if patterns.is_empty() { Vec::new() } else { loader.neighbours() };
    for pattern in patterns {
        let found = pattern.find(&names)?;
        let listed = maps.len().min(limits::ROOMS);
        for map in found.into_iter().take(limits::ROOMS + 1) {
            if !maps[..listed].iter().any(|it| it.file_name == map.file_name) {
                maps.push(map);
            }
        }
    }
    match maps.len() {
        0 => Err(LevelError::new(msg!("rooms-no-maps")).help(msg!("rooms-no-maps-help"))),
        1..=limits::ROOMS => Ok(maps),
        _ => Err(limits::too_many_rooms()),
    }
}

impl Pattern {
    fn find(&self, names: &[String]) -> Result<Vec<Map>> {
        let refusal =
            || LevelError::new(msg!("rooms-bad-pattern", pattern = printable(&self.regexp)));
        let regex = RegexBuilder::new(&self.regexp).size_limit(MAX_PATTERN_SIZE).build();
        let regex = regex.ok().filter(|regex| regex.captures_len() == 3).ok_or_else(refusal)?;
        let place = |name: &String| {
            let groups = regex.captures(name)?;
            let number = |group| groups.get(group)?.as_str().parse::<i32>().ok().map(f64::from);
            let x = number(1)? * self.multiplier_x.unwrap_or(1.0) + self.offset_x;
            let y = number(2)? * self.multiplier_y.unwrap_or(1.0) + self.offset_y;
            Some(Map { file_name: name.clone(), x, y })
        };
        // A pattern need not match to the end, and a map's backup or picture has its name too.
        let is_map = |name: &&String| {
            ["tmx", "tmj", "json", "xml"].iter().any(|it| same(it, extension(name)))
        };
        Ok(names.iter().filter(is_map).filter_map(place).collect())
    }
}
