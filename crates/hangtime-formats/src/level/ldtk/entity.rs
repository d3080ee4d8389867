//! An LDtk entity, completed from its definition.

use hangtime::Vec2;
use serde_json::Value;

use super::model::{Entity, EntityDefinition, Layer};
use crate::level::geometry::{Outline, Transform, times};
use crate::level::sketch::{Label, LabelKind, Object, Reference};

/// The definition is absent where a level file is read without its project.
pub fn object(entity: &Entity, definition: Option<&EntityDefinition>, layer: &Layer) -> Object {
    let unknown = EntityDefinition::default();
    let known = definition.unwrap_or(&unknown);
    let side = |own: Option<f64>, usual| own.or(usual).unwrap_or(layer.grid_size);
    let size = Vec2::new(side(entity.width, known.width), side(entity.height, known.height));
    let pivot = Vec2::from(entity.pivot.unwrap_or([known.pivot_x, known.pivot_y]));
    let corner = Vec2::from(entity.px) - times(pivot, size);
    let place = Transform::NONE.shifted(corner + Vec2::new(layer.offset_x, layer.offset_y));

    let mut object = Object::new(Vec::new(), Outline::sized(size).placed(place));
    object.labels.extend(Label::new(LabelKind::Entity, &entity.identifier));
    let tags = entity.tags.as_ref().unwrap_or(&known.tags);
    object.labels.extend(tags.iter().filter_map(|tag| Label::new(LabelKind::Tag, tag)));
    let origin = point_origin(entity, definition, corner + size / 2.0, layer.grid_size);
    let mut references = Vec::new();
    for field in &entity.field_instances {
        let items =
            field.value.as_array().map_or(std::slice::from_ref(&field.value), Vec::as_slice);
        for item in items {
            let name = &field.identifier;
            match item {
                Value::Object(_) if name.eq_ignore_ascii_case("path") => {
                    object.track.extend(point(item, layer.grid_size).map(|at| at - origin));
                }
                Value::Object(_) => references.extend(reference(name, item)),
                Value::Null | Value::Array(_) => {}
                Value::String(text) => object.labels.extend(Label::property(name, text)),
                scalar => object.labels.extend(Label::property(name, &scalar.to_string())),
            }
        }
    }
    Object { uid: entity.iid.as_deref().map(Into::into), references: references.into(), ..object }
}

fn reference(field: &str, value: &Value) -> Option<Reference> {
    let entity = value["entityIid"].as_str()?.into();
    let level = crate::text::printable(value["levelIid"].as_str().unwrap_or(field));
    Some(Reference { field: field.into(), entity, level })
}

/// A point names a cell, and stands for its middle.
fn point(field: &Value, grid_size: f64) -> Option<Vec2> {
    Some(Vec2::new(field["cx"].as_f64()? + 0.5, field["cy"].as_f64()? + 0.5) * grid_size)
}

/// Where the editor draws an entity's path from: along an axis on which it can be resized, its
/// centre, and otherwise the middle of the cell that holds its pivot.
fn point_origin(
    entity: &Entity,
    definition: Option<&EntityDefinition>,
    centre: Vec2,
    grid_size: f64,
) -> Vec2 {
    let middle_of_cell = |at: f64| ((at / grid_size).floor() + 0.5) * grid_size;
    let Some(definition) = definition else {
        return Vec2::new(middle_of_cell(centre.x), middle_of_cell(centre.y));
    };
    let along = |is_resizable, centre, at: f64, pivot: f64| {
        // A pivot on the far edge lies on the border of the next cell, and counts for its own.
        let inside = if pivot == 1.0 { at - 1.0 } else { at };
        if is_resizable { centre } else { middle_of_cell(inside) }
    };
    Vec2::new(
        along(definition.resizable_x, centre.x, entity.px[0], definition.pivot_x),
        along(definition.resizable_y, centre.y, entity.px[1], definition.pivot_y),
    )
}
