//! Custom properties, and the classes and enums that a `.tiled-project` defines for them.
//!
//! A map saves only the members of a class that were changed, and may save an enum as a number.
//! The rest is in the project, which no map refers to, so it is looked for in the folders above.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::level::error::Result;
use crate::level::limits::Budget;
use crate::level::sketch::Label;

/// How deep classes are followed into classes. Tiled itself refuses a cycle.
const MAX_NESTING: usize = 16;

/// The members that switch a whole class off when they are false.
const SWITCHES: [&str; 4] = ["enabled", "enable", "active", "on"];

/// A custom property as it is written, in a map or as a member of a class.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Property {
    pub name: String,
    /// The name of its class or enum. Empty for a plain value.
    #[serde(rename = "propertytype", alias = "propertyType")]
    pub custom_type: String,
    /// An object holds the members of a class, and an array the items of a list.
    pub value: Value,
}

/// What the project defines. Empty where there is no project.
#[derive(Default, Deserialize)]
#[serde(from = "Project")]
pub struct CustomTypes(BTreeMap<String, Definition>);

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Project {
    property_types: Vec<Definition>,
}

/// A class has `members`, and an enum has `values`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Definition {
    name: String,
    members: Vec<Property>,
    /// The kinds of thing that may have the class. Before Tiled 1.9 it is absent, and any may.
    use_as: Option<Vec<String>>,
    values: Vec<String>,
    values_as_flags: bool,
}

impl From<Project> for CustomTypes {
    fn from(project: Project) -> Self {
        Self(project.property_types.into_iter().map(|it| (it.name.clone(), it)).collect())
    }
}

impl CustomTypes {
    pub fn defines(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Properties as labels. The members of a class follow it as properties of their own, and a
    /// list or a set of flags gives a label for each item.
    pub fn labels(&self, properties: &[Property], budget: &mut Budget) -> Result<Vec<Label>> {
        let mut flattener = Flattener { types: self, labels: Vec::new(), budget };
        for Property { name, custom_type, value } in properties {
            flattener.add(name, custom_type, value, 0)?;
        }
        Ok(flattener.labels)
    }

    /// The labels that a class gives to an `owner`, which is an object, a tile or a layer.
    pub fn defaults(&self, class: &str, owner: &str, budget: &mut Budget) -> Result<Vec<Label>> {
        let mut flattener = Flattener { types: self, labels: Vec::new(), budget };
        let applies = |it: &&Definition| {
            it.use_as.as_ref().is_none_or(|uses| uses.iter().any(|it| it == owner))
        };
        let members = self.0.get(class).filter(applies).into_iter().flat_map(|it| &it.members);
        for Property { name, custom_type, value } in members.filter(|it| !is_blank(&it.value)) {
            flattener.add(name, custom_type, value, 0)?;
        }
        Ok(flattener.labels)
    }
}

/// A blank property that somebody added says yes, but a member that nobody filled in says nothing.
fn is_blank(default: &Value) -> bool {
    default.is_null() || default == ""
}

struct Flattener<'a> {
    types: &'a CustomTypes,
    labels: Vec<Label>,
    budget: &'a mut Budget,
}

impl Flattener<'_> {
    fn add(&mut self, name: &str, custom_type: &str, value: &Value, depth: usize) -> Result<()> {
        self.budget.spend(1)?;
        let definition = self.types.0.get(custom_type);
        match value {
            _ if depth > MAX_NESTING => {}
            Value::Object(changed) => self.add_class(name, members(definition, changed), depth)?,
            Value::Array(items) => {
                for item in items {
                    let custom_type = item["propertytype"].as_str().unwrap_or("");
                    self.add(name, custom_type, item.get("value").unwrap_or(item), depth + 1)?;
                }
            }
            Value::String(text) if custom_type.is_empty() => self.push(name, text),
            Value::String(text) => self.add_enum(name, definition, text),
            Value::Null => self.push(name, ""),
            scalar => self.add_enum(name, definition, &scalar.to_string()),
        }
        Ok(())
    }

    fn add_class(&mut self, name: &str, members: Vec<Property>, depth: usize) -> Result<()> {
        let is_off = members.iter().any(|member| {
            let is_switch = SWITCHES.iter().any(|it| it.eq_ignore_ascii_case(&member.name));
            is_switch && (member.value == false || member.value == "false")
        });
        self.push(name, if is_off { "false" } else { "" });
        for member in members.iter().filter(|_| !is_off) {
            self.add(&member.name, &member.custom_type, &member.value, depth + 1)?;
        }
        Ok(())
    }

    /// An enum is saved as its names with commas between, as an index, or as a bit for each flag.
    fn add_enum(&mut self, name: &str, definition: Option<&Definition>, saved: &str) {
        let numbered = definition.filter(|it| !it.values.iter().any(|value| value == saved));
        let chosen: Vec<&str> = match numbered.zip(saved.parse::<usize>().ok()) {
            Some((it, bits)) if it.values_as_flags => {
                let flags = it.values.iter().zip(0..32).filter(|(_, bit)| bits >> bit & 1 == 1);
                flags.map(|(flag, _)| flag.as_str()).collect()
            }
            Some((it, index)) => vec![it.values.get(index).map_or(saved, String::as_str)],
            None => saved.split(',').filter(|flag| !flag.is_empty()).collect(),
        };
        if chosen.is_empty() {
            self.push(name, "none");
        }
        chosen.into_iter().for_each(|value| self.push(name, value));
    }

    fn push(&mut self, name: &str, value: &str) {
        self.labels.extend(Label::property(name, value));
    }
}

/// The members of a class: those that were changed, and then the defaults of the others.
fn members(class: Option<&Definition>, changed: &serde_json::Map<String, Value>) -> Vec<Property> {
    let defaults = class.map_or(&[][..], |class| &class.members);
    let mut members = Vec::new();
    for (name, value) in changed {
        let mut member = defaults.iter().find(|it| it.name == *name).cloned().unwrap_or_default();
        member.name.clone_from(name);
        match (&mut member.value, value) {
            // A class may change some defaults of a class within it, and the map some more.
            (Value::Object(inner), Value::Object(changes)) => inner.extend(changes.clone()),
            (default, _) => *default = value.clone(),
        }
        members.push(member);
    }
    let kept = defaults.iter().filter(|it| !changed.contains_key(&it.name) && !is_blank(&it.value));
    members.extend(kept.cloned());
    members
}
