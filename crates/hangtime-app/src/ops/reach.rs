//! How far a jump goes: a table of gaps, or the landings from one point of a level.

use hangtime::{Profile, Vec2};
use hangtime_formats::quantity::{Dimension, Quantity, Scale};
use hangtime_messages::{Message, Voice, msg};
use hangtime_reach::{Landing, WidestGap, landings, widest_gaps};
use serde::Serialize;
use serde_json::{Value, json};

use super::Answer;
use crate::Result;
use crate::draw::level::LevelPicture;
use crate::draw::overlay::{self, Figure, Mark};
use crate::draw::palette::{BLUE, GREEN, ORANGE};
use crate::open::Setup;
use crate::table::{Cell, Csv};
use crate::values::{ANY, Units};

/// The most rows above level ground, and how many there are below it.
const MOST_RISES: f64 = 24.0;
const DROPS: i32 = 6;

/// The widest gap for each rise or drop. Its document is that of `hangtime reach --json`.
#[derive(Clone, Debug)]
pub struct GapsReport {
    /// The width and height of a tile, in px.
    pub tile_size: Vec2,
    /// The rows.
    pub gaps: Vec<WidestGap>,
}

impl GapsReport {
    /// A row for each of these rises, or with none, for each whole tile from the highest that can
    /// be reached to six below.
    pub fn new(profile: &Profile, tile_size: Vec2, rises: &[Quantity]) -> Result<Self> {
        if !rises.is_empty() {
            let units = Units(Scale::new(profile.tick_rate(), tile_size.y));
            let in_pixels = |&rise| units.required("rise", Some(rise), Dimension::Length, ANY);
            let rises: Vec<f64> = rises.iter().map(in_pixels).collect::<Result<_>>()?;
            return Ok(Self { tile_size, gaps: widest_gaps(profile, &rises) });
        }
        let jump = profile.settings().jump;
        let air = f64::from(jump.air_jumps) * jump.air_jump_height.unwrap_or(profile.jump_height());
        let tiles = (profile.jump_height() + air) / tile_size.y;
        let step = (tiles / MOST_RISES).ceil().max(1.0);
        let rows = (-DROPS..=(tiles / step).ceil() as i32).rev();
        let rises: Vec<f64> = rows.map(|row| f64::from(row) * step * tile_size.y).collect();
        let mut gaps = widest_gaps(profile, &rises);
        gaps.retain(|gap| gap.standing.is_some());
        Ok(Self { tile_size, gaps })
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
pub fn columns(gap: &WidestGap) -> [Option<f64>; 4] {
    [gap.standing, gap.standing_with_coyote, gap.running, gap.running_with_coyote]
}

impl Answer for GapsReport {
    fn document(&self, _: Voice) -> impl Serialize {
        let row = |gap: &WidestGap| {
            [("rise", Some(gap.rise))]
                .into_iter()
                .chain(COLUMNS.into_iter().zip(columns(gap)))
                .collect::<Value>()
        };
        let gaps: Value = self.gaps.iter().map(row).collect();
        json!({"tile_size": <[f64; 2]>::from(self.tile_size), "gaps": gaps})
    }
}

/// Where one jump from a level's start lands. Its document is that of `hangtime reach FILE --json`.
#[derive(Clone, Debug)]
pub struct LandingsReport<'a> {
    /// The level and its tuning.
    pub setup: &'a Setup,
    /// The landings, from left to right.
    pub landings: Vec<Landing>,
}

impl<'a> LandingsReport<'a> {
    /// Finds the landings.
    pub fn new(setup: &'a Setup) -> Result<Self> {
        let landings = landings(setup.level(), &setup.profile);
        Ok(Self { setup, landings: landings.map_err(|error| setup.source.no_start(error))? })
    }

    /// How many there are, and from where.
    pub fn headline(&self) -> Message {
        msg!(
            "reach-headline",
            count = self.landings.len(),
            from = self.setup.axes().position(self.start())
        )
    }

    /// The landings over the level.
    pub fn to_svg(&self, voice: Voice) -> String {
        let mut picture = LevelPicture::new(&self.setup.source, &self.headline(), [], voice);
        picture.start(self.setup.start.rect());
        overlay::draw(&mut picture, &self.marks(voice));
        picture.finish()
    }

    /// The same marks as a Tiled map. Each landing has its inputs as a property.
    pub fn to_tmx(&self, voice: Voice) -> String {
        let start = Mark::new(Figure::Cross(self.start()), BLUE, msg!("mark-take-off"));
        overlay::to_tmx(self.setup.level(), &[vec![start], self.marks(voice)].concat())
    }

    fn start(&self) -> Vec2 {
        self.setup.start.position()
    }

    fn marks(&self, voice: Voice) -> Vec<Mark> {
        let note =
            voice.say(&msg!("mark-play-from", start = self.setup.axes().position(self.start())));
        let mark = |landing: &Landing| {
            let (colour, kind) = if landing.has_run_up {
                (ORANGE, msg!("mark-landing-with-run-up"))
            } else {
                (GREEN, msg!("mark-landing"))
            };
            Mark::new(Figure::Floor(landing.floor), colour, kind)
                .inputs(Some(&landing.inputs))
                .note(&note)
        };
        self.landings.iter().map(mark).collect()
    }
}

impl Answer for LandingsReport<'_> {
    fn document(&self, _: Voice) -> impl Serialize {
        let axes = self.setup.axes();
        let point = |at| axes.point(at);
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
        json!({
            "name": self.setup.level().name,
            "y_axis": axes.y_axis,
            "start": point(self.start()),
            "landings": landings,
        })
    }
}
