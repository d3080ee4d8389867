//! A scene's or a prefab's objects, with each instance of a prefab replaced by a copy of that
//! prefab's objects.

mod instance;
mod overrides;
mod stand_in;

use std::collections::HashMap;
use std::rc::Rc;

use hangtime_messages::msg;

pub use stand_in::{Unread, UnreadCause};

use super::class::Class;
use super::project::{AssetKind, Project};
use super::yaml::{self, Strings, Value};
use crate::level::error::{LevelError, Result};
use crate::level::loader::extension;
use crate::level::unity::limits::{self, Budget};
use crate::text::printable;
use instance::Instance;

/// A game object or a component.
#[derive(Clone)]
pub struct Object {
    pub class: Class,
    pub fields: Value,
    /// The index of a component's game object.
    pub owner: Option<usize>,
    /// The index of the transform above a transform.
    pub parent: Option<usize>,
    /// The indices of the objects that a script has in its fields.
    pub links: Vec<usize>,
    /// Whether an instance has removed it from its prefab.
    pub is_removed: bool,
    /// For a game object that stands in for a prefab, why that was not read.
    pub unread: Option<Rc<Unread>>,
}

impl Object {
    fn new(class: Class, fields: Value) -> Self {
        let (owner, parent, links) = (None, None, Vec::new());
        Self { class, fields, owner, parent, links, is_removed: false, unread: None }
    }
}

/// All that one file holds.
#[derive(Default)]
pub struct Contents {
    pub objects: Vec<Object>,
    /// The index of the object with each id.
    indices: HashMap<i64, usize>,
}

impl Contents {
    fn index(&self, id: Option<i64>) -> Option<usize> {
        self.indices.get(&id?).copied()
    }

    /// The indices of the objects that some fields refer to.
    fn links(&self, fields: &Value) -> Vec<usize> {
        let mut ids = Vec::new();
        fields.collect_local_ids(&mut ids);
        ids.into_iter().filter_map(|id| self.index(Some(id))).collect()
    }

    /// Turns the ids that an object of this file has in its fields into indices.
    fn connect(&mut self, index: usize) {
        let Object { class, fields, .. } = &self.objects[index];
        let owner = self.index(fields.get("m_GameObject").local_id());
        let parent = self.index(fields.get("m_Father").local_id());
        let links = if *class == Class::Script { self.links(fields) } else { Vec::new() };
        let object = &mut self.objects[index];
        (object.owner, object.parent, object.links) = (owner, parent, links);
    }
}

/// Reads files, and each prefab once however often it is used.
pub struct Expander {
    prefabs: HashMap<String, Rc<Contents>>,
    /// The paths of the files being read, each holding an instance of the next.
    open: Vec<String>,
    strings: Strings,
    objects: Budget,
    overrides: Budget,
    copies: Budget,
}

impl Expander {
    pub fn new() -> Self {
        Self {
            prefabs: HashMap::new(),
            open: Vec::new(),
            strings: Strings::default(),
            objects: limits::OBJECTS,
            overrides: limits::OVERRIDES,
            copies: limits::COPIES,
        }
    }

    /// The objects of the scene at `path`, whose text is given. The limits hold for each scene.
    pub fn scene(&mut self, path: &str, text: &str, project: &mut Project) -> Result<Contents> {
        *self = Self { prefabs: std::mem::take(&mut self.prefabs), ..Self::new() };
        self.expand(path, text, project)
    }

    fn expand(&mut self, path: &str, text: &str, project: &mut Project) -> Result<Contents> {
        if self.open.iter().any(|open| open == path) {
            let names = self.open.iter().map(String::as_str).chain([path]);
            let chain = names.map(|path| project.shown(path)).collect::<Vec<_>>().join(" -> ");
            let cycle = LevelError::new(msg!("unity-cycle", chain));
            return Err(cycle.help(msg!("unity-cycle-help")));
        } else if self.open.len() > limits::PREFAB_DEPTH {
            return Err(LevelError::new(msg!("unity-nested", limit = limits::PREFAB_DEPTH)));
        }
        self.open.push(path.to_owned());
        let contents = self.objects_in(text, project);
        self.open.pop();
        contents
    }

    fn objects_in(&mut self, text: &str, project: &mut Project) -> Result<Contents> {
        let mut contents = Contents::default();
        let (mut instances, mut stripped) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for document in yaml::documents(text)? {
            let Some(class) = Class::with_id(document.class_id) else { continue };
            self.objects.spend(1)?;
            let fields = document.fields(&mut self.strings)?;
            if document.is_stripped {
                let instance = fields.get_any(&["m_PrefabInstance", "m_PrefabInternal"]).local_id();
                let source =
                    fields.get_any(&["m_CorrespondingSourceObject", "m_PrefabParentObject"]);
                let source = source.reference().map(|source| source.id);
                let alias = instance::Alias { id: document.id, class, source };
                stripped.entry(instance).or_default().push(alias);
            } else if class == Class::PrefabInstance {
                instances.push((document.id, fields));
            } else {
                contents.indices.insert(document.id, contents.objects.len());
                contents.objects.push(Object::new(class, fields));
            }
        }

        // An instance may hang under an object of a later one, so all get their ids first.
        let own_count = contents.objects.len();
        let mut placed = Vec::new();
        for (id, fields) in &instances {
            // Before Unity 2018.3, a prefab's own file has an instance of nothing.
            let Some(guid) = fields.get_any(&["m_SourcePrefab", "m_ParentPrefab"]).guid() else {
                continue;
            };
            let aliases = stripped.remove(&Some(*id)).unwrap_or_default();
            let prefab = match self.prefab(guid, project)? {
                Ok(prefab) => prefab,
                Err(cause) => stand_in::contents(cause, guid, fields, &aliases).into(),
            };
            self.objects.spend(prefab.objects.iter().map(|it| 1 + it.links.len()).sum())?;
            placed.push(Instance::place(*id, fields, prefab, &aliases, &mut contents));
        }
        (0..own_count).for_each(|index| contents.connect(index));
        for instance in placed {
            instance.modify(&mut contents, &mut self.overrides, &mut self.copies)?;
        }
        Ok(contents)
    }

    /// The prefab with this GUID, or why there is none to read.
    fn prefab(
        &mut self,
        guid: &str,
        project: &mut Project,
    ) -> Result<Result<Rc<Contents>, UnreadCause>> {
        if let Some(known) = self.prefabs.get(guid) {
            return Ok(Ok(known.clone()));
        }
        let found = project.find(guid, AssetKind::Prefab);
        let Some(path) = found.or_else(|| project.find(guid, AssetKind::Other)) else {
            return Ok(Err(UnreadCause::UnknownGuid));
        };
        if !extension(&path).eq_ignore_ascii_case("prefab") {
            return Ok(Err(UnreadCause::Imported { path }));
        }
        let Some(text) = project.objects_text(&path)? else {
            return Ok(Err(UnreadCause::Missing { path }));
        };
        let contents = self.expand(&path, &text, project);
        let contents = Rc::new(contents.map_err(|error| error.in_file(&printable(&path)))?);
        self.prefabs.insert(guid.to_owned(), contents.clone());
        Ok(Ok(contents))
    }
}
