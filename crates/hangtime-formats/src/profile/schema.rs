//! The JSON Schema with which editors complete and check a profile.

use hangtime::{Key, Settings, Unit};
use hangtime_messages::{Voice, msg};
use serde_json::{Map, Value, json};

use super::Stated;
use super::keys::{
    CHECK_KEYS, LEVEL_KEYS, PIXELS_PER_UNIT, TableKey, description, dimension, split, tables,
};
use super::unlock::may_change;
use crate::document::FORMAT;
use crate::quantity::{Dimension, Quantity};

/// A JSON Schema (draft 7) of `hangtime.toml`.
pub fn schema(voice: Voice) -> String {
    let mut top = Map::new();
    let format = json!({ "description": voice.say(&msg!("schema-format")), "const": FORMAT });
    top.insert("format".into(), format);
    let scale = json!({ "description": voice.say(&msg!("key-pixels-per-unit")), "type": ["number", "string"] });
    top.insert(PIXELS_PER_UNIT.into(), scale);
    for table in tables() {
        let keys = Key::all().filter(|key| split(key).0 == table);
        let properties = keys.map(|key| (split(key).1.to_owned(), describe(key, voice)));
        if table.is_empty() {
            top.extend(properties);
        } else {
            top.insert(table.into(), object(properties.collect()));
        }
    }
    let changes = top.iter().filter(|(table, _)| super::write::keys_of(table).any(may_change));
    let unlock = object(changes.map(|(table, keys)| (table.clone(), keys.clone())).collect());
    let description = voice.say(&msg!("unlock-table"));
    let unlocks =
        json!({ "type": "object", "description": description, "additionalProperties": unlock });
    top.insert(super::unlock::TABLE.into(), unlocks);
    let level = keys_of(LEVEL_KEYS, voice);
    let description = voice.say(&msg!("levels-table"));
    let levels =
        json!({ "type": "object", "description": description, "additionalProperties": level });
    top.insert("level".into(), level);
    top.insert("levels".into(), levels);
    top.insert("check".into(), keys_of(CHECK_KEYS, voice));
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "hangtime profile",
        "type": "object",
        "additionalProperties": false,
        "properties": top,
    });
    format!("{schema:#}\n")
}

fn keys_of(table: &[TableKey], voice: Voice) -> Value {
    let properties = table.iter().map(|key| {
        let description =
            voice.say(&msg!("schema-example", what = (key.description)(), example = key.example));
        (key.name.to_owned(), json!({ "description": description }))
    });
    object(properties.collect())
}

fn object(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

fn describe(key: &Key, voice: Voice) -> Value {
    let mut property = json!({ "description": voice.say(&description(key)) });
    if key.unit() == Unit::Choice {
        property["enum"] = key.choices().into();
    } else {
        // The bounds apply to a plain number. A string has a unit, which only the reader knows.
        let number = if key.unit() == Unit::Count { "integer" } else { "number" };
        property["type"] = json!([number, "string"]);
        property["minimum"] = json!(key.range().start());
        property["maximum"] = json!(key.range().end());
    }
    if dimension(key) != Dimension::Number {
        let (what, examples) = (description(key), dimension(key).examples());
        property["description"] = voice.say(&msg!("schema-examples", what, examples)).into();
    }
    match key.get(&Settings::new()).map(|value| Stated::new(value, Quantity::from)) {
        Some(Stated::Choice(word)) => property["default"] = word.into(),
        Some(Stated::Quantity(plain)) => property["default"] = plain.number().into(),
        None => {}
    }
    property
}
