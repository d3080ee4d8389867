//! Engine scripts, games, and what a page was given to open.

use hangtime_app::export::page;
use hangtime_app::export::script::{self, ExportError, Target};
use hangtime_app::values::one_of;
use hangtime_app::{Error, ops};
use hangtime_formats::bundle::Bundle;
use hangtime_messages::{Message, msg};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, Thrown, from_json, to_json};
use crate::level::{Files, Level, source_of};
use crate::profile::Profile;

#[wasm_bindgen]
pub fn export_scripts(target: &str, profile: &Profile, options: &str) -> Result<String> {
    let names = Target::ALL.iter().map(|target| target.name());
    let target = Target::named(target).ok_or_else(|| one_of("target", names))?;
    let scripts = script::export(target, profile.compiled(), &from_json("options", options)?);
    to_json(&scripts.map_err(|error| match error {
        ExportError::PixelsPerUnit => Error::in_option("pixels_per_unit", Message::verbatim(error)),
        _ => Error::new(Message::verbatim(error)),
    })?)
}

#[wasm_bindgen]
pub fn export_game(page: &str, level: &Level, profile: &Profile, format: &str) -> Result<Vec<u8>> {
    let setup = level.under(profile)?;
    let bundle =
        Bundle::new(setup.source.path(), setup.source.files().clone(), setup.source.settings());
    let html = ops::page::game(&setup, bundle).project.embed(page).map_err(Thrown::foreign)?;
    match format {
        "html" => Ok(html.into_bytes()),
        "zip" => page::zip(&html).map_err(Thrown::foreign),
        _ => Err(one_of("format", ["html", "zip"]).into()),
    }
}

#[wasm_bindgen]
pub struct Project(page::Project);

#[wasm_bindgen]
impl Project {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<Self> {
        let damaged =
            |error: std::io::Error| Error::new(msg!("page-damaged", why = error.to_string()));
        Ok(Self(page::Project::from_json(json).map_err(damaged)?))
    }

    pub fn summary(&self) -> String {
        let page::Project { mode, profile, level } = &self.0;
        let level = level.as_ref().map(|level| source_of(&level.path, &level.settings));
        json!({"mode": mode, "profile": profile, "level": level}).to_string()
    }

    pub fn files(&self) -> Files {
        self.0.level.as_ref().map(|level| Files::from(&level.files)).unwrap_or_default()
    }
}
