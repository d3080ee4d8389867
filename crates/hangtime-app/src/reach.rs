//! How far a jump goes: a table of gaps, or the landings from one point of a level.

use hangtime::{Level, Profile, Rect, SpawnError, Vec2};
use hangtime_reach::{Landing, WidestGap, landings, widest_gaps};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::check::words::position;
use crate::draw::overlay::{self, Figure, Mark};
use crate::draw::palette::{GREEN, ORANGE};
use crate::level::picture::LevelPicture;
use crate::number::count;
use crate::table::{Cell, Csv};

/// The most rows above level ground, and how many there are below it.
const MOST_RISES: f64 = 24.0;
const DROPS: i32 = 6;

/// The widest gap for each rise or drop. It serializes as the document of `hangtime reach --json`.
#[derive(Clone, Debug)]
pub struct GapsReport {
    tile_size: Vec2,
    gaps: Vec<WidestGap>,
}

impl GapsReport {
    /// A row for each of these rises in px, or with none, for each whole tile from the highest
    /// that can be reached to six below.
    pub fn new(profile: &Profile, tile_size: Vec2, rises: &[f64]) -> Self {
        if !rises.is_empty() {
            return Self { tile_size, gaps: widest_gaps(profile, rises) };
        }
        let jump = profile.settings().jump;
        let air = f64::from(jump.air_jumps) * jump.air_jump_height.unwrap_or(profile.jump_height());
        let tiles = (profile.jump_height() + air) / tile_size.y;
        let step = (tiles / MOST_RISES).ceil().max(1.0);
        let rows = (-DROPS..=(tiles / step).ceil() as i32).rev();
        let rises: Vec<f64> = rows.map(|row| f64::from(row) * step * tile_size.y).collect();
        let mut gaps = widest_gaps(profile, &rises);
        gaps.retain(|gap| gap.standing.is_some());
        Self { tile_size, gaps }
    }

    /// The rows.
    pub fn gaps(&self) -> &[WidestGap] {
        &self.gaps
    }

    /// The most whole tiles that are narrower than a limit in px.
    pub fn tiles(&self, limit: f64) -> f64 {
        ((limit - 1e-6) / self.tile_size.x).floor().max(0.0)
    }

    /// The same table in px. A height that is out of reach has empty cells.
    pub fn to_csv(&self) -> String {
        let mut table = Csv::new(&[&["rise"], &COLUMNS[..]].concat());
        for gap in &self.gaps {
            let cells = columns(gap).map(|width| width.map_or(Cell::Text(""), Cell::Number));
            table.row([Cell::Number(gap.rise)].into_iter().chain(cells));
        }
        table.finish()
    }
}

const COLUMNS: [&str; 4] = ["standing", "standing_with_coyote", "running", "running_with_coyote"];

/// Standing and running, each without and with coyote time.
#[doc(hidden)]
pub fn columns(gap: &WidestGap) -> [Option<f64>; 4] {
    [gap.standing, gap.standing_with_coyote, gap.running, gap.running_with_coyote]
}

impl Serialize for GapsReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = |gap: &WidestGap| {
            [("rise", Some(gap.rise))]
                .into_iter()
                .chain(COLUMNS.into_iter().zip(columns(gap)))
                .collect::<Value>()
        };
        let gaps: Value = self.gaps.iter().map(row).collect();
        json!({"tile_size": <[f64; 2]>::from(self.tile_size), "gaps": gaps}).serialize(serializer)
    }
}

/// Where one jump from a level's start lands. It serializes as the document of
/// `hangtime reach FILE --json`.
#[derive(Clone, Debug)]
pub struct LandingsReport<'a> {
    level: &'a Level,
    body: Rect,
    start: Vec2,
    landings: Vec<Landing>,
}

impl<'a> LandingsReport<'a> {
    /// Finds the landings.
    ///
    /// # Errors
    ///
    /// The body does not fit at the start, or there is no start and no floor.
    pub fn new(level: &'a Level, profile: &Profile) -> Result<Self, SpawnError> {
        let body = level.spawn(profile)?;
        Ok(Self {
            level,
            body: body.rect(),
            start: body.position(),
            landings: landings(level, profile)?,
        })
    }

    /// The landings, from left to right.
    pub fn landings(&self) -> &[Landing] {
        &self.landings
    }

    /// How many there are, and from where.
    pub fn headline(&self) -> String {
        format!("{} one jump from {}", count(self.landings.len(), "spot"), position(self.start))
    }

    /// The landings over the level.
    pub fn to_svg(&self) -> String {
        let mut picture = LevelPicture::new(self.level, &self.headline(), []);
        picture.start(self.body);
        overlay::draw(&mut picture, &self.marks());
        picture.finish()
    }

    /// The same marks as a Tiled map. Each landing has its inputs as a property.
    pub fn to_tmx(&self) -> String {
        let start = Mark::new(Figure::Cross(self.start), crate::draw::palette::BLUE, "take-off");
        overlay::to_tmx(self.level, &[vec![start], self.marks()].concat())
    }

    fn marks(&self) -> Vec<Mark> {
        let mark = |landing: &Landing| {
            let (colour, kind) = if landing.has_run_up {
                (ORANGE, "landing with a run-up")
            } else {
                (GREEN, "landing")
            };
            let mark =
                Mark::new(Figure::Floor(landing.floor), colour, kind).inputs(Some(&landing.inputs));
            mark.note(format!("play it with --start {}", position(self.start)))
        };
        self.landings.iter().map(mark).collect()
    }
}

impl Serialize for LandingsReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let point = <[f64; 2]>::from;
        let landing = |landing: &Landing| {
            json!({
                "at": point(landing.feet),
                "from": point(landing.floor[0]),
                "to": point(landing.floor[1]),
                "run_up": landing.has_run_up,
                "inputs": landing.inputs.to_string(),
            })
        };
        let landings: Value = self.landings.iter().map(landing).collect();
        json!({"name": self.level.name, "start": point(self.start), "landings": landings})
            .serialize(serializer)
    }
}
