//! A level's background, visible tiles and entities' tiles, placed as LDtk draws them.
//!
//! The fields are read loosely and apart from `model`, so that a level without its art costs no more.

use hangtime::Vec2;
use hangtime_messages::msg;
use serde_json::Value;

use super::{choose_level, is_project, named_levels};
use crate::level::art::Art;
use crate::level::error::Result;
use crate::level::geometry::{FLIP_X, FLIP_Y, Transform, over, rect_at, times};
use crate::level::loader::Loader;
use crate::level::syntax::{Document, Json, Syntax};

pub fn read(document: &Document, name: &str, loader: &mut Loader) -> Result<Art> {
    let Syntax::Json { json, .. } = &document.syntax else {
        unreachable!("only JSON is recognised");
    };
    let file: Value = json.parse()?;
    let mut level = &file;
    if is_project(document) {
        let named = named_levels(json.parse()?);
        let names: Vec<_> = named.iter().map(|(name, ..)| name.as_str()).collect();
        let worlds = [&file].into_iter().chain(list(&file["worlds"]));
        let mut levels = worlds.flat_map(|world| list(&world["levels"]));
        level = levels.nth(choose_level(&names, name)?).unwrap_or(level);
    }
    let apart: Value;
    if let Some(path) = level["externalRelPath"].as_str().filter(|_| is_project(document)) {
        let text = loader.enter(msg!("read-a-level-file"), &loader.resolve(path))?;
        apart = loader.leave(Json::new(&text).and_then(|json| json.parse()))?;
        level = &apart;
    }
    let mut artist = Artist { definitions: &file["defs"], loader, art: Art::default() };
    artist.background(level)?;
    // The first layer is the one in front.
    for layer in list(&level["layerInstances"]).iter().rev() {
        artist.layer(layer)?;
    }
    Ok(artist.art)
}

struct Artist<'a, 'f> {
    definitions: &'a Value,
    loader: &'a Loader<'f>,
    art: Art,
}

impl<'a> Artist<'a, '_> {
    fn image(&mut self, path: &Value) -> Option<usize> {
        Some(self.art.image(self.loader.resolve(path.as_str()?), ""))
    }

    fn definition(&self, kind: &str, uid: &Value) -> &'a Value {
        list(&self.definitions[kind]).iter().find(|it| it["uid"] == *uid).unwrap_or(&Value::Null)
    }

    fn background(&mut self, level: &Value) -> Result<()> {
        let Some(image) = self.image(&level["bgRelPath"]) else { return Ok(()) };
        let position = &level["__bgPos"];
        let crop = &position["cropRect"];
        let part = rect_at(pair(&crop[0], &crop[1]), pair(&crop[2], &crop[3]));
        let place =
            Transform::scale(point(&position["scale"])).shifted(point(&position["topLeftPx"]));
        self.art.stamp(image, part, place, 1.0)
    }

    fn layer(&mut self, layer: &Value) -> Result<()> {
        if layer["visible"] == false {
            return Ok(());
        }
        let offset = pair(&layer["__pxTotalOffsetX"], &layer["__pxTotalOffsetY"]);
        let opacity = layer["__opacity"].as_f64().unwrap_or(1.0);
        for entity in list(&layer["entityInstances"]) {
            self.entity(entity, offset, opacity)?;
        }
        let tileset = self.definition("tilesets", &layer["__tilesetDefUid"]);
        let image = self.image(&layer["__tilesetRelPath"]);
        let Some(image) = image.or_else(|| self.image(&tileset["relPath"])) else { return Ok(()) };
        let cell = layer["__gridSize"].as_f64().unwrap_or_default();
        let side = tileset["tileGridSize"].as_f64().unwrap_or(cell);
        let definition = self.definition("layers", &layer["layerDefUid"]);
        let offset =
            offset + pair(&definition["tilePivotX"], &definition["tilePivotY"]) * (cell - side);
        let size = Vec2::new(side, side);
        for tile in list(&layer["autoLayerTiles"]).iter().chain(list(&layer["gridTiles"])) {
            let flags = tile["f"].as_u64().unwrap_or_default() as usize;
            let (flips, _) =
                Transform::flips([0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y][flags % 4], size);
            let place = flips.shifted(offset + point(&tile["px"]));
            let opacity = opacity * tile["a"].as_f64().unwrap_or(1.0);
            self.art.stamp(image, rect_at(point(&tile["src"]), size), place, opacity)?;
        }
        Ok(())
    }

    /// Its tile is fitted inside it, unless the entity says to stretch it or to leave it whole.
    fn entity(&mut self, entity: &Value, offset: Vec2, opacity: f64) -> Result<()> {
        let tile = &entity["__tile"];
        let tileset = self.definition("tilesets", &tile["tilesetUid"]);
        let Some(image) = self.image(&tileset["relPath"]) else { return Ok(()) };
        let own_size = pair(&tile["w"], &tile["h"]);
        let part = rect_at(pair(&tile["x"], &tile["y"]), own_size);
        let stretch = over(pair(&entity["width"], &entity["height"]), own_size);
        let scale = match self.definition("entities", &entity["defUid"])["tileRenderMode"].as_str()
        {
            Some("Stretch" | "Repeat" | "NineSlice") => stretch,
            Some("FullSizeCropped" | "FullSizeUncropped") => Vec2::new(1.0, 1.0),
            _ => Vec2::new(1.0, 1.0) * stretch.x.min(stretch.y),
        };
        let corner =
            point(&entity["px"]) - times(point(&entity["__pivot"]), times(own_size, scale));
        self.art.stamp(image, part, Transform::scale(scale).shifted(offset + corner), opacity)
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn pair(x: &Value, y: &Value) -> Vec2 {
    Vec2::new(x.as_f64().unwrap_or_default(), y.as_f64().unwrap_or_default())
}

fn point(value: &Value) -> Vec2 {
    pair(&value[0], &value[1])
}
