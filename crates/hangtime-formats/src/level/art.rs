//! How a Tiled or LDtk level looks in its editor. No verdict depends on any of this.

use hangtime::{Rect, Vec2};
use hangtime_messages::msg;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::{LevelError, Result};
use super::geometry::Transform;
use super::loader::{FileError, Loader};
use super::syntax::Document;
use super::{ldtk, tiled};

/// A page holds every stamp in memory, and walks them all whenever its view moves far.
const MAX_STAMPS: usize = 1_000_000;

/// A level's pictures, and where the parts of each go.
#[derive(Debug, Default)]
pub struct Art {
    /// The files that the stamps are cut from. They are named, and not read.
    pub images: Vec<Image>,
    /// From the back to the front.
    pub stamps: Vec<Stamp>,
}

/// A picture's file.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Image {
    /// Its path, as the level's own is spelled.
    pub path: String,
    /// The colour that stands for no colour, as `0xRRGGBB`.
    pub key_colour: Option<u32>,
}

/// A part of an image, placed in the level.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// An index into [`Art::images`].
    pub image: usize,
    /// In the image's pixels. With no size it is the whole image.
    pub part: Rect,
    /// Where the part's two axes and its top left corner go.
    pub matrix: [Vec2; 3],
    /// From 0 to 1.
    pub opacity: f64,
}

impl Art {
    /// Adds the art of some levels of a file, each by its name and with what to shift it by. A Tiled
    /// map is one level whatever the name, and other formats have no art.
    pub fn add(
        &mut self,
        path: &str,
        bytes: &[u8],
        levels: &[(&str, Vec2)],
        mut fetch: impl FnMut(&str) -> Result<Vec<u8>, FileError>,
    ) -> Result<(), LevelError> {
        let mut loader = Loader::new(path, &mut fetch);
        let text = loader.decode(path, bytes)?;
        let document = Document::parse(&text)?;
        match levels {
            [(_, shift)] if tiled::is_map(&document) => {
                tiled::art::add(self, document, *shift, &mut loader)
            }
            _ if ldtk::recognises(&document) => {
                ldtk::art::add(self, &document, levels, &mut loader)
            }
            _ => Ok(()),
        }
    }

    /// The index of an image, which is added if it is new.
    pub(super) fn image(&mut self, path: String, key_colour: &str) -> usize {
        let key_colour = u32::from_str_radix(key_colour.trim_start_matches('#'), 16).ok();
        let image = Image { path, key_colour };
        self.images.iter().position(|it| *it == image).unwrap_or_else(|| {
            self.images.push(image);
            self.images.len() - 1
        })
    }

    pub(super) fn stamp(
        &mut self,
        image: usize,
        part: Rect,
        place: Transform,
        opacity: f64,
    ) -> Result<()> {
        if self.stamps.len() == MAX_STAMPS {
            return Err(LevelError::new(msg!("read-too-much-art", limit = MAX_STAMPS)));
        }
        let [x, y] = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)].map(|it| place.direction(it));
        self.stamps.push(Stamp { image, part, matrix: [x, y, place.origin()], opacity });
        Ok(())
    }
}

/// A number or a flag that only art depends on. A value of another kind counts as absent, so that it
/// does not keep the level's collision from being read.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "Value")]
pub(super) struct Lenient(pub Option<f64>);

impl Lenient {
    pub fn or(self, usual: f64) -> f64 {
        self.0.unwrap_or(usual)
    }
}

impl From<Value> for Lenient {
    fn from(value: Value) -> Self {
        Self(value.as_f64().or(value.as_bool().map(f64::from)))
    }
}
