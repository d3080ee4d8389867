//! The scripts on a game object. Their code is not read: a script is its name and its saved fields.

use super::class::Class;
use super::hierarchy::GameObject;
use super::project::{AssetKind, Project};
use super::yaml::Value;
use crate::level::keys::PROPERTIES;
use crate::level::loader::stem;
use crate::level::rules::labels::is_property;
use crate::level::sketch::{Label, LabelKind};
use crate::text::printable;

/// Fields that mark those of Unity's own scripts which sit beside a collider and only draw: a
/// sprite shape, a shadow caster, a light and a camera's confiner.
const DRAWING_FIELDS: [&str; 4] =
    ["m_Spline", "m_CastsShadows", "m_LightType", "m_BoundingShape2D"];

#[derive(Clone)]
pub struct Script<'a> {
    /// Absent if it is in a package that the project only names, or has no `.meta` file.
    pub name: Option<String>,
    pub fields: &'a Value,
}

impl<'a> Script<'a> {
    pub fn new(fields: &'a Value, project: &mut Project) -> Self {
        let path =
            fields.get("m_Script").guid().and_then(|guid| project.find(guid, AssetKind::Script));
        // Unity 6 also saves the class, as `Assembly::Namespace.Class`.
        let class = fields.get("m_EditorClassIdentifier").text().rsplit([':', '.']).next();
        let name = path.as_deref().map(stem).or(class.filter(|class| !class.is_empty()));
        Self { name: name.map(printable), fields }
    }

    /// The enabled scripts of a game object that may bear on play.
    pub fn on(object: GameObject<'a>, project: &mut Project) -> Vec<Self> {
        let scripts = object.enabled(Class::Script).filter(|fields| !only_draws(fields));
        scripts.map(|fields| Self::new(fields, project)).collect()
    }

    pub fn label(&self) -> Option<Label> {
        Label::new(LabelKind::Script, self.name.as_deref()?)
    }

    /// Its saved fields for keys and exits.
    pub fn properties(&self) -> impl Iterator<Item = Label> {
        let fields = self.fields.fields().iter().filter(|it| !it.name.starts_with("m_")).take(64);
        let labels = fields.filter_map(|field| {
            let text = self.fields.get(&field.name).text();
            Label::property(&field.name, text).filter(|_| !text.is_empty())
        });
        labels.filter(|label| PROPERTIES.iter().any(|key| is_property(label, key)))
    }
}

pub fn only_draws(script: &Value) -> bool {
    script.fields().iter().any(|field| DRAWING_FIELDS.contains(&&*field.name))
}
