//! One use of a prefab.

use std::rc::Rc;

use super::{Contents, Object, overrides};
use crate::level::error::Result;
use crate::level::unity::class::Class;
use crate::level::unity::limits::Budget;
use crate::level::unity::yaml::Value;

/// The id that a file gives to an object inside an instance, by a `stripped` document.
pub struct Alias {
    pub id: i64,
    pub class: Class,
    /// The object's id in the prefab.
    pub source: Option<i64>,
}

pub struct Instance<'a> {
    fields: &'a Value,
    prefab: Rc<Contents>,
    /// The index at which the copies of the prefab's objects begin.
    first: usize,
}

impl<'a> Instance<'a> {
    /// Copies a prefab's objects into a file's, and gives them ids there.
    pub fn place(
        id: i64,
        fields: &'a Value,
        prefab: Rc<Contents>,
        aliases: &[Alias],
        contents: &mut Contents,
    ) -> Self {
        let first = contents.objects.len();
        let moved = |index: usize| first + index;
        contents.objects.extend(prefab.objects.iter().map(|object| Object {
            owner: object.owner.map(moved),
            parent: object.parent.map(moved),
            links: object.links.iter().copied().map(moved).collect(),
            ..object.clone()
        }));
        // Unity derives an id for each object that has no alias.
        for (source, &index) in &prefab.indices {
            contents.indices.entry((id ^ source) & i64::MAX).or_insert(moved(index));
        }
        for alias in aliases {
            if let Some(index) = prefab.index(alias.source) {
                contents.indices.insert(alias.id, moved(index));
            }
        }
        Self { fields, prefab, first }
    }

    /// Hangs the copies under their parent, and applies what the instance changes and removes.
    pub fn modify(
        self,
        contents: &mut Contents,
        overrides: &mut Budget,
        copies: &mut Budget,
    ) -> Result<()> {
        let changes = self.fields.get("m_Modification");
        let parent = contents.index(changes.get("m_TransformParent").local_id());
        for object in &mut contents.objects[self.first..][..self.prefab.objects.len()] {
            if object.class.is_transform() {
                object.parent = object.parent.or(parent);
            }
        }

        overrides.spend(changes.get("m_Modifications").items().len())?;
        for change in overrides::of(self.fields) {
            // The target may be of a class that is not read, or gone from the prefab.
            let Some(index) = self.index(change.target) else { continue };
            let links = contents.links(change.value);
            let object = &mut contents.objects[index];
            change.apply(&mut object.fields, copies)?;
            if object.class == Class::Script {
                object.links.extend(links);
            }
        }

        let removed = ["m_RemovedComponents", "m_RemovedGameObjects"];
        let removed = removed.iter().flat_map(|list| changes.get(list).items());
        for index in removed.filter_map(|target| self.index(target.reference()?.id)) {
            contents.objects[index].is_removed = true;
        }
        Ok(())
    }

    /// The index of the copy of the object that has this id in the prefab.
    fn index(&self, source: i64) -> Option<usize> {
        self.prefab.index(Some(source)).map(|index| self.first + index)
    }
}
