//! Profiles, which keep their units until they meet a level.

use hangtime::{Key, Preset, Vec2};
use hangtime_app::open::{OpenLevel, Tuning};
use hangtime_app::ops::tune::{self, Played, Start, Typed};
use hangtime_app::values::one_of;
use hangtime_app::web::catalog;
use hangtime_formats::SourceError;
use hangtime_formats::level::TileSize;
use hangtime_formats::profile::{CheckSettings, FILE_NAME, ProfileFile};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, Thrown, from_json, level_settings, say, to_json, voice};
use crate::options::Options;

#[wasm_bindgen]
pub fn keys() -> String {
    catalog::keys(voice()).to_string()
}

#[wasm_bindgen]
pub fn presets() -> Result<String> {
    to_json(&preset_names().collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn starts() -> Result<String> {
    to_json(&Start::all().map(Start::name).collect::<Vec<_>>())
}

fn preset_names() -> impl Iterator<Item = &'static str> {
    Preset::ALL.iter().map(|preset| preset.name())
}

#[wasm_bindgen]
pub struct Profile {
    file: ProfileFile,
    tile_size: Vec2,
    compiled: hangtime::Profile,
}

#[wasm_bindgen]
impl Profile {
    pub fn preset(name: &str) -> Result<Self> {
        let preset = Preset::named(name).ok_or_else(|| one_of("preset", preset_names()))?;
        Ok(Self::new(ProfileFile::preset(preset), TileSize::default().in_pixels())?)
    }

    pub fn parse(name: &str, bytes: &[u8], tile_size: &str) -> Result<Self> {
        let file = ProfileFile::read(name, bytes)?;
        let tile_size = read_tile_size(tile_size, &file)?;
        Ok(Self::new(file, tile_size)?)
    }

    pub fn from_values(values: &str, tile_size: &str) -> Result<Self> {
        let file = changed(ProfileFile::read(FILE_NAME, b"format = 1")?, values)?;
        let tile_size = read_tile_size(tile_size, &file)?;
        Self::new(file, tile_size).map_err(Thrown::unplaced)
    }

    pub fn with(&self, changes: &str) -> Result<Self> {
        Self::new(changed(self.file.clone(), changes)?, self.tile_size).map_err(Thrown::unplaced)
    }

    /// [`with`](Self::with) for one key, which also takes out the keys that it replaces.
    pub fn with_key(&self, name: &str, typed: &str, newest: Option<String>) -> Result<Self> {
        let (key, newest) = (tune::key_named(name)?, newest.and_then(|it| Key::named(&it)));
        let file = tune::set_beside(&self.file, key, typed, newest, self.tile_size);
        Self::new(file.map_err(Thrown::unplaced)?, self.tile_size).map_err(Thrown::unplaced)
    }

    pub fn with_unlock_key(&self, unlock: &str, name: &str, typed: Option<String>) -> Result<Self> {
        let file = self.file.with_unlock_key(unlock, tune::key_named(name)?, typed.as_deref());
        Self::new(file.map_err(Thrown::unplaced)?, self.tile_size).map_err(Thrown::unplaced)
    }

    pub fn with_start(&self, name: &str) -> Result<Self> {
        let start = Start::all().find(|start| start.name() == name);
        let start = start.ok_or_else(|| one_of("preset", Start::all().map(Start::name)))?;
        let file = start.applied_to(&self.file, self.tile_size)?;
        Self::new(file, self.tile_size).map_err(Thrown::unplaced)
    }

    pub fn start(&self) -> Option<String> {
        Start::of(&self.file, self.tile_size).map(|start| start.name().to_owned())
    }

    pub fn read_typed(&self, name: &str, text: &str) -> Result<String> {
        let key = tune::key_named(name)?;
        let scale = self.file.scale(key, self.compiled.tick_rate(), self.tile_size);
        to_json(&Typed::read(text, key, scale))
    }

    pub fn played(&self) -> Result<String> {
        to_json(&Played::measure(&self.compiled))
    }

    pub fn check_table(&self) -> String {
        json!(self.file.check()).to_string()
    }

    pub fn with_check_table(&self, table: &str) -> Result<Self> {
        let mut check = CheckSettings::default();
        Options::read(table, |options| {
            check.margin = options.typed("margin")?;
            check.buttons_only = options.take("buttons_only")?.unwrap_or_default();
            check.strict = options.take("strict")?.unwrap_or_default();
            Ok(())
        })?;
        let file = self.file.with_check(check).map_err(Thrown::unplaced)?;
        Ok(Self::new(file, self.tile_size)?)
    }

    pub fn with_tile_size(&self, tile_size: &str) -> Result<Self> {
        let tile_size = read_tile_size(tile_size, &self.file)?;
        Self::new(self.file.clone(), tile_size).map_err(Thrown::unplaced)
    }

    pub fn with_level(&self, settings: &str) -> Result<Self> {
        let file = self.file.with_level(level_settings(settings)?);
        Ok(Self { file, tile_size: self.tile_size, compiled: self.compiled.clone() })
    }

    pub fn holding(&self, names: Vec<String>) -> Result<Self> {
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        Ok(Self::new(self.file.holding(&names, self.tile_size)?, self.tile_size)?)
    }

    pub fn summary(&self) -> String {
        catalog::profile(&self.file, &self.compiled, self.tile_size, &self.warnings()).to_string()
    }

    pub fn warnings(&self) -> Vec<String> {
        self.file.warnings(&self.compiled).into_iter().map(say).collect()
    }

    pub fn to_toml(&self) -> String {
        self.file.to_toml()
    }
}

impl Profile {
    fn new(file: ProfileFile, tile_size: Vec2) -> std::result::Result<Self, SourceError> {
        file.check_unlocks(tile_size)?;
        Ok(Self { compiled: file.compile(tile_size)?, file, tile_size })
    }

    pub fn tuning(&self) -> Tuning {
        Tuning::own(self.file.clone())
    }

    pub fn tile_size(&self) -> Vec2 {
        self.tile_size
    }

    /// The profile for a level's tile size and its player.
    pub fn on(&self, level: &OpenLevel) -> Result<hangtime::Profile> {
        self.tuning().compile_for(level).map_err(Thrown::unplaced)
    }
}

fn read_tile_size(json: &str, file: &ProfileFile) -> Result<Vec2> {
    Ok(Tuning::own(file.clone()).tile_size(from_json("tileSize", json)?))
}

fn changed(file: ProfileFile, changes: &str) -> Result<ProfileFile> {
    tune::apply(file, from_json("changes", changes)?).map_err(Thrown::unplaced)
}
