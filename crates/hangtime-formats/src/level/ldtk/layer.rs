//! An LDtk level's layers: IntGrid values, tagged tiles and entities.

use std::{collections::BTreeMap, rc::Rc};

use hangtime::{Rect, Vec2};
use hangtime_messages::msg;

use super::{entity, model};
use crate::level::error::{LevelError, Result};
use crate::level::geometry::{FLIP_X, FLIP_Y, Frame, ID_BITS, rect_at};
use crate::level::limits::{self, Budget};
use crate::level::sketch::{
    Cells, Content, Kind, Label, LabelKind, Layer, Nature, Patch, Sketch, Tile,
};
use crate::text::printable;

type Palette = BTreeMap<u32, Rc<Tile>>;

/// What the project's definitions say about each value, tile and entity, by uid.
pub struct Palettes {
    values: BTreeMap<i64, Palette>,
    tiles: BTreeMap<i64, Palette>,
    tile_sizes: BTreeMap<i64, f64>,
    tile_pivots: BTreeMap<i64, Vec2>,
    entities: BTreeMap<i64, model::EntityDefinition>,
    parallax_layers: Vec<i64>,
}

impl Palettes {
    pub fn new(definitions: &model::Definitions) -> Self {
        let layers = definitions.layers.iter();
        let far =
            layers.clone().filter(|it| it.parallax_factor_x != 0.0 || it.parallax_factor_y != 0.0);
        let sets = definitions.tilesets.iter();
        let pivot = |it: &model::LayerDefinition| Vec2::new(it.tile_pivot_x, it.tile_pivot_y);
        Self {
            tile_sizes: sets.filter_map(|set| Some((set.uid, set.tile_grid_size?))).collect(),
            tile_pivots: layers.clone().map(|layer| (layer.uid, pivot(layer))).collect(),
            entities: definitions.entities.iter().map(|it| (it.uid, it.clone())).collect(),
            values: layers.map(|layer| (layer.uid, named_values(layer))).collect(),
            tiles: definitions.tilesets.iter().map(|set| (set.uid, tagged_tiles(set))).collect(),
            parallax_layers: far.map(|layer| layer.uid).collect(),
        }
    }

    /// The box of a layer's tiles from their cell's corner, if the tileset has a grid of its own.
    fn tile_box(&self, layer: &model::Layer) -> Option<Rect> {
        let side = *self.tile_sizes.get(&layer.tileset?)?;
        let pivot = self.tile_pivots.get(&layer.layer_def_uid).copied().unwrap_or_default();
        (side > 0.0 && side != layer.grid_size)
            .then(|| rect_at(pivot * (layer.grid_size - side), Vec2::new(side, side)))
    }

    fn entities(&self, layer: &model::Layer) -> Content {
        let definition = |it: &model::Entity| self.entities.get(&it.def_uid?);
        let entities = layer.entity_instances.iter();
        Content::Objects(entities.map(|it| entity::object(it, definition(it), layer)).collect())
    }
}

fn named_values(layer: &model::LayerDefinition) -> Palette {
    let label = |kind, name: &Option<String>| Label::new(kind, name.as_deref()?);
    let groups = layer.int_grid_values_groups.iter();
    let groups: BTreeMap<_, _> =
        groups.map(|it| (it.uid, label(LabelKind::ValueGroup, &it.identifier))).collect();
    let values = layer.int_grid_values.iter().zip(1..).map(|(value, place)| {
        let group = value.group_uid.and_then(|uid| groups.get(&uid)?.clone());
        let labels = label(LabelKind::Value, &value.identifier).into_iter().chain(group).collect();
        let number = value.value.unwrap_or(place);
        (
            number,
            Rc::new(Tile {
                title: msg!("read-label-number", name = number),
                labels,
                ..Tile::default()
            }),
        )
    });
    values.filter(|(number, _)| (1..=ID_BITS).contains(number)).collect()
}

/// Ids count from 1 here, so that 0 can be an empty cell.
fn tagged_tiles(set: &model::TilesetDefinition) -> Palette {
    let mut labels: BTreeMap<u32, Vec<Label>> = BTreeMap::new();
    for tag in &set.enum_tags {
        let label = Label::new(LabelKind::Tag, &tag.enum_value_id);
        tag.tile_ids.iter().for_each(|&id| labels.entry(id).or_default().extend(label.clone()));
    }
    for custom in &set.custom_data {
        labels.entry(custom.tile_id).or_default().extend(custom_labels(&custom.data));
    }
    let tile = |id, labels| {
        Rc::new(Tile { title: msg!("read-tile-with-id", id), labels, ..Tile::default() })
    };
    labels.into_iter().map(|(id, labels)| (id.saturating_add(1), tile(id, labels))).collect()
}

/// Custom data is free text. People write words, `key=value` lines or flat JSON.
fn custom_labels(data: &str) -> impl Iterator<Item = Label> {
    let bare = |text: &str| text.replace(['{', '}', '"'], "");
    data.split(['\n', ',', ';']).filter_map(move |entry| match entry.split_once(['=', ':']) {
        Some((key, value)) => Label::property(&bare(key), &bare(value)),
        None => Label::new(LabelKind::Tag, &bare(entry)),
    })
}

pub fn add_all(
    sketch: &mut Sketch,
    layers: Vec<model::Layer>,
    palettes: &Palettes,
    cells: &mut Budget,
) -> Result<()> {
    { Budget::LAYERS }.spend(layers.len())?;
    { Budget::SHAPES }.spend(layers.iter().map(|layer| layer.entity_instances.len()).sum())?;
    let has_values = layers.iter().any(|layer| layer.kind == "IntGrid");
    let main = layers.iter().find(|layer| layer.kind == "IntGrid").or(layers.last());
    if let Some(side) = main.map(|layer| layer.grid_size) {
        sketch.tile_size = Vec2::new(side, side);
    }
    let frame = Frame::over(sketch.area, sketch.tile_size)?;
    cells.spend(frame.columns * frame.rows)?;

    // LDtk lists the top layer first.
    for layer in layers.into_iter().rev() {
        let name = printable(&layer.identifier);
        let nature = match layer.kind.as_str() {
            _ if palettes.parallax_layers.contains(&layer.layer_def_uid) => Nature::Parallax,
            "IntGrid" => Nature::Values,
            "Tiles" | "AutoLayer" if has_values => Nature::Paint,
            _ => Nature::Plain,
        };
        let content = match layer.kind.as_str() {
            "Entities" => Ok(palettes.entities(&layer)),
            _ => grid(layer, palettes, cells).map(Content::Cells),
        };
        sketch.layers.push(Layer {
            content: content.map_err(|error| error.in_layer(&name))?,
            labels: vec![Label::new(LabelKind::Layer, &name).into_iter().collect()],
            path: name.into(),
            nature,
        });
    }
    Ok(())
}

fn grid(mut layer: model::Layer, palettes: &Palettes, budget: &mut Budget) -> Result<Cells> {
    let count = limits::cells(layer.columns, layer.rows)?;
    let cell_size = Vec2::new(layer.grid_size, layer.grid_size);
    Frame::over(rect_at(Vec2::ZERO, cell_size), cell_size)?;
    let is_values = layer.kind == "IntGrid";
    let (patches, palette) = if is_values {
        budget.spend(count)?;
        let patch = Patch::whole(layer.columns as usize, values(&mut layer, count)?);
        (vec![patch], palettes.values.get(&layer.layer_def_uid))
    } else {
        (tiles(&layer), layer.tileset.and_then(|uid| palettes.tiles.get(&uid)))
    };

    let mut counts = Cells::tally(&patches, &mut { Budget::KINDS })?;
    // Unused values count too, so that every level of a project is read by the same rules.
    for &id in palette.iter().filter(|_| is_values).flat_map(|palette| palette.keys()) {
        counts.entry(id).or_insert(0);
    }
    let plain = Rc::new(Tile::default());
    let own_box = palettes.tile_box(&layer).filter(|_| !is_values);
    let kinds = counts.into_iter().map(|(id, count)| {
        let mut tile = palette.and_then(|palette| palette.get(&id)).unwrap_or(&plain).clone();
        if own_box.is_some() {
            Rc::make_mut(&mut tile).own_box = own_box;
        }
        budget.spend(64 * (1 + tile.labels.len()))?;
        let value = Label::new(LabelKind::Number, &id.to_string()).filter(|_| is_values);
        Ok(Kind { id, value, tile, count })
    });
    let origin = Vec2::new(layer.offset_x, layer.offset_y);
    Ok(Cells { origin, cell_size, kinds: kinds.collect::<Result<_>>()?, patches })
}

fn values(layer: &mut model::Layer, count: usize) -> Result<Vec<u32>> {
    let mut values = std::mem::take(&mut layer.int_grid_csv);
    if let Some(old) = layer.int_grid.as_ref().filter(|_| values.is_empty()) {
        values = vec![0; count];
        for cell in old.iter().filter(|cell| cell.coord_id < count) {
            values[cell.coord_id] = cell.v.saturating_add(1);
        }
    }
    if values.len() != count {
        let found = values.len();
        let problem = msg!("read-ldtk-wrong-size", found, count);
        return Err(LevelError::new(problem));
    }
    Ok(values)
}

/// Tiles may be stacked, so they are kept as they are listed, in patches of one row.
fn tiles(layer: &model::Layer) -> Vec<Patch> {
    let mut patches: Vec<Patch> = Vec::new();
    for tile in layer.grid_tiles.iter().chain(&layer.auto_layer_tiles) {
        let [column, row] = tile.px.map(|at| i64::from((at / layer.grid_size).round() as i32));
        let flips = [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y][tile.f as usize % 4];
        let value = tile.t.saturating_add(1).min(ID_BITS) | flips;
        match patches.last_mut() {
            Some(last) if last.row == row && last.column + last.columns as i64 == column => {
                last.columns += 1;
                last.values.push(value);
            }
            _ => patches.push(Patch { column, row, columns: 1, values: vec![value] }),
        }
    }
    patches
}
