//! Engine scripts, games, and what a page was given to open.

use hangtime_app::export::page::{self, Mode};
use hangtime_app::export::script::{self, ExportError, Target};
use hangtime_app::options::one_of;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::error::{Error, Result, from_json, to_json};
use crate::level::{Files, Level, source_of};
use crate::profile::Profile;

#[wasm_bindgen]
pub fn export_scripts(target: &str, profile: &Profile, options: &str) -> Result<String> {
    let names = Target::ALL.iter().map(|target| target.name());
    let target = Target::named(target).ok_or_else(|| Error::in_key("target", one_of(names)))?;
    let scripts = script::export(target, profile.compiled(), &from_json("options", options)?);
    to_json(&scripts.map_err(|error| {
        let key = (error == ExportError::PixelsPerUnit).then_some("pixels_per_unit");
        Error::new(error).with("key", key)
    })?)
}

#[wasm_bindgen]
pub fn export_game(page: &str, level: &Level, profile: &Profile, format: &str) -> Result<Vec<u8>> {
    level.level().spawn(&profile.on(level.level())?).map_err(Error::new)?;
    let game = page::Project {
        mode: Mode::Game,
        profile: Some(profile.file().to_toml()),
        level: Some(level.bundle()),
    };
    let html = game.embed(page).map_err(Error::new)?;
    match format {
        "html" => Ok(html.into_bytes()),
        "zip" => page::zip(&html).map_err(Error::new),
        _ => Err(Error::in_key("format", one_of(["html", "zip"]))),
    }
}

#[wasm_bindgen]
pub struct Project(page::Project);

#[wasm_bindgen]
impl Project {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<Self> {
        let damaged = |error| Error::new(format_args!("the page's level is damaged: {error}"));
        page::Project::from_json(json).map(Self).map_err(damaged)
    }

    pub fn summary(&self) -> String {
        let page::Project { mode, profile, level } = &self.0;
        let level = level.as_ref().map(|level| source_of(&level.path, &level.settings));
        json!({"mode": mode, "profile": profile, "level": level}).to_string()
    }

    pub fn files(&self) -> Files {
        self.0.level.as_ref().map(Files::from).unwrap_or_default()
    }
}
