//! Walks a level's tree, and gives each tile layer, body and area its role.

mod bodies;
mod layers;
mod spawners;
mod start;
mod triggers;

use hangtime::{Influence, Rect};
use hangtime_messages::{Message, msg};

use super::labels;
use super::limits;
use super::motion::{Motion, Movement};
use super::player::Player;
use super::project::Project;
use super::script::Effects;
use super::shapes::Shape;
use super::text::Lookup;
use super::tiles::{Physics, SavedLayer};
use super::tree::{Kind, NodeId, ROOT, Tree};
use crate::level::error::Result;
use crate::level::geometry::{Transform, union};
use crate::level::limits::Budget;
use crate::level::scene::{Doubt, Figure, Scene, SceneFacts, Thing, Timetable};
use crate::level::sketch::Label;
use crate::level::{Format, Role};
use crate::text::printable;

/// `Node.PROCESS_MODE_DISABLED`, which takes a body out of the physics.
const PROCESS_DISABLED: f64 = 4.0;

struct Survey<'a, 'p> {
    tree: &'a Tree,
    project: &'a mut Project<'p>,
    player: Option<&'a Player>,
    effects: Effects,
    motion: Motion<'a>,
    scene: Scene,
    /// Whether each node is the player or another creature, or a part of one.
    is_creature: Vec<bool>,
    /// The things that are goals if nothing else is, as indices.
    likely_goals: Vec<usize>,
    shapes: Budget,
    details: Budget,
}

/// What a body or an area has been taken for.
#[derive(Clone)]
struct Finding {
    role: Role,
    reason: Message,
    doubts: Vec<Doubt>,
}

impl Finding {
    fn new(role: Role, reason: Message) -> Self {
        Self { role, reason, doubts: Vec::new() }
    }

    fn with(mut self, influence: Influence) -> Self {
        self.doubts.push(Doubt::InPlace(influence));
        self
    }
}

/// A finding, once it is known how its shape moves.
struct Placed {
    finding: Finding,
    transform: Transform,
    timetable: Option<Timetable>,
}

pub fn scene(
    name: &str,
    tree: &Tree,
    player: Option<&Player>,
    project: &mut Project,
) -> Result<Scene> {
    count_cells(tree)?;
    let body = player.and_then(|player| player.body);
    let mut effects = Effects::of(tree, body, project)?;
    let motion = Motion::of(tree, &mut effects, project)?;
    let scene = Scene::new(name, Format::Godot, facts(tree, player, project));
    let mut survey = Survey {
        tree,
        project,
        player,
        effects,
        motion,
        scene,
        is_creature: tree.ids().map(|id| Some(id) == body).collect(),
        likely_goals: Vec::new(),
        shapes: Budget::SHAPES,
        details: Budget::DETAILS,
    };
    for id in tree.ids() {
        survey.is_creature[id] |= tree[id].parent.is_some_and(|parent| survey.is_creature[parent]);
        if !survey.is_creature[id] {
            survey
                .add(id)
                .map_err(|error| error.at(msg!("godot-node", path = printable(&tree.path(id)))))?;
        }
    }
    survey.settle_goals();
    survey.add_start();
    survey.add_markers();
    Ok(survey.scene)
}

/// Refuses too many cells before any is decoded.
fn count_cells(tree: &Tree) -> Result<()> {
    let (mut cells, mut layers) = (limits::CELLS, Budget::LAYERS);
    for layer in tree.nodes.iter().filter(|it| it.kind() == Kind::Tiles).flat_map(SavedLayer::all) {
        layers.spend(1)?;
        cells.spend(layer.cell_count())?;
    }
    Ok(())
}

fn facts(tree: &Tree, player: Option<&Player>, project: &Project) -> SceneFacts {
    let level = tree[ROOT].scenes.first().map(|path| path.to_string()).unwrap_or_default();
    let host = player.and_then(|player| player.host.as_ref());
    SceneFacts {
        project: project.folder.prefix.clone(),
        file: project.file_path(&level),
        host: host.map_or(level.clone(), |host| host.scene.to_string()),
        offset_in_host: host.map(|host| host.offset).unwrap_or_default(),
        level,
        tick_rate: project.tick_rate(),
        player: player.map(|player| player.facts.clone()),
        ..SceneFacts::default()
    }
}

impl Survey<'_, '_> {
    fn add(&mut self, id: NodeId) -> Result<()> {
        if self.tree[id].entries.iter().any(|entry| entry.is_placeholder) {
            self.scene
                .unread
                .push(msg!("godot-placeholder", path = printable(&self.tree.path(id))));
        }
        self.add_spawner(id)?;
        match self.tree[id].kind() {
            Kind::Tiles => self.add_tile_node(id),
            Kind::StaticBody | Kind::CharacterBody | Kind::RigidBody => self.add_body(id),
            Kind::Area => self.add_trigger(id),
            Kind::Other => self.add_giver_of_moves(id),
            Kind::Shape => Ok(()),
        }
    }

    /// Whether the player collides with something. With no player, whatever has a layer does.
    fn blocks_player(&self, other: Physics) -> bool {
        let Some(player) = self.player.map(|player| player.physics) else {
            return other.layers != 0;
        };
        // In Godot 3 it is enough that either looks for the other.
        player.mask & other.layers != 0 || self.tree.is_godot_3 && other.mask & player.layers != 0
    }

    fn is_out_of_physics(&self, id: NodeId) -> bool {
        let mut modes = self.tree.lineage(id).filter_map(|id| self.tree[id].number("process_mode"));
        modes.find(|&mode| mode != 0.0) == Some(PROCESS_DISABLED)
            && self.tree[id].number("disable_mode").unwrap_or(0.0) == 0.0
    }

    fn shape(&mut self, id: NodeId) -> Result<Shape> {
        let shape = Shape::of_node(&self.tree[id], self.tree.is_godot_3, self.project)?;
        self.details.spend(shape.figures.iter().map(Figure::corner_count).sum())?;
        Ok(shape)
    }

    /// Works out how the shape at a node moves, and what doubt that casts on it.
    fn place(
        &mut self,
        id: NodeId,
        bounds: Option<Rect>,
        is_circle: bool,
        finding: Finding,
    ) -> Result<Placed> {
        let saved = self.motion.saved[id];
        let movement = match bounds {
            Some(bounds) => self.motion.of_shape(id, bounds, is_circle, &self.effects)?,
            None => Movement::Still(saved),
        };
        let in_doubt = |reason, doubt| {
            let mut finding = Finding::new(finding.role, reason).with(Influence::Switched);
            finding.doubts.extend(doubt);
            Placed { finding, transform: saved, timetable: None }
        };
        Ok(match movement {
            Movement::Still(transform) => Placed { finding, transform, timetable: None },
            Movement::Timed(transform, timetable) if finding.doubts.is_empty() => {
                Placed { finding, transform, timetable: Some(timetable) }
            }
            Movement::Timed(transform, timetable) => {
                let home = bounds.and_then(|it| Figure::rectangle(it).placed(transform).bounds());
                in_doubt(
                    finding.reason.clone(),
                    home.map(|home| Doubt::Sweeps(timetable.range(home))),
                )
            }
            Movement::Sweeps(area) => {
                in_doubt(msg!("godot-moves-unevenly"), Some(Doubt::Sweeps(area)))
            }
            // A hazard that is elsewhere opens no way that it does not also open by being gone.
            Movement::Anywhere if finding.role == Role::Hazard => {
                in_doubt(msg!("godot-script-may-move"), None)
            }
            Movement::Anywhere => in_doubt(msg!("godot-script-may-move"), Some(Doubt::Anywhere)),
        })
    }

    /// Adds figures that belong to the body, area or layer at `owner`.
    fn add_figures(
        &mut self,
        owner: NodeId,
        labels: &[Label],
        figures: &[Figure],
        placed: &Placed,
    ) -> Result<()> {
        let Placed { finding, transform, timetable } = placed;
        let stops = timetable.as_ref().map_or(0, |it| it.stops.len());
        self.shapes.spend(figures.len())?;
        self.details.spend(figures.len() * (labels.len() + stops))?;
        let path = self.holder_name(owner);
        self.scene.things.extend(figures.iter().map(|figure| Thing {
            path: path.clone(),
            labels: labels.to_vec(),
            figure: figure.placed(*transform),
            role: finding.role,
            reason: finding.reason.clone(),
            timetable: timetable.clone(),
            doubts: finding.doubts.clone(),
        }));
        Ok(())
    }

    /// Adds one box around all the shapes of a body or an area, where it is saved.
    fn add_as_one_box(&mut self, id: NodeId, shapes: &[NodeId], finding: Finding) -> Result<()> {
        let mut area = None::<Rect>;
        for &shape in shapes {
            let figures = self.shape(shape)?.figures;
            let boxes =
                figures.iter().filter_map(|it| it.placed(self.motion.saved[shape]).bounds());
            area = boxes.chain(area).reduce(union);
        }
        let figures: Vec<Figure> = area.map(Figure::rectangle).into_iter().collect();
        let placed = Placed { finding, transform: Transform::NONE, timetable: None };
        self.add_figures(id, &labels::with_holders(self.tree, id), &figures, &placed)
    }

    /// What stands for a thing's layer: the plain node under the root that holds it, or the root.
    fn holder_name(&self, id: NodeId) -> String {
        let is_group = |&top: &NodeId| {
            top != id
                && self.tree[top].kind() == Kind::Other
                && (self.tree[top].scenes.is_empty() || self.tree[top].holds_tiles)
        };
        let top = self.tree.lineage(id).find(|&it| self.tree[it].depth == 1);
        self.tree[top.filter(is_group).unwrap_or(ROOT)].name.to_string()
    }

    fn note_creature(&mut self, id: NodeId) {
        let level = self.player.and_then(|it| it.host.as_ref()).map(|host| &*host.level_path);
        let own = self.tree.path(id);
        let path = level
            .filter(|&level| level != ".")
            .map_or(own.clone(), |level| format!("{level}/{own}"));
        self.scene.facts.creatures.push(path);
    }
}

fn bounds_of(figures: &[Figure]) -> Option<Rect> {
    figures.iter().filter_map(Figure::bounds).reduce(union)
}
