//! The sprites that an image's `.meta` file cuts from it.

use std::collections::HashMap;

use hangtime::Vec2;

use crate::level::geometry::times;
use crate::level::unity::yaml::Value;

/// The number of the class `Sprite`.
const SPRITE_CLASS: &str = "213";

/// The `spriteMode` of an image that is cut into several sprites.
const MULTIPLE: i64 = 2;

/// The pivot for each `alignment`, as a share of the size. The next value means a custom pivot.
const PIVOTS: [[f64; 2]; 9] = [
    [0.5, 0.5],
    [0.0, 1.0],
    [0.5, 1.0],
    [1.0, 1.0],
    [0.0, 0.5],
    [1.0, 0.5],
    [0.0, 0.0],
    [0.5, 0.0],
    [1.0, 0.0],
];

/// One sprite. Its measures are in pixels, with y up.
#[derive(Clone)]
pub struct Slice {
    /// Where it is in the image. Absent if it is the whole.
    pub frame: Option<Frame>,
    /// As a share of the size.
    pivot: Vec2,
    /// The physics shape that was drawn for it, from its middle.
    pub drawn: Vec<Vec<Vec2>>,
    pixels_per_unit: f64,
}

#[derive(Clone, Copy)]
pub struct Frame {
    /// The bottom left one.
    pub corner: Vec2,
    pub size: Vec2,
}

impl Slice {
    /// Whether its size is needed to place a drawn shape.
    pub fn is_off_centre(&self) -> bool {
        self.pivot != Vec2::new(0.5, 0.5)
    }

    /// A point given from the bottom left corner, in units from the pivot.
    pub fn in_units(&self, pixel: Vec2, size: Vec2) -> Vec2 {
        (pixel - times(self.pivot, size)) / self.pixels_per_unit
    }
}

pub enum Sheet {
    Single(Slice),
    /// By the id that a reference gives.
    Multiple(HashMap<i64, Slice>),
}

impl Sheet {
    pub fn new(meta: &Value) -> Self {
        let importer = meta.get("TextureImporter");
        let sheet = importer.get("spriteSheet");
        let pixels_per_unit = importer.get("spritePixelsToUnits").number().filter(|&it| it > 0.0);
        let slice = |frame, alignment: &Value, custom_pivot: &Value, drawn: &Value| Slice {
            frame,
            pivot: PIVOTS
                .get(alignment.integer().unwrap_or(0) as usize)
                .map_or_else(|| custom_pivot.pair(0.5), |&pivot| pivot.into()),
            drawn: drawn.items().iter().map(Value::points).filter(|path| path.len() > 2).collect(),
            pixels_per_unit: pixels_per_unit.unwrap_or(100.0),
        };
        if importer.get("spriteMode").integer() != Some(MULTIPLE) {
            let (alignment, pivot) = (importer.get("alignment"), importer.get("spritePivot"));
            return Self::Single(slice(None, alignment, pivot, sheet.get("physicsShape")));
        }

        let (in_tables, mut slices) = (ids_by_name(importer), HashMap::new());
        for sprite in sheet.get("sprites").items() {
            let rect = sprite.get("rect");
            let size = ["width", "height"].map(|side| rect.get(side).number().unwrap_or(0.0));
            let frame = Some(Frame { corner: rect.pair(0.0), size: size.into() });
            let (alignment, pivot) = (sprite.get("alignment"), sprite.get("pivot"));
            let slice = slice(frame, alignment, pivot, sprite.get("physicsShape"));
            // After a sheet is cut again, scenes may keep a sprite's id in the table. After sprites
            // are renamed, the table is out of date, so a sprite's own id comes first.
            if let Some(&id) = in_tables.get(sprite.get("name").text()) {
                slices.entry(id).or_insert_with(|| slice.clone());
            }
            slices.extend(sprite.get("internalID").integer().map(|id| (id, slice)));
        }
        Self::Multiple(slices)
    }

    pub fn slice(&self, id: i64) -> Option<&Slice> {
        match self {
            Self::Single(slice) => Some(slice),
            Self::Multiple(slices) => slices.get(&id),
        }
    }
}

/// Older files keep the ids of their sprites in one of two tables.
fn ids_by_name(importer: &Value) -> HashMap<&str, i64> {
    let oldest = importer.get("fileIDToRecycleName").fields().iter();
    let oldest = oldest.filter_map(|entry| Some((entry.value.text(), entry.name.parse().ok()?)));
    let newer = importer.get("internalIDToNameTable").items().iter().filter_map(|entry| {
        Some((entry.get("second").text(), entry.get("first").get(SPRITE_CLASS).integer()?))
    });
    oldest.chain(newer).collect()
}
