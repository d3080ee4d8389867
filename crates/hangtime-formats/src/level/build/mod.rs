//! Makes a level, and its explanation, from a sketch and the verdicts on it.

mod account;
mod cells;
mod collision;
mod missing;
mod motion;
mod objects;
mod properties;
mod slope;

use std::collections::BTreeMap;

use hangtime::{Block, Level, Place, Rect, Surface, Vec2, World, WorldBuilder, WorldError};

use super::error::Result;
use super::geometry::{Frame, Outline, rect_at, snapped_out, union};
use super::limits::Budget;
use super::rules::{self, Given, Meaning, Verdict, Verdicts};
use super::sketch::{Content, LabelKind, Layer, Object, Sketch, Tile};
use super::{GoalSetting, LevelSettings, Reading, Role};
use account::Account;

const LOOSE: &str = "a body that physics moves";

pub fn build(sketch: &Sketch, settings: &LevelSettings, given: &Given) -> Result<Reading> {
    let mut warnings = sketch.warnings.clone();
    let verdicts = rules::judge(sketch, given, &mut warnings)?;
    let doubts = missing::review(sketch, &verdicts, settings, &mut warnings)?;
    let frame = frame(sketch, &verdicts)?;
    let mut builder = Builder {
        frame,
        given,
        world: WorldBuilder::new(frame.columns, frame.rows, frame.tile_size)?,
        account: Account::new(frame.columns * frame.rows, warnings),
        paths: motion::paths(sketch),
        slopes: Vec::new(),
        start: None,
        places: BTreeMap::new(),
        // A tile may be of any size, so what a missing file holds could reach anywhere.
        unknown: doubts.into_iter().map(|doubt| Place::new(doubt, frame.area())).collect(),
        has_strays: false,
        shapes: Budget::SHAPES,
        work: Budget::DETAILS,
    };
    builder.world.origin(frame.origin);
    for (layer, verdicts) in sketch.layers.iter().zip(&verdicts) {
        let added = match &layer.content {
            Content::Cells(cells) => builder.add_cells(layer, cells, verdicts),
            Content::Objects(objects) => builder.add_objects(layer, objects, verdicts),
        };
        added.map_err(|it| {
            if layer.path.is_empty() { it } else { it.at(format!("layer \"{}\"", layer.path)) }
        })?;
    }
    builder.add_loose_slopes();
    builder.apply(settings)?;
    builder.finish(sketch)
}

/// The level's grid: that of the layer with the most solid cells, over everything that matters.
fn frame(sketch: &Sketch, verdicts: &Verdicts) -> Result<Frame> {
    let (mut area, mut tile_size, mut most) = (sketch.area, sketch.tile_size, 0);
    for (layer, verdicts) in sketch.layers.iter().zip(verdicts) {
        match &layer.content {
            Content::Cells(cells) => {
                let solids =
                    cells.kinds.iter().zip(verdicts).filter(|(_, it)| it.role == Role::Solid);
                let count = solids.map(|(kind, _)| kind.count).sum();
                if count > most {
                    (most, tile_size) = (count, cells.cell_size);
                }
            }
            Content::Objects(objects) if sketch.grows => {
                // A kill zone is drawn generously, and says nothing about the level's size.
                let kept = objects
                    .iter()
                    .zip(verdicts)
                    .filter(|(_, it)| !matches!(it.role, Role::Empty | Role::Hazard));
                area = kept
                    .map(|(it, _)| snapped_out(it.outline.bounds(), tile_size))
                    .fold(area, union);
            }
            Content::Objects(_) => {}
        }
    }
    Frame::over(area, tile_size)
}

/// What a thing is, if it moves the player in a way that its properties do not state.
fn lack(verdict: &Verdict, surface: Surface) -> Option<&'static str> {
    match verdict.meaning? {
        Meaning::Spring if surface.spring == 0.0 => Some("a spring with no spring_height"),
        Meaning::Loose => Some(LOOSE),
        _ => None,
    }
}

/// The tile or object that is being added, for naming it.
#[derive(Clone, Copy)]
struct Subject<'a, 'v> {
    layer: &'a Layer,
    verdict: &'a Verdict<'v>,
    tile: Option<&'a Tile>,
    object: Option<&'a Object>,
}

impl Subject<'_, '_> {
    fn title(&self) -> String {
        match (self.tile, self.object.and_then(|object| object.id), self.verdict.subject) {
            (Some(tile), ..) => tile.title.clone(),
            (None, Some(id), Some(label)) => format!("object {id} ({})", label.setting_name()),
            (None, Some(id), None) => format!("object {id}"),
            (None, None, Some(label)) => label.to_string(),
            (None, None, None) => "an object".into(),
        }
    }

    /// What a goal or a pickup is called in reports.
    fn name(&self) -> &str {
        let mut labels = self.object.iter().flat_map(|object| &object.labels);
        match labels.find(|label| label.kind == LabelKind::Name).or(self.verdict.subject) {
            Some(label) if matches!(label.kind, LabelKind::Character | LabelKind::Number) => {
                self.verdict.role.name()
            }
            Some(label) => label.telling_value().unwrap_or(&label.text),
            None => &self.layer.path,
        }
    }
}

struct Builder<'a> {
    frame: Frame,
    given: &'a Given<'a>,
    world: WorldBuilder,
    account: Account,
    paths: BTreeMap<u32, &'a Outline>,
    slopes: Vec<cells::LooseSlope>,
    start: Option<Vec2>,
    places: BTreeMap<Role, Vec<Place>>,
    unknown: Vec<Place>,
    /// Whether some platform moves in a way that is not stated.
    has_strays: bool,
    shapes: Budget,
    work: Budget,
}

impl Builder<'_> {
    fn add_block(&mut self, block: Block) -> Result<()> {
        self.shapes.spend(1)?;
        self.world.add(block);
        Ok(())
    }

    /// Adds a start, a goal, a pickup or a forbidden place. Anything else is passed over.
    fn add_marker(&mut self, area: Rect, subject: Subject) -> Result<()> {
        match subject.verdict.role {
            Role::Start => _ = self.start.get_or_insert(Vec2::new(area.centre().x, area.bottom)),
            role @ (Role::Goal | Role::Pickup | Role::Forbidden) => {
                self.shapes.spend(1)?;
                let place = Place::new(subject.name(), self.sized(area)?);
                self.places.entry(role).or_default().push(place);
            }
            _ => {}
        }
        Ok(())
    }

    fn add_unknown(&mut self, area: Rect, subject: Subject, what: &str) -> Result<()> {
        self.shapes.spend(1)?;
        let (title, layer) = (subject.title(), &subject.layer.path);
        let verb =
            if subject.tile.is_some_and(|tile| !tile.shapes.is_empty()) { "has" } else { "is" };
        let description = format!("{title} in layer \"{layer}\" {verb} {what}");
        let kind =
            if subject.tile.is_some() { description.clone() } else { format!("{layer}{what}") };
        self.account.leave_out(kind, &description);
        self.unknown.push(Place::new(description, self.sized(area)?));
        Ok(())
    }

    /// Checks an area. A point stands for a tile's worth of space around it.
    fn sized(&self, area: Rect) -> Result<Rect> {
        let sides = [area.left, area.top, area.right, area.bottom];
        if !sides.iter().all(|side| side.abs() <= World::MAX_COORDINATE) {
            return Err(WorldError::Coordinate.into());
        }
        let is_point = area.width() == 0.0 && area.height() == 0.0;
        Ok(if is_point { around(area.centre(), self.frame.tile_size) } else { area })
    }

    fn apply(&mut self, settings: &LevelSettings) -> Result<()> {
        let (area, tile_size) = (self.frame.area(), self.frame.tile_size);
        self.start = settings.start.map(|start| start.in_pixels(tile_size)).or(self.start);
        if let Some(start) = self.start {
            self.sized(rect_at(start, Vec2::ZERO)).map_err(|error| error.at("the start"))?;
        }
        let goal = match settings.goal {
            None => return Ok(()),
            Some(GoalSetting::At(place)) => {
                Place::new("goal", around(place.in_pixels(tile_size), tile_size / 8.0))
            }
            Some(GoalSetting::RightEdge) => {
                Place::new("right edge", Rect { left: area.right - tile_size.x, ..area })
            }
        };
        if !self.sized(goal.area).map_err(|error| error.at("the goal"))?.overlaps(area) {
            self.account.warnings.push("the goal that you gave is outside the level".into());
        }
        self.places.insert(Role::Goal, vec![goal]);
        Ok(())
    }

    fn finish(mut self, sketch: &Sketch) -> Result<Reading> {
        let mut level = Level::new(&sketch.name, self.world.build()?);
        let mut places = |role| self.places.remove(&role).unwrap_or_default();
        level.start = self.start;
        level.goals = places(Role::Goal);
        level.pickups = places(Role::Pickup);
        level.forbidden = places(Role::Forbidden);
        level.unknown_shapes = self.unknown;

        let mut explanation = self.account.explain(sketch);
        explanation.warnings.extend(self.has_strays.then(|| motion::ADVICE.into()));
        let carries = |role| matches!(role, Role::Solid | Role::OneWay | Role::Slope);
        if !explanation.decisions.iter().any(|decision| carries(decision.role)) {
            explanation
                .warnings
                .push("nothing is solid; name the ground with --role solid=NAME".into());
        }
        Ok(Reading { level, explanation })
    }
}

fn around(centre: Vec2, size: Vec2) -> Rect {
    rect_at(centre - size / 2.0, size)
}
