//! Makes a level, and its explanation, from a sketch and the rulings on it.

mod account;
mod cells;
mod collision;
mod doubts;
mod missing;
mod motion;
mod objects;
mod properties;
mod slope;
mod unknowns;
mod unsimulated;

use std::collections::BTreeMap;

use hangtime::{
    Block, Edge, Exit, Level, Material, Place, Rect, Side, Vec2, World, WorldBuilder, WorldError,
};
use hangtime_messages::{Message, msg};

use super::assembly::Draft;
use super::error::Result;
use super::geometry::{Frame, Outline, rect_at, snapped_out, union};
use super::limits::Budget;
use super::rooms::{Lead, Link};
use super::rules::{Doubt, Given, Ruling, Rulings};
use super::sketch::{Content, LabelKind, Layer, LeftOut, Object, Sketch, Tile};
use super::{GoalSetting, LevelSettings, Notice, Position, Reading, Role, Sides, YAxis};
use account::Account;
use unknowns::Unknowns;
use unsimulated::Unsimulated;

/// `names` are those that the rulings' groups stand for.
pub fn build(
    Draft { sketch, settings }: &Draft,
    rulings: &Rulings,
    names: &[String],
    given: &Given,
    mut warnings: Vec<Notice>,
) -> Result<Reading> {
    let missing_files = missing::review(sketch, rulings, settings, &mut warnings)?;
    let frame = frame(sketch, rulings)?;
    let has_doubted_solids =
        rulings.iter().flatten().any(|it| it.doubt.is_some() && it.role != Role::Empty);
    let mut builder = Builder {
        frame,
        given,
        world: WorldBuilder::new(frame.columns, frame.rows, frame.tile_size)?,
        account: Account::new(frame.columns * frame.rows, warnings),
        paths: motion::paths(sketch),
        slopes: Vec::new(),
        start: None,
        places: BTreeMap::new(),
        names,
        exits: Vec::new(),
        unknown_shapes: Vec::new(),
        unknowns: Unknowns::new(frame, has_doubted_solids),
        has_unstated_motion: false,
        spring_without_height: None,
        shapes: Budget::SHAPES,
        work: Budget::DETAILS,
    };
    builder.world.origin(frame.origin);
    let usual = if sketch.scene.is_some() { Edge::Open } else { Edge::Wall };
    let sides = settings.sides.unwrap_or(Sides { left: usual, right: usual });
    builder.world.edge(Side::Left, sides.left).edge(Side::Right, sides.right);
    // A tile may be of any size, so what a missing file holds could reach anywhere.
    for description in missing_files {
        builder.add_unknown_shape(description, frame.area());
    }
    for LeftOut { description, area } in &sketch.left_out {
        builder.account.leave_out(description.clone(), description);
        builder.add_unknown_shape(description.clone(), builder.sized(*area)?);
    }
    for (layer, rulings) in sketch.layers.iter().zip(rulings) {
        let added = match &layer.content {
            Content::Cells(cells) => builder.add_cells(layer, cells, rulings),
            Content::Objects(objects) => builder.add_objects(layer, objects, rulings),
        };
        added.map_err(|it| if layer.path.is_empty() { it } else { it.in_layer(&layer.path) })?;
    }
    builder.add_undirected_slopes();
    builder.apply(settings, sketch.format.y_axis())?;
    builder.finish(sketch, settings)
}

/// The level's grid: that of the layer with the most solid cells, over everything that matters.
fn frame(sketch: &Sketch, rulings: &Rulings) -> Result<Frame> {
    let (mut area, mut tile_size, mut most) = (sketch.area, sketch.tile_size, 0);
    for (layer, rulings) in sketch.layers.iter().zip(rulings) {
        match &layer.content {
            Content::Cells(cells) => {
                let solids =
                    cells.kinds.iter().zip(rulings).filter(|(_, it)| it.role == Role::Solid);
                let count = solids.map(|(kind, _)| kind.count).sum();
                if count > most {
                    (most, tile_size) = (count, cells.cell_size);
                }
            }
            Content::Objects(objects) if sketch.grows => {
                // A kill zone is drawn generously, and says nothing about the level's size.
                let kept = objects.iter().zip(rulings).filter(|(_, it)| {
                    it.exit.is_some() || !matches!(it.role, Role::Empty | Role::Hazard)
                });
                area = kept
                    .map(|(it, _)| snapped_out(it.outline.bounds(), tile_size))
                    .fold(area, union);
            }
            Content::Objects(_) => {}
        }
    }
    Frame::over(area, tile_size)
}

/// The tile or object that is being added, for naming it.
#[derive(Clone, Copy)]
struct Subject<'a, 'v> {
    layer: &'a Layer,
    ruling: &'a Ruling<'v>,
    tile: Option<&'a Tile>,
    object: Option<&'a Object>,
}

impl Subject<'_, '_> {
    fn title(&self) -> Message {
        match (self.tile, self.object.and_then(|object| object.id), self.ruling.subject) {
            (Some(tile), ..) => tile.title.clone(),
            (None, Some(id), Some(label)) => {
                msg!("read-object-with-name", id, name = label.setting_name())
            }
            (None, Some(id), None) => msg!("read-object-with-id", id),
            (None, None, Some(label)) => label.message(),
            (None, None, None) => msg!("read-an-object"),
        }
    }

    /// What a goal or a pickup is called in reports.
    fn name<'n>(&'n self, names: &'n [String]) -> &'n str {
        let mut labels = self.object.iter().flat_map(|object| &object.labels);
        match labels.find(|label| label.kind == LabelKind::Name).or(self.ruling.subject) {
            Some(label) if matches!(label.kind, LabelKind::Character | LabelKind::Number) => {
                let plain =
                    if self.ruling.exit.is_some() { "exit" } else { self.ruling.role.name() };
                self.ruling.ties.gives.iter().next().map_or(plain, |gift| &names[gift.index()])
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
    slopes: Vec<cells::UndirectedSlope>,
    start: Option<Vec2>,
    places: BTreeMap<Role, Vec<Place>>,
    names: &'a [String],
    exits: Vec<(Exit, Link)>,
    unknown_shapes: Vec<Place>,
    unknowns: Unknowns,
    /// Whether some platform moves in a way that is not stated.
    has_unstated_motion: bool,
    /// What a setting calls the first spring whose height is not stated.
    spring_without_height: Option<String>,
    shapes: Budget,
    work: Budget,
}

impl Builder<'_> {
    fn add_block(&mut self, block: Block) -> Result<()> {
        self.shapes.spend(1)?;
        self.world.add(block);
        Ok(())
    }

    /// Adds a start, an exit, a goal, a pickup or a forbidden place. Anything else is passed over.
    fn add_marker(&mut self, area: Rect, subject: Subject) -> Result<()> {
        if let Some(link) = subject.ruling.exit {
            let to = if let Lead::Room(_, at) = link.lead { at } else { None };
            let exit = Exit::new(self.place(area, subject)?, to);
            self.exits.push((exit, link.clone()));
        }
        match subject.ruling.role {
            Role::Start => _ = self.start.get_or_insert(Vec2::new(area.centre().x, area.bottom)),
            role @ (Role::Goal | Role::Pickup | Role::Forbidden) => {
                let place = self.place(area, subject)?;
                self.places.entry(role).or_default().push(place);
            }
            _ => {}
        }
        Ok(())
    }

    fn place(&mut self, area: Rect, subject: Subject) -> Result<Place> {
        self.shapes.spend(1)?;
        let (place, ties) =
            (Place::new(subject.name(self.names), self.sized(area)?), subject.ruling.ties);
        Ok(place.gives(ties.gives).needs(ties.needs).after(ties.after))
    }

    /// Tells the checker of the doubt about a thing, if there is one.
    fn add_doubt(&mut self, area: Rect, subject: Subject) -> Result<()> {
        // A thing that was to be ignored does not get the level refused for where it lies.
        let area = self.sized(area).or_else(|error| match subject.ruling.role {
            Role::Empty => Ok(self.frame.area()),
            _ => Err(error),
        })?;
        if let Some(Doubt { influence, subject: label }) = subject.ruling.doubt {
            self.unknowns.add(&account::setting_name(label, &subject.layer.path), influence, area);
        }
        Ok(())
    }

    /// Records a thing that the world cannot hold, for a warning and for the checker.
    fn add_unknown(&mut self, area: Rect, subject: Subject, what: Unsimulated) -> Result<()> {
        self.shapes.spend(1)?;
        if matches!(what, Unsimulated::SpringWithoutHeight) {
            let name = || account::setting_name(subject.ruling.subject, &subject.layer.path);
            self.spring_without_height.get_or_insert_with(name);
        }
        let (title, layer, what) = (subject.title(), &*subject.layer.path, what.message());
        // The objects of a layer share a warning, and each tile has its own.
        let of_the_layer = msg!("read-problem-at", place = layer, problem = &what);
        let description = if subject.tile.is_some_and(|tile| !tile.shapes.is_empty()) {
            msg!("read-thing-has", title, layer, what)
        } else {
            msg!("read-thing-is", title, layer, what)
        };
        let group = if subject.tile.is_some() { description.clone() } else { of_the_layer };
        self.account.leave_out(group, &description);
        self.add_unknown_shape(description, self.sized(area)?);
        Ok(())
    }

    fn add_unknown_shape(&mut self, description: Message, area: Rect) {
        self.unknown_shapes.push(Place::new(self.account.name_of(description), area));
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

    fn apply(&mut self, settings: &LevelSettings, y_axis: YAxis) -> Result<()> {
        let (area, tile_size) = (self.frame.area(), self.frame.tile_size);
        let in_level = |place: Position| y_axis.convert(place.in_pixels(tile_size));
        self.start = settings.start.map(in_level).or(self.start);
        if let Some(start) = self.start {
            self.sized(rect_at(start, Vec2::ZERO))
                .map_err(|error| error.at(msg!("read-the-start")))?;
        }
        let Some(GoalSetting::At(place)) = settings.goal else { return Ok(()) };
        let goal = goal_at(in_level(place), tile_size);
        if !self.sized(goal.area).map_err(|error| error.at(msg!("read-the-goal")))?.overlaps(area) {
            self.account.warnings.push(Notice::GoalOutside);
        }
        self.places.insert(Role::Goal, vec![goal]);
        Ok(())
    }

    fn finish(mut self, sketch: &Sketch, settings: &LevelSettings) -> Result<Reading> {
        let mut level = Level::new(&sketch.name, self.world.build()?);
        if settings.goal == Some(GoalSetting::RightEdge) {
            let goal = Place::new("right edge", last_open_column(&level.world));
            self.places.insert(Role::Goal, vec![goal]);
        }
        let mut places = |role| self.places.remove(&role).unwrap_or_default();
        level.start = self.start;
        level.goals = places(Role::Goal);
        level.pickups = places(Role::Pickup);
        level.forbidden = places(Role::Forbidden);
        level.names = self.names.to_vec();
        let links;
        (level.exits, links) = self.exits.into_iter().unzip();
        level.unknown_shapes = self.unknown_shapes;
        level.unknowns = self.unknowns.finish();
        level.unknowns.extend_from_slice(&sketch.unknowns);

        let mut explanation = self.account.explain(sketch);
        explanation.links = links;
        if let Some(name) = self.spring_without_height {
            explanation.warn(Notice::SpringHeightUnstated { name });
        }
        if self.has_unstated_motion {
            explanation.warn(Notice::MotionUnstated);
        }
        let carries =
            |role| matches!(role, Role::Solid | Role::OneWay | Role::Slope | Role::Switched);
        if !explanation.decisions.iter().any(|decision| carries(decision.role)) {
            explanation.warn(Notice::NothingSolid);
        }
        Ok(Reading { level, explanation })
    }
}

/// The goal that the user gave as a point.
pub fn goal_at(point: Vec2, tile_size: Vec2) -> Place {
    Place::new("goal", around(point, tile_size / 8.0))
}

/// The last column, unless that is solid from top to bottom. Then it is the last one that is not.
pub fn last_open_column(world: &World) -> Rect {
    let (bounds, width) = (world.bounds(), world.tile_size().x);
    let column = |from_the_right: usize| {
        let right = bounds.right - from_the_right as f64 * width;
        Rect { left: right - width, right, ..bounds }
    };
    let is_open = |column: &Rect| {
        let mut walls = Vec::new();
        world.blocks_in(*column, |block| {
            let area = block.shape.bounds();
            let spans = area.left <= column.left && area.right >= column.right;
            if block.material == Material::Solid && spans && !block.shape.is_sloped() {
                walls.push(area);
            }
        });
        walls.sort_by(|a, b| a.top.total_cmp(&b.top));
        let extend =
            |end: f64, wall: &Rect| if wall.top <= end { end.max(wall.bottom) } else { end };
        walls.iter().fold(column.top, extend) < column.bottom
    };
    (0..world.columns()).map(column).find(is_open).unwrap_or(column(0))
}

fn around(centre: Vec2, size: Vec2) -> Rect {
    rect_at(centre - size / 2.0, size)
}
