//! Tile layers. One that stands still and upright is a grid, and any other is loose shapes.

use std::collections::{HashMap, hash_map::Entry};

use hangtime::{Influence, Vec2};
use hangtime_messages::msg;

use super::bodies::faces_up;
use super::{Finding, Placed, Survey};
use crate::level::Role;
use crate::level::error::Result;
use crate::level::geometry::{Transform, rect_at, times};
use crate::level::godot::labels;
use crate::level::godot::motion::Movement;
use crate::level::godot::script::Effect;
use crate::level::godot::text::Lookup;
use crate::level::godot::tiles::{Physics, SavedLayer, SavedTile, TileId, TileSet};
use crate::level::godot::tree::{NodeId, ROOT};
use crate::level::rules::Meaning::{self, *};
use crate::level::scene::names::{first_meaning, influence_of_solid};
use crate::level::scene::{Cell, Doubt, Figure, TileGrid, TileKind, TileShape};
use crate::level::sketch::{Label, LabelKind};
use crate::text::printable;

/// What the name of a layer or a tile may say. `Ground` is here so that it can say "no hazard".
const TILE_MEANINGS: &[Meaning] = &[Hazard, Ladder, Goal, Pickup, Ground];

/// A layer with no more cells than this is one thing, such as a platform or a gate.
const MAX_PLATFORM_CELLS: usize = 32;

/// What all the tiles of one layer share.
struct Context {
    is_enabled: bool,
    meaning: Option<Meaning>,
}

impl Survey<'_, '_> {
    pub(super) fn add_tile_node(&mut self, id: NodeId) -> Result<()> {
        let node = &self.tree[id];
        for layer in SavedLayer::all(node)
            .iter()
            .filter(|layer| layer.cell_count() > 0 || layer.cells().is_err())
        {
            let lends_shapes = node.flag("collision_use_parent") == Some(true);
            let body = node.parent.filter(|_| lends_shapes).unwrap_or(id);
            let physics = layer.is_godot_3().then(|| Physics::of(&self.tree[body]));
            let Some(set) = TileSet::of(node, physics, self.project)? else { continue };
            let grid = self.grid(id, layer, &set)?;
            if set.is_square {
                self.add_grid(id, grid)?;
            } else if grid.kinds.iter().any(|kind| kind.role != Role::Empty) {
                self.scene.unread.push(msg!("godot-not-square", path = printable(&grid.path)));
            }
        }
        Ok(())
    }

    /// A layer in its node's own coordinates.
    fn grid(&mut self, id: NodeId, layer: &SavedLayer, set: &TileSet) -> Result<TileGrid> {
        let node_path =
            if id == ROOT { self.tree[id].name.to_string() } else { self.tree.path(id) };
        let path =
            layer.name.as_ref().map_or(node_path.clone(), |name| format!("{node_path}/{name}"));
        let own_name = layer.name.as_ref().and_then(|name| Label::new(LabelKind::Layer, name));
        let labels: Vec<Label> = own_name.into_iter().chain(labels::own(self.tree, id)).collect();
        // A file's name is no evidence here: a level called `lava` may be one tile layer.
        let names: Vec<Label> = labels
            .iter()
            .filter(|it| id != ROOT && !matches!(it.kind, LabelKind::Scene | LabelKind::Script))
            .cloned()
            .collect();
        let context =
            Context { is_enabled: layer.is_enabled, meaning: first_meaning(&names, TILE_MEANINGS) };

        let (mut kinds, mut indices, mut cells) = (Vec::new(), HashMap::new(), Vec::new());
        for cell in layer.cells()? {
            let kind = match indices.entry(cell.tile) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(slot) => {
                    let tile = set.tile(cell.tile, self.project)?;
                    let corners: usize =
                        tile.polygons.iter().map(|it| it.figure.corner_count()).sum();
                    self.details.spend(16 + corners + tile.labels.len())?;
                    kinds.push(self.kind(cell.tile, tile, &context));
                    *slot.insert(kinds.len() as u32 - 1)
                }
            };
            cells.push(Cell { column: cell.column.into(), row: cell.row.into(), kind });
        }
        Ok(TileGrid {
            path,
            labels,
            origin: Vec2::ZERO,
            cell_size: set.cell_size,
            cells,
            kinds,
            doubts: Vec::new(),
        })
    }

    fn kind(
        &self,
        id: TileId,
        SavedTile { polygons, mut labels }: SavedTile,
        context: &Context,
    ) -> TileKind {
        let own_meaning = first_meaning(&labels, &[Hazard, Ladder]);
        let judge = |physics: Physics, is_one_way: bool| {
            let meaning =
                own_meaning.or(context.meaning).or_else(|| self.layer_meaning(physics.layers));
            match meaning {
                _ if !context.is_enabled => (Role::Empty, msg!("godot-disabled")),
                Some(Hazard) => (Role::Hazard, msg!("godot-its-name")),
                _ if self.blocks_player(physics) && is_one_way => {
                    (Role::OneWay, msg!("godot-one-way"))
                }
                _ if self.blocks_player(physics) => (Role::Solid, msg!("godot-collides")),
                Some(meaning @ (Ladder | Goal | Pickup)) => {
                    (meaning.role(), msg!("godot-its-name"))
                }
                _ => (Role::Empty, msg!("godot-not-in-mask")),
            }
        };
        let mut judged: Vec<_> =
            polygons.iter().map(|it| (it, judge(it.physics, it.is_one_way))).collect();
        // The shapes that the player meets are the tile. With none, a setting may use the others.
        if judged.iter().any(|(_, (role, _))| *role != Role::Empty) {
            judged.retain(|(_, (role, _))| *role != Role::Empty);
        }
        let by_custom_data = own_meaning.filter(|_| labels.iter().any(|it| it.value.is_some()));
        let (role, reason) = match (judged.first(), by_custom_data) {
            (Some((_, finding)), _) => finding.clone(),
            (None, Some(meaning)) => (meaning.role(), msg!("godot-custom-data")),
            (None, None) => (Role::Empty, msg!("godot-no-polygon")),
        };
        let belt = judged.iter().map(|(polygon, _)| polygon.conveyor).find(|&speed| speed != 0.0);
        labels.extend(belt.and_then(|speed| Label::property("conveyor_speed", &speed.to_string())));
        let shapes =
            judged.into_iter().map(|(it, (role, _))| TileShape { figure: it.figure.clone(), role });
        let title = msg!(
            "godot-tile",
            source = id.source,
            column = i32::from(id.atlas[0]),
            row = i32::from(id.atlas[1])
        );
        TileKind { title, labels, role, reason, shapes: shapes.collect() }
    }

    fn add_grid(&mut self, id: NodeId, mut grid: TileGrid) -> Result<()> {
        let saved = self.motion.saved[id];
        let movement = match grid.area() {
            Some(bounds) => self.motion.of_shape(id, bounds, false, &self.effects)?,
            None => Movement::Still(saved),
        };
        let (mut transform, mut timetable, mut reason) = (saved, None, None);
        match movement {
            Movement::Still(place) => transform = place,
            Movement::Timed(place, stated) => (transform, timetable) = (place, Some(stated)),
            Movement::Sweeps(area) => {
                (reason, grid.doubts) =
                    (Some(msg!("godot-moves-unevenly")), vec![Doubt::Sweeps(area)])
            }
            Movement::Anywhere => {
                (reason, grid.doubts) = (Some(msg!("godot-script-may-move")), vec![Doubt::Anywhere])
            }
        }
        let may_change =
            self.effects.may_vanish(self.tree, id) || self.effects.has(id, Effect::Repaints);
        let by_name = influence_of_solid(&grid.labels).filter(|_| id != ROOT && !may_change);
        if let Some(influence) = by_name.filter(|_| reason.is_none()) {
            grid.doubts.push(Doubt::InPlace(influence));
            reason = Some(msg!("godot-named-as-device"));
        } else if reason.is_some() || may_change {
            // Routes keep off a platform that may be elsewhere, but must have the level's ground.
            let is_platform =
                grid.cells.len() <= MAX_PLATFORM_CELLS && !self.effects.has(id, Effect::Repaints);
            grid.doubts.push(Doubt::InPlace(if is_platform {
                Influence::Switched
            } else {
                Influence::Roams
            }));
            reason.get_or_insert(msg!("godot-may-switch"));
        }
        if let Some(reason) = reason {
            let has_shapes = |kind: &&mut TileKind| !kind.shapes.is_empty();
            grid.kinds.iter_mut().filter(has_shapes).for_each(|kind| kind.reason = reason.clone());
        }
        match transform.upright_scale().filter(|_| timetable.is_none()) {
            Some(scale) => {
                let shapes = grid.kinds.iter_mut().flat_map(|kind| &mut kind.shapes);
                shapes.for_each(|it| it.figure = it.figure.placed(Transform::scale(scale)));
                (grid.origin, grid.cell_size) = (transform.origin(), times(grid.cell_size, scale));
                self.scene.grids.push(grid);
                Ok(())
            }
            None => {
                let finding = Finding::new(Role::Empty, msg!("godot-no-polygon"));
                self.add_loose_cells(id, &grid, Placed { finding, transform, timetable })
            }
        }
    }

    fn add_loose_cells(&mut self, id: NodeId, grid: &TileGrid, mut placed: Placed) -> Result<()> {
        let whole = rect_at(Vec2::ZERO, grid.cell_size);
        for cell in &grid.cells {
            let kind = &grid.kinds[cell.kind as usize];
            let shift = Transform::NONE
                .shifted(times(Vec2::new(cell.column.into(), cell.row.into()), grid.cell_size));
            let filled = [TileShape { figure: Figure::rectangle(whole), role: kind.role }];
            let shapes = if kind.shapes.is_empty() { &filled[..] } else { &kind.shapes };
            for shape in shapes.iter().filter(|shape| shape.role != Role::Empty) {
                placed.finding = match shape.role {
                    Role::OneWay if !faces_up(placed.transform, None) => {
                        Finding::new(Role::Solid, msg!("godot-one-way-sideways"))
                            .with(Influence::Switched)
                    }
                    role => {
                        Finding { role, reason: kind.reason.clone(), doubts: grid.doubts.clone() }
                    }
                };
                self.details.spend(shape.figure.corner_count())?;
                let labels = [&grid.labels[..], &kind.labels].concat();
                self.add_figures(id, &labels, &[shape.figure.placed(shift)], &placed)?;
            }
        }
        Ok(())
    }
}
