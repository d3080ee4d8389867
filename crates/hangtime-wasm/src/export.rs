//! Engine scripts, games, and what a page was given to open.

use hangtime_app::export::page;
use hangtime_app::export::script::{Style, Target};
use hangtime_app::ops::scripts::ScriptsRequest;
use hangtime_app::values::one_of;
use hangtime_app::{Error, ops};
use hangtime_messages::msg;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, Thrown, answer, voice};
use crate::level::{Files, Level, source_of};
use crate::options::Options;
use crate::profile::Profile;

#[wasm_bindgen]
pub fn export_scripts(target: &str, profile: &Profile, options: &str) -> Result<String> {
    let target = choose("target", target, Target::ALL, Target::name)?;
    let request = Options::read(options, |options| {
        let style: Option<String> = options.take("style")?;
        let style =
            style.map(|name| choose("style", &name, Style::ALL, Style::name)).transpose()?;
        let pixels_per_unit = options.typed("pixels_per_unit")?;
        Ok(ScriptsRequest { target, style: style.unwrap_or_default(), pixels_per_unit })
    })?;
    answer(&request.answer(&profile.tuning(), profile.tile_size(), voice())?)
}

/// The one of `choices` that has this name.
fn choose<T: Copy, const N: usize>(
    option: &'static str,
    name: &str,
    choices: [T; N],
    name_of: fn(T) -> &'static str,
) -> Result<T> {
    let chosen = choices.into_iter().find(|&choice| name_of(choice) == name);
    Ok(chosen.ok_or_else(|| one_of(option, choices.map(name_of)))?)
}

#[wasm_bindgen]
pub fn export_game(page: &str, level: &Level, profile: &Profile, format: &str) -> Result<Vec<u8>> {
    let setup = level.under(profile)?;
    let bundle = setup.source.to_bundle()?;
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
        let page::Project { mode, id, is_watched, profile, level } = &self.0;
        let level = level.as_ref().map(|level| source_of(&level.path, &level.settings));
        json!({"mode": mode, "id": id, "is_watched": is_watched, "profile": profile, "level": level}).to_string()
    }

    pub fn files(&self) -> Files {
        self.0.level.as_ref().map(|level| Files::from(&level.files)).unwrap_or_default()
    }
}
