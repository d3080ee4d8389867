//! The collision that a tile takes from its sprite.

mod image;
mod sheet;
mod trace;

use std::collections::HashMap;
use std::rc::Rc;

use hangtime::Vec2;

use super::collision::{Estimate, box_around};
use super::project::{AssetKind, Project};
use super::saved_as::{self, SavedAs};
use super::yaml::Reference;
use crate::level::error::Result;
use crate::level::unity::limits::{self, Budget};
use image::Image;
use sheet::{Frame, Sheet, Slice};

/// The GUID of the white square that comes with Unity's 2D package. It is one unit wide.
const UNIT_SQUARE: &str = "311925a002f4447b3a28927169b83ea6";

/// A sprite's collision, in units from its pivot, with y up.
pub struct SpriteShape {
    /// Absent where not even the sprite's size is known.
    pub paths: Option<Vec<Vec<Vec2>>>,
    /// The corners of its rectangle, outside which it has no collision.
    pub frame: Vec<Vec2>,
    /// Why the paths may not be Unity's.
    pub estimate: Option<Estimate>,
}

/// Reads each image, and shapes each sprite, once.
pub struct Sprites {
    shapes: HashMap<(String, i64), Rc<SpriteShape>>,
    sheets: HashMap<String, Sheet>,
    images: HashMap<String, Result<Image, Estimate>>,
    pixels: Budget,
}

impl Sprites {
    pub fn new() -> Self {
        let (shapes, sheets, images) = Default::default();
        Self { shapes, sheets, images, pixels: limits::PIXELS }
    }

    pub fn shape(&mut self, sprite: Reference, project: &mut Project) -> Result<Rc<SpriteShape>> {
        let key = (sprite.guid.unwrap_or_default().to_owned(), sprite.id);
        if let Some(known) = self.shapes.get(&key) {
            return Ok(known.clone());
        }
        let shape = Rc::new(self.read(&key.0, sprite.id, project)?);
        self.shapes.insert(key, shape.clone());
        Ok(shape)
    }

    fn read(&mut self, guid: &str, id: i64, project: &mut Project) -> Result<SpriteShape> {
        let unknown = |why| SpriteShape { paths: None, frame: Vec::new(), estimate: Some(why) };
        if guid == UNIT_SQUARE {
            let frame = box_around(Vec2::ZERO, Vec2::new(1.0, 1.0));
            return Ok(SpriteShape { paths: Some(vec![frame.clone()]), frame, estimate: None });
        }
        let Some(path) = project.find(guid, AssetKind::Image) else {
            // A file such as Aseprite's has an importer of its own, whose settings are not read.
            return Ok(unknown(match project.find(guid, AssetKind::Other) {
                Some(path) => Estimate::Unreadable { image: project.shown(&path) },
                None => Estimate::NoMeta { guid: guid.to_owned() },
            }));
        };
        if !self.sheets.contains_key(&path) {
            self.sheets.insert(path.clone(), Sheet::new(&project.meta(&path)?));
        }
        let Some(slice) = self.sheets[&path].slice(id).cloned() else {
            return Ok(unknown(Estimate::NoMeta { guid: guid.to_owned() }));
        };
        if !slice.drawn.is_empty() && (slice.frame.is_some() || !slice.is_off_centre()) {
            return Ok(drawn(&slice, slice.frame.map_or(Vec2::ZERO, |frame| frame.size)));
        }

        if !self.images.contains_key(&path) {
            let image = open_image(&path, project)?;
            self.pixels.spend(image.as_ref().map_or(0, |image| image.width * image.height))?;
            self.images.insert(path.clone(), image);
        }
        match (&self.images[&path], slice.frame) {
            (Ok(image), frame) => {
                let size = Vec2::new(image.width as f64, image.height as f64);
                let frame = frame.unwrap_or(Frame { corner: Vec2::ZERO, size });
                if slice.drawn.is_empty() {
                    traced(&slice, frame, image, &mut self.pixels)
                } else {
                    Ok(drawn(&slice, frame.size))
                }
            }
            (Err(why), Some(frame)) => Ok(whole(&slice, frame.size, Some(why.clone()))),
            (Err(why), None) => Ok(unknown(why.clone())),
        }
    }
}

fn open_image(path: &str, project: &mut Project) -> Result<Result<Image, Estimate>> {
    let (bytes, image) = (project.bytes(path)?.unwrap_or_default(), project.shown(path));
    Ok(match saved_as::of(&bytes) {
        Some(SavedAs::LfsPointer) => Err(Estimate::Pointer { image }),
        _ => Image::decode(&bytes).ok_or(Estimate::Unreadable { image }),
    })
}

fn whole(slice: &Slice, size: Vec2, estimate: Option<Estimate>) -> SpriteShape {
    let corners = box_around(size / 2.0, size).into_iter();
    let frame: Vec<_> = corners.map(|corner| slice.in_units(corner, size)).collect();
    SpriteShape { paths: Some(vec![frame.clone()]), frame, estimate }
}

fn drawn(slice: &Slice, size: Vec2) -> SpriteShape {
    let in_units =
        |path: &Vec<Vec2>| path.iter().map(|&at| slice.in_units(at + size / 2.0, size)).collect();
    SpriteShape {
        paths: Some(slice.drawn.iter().map(in_units).collect()),
        ..whole(slice, size, None)
    }
}

fn traced(slice: &Slice, frame: Frame, image: &Image, pixels: &mut Budget) -> Result<SpriteShape> {
    let Frame { corner, size } = frame;
    let (width, height) = ((size.x as usize).min(image.width), (size.y as usize).min(image.height));
    pixels.spend(width * height)?;
    let (left, bottom) =
        ((corner.x as usize).min(image.width), (corner.y as usize).min(image.height));
    let is_opaque = |x, y| image.is_opaque(left + x, bottom + y);
    if (0..height).all(|y| (0..width).all(|x| is_opaque(x, y))) {
        return Ok(whole(slice, size, None));
    }
    let in_units = |path: Vec<Vec2>| path.into_iter().map(|at| slice.in_units(at, size)).collect();
    let paths = trace::outline(width, height, is_opaque).into_iter().map(in_units).collect();
    Ok(SpriteShape { paths: Some(paths), ..whole(slice, size, Some(Estimate::Traced)) })
}
