//! Applies the changes that an instance makes to its prefab.

use std::rc::Rc;

use crate::level::error::Result;
use crate::level::unity::limits::{self, Budget};
use crate::level::unity::yaml::{Field, Value};

/// One entry of an instance's `m_Modifications`.
pub struct Override<'a> {
    /// The id that the changed object has in the prefab.
    pub target: i64,
    /// As in `m_Tiles.Array.data[3].first.x`.
    pub path: &'a str,
    pub value: &'a Value,
}

/// An instance's overrides, in the order in which they apply. Sizes come first, from the outermost
/// array in, since a new slot starts as a copy of the prefab's last one.
pub fn of(instance: &Value) -> Vec<Override<'_>> {
    let entries = instance.get("m_Modification").get("m_Modifications").items();
    let mut overrides: Vec<_> = entries.iter().filter_map(Override::read).collect();
    overrides.sort_by_key(|it| {
        if it.path.ends_with(".Array.size") { it.path.len() } else { usize::MAX }
    });
    overrides
}

impl<'a> Override<'a> {
    fn read(entry: &'a Value) -> Option<Self> {
        let (text, reference) = (entry.get("value"), entry.get("objectReference"));
        Some(Self {
            target: entry.get("target").reference()?.id,
            path: entry.get("propertyPath").text(),
            value: if reference.reference().is_some() { reference } else { text },
        })
    }

    /// Changes an object's fields. `copies` pays for each branch that can no longer be shared.
    pub fn apply(&self, mut fields: &mut Value, copies: &mut Budget) -> Result<()> {
        if self.path.split('.').count() > limits::SYNTAX_DEPTH {
            return Ok(());
        }
        let mut steps = self.path.split('.');
        while let Some(step) = steps.next() {
            if step != "Array" {
                fields = field_mut(fields, step, copies)?;
                continue;
            }
            let (items, step) = (items_mut(fields, copies)?, steps.next().unwrap_or_default());
            if step == "size" {
                return resize(items, self.value, copies);
            }
            // Unity leaves the overrides of slots that a smaller size has since cut off.
            let Some(item) = index(step).and_then(|index| items.get_mut(index)) else {
                return Ok(());
            };
            fields = item;
        }
        *fields = self.value.clone();
        Ok(())
    }
}

fn index(step: &str) -> Option<usize> {
    step.strip_prefix("data[")?.strip_suffix(']')?.parse().ok()
}

fn resize(items: &mut Vec<Value>, size: &Value, copies: &mut Budget) -> Result<()> {
    // A float, so that a size too large for an integer is refused as well.
    let size = size.number().map_or(items.len(), |size| size as usize);
    copies.spend(size.saturating_sub(items.len()))?;
    items.resize(size, items.last().cloned().unwrap_or_default());
    Ok(())
}

/// The field with this name, which is added if need be.
fn field_mut<'a>(map: &'a mut Value, name: &str, copies: &mut Budget) -> Result<&'a mut Value> {
    let Value::Map(fields) = map else {
        *map = Value::Map(Rc::default());
        return field_mut(map, name, copies);
    };
    let fields = unshared(fields, copies)?;
    // The search is paid for too, or a map of very many fields would take quadratic time.
    copies.spend(fields.len() / 64)?;
    let index = fields.iter().position(|field| &*field.name == name).unwrap_or(fields.len());
    if index == fields.len() {
        copies.spend(1)?;
        fields.push(Field { name: name.into(), value: Value::Absent });
    }
    Ok(&mut fields[index].value)
}

/// The items of a list. An empty tilemap saves its list of tiles as an empty map.
fn items_mut<'a>(list: &'a mut Value, copies: &mut Budget) -> Result<&'a mut Vec<Value>> {
    let Value::List(items) = list else {
        *list = Value::List(Rc::default());
        return items_mut(list, copies);
    };
    unshared(items, copies)
}

fn unshared<'a, T: Clone>(
    branch: &'a mut Rc<Vec<T>>,
    copies: &mut Budget,
) -> Result<&'a mut Vec<T>> {
    if Rc::strong_count(branch) > 1 {
        copies.spend(branch.len())?;
    }
    Ok(Rc::make_mut(branch))
}
