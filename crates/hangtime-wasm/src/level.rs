//! Levels, and the files that they are read from.

use hangtime::{MovedPlatform, Rect};
use hangtime_app::open::{OpenLevel, Setup, are_rooms};
use hangtime_app::ops::level::LevelReport;
use hangtime_app::web::building::{Area, Move, Plan, groups_named};
use hangtime_app::web::scene;
use hangtime_formats::bundle;
use hangtime_formats::level::{LevelSettings, Notice, art};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, Thrown, answer, from_json, level_settings, to_json};
use crate::options::Options;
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

    pub fn can_join(&self, path: &str, settings: &str) -> Result<bool> {
        let mut settings: LevelSettings = from_json("settings", settings)?;
        let is_several_files = !settings.for_level(path, None).rooms.is_empty();
        (settings.world, settings.name) = (false, None);
        settings.levels.values_mut().for_each(|table| table.world = false);
        Ok(is_several_files || are_rooms(&OpenLevel::pick(path, settings, &self.0)?))
    }

    pub fn read(&self, path: &str, settings: &str) -> Result<Vec<Level>> {
        let levels = OpenLevel::pick(path, level_settings(settings)?, &self.0)?;
        let main = OpenLevel::main_index(&levels);
        let level = |(index, source)| Level { source, is_main: index == main };
        Ok(levels.into_iter().enumerate().map(level).collect())
    }
}

impl From<&bundle::Files> for Files {
    fn from(files: &bundle::Files) -> Self {
        Self(files.clone())
    }
}

/// A `LevelSource` without its files, which cross as bytes.
pub fn source_of(path: &str, settings: &LevelSettings) -> Value {
    json!({"path": path, "settings": settings})
}

#[wasm_bindgen]
#[derive(Clone)]
pub struct Level {
    source: OpenLevel,
    is_main: bool,
}

#[wasm_bindgen]
impl Level {
    pub fn demo() -> Self {
        Self { source: OpenLevel::demo(), is_main: true }
    }

    pub fn demo_world() -> Result<Self> {
        Ok(Self { source: OpenLevel::demo_world()?, is_main: true })
    }

    pub fn build(plan: &str) -> Result<Self> {
        let level = from_json::<Plan>("plan", plan)?.build()?;
        Ok(Self { source: OpenLevel::built(level, None), is_main: true })
    }

    pub fn with(&self, changes: &str) -> Result<Self> {
        let level = from_json::<Plan>("changes", changes)?.change(self.level().clone())?;
        Ok(Self { source: OpenLevel::built(level, Some(&self.source)), is_main: true })
    }

    pub fn cast(&self, from: &str, x: f64, y: f64, options: &str) -> Result<String> {
        let (held, platforms) = Options::read(options, |options| {
            Ok((options.take::<Vec<String>>("held")?, options.take::<Vec<Move>>("platforms")?))
        })?;
        let platforms: Vec<MovedPlatform> =
            platforms.into_iter().flatten().map(Into::into).collect();
        let view = self
            .level()
            .world
            .view()
            .without(groups_named(self.level(), &held.unwrap_or_default())?);
        let hit = view
            .with_platforms(&platforms)
            .cast(from_json::<Area>("from", from)?.into(), [x, y].into());
        // Adding zero turns -0 into 0.
        let fields = hit.map(|it| json!({"fraction": it.fraction + 0.0, "normal": [it.normal.x + 0.0, it.normal.y + 0.0]}));
        Ok(fields.unwrap_or_default().to_string())
    }

    /// Whether this is the level of its file that the command takes when none is named.
    pub fn is_main(&self) -> bool {
        self.is_main
    }

    pub fn outline(&self) -> String {
        scene::outline(&self.source).to_string()
    }

    pub fn blocks(&self, area: &str) -> Result<String> {
        let area: Option<Area> = from_json("area", area)?;
        to_json(&scene::blocks(self.level(), area.map(Rect::from)))
    }

    pub fn platforms_at(&self, seconds: f64) -> String {
        scene::platforms_at(&self.level().world, seconds).to_string()
    }

    pub fn report(&self, profile: &Profile, has_shapes: bool) -> Result<String> {
        let mut report = LevelReport::new(&self.source, &profile.on(&self.source)?);
        if has_shapes {
            report.add_shapes();
        }
        answer(&report)
    }

    /// What a setting calls the first spring that is left out for want of a height.
    pub fn spring_without_height(&self) -> Option<String> {
        self.source.reading().explanation.warning_notices().iter().find_map(|notice| match notice {
            Notice::SpringHeightUnstated { name } => Some(name.clone()),
            _ => None,
        })
    }

    pub fn source(&self) -> Result<String> {
        let bundle = self.source.to_bundle()?;
        Ok(source_of(&bundle.path, &bundle.settings).to_string())
    }

    pub fn files(&self) -> Files {
        self.source.files().into()
    }

    pub fn table_name(&self) -> String {
        self.source.table_name()
    }

    pub fn scene_file(&self) -> Option<String> {
        self.source.scene_file().map(String::from)
    }

    pub fn art(&self) -> Result<Art> {
        Ok(Art(self.source.art()?))
    }
}

#[wasm_bindgen]
pub fn settings_in_force(
    settings: &str,
    path: &str,
    name: Option<String>,
    scene: Option<String>,
) -> Result<String> {
    let settings: LevelSettings = from_json("settings", settings)?;
    let tables = settings.tables_for(path, name.as_deref(), scene.as_deref());
    to_json(&json!({"settings": settings.under(&tables), "tables": tables}))
}

#[wasm_bindgen]
pub fn settings_in_pixels(settings: &str, pixels_per_unit: f64) -> Result<String> {
    to_json(
        &from_json::<LevelSettings>("settings", settings)?.with_pixels_per_unit(pixels_per_unit),
    )
}

#[wasm_bindgen]
pub struct Art(art::Art);

#[wasm_bindgen]
impl Art {
    pub fn images(&self) -> Result<String> {
        to_json(&self.0.images)
    }

    /// Twelve numbers each, since a level may have a million.
    pub fn stamps(&self) -> Vec<f32> {
        let numbers = |&art::Stamp { image, part, matrix: [x, y, at], opacity }| {
            let Rect { left, top, .. } = part;
            let (image, width, height) = (image as f64, part.width(), part.height());
            [image, opacity, left, top, width, height, x.x, x.y, y.x, y.y, at.x, at.y]
        };
        self.0.stamps.iter().flat_map(numbers).map(|number| number as f32).collect()
    }
}

impl Level {
    pub fn level(&self) -> &hangtime::Level {
        self.source.level()
    }

    pub fn opened(&self) -> &OpenLevel {
        &self.source
    }

    pub fn under(&self, profile: &Profile) -> Result<Setup> {
        Setup::new(self.source.clone(), profile.tuning()).map_err(Thrown::unplaced)
    }
}
