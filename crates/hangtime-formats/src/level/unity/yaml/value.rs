//! The fields of a saved object.

use std::rc::Rc;

use hangtime::Vec2;

/// A tree of fields. Clones share their branches, so an instance of a prefab costs only what it
/// overrides.
///
/// Scalars stay text, because a GUID or a mask may look like a number and be too long for one.
#[derive(Clone, Debug, Default)]
pub enum Value {
    /// A field that is not there, as one of a newer Unity is in an older file.
    #[default]
    Absent,
    Text(Rc<str>),
    List(Rc<Vec<Value>>),
    Map(Rc<Vec<Field>>),
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Rc<str>,
    pub value: Value,
}

/// An object in this file or, with a GUID, in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference<'a> {
    pub id: i64,
    pub guid: Option<&'a str>,
}

impl Value {
    pub fn get(&self, name: &str) -> &Self {
        let field = self.fields().iter().find(|field| &*field.name == name);
        field.map_or(&Self::Absent, |field| &field.value)
    }

    /// A field that Unity has renamed, by whichever name the file has.
    pub fn get_any(&self, names: &[&str]) -> &Self {
        let mut values = names.iter().map(|name| self.get(name));
        values.find(|value| !matches!(value, Self::Absent)).unwrap_or(&Self::Absent)
    }

    pub fn at(&self, index: usize) -> &Self {
        self.items().get(index).unwrap_or(&Self::Absent)
    }

    pub fn fields(&self) -> &[Field] {
        match self {
            Self::Map(fields) => fields,
            _ => &[],
        }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// Empty unless it is a scalar.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            _ => "",
        }
    }

    pub fn number(&self) -> Option<f64> {
        self.text().parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn integer(&self) -> Option<i64> {
        self.text().parse().ok()
    }

    /// Whether a switch is on. An absent one is off.
    pub fn is_on(&self) -> bool {
        self.integer().is_some_and(|number| number != 0)
    }

    /// Whether a switch is off. An absent one is on.
    pub fn is_off(&self) -> bool {
        self.integer() == Some(0)
    }

    /// Its `x` and `y`, with `default` for one that is absent.
    pub fn pair(&self, default: f64) -> Vec2 {
        let part = |name| self.get(name).number().unwrap_or(default);
        Vec2::new(part("x"), part("y"))
    }

    pub fn points(&self) -> Vec<Vec2> {
        self.items().iter().map(|point| point.pair(0.0)).collect()
    }

    /// The 32 bits of a layer mask.
    pub fn mask(&self) -> Option<u32> {
        self.get("m_Bits").integer().map(|bits| bits as u32)
    }

    /// What it refers to, unless it is null.
    pub fn reference(&self) -> Option<Reference<'_>> {
        let id = self.get("fileID").integer().filter(|&id| id != 0)?;
        Some(Reference { id, guid: Some(self.get("guid").text()).filter(|guid| !guid.is_empty()) })
    }

    /// The id of the object in this file that it refers to.
    pub fn local_id(&self) -> Option<i64> {
        self.reference().filter(|reference| reference.guid.is_none()).map(|it| it.id)
    }

    /// The GUID of the file that it refers to.
    pub fn guid(&self) -> Option<&str> {
        self.reference()?.guid
    }

    /// Adds the id of each object in this file that it refers to, at any depth.
    pub fn collect_local_ids(&self, ids: &mut Vec<i64>) {
        ids.extend(self.local_id());
        let branches = self.items().iter().chain(self.fields().iter().map(|field| &field.value));
        branches.for_each(|branch| branch.collect_local_ids(ids));
    }
}
