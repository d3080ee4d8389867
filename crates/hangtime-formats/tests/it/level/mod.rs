//! Reading levels, and what those tests share.

mod art;
mod as_saved;
mod custom_types;
mod doubts;
mod goals;
mod godot;
mod grids;
mod keys;
mod ldtk;
mod lookalikes;
mod mutations;
mod notices;
mod refusals;
mod roles;
mod rooms;
mod settings;
mod tiled;
mod unity;

use hangtime::{Block, Rect};
use hangtime_formats::level::{self, FileError, LevelError, LevelSettings, Reading, Role};

macro_rules! samples {
    ($($name:literal),+) => { &[$(($name, include_str!(concat!("../../levels/", $name)))),+] };
}

const SAMPLES: &[(&str, &str)] = samples![
    "cave.tmx",
    "cave.tmj",
    "cave.tsx",
    "coin.tx",
    "world.ldtk",
    "world/Attic.ldtkl",
    "steps.txt",
    "steps.csv"
];

fn sample(name: &str) -> &'static str {
    SAMPLES.iter().find(|(it, _)| *it == name).unwrap().1
}

/// Reads a level with these settings, in TOML. It may refer to `files` and to the samples.
fn try_read(
    bytes: impl AsRef<[u8]>,
    settings: &str,
    files: &[(&str, &str)],
) -> Result<Vec<Reading>, LevelError> {
    let settings: LevelSettings = toml::from_str(settings).unwrap();
    level::read("level", bytes.as_ref(), &settings, |path| {
        if path == "./" {
            return Ok(files
                .iter()
                .map(|(name, _)| format!("{name}\n"))
                .collect::<String>()
                .into());
        }
        let file = files.iter().chain(SAMPLES).find(|(name, _)| *name == path);
        file.map(|(_, text)| text.as_bytes().to_vec()).ok_or(FileError::Missing)
    })
}

#[track_caller]
fn read_with(bytes: impl AsRef<[u8]>, settings: &str) -> Reading {
    try_read(bytes, settings, &[]).unwrap().remove(0)
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Reading {
    read_with(bytes, "")
}

/// A Tiled map of 4 by 3 tiles of 16 px, with the sample tileset.
fn map(layers: &str) -> String {
    format!(
        r#"<map width="4" height="3" tilewidth="16" tileheight="16"><tileset firstgid="1" source="cave.tsx"/>{layers}</map>"#
    )
}

/// A tile layer, from twelve digits.
fn tiles(name: &str, digits: &str) -> String {
    let ids: Vec<_> = digits.matches(char::is_numeric).collect();
    format!(r#"<layer name="{name}"><data encoding="csv">{}</data></layer>"#, ids.join(","))
}

fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

/// An object of one tile's size, at a column and a row.
fn thing(name: &str, column: u32, row: u32) -> String {
    let (x, y) = (16 * column, 16 * row);
    format!(r#"<object name="{name}" x="{x}" y="{y}" width="16" height="16"/>"#)
}

/// A map of 12 by 3 tiles, with a floor, a start at its left end, and these further layers.
fn corridor(layers: &str) -> String {
    let floor = tiles("Ground", &("0".repeat(24) + &"9".repeat(12)));
    let start = objects("Actors", &thing("Player", 1, 1));
    map(&[&floor, &start, layers].concat()).replace(r#"width="4""#, r#"width="12""#)
}

fn blocks(reading: &Reading) -> Vec<Block> {
    let mut blocks = Vec::new();
    reading.level.world.blocks(|block| blocks.push(block));
    blocks
}

fn boxes(reading: &Reading) -> Vec<Rect> {
    blocks(reading).iter().map(|block| block.shape.bounds()).collect()
}

fn cells<const N: usize>(reading: &Reading, roles: [Role; N]) -> [usize; N] {
    roles.map(|role| reading.explanation.cells[&role])
}

/// Everything about a level that bears on play.
fn contents(reading: &Reading) -> String {
    let (level, world) = (&reading.level, &reading.level.world);
    let places = (level.start, &level.goals, &level.pickups, &level.forbidden);
    format!("{:?}", (world.bounds(), blocks(reading), world.platforms(), places))
}

#[track_caller]
fn assert_warns(reading: &Reading, text: &str) {
    let warnings = &reading.explanation.warnings;
    assert!(warnings.iter().any(|warning| warning.contains(text)), "no {text:?} in {warnings:?}");
}
