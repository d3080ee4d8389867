//! What a level was read as, in JSON and as a picture.

mod collision;
pub(crate) mod picture;

use std::collections::BTreeMap;

use hangtime::{Level, Place, Profile, Rect, SpawnError};
use hangtime_formats::level::{Decision, Format, Reading, Role};
use serde::Serialize;

use picture::LevelPicture;

/// The result of `hangtime level`. It serialises to that command's JSON.
#[derive(Serialize)]
#[non_exhaustive]
pub struct LevelsReport<'a> {
    /// Each level of the file.
    pub levels: Vec<LevelReport<'a>>,
}

impl<'a> LevelsReport<'a> {
    /// A report on these levels.
    pub fn new(levels: Vec<LevelReport<'a>>) -> Self {
        Self { levels }
    }

    /// The collision of each level as it was read, one above another, as SVG.
    pub fn picture(&self) -> String {
        picture::stack(self.levels.iter().map(LevelReport::picture).collect())
    }
}

/// One level, and how it was read. Places are in pixels.
#[derive(Serialize)]
#[non_exhaustive]
pub struct LevelReport<'a> {
    /// The level's name.
    pub name: &'a str,
    /// The kind of file that it came from.
    pub format: Format,
    /// Its width in tiles.
    pub width: usize,
    /// Its height in tiles.
    pub height: usize,
    /// A tile's width and height.
    pub tile_size: [f64; 2],
    /// Its top left corner, which an infinite map may have anywhere.
    pub origin: [f64; 2],
    /// How many cells have each role.
    pub cells: &'a BTreeMap<Role, usize>,
    /// How many objects have each role.
    pub objects: &'a BTreeMap<Role, usize>,
    /// Where the middle of the body's feet starts. Absent if it fits nowhere.
    pub start: Option<[f64; 2]>,
    /// The start as the file or the settings give it.
    pub marked_start: Option<[f64; 2]>,
    /// The goals.
    pub goals: Vec<PlaceReport<'a>>,
    /// The pickups.
    pub pickups: Vec<PlaceReport<'a>>,
    /// The places that must not be reachable.
    pub forbidden: Vec<PlaceReport<'a>>,
    /// How many moving platforms there are.
    pub platforms: usize,
    /// Collision that is not simulated.
    pub unknown_shapes: Vec<PlaceReport<'a>>,
    /// What was taken for what, and why.
    pub decisions: &'a [Decision],
    /// Harmless things that were passed over.
    pub notes: &'a [String],
    /// What may make the level differ from the game's.
    pub warnings: Vec<String>,
    /// Why there is no start, if there is none.
    #[serde(skip)]
    pub start_error: Option<SpawnError>,
    #[serde(skip)]
    level: &'a Level,
    #[serde(skip)]
    body: Option<Rect>,
}

impl<'a> LevelReport<'a> {
    /// A report on a level, with a body of this profile at its start.
    pub fn new(reading: &'a Reading, profile: &Profile) -> Self {
        let (level, explanation) = (&reading.level, &reading.explanation);
        let (world, spawned) = (&level.world, reading.spawn(profile));
        let (character, warning) = match &spawned {
            Ok((character, warning)) => (Some(character), warning.clone()),
            Err(error) => (None, Some(error.to_string())),
        };
        let places = |places: &'a [Place]| places.iter().map(PlaceReport::new).collect();
        Self {
            name: &level.name,
            format: explanation.format,
            width: world.columns(),
            height: world.rows(),
            tile_size: world.tile_size().into(),
            origin: [world.bounds().left, world.bounds().top],
            cells: &explanation.cells,
            objects: &explanation.objects,
            start: character.map(|character| character.position().into()),
            marked_start: level.start.map(Into::into),
            goals: places(&level.goals),
            pickups: places(&level.pickups),
            forbidden: places(&level.forbidden),
            platforms: world.platforms().len(),
            unknown_shapes: places(&level.unknown_shapes),
            decisions: &explanation.decisions,
            notes: &explanation.notes,
            warnings: explanation.warnings.iter().cloned().chain(warning).collect(),
            body: character.map(|character| character.rect()),
            start_error: spawned.err(),
            level,
        }
    }

    /// Its size in words: `40 x 12 tiles of 16 px`.
    pub fn size(&self) -> String {
        let [across, down] = self.tile_size.map(crate::number::short);
        let tile = if across == down { across } else { format!("{across} x {down}") };
        format!("{} x {} tiles of {tile} px", self.width, self.height)
    }

    fn picture(&self) -> LevelPicture {
        let mut picture = LevelPicture::new(self.level, &self.size(), []);
        match (self.body, self.level.start) {
            (Some(body), _) => picture.start(body),
            (None, Some(marked)) => picture.cross(
                marked,
                crate::draw::palette::BLUE,
                "start, where the body does not fit",
            ),
            (None, None) => {}
        }
        picture
    }
}

/// A named box, in pixels.
#[derive(Serialize)]
#[non_exhaustive]
pub struct PlaceReport<'a> {
    /// What it is called.
    pub name: &'a str,
    /// The x of its centre.
    pub x: f64,
    /// The y of its centre.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
}

impl<'a> PlaceReport<'a> {
    /// A report on one place.
    pub fn new(Place { name, area, .. }: &'a Place) -> Self {
        let centre = area.centre();
        Self { name, x: centre.x, y: centre.y, width: area.width(), height: area.height() }
    }
}
