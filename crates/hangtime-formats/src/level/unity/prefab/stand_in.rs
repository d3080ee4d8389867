//! An empty game object in place of a prefab that cannot be read. It has the instance's name and
//! place, and holds whatever the scene has added to the instance.

use std::rc::Rc;

use super::instance::Alias;
use super::{Contents, Object, overrides};
use crate::level::unity::class::Class;
use crate::level::unity::yaml::Value;

pub struct Unread {
    pub guid: String,
    pub cause: UnreadCause,
    /// Whether the instance is laid out on a canvas, and so is no part of the level.
    pub is_interface: bool,
}

pub enum UnreadCause {
    /// No `.meta` file has the GUID.
    UnknownGuid,
    /// The `.meta` file is there without its prefab.
    Missing { path: String },
    /// The editor makes the prefab from a file of another kind, such as a model or a Tiled map.
    Imported { path: String },
}

const GAME_OBJECT: usize = 0;
const TRANSFORM: usize = 1;

pub fn contents(cause: UnreadCause, guid: &str, instance: &Value, aliases: &[Alias]) -> Contents {
    let overrides = overrides::of(instance);
    let target_of = |paths: &[&str]| {
        paths
            .iter()
            .find_map(|path| overrides.iter().find(|it| it.path == *path))
            .map(|it| it.target)
    };
    let is_interface = target_of(&["m_AnchoredPosition.x"]).is_some();
    let unread = Some(Rc::new(Unread { guid: guid.to_owned(), cause, is_interface }));
    let objects = vec![
        Object { unread, ..Object::new(Class::GameObject, Value::Absent) },
        Object { owner: Some(GAME_OBJECT), ..Object::new(Class::Transform, Value::Absent) },
    ];
    let mut contents = Contents { objects, ..Contents::default() };

    // Every instance overrides these properties of its prefab's root.
    let root_transform =
        target_of(&["m_RootOrder", "m_LocalEulerAnglesHint.x", "m_LocalPosition.x"]);
    contents.indices.extend(root_transform.map(|id| (id, TRANSFORM)));
    contents.indices.extend(target_of(&["m_Name", "m_IsActive"]).map(|id| (id, GAME_OBJECT)));

    // What the scene hangs anywhere else in the instance is taken to be at its root.
    for alias in aliases {
        let Some(source) = alias.source.filter(|id| !contents.indices.contains_key(id)) else {
            continue;
        };
        if alias.class == Class::GameObject {
            contents.indices.insert(source, GAME_OBJECT);
        } else if alias.class.is_transform() {
            let owner = contents.objects.len();
            contents.indices.insert(source, owner + 1);
            let below_root = Object {
                owner: Some(owner),
                parent: Some(TRANSFORM),
                ..Object::new(Class::Transform, Value::Absent)
            };
            contents.objects.extend([Object::new(Class::GameObject, Value::Absent), below_root]);
        }
    }
    contents
}
