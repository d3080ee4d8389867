//! Writes the properties of `[level.properties.NAME]` into a sketch, as if the map stated them.

use std::{collections::BTreeMap, rc::Rc};

use hangtime::Vec2;
use hangtime_messages::msg;

use super::rules::Selector;
use super::rules::labels::{find, is_property};
use super::sketch::{Content, Label, Sketch, Stated};
use super::{PropertyValue, Role};
use crate::quantity::{Quantity, Scale};

/// Gives properties to each layer, kind of cell and object that has this name. Returns whether
/// any has.
pub fn apply(sketch: &mut Sketch, name: &str, given: &BTreeMap<String, PropertyValue>) -> bool {
    let label =
        |(key, value): (&String, _)| Label::property(key, &text(key, value, sketch.tile_size));
    let given: Vec<Label> = given.iter().filter_map(label).collect();
    let selector = Selector::new(name);
    selector.note_layers(&sketch.layers);
    let mut is_used = false;
    for layer in &mut sketch.layers {
        let mut has_name = |labels: &[Label], value: Option<&Label>| {
            let has_it = labels.iter().chain(value).any(|it| selector.matches(it, &layer.path));
            is_used |= has_it;
            has_it
        };
        for labels in &mut layer.labels {
            if has_name(labels, None) {
                *labels = overridden(labels, &given).into();
            }
        }
        match &mut layer.content {
            Content::Cells(cells) => {
                for kind in &mut cells.kinds {
                    if has_name(&kind.tile.labels, kind.value.as_ref()) {
                        let tile = Rc::make_mut(&mut kind.tile);
                        tile.labels = overridden(&tile.labels, &given);
                        make_room_for_a_spring(&mut tile.stated, &given);
                    }
                }
            }
            Content::Objects(objects) => {
                for object in objects {
                    if has_name(&object.labels, object.value.as_ref()) {
                        object.labels = overridden(&object.labels, &given);
                        make_room_for_a_spring(&mut object.stated, &given);
                    }
                }
            }
        }
    }
    is_used
}

fn overridden(labels: &[Label], given: &[Label]) -> Vec<Label> {
    let is_kept = |label: &&Label| !given.iter().any(|it| is_property(label, &it.text));
    labels.iter().filter(is_kept).chain(given).cloned().collect()
}

/// A spring must be stood on, so one that its format calls a trigger or empty becomes solid. Its
/// height also settles any doubt about what it does.
fn make_room_for_a_spring(stated: &mut Option<Stated>, given: &[Label]) {
    if let Some(stated) = stated.as_mut().filter(|_| find(given, "spring_height").is_some()) {
        let role = stated.role.filter(|&role| role == Role::OneWay).unwrap_or(Role::Solid);
        *stated = Stated::role(role, msg!("read-why-setting"));
    }
}

/// A value as a map would hold it: a measure in pixels and seconds, and anything else as it is.
fn text(key: &str, value: &PropertyValue, tile_size: Vec2) -> String {
    let in_pixels = |text: &str| {
        // A tick is not known until there is a profile.
        let quantity = text.parse::<Quantity>().ok().filter(|it| !it.uses_ticks())?;
        let is_upright = key.ends_with("height") || key.ends_with('y');
        let tile = if is_upright { tile_size.y } else { tile_size.x };
        quantity.resolve(quantity.dimension()?, Scale::new(Scale::default().tick_rate, tile)).ok()
    };
    match value {
        PropertyValue::Flag(flag) => flag.to_string(),
        PropertyValue::Number(number) => number.to_string(),
        PropertyValue::Text(text) => in_pixels(text).map_or(text.clone(), |it| it.to_string()),
    }
}
