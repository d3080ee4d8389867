//! What the checker found, as JSON, sentences, a picture and a Tiled layer.

mod json;
mod marks;
#[doc(hidden)]
pub mod words;

use hangtime::{Level, Profile, SpawnError};
use hangtime_reach::{Change, Check, Effect, Options, Status, check, compare};

use crate::draw::overlay;
use crate::level::picture::{LevelPicture, stack};

/// One level, checked. It serializes as an entry of `levels` in `hangtime check --json`.
///
/// ```
/// use hangtime_formats::level::{self, FileError, LevelSettings};
/// use hangtime_reach::Options;
/// use hangtime_app::check::CheckReport;
///
/// let grid = b"S......G\n###..###";
/// let levels = level::read("gap.txt", grid, &LevelSettings::default(), |_| Err(FileError::Missing))?;
/// let level = &levels[0].level;
/// let profile = hangtime::Preset::Balanced.settings(level.world.tile_size()).compile()?;
/// let json = serde_json::to_value(CheckReport::new(level, &profile, &Options::new())?)?;
/// assert_eq!(json["goal"]["verdict"], "reachable");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct CheckReport<'a> {
    level: &'a Level,
    check: Check,
    body: hangtime::Rect,
    tick_rate: f64,
    options: Options,
    baseline: Option<Check>,
    file: Option<String>,
    warnings: Vec<String>,
    has_map: bool,
}

impl<'a> CheckReport<'a> {
    /// Checks a level.
    ///
    /// # Errors
    ///
    /// The body does not fit at the start, or there is no start and no floor.
    pub fn new(level: &'a Level, profile: &Profile, options: &Options) -> Result<Self, SpawnError> {
        Ok(Self {
            level,
            check: check(level, profile, options)?,
            body: level.spawn(profile)?.rect(),
            tick_rate: profile.tick_rate(),
            options: *options,
            baseline: None,
            file: None,
            warnings: Vec::new(),
            has_map: false,
        })
    }

    /// Checks the level under an earlier profile too. Only what has changed then counts.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new).
    pub fn with_baseline(self, old: &Profile) -> Result<Self, SpawnError> {
        let options = self.options.scope(hangtime_reach::Scope::Findings);
        Ok(Self { baseline: Some(check(self.level, old, &options)?), ..self })
    }

    /// Names the file that the level came from.
    #[must_use]
    pub fn with_file(self, file: impl Into<String>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    /// Adds sentences to the document's `warnings`.
    #[must_use]
    pub fn with_warnings(mut self, warnings: impl IntoIterator<Item = String>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    /// Adds what a picture needs to the document: `map`, with every spot, and the route's `path`.
    #[must_use]
    pub fn with_map(self) -> Self {
        Self { has_map: true, ..self }
    }

    /// The check itself.
    pub fn check(&self) -> &Check {
        &self.check
    }

    /// What differs from the baseline, if there is one.
    pub fn changes(&self) -> Option<Vec<Change<'_>>> {
        self.baseline.as_ref().map(|old| compare(old, &self.check))
    }

    /// How the level comes out, or with a baseline, how its changes do.
    pub fn status(&self) -> Status {
        let of_change = |change: &Change| match change.effect {
            Effect::Broke => Status::Fails,
            Effect::Unsettled => Status::Undecided,
            _ => Status::Works,
        };
        let of_changes =
            |changes: Vec<Change>| changes.iter().map(of_change).max().unwrap_or(Status::Works);
        self.changes().map_or(self.check.status(), of_changes)
    }

    /// The spots by verdict, the route with its windows, and each failure, over the level.
    pub fn to_svg(&self) -> String {
        self.picture().finish()
    }

    /// The same marks as a Tiled map, whose layers can be pasted into the level's own.
    pub fn to_tmx(&self) -> String {
        overlay::to_tmx(self.level, &marks::of(self))
    }

    fn picture(&self) -> LevelPicture {
        let headline = words::headline(&self.check);
        let mut picture = LevelPicture::new(self.level, &headline, self.check.path.iter().copied());
        picture.start(self.body);
        overlay::draw(&mut picture, &marks::of(self));
        picture
    }
}

/// Several levels, checked. It serializes as the document of `hangtime check --json`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ChecksReport<'a> {
    /// Each level, in the order in which it was given.
    pub levels: Vec<CheckReport<'a>>,
}

impl<'a> ChecksReport<'a> {
    /// A report on these levels.
    pub fn new(levels: Vec<CheckReport<'a>>) -> Self {
        Self { levels }
    }

    /// The gravest status of any level.
    pub fn status(&self) -> Status {
        self.levels.iter().map(CheckReport::status).max().unwrap_or(Status::Works)
    }

    /// The picture of each level, one above another.
    pub fn to_svg(&self) -> String {
        stack(self.levels.iter().map(CheckReport::picture).collect())
    }
}
