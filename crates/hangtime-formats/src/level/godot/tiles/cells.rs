//! The three layouts in which Godot has saved a layer's cells.

use base64::Engine;
use hangtime_messages::msg;

use crate::level::error::{LevelError, Result};
use crate::level::geometry::{FLIP_DIAGONAL, FLIP_X, FLIP_Y};
use crate::level::godot::text::{Lookup, Value};
use crate::level::godot::tree::Node;

const BYTES_IN_A_CELL: usize = 12;

/// Which tile a cell shows, and how.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TileId {
    /// An atlas or a collection of scenes. In Godot 3, a tile.
    pub source: u32,
    /// Its column and row in the atlas or the autotile.
    pub atlas: [i16; 2],
    pub alternative: u16,
    /// As [`Transform::flips`](crate::level::geometry::Transform::flips) takes them.
    pub flips: u32,
}

pub struct SavedCell {
    pub column: i16,
    pub row: i16,
    pub tile: TileId,
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// A `TileMapLayer`: a version of two bytes, then the cells.
    Bytes,
    /// Godot 4's `TileMap`: three integers to a cell.
    Integers,
    /// Godot 3's `TileMap`. Before 3.1 a cell had two integers, and no place in an autotile.
    Godot3 { integers: usize },
}

/// One layer of a tile node. A `TileMap` of Godot 4 has several.
pub struct SavedLayer<'a> {
    /// Its name within a `TileMap`, or else its number there.
    pub name: Option<String>,
    pub is_enabled: bool,
    data: &'a Value,
    layout: Layout,
}

impl<'a> SavedLayer<'a> {
    pub fn all(node: &'a Node) -> Vec<Self> {
        let is_on = |key: &str| node.flag(key) != Some(false);
        if let Some(data) = node.get("tile_map_data") {
            let is_enabled = is_on("enabled") && is_on("collision_enabled");
            return vec![Self { name: None, is_enabled, data, layout: Layout::Bytes }];
        } else if let Some(data) = node.get("tile_data") {
            let integers = if node.number("format").is_some_and(|it| it > 0.0) { 3 } else { 2 };
            return vec![Self {
                name: None,
                is_enabled: true,
                data,
                layout: Layout::Godot3 { integers },
            }];
        }
        let keys = node.under("layer_").filter_map(|(key, _)| key.strip_suffix("/tile_data"));
        let mut numbers: Vec<u32> = keys.filter_map(|number| number.parse().ok()).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let layer = |number: u32| {
            let name = node.text(&format!("layer_{number}/name")).filter(|name| !name.is_empty());
            Some(Self {
                name: Some(name.map_or_else(|| number.to_string(), String::from)),
                is_enabled: is_on(&format!("layer_{number}/enabled")),
                data: node.get(&format!("layer_{number}/tile_data"))?,
                layout: Layout::Integers,
            })
        };
        numbers.into_iter().filter_map(layer).collect()
    }

    pub fn is_godot_3(&self) -> bool {
        matches!(self.layout, Layout::Godot3 { .. })
    }

    /// How many cells it has, without decoding them.
    pub fn cell_count(&self) -> usize {
        match (self.data, self.layout) {
            (Value::Text(base64), _) => base64.len() * 3 / 4 / BYTES_IN_A_CELL,
            (data, Layout::Bytes) => data.as_numbers().len() / BYTES_IN_A_CELL,
            (data, Layout::Integers) => data.as_numbers().len() / 3,
            (data, Layout::Godot3 { integers }) => data.as_numbers().len() / integers,
        }
    }

    pub fn cells(&self) -> Result<Vec<SavedCell>> {
        let bytes = self.bytes()?;
        let (cells, size) = match (self.layout, &bytes[..]) {
            (Layout::Bytes, [0, 0, cells @ ..]) => (cells, BYTES_IN_A_CELL),
            (Layout::Bytes, [_, _, ..]) => {
                return Err(LevelError::new(msg!("godot-tile-data-version")));
            }
            (Layout::Godot3 { integers }, cells) => (cells, 4 * integers),
            (_, cells) => (cells, BYTES_IN_A_CELL),
        };
        if cells.len() % size != 0 {
            return Err(cut_off());
        }
        Ok(cells.chunks(size).map(|cell| self.cell(cell)).collect())
    }

    fn bytes(&self) -> Result<Vec<u8>> {
        let numbers = self.data.as_numbers().iter();
        match (self.data, self.layout) {
            (Value::Text(text), _) => {
                base64::engine::general_purpose::STANDARD.decode(&**text).map_err(|_| cut_off())
            }
            (_, Layout::Bytes) => Ok(numbers.map(|&byte| byte as u8).collect()),
            _ => Ok(numbers.flat_map(|&integer| (integer as i64 as u32).to_le_bytes()).collect()),
        }
    }

    fn cell(&self, bytes: &[u8]) -> SavedCell {
        let half = |index: usize| match bytes.get(2 * index..2 * index + 2) {
            Some(&[low, high]) => u16::from_le_bytes([low, high]),
            _ => 0,
        };
        let pair = |index: usize| [half(index) as i16, half(index + 1) as i16];
        // Both versions have three flags in a row: flip x, flip y and transpose.
        let flips = |flags: u16| {
            let each = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].into_iter().enumerate();
            each.filter(|(bit, _)| flags >> bit & 1 == 1).map(|(_, flip)| flip).sum()
        };
        let tile = if self.is_godot_3() {
            let source = u32::from(half(2)) | u32::from(half(3) & 0x1FFF) << 16;
            TileId { source, atlas: pair(4), alternative: 0, flips: flips(half(3) >> 13) }
        } else {
            let (source, alternative) = (half(2).into(), half(5) & 0xFFF);
            TileId { source, atlas: pair(3), alternative, flips: flips(half(5) >> 12) }
        };
        SavedCell { column: half(0) as i16, row: half(1) as i16, tile }
    }
}

fn cut_off() -> LevelError {
    LevelError::new(msg!("godot-tile-data-cut-off")).help(msg!("godot-restore-the-file"))
}
