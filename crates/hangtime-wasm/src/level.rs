//! Levels, and the files that they are read from.

use std::rc::Rc;

use hangtime::Rect;
use hangtime_app::web::scene;
use hangtime_formats::bundle::{self, Bundle};
use hangtime_formats::level::{LevelSettings, Reading};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::error::{Error, Result, from_json, to_json};
use crate::profile::Profile;

#[wasm_bindgen]
#[derive(Default)]
pub struct Files(bundle::Files);

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, path: String, bytes: Vec<u8>) {
        self.0.insert(path, bytes);
    }

    pub fn paths(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    pub fn get(&self, path: &str) -> Option<Vec<u8>> {
        self.0.get(path).cloned()
    }

    pub fn find(&self) -> Result<String> {
        to_json(&bundle::level_paths(&self.0))
    }

    pub fn read(&self, path: &str, settings: &str) -> Result<Vec<Level>> {
        let bytes = self.0.get(path).ok_or_else(|| {
            let error = Error::new(format_args!("{path} is not among the files"));
            error.with("file", path).with("missing", vec![path])
        })?;
        let settings = from_json("settings", settings)?;
        Ok(Level::each_of(Bundle::pick(path, bytes, settings, &self.0)?))
    }
}

impl From<&Bundle> for Files {
    fn from(bundle: &Bundle) -> Self {
        Self(bundle.files.clone())
    }
}

/// A `LevelSource` without its files, which cross as bytes.
pub fn source_of(path: &str, settings: &LevelSettings) -> Value {
    json!({"path": path, "settings": settings})
}

#[wasm_bindgen]
#[derive(Clone)]
pub struct Level {
    reading: Rc<Reading>,
    /// Shared by the levels of one project.
    bundle: Rc<Bundle>,
    has_siblings: bool,
}

#[derive(Deserialize)]
#[serde(remote = "Rect")]
struct RectFields {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

#[derive(Deserialize)]
struct Area(#[serde(with = "RectFields")] Rect);

#[wasm_bindgen]
impl Level {
    pub fn demo() -> Self {
        let (reading, bundle) =
            (hangtime_formats::demo::reading(), hangtime_formats::demo::bundle());
        Self { reading: reading.into(), bundle: bundle.into(), has_siblings: false }
    }

    pub fn outline(&self) -> String {
        scene::outline(self.level()).to_string()
    }

    pub fn blocks(&self, area: &str) -> Result<String> {
        let area: Option<Area> = from_json("area", area)?;
        to_json(&scene::blocks(&self.level().world, area.map(|Area(rect)| rect)))
    }

    pub fn platforms_at(&self, seconds: f64) -> String {
        scene::platforms_at(&self.level().world, seconds).to_string()
    }

    pub fn report(&self, profile: &Profile) -> Result<String> {
        let profile = profile.on(self.level())?;
        to_json(&hangtime_app::level::LevelReport::new(&self.reading, &profile))
    }

    pub fn source(&self) -> String {
        source_of(&self.bundle.path, &self.settings()).to_string()
    }

    pub fn files(&self) -> Files {
        Files::from(&*self.bundle)
    }
}

impl Level {
    fn each_of((bundle, readings): (Bundle, Vec<Reading>)) -> Vec<Self> {
        let (bundle, has_siblings) = (Rc::new(bundle), readings.len() > 1);
        let level =
            |reading| Self { reading: Rc::new(reading), bundle: bundle.clone(), has_siblings };
        readings.into_iter().map(level).collect()
    }

    pub fn level(&self) -> &hangtime::Level {
        &self.reading.level
    }

    /// What this level, and no other of its project, is read from.
    pub fn bundle(&self) -> Bundle {
        Bundle::new(&self.bundle.path, self.bundle.files.clone(), self.settings())
    }

    fn settings(&self) -> LevelSettings {
        let mut settings = self.bundle.settings.clone();
        if self.has_siblings {
            settings.name = Some(self.level().name.clone());
        }
        settings
    }
}
