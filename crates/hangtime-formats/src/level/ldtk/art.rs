//! A level's background, visible tiles and entities' tiles, placed as LDtk draws them.
//!
//! The fields are read loosely and apart from `model`, so that a level without its art costs no more.

use hangtime::Vec2;
use hangtime_messages::msg;
use serde_json::Value;

use super::{is_project, named_levels};
use crate::level::art::Art;
use crate::level::error::Result;
use crate::level::geometry::{FLIP_X, FLIP_Y, Transform, over, rect_at, times};
use crate::level::loader::Loader;
use crate::level::syntax::{Document, Json, Syntax};

pub fn add(
    art: &mut Art,
    document: &Document,
    wanted: &[(&str, Vec2)],
    loader: &mut Loader,
) -> Result<()> {
    let Syntax::Json { json, .. } = &document.syntax else {
        unreachable!("only JSON is recognised");
    };
    let file: Value = json.parse()?;
    let mut artist = Artist { definitions: &file["defs"], loader, art };
    if !is_project(document) {
        return artist.level(&file, Vec2::ZERO);
    }
    let worlds = [&file].into_iter().chain(list(&file["worlds"]));
    let levels = worlds.flat_map(|world| list(&world["levels"]));
    for (level, (name, ..)) in levels.zip(named_levels(json.parse()?, "")) {
        let Some(&(_, shift)) = wanted.iter().find(|(it, _)| *it == name) else { continue };
        match level["externalRelPath"].as_str() {
            Some(reference) => artist.level_in(reference, shift)?,
            None => artist.level(level, shift)?,
        }
    }
    Ok(())
}

struct Artist<'a, 'f> {
    definitions: &'a Value,
    loader: &'a mut Loader<'f>,
    art: &'a mut Art,
}

impl<'a> Artist<'a, '_> {
    fn image(&mut self, path: &Value) -> Option<usize> {
        Some(self.art.image(self.loader.resolve(path.as_str()?), ""))
    }

    fn definition(&self, kind: &str, uid: &Value) -> &'a Value {
        list(&self.definitions[kind]).iter().find(|it| it["uid"] == *uid).unwrap_or(&Value::Null)
    }

    /// A level's own file names its images from the project's folder, so it is left first.
    fn level_in(&mut self, reference: &str, shift: Vec2) -> Result<()> {
        let text = self.loader.enter(msg!("read-a-level-file"), &self.loader.resolve(reference))?;
        let level = self.loader.leave(Json::new(&text).and_then(|json| json.parse()))?;
        self.level(&level, shift)
    }

    fn level(&mut self, level: &Value, shift: Vec2) -> Result<()> {
        self.background(level, shift)?;
        // The first layer is the one in front.
        list(&level["layerInstances"]).iter().rev().try_for_each(|layer| self.layer(layer, shift))
    }

    fn background(&mut self, level: &Value, shift: Vec2) -> Result<()> {
        let Some(image) = self.image(&level["bgRelPath"]) else { return Ok(()) };
        let position = &level["__bgPos"];
        let crop = &position["cropRect"];
        let part = rect_at(pair(&crop[0], &crop[1]), pair(&crop[2], &crop[3]));
        let place = Transform::scale(point(&position["scale"]))
            .shifted(point(&position["topLeftPx"]) + shift);
        self.art.stamp(image, part, place, 1.0)
    }

    fn layer(&mut self, layer: &Value, shift: Vec2) -> Result<()> {
        if layer["visible"] == false {
            return Ok(());
        }
        let offset = shift + pair(&layer["__pxTotalOffsetX"], &layer["__pxTotalOffsetY"]);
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
