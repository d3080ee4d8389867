//! The numbers that a player's scripts have saved.

use hangtime_messages::{Message, msg};

use super::names::Name;
use crate::level::error::Result;
use crate::level::rules::words::words;
use crate::level::unity::hierarchy::GameObject;
use crate::level::unity::project::{AssetKind, Project};
use crate::level::unity::script::Script;
use crate::level::unity::yaml::Value;
use crate::text::printable;

/// The id of the main object in a `ScriptableObject`'s file.
const MAIN_OBJECT: i64 = 11_400_000;

/// How many fields, and how many assets that they refer to, are looked at.
const MAX_FIELDS: usize = 10_000;
const MAX_ASSETS: usize = 16;

pub struct SavedField {
    /// After the name of its script: `PlayerMovement.jumpForce`.
    path: String,
    words: Vec<String>,
    /// Without its sign, since a fall's speed is saved either way.
    pub value: f64,
}

impl SavedField {
    pub fn message(&self) -> Message {
        msg!("unity-from-field", field = &self.path, value = self.value.to_string())
    }
}

#[derive(Default)]
pub struct SavedFields(Vec<SavedField>);

impl SavedFields {
    /// The fields of the scripts on a player, and of the `ScriptableObject`s that they refer to.
    pub fn of(player: GameObject, project: &mut Project) -> Result<Self> {
        let (mut fields, mut assets) = (Self::default(), Vec::new());
        for script in Script::on(player, project) {
            let name = script.name.as_deref().unwrap_or("MonoBehaviour");
            fields.add(name, script.fields);
            assets.extend(script.fields.fields().iter().filter_map(|field| {
                let guid = field.value.reference().filter(|it| it.id == MAIN_OBJECT)?.guid?;
                Some((format!("{name}.{}", field.name), guid))
            }));
        }
        for (owner, guid) in assets.into_iter().take(MAX_ASSETS) {
            if let Some(path) = project.find(guid, AssetKind::Data) {
                fields.add(&owner, &project.first_object(&path)?.unwrap_or_default());
            }
        }
        Ok(fields)
    }

    fn add(&mut self, owner: &str, fields: &Value) {
        for field in fields.fields() {
            if self.0.len() >= MAX_FIELDS {
                return;
            }
            let path = printable(&format!("{owner}.{}", field.name));
            // A vector, such as a wall jump's force, counts by its upward part.
            match field.value.number().or_else(|| field.value.get("y").number()) {
                Some(0.0) => {}
                Some(value) => {
                    self.0.push(SavedField { path, words: words(&field.name), value: value.abs() })
                }
                None => self.add(&path, &field.value),
            }
        }
    }

    /// The field with the shortest name that fits, or the first of several.
    pub fn find(&self, name: Name) -> Option<&SavedField> {
        self.0
            .iter()
            .filter(|field| name.matches(&field.words))
            .min_by_key(|field| field.words.len())
    }
}
