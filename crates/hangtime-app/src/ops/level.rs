//! What a level was read as, in JSON and as a picture.

use std::collections::BTreeMap;

use hangtime::{Character, Exit, Group, Groups, Level, Place, Profile, Rect, SpawnError, Vec2};
use hangtime_formats::level::{Basis, Decision, Format, Notice, Role, YAxis};
use hangtime_messages::{Message, Voice, msg};
use serde::Serialize;

use super::Answer;
use super::shapes::{Polygon, polygons};
use crate::draw::level::{LevelPicture, stack};
use crate::draw::palette::BLUE;
use crate::number::short;
use crate::open::{LevelFile, OpenLevel, Remark};
use crate::{Axes, Error, Result};

/// Each level of a file. Its document is that of `hangtime level --json`.
pub struct LevelsReport<'a> {
    /// In the file's order.
    pub levels: Vec<LevelReport<'a>>,
}

impl<'a> LevelsReport<'a> {
    /// A report on each level under the file's tuning.
    pub fn new(file: &'a LevelFile) -> Result<Self> {
        let report =
            |level: &'a OpenLevel| Ok(LevelReport::new(level, &file.tuning.compile_for(level)?));
        Ok(Self { levels: file.levels.iter().map(report).collect::<Result<_>>()? })
    }

    /// The collision of each level as it was read, one above another.
    pub fn to_svg(&self, voice: Voice) -> String {
        stack(self.levels.iter().map(|level| level.picture(voice)).collect())
    }
}

/// One level, and how it was read. A level with no room for the body still has a report, since
/// that is what shows why.
pub struct LevelReport<'a> {
    /// The level.
    pub source: &'a OpenLevel,
    /// The body at its start, or why it fits nowhere.
    pub start: std::result::Result<Character, SpawnError>,
    /// What may make the level differ from the game's.
    pub remarks: Vec<Remark>,
    /// All its collision, if that was asked for.
    pub shapes: Option<Vec<Polygon>>,
}

/// How many things are tied to one key or unlock.
#[derive(Serialize)]
pub struct KeyUse<'a> {
    /// Its name.
    pub name: &'a str,
    /// The pickups that give it.
    pub given_by: usize,
    /// The blocks that are gone once it is held.
    pub blocks: usize,
    /// The places that count only once it is held.
    pub needed_by: usize,
    /// The places that are meant to come after it.
    pub before: usize,
}

impl<'a> LevelReport<'a> {
    /// A report on a level, with a body of this profile at its start.
    pub fn new(source: &'a OpenLevel, profile: &Profile) -> Self {
        let placed = source.reading().place(profile);
        let about_start = match &placed {
            Ok((_, moved)) => moved.as_ref().map(Notice::message),
            Err(error) => Some(source.axes().spawn_error(*error)),
        };
        let mut remarks = source.remarks();
        remarks.extend(about_start.map(|warning| source.warning(warning)));
        Self { source, start: placed.map(|(character, _)| character), remarks, shapes: None }
    }

    /// Adds all the level's collision to the report.
    pub fn add_shapes(&mut self) {
        self.shapes = Some(polygons(self.source.level()));
    }

    /// The error for a start that the user put inside a solid. In an editor's map a buried start
    /// may come from our own guess at what is solid, and is only a warning.
    pub fn buried_start(&self) -> Option<Error> {
        let is_grid =
            matches!(self.source.reading().explanation.format, Format::Text | Format::Csv);
        let is_stated = is_grid || self.source.settings().start.is_some();
        let error = self.start.err().filter(|it| is_stated && matches!(it, SpawnError::NoRoom(_)));
        error.map(|error| self.source.no_start(error))
    }

    /// Each key and unlock of the level, and what it is tied to.
    pub fn keys(&self) -> Vec<KeyUse<'a>> {
        let level = self.source.level();
        let mut blocks = vec![0; level.names.len()];
        if !blocks.is_empty() {
            level.world.blocks(|block| block.group.iter().for_each(|it| blocks[it.index()] += 1));
        }
        let exits = level.exits.iter().map(|exit| &exit.place);
        let places = level.goals.iter().chain(&level.pickups).chain(exits);
        let key = |((name, group), blocks): ((&'a String, Group), usize)| {
            let count = |tie: fn(&Place) -> Groups| {
                places.clone().filter(|it| tie(it).contains(group)).count()
            };
            let (given_by, needed_by, before) =
                (count(|it| it.gives), count(|it| it.needs), count(|it| it.after));
            KeyUse { name, given_by, blocks, needed_by, before }
        };
        level.names.iter().zip(Groups::ALL.iter()).zip(blocks).map(key).collect()
    }

    /// Its size in words: `40 x 12 tiles of 16 px`.
    pub fn size(&self) -> Message {
        let world = &self.source.level().world;
        let [across, down] = <[f64; 2]>::from(world.tile_size()).map(short);
        let tile = if across == down { across } else { format!("{across} x {down}") };
        let tile = self.source.axes().with_unit(tile);
        msg!("level-report-size", columns = world.columns(), rows = world.rows(), tile)
    }

    fn picture(&self, voice: Voice) -> LevelPicture {
        let level = self.source.level();
        let mut picture = LevelPicture::new(self.source, &self.size(), [], voice);
        match (self.start, level.start) {
            (Ok(body), _) => picture.start(body.rect()),
            (Err(_), Some(marked)) => picture.cross(marked, BLUE, &msg!("mark-buried-start")),
            (Err(_), None) => {}
        }
        picture
    }
}

impl Answer for LevelsReport<'_> {
    fn document(&self, voice: Voice) -> impl Serialize {
        let levels: Vec<_> = self.levels.iter().map(|level| level.document(voice)).collect();
        BTreeMap::from([("levels", levels)])
    }
}

/// Places are as the editor has them, and sizes in tiles. The npm package's `LevelReport` documents each field.
#[derive(Serialize)]
struct Document<'a> {
    name: &'a str,
    format: Format,
    y_axis: YAxis,
    width: usize,
    height: usize,
    tile_size: [f64; 2],
    origin: [f64; 2],
    cells: &'a BTreeMap<Role, usize>,
    objects: &'a BTreeMap<Role, usize>,
    start: Option<[f64; 2]>,
    marked_start: Option<[f64; 2]>,
    body: Option<[f64; 2]>,
    goals: Vec<PlaceDocument<'a>>,
    pickups: Vec<PlaceDocument<'a>>,
    forbidden: Vec<PlaceDocument<'a>>,
    exits: Vec<ExitDocument<'a>>,
    rooms: Vec<PlaceDocument<'a>>,
    keys: Vec<KeyUse<'a>>,
    platforms: usize,
    unknown_shapes: Vec<PlaceDocument<'a>>,
    unknowns: Vec<UnknownDocument<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shapes: Option<Vec<ShapeDocument>>,
    decisions: Vec<DecisionDocument<'a>>,
    notes: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct ShapeDocument {
    role: Role,
    points: Vec<[f64; 2]>,
    moving: bool,
}

/// The things of one name that no proof may rest on.
#[derive(Serialize)]
struct UnknownDocument<'a> {
    name: &'a str,
    count: usize,
}

/// A named box, by its centre.
#[derive(Serialize)]
struct PlaceDocument<'a> {
    name: &'a str,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    gives: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    needs: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    after: Vec<&'a str>,
}

#[derive(Serialize)]
struct ExitDocument<'a> {
    #[serde(flatten)]
    place: PlaceDocument<'a>,
    to: Option<[f64; 2]>,
    to_room: Option<&'a str>,
}

#[derive(Serialize)]
struct DecisionDocument<'a> {
    role: Role,
    layer: &'a str,
    subject: String,
    name: &'a str,
    reason: String,
    basis: Basis,
    cells: usize,
    objects: usize,
}

impl Answer for LevelReport<'_> {
    fn document(&self, voice: Voice) -> impl Serialize {
        let (level, explanation) = (self.source.level(), &self.source.reading().explanation);
        let (world, notes) = (&level.world, explanation.note_notices().iter());
        let axes = self.source.axes();
        let shape = |polygon: &Polygon| ShapeDocument {
            role: polygon.role,
            points: polygon.points.iter().map(|&at| axes.point(at)).collect(),
            moving: polygon.is_moving,
        };
        let places = |places| PlaceDocument::all(places, level, axes);
        let exit = |exit| ExitDocument::new(exit, level, axes);
        let unknowns = level.unknowns.iter();
        let unknowns = unknowns.map(|it| UnknownDocument { name: &it.name, count: it.areas.len() });
        Document {
            name: &level.name,
            format: explanation.format,
            y_axis: axes.y_axis,
            width: world.columns(),
            height: world.rows(),
            tile_size: world.tile_size().into(),
            origin: axes.point(Vec2::new(world.bounds().left, world.bounds().top)),
            cells: &explanation.cells,
            objects: &explanation.objects,
            start: self.start.ok().map(|character| axes.point(character.position())),
            marked_start: level.start.map(|at| axes.point(at)),
            body: explanation.body.map(Into::into),
            goals: places(&level.goals),
            pickups: places(&level.pickups),
            forbidden: places(&level.forbidden),
            exits: level.exits.iter().map(exit).collect(),
            rooms: level
                .rooms
                .iter()
                .map(|it| PlaceDocument::plain(&it.name, it.area, axes))
                .collect(),
            keys: self.keys(),
            platforms: world.platforms().len(),
            unknown_shapes: places(&level.unknown_shapes),
            unknowns: unknowns.collect(),
            shapes: self.shapes.as_ref().map(|shapes| shapes.iter().map(shape).collect()),
            decisions: explanation.decisions.iter().map(|it| decision(it, voice)).collect(),
            notes: notes.map(|note| voice.say(&note.message())).collect(),
            warnings: Remark::warnings(&self.remarks, voice),
        }
    }
}

impl<'a> PlaceDocument<'a> {
    fn plain(name: &'a str, area: Rect, axes: Axes) -> Self {
        let ([x, y], [gives, needs, after]) = (axes.point(area.centre()), Default::default());
        Self { name, x, y, width: area.width(), height: area.height(), gives, needs, after }
    }

    fn new(place: &'a Place, level: &'a Level, axes: Axes) -> Self {
        let ties = [place.gives, place.needs, place.after];
        let [gives, needs, after] = ties.map(|groups| level.names_of(groups).collect());
        Self { gives, needs, after, ..Self::plain(&place.name, place.area, axes) }
    }

    fn all(places: &'a [Place], level: &'a Level, axes: Axes) -> Vec<Self> {
        places.iter().map(|place| Self::new(place, level, axes)).collect()
    }
}

impl<'a> ExitDocument<'a> {
    fn new(exit: &'a Exit, level: &'a Level, axes: Axes) -> Self {
        let room = exit.to.and_then(|to| level.room_at(to));
        Self {
            place: PlaceDocument::new(&exit.place, level, axes),
            to: exit.to.map(|to| axes.point(to)),
            to_room: room.map(|room| level.rooms[room].name.as_str()),
        }
    }
}

fn decision(decision: &Decision, voice: Voice) -> DecisionDocument<'_> {
    DecisionDocument {
        role: decision.role,
        layer: &decision.layer,
        subject: voice.say(decision.subject_message()),
        name: &decision.name,
        reason: voice.say(decision.reason_message()),
        basis: decision.basis,
        cells: decision.cells,
        objects: decision.objects,
    }
}
